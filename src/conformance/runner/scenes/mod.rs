//! Situations worth asking about, set up for any board and rules. The generated fixtures are these
//! under chosen rules, so a scene's name and pieces never change.

mod builder;
mod crowds;
mod forks;
mod meetings;
mod more_rules;
mod routes;
mod turns;

use self::builder::{Scene, SceneBuilder, SceneList};
pub(super) use self::crowds::crowd;
use crate::game::Rules;

/// The scenes that can arise under these rules, with those that only a run has room for.
pub(super) fn all(rules: Rules) -> Vec<Scene> {
    let mut scenes = for_fixtures(rules);
    routes::every_count_near_home(&mut scenes);
    meetings::on_every_square(&mut scenes);
    turns::every_count_of_timeouts(&mut scenes);
    forks::add(&mut scenes);
    scenes.builders.into_iter().filter_map(SceneBuilder::finish).collect()
}

/// One of those that make fixtures, if it can arise under these rules.
pub(super) fn named(rules: Rules, name: &str) -> Option<Scene> {
    for_fixtures(rules).builders.into_iter().find(|builder| builder.name == name)?.finish()
}

/// The scenes that make fixtures, each with its sentence.
#[cfg(test)]
pub(super) fn described(rules: Rules) -> Vec<(Scene, String)> {
    let builders = for_fixtures(rules).builders.into_iter();
    let describe = |builder: SceneBuilder| {
        let player = builder.question.player.0;
        let acts_for_it = player == builder.table.roller_for(builder.colour);
        let subject = if acts_for_it { builder.colour } else { player };
        let about = builder.about.replace("{}", subject.name());
        Some((builder.finish()?, about))
    };
    builders.filter_map(describe).collect()
}

fn for_fixtures(rules: Rules) -> SceneList {
    let mut scenes = SceneList::new(rules);
    routes::add(&mut scenes);
    meetings::add(&mut scenes);
    turns::add(&mut scenes);
    more_rules::add(&mut scenes);
    scenes
}
