//! An event as it is written. It becomes a real move only against a position.

use crate::game::{Colour, Game, MoveList, Place, Play, Roll};

/// One thing a player did: a roll with its move, a timeout or a resignation.
///
/// It is parsed from and displayed as LDN, and is not known to be legal until a [`Game`] plays it.
///
/// ```
/// use ludo_replay::{Colour, Event};
///
/// let event: Event = "r5: 27 × 32".parse()?;
/// assert_eq!(event.to_string(), "R5:27x32");
/// assert_eq!(event.colour(), Colour::Red);
/// assert_eq!(event.to().and_then(|place| place.track_square()), Some(32));
/// assert!(event.is_capture());
/// # Ok::<(), ludo_replay::Finding>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Event {
    pub(crate) colour: Colour,
    pub(crate) action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    Move(Roll, MoveList<WrittenMove>),
    Pass(Roll),
    Timeout(Option<Roll>),
    Resign,
}

impl Action {
    #[inline(always)]
    pub const fn one_move(roll: Roll, only: WrittenMove) -> Self {
        Self::Move(roll, MoveList::one(only))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WrittenMove {
    pub piece: Named,
    /// `None` in a short form.
    pub to: Option<Place>,
    /// Whether `x` is written.
    pub capture: bool,
}

/// A roll of one die, with no move or with both places written: nearly every event. It has no
/// variants that share room, so it can go from the parser to the referee in registers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlainEvent {
    pub colour: Colour,
    pub die: u8,
    pub moved: Option<PlainMove>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PlainMove {
    pub from: Place,
    pub to: Place,
    pub capture: bool,
}

/// How a move names its piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Named {
    On(Place),
    /// 0 for `a`, to 3 for `d`.
    Letter(u8),
}

impl Event {
    #[inline(always)]
    pub(crate) const fn new(colour: Colour, action: Action) -> Self {
        Self { colour, action }
    }

    /// The colour's resignation.
    pub const fn resign(colour: Colour) -> Self {
        Self::new(colour, Action::Resign)
    }

    /// The colour's timeout, after its roll if there was one.
    pub const fn timeout(colour: Colour, roll: Option<Roll>) -> Self {
        Self::new(colour, Action::Timeout(roll))
    }

    /// Who acted.
    pub const fn colour(&self) -> Colour {
        self.colour
    }

    /// What was rolled, if anything.
    #[inline]
    pub const fn roll(&self) -> Option<Roll> {
        match self.action {
            Action::Move(roll, _) | Action::Pass(roll) => Some(roll),
            Action::Timeout(roll) => roll,
            Action::Resign => None,
        }
    }

    /// Where the piece stood, if that is written.
    pub const fn from(&self) -> Option<Place> {
        match self.action {
            Action::Move(_, moves) => match moves.first().piece {
                Named::On(place) => Some(place),
                Named::Letter(_) => None,
            },
            _ => None,
        }
    }

    /// Where the piece went, if that is written.
    pub const fn to(&self) -> Option<Place> {
        match self.action {
            Action::Move(_, moves) => moves.first().to,
            _ => None,
        }
    }

    /// Whether it is written as a capture.
    pub const fn is_capture(&self) -> bool {
        matches!(self.action, Action::Move(_, moves) if moves.first().capture)
    }

    /// The moves that are written, in order.
    pub(crate) fn moves(&self) -> &[WrittenMove] {
        if let Action::Move(_, moves) = &self.action { moves } else { &[] }
    }

    pub(crate) fn moves_mut(&mut self) -> &mut [WrittenMove] {
        if let Action::Move(_, moves) = &mut self.action { moves } else { &mut [] }
    }

    /// Whether it takes a turn. Anyone may resign at any time, so that says nothing of the order.
    pub(crate) const fn takes_turn(&self) -> bool {
        !matches!(self.action, Action::Resign)
    }

    /// The canonical way to write a play that is about to be made in `game`.
    pub(crate) fn of_play(game: &Game, colour: Colour, play: Play) -> Self {
        let moved = |roll, from, to, capture| {
            Action::one_move(roll, WrittenMove { piece: Named::On(from), to: Some(to), capture })
        };
        let action = match play {
            Play::Move(roll, moves) => {
                let played = moves.first();
                moved(roll, played.from, played.to, played.captures.any())
            }
            Play::Pass(roll) => match game.penalty(roll) {
                Some(piece) => moved(roll, game.place_of(piece), Place::YARD, false),
                None => Action::Pass(roll),
            },
            Play::Timeout(roll) => Action::Timeout(roll),
            Play::Resign => Action::Resign,
        };
        Self::new(colour, action)
    }

    /// Two people who keep score of one game need not agree on which die came first.
    pub(crate) const fn with_sorted_dice(mut self) -> Self {
        if let Action::Move(roll, _) | Action::Pass(roll) | Action::Timeout(Some(roll)) =
            &mut self.action
        {
            *roll = roll.sorted();
        }
        self
    }

    /// The same event with each of its places renamed.
    pub(crate) fn map_places(mut self, rename: impl Fn(Place) -> Place) -> Self {
        for written in self.moves_mut() {
            written.to = written.to.map(&rename);
            if let Named::On(place) = &mut written.piece {
                *place = rename(*place);
            }
        }
        self
    }
}
