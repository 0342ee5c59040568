//! What the terminal and the web page both say of the standings. Users' text in it is printable.

use std::collections::{HashMap, HashSet};

use super::grid::Column;
use crate::analysis::captures::{Pair, Sparing};
use crate::analysis::standings::{Entry, PlayerRow, Season, Seat, TIE_BREAKS, Who};
use crate::render::markup::shown;
use crate::text::{counted, listed, printable, quoted, with_commas};

const LONGEST_NAME: usize = 30;
/// Of one player's other spellings.
const SPELLINGS_SHOWN: usize = 3;

pub(super) const NOT_PROOF: &str = "A flag is not proof. It says that two players took far fewer \
    captures from each other than from others, and not why: friends and family may do so with no \
    pact. Look at their games, and ask them.";

/// How to name each of these players. Long names are cut, but not those that would then be alike.
pub(super) fn names<'a>(players: impl Iterator<Item = &'a Who>) -> impl Fn(&Who) -> String {
    let mut by_beginning = HashMap::<_, HashSet<_>>::new();
    for label in players.map(Who::label) {
        by_beginning.entry(shown(&label, LONGEST_NAME)).or_default().insert(label);
    }
    move |who| {
        let short = shown(&who.label(), LONGEST_NAME);
        let is_shared = by_beginning.get(&short).is_some_and(|labels| labels.len() > 1);
        if is_shared { shown(&who.label(), usize::MAX) } else { short }
    }
}

/// `40 games: 36 count, 4 left out`.
pub(super) fn totals(season: &Season) -> String {
    let left_out = season.games.iter().filter(|game| game.left_out.is_some()).count();
    format!(
        "{}: {} counted, {} left out",
        counted(season.games.len(), "game"),
        with_commas(season.games.len() - left_out),
        with_commas(left_out)
    )
}

/// A column that would hold only zeros is left out, unless every table needs it.
pub(super) fn player_columns(rows: &[PlayerRow]) -> Vec<Column> {
    let count =
        |heading, count: fn(&PlayerRow) -> usize| Column::numbers(heading, rows.iter().map(count));
    let rank = |row: &PlayerRow| row.rank.map_or("-".to_owned(), |rank| rank.to_string());
    let decimals =
        rows.iter().filter_map(|row| Some(row.points.to_string().split_once('.')?.1.len()));
    let decimals = decimals.max().unwrap_or(0);
    let points = |row: &PlayerRow| format!("{:.decimals$}", row.points.rounded());
    let name = names(rows.iter().map(|row| &row.who));
    let always = [
        Column::numbers("#", rows.iter().map(rank)),
        Column::words("Player", rows.iter().map(|row| name(&row.who) + &signs(row))),
        Column::numbers("Points", rows.iter().map(points)),
        count("Games", |row| row.games),
        count("Wins", |row| row.wins),
    ];
    let if_any = [
        count("Draws", |row| row.draws),
        count("2nd", |row| row.places[1]),
        count("3rd", |row| row.places[2]),
        count("4th", |row| row.places[3]),
        count("Unplaced", |row| row.unplaced),
        count("Left out", |row| row.left_out),
    ];
    let has_any = |column: &Column| column.cells.iter().any(|cell| cell != "0");
    always.into_iter().chain(if_any.into_iter().filter(has_any)).collect()
}

fn signs(row: &PlayerRow) -> String {
    let signs = [(row.declared, "*"), (row.rulings, "†")];
    let signs: String = signs.iter().filter(|sign| sign.0 > 0).map(|sign| sign.1).collect();
    if signs.is_empty() { signs } else { format!(" {signs}") }
}

/// How to read the players' table, a sentence or two at a time.
pub(super) fn key(season: &Season) -> Vec<String> {
    let any = |has: fn(&PlayerRow) -> bool| season.players.iter().any(has);
    let notes = [
        (
            any(|row| row.declared > 0),
            "* Includes a result that was declared, not won on the board.",
        ),
        (any(|row| row.rulings > 0), "† Includes a game with a referee's ruling."),
        (
            any(|row| row.unplaced > 0),
            "Unplaced: the game stopped without parting them from others, so they finish level.",
        ),
        (
            any(|row| row.who.name.is_none()),
            "Players with no name are grouped by colour, and get no rank.",
        ),
    ];
    let rules =
        [format!("Points: {}.", season.scale.describe()), format!("Tie-breaks: {TIE_BREAKS}.")];
    rules
        .into_iter()
        .chain(notes.iter().filter(|note| note.0).map(|note| note.1.to_owned()))
        .collect()
}

/// The names that were taken to be one player, and those that perhaps should have been.
pub(super) fn on_names(season: &Season) -> Vec<String> {
    let mut notes = Vec::new();
    for row in &season.players {
        let own = quoted(&row.who.label());
        if !row.other_spellings.is_empty() {
            let others = row.other_spellings.iter().take(SPELLINGS_SHOWN).map(|name| quoted(name));
            notes.push(format!("{own} is also written {}.", listed(others, "and")));
        }
        if let Some(similar) = &row.similar_name {
            notes.push(format!("{own} is counted apart from {}: is it misspelt?", quoted(similar)));
        }
    }
    notes
}

/// `games.ldn#3 (id "a7")`.
fn title(game: &Entry) -> String {
    let name = printable(&game.name);
    game.id.as_ref().map_or(name.to_string(), |id| format!("{name} (id {})", quoted(id)))
}

pub(super) fn seat_name(seat: &Seat) -> String {
    seat.name.as_ref().map_or(seat.colour.to_string(), |name| shown(name, LONGEST_NAME))
}

/// `1st`, or nothing for a player with no place.
pub(super) fn place(seat: &Seat) -> Option<&'static str> {
    seat.finish?.place_name()
}

/// Why the game is left out, or else its marks.
pub(super) fn notes(game: &Entry) -> Option<String> {
    let marks = game.marks.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ");
    let notes = game.left_out.as_ref().map_or(marks, ToString::to_string);
    (!notes.is_empty()).then(|| printable(&notes).into_owned())
}

/// The game with its players and their places, and then any notes.
pub(super) fn game_lines(game: &Entry) -> (String, Option<String>) {
    let seat = |seat| place(seat).map_or(seat_name(seat), |it| format!("{it} {}", seat_name(seat)));
    let players = game.seats.iter().map(seat).collect::<Vec<_>>().join(", ");
    let colon = if players.is_empty() { "" } else { ": " };
    (format!("{}{colon}{players}", title(game)), notes(game))
}

/// The games that a table does not draw on. Captures need no result.
pub(super) fn left_out(season: &Season, is_for_captures: bool) -> impl Iterator<Item = &Entry> {
    season.games.iter().filter(move |game| {
        game.left_out.as_ref().is_some_and(|why| !(is_for_captures && why.lacks_only_a_result()))
    })
}

/// To go beside the players' table as JSON or CSV, or with `pairs` beside theirs.
pub(crate) fn remarks(season: &Season, pairs: Option<&[Pair<Who>]>) -> Vec<String> {
    let games = left_out(season, pairs.is_some())
        .map(|game| format!("{} is left out: {}", title(game), notes(game).unwrap_or_default()));
    let has_flag = pairs.unwrap_or_default().iter().any(|pair| pair.sparing == Sparing::Flagged);
    games.chain(has_flag.then(|| NOT_PROOF.to_owned())).collect()
}
