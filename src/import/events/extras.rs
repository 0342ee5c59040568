//! What a record carries beside its moves: times, kept columns and the server's own piece ids.

use super::board::LoggedBoard;
use super::event_list::LoggedEvents;
use crate::formats::meaningful_tag;
use crate::game::Game;
use crate::import::fields::{Entry, Slot};
use crate::import::order::LoggedGame;
use crate::import::values::{Moment, PieceId, words};
use crate::record::{Named, Time};
use crate::text::capitalised;

/// Turns a game's moments into the time since it began.
pub(super) struct Clock {
    /// In microseconds. `None` if the log's times are not those of the game's events.
    start: Option<u64>,
}

impl Clock {
    pub fn of(logged: &LoggedGame<'_>) -> Self {
        let times = logged.entries().iter().filter_map(|entry| entry.time);
        let Some(first) = times.clone().min() else { return Self { start: None } };
        let steps = times.clone().zip(times.skip(1));
        let falls = steps.clone().filter(|step| step.1 < step.0).count();
        let rises = steps.filter(|step| step.1 > step.0).count();
        // Otherwise they are the game's date, the time taken to think, or the time left.
        let is_running = rises > 3 * falls;
        Self { start: is_running.then(|| if first.is_elapsed() { 0 } else { first.micros() }) }
    }

    pub fn time(&self, moment: Option<Moment>) -> Option<Time> {
        // LDN has twelve digits for the seconds.
        const MOST_MILLIS: u64 = 999_999_999_999_999;
        let millis = moment?.micros().saturating_sub(self.start?) / 1_000;
        (millis <= MOST_MILLIS).then_some(Time { millis })
    }
}

/// The columns that the layout keeps. One with the same text throughout a game becomes a tag, and
/// any other a comment on each event.
pub(super) struct Kept<'a> {
    pub tags: Vec<(String, String)>,
    commented: Vec<(Slot, &'a str)>,
    logged: &'a LoggedGame<'a>,
}

impl<'a> Kept<'a> {
    /// `pieces` is the place among the names of the column of piece ids, which is never a tag.
    pub fn of(logged: &'a LoggedGame<'a>, names: &'a [String], pieces: Option<usize>) -> Self {
        let mut kept = Self { tags: Vec::new(), commented: Vec::new(), logged };
        for (name, column) in names.iter().zip(0..) {
            let slot = Slot::Kept(column);
            let has = |entry: &Entry| !logged.room.details.get(entry.details, slot).is_empty();
            let mut events = logged.entries().iter().filter(|entry| entry.is_event());
            match logged.texts(slot)[..] {
                [] => {}
                _ if pieces == Some(column.into()) => kept.commented.push((slot, name)),
                [(text, first)] if !first.is_event() || events.all(has) => kept.add_tag(name, text),
                _ => kept.commented.push((slot, name)),
            }
        }
        kept
    }

    pub const fn has_comments(&self) -> bool {
        !self.commented.is_empty()
    }

    /// One for each kept text in these entries.
    pub fn comments(&self, entries: &[Entry]) -> Vec<String> {
        let mut comments = Vec::new();
        for &(slot, name) in &self.commented {
            let texts =
                entries.iter().map(|entry| self.logged.room.details.get(entry.details, slot));
            comments
                .extend(texts.filter(|text| !text.is_empty()).map(|text| format!("{name}={text}")));
        }
        comments.dedup();
        comments
    }

    /// `payload.entry_fee` becomes `EntryFee`.
    fn add_tag(&mut self, column: &str, text: &str) {
        let key = column.rsplit('.').next().unwrap_or(column);
        let mut name: String = words(key).iter().map(|word| capitalised(word)).collect();
        name.retain(|c| c.is_ascii_alphanumeric());
        let is_taken = |name: &str| self.tags.iter().any(|tag| tag.0.eq_ignore_ascii_case(name));
        while !name.starts_with(char::is_alphabetic)
            || is_taken(&name)
            || meaningful_tag(&name).is_some()
            || crate::formats::near_miss(&name).is_some()
        {
            name.insert_str(0, "Logged");
        }
        self.tags.push((name, text.to_owned()));
    }
}

/// Names each move's piece by the letter of the log's own id, `a` for the first, in a legal game.
/// A move keeps its place where that letter stands elsewhere.
pub(super) fn name_pieces(
    start: &Game,
    logged: &LoggedGame<'_>,
    events: &mut LoggedEvents,
    first_id: u8,
) {
    let mut board = LoggedBoard::new(start.clone());
    board.omits_passes = true;
    let pieces = start.table().options().pieces;
    for at in 0..events.all().len() {
        let steps = logged.steps_of(&logged.turns[events.all()[at].turn]);
        let [_, event] = events.forms_mut(at);
        let mut lettered = *event;
        for (written, step) in lettered.moves_mut().iter_mut().zip(steps) {
            written.piece = match step.piece {
                Some(PieceId::Number(id)) => Named::Letter(id.saturating_sub(first_id) % pieces),
                Some(PieceId::Letter(letter)) => Named::Letter(letter % pieces),
                None => written.piece,
            };
        }
        if board.clone().play(&lettered) == Ok(*event) {
            *event = lettered;
        }
        if board.play(event).is_err() {
            return;
        }
    }
}
