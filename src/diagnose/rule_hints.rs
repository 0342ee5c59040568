//! The house rules that would explain a fault: the "legal under" of a finding.
//!
//! Some rule excuses nearly any slip. One is named only if people play it, or the record goes on
//! to play it, and never if the record goes on to break it.

use crate::formats::Source;
use crate::game::house_rules::{AGAIN, COLUMN, ENTRANCE, OPEN};
use crate::game::{
    Code, Column, Entrance, Fault, Game, HouseRule, Members, Options, Rules, again,
    rules_that_excuse,
};
use crate::record::Event;
use crate::replay::{self, Referee, Settings, plays_through};

/// How many events after the fault are searched for evidence on a rule.
pub(super) const EVENTS_OF_EVIDENCE: usize = 400;

/// What the events after a fault say about a rule that excuses it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Evidence {
    None,
    /// Another event needs the rule.
    For,
    /// An event breaks it, and is legal under the record's own rules.
    Against,
}

/// `events` lead from `start`, and end with the refused one. `later` follow them.
pub(super) fn settings_that_explain(
    start: &Game,
    events: &[Event],
    later: &[Event],
    fault: Fault,
) -> Vec<String> {
    let own = *start.rules();
    first_of_each_option(own, fault, |rule, rules| {
        let Some(start) = start.with_rules(rules) else { return false };
        let mut referee = Referee::new(start);
        events.iter().all(|event| referee.try_play(event).is_ok())
            && match evidence(referee, later, own) {
                Evidence::None => is_widely_played(rule, rules.options()),
                Evidence::For => true,
                Evidence::Against => false,
            }
    })
}

/// For a record with a gap, which only a whole replay can judge: the single options under which it
/// is legal up to and with event `number`.
pub(super) fn values_that_get_further(
    source: &Source,
    own: &Rules,
    fault: Fault,
    number: usize,
) -> Vec<String> {
    first_of_each_option(*own, fault, |rule, rules| {
        let settings =
            Settings { rules: Some(rules.into()), accept_rulings: true, ..Settings::default() };
        is_widely_played(rule, rules.options())
            && replay::run(source, &settings, None).events >= number
    })
}

/// For each option that can excuse the fault, the first other setting that `explains` it.
fn first_of_each_option(
    own: Rules,
    fault: Fault,
    explains: impl Fn(&HouseRule, Rules) -> bool,
) -> Vec<String> {
    let found = rules_that_explain(own, fault.code(), explains);
    found.iter().map(|(rule, rules)| rule.setting(rules.options())).collect()
}

/// The same, as each option with the whole rule set that its setting gives.
pub(crate) fn rules_that_explain(
    own: Rules,
    code: Code,
    explains: impl Fn(&HouseRule, Rules) -> bool,
) -> Vec<(&'static HouseRule, Rules)> {
    let first_of = |rule: &'static HouseRule| {
        let mut others = rule.alternatives(own.options()).into_iter().filter_map(|it| own.with(it));
        Some((rule, others.find(|&rules| explains(rule, rules))?))
    };
    rules_that_excuse(code).into_iter().filter_map(first_of).collect()
}

/// The rest are far likelier to be a wrong piece, a miscount by one or a forgotten roll.
fn is_widely_played(rule: &HouseRule, options: &Options) -> bool {
    match rule {
        _ if *rule == OPEN => [Members::of(6), Members::of_all(&[1, 6])].contains(&options.open),
        _ if *rule == AGAIN => {
            options.again.has(again::SIX) || options.again.has(again::DOUBLE_SIX)
        }
        _ if *rule == ENTRANCE => options.entrance == Entrance::Usual,
        _ if *rule == COLUMN => options.column == Column::Usual,
        _ => true,
    }
}

/// `referee` plays the other rules, and has taken the refused event. The first sign decides.
fn evidence(mut referee: Referee, later: &[Event], own: Rules) -> Evidence {
    for event in later {
        let under_own = referee.game().with_rules(own);
        let is_legal_under_own = under_own.is_some_and(|game| plays_through(game, [*event]));
        match (referee.try_play(event).is_ok(), is_legal_under_own) {
            (true, true) => {}
            (true, false) => return Evidence::For,
            (false, true) => return Evidence::Against,
            (false, false) => break,
        }
    }
    Evidence::None
}
