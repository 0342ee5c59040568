//! The players' table and the list of games, in a terminal.

use super::grid::grid;
use super::words::{game_lines, key, left_out, on_names, player_columns, totals};
use crate::analysis::standings::{Entry, Season};
use crate::render::style::{BOLD, TextFormat};

pub(crate) fn players(format: TextFormat, season: &Season) -> String {
    let paragraphs = |texts: Vec<String>| {
        let wrapped = texts.iter().map(|text| format.wrapped(text, "", "  "));
        wrapped.collect::<Vec<_>>().join("\n")
    };
    let mut parts = vec![totals(season)];
    if !season.players.is_empty() {
        parts.push(grid(format, &player_columns(&season.players)));
        parts.extend([key(season), on_names(season)].map(paragraphs));
    }
    let marked = season.games.iter().filter(|it| it.left_out.is_none() && !it.marks.is_empty());
    parts.push(list(format, "Counted, with a mark", marked));
    parts.push(list(format, "Left out", left_out(season, false)));
    joined(parts)
}

pub(crate) fn games(format: TextFormat, season: &Season) -> String {
    let counted = season.games.iter().filter(|game| game.left_out.is_none());
    let left_out = left_out(season, false);
    joined(vec![
        totals(season),
        list(format, "Counted", counted),
        list(format, "Left out", left_out),
    ])
}

/// It is empty if there are no games.
pub(super) fn list<'a>(
    format: TextFormat,
    heading: &str,
    games: impl Iterator<Item = &'a Entry>,
) -> String {
    let mut text = String::new();
    for (game, notes) in games.map(game_lines) {
        text += &format!("\n{}", format.wrapped(&game, "  ", "      "));
        text.extend(notes.map(|notes| format!("\n{}", format.wrapped(&notes, "    ", "      "))));
    }
    if text.is_empty() { text } else { format.styled(BOLD, heading) + &text }
}

/// With a blank line between the parts that are not empty.
pub(super) fn joined(mut parts: Vec<String>) -> String {
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n") + "\n"
}
