//! What can be told of a log from its entries one by one.

use crate::import::fields::{Entry, Mark, Step};
use crate::import::values::{Kind, PieceId, PlaceCode, Who};

#[derive(Clone, Debug, Default)]
pub(in crate::import) struct Survey {
    pub has_origins: bool,
    pub has_destinations: bool,
    pub has_pieces: bool,
    pub has_piece_0: bool,
    /// Whether a piece with the number 0 ever goes anywhere.
    pub moves_piece_0: bool,
    pub has_players: bool,
    pub has_seat_0: bool,
    pub has_spoken: bool,
    /// Whether a move ever has a row of its own, apart from its roll's.
    pub splits_rolls: bool,
    /// Whether one ever has no die of its own, be it in a row or in a row's list.
    pub(super) has_diceless_moves: bool,
    /// Whether a place is a label such as `h1`, `T12` or `R1`.
    pub has_column_labels: bool,
    pub has_track_labels: bool,
    pub has_track_numbers: bool,
    pub highest_coloured: Option<u8>,
    /// Whether a row calls its player by a single letter.
    pub has_initials: bool,
    pub has_winner_above_one: bool,
    /// Whether any game's numbers begin at 0 or 1.
    pub counts_from_start: bool,
    /// The events whose label can be a seat's number, and those whose label cannot.
    labels: [usize; 2],
    /// Where the rows change games, how often their numbers break off and how often they run on.
    changes: [usize; 2],
    last_number: u64,
}

impl Survey {
    pub(super) fn add(&mut self, entry: &Entry, changes_game: bool) {
        if let Some(number) = entry.logged_number() {
            self.counts_from_start |= number <= 1;
            self.changes[usize::from(number == self.last_number + 1)] += usize::from(changes_game);
            self.last_number = number;
        }
        if !entry.is_event() {
            return;
        }
        let step = entry.step;
        self.has_spoken |= entry.is(Mark::Spoken);
        self.has_players |= entry.who.is_some() || entry.is(Mark::Labelled);
        self.has_seat_0 |= entry.who == Some(Who::Seat(0));
        if entry.is(Mark::Labelled) {
            self.labels[usize::from(entry.who.is_none())] += 1;
        }
        // "Out" is no square.
        self.has_origins = self.has_origins
            || (step.from.is_some() && (step.to.is_some() || !entry.is(Mark::Spoken)));
        self.has_destinations |= step.to.is_some();
        if let Some(piece) = step.piece {
            let is_zero = piece == PieceId::Number(0);
            self.has_pieces = true;
            self.has_piece_0 |= is_zero;
            self.moves_piece_0 |= is_zero && step.to.is_some() && step.to != step.from;
        }
        if !entry.dice.is_given()
            && (entry.kind == Kind::Move || (entry.kind == Kind::Unstated && step.is_given()))
        {
            self.has_diceless_moves = true;
            self.splits_rolls |= !entry.is(Mark::Part);
        }
        match step.to {
            Some(PlaceCode::Column(_)) => self.has_column_labels = true,
            Some(PlaceCode::Track(_)) => self.has_track_labels = true,
            Some(PlaceCode::Number(1..)) => self.has_track_numbers = true,
            Some(PlaceCode::Coloured(_, number)) => {
                self.highest_coloured = self.highest_coloured.max(Some(number))
            }
            _ => {}
        }
    }

    /// Whether a step's cells tell of a piece that went somewhere.
    pub(super) fn is_move(&self, step: &Step) -> bool {
        step.from != step.to || !self.has_destinations
    }

    /// Whether a player's number is a user's id even where it is low enough for a seat.
    pub(super) const fn has_ids_for_players(&self) -> bool {
        self.labels[1] > self.labels[0]
    }

    /// Whether one count runs through all games, so that a game's own numbers skip.
    pub(super) const fn counts_across_games(&self) -> bool {
        self.changes[1] > 3 * self.changes[0]
    }
}
