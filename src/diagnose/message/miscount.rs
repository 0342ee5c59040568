//! The sentences for a move of the wrong length.

use crate::game::{Fault, Game, Place, Route};
use crate::record::Event;
use crate::text::listed;

/// The routes that the event's piece could count, on the forks that the rules allow.
pub(super) fn open_routes(game: &Game, event: &Event, from: Place) -> Vec<(Route, Place)> {
    let routes =
        event.roll().into_iter().flat_map(|roll| game.table().routes(event.colour, from, roll));
    routes
        .filter(|&route| game.may_take(event.colour, route))
        .filter_map(|route| Some((route, route.end()?)))
        .collect()
}

pub(super) fn wrong_distance(game: &Game, event: &Event, from: Place) -> String {
    let (who, roll) =
        (event.colour, event.roll().map_or_else(String::new, |roll| roll.to_string()));
    let mut ends: Vec<String> = Vec::new();
    for (route, end) in open_routes(game, event, from) {
        let rest = game
            .piece_on(who, from)
            .and_then(|piece| game.follow(piece, route).ok())
            .map_or(end, |played| played.to);
        let text = match rest {
            _ if rest == end => end.named(),
            Place::YARD => format!("{end} and from there back to the yard"),
            _ => format!("{end} and by the jump to {}", rest.named()),
        };
        if !ends.contains(&text) {
            ends.push(text);
        }
    }
    match event.to() {
        Some(to) if !ends.is_empty() => format!(
            "{who}'s {roll} leads from {} to {}, not to {}",
            from.named(),
            listed(ends, "or"),
            to.named()
        ),
        Some(to) => format!("{who}'s {roll} does not lead from {} to {}", from.named(), to.named()),
        None => format!("{who}'s {roll} leads nowhere from {}", from.named()),
    }
}

/// The count spelled out, square by square, so that a reader can check it.
pub(super) fn counting(game: &Game, event: &Event, fault: Fault) -> Vec<String> {
    let Fault::WrongDistance { from } = fault else { return Vec::new() };
    let (who, table) = (event.colour, game.table());
    let routes = open_routes(game, event, from);
    let spelled = |&(route, end): &(Route, Place)| {
        let places: Vec<_> = route.passed().chain([end]).map(|place| place.to_string()).collect();
        format!("counted from {}: {}", from.named(), places.join(", "))
    };
    let mut notes: Vec<_> = routes
        .iter()
        .filter(|(route, _)| route.count() > 1 && routes.len() <= 2)
        .map(spelled)
        .collect();
    let entrance = table.entrance(who);
    if from.is_track() && event.to().is_some_and(|to| !to.is_track() && to != Place::YARD) {
        let steps_left = table.progress(who, entrance).checked_sub(table.progress(who, from));
        let reaches_entrance = |left: u8| routes.iter().any(|(route, _)| route.count() >= left);
        notes.push(match steps_left {
            None => format!(
                "this piece has passed {who}'s entrance, {entrance}, and must go round again"
            ),
            Some(left) if reaches_entrance(left) => format!(
                "{who}'s entrance, {entrance}, is still on the track: h1 is one step further"
            ),
            Some(_) => format!("{who} can enter only its own column, which lies beyond {entrance}"),
        });
    }
    notes
}
