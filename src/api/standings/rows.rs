//! A game and a pair of players, as programs see them.

use serde::Serialize;

use crate::analysis::captures::{Pair, Side, Sparing};
use crate::analysis::standings::{Entry, LeftOut, Mark, Points, Scale, Seat, Who};

#[derive(Debug, Serialize)]
pub(super) struct GameRow<'a> {
    pub file: &'a str,
    pub game: usize,
    pub id: Option<&'a str>,
    /// `counted`, or the code of why it is not.
    pub status: &'static str,
    pub reason: Option<String>,
    pub result: Option<&'a str>,
    pub marks: Vec<&'static str>,
    pub players: Vec<SeatRow<'a>>,
}

#[derive(Debug, Serialize)]
pub(super) struct SeatRow<'a> {
    pub colour: char,
    pub name: Option<&'a str>,
    /// `None` if the game gave them none, or does not count.
    pub place: Option<usize>,
    pub points: Option<Points>,
}

impl<'a> GameRow<'a> {
    pub fn new(entry: &'a Entry, file: &'a str, game: usize, scale: Scale) -> Self {
        let seat_row = |seat: &'a Seat| {
            let finish = seat.finish.filter(|_| entry.left_out.is_none());
            SeatRow {
                colour: seat.colour.letter(),
                name: seat.name.as_deref(),
                place: finish.filter(|finish| finish.is_placed).map(|finish| finish.place),
                points: finish.map(|finish| scale.points(finish)),
            }
        };
        Self {
            file,
            game,
            id: entry.id.as_deref(),
            status: entry.left_out.as_ref().map_or("counted", LeftOut::code),
            reason: entry.left_out.as_ref().map(ToString::to_string),
            result: entry.result.as_deref(),
            marks: entry.marks.iter().map(Mark::code).collect(),
            players: entry.seats.iter().map(seat_row).collect(),
        }
    }
}

#[derive(Debug, Serialize)]
pub(super) struct PairRow<'a> {
    players: &'a [Side<Who>; 2],
    flagged: bool,
    verdict: &'static str,
}

impl<'a> PairRow<'a> {
    pub fn new(pair: &'a Pair<Who>) -> Self {
        let flagged = pair.sparing == Sparing::Flagged;
        Self { players: &pair.sides, flagged, verdict: pair.sparing.code() }
    }
}
