//! Situations worth asking about, set up for any board and rules. The generated fixtures are these
//! under chosen rules, so a scene's name and pieces never change.

mod builder;
mod meetings;
mod more_rules;
mod routes;
mod turns;

use self::builder::{Scene, SceneBuilder, SceneList};
use crate::game::Rules;

/// The scenes that can arise under these rules, with those that only a run has room for.
pub(super) fn all(rules: Rules) -> Vec<Scene> {
    let mut scenes = for_fixtures(rules);
    routes::every_count_near_home(&mut scenes);
    meetings::on_every_square(&mut scenes);
    turns::every_count_of_timeouts(&mut scenes);
    scenes.builders.into_iter().filter_map(SceneBuilder::finish).collect()
}

/// The scenes that make fixtures, each with its sentence.
#[cfg(test)]
pub(super) fn described(rules: Rules) -> Vec<(Scene, String)> {
    let builders = for_fixtures(rules).builders.into_iter();
    let describe = |builder: SceneBuilder| {
        let about = builder.about.replace("{}", builder.question.player.0.name());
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
