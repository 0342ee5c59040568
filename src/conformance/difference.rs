//! How an answer departs from the right one.

use super::protocol::{Answer, Moved};
use super::state::{Likeness, State};

#[derive(Clone, Copy, Debug)]
pub(super) enum Difference<'a> {
    /// One says that the act is illegal, and the other does not.
    Legality,
    Missing(&'a Moved),
    Extra(&'a Moved),
    /// The right piece moves, but not to the right place.
    Astray {
        expected: &'a Moved,
        got: &'a Moved,
    },
    /// After a move, or without one, the pieces are not where they should be.
    Pieces {
        moved: Option<&'a Moved>,
        expected: &'a State,
        got: &'a State,
    },
    Field {
        moved: Option<&'a Moved>,
        name: &'static str,
        got: &'a State,
    },
}

/// Neither the order of the moves nor their repetition matters, nor a field that one side omits.
pub(super) fn differences<'a>(expected: &'a Answer, got: &'a Answer) -> Vec<Difference<'a>> {
    if expected.illegal != got.illegal {
        return vec![Difference::Legality];
    }
    let lacks = |answer: &Answer, moved: &Moved| !answer.moves().iter().any(|m| is_same(m, moved));
    let missing: Vec<_> = expected.moves().iter().filter(|moved| lacks(got, moved)).collect();
    let extra: Vec<_> = got.moves().iter().filter(|moved| lacks(expected, moved)).collect();
    let mut found = Vec::new();
    for &expected in &missing {
        found.push(match extra.iter().find(|got| got.from == expected.from) {
            Some(got) => Difference::Astray { expected, got },
            None => Difference::Missing(expected),
        });
    }
    let unexplained = extra.iter().filter(|got| missing.iter().all(|m| m.from != got.from));
    found.extend(unexplained.map(|got| Difference::Extra(got)));
    for (moved, expected, got) in outcomes(expected, got) {
        // What follows from a wrong board or a wrong turn is not a second fault.
        if expected.pieces != got.pieces {
            found.push(Difference::Pieces { moved, expected, got });
        } else if let Some(&(name, _)) =
            expected.compare(got).iter().find(|field| field.1 == Likeness::Different)
        {
            found.push(Difference::Field { moved, name, got });
        }
    }
    found
}

pub(super) fn agree(expected: &Answer, got: &Answer) -> bool {
    differences(expected, got).is_empty()
}

/// The fields that went unchecked because the engine left them out.
pub(super) fn untold(expected: &Answer, got: &Answer) -> Vec<&'static str> {
    let fields = outcomes(expected, got).flat_map(|(_, expected, got)| expected.compare(got));
    let mut names: Vec<_> =
        fields.filter(|field| field.1 == Likeness::Untold).map(|field| field.0).collect();
    names.sort_unstable();
    names.dedup();
    names
}

fn is_same(one: &Moved, other: &Moved) -> bool {
    (one.from, one.to) == (other.from, other.to)
}

/// The expected and the given state after each move that both answers have, or after none.
fn outcomes<'a>(
    expected: &'a Answer,
    got: &'a Answer,
) -> impl Iterator<Item = (Option<&'a Moved>, &'a State, &'a State)> {
    let after_moves = expected.moves().iter().flat_map(|moved| {
        let twins = got.moves().iter().filter(|twin| is_same(moved, twin));
        twins.map(move |twin| (Some(moved), &moved.after, &twin.after))
    });
    let after_none = expected.after.as_ref().zip(got.after.as_ref());
    after_moves.chain(after_none.map(|(expected, got)| (None, expected, got)))
}
