//! Every difference between two records of one game.

mod agreement;
mod align;
mod blanks;
mod difference;
mod entry;
mod interventions;
mod side;
mod statements;

pub(crate) use difference::{Difference, Parting, Statement, Topic, first_number};
pub(crate) use entry::Entry;
pub(crate) use side::Side;

pub(crate) struct Comparison<'a> {
    pub sides: [Side<'a>; 2],
    /// The tags first, then the events in order, then the rulings and endings, then the claims.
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
        let alignment = align::line_up(&sides, align::WORK_LIMIT);
        let (of_interventions, set_apart) = interventions::compare(&sides, &alignment.pairs);
        let partings = [alignment.parting, set_apart].into_iter().flatten();
        let parting = partings.min_by_key(|entries| first_number(&entries[0]));
        differences.extend(alignment.differences);
        differences.extend(of_interventions);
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
