//! Test cases for other Ludo programs: moves for a rules engine, and records for a reader of LDN.
//!
//! ```
//! use ludo_replay::api::fixtures;
//!
//! let cases: serde_json::Value = serde_json::from_str(&fixtures::moves(Some("british".parse()?)))?;
//! assert_eq!(cases[0]["rules"], "british");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::path::Path;

use serde::Serialize;

use super::error::{Error, Result};
use super::input::Input;
use super::moment::{self, game_at};
use super::options::settings_past_rulings;
use crate::conformance::kit::cases::{self, Case};
use crate::conformance::kit::files::{Files, GUIDE};
pub use crate::conformance::kit::records::{RecordFile, records};
use crate::conformance::kit::regression::case_of;
use crate::diagnose::{Outcome, Timeline};
use crate::game::{Code, Game, Roll, Rules};
use crate::record::Event;
use crate::text::{counted, printable};

/// The move cases that apply to these rules, or every case under its own, as a JSON list that
/// `spec/fixture.schema.json` describes.
pub fn moves(rules: Option<Rules>) -> String {
    let chosen: Vec<_> = match rules {
        Some(rules) => cases::for_rules(rules).collect(),
        None => cases::spelled_out().collect(),
    };
    cases::to_json(chosen.iter())
}

/// The files that the command `fixtures` writes.
#[derive(Debug)]
pub struct Kit {
    rules: Option<Rules>,
    content: Files,
}

impl Kit {
    /// The move cases that apply to these rules, or without rules every case and record.
    pub fn new(rules: Option<Rules>) -> Self {
        Self { rules, content: rules.map_or_else(Files::whole, Files::for_rules) }
    }

    /// Each file's path within the folder, with `/` between its parts, and its bytes.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.content.files.iter().map(|(path, bytes)| (*path, bytes.as_ref()))
    }

    /// What to say once the files are in this folder.
    pub fn written_to(&self, folder: &str) -> Written {
        Written {
            files: self.content.files.len(),
            folder: folder.to_owned(),
            generated: self.content.generated,
            records: self.content.records,
            rules: self.rules.map(|rules| rules.to_string()),
            worked: self.content.worked,
        }
    }
}

/// What a folder of fixtures holds. It serialises to what `fixtures --json` prints.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Written {
    pub files: usize,
    pub folder: String,
    /// Move cases whose answers our engine gave.
    pub generated: usize,
    /// Games in the LDN files.
    pub records: usize,
    pub rules: Option<String>,
    /// Move cases whose answers were worked out from the rules.
    pub worked: usize,
}

impl Written {
    /// A line such as `kit: 412 move cases for british`.
    pub fn summary(&self) -> String {
        let cases = counted(self.worked + self.generated, "move case");
        let rest = match &self.rules {
            Some(rules) => format!("for {rules}"),
            None => format!("and {}", counted(self.records, "LDN game")),
        };
        format!("{}: {cases} {rest}", printable(&self.folder))
    }

    /// The line that follows it, which names the page to read first.
    pub fn next_step(&self) -> String {
        let guide = Path::new(&self.folder).join(GUIDE);
        format!("read {} first", printable(&guide.to_string_lossy()))
    }
}

/// How many digits of a position's hash keep the cases of two games with one name apart.
const HASH_DIGITS: usize = 6;

/// A moment of the user's own game as a move case, with the answer that the rules give.
#[derive(Debug)]
pub struct Regression {
    id: String,
    cases: Vec<Case>,
}

impl Regression {
    /// It asks about the roll that follows event `options.at`, or about each roll if none does. In
    /// an illegal game the moment is by default the one before the fault, which the fault's own
    /// number names too.
    pub fn of(input: &Input, options: &moment::Options) -> Result<Self> {
        let timeline = Timeline::of(&input.source, &settings_past_rulings(options.rules.as_ref()));
        let legal = timeline.verdict.events();
        let is_illegal = timeline.verdict.outcome() == Outcome::Illegal;
        let is_at_fault = is_illegal && options.at.is_none_or(|at| at == legal + 1);
        let (after, game) =
            game_at(input, &timeline, if is_at_fault { Some(legal) } else { options.at })?;
        let (number, game, events) = events_to_ask(&timeline, after, game);

        let stem = Path::new(&*input.file).file_stem().unwrap_or_default().to_string_lossy();
        let words = stem.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let name = ["game"].into_iter().chain(words).collect::<Vec<_>>().join("-");
        let id = format!("{name}-{number}-{}", &game.hash()[..HASH_DIGITS]);
        let case = |event: &Event| {
            let roll = event.roll().filter(|_| events.len() > 1);
            let id = roll.map_or_else(|| id.clone(), |roll| format!("{id}-roll-{roll}"));
            case_of(&game, event, id, format!("Event {number} of {}.", input.name()))
        };
        let cases: Vec<_> = events.iter().filter_map(case).collect();
        if cases.is_empty() {
            return Err(Error::NoSuchEvent { name: input.name(), events: legal, wanted: number });
        }
        Ok(Self { id, cases })
    }

    /// Its place within a kit's folder. No other moment and no fixture has the same.
    pub fn path(&self) -> String {
        format!("moves/{}.json", self.id)
    }

    /// A list of cases, as in the kit's other files.
    pub fn json(&self) -> String {
        cases::to_json(self.cases.iter())
    }

    /// What to say once it is in this folder. `summary` is the line for people.
    pub fn written_to(&self, folder: &str) -> WrittenRegression {
        WrittenRegression {
            file: Path::new(folder).join(self.path()).to_string_lossy().into_owned(),
            cases: self.cases.len(),
            position: self.cases[0].request.position.clone(),
        }
    }
}

/// What `fixtures --from --json` prints.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct WrittenRegression {
    pub file: String,
    pub cases: usize,
    pub position: String,
}

impl WrittenRegression {
    pub fn summary(&self) -> String {
        let cases = counted(self.cases, "move case");
        format!("{}: {cases} at {}", printable(&self.file), self.position)
    }
}

/// An event's number, the game before it, and what to ask there. `game` follows event `after`.
fn events_to_ask(timeline: &Timeline, after: usize, game: Game) -> (usize, Game, Vec<Event>) {
    let played =
        |index| timeline.steps().nth(index).map(|it| (it.number, it.before, vec![it.event]));
    if let Some(next) = played(after) {
        return next;
    }
    let fault = timeline.verdict.faults().first();
    let refused = fault.and_then(|fault| fault.0.scene.as_ref()?.refused);
    // A wrong turn or a false claim shows that the program erred in what the last event led to.
    let is_about_last = match refused {
        Some((_, fault)) => matches!(fault.code(), Code::WrongTurn | Code::GameOver),
        None => fault.is_some() || game.turn().is_none(),
    };
    if is_about_last && let Some(last) = after.checked_sub(1).and_then(played) {
        return last;
    }
    let rolls = Roll::distinct(game.table().options().dice);
    let events = match refused {
        Some((event, _)) => vec![event],
        None => rolls.filter_map(|roll| game.legal_events(roll).first().copied()).collect(),
    };
    (after + 1, game, events)
}
