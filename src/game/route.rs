//! Counting: the places a piece steps on with a roll, on a board with no other piece.

use arrayvec::ArrayVec;

use super::lane::{LONGEST_COUNT, Lane};
use super::{Colour, Entry, Finish, Place, Roll, Table};

/// One way to count a roll out.
#[derive(Clone, Copy)]
pub(crate) struct Route {
    lane: &'static Lane,
    /// The indices in the lane where it sets out and where the count ends.
    origin: usize,
    reached: usize,
    may_bounce: bool,
}

impl Route {
    pub const fn count(&self) -> u8 {
        (self.reached - self.origin) as u8
    }

    /// Where the count ends, or `None` if it runs off the end of the column.
    #[inline(always)]
    pub fn end(&self) -> Option<Place> {
        let end = self.lane.place_at(self.reached);
        (!self.turns_back() || (self.may_bounce && end != Place::NOWHERE)).then_some(end)
    }

    /// Whether it ends at `to` by going straight ahead towards home.
    #[inline(always)]
    pub(super) fn leads_straight_to(&self, to: Place) -> bool {
        self.reached <= self.lane.end && self.lane.place_at(self.reached) == to
    }

    /// Whether the count is more than the column takes.
    #[inline(always)]
    pub const fn turns_back(&self) -> bool {
        self.reached > self.lane.end && !Lane::is_going_round(self.origin)
    }

    #[inline(always)]
    pub const fn turns_in(&self) -> bool {
        self.origin <= self.lane.entrance && self.reached > self.lane.entrance
    }

    /// Whether it passes its entrance and stays on the track.
    #[inline(always)]
    pub const fn goes_round(&self) -> bool {
        Lane::is_going_round(self.origin)
            && self.origin <= self.lane.going_round(self.lane.entrance)
    }

    /// The same count on along the track, if this route turns in.
    #[inline(always)]
    pub(super) fn going_round(self) -> Option<Self> {
        self.turns_in().then(|| {
            let origin = self.lane.going_round(self.origin);
            Self { origin, reached: origin + usize::from(self.count()), ..self }
        })
    }

    /// The places that it passes: all but its last.
    pub fn passed(&self) -> impl Iterator<Item = Place> + use<> {
        let lane = self.lane;
        (self.origin + 1..self.reached).map(|index| lane.place_at(index))
    }

    /// Whether it may pass any of these places, given as a bit each. It never misses one.
    #[inline(always)]
    pub(super) const fn may_pass_any(&self, places: u128) -> bool {
        self.turns_back() || self.lane.between(self.origin, self.reached - 1) & places != 0
    }
}

impl Table {
    /// Every route from a place, lowest count first, and turning in before going round.
    pub fn routes(&self, colour: Colour, from: Place, roll: Roll) -> ArrayVec<Route, 6> {
        let mut routes = ArrayVec::new();
        self.for_each_route(colour, from, roll, |route| routes.push(route));
        routes
    }

    #[inline(always)]
    pub fn for_each_route(
        &self,
        colour: Colour,
        from: Place,
        roll: Roll,
        mut take: impl FnMut(Route),
    ) {
        self.find_route(colour, from, roll, |route| {
            take(route);
            None::<()>
        });
    }

    /// Offers each of `routes` in turn, until one gives an answer. Nothing is listed first.
    #[inline(always)]
    pub fn find_route<T>(
        &self,
        colour: Colour,
        from: Place,
        roll: Roll,
        mut answer: impl FnMut(Route) -> Option<T>,
    ) -> Option<T> {
        for count in roll.counts() {
            let mut next = self.homeward_route(colour, from, roll, count);
            while let Some(route) = next {
                if let Some(found) = answer(route) {
                    return Some(found);
                }
                next = route.going_round();
            }
        }
        None
    }

    /// The route for one of a roll's counts, turning in if it passes the entrance.
    #[inline(always)]
    pub(super) fn homeward_route(
        &self,
        colour: Colour,
        from: Place,
        roll: Roll,
        mut count: u8,
    ) -> Option<Route> {
        if !from.is_square() {
            if from != Place::YARD || !self.opens(roll, count) {
                return None;
            }
            count = if self.options().entry == Entry::Start { 1 } else { count };
        }
        let lane = self.lane(colour);
        let (origin, may_bounce) = (lane.index_of(from), self.options().finish == Finish::Bounce);
        Some(Route { lane, origin, reached: origin + usize::from(count), may_bounce })
    }

    /// The route that leads from one place to another by a count that any roll could give.
    pub fn route_between(&self, colour: Colour, from: Place, to: Place) -> Option<Route> {
        let lane = self.lane(colour);
        let origin = lane.index_of(from);
        let longest = if from == Place::GOAL { 0 } else { LONGEST_COUNT };
        let routes = (1..=longest).flat_map(|count| {
            let homeward = Route { lane, origin, reached: origin + count, may_bounce: false };
            [Some(homeward), homeward.going_round()]
        });
        routes.flatten().find(|route| route.end() == Some(to))
    }

    #[inline]
    pub(super) fn may_open(&self, roll: Roll) -> bool {
        roll.faces().iter().any(|&face| self.opens(roll, face))
    }

    /// A die may bring a piece out, but a sum never does.
    #[inline(always)]
    const fn opens(&self, roll: Roll, count: u8) -> bool {
        self.options().open.has(count % 16) && roll.shows(count)
    }
}
