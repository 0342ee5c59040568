//! How an answer departs from the right one.

use crate::conformance::kit::protocol::{Answer, ListedMove};
use crate::conformance::kit::state::{Comparison, State};

#[derive(Clone, Copy, Debug)]
pub(super) enum Difference<'a> {
    /// One says that the act is illegal, and the other does not.
    Legality,
    Missing(&'a ListedMove),
    Extra(&'a ListedMove),
    /// The right piece moves, but not to the right place.
    WrongPlace {
        expected: &'a ListedMove,
        got: &'a ListedMove,
    },
    /// After a move, or without one, the pieces are not where they should be.
    Pieces {
        moved: Option<&'a ListedMove>,
        expected: &'a State,
        got: &'a State,
    },
    Field {
        moved: Option<&'a ListedMove>,
        name: &'static str,
        got: &'a State,
    },
}

/// Neither the order of the moves nor their repetition matters, nor a field that one side omits.
pub(super) fn differences<'a>(expected: &'a Answer, got: &'a Answer) -> Vec<Difference<'a>> {
    if expected.illegal != got.illegal {
        return vec![Difference::Legality];
    }
    if expected == got {
        return Vec::new();
    }
    let pairs = pairs(expected, got);
    let is_paired = |moved: &&ListedMove| {
        pairs.iter().any(|pair| std::ptr::eq(pair.0, *moved) || std::ptr::eq(pair.1, *moved))
    };
    let missing: Vec<_> = expected.moves().iter().filter(|moved| !is_paired(moved)).collect();
    let extra: Vec<_> = got.moves().iter().filter(|moved| !is_paired(moved)).collect();
    // Plays that begin alike can go on in many ways, so there a first move tells nothing.
    let is_same_piece =
        |one: &ListedMove, other: &ListedMove| !expected.has_plays() && one.from == other.from;
    let mut found = Vec::new();
    for &expected in &missing {
        found.push(match extra.iter().find(|got| is_same_piece(got, expected)) {
            Some(got) => Difference::WrongPlace { expected, got },
            None => Difference::Missing(expected),
        });
    }
    let unexplained = extra.iter().filter(|got| missing.iter().all(|it| !is_same_piece(it, got)));
    found.extend(unexplained.map(|got| Difference::Extra(got)));
    for (moved, expected, got) in outcomes(expected, got) {
        // What follows from a wrong board or a wrong turn is not a second fault.
        if expected.pieces != got.pieces {
            found.push(Difference::Pieces { moved, expected, got });
        } else if let Some(&(name, _)) =
            expected.compare(got).iter().find(|field| field.1 == Comparison::Different)
        {
            found.push(Difference::Field { moved, name, got });
        }
    }
    found
}

/// The fields that went unchecked because the engine left them out.
pub(super) fn omitted(expected: &Answer, got: &Answer) -> Vec<&'static str> {
    let fields = outcomes(expected, got).flat_map(|(_, expected, got)| expected.compare(got));
    let mut names: Vec<_> =
        fields.filter(|field| field.1 == Comparison::Omitted).map(|field| field.0).collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// Each expected move with each given one that stands for it.
fn pairs<'a>(expected: &'a Answer, got: &'a Answer) -> Vec<(&'a ListedMove, &'a ListedMove)> {
    let mut pairs = Vec::new();
    for given in got.moves() {
        let moves = || expected.moves().iter();
        let found = if expected.has_plays() {
            // The state decides. Failing that, find the play whose state is wrong.
            (moves().find(|it| it.after.agrees_with(&given.after)))
                .or_else(|| moves().find(|it| it.after.pieces == given.after.pieces))
                .or_else(|| moves().find(|it| it.sequence == given.single_moves()))
        } else {
            // Two moves with the same ends can differ in what they capture.
            let has_same_ends = |it: &&ListedMove| (it.from, it.to) == (given.from, given.to);
            let same = || moves().filter(has_same_ends);
            same().find(|it| it.after.agrees_with(&given.after)).or_else(|| same().next())
        };
        pairs.extend(found.map(|found| (found, given)));
    }
    pairs.sort_by_key(|(found, _)| (found.from, found.to));
    pairs
}

/// The expected and the given state after each move that both answers have, or after none.
fn outcomes<'a>(
    expected: &'a Answer,
    got: &'a Answer,
) -> impl Iterator<Item = (Option<&'a ListedMove>, &'a State, &'a State)> {
    let pairs = pairs(expected, got).into_iter();
    let after_moves = pairs.map(|(moved, given)| (Some(moved), &moved.after, &given.after));
    let after_none = expected.after.as_ref().zip(got.after.as_ref());
    after_moves.chain(after_none.map(|(expected, got)| (None, expected, got)))
}
