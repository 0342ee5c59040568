//! The sentences for a move of the wrong length.

use super::attempt::Attempt;
use crate::game::{Fault, Place, Route};
use crate::text::listed;

pub(super) fn wrong_distance(attempt: &Attempt, from: Place) -> String {
    let (game, who, roll) = (&attempt.game, attempt.who, attempt.dice());
    if attempt.owes_second_piece() {
        return format!(
            "{who}'s six has put one piece on the start, and can only put a second there"
        );
    }
    let mut ends: Vec<String> = Vec::new();
    for (route, end) in attempt.open_routes(from) {
        let rest = game
            .piece_on(who, from)
            .and_then(|piece| game.follow(piece, route).ok())
            .map_or(end, |made| game.destination_of(&made));
        let text = match rest {
            _ if rest == end => end.named(),
            Place::YARD => format!("{end} and from there back to the yard"),
            _ => format!("{end} and by the jump to {}", rest.named()),
        };
        if !ends.contains(&text) {
            ends.push(text);
        }
    }
    match attempt.to() {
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
pub(super) fn counting(attempt: &Attempt, fault: Fault) -> Vec<String> {
    let Fault::WrongDistance { from } = fault else { return Vec::new() };
    let (who, table) = (attempt.who, attempt.game.table());
    let routes = attempt.open_routes(from);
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
    if from.is_track() && attempt.to().is_some_and(|to| !to.is_track() && to != Place::YARD) {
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
