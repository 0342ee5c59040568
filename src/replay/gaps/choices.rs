//! What a gap can stand for in one game.

use crate::game::{Code, Colour, Game, Play, Roll};
use crate::record::{Action, AfterRoll, Die, Event, Named, WrittenRoll};
use crate::replay::{Refusal, readings, resolve};

/// A pass that a record leaves out.
pub(super) type Pass = (Colour, Roll);

/// A game that passes alone lead to.
pub(super) struct Reached {
    pub game: Game,
    /// The index of the game before, and the pass from there. `None` for the first.
    pub by: Option<(usize, Pass)>,
}

/// Adds to `reached`, which holds one game, every game that passes lead to from it.
pub(super) fn add_passes(reached: &mut Vec<Reached>) {
    let mut index = 0;
    while index < reached.len() {
        let from = &reached[index].game;
        let Some(colour) = from.turn() else { return };
        // What a pass does depends only on the sixes in its roll, so one of each kind is enough.
        let mut has_passed = [false; 3];
        for roll in Roll::all(from.table().options().dice) {
            let sixes = roll.faces().iter().filter(|&&face| face == 6).count();
            let from = &reached[index].game;
            if has_passed[sixes] || resolve(from, &Event::new(colour, Action::Pass(roll))).is_err()
            {
                continue;
            }
            has_passed[sixes] = true;
            let mut game = from.clone();
            game.play(colour, Play::Pass(roll));
            if reached.iter().all(|known| !known.game.has_state_of(&game)) {
                reached.push(Reached { game, by: Some((index, (colour, roll))) });
            }
        }
        index += 1;
    }
}

/// The events with no blank that `written` can be in `game`. Not all of them need be legal.
pub(super) fn candidates(written: &Event, game: &Game, proven: Option<Roll>) -> Vec<Event> {
    let Action::Gap(dice, after) = written.action else { return vec![*written] };
    let with = |action| Event { action, ..*written };
    let mut events = Vec::new();
    for roll in dice.candidates().filter(|&roll| proven.is_none_or(|proven| proven == roll)) {
        match after {
            AfterRoll::Unknown if game.turn() == Some(written.colour) => {
                let legal = game.legal_events(roll);
                events.extend(legal.iter().map(|legal| with(legal.action)));
                // A full hand has no legal event. The pass is refused for that reason.
                events.extend(legal.is_empty().then(|| with(Action::Pass(roll))));
            }
            AfterRoll::Unknown => events.push(with(Action::Pass(roll))),
            known => events.push(with(Action::of(roll.into(), known))),
        }
    }
    events
}

/// The same event with each choice among the pieces that share a place. A list of legal events
/// has only the earliest letter, but a later event of the record may name another.
pub(super) fn with_other_letters(event: Event, game: &Game) -> Vec<Event> {
    let mut events = vec![event];
    for (index, written) in event.moves().iter().enumerate() {
        let Named::On(place) = written.piece else { continue };
        let pieces = game.pieces(written.named_owner().unwrap_or(event.colour));
        let letters = (0..).zip(pieces).filter(|&(_, &at)| at == place).map(|(letter, _)| letter);
        let so_far = events.len();
        for letter in letters.skip(1) {
            events.extend_from_within(..so_far);
            let first_new = events.len() - so_far;
            for other in &mut events[first_new..] {
                other.moves_mut()[index].piece = Named::Letter(letter);
            }
        }
    }
    events
}

/// The legal events that a short form with several meanings can be.
pub(super) fn meanings(short: &Event, game: &Game) -> Vec<Event> {
    readings(game, short)
        .into_iter()
        .map(|mut legal| {
            // Each piece keeps its name, which may be a letter.
            for (meant, written) in legal.moves_mut().iter_mut().zip(short.moves()) {
                if let Named::Letter(_) = written.piece {
                    meant.piece = written.piece;
                }
            }
            Event { action: legal.action, ..*short }
        })
        .collect()
}

/// How near an illegal event comes to being legal. The rules are checked in the order of their
/// codes, so a later code means that more of the event is right.
pub(super) fn nearness(event: &Event, game: &Game) -> Option<Code> {
    match resolve(game, event) {
        Err(Refusal::Illegal(fault)) => Some(fault.code()),
        _ => None,
    }
}

/// `written`, with each blank filled in on which all of `possible` agree.
pub(super) fn agreed<'e>(
    written: &Event,
    mut possible: impl Iterator<Item = &'e Event>,
) -> Option<Event> {
    let Action::Gap(_, written_after) = written.action else { return None };
    let (mut roll, mut after) = possible.next()?.action.halves()?;
    for (other_roll, other_after) in possible.filter_map(|event| event.action.halves()) {
        let same = |one: Die, other: Die| if one == other { one } else { Die::Unknown };
        roll = WrittenRoll {
            first: same(roll.first, other_roll.first),
            second: roll.second.zip(other_roll.second).map(|(one, other)| same(one, other)),
        };
        if after != other_after {
            after = written_after;
        }
    }
    Some(Event { action: Action::of(roll, after), ..*written }).filter(|filled| filled != written)
}
