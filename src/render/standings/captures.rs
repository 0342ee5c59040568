//! The captures between each pair of players, in a terminal.

use super::grid::{Column, grid};
use super::text::{joined, list};
use super::words::{NOT_PROOF, left_out, names};
use crate::analysis::captures::{Count, Pair, Side, Sparing};
use crate::analysis::standings::{Season, Who};
use crate::render::style::{BAD, GOOD, TextFormat};
use crate::text::{counted, listed};

const KEY: &str = "An offer is a roll with which a player could capture that opponent, and could \
    also play otherwise. Forced captures and moves made by a server are not counted.";

pub(crate) fn captures(format: TextFormat, season: &Season, pairs: &[Pair<Who>]) -> String {
    let paragraph = |text: &str| format.wrapped(text, "", "");
    let games = season.games.len() - left_out(season, true).count();
    let mut parts = vec![format!("{}, {}", counted(games, "game"), counted(pairs.len(), "pair"))];
    if !pairs.is_empty() {
        parts.push(table(format, pairs));
    }
    parts.push(paragraph(KEY));
    parts.push(list(format, "Left out", left_out(season, true)));
    parts.push(paragraph(&conclusion(format, pairs)));
    joined(parts)
}

fn names_in(pairs: &[Pair<Who>]) -> impl Fn(&Who) -> String {
    names(pairs.iter().flat_map(|pair| &pair.sides).map(|side| &side.player))
}

/// Two lines for each pair.
fn table(format: TextFormat, pairs: &[Pair<Who>]) -> String {
    let sides = || pairs.iter().flat_map(|pair| &pair.sides);
    let rate =
        |count: Count| count.rate().map_or("-".to_owned(), |it| format!("{:.0}%", it * 100.0));
    let against_others =
        |Side { others, .. }: &Side<Who>| format!("{} of {}", others.taken, others.offered);
    let verdict = |pair: &Pair<Who>| match pair.sparing {
        Sparing::Flagged => format.styled(BAD, "flagged"),
        Sparing::NoSign => String::new(),
        Sparing::TooFew => "too few".to_owned(),
    };
    let name = names_in(pairs);
    let opponents = pairs.iter().flat_map(|pair| pair.sides.iter().rev());
    let columns = [
        Column::words("Player", sides().map(|side| name(&side.player))),
        Column::words("Against", opponents.map(|side| name(&side.player))),
        Column::numbers("Offers", sides().map(|side| side.opponent.offered)),
        Column::numbers("Taken", sides().map(|side| side.opponent.taken)),
        Column::numbers("Rate", sides().map(|side| rate(side.opponent))),
        Column::numbers("Against others", sides().map(against_others)),
        Column::numbers("Rate", sides().map(|side| rate(side.others))),
        Column::words("", pairs.iter().flat_map(|pair| [verdict(pair), verdict(pair)])),
    ];
    grid(format, &columns)
}

fn conclusion(format: TextFormat, pairs: &[Pair<Who>]) -> String {
    let with = |sparing| pairs.iter().filter(move |pair| pair.sparing == sparing);
    let name = names_in(pairs);
    let both = |pair: &Pair<Who>| listed(pair.sides.iter().map(|side| name(&side.player)), "and");
    let flagged: Vec<_> = with(Sparing::Flagged).map(both).collect();
    let finding = if !flagged.is_empty() {
        let heading = format.styled(BAD, format!("Flagged: {}.", flagged.join("; ")));
        format!("{heading} Honest play gets a flag anywhere in this table at most 1 time in 100.")
    } else if with(Sparing::NoSign).next().is_some() {
        format.styled(GOOD, "No pair is flagged.")
    } else {
        "No pair can be tested.".to_owned()
    };
    let too_few = with(Sparing::TooFew).next().map_or("", |_| {
        " \"Too few\" means that two players have had too few offers from each other, or taken too \
         few from others, for even a pact to show."
    });
    format!("{finding}{too_few}\n{NOT_PROOF}")
}
