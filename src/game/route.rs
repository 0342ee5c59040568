//! Counting: the places a piece steps on with a roll, on a board with no other piece.

use arrayvec::ArrayVec;

use super::{Colour, Entry, Finish, Place, Roll, Spot, Table};

/// One way to count a roll out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Route {
    /// The step it sets out from, as `Table::steps` counts.
    origin: u8,
    pub count: u8,
    pub way: Way,
    /// Where the count ends, or `None` if it runs off the end of the column.
    pub end: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    /// Along the track, without passing the own entrance.
    Track,
    TurnIn,
    GoRound,
    Column,
}

impl Table {
    /// Every route from a place, lowest count first, and turning in before going round.
    #[inline]
    pub fn routes(&self, colour: Colour, from: Place, roll: Roll) -> ArrayVec<Route, 6> {
        let mut routes = ArrayVec::new();
        let origin = self.steps(colour, from);
        let entrance = self.board().entrance_step();
        for count in roll.counts() {
            let mut add = |count, way| routes.push(self.route(colour, origin, count, way));
            match from.spot() {
                Spot::Yard if !self.opens(roll, count) => {}
                Spot::Yard if self.options().entry == Entry::Start => add(1, Way::Track),
                Spot::Track(_) if origin <= entrance && origin + count > entrance => {
                    add(count, Way::TurnIn);
                    add(count, Way::GoRound);
                }
                Spot::Yard | Spot::Track(_) => add(count, Way::Track),
                Spot::Column(_) => add(count, Way::Column),
                Spot::Goal => {}
            }
        }
        routes
    }

    /// The one route of a single die that keeps a piece on the track, short of its column.
    #[inline]
    pub(super) fn plain_route(&self, colour: Colour, square: u8, count: u8) -> Option<Route> {
        let origin = self.step_of(colour, square);
        let is_plain = origin + count <= self.board().entrance_step();
        is_plain.then(|| self.route(colour, origin, count, Way::Track))
    }

    /// The places that a route passes: all but its last.
    pub fn passed(&self, colour: Colour, route: Route) -> impl Iterator<Item = Place> {
        (1..route.count)
            .filter_map(move |taken| self.place_at(colour, route.origin + taken, route.way))
    }

    /// A die may open; a sum never does.
    #[inline]
    fn opens(&self, roll: Roll, count: u8) -> bool {
        self.options().open.has(count) && roll.faces().contains(&count)
    }

    #[inline]
    fn route(&self, colour: Colour, origin: u8, count: u8, way: Way) -> Route {
        Route { origin, count, way, end: self.place_at(colour, origin + count, way) }
    }

    #[inline]
    fn place_at(&self, colour: Colour, step: u8, way: Way) -> Option<Place> {
        let board = self.board();
        if matches!(way, Way::Track | Way::GoRound) || step <= board.entrance_step() {
            return Some(self.square_at(colour, step));
        }
        let (up_column, goal) = (step - board.entrance_step(), board.column_len() + 1);
        if up_column < goal {
            Some(Place::column(up_column))
        } else if up_column == goal {
            board.has_goal().then_some(Place::GOAL)
        } else {
            let bounces = self.options().finish == Finish::Bounce && up_column < 2 * goal;
            bounces.then(|| Place::column(2 * goal - up_column))
        }
    }
}
