//! The tables of the standings as CSV.

use super::rows::{GameRow, SeatRow};
use crate::analysis::captures::Pair;
use crate::analysis::standings::{PlayerRow, Who};
use crate::api::convert::inert;

/// A column's heading, and what a row has in it.
type Column<'a, R> = (&'a str, &'a dyn Fn(&R) -> String);

fn table<R>(columns: &[Column<'_, R>], rows: impl Iterator<Item = R>) -> String {
    const IN_MEMORY: &str = "memory takes any write, and every row has each column";
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(columns.iter().map(|column| column.0)).expect(IN_MEMORY);
    for row in rows {
        let cells = columns.iter().map(|(_, cell)| inert(&cell(&row)).into_owned());
        writer.write_record(cells).expect(IN_MEMORY);
    }
    String::from_utf8_lossy(&writer.into_inner().expect(IN_MEMORY)).into_owned()
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

pub(super) fn players(rows: &[PlayerRow]) -> String {
    let columns: &[Column<'_, &PlayerRow>] = &[
        ("rank", &|row| or_empty(row.rank)),
        ("name", &|row| row.who.label()),
        ("games", &|row| row.games.to_string()),
        ("wins", &|row| row.wins.to_string()),
        ("draws", &|row| row.draws.to_string()),
        ("second", &|row| row.places[1].to_string()),
        ("third", &|row| row.places[2].to_string()),
        ("fourth", &|row| row.places[3].to_string()),
        ("unplaced", &|row| row.unplaced.to_string()),
        ("points", &|row| row.points.to_string()),
        ("scale", &|row| row.scale.to_string()),
        ("declared", &|row| row.declared.to_string()),
        ("rulings", &|row| row.rulings.to_string()),
        ("left_out", &|row| row.left_out.to_string()),
    ];
    table(columns, rows.iter())
}

/// A row for each player of each game, and one for a game whose players are unknown.
pub(super) fn games<'a>(games: impl Iterator<Item = GameRow<'a>>) -> String {
    let games: Vec<_> = games.collect();
    let rows = games.iter().flat_map(|game| {
        (0..game.players.len().max(1)).map(move |seat| (game, game.players.get(seat)))
    });
    let columns: &[Column<'_, (&GameRow<'_>, Option<&SeatRow<'_>>)>] = &[
        ("file", &|(game, _)| game.file.to_owned()),
        ("game", &|(game, _)| game.game.to_string()),
        ("id", &|(game, _)| or_empty(game.id)),
        ("status", &|(game, _)| game.status.to_owned()),
        ("colour", &|(_, seat)| or_empty(seat.map(|seat| seat.colour))),
        ("name", &|(_, seat)| or_empty(seat.and_then(|seat| seat.name))),
        ("place", &|(_, seat)| or_empty(seat.and_then(|seat| seat.place))),
        ("points", &|(_, seat)| or_empty(seat.and_then(|seat| seat.points))),
        ("marks", &|(game, _)| game.marks.join(" ")),
        ("reason", &|(game, _)| or_empty(game.reason.as_ref())),
    ];
    table(columns, rows)
}

/// A row for each player of each pair.
pub(super) fn captures(pairs: &[Pair<Who>]) -> String {
    let columns: &[Column<'_, (&Pair<Who>, usize)>] = &[
        ("name", &|&(pair, own)| pair.sides[own].player.label()),
        ("opponent", &|&(pair, own)| pair.sides[1 - own].player.label()),
        ("offered", &|&(pair, own)| pair.sides[own].opponent.offered.to_string()),
        ("taken", &|&(pair, own)| pair.sides[own].opponent.taken.to_string()),
        ("others_offered", &|&(pair, own)| pair.sides[own].others.offered.to_string()),
        ("others_taken", &|&(pair, own)| pair.sides[own].others.taken.to_string()),
        ("verdict", &|(pair, _)| pair.sparing.code().to_owned()),
    ];
    table(columns, pairs.iter().flat_map(|pair| [(pair, 0), (pair, 1)]))
}
