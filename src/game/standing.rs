//! How a game came out: who took which place, or why it ended off the board.

use std::fmt;
use std::ops::Deref;

use super::{Colour, ColourList, ColourSet};

/// Why a game ended off the board. It is displayed as in a record: `time`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EndReason {
    /// The clock ran out, or the limit on moves was reached.
    Time,
    /// A player forfeited the game, or did not come to play it.
    Forfeit,
    /// The players agreed to stop.
    Agreed,
    /// The game was left unfinished.
    Abandoned,
    /// A referee ended it, or changed its result.
    Ruling,
}

impl EndReason {
    pub(crate) const ALL: [Self; 5] =
        [Self::Time, Self::Forfeit, Self::Agreed, Self::Abandoned, Self::Ruling];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Forfeit => "forfeit",
            Self::Agreed => "agreed",
            Self::Abandoned => "abandoned",
            Self::Ruling => "ruling",
        }
    }

    /// Reads a name, in any case.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|reason| reason.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for EndReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Who has won, or taken the first places. It is displayed as in a `result:` claim: `R,Y`,
/// `R=Y,G` or `R+Y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Standing {
    /// The places that have been taken, from the first.
    Places(Ranking),
    /// The two partners who have won, in seat order.
    Team(Ranking),
}

impl Standing {
    /// Those in first place, or the team that has won.
    pub(crate) fn in_first_place(self) -> Vec<Colour> {
        match self {
            Self::Team(team) => team.to_vec(),
            Self::Places(ranking) => ranking.places().next().unwrap_or_default().to_vec(),
        }
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Places(ranking) | Self::Team(ranking)) = self;
        for (index, &colour) in ranking.iter().enumerate() {
            let sign = match self {
                _ if index == 0 => "",
                Self::Team(_) => "+",
                Self::Places(_) if ranking.tied.contains(colour) => "=",
                Self::Places(_) => ",",
            };
            write!(f, "{sign}{}", colour.letter())?;
        }
        Ok(())
    }
}

/// Players from best to worst, of whom some may be equal. It can be used as a slice of colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ranking {
    order: ColourList,
    /// Those who are equal to the player before them.
    tied: ColourSet,
}

impl Ranking {
    pub(crate) const EMPTY: Self = Self { order: ColourList::EMPTY, tied: ColourSet::EMPTY };

    /// Each place from the first, with the players who share it.
    pub fn places(&self) -> impl Iterator<Item = &[Colour]> {
        self.order.chunk_by(|_, &next| self.tied.contains(next))
    }

    /// Gives a player the next place, or a share of the last one. Says whether they were new.
    pub(crate) fn push(&mut self, colour: Colour, is_tied: bool) -> bool {
        let is_new = self.order.push(colour);
        if is_new && is_tied && self.order.len() > 1 {
            self.tied.insert(colour);
        }
        is_new
    }

    pub(crate) fn to_set(self) -> ColourSet {
        self.order.to_set()
    }

    /// Whether its first places are those of `first`, with equals in any order.
    pub(crate) fn begins_with(&self, first: &Self) -> bool {
        let set = |place: &[Colour]| place.iter().copied().collect::<ColourSet>();
        self.places().take(first.places().count()).map(set).eq(first.places().map(set))
    }
}

impl Deref for Ranking {
    type Target = [Colour];

    fn deref(&self) -> &[Colour] {
        &self.order
    }
}

impl ColourList {
    /// These colours as places, with no ties.
    pub fn ranked(self) -> Ranking {
        let mut ranking = Ranking::EMPTY;
        for &colour in self.iter() {
            ranking.push(colour, false);
        }
        ranking
    }
}
