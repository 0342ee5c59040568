//! Telling games at one table apart, without comparing their rules each time.

use super::Game;
use super::state::State;

/// All that can differ between two games at one table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct StateKey(State);

impl Game {
    pub(crate) const fn state_key(&self) -> StateKey {
        StateKey(self.state)
    }

    #[inline]
    pub(crate) fn has_state_of(&self, other: &Self) -> bool {
        self.state.turn == other.state.turn && self.state == other.state
    }
}
