//! Where the rows themselves say that one game ends and another begins.

use super::room::Part;
use super::roughness::player_of;
use crate::import::fields::Entry;
use crate::import::values::Kind;

/// After so long a silence, in microseconds, a room may hold another game.
const LONG_PAUSE: u64 = 10 * 60 * 1_000_000;
/// How many entries are looked at for the players' first moves.
const OPENING_ENTRIES: usize = 200;

/// Splits at each row that announces a game, and at an ending or a long pause after which every
/// player begins afresh. Parts with no event are dropped.
pub(super) fn split(entries: &[Entry], part: Part) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut start = part.entries.start;
    // Just past the present game's last row, once it has an event.
    let mut end = None;
    let (mut is_announced, mut has_ended, mut last_time) = (false, false, None);
    for at in part.entries.clone() {
        let entry = &entries[at];
        let time = entry.time.map(|time| time.micros());
        if entry.is_event() {
            let has_paused = time.zip(last_time).is_some_and(|(now, last)| now > last + LONG_PAUSE);
            let is_afresh =
                || begins_afresh(&entries[start..at], &entries[at..part.entries.end], has_ended);
            if let Some(end) =
                end.filter(|_| is_announced || ((has_ended || has_paused) && is_afresh()))
            {
                parts.push(Part { entries: start..end, ..part.clone() });
                start = end;
            }
            (is_announced, has_ended) = (false, false);
            last_time = time.or(last_time);
            end = Some(at + 1);
        } else if entry.kind == Kind::Start {
            is_announced = true;
        } else if entry.kind != Kind::Join && !is_announced {
            has_ended |= entry.kind == Kind::End;
            end = end.map(|_| at + 1);
        }
    }
    let end = end.map(|end| if is_announced { end } else { part.entries.end });
    parts.extend(end.map(|end| Part { entries: start..end, ..part }));
    parts
}

/// Whether several players roll, and each one's first move is like the first of the game before.
fn begins_afresh(before: &[Entry], after: &[Entry], has_ended: bool) -> bool {
    let is_move = |entry: &&Entry| {
        entry.step.is_given() && entry.step.from.is_none_or(|from| Some(from) != entry.step.to)
    };
    let first = before.iter().find(is_move);
    let events = after.iter().take(OPENING_ENTRIES).filter(|entry| entry.is_event());
    let mut movers = Vec::new();
    let mut last_dice = Default::default();
    for entry in events.clone() {
        last_dice = if entry.dice.is_given() { entry.dice } else { last_dice };
        if is_move(&entry) && !movers.contains(&player_of(entry)) {
            movers.push(player_of(entry));
            let is_opening = match entry.step.from {
                Some(from) => first.is_none_or(|first| first.step.from == Some(from)),
                None => last_dice.is_six(),
            };
            if !is_opening {
                return false;
            }
        }
    }
    let has_several =
        events.clone().zip(events.skip(1)).any(|(one, other)| player_of(one) != player_of(other));
    has_several && (has_ended || movers.len() >= 2)
}
