//! Catching an engine that adds rerolls, or undoes a turn, under rules that have neither.
//!
//! No request of such rules can show either, so each is asked for once as the rules that have it
//! would ask. An adapter need not expect that: only the very answer of those rules counts against it.

use super::engine::{Engine, Task};
use super::reply::Reply;
use super::report::{Origin, Trial};
use super::{players, scenes};
use crate::conformance::kit::oracle;
use crate::game::{ColourSet, Options, Rules, ThreeSixes};

/// The trials that show an added rule. The engine may not survive them, so they come last.
pub(super) fn added_rules(
    engine: &mut dyn Engine,
    rules: Rules,
    players: Option<ColourSet>,
) -> Vec<Trial> {
    let own = *rules.options();
    let additions = [
        ("undo-third-six", Options { three_sixes: ThreeSixes::Undo, ..own }),
        ("reroll", Options { rerolls: true, ..own }),
    ];
    let ask = |(name, options): (&str, Options)| {
        let with_it = rules.with(options).filter(|_| options != own)?;
        let mut question = scenes::named(with_it, name)?.question;
        if let Some(players) = players {
            question = players::among(players, with_it, &question)?;
        }
        let telltale = oracle::answer(with_it, &question).ok()?;
        let expected = oracle::answer(rules, &question).ok()?;
        let task = Task { origin: Origin::Scene, name: name.to_owned(), question, expected };
        let trial = task.put_to(engine, rules).ok()?;
        let shows_it = matches!(&trial.got, Reply::Answer(got) if telltale.agrees_with(got));
        (shows_it && trial.has_failed()).then_some(trial)
    };
    additions.into_iter().filter_map(ask).collect()
}
