//! `compare`: the differences between two records of one game.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::PathBuf;

use serde::Serialize;

use crate::analysis::compare::{
    Comparison, Difference, Entry, Side, Statement, Topic, first_number,
};
use crate::api::convert::VerdictJson;
use crate::cli::arguments::Json;
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::input::{Found, Pick, RulesOverride, one_game};
use crate::cli::output::{print, print_json};
use crate::cli::paths::is_standard_input;
use crate::diagnose::{Outcome, verify};
use crate::render::compare::comparison_text;

/// List every difference between two records of one game
#[derive(clap::Args, Debug)]
#[command(after_help = "\
Layout, comments and ways of writing the same move make no difference.
Exit status: 0 the same game, 1 different, 2 unreadable.

Example:
  ludo-replay compare north.ldn south.ldn")]
pub(in crate::cli) struct Arguments {
    /// A record; - is standard input
    a: PathBuf,
    /// The record to compare it with
    b: PathBuf,
    /// Take game N of each file, or game N of A and game M of B, counting from 1
    #[arg(long, value_name = "N[,M]", value_parser = game_numbers)]
    game: Option<[NonZeroUsize; 2]>,
    #[command(flatten)]
    rules: RulesOverride,
    #[command(flatten)]
    json: Json,
}

fn game_numbers(text: &str) -> std::result::Result<[NonZeroUsize; 2], &'static str> {
    let (first, second) = text.split_once(',').unwrap_or((text, text));
    match [first, second].map(|number| number.trim().parse()) {
        [Ok(first), Ok(second)] => Ok([first, second]),
        _ => Err("give a game's number from 1, or one for each file, as in 3,1"),
    }
}

pub(super) fn run(arguments: &Arguments) -> Result {
    if is_standard_input(&arguments.a) && is_standard_input(&arguments.b) {
        return Err(Failure::usage("only one of the two records can be standard input"));
    }
    let pick = |side: usize| Pick { game: arguments.game.map(|numbers| numbers[side]) };
    let found = [one_game(Some(&arguments.a), pick(0))?, one_game(Some(&arguments.b), pick(1))?];
    let settings = arguments.rules.settings();
    let verdicts = found.each_ref().map(|found| verify(&found.source, &settings));
    let comparison =
        match [0, 1].map(|side| Side::read(&found[side].source, &verdicts[side], &settings)) {
            [Some(first), Some(second)] => Some(Comparison::of([first, second])),
            _ => None,
        };
    let printed = if arguments.json.json {
        let verdicts = [0, 1]
            .map(|side| VerdictJson::new(&verdicts[side], &found[side].file, found[side].number));
        print_json(&Line::new(verdicts, comparison.as_ref()))
    } else if let Some(comparison) = &comparison {
        arguments.rules.announce();
        print(&comparison_text(comparison, &found.each_ref().map(Found::name)))
    } else {
        let unreadable =
            found.iter().zip(&verdicts).filter(|side| side.1.outcome() == Outcome::Unreadable);
        let report = unreadable.map(|(found, verdict)| found.report(verdict).brief()).collect();
        return Err(Failure::Fault { report, status: Status::Unreadable });
    };
    comparison.map_or(Status::Unreadable, |found| Status::passed_if(found.is_same())).after(printed)
}

#[derive(Serialize)]
struct Line<'a> {
    /// Null if a record is unreadable.
    same: Option<bool>,
    differences: Vec<DifferenceJson>,
    parting: Option<Both<BoardJson>>,
    #[serde(flatten)]
    verdicts: Both<VerdictJson<'a>>,
}

#[derive(Serialize)]
struct Both<T> {
    a: T,
    b: T,
}

impl<T> From<[T; 2]> for Both<T> {
    fn from([a, b]: [T; 2]) -> Self {
        Self { a, b }
    }
}

#[derive(Serialize)]
struct DifferenceJson {
    kind: &'static str,
    /// The option of a rule, or the colour of a player.
    name: Option<String>,
    #[serde(flatten)]
    sides: Both<SaidJson>,
}

#[derive(Serialize)]
struct SaidJson {
    /// Null where the record has nothing.
    value: Option<String>,
    /// The first of the events, or where there are none, the event before.
    event: Option<usize>,
    line: Option<usize>,
}

#[derive(Serialize)]
struct BoardJson {
    event: usize,
    position: String,
}

impl<'a> Line<'a> {
    fn new(verdicts: [VerdictJson<'a>; 2], comparison: Option<&Comparison<'_>>) -> Self {
        let verdicts = verdicts.into();
        let Some(comparison @ Comparison { sides, differences, .. }) = comparison else {
            return Self { same: None, differences: Vec::new(), parting: None, verdicts };
        };
        let board = |side: usize, event: usize| BoardJson {
            event,
            position: sides[side].game_after(event).position(),
        };
        Self {
            same: Some(comparison.is_same()),
            differences: differences.iter().map(|found| difference_json(found, sides)).collect(),
            parting: comparison
                .parting
                .as_ref()
                .map(|entries| [0, 1].map(|side| board(side, first_number(&entries[side]))).into()),
            verdicts,
        }
    }
}

fn difference_json(difference: &Difference, sides: &[Side<'_>; 2]) -> DifferenceJson {
    let of_events = |kind, entries: &[Range<usize>; 2]| DifferenceJson {
        kind,
        name: None,
        sides: [0, 1].map(|side| events_json(&sides[side].entries, &entries[side])).into(),
    };
    let (topic, statements) = match difference {
        Difference::Events(entries) => return of_events("event", entries),
        Difference::Unaligned(entries) => return of_events("unaligned", entries),
        Difference::Stated(topic, statements) => (topic, statements),
    };
    let (kind, name) = match topic {
        Topic::Rule(rule) => ("rule", Some(rule.name.to_owned())),
        Topic::Player(colour) => ("player", Some(colour.letter().to_string())),
        Topic::Seats => ("seats", None),
        Topic::Start => ("start", None),
        Topic::Opening => ("opening", None),
        Topic::Id => ("id", None),
        Topic::DiceCommit => ("dice-commit", None),
        Topic::DiceSeed => ("dice-seed", None),
        Topic::Result => ("result", None),
        Topic::Reveal => ("reveal", None),
        Topic::UntrueClaim => ("claim", None),
    };
    let said = |said: &Statement| SaidJson {
        value: said.value.clone(),
        event: said.event,
        line: said.line,
    };
    DifferenceJson { kind, name, sides: statements.each_ref().map(said).into() }
}

fn events_json(entries: &[Entry], range: &Range<usize>) -> SaidJson {
    let spelled =
        |entry: &Entry| if entry.is_sound { entry.full } else { entry.written }.to_string();
    let events: Vec<_> = entries[range.clone()].iter().map(spelled).collect();
    let number = first_number(range);
    SaidJson {
        value: (!events.is_empty()).then(|| events.join(" ")),
        event: Some(number),
        line: number.checked_sub(1).map(|index| entries[index].line),
    }
}
