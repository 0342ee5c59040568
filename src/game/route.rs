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
    spends: u8,
}

impl Route {
    pub const fn count(&self) -> u8 {
        (self.reached - self.origin) as u8
    }

    /// The face or the sum that it takes, which from the yard need not be its length.
    pub const fn spends(&self) -> u8 {
        self.spends
    }

    /// Where the count ends, or `None` if it runs off the end of the column.
    #[inline(always)]
    pub fn end(&self) -> Option<Place> {
        let end = self.lane.place_at(self.reached);
        (!self.turns_back() || (self.may_bounce && end != Place::NOWHERE)).then_some(end)
    }

    /// Where it ends, if it goes straight ahead towards home.
    #[inline(always)]
    pub(super) fn straight_end(&self) -> Option<Place> {
        (self.reached <= self.lane.end).then_some(self.lane.place_at(self.reached))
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
        if !self.turns_in() {
            return None;
        }
        let origin = self.lane.going_round(self.origin);
        Some(Self { origin, reached: origin + usize::from(self.count()), ..self })
    }

    /// Offers this route and then, if it turns in, the one that goes round, until one gives an answer.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn find_fork<T>(self, mut answer: impl FnMut(Self) -> Option<T>) -> Option<T> {
        let mut next = Some(self);
        while let Some(route) = next {
            if let Some(found) = answer(route) {
                return Some(found);
            }
            next = route.going_round();
        }
        None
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

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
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
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn find_route<T>(
        &self,
        colour: Colour,
        from: Place,
        roll: Roll,
        mut answer: impl FnMut(Route) -> Option<T>,
    ) -> Option<T> {
        for count in roll.counts() {
            let homeward = self.homeward_route(colour, from, roll, count);
            if let Some(found) = homeward.and_then(|route| route.find_fork(&mut answer)) {
                return Some(found);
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
        count: u8,
    ) -> Option<Route> {
        Some(self.route_of(colour, from, self.steps_of(from, roll, count)?, count))
    }

    /// How many steps one of a roll's counts takes a piece from a place, if it can move it.
    #[inline(always)]
    pub(super) fn steps_of(&self, from: Place, roll: Roll, count: u8) -> Option<u8> {
        if from.is_square() {
            return Some(count);
        }
        let steps = if self.options().entry == Entry::Start { 1 } else { count };
        (from == Place::YARD && self.opens(roll, count)).then_some(steps)
    }

    /// The same for the sum under `dice=both`. From the yard one die brings the piece out and the
    /// other takes it on, so there can be two.
    #[inline(always)]
    pub(super) fn steps_of_sum(&self, from: Place, roll: Roll) -> [Option<u8>; 2] {
        if from != Place::YARD {
            return [from.is_square().then_some(roll.sum()), None];
        }
        let low = roll.sorted().faces()[0];
        let high = roll.sum() - low;
        [
            self.opens(roll, high).then_some(1 + low),
            (low < high && self.opens(roll, low)).then_some(1 + high),
        ]
    }

    /// The route of so many steps, turning in if it passes the entrance.
    #[inline(always)]
    pub(super) fn route_of(&self, colour: Colour, from: Place, steps: u8, spends: u8) -> Route {
        let lane = self.lane(colour);
        let origin = lane.index_of(from);
        let may_bounce = self.options().finish == Finish::Bounce;
        Route { lane, origin, reached: origin + usize::from(steps), may_bounce, spends }
    }

    /// The route that leads from one place to another by a count that any roll could give.
    pub fn route_between(&self, colour: Colour, from: Place, to: Place) -> Option<Route> {
        let longest = if from == Place::GOAL { 0 } else { LONGEST_COUNT as u8 };
        let ends_there = |route: Route| (route.end() == Some(to)).then_some(route);
        (1..=longest)
            .find_map(|count| self.route_of(colour, from, count, count).find_fork(ends_there))
    }

    #[inline(always)]
    pub(super) fn may_open(&self, roll: Roll) -> bool {
        roll.faces().iter().fold(false, |found, &face| found | self.opens(roll, face))
    }

    /// A die may bring a piece out, but a sum never does.
    #[inline(always)]
    const fn opens(&self, roll: Roll, count: u8) -> bool {
        self.options().open.has(count % 16) && roll.shows(count)
    }
}
