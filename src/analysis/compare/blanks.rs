//! Whether two entries can be one event, where one of them says less than the other.

use super::entry::Entry;
use crate::game::{Place, Roll};
use crate::record::{AfterRoll, Named, WrittenMove, WrittenRoll};

/// For entries of one player, at least one of them left open by a gap. `letters` has the second
/// record's letter for each of the first record's pieces.
pub(super) fn can_be_one_event(first: &Entry, second: &Entry, letters: [u8; 4]) -> bool {
    let (Some((roll, after)), Some((other_roll, other_after))) =
        (first.full.action.halves(), second.full.action.halves())
    else {
        return first.full.action == second.full.action;
    };
    let is_play =
        |after| matches!(after, AfterRoll::Moves(_) | AfterRoll::Pass | AfterRoll::Unknown);
    can_be_one_roll(roll, other_roll)
        && match (after, other_after) {
            (AfterRoll::Unknown, other) | (other, AfterRoll::Unknown) => is_play(other),
            (AfterRoll::Moves(own), AfterRoll::Moves(other)) => {
                let in_second = |letter: u8| letters[usize::from(letter)];
                let in_first = |letter| letters.iter().position(|&known| known == letter);
                let is_same_piece = match (own.first().piece, other.first().piece) {
                    (Named::Letter(one), Named::Letter(other)) => in_second(one) == other,
                    (Named::Letter(one), Named::On(from)) => {
                        may_stand_on(second, Some(in_second(one).into()), from)
                    }
                    (Named::On(from), Named::Letter(other)) => {
                        may_stand_on(first, in_first(other), from)
                    }
                    (Named::On(_), Named::On(_)) => true,
                };
                is_same_piece && have_same_places(&own, &other)
            }
            _ => after == other_after,
        }
}

/// Whether several moves as they are written can be those that `other` made, `made`.
pub(super) fn are_short_for(written: &[WrittenMove], made: &[WrittenMove], other: &Entry) -> bool {
    let sets_out_alike = match (written.first().map(|it| it.piece), other.full.from()) {
        (Some(Named::Letter(letter)), Some(from)) => may_stand_on(other, Some(letter.into()), from),
        _ => true,
    };
    sets_out_alike && have_same_places(written, made)
}

/// The order of two dice makes no difference.
fn can_be_one_roll(one: WrittenRoll, other: WrittenRoll) -> bool {
    let rolls = |written: WrittenRoll| written.candidates().map(Roll::sorted);
    rolls(one).any(|roll| rolls(other).any(|candidate| candidate == roll))
}

/// Whether the player's piece with this letter may be on `place` before the entry.
fn may_stand_on(entry: &Entry, letter: Option<usize>, place: Place) -> bool {
    entry.is_open || entry.piece.is_none() || letter.is_some_and(|it| entry.places[it] == place)
}

/// Whether they are as many, and agree on every place and colour that both name.
fn have_same_places(one: &[WrittenMove], other: &[WrittenMove]) -> bool {
    let from = |it: &WrittenMove| if let Named::On(place) = it.piece { Some(place) } else { None };
    let agree = |(one, other): (&WrittenMove, &WrittenMove)| {
        from(one).zip(from(other)).is_none_or(|(one, other)| one == other)
            && one.to.zip(other.to).is_none_or(|(one, other)| one == other)
            && one.named_owner().zip(other.named_owner()).is_none_or(|(one, other)| one == other)
    };
    one.len() == other.len() && one.iter().zip(other).all(agree)
}
