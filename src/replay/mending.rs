//! Telling a slip of the pen from a slip at the table, by the events that follow.
//!
//! After a wrong move the table plays on from where the piece went. After a miswritten or forgotten
//! one it plays on from a board that the record does not show, and every later move of that piece
//! would look like a new fault.

use std::cmp::Reverse;

use super::{Referee, Refusal};
use crate::formats::Body;
use crate::game::{Fault, Roll};
use crate::record::Event;

/// How many items after a fault are asked. A piece may wait many rounds before it moves again.
const LOOK_ON: usize = 400;

/// What the table seems to have played where the record has a fault.
#[derive(Clone, Copy)]
pub(crate) enum Mend {
    Instead(Event),
    Before(Event),
}

/// How a replay fares: how many events it can make, and how many of those are faults.
#[derive(Clone, Copy)]
struct Course {
    made: usize,
    faults: usize,
}

impl Course {
    /// One fault fewer is no evidence, as that may be a slip of its own.
    const fn is_clearly_better(self, other: Self) -> bool {
        (self.made > other.made && self.faults <= other.faults + 1)
            || (self.made == other.made && self.faults + 2 <= other.faults)
    }
}

/// A mend that fits what follows clearly better than the refused event as it is written, and the
/// referee after it. `ahead` stands after that event.
pub(crate) fn likeliest(
    referee: &Referee,
    event: &Event,
    fault: Fault,
    mut ahead: Body<'_>,
) -> Option<(Mend, Referee)> {
    let mut as_written = referee.clone();
    as_written.force(event, fault)?;
    let items = std::iter::from_fn(|| ahead.next_item().ok()?).take(LOOK_ON);
    let following: Vec<_> = items.filter_map(|item| item.event()).collect();
    let written = course(as_written, &following, usize::MAX);
    if !(Course { made: following.len(), faults: 0 }).is_clearly_better(written) {
        return None;
    }
    let tried = mends(referee, event, fault).into_iter().filter_map(|mend| {
        let mut mended = Referee::new(referee.game().clone());
        match mend {
            Mend::Instead(meant) => mended.try_play(&meant).ok()?,
            Mend::Before(missing) => mended.try_play(&missing).and(mended.try_play(event)).ok()?,
        };
        let course = course(mended.clone(), &following, written.faults + 1);
        course.is_clearly_better(written).then_some((course, mend, mended))
    });
    let (_, mend, mended) =
        tried.min_by_key(|(course, ..)| (Reverse(course.made), course.faults))?;
    Some((mend, mended))
}

fn mends(referee: &Referee, event: &Event, fault: Fault) -> Vec<Mend> {
    let game = referee.game();
    if let Fault::WrongTurn { .. } = fault {
        let rolls = Roll::distinct(game.table().options().dice);
        rolls.flat_map(|roll| game.legal_events(roll)).map(Mend::Before).collect()
    } else {
        let legal = event.roll().into_iter().flat_map(|roll| game.legal_events(roll));
        legal.map(Mend::Instead).collect()
    }
}

/// Makes the events as they are written, until one cannot be made or there are too many faults.
fn course(mut referee: Referee, events: &[Event], most_faults: usize) -> Course {
    let mut course = Course { made: 0, faults: 0 };
    while let Some(event) = events.get(course.made).filter(|_| course.faults <= most_faults) {
        match referee.try_play(event) {
            Ok(_) => referee.settle(event),
            Err(Refusal::Illegal(fault)) if referee.forgives(event, fault) => continue,
            Err(Refusal::Illegal(fault)) if referee.force(event, fault).is_some() => {
                course.faults += 1;
            }
            Err(_) => break,
        }
        course.made += 1;
    }
    course
}
