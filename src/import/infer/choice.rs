//! Taking the best counting, or refusing a log that it fits badly or no better than another.

use super::fit::{Fit, SLIP, Tally};
use super::search::candidates;
use super::trial::{Candidate, Needs, Trial};
use crate::game::{Column, Entrance, Options, Rules};
use crate::import::events::{Counting, Habits};
use crate::import::layout::{Field, Layout, NamedColumn};
use crate::import::message::{Cause, Change, Message};
use crate::import::order::{LoggedGame, Survey};
use crate::text::{counted, listed, with_commas};

pub(in crate::import) struct Choice {
    pub counting: Counting,
    /// The parts that would state it.
    pub layout: Layout,
    /// Whether the sample showed, or the user stated, how the column is numbered.
    pub knows_column: bool,
    /// What would make one more row fit.
    pub notes: Vec<Message>,
}

pub(in crate::import) fn choose(
    games: &[LoggedGame<'_>],
    rules: Rules,
    survey: &Survey,
    habits: &Habits,
    stated: &Layout,
) -> Result<Choice, Message> {
    let trial = Trial { games, rules, survey, habits, stated, needs: Needs::of(survey, games) };
    let candidates = candidates(&trial);
    let (best, others) = candidates.split_first().expect("a plain counting fits, or has no bound");
    let mut rivals = others.iter().filter(|other| other.fit.fingerprint != best.fit.fingerprint);
    let mut refusal = poor_fit(&trial, best).or_else(|| tie(&trial, best, rivals.clone()));
    let mut notes = Vec::new();
    if let Some((route, is_sure)) = longer_route(&trial, best, others) {
        if is_sure && !is_column_stated(&trial, best) {
            return Err(route);
        } else if let Some(refusal) = &mut refusal {
            refusal.advice.extend(route.advice.iter().cloned());
        }
        notes.push(route);
    }
    refusal.map_or(Ok(()), Err)?;
    let mends_column = |rival: &Fit| rival.entries.misfits == 0 && best.fit.entries.misfits > 0;
    let runner_up = rivals.find(|Candidate { fit, .. }| {
        fit.cost < best.fit.cost && (fit.cost == 0 || mends_column(fit))
    });
    notes.extend(runner_up.map(|rival| {
        let why = "a row that does not add up would fit another layout, but one row is no proof of so unusual a one";
        Message::new(Cause::Numbering, why).advise_layout("if it is right", difference(&trial, rival, best))
    }));
    let knows_column =
        best.fit.entries.all > 0 || is_column_stated(&trial, best) || !trial.needs.squares;
    Ok(Choice {
        counting: best.counting,
        layout: trial.layout_of(&best.counting, true),
        knows_column,
        notes,
    })
}

fn is_column_stated(trial: &Trial<'_>, best: &Candidate) -> bool {
    trial.stated.home_column.is_some()
        || trial.column_before_goal() == Some(best.counting.home_column)
}

/// The parts that state the first counting where it differs from the second.
fn difference(trial: &Trial<'_>, one: &Candidate, other: &Candidate) -> Layout {
    let [one, other] = [one, other].map(|candidate| trial.layout_of(&candidate.counting, false));
    Some(one.unlike(&other)).filter(|parts| *parts != Layout::default()).unwrap_or(one)
}

fn tie<'a>(
    trial: &Trial<'_>,
    best: &Candidate,
    mut rivals: impl Iterator<Item = &'a Candidate>,
) -> Option<Message> {
    // One move into the column cannot tell its numbers from a miscount.
    let hangs_on_one_entry = |rival: &Candidate| {
        rival.score == best.score + SLIP
            && rival.handicap == best.handicap
            && (rival.fit.entries.misfits > best.fit.entries.misfits
                || Counting { home_column: best.counting.home_column, ..rival.counting }
                    == best.counting)
    };
    let rival = rivals.find(|rival| rival.score == best.score || hangs_on_one_entry(rival))?;
    let why = "too few rows tell two layouts apart, and they give different games";
    let message = Message::new(Cause::Numbering, why)
        .advise_layout("for the one", difference(trial, best, rival));
    Some(message.advise_layout("for the other", difference(trial, rival, best)))
}

