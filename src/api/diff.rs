//! What changed on the board between two moments of a game.

use serde::{Serialize, Serializer};

use super::error::{Error, Result};
use super::input::Input;
use super::moment::{RulingFacts, game_at};
use super::options::{RulesOverride, settings_past_rulings};
use crate::diagnose::Timeline;
use crate::game::Colour;
use crate::record::Tags;
use crate::render::diff::Diff;
use crate::render::style::TextFormat;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub rules: Option<RulesOverride>,
    /// Start from the game after this event. `None` is one event before `to`.
    pub from: Option<usize>,
    /// End with the game after this event. `None` is the end.
    pub to: Option<usize>,
}

pub struct BoardChanges {
    diff: Diff,
    tags: Option<Tags>,
}

pub fn diff(input: &Input, options: &Options) -> Result<BoardChanges> {
    let timeline = Timeline::of(&input.source, &settings_past_rulings(options.rules.as_ref()));
    let (to, after) = game_at(input, &timeline, options.to)?;
    let from = options.from.unwrap_or(to.saturating_sub(1));
    let (_, before) = game_at(input, &timeline, Some(from))?;
    if from > to {
        return Err(Error::Backwards { from, to });
    }
    let diff = Diff::new(&timeline, (from, before), (to, after));
    Ok(BoardChanges { diff, tags: timeline.verdict.tags().cloned() })
}

impl BoardChanges {
    pub fn text(&self, format: TextFormat) -> String {
        self.diff.to_text(format, self.tags.as_ref())
    }
}

#[derive(Serialize)]
struct DiffJson {
    after: String,
    before: String,
    changes: Vec<ChangeJson>,
    from: usize,
    to: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rulings: Vec<RulingFacts>,
}

#[derive(Serialize)]
struct ChangeJson {
    captured_by: Option<char>,
    from: String,
    piece: char,
    player: char,
    to: String,
}

impl Serialize for BoardChanges {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let changes = self.diff.changes.iter().map(|change| ChangeJson {
            captured_by: change.captured_by.map(Colour::letter),
            from: change.from.to_string(),
            piece: change.piece.letter(),
            player: change.piece.colour.letter(),
            to: change.to.to_string(),
        });
        let json = DiffJson {
            after: self.diff.after.position(),
            before: self.diff.before.position(),
            changes: changes.collect(),
            from: self.diff.from,
            to: self.diff.to,
            rulings: RulingFacts::of_all(&self.diff.rulings),
        };
        json.serialize(serializer)
    }
}
