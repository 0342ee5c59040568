//! Checking a roll's written moves one after another, each on the board that the one before left.
//!
//! A record does not say which die a move spent, and a short form does not say where it went. So
//! the moves can have several readings, and are legal if any reading is.

use std::collections::HashSet;

use arrayvec::ArrayVec;

use super::fitting::{fault_of_no_route, find_piece, is_exact, is_unmarked, owned, try_route};
use crate::game::{Fault, MOST_MOVES, Move, Play, Walk};
use crate::record::WrittenMove;

/// Where among an event's moves a rule is broken.
#[derive(Clone, Debug)]
pub(crate) struct FaultyMove {
    /// How many moves before it are legal. If that is all of them, the fault is to stop there.
    pub index: usize,
    pub fault: Fault,
    /// The roll after those moves.
    pub before: Walk,
}

pub(super) enum Outcome {
    Legal {
        play: Play,
        is_unmarked: bool,
    },
    Illegal(Box<FaultyMove>),
    /// Legal readings leave different positions.
    Ambiguous,
}

/// Judges the moves, of which there may be none, that are written for the roll that `start` begins.
#[inline]
pub(super) fn judge(start: &Walk, written: &[WrittenMove]) -> Outcome {
    let mut search = Search::new(start, written, None);
    search.go_on(start, false);
    match (search.legal, search.furthest) {
        (Some((play, is_unmarked)), _) if !search.is_ambiguous => {
            Outcome::Legal { play, is_unmarked }
        }
        (None, Some(faulty)) => Outcome::Illegal(faulty),
        _ => Outcome::Ambiguous,
    }
}

/// A legal reading of the moves for each position that they can lead to.
pub(super) fn readings(start: &Walk, written: &[WrittenMove]) -> Vec<Play> {
    let mut search = Search::new(start, written, Some(Vec::new()));
    search.go_on(start, false);
    let mut plays = search.all_legal.unwrap_or_default();
    let mut seen = HashSet::new();
    plays.retain(|&play| seen.insert(start.game().after(start.player(), play).without_letters()));
    plays
}

struct Search<'a> {
    start: &'a Walk,
    written: &'a [WrittenMove],
    /// The reading that is being tried, so far.
    made: ArrayVec<Move, MOST_MOVES>,
    /// Whether every move so far says where it went, so that all legal readings come to the same.
    is_exact: bool,
    /// The first legal reading, and whether it does more than is written.
    legal: Option<(Play, bool)>,
    is_ambiguous: bool,
    /// Every legal reading, if the search is for them all.
    all_legal: Option<Vec<Play>>,
    /// The fault of the reading that got furthest.
    furthest: Option<Box<FaultyMove>>,
}

/// Nothing that is left to try could change the outcome.
struct Settled;

impl<'a> Search<'a> {
    #[inline]
    const fn new(
        start: &'a Walk,
        written: &'a [WrittenMove],
        all_legal: Option<Vec<Play>>,
    ) -> Self {
        Self {
            start,
            written,
            made: ArrayVec::new_const(),
            is_exact: true,
            legal: None,
            is_ambiguous: false,
            all_legal,
            furthest: None,
        }
    }

    /// Tries each way to read the next written move, lowest count first.
    fn go_on(&mut self, walk: &Walk, has_unmarked: bool) -> Option<Settled> {
        let Some(&written) = self.written.get(self.made.len()) else {
            return self.finish(walk, has_unmarked);
        };
        if let Some(after) = walk.end() {
            return self.fail(walk, Fault::TooManyMoves { after });
        }
        let game = walk.game();
        let (owner, written) = owned(game, walk.player(), written);
        let is_own = owner == walk.player() && game.is_playing(owner);
        if !is_own && !game.colours_moved_by(walk.player()).contains(owner) {
            return self.fail(walk, Fault::NotYourPiece { owner });
        }
        let Some(piece) = find_piece(game, owner, written) else {
            return self.fail(walk, Fault::NoPiece);
        };
        self.is_exact &= is_exact(game, written);
        let from = game.place_of(piece);
        let mut has_route = false;
        let settled = walk.find_route(owner, from, |route| {
            let follow = || walk.follow(piece, route);
            let tried = try_route(game, owner, walk.roll(), route, written, follow)?;
            has_route = true;
            let made = match tried {
                Ok(made) => made,
                Err(fault) => return self.fail(walk, fault),
            };
            self.made.push(made);
            let has_unmarked = has_unmarked || is_unmarked(game, written, &made);
            let settled = self.go_on(&walk.after(&made), has_unmarked);
            self.made.pop();
            settled
        });
        if has_route {
            return settled;
        }
        self.fail(walk, fault_of_no_route(from, &walk.routes(owner, from), written.to))
    }

    #[inline]
    fn finish(&mut self, walk: &Walk, has_unmarked: bool) -> Option<Settled> {
        if let Err(fault) = walk.check_end(self.start) {
            return self.fail(walk, fault);
        }
        let play = Play::of_moves(walk.roll(), &self.made);
        if let Some(plays) = &mut self.all_legal {
            plays.push(play);
            return None;
        }
        match self.legal {
            None => self.legal = Some((play, has_unmarked)),
            Some((first, _)) => {
                let result = |play| self.start.game().after(walk.player(), play).without_letters();
                self.is_ambiguous = result(first) != result(play);
            }
        }
        (self.is_exact || self.is_ambiguous).then_some(Settled)
    }

    /// Takes note of a reading that ends in a fault. Of two that get equally far, the first is
    /// kept, unless only the second found a route for its move.
    #[cold]
    fn fail(&mut self, walk: &Walk, fault: Fault) -> Option<Settled> {
        let rank = |index: usize, fault: Fault| (index, !fault.is_lack_of_route());
        let index = self.made.len();
        if self.furthest.as_ref().is_none_or(|it| rank(index, fault) > rank(it.index, it.fault)) {
            self.furthest = Some(Box::new(FaultyMove { index, fault, before: walk.clone() }));
        }
        None
    }
}
