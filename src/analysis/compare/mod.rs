//! Every difference between two records of one game.

mod agreement;
mod align;
mod difference;
mod entry;
mod side;
mod statements;

pub(crate) use difference::{Difference, Parting, Statement, Topic, first_number};
pub(crate) use entry::Entry;
pub(crate) use side::Side;

pub(crate) struct Comparison<'a> {
    pub sides: [Side<'a>; 2],
    /// The tags first, then the events in order, then the claims.
    pub differences: Vec<Difference>,
    /// Where the games first part. `None` if they never do, whatever else differs.
    pub parting: Option<Parting>,
}

impl<'a> Comparison<'a> {
    pub fn of(sides: [Side<'a>; 2]) -> Self {
        let mut differences = statements::of_tags(&sides);
        let starts_apart = differences
            .iter()
            .any(|difference| matches!(difference, Difference::Stated(Topic::Start, _)));
        let (of_events, parting) = align::line_up(&sides, align::WORK_LIMIT);
        differences.extend(of_events);
        differences.extend(statements::of_claims(&sides));
        if differences.is_empty() {
            differences.extend(statements::of_untrue_claims(&sides));
        }
        let parting = starts_apart.then_some([0..0, 0..0]).or(parting);
        Self { sides, parting: parting.filter(|_| !differences.is_empty()), differences }
    }

    pub fn is_same(&self) -> bool {
        self.differences.is_empty()
    }
}
