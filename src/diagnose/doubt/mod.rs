//! A doubt outranks a fault: where the text itself shows that it may be to blame, the game is
//! unreadable, and no player is accused. `spec/faults.md` lists the kinds.
//!
//! Each kind looks for its sign in the text, and offers other readings of the game. A doubt counts
//! if the game is legal in such a reading. Nothing is ever called legal on the strength of one.

mod joins;
mod misreadings;
mod rounds;
mod rules;

use std::ops::Range;

use super::Finding;
use crate::formats::{Draft, Source};
use crate::game::Code;
use crate::replay::proof::Mismatch;
use crate::replay::{self, Found, Judgement, Outcome, Problem, Settings};

pub(super) enum Doubt {
    /// The game is unreadable, for this reason.
    Counts(Finding),
    /// The text has a sign of damage, but that does not explain the fault. This is a note on it.
    Remains(String),
}

/// A faulty game, and what the kinds of doubt need to know of it.
struct Case<'a, 's> {
    source: &'a Source,
    draft: Draft,
    settings: Settings,
    /// The first fault that is no ruling.
    fault: &'a Found<Problem<'s>>,
}

/// A sign of damage.
struct Sign {
    code: Code,
    span: Range<usize>,
    /// What the text shows, as a clause.
    shows: String,
    /// What to do about it, as a clause.
    mend: String,
}

/// What one kind of doubt found: its sign, and whether the game is legal once that is mended.
type Tried = Option<(Sign, bool)>;

pub(super) fn find(found: &Judgement<'_>, source: &Source, settings: &Settings) -> Option<Doubt> {
    if found.outcome != Outcome::Illegal {
        return None;
    }
    // No other reading of the moves can make a secret the one that was committed to.
    let fault =
        first_fault(found).filter(|it| !matches!(it.what, Problem::Dice(Mismatch::Commit)))?;
    let case = Case {
        source,
        fault,
        draft: Draft::of(source)?,
        settings: Settings {
            rules: settings.rules.clone(),
            accept_rulings: true,
            ..Settings::default()
        },
    };
    let kinds = [
        joins::with_earlier,
        joins::with_later,
        rules::named_elsewhere,
        misreadings::near_miss,
        misreadings::numbered_pieces,
        misreadings::pass_as_move,
        misreadings::dice_only,
        rounds::out_of_order,
    ];
    let mut note = None;
    for (sign, counts) in kinds.into_iter().filter_map(|kind| kind(&case)) {
        let Sign { code, span, shows, mend } = sign;
        if counts {
            let message = format!("{shows}, so the fault may be the record's: {mend}");
            return Some(Doubt::Counts(Finding::new(code, case.fault.event, span, message)));
        }
        note.get_or_insert(format!("{shows}; that alone does not explain the fault, but {mend}"));
    }
    note.map(Doubt::Remains)
}

fn first_fault<'j, 'a>(found: &'j Judgement<'a>) -> Option<&'j Found<Problem<'a>>> {
    found.faults.iter().find(|fault| !matches!(fault.what, Problem::Ruling(_)))
}

impl Case<'_, '_> {
    fn is_legal(&self, reading: Draft) -> bool {
        self.judge(reading, |found| found.is_legal())
    }

    fn judge<T>(&self, reading: Draft, ask: impl FnOnce(&Judgement<'_>) -> T) -> T {
        ask(&replay::run(&reading.into_source(), &self.settings, None))
    }
}

impl Sign {
    fn doubtful(span: Range<usize>, shows: impl Into<String>, mend: impl Into<String>) -> Self {
        Self { code: Code::Doubtful, span, shows: shows.into(), mend: mend.into() }
    }
}
