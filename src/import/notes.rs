//! What is counted through a whole log, and told at its end.

use super::events::Remark;
use super::layout::Field;
use super::message::{Cause, Change, Message};
use crate::game::Rules;
use crate::text::{counted, listed, quoted};

/// How many lines of one sort are named before the rest are only counted.
const NAMED_LINES: usize = 5;
const NAMED_TYPES: usize = 50;

#[derive(Default)]
pub(super) struct Notes {
    /// The rows that were sent twice.
    pub repeats: usize,
    /// Whether a winner is named where no one game is meant.
    pub has_stray_winner: bool,
    /// Whether moves are known only by their pieces.
    pub lacks_squares: bool,
    /// Those that are complete already.
    pub ready: Vec<Message>,
    skipped: usize,
    skipped_lines: Vec<u32>,
    types: Vec<UnknownType>,
    /// Each with the title of the first game that it is made of, and the number of games.
    remarks: Vec<(Remark, String, usize)>,
}

struct UnknownType {
    name: String,
    first_line: u32,
    rows: usize,
    has_play: bool,
}

impl Notes {
    pub fn skip(&mut self, line: u32) {
        self.skipped += 1;
        if self.skipped_lines.len() < NAMED_LINES && self.skipped_lines.last() != Some(&line) {
            self.skipped_lines.push(line);
        }
    }

    pub fn add_unknown_type(&mut self, name: &str, line: u32, has_play: bool) {
        if let Some(known) = self.types.iter_mut().find(|known| known.name == name) {
            known.rows += 1;
            known.has_play |= has_play;
        } else if self.types.len() < NAMED_TYPES {
            self.types.push(UnknownType {
                name: name.to_owned(),
                first_line: line,
                rows: 1,
                has_play,
            });
        }
    }

    pub fn add_remark(&mut self, remark: Remark, title: impl FnOnce() -> String) {
        match self.remarks.iter_mut().find(|known| known.0 == remark) {
            Some(known) => known.2 += 1,
            None => self.remarks.push((remark, title(), 1)),
        }
    }

    pub fn into_messages(self, rules: Rules) -> Vec<Message> {
        let mut notes = Vec::new();
        if self.skipped > 0 {
            let why = format!(
                "skipped {} with no roll or move, {} line{} {}",
                counted(self.skipped, "row"),
                if self.skipped > self.skipped_lines.len() { "beginning on" } else { "on" },
                if self.skipped_lines.len() == 1 { "" } else { "s" },
                listed(&self.skipped_lines, "and")
            );
            notes.push(Message::new(Cause::Skipped, why));
        }
        for UnknownType { name, first_line, rows, has_play } in self.types {
            let done = if has_play { "read by the cells alone" } else { "skipped" };
            let why =
                format!("{} of the unknown type {}, {done}", counted(rows, "row"), quoted(&name));
            notes.push(
                Message::at(first_line, Cause::UnknownType, why)
                    .advise("to say what it is", Change::MapType(name)),
            );
        }
        if self.repeats > 0 {
            notes.push(Message::new(
                Cause::Order,
                format!("dropped {} that the log has twice", counted(self.repeats, "row")),
            ));
        }
        if self.lacks_squares {
            let why = "no squares were read, so each move is worked out from its piece and a miscount cannot show";
            let columns = Change::NameColumns(vec![Field::From, Field::To]);
            notes.push(Message::new(Cause::Columns, why).advise("if the log has squares", columns));
        }
        notes.extend(self.ready);
        notes.extend(
            self.remarks.iter().map(|(remark, title, games)| word(*remark, title, *games, rules)),
        );
        if self.has_stray_winner {
            notes.push(Message::new(
                Cause::Result,
                "a winner is not checked, as it belongs to no one game's rows",
            ));
        }
        notes
    }
}

fn word(remark: Remark, title: &str, count: usize, rules: Rules) -> Message {
    let games = match count - 1 {
        0 => title.to_owned(),
        others => format!("{title} and {}", counted(others, "other game")),
    };
    match remark {
        Remark::OmitsPasses => Message::new(
            Cause::Gap,
            format!(
                "the log seems to leave passes out, so omits:passes is written in {games}. A missing roll is excused only where some face has no move"
            ),
        ),
        Remark::Blank => Message::new(
            Cause::Gap,
            format!("a die or a move that the log does not give is written as ? in {games}"),
        ),
        Remark::GatheredHands => Message::new(
            Cause::Order,
            format!(
                "each die has a row with its move in {games}. The rules hold sixes, so their moves are written after the roll that follows them"
            ),
        ),
        Remark::GuessedSeats => Message::new(
            Cause::Players,
            format!(
                "nothing gives the colours in {games}, so the players are seated in order of play"
            ),
        ),
        Remark::UncheckedResult => Message::new(
            Cause::Result,
            format!(
                "the result of {games} is not checked, as the log does not clearly name one of the players, or does not hold the game's end"
            ),
        ),
        Remark::NoProof(why) => Message::new(
            Cause::DiceProof,
            format!("the dice proof of {games} is not checked: {why}"),
        ),
        Remark::OtherProof => Message::new(
            Cause::DiceProof,
            format!(
                "the secret of {games} does not give its commit and its dice, nor does any game's. Either the server derives them in another way than LDN does, or they are false. The secret is kept as a comment, and proves nothing"
            ),
        ),
        Remark::Lacks(setting) => Message::new(
            Cause::Rules,
            format!("the rules do not allow what the server does in {games}"),
        )
        .advise("if they should", Change::UseRules(format!("{rules} {setting}"))),
    }
}