/// The user may vouch for a layout by stating it. Its misfits are then faults of play.
fn poor_fit(trial: &Trial<'_>, best: &Candidate) -> Option<Message> {
    let (stated, fit) = (trial.stated, &best.fit);
    let is_poor = |tally: Tally, share| tally.misfits > 2 && tally.misfits * share > tally.all;
    let refuse = |tally: Tally, why: String| Message {
        line: tally.first.map(|first| first.0),
        ..Message::new(Cause::Numbering, why)
    };
    let message = if is_poor(fit.moves, 4)
        && (stated.numbering.is_none() || stated.first_square.is_none())
    {
        let found = misfits(fit.moves, "");
        refuse(
            fit.moves,
            format!(
                "no layout fits: under the nearest, {found}. Check the board and the entry in the rules"
            ),
        )
    } else if is_poor(fit.entries, 2) && !is_column_stated(trial, best) {
        let found = misfits(fit.entries, " into the column");
        refuse(fit.entries, format!("{found}. Either the log numbers the column in an unusual way, or the server miscounts"))
            .advise("to give the log's own number for the column's first square", Change::Choose(vec!["home_column"]))
    } else if is_poor(fit.captures, 2) && !stated.names(Field::Capture) {
        let (wrong, all) = (with_commas(fit.captures.misfits), counted(fit.captures.all, "move"));
        let why = format!(
            "{wrong} of the {all} logged as captures capture nothing, such as this one, so that column may hold something else"
        );
        let columns = vec![NamedColumn { field: Field::Capture, name: String::new() }];
        return Some(
            refuse(fit.captures, why)
                .advise_layout("to ignore it", Layout { columns, ..Layout::default() }),
        );
    } else {
        return None;
    };
    Some(match trial.games {
        [game] if game.id().is_none() => {
            message.advise("if the log holds several games", Change::NameColumns(vec![Field::Game]))
        }
        _ => message,
    })
}

/// Names the options under which the end of the route adds up, and says whether that is beyond
/// doubt. One row that fits them may as well be a miscount, unless it goes past the goal.
fn longer_route(
    trial: &Trial<'_>,
    best: &Candidate,
    others: &[Candidate],
) -> Option<(Message, bool)> {
    let (options, misfits) = (*trial.rules.options(), best.fit.homeward.misfits);
    let late = Options { entrance: Entrance::Late, ..options };
    let routes = [
        late,
        Options { column: Column::Long, ..options },
        Options { column: Column::Long, ..late },
    ];
    let mut tried = vec![options];
    let mut fitting: Vec<(Rules, Candidate)> = Vec::new();
    for route in routes.into_iter().filter(|_| misfits > 0) {
        let Some(rules) = trial.rules.with(route).filter(|_| !tried.contains(&route)) else {
            continue;
        };
        tried.push(route);
        let found = candidates(&Trial { rules, ..*trial }).swap_remove(0);
        let is_better = found.score < best.score && found.handicap <= best.handicap;
        fitting.extend(
            (is_better && 4 * found.fit.homeward.misfits <= misfits).then_some((rules, found)),
        );
    }
    let lowest = fitting.iter().map(|found| found.1.score).min()?;
    fitting.retain(|found| found.1.score == lowest);
    // Both options together are a longer way to say what one of them says.
    fitting.truncate(2);
    // While one colour alone has moved, its own numbers and the board's differ only in the column.
    let is_near = |other: &&Candidate| {
        other.handicap <= best.handicap && other.fit.moves.misfits <= best.fit.moves.misfits
    };
    let is_rival = |other: &&Candidate| other.counting.numbering != best.counting.numbering;
    let passes_goal =
        others.iter().filter(is_rival).filter(is_near).chain([best]).any(|it| it.fit.passes_goal);
    let gains_rows = misfits >= 2 && lowest + 2 * SLIP <= best.score;
    // A lone move into the column may be past the goal only as the column is numbered otherwise.
    let is_lone = best.fit.homeward.all <= 1;
    let is_sure = gains_rows || (passes_goal && !is_lone && fitting[0].1.fit.cost == 0);
    let why = match is_sure {
        true => "the log's route to the goal is longer than that of these rules",
        false => "a row that does not add up would fit a longer route to the goal",
    };
    let mut message = Message {
        line: best.fit.homeward.first.map(|first| first.0),
        ..Message::new(Cause::Rules, why)
    };
    for ((rules, _), purpose) in fitting.iter().zip(["for a longer route", "or"]) {
        message = message.advise(purpose, Change::UseRules(rules.to_string()));
    }
    Some((message, is_sure))
}

fn misfits(tally: Tally, which: &str) -> String {
    let share = match tally.misfits {
        misfits if misfits == tally.all => "all".to_owned(),
        misfits => format!("{} of", with_commas(misfits)),
    };
    let values = tally.first.into_iter().flat_map(|(_, dice, step)| {
        [
            dice.roll().map(|roll| format!("roll {roll}")),
            step.from.map(|code| format!("from {code}")),
            step.to.map(|code| format!("to {code}")),
        ]
    });
    format!(
        "{share} {}{which} fail to add up, such as this one, with {}",
        counted(tally.all, "move"),
        listed(values.flatten().collect::<Vec<_>>(), "and")
    )
}
