//! Every difference between two records of one game.

use std::ops::Range;

use serde::{Serialize, Serializer};

use super::convert::VerdictJson;
use super::input::Input;
use super::options::{RulesOverride, settings_under};
use crate::analysis::compare::{
    Comparison, Difference, Entry, Side, Statement, Topic, first_number,
};
#[cfg(feature = "render")]
use crate::diagnose::Outcome;
use crate::diagnose::{Settings, Verdict, verify};
#[cfg(feature = "render")]
use crate::render::{compare::comparison_text, style::TextFormat};

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub rules: Option<RulesOverride>,
    /// It bears on the two verdicts. The differences are the same either way.
    pub accept_rulings: bool,
}

/// Two records with their verdicts, which their differences borrow from.
pub struct Pair<'a> {
    pub inputs: [&'a Input; 2],
    pub verdicts: [Verdict; 2],
    settings: Settings,
}

pub struct Differences<'a> {
    pair: &'a Pair<'a>,
    /// `None` if a record is unreadable.
    pub(super) comparison: Option<Comparison<'a>>,
}

impl<'a> Pair<'a> {
    pub fn new(inputs: [&'a Input; 2], options: &Options) -> Self {
        let settings = Settings {
            accept_rulings: options.accept_rulings,
            ..settings_under(options.rules.as_ref())
        };
        Self { inputs, verdicts: inputs.map(|input| verify(&input.source, &settings)), settings }
    }

    pub fn compare(&self) -> Differences<'_> {
        let read = |side: usize| {
            Side::read(&self.inputs[side].source, &self.verdicts[side], &self.settings)
        };
        let comparison = read(0).zip(read(1)).map(|sides| Comparison::of(sides.into()));
        Differences { pair: self, comparison }
    }
}

impl Differences<'_> {
    /// `None` if a record is unreadable.
    pub fn is_same(&self) -> Option<bool> {
        self.comparison.as_ref().map(Comparison::is_same)
    }

    /// The differences, or else why a record is unreadable.
    #[cfg(feature = "render")]
    pub fn text(&self, format: TextFormat) -> String {
        let Pair { inputs, verdicts, .. } = self.pair;
        if let Some(comparison) = &self.comparison {
            return comparison_text(format, comparison, &inputs.map(Input::name));
        }
        let unreadable =
            inputs.iter().zip(verdicts).filter(|side| side.1.outcome() == Outcome::Unreadable);
        unreadable.map(|(input, verdict)| input.explain_briefly(verdict, format)).collect()
    }
}

impl Serialize for Differences<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Pair { inputs, verdicts, .. } = self.pair;
        let verdicts = [0, 1]
            .map(|side| VerdictJson::new(&verdicts[side], &inputs[side].file, inputs[side].number));
        ComparisonJson::new(verdicts, self.comparison.as_ref()).serialize(serializer)
    }
}

#[derive(Serialize)]
struct ComparisonJson<'a> {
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
    /// Null where a gap leaves it open.
    position: Option<String>,
}

impl<'a> ComparisonJson<'a> {
    fn new(verdicts: [VerdictJson<'a>; 2], comparison: Option<&Comparison<'_>>) -> Self {
        let verdicts = verdicts.into();
        let Some(comparison @ Comparison { sides, differences, .. }) = comparison else {
            return Self { same: None, differences: Vec::new(), parting: None, verdicts };
        };
        let board = |side: usize, event: usize| {
            let board = sides[side].board_after(event);
            BoardJson { event, position: board.is_certain.then(|| board.game.position()) }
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
        Difference::Auto(entries) => return of_events("auto", entries),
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
        Topic::Nonce => ("nonce", None),
        Topic::Stands => ("stands", None),
        Topic::Set => ("set", None),
        Topic::Ending => ("end", None),
        Topic::Declared => ("declared", None),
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
        |entry: &Entry| if entry.is_sound { &entry.full } else { &entry.written }.to_string();
    let events: Vec<_> = entries[range.clone()].iter().map(spelled).collect();
    let number = first_number(range);
    SaidJson {
        value: (!events.is_empty()).then(|| events.join(" ")),
        event: Some(number),
        line: number.checked_sub(1).map(|index| entries[index].line),
    }
}
