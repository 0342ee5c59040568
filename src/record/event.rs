//! An event as it is written. It becomes a real move only against a position.

use super::{Action, AfterRoll, Choice, Named, Owner, Time, WrittenMove, WrittenRoll};
use crate::game::{Colour, Game, Move, Place, Play, Roll, Table};

/// One thing a player did: a roll with its moves, a timeout or a resignation.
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
    /// The clock ran out, and the server played.
    pub(crate) is_auto: bool,
    pub(crate) time: Option<Time>,
}

/// A roll of one die, with no move or with both places written: nearly every event. It has no
/// variants that share room, so it can go from the parser to the referee in registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlainEvent {
    pub colour: Colour,
    pub die: u8,
    pub moved: Option<PlainMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlainMove {
    pub from: Place,
    pub to: Place,
    pub capture: bool,
}

impl PlainMove {
    /// `None` unless it is written with both its places and nothing else.
    #[inline]
    pub const fn of(written: &WrittenMove) -> Option<Self> {
        match *written {
            WrittenMove {
                owner: Owner::Unnamed,
                piece: Named::On(from),
                choice: Choice(None),
                to: Some(to),
                capture,
            } => Some(Self { from, to, capture }),
            _ => None,
        }
    }
}

impl From<PlainEvent> for Event {
    #[inline(always)]
    fn from(PlainEvent { colour, die, moved }: PlainEvent) -> Self {
        Self::of_plain_move(colour, Roll::one(die), moved)
    }
}

impl Event {
    #[inline(always)]
    pub(crate) const fn new(colour: Colour, action: Action) -> Self {
        Self { colour, action, is_auto: false, time: None }
    }

    /// A pass, or one move with both its places.
    #[inline(always)]
    pub(crate) fn of_plain_move(colour: Colour, roll: Roll, moved: Option<PlainMove>) -> Self {
        let Some(PlainMove { from, to, capture }) = moved else {
            return Self::new(colour, Action::Pass(roll));
        };
        let written = WrittenMove::new(Named::On(from), Some(to), capture);
        Self::new(colour, Action::one_move(roll, written))
    }

    /// The same event in its small form, if that loses nothing.
    #[inline]
    pub(crate) fn as_plain(&self) -> Option<PlainEvent> {
        let (roll, moved) = match &self.action {
            Action::Pass(roll) => (roll, None),
            Action::Move(roll, moves) => match &**moves {
                [only] => (roll, Some(PlainMove::of(only)?)),
                _ => return None,
            },
            _ => return None,
        };
        let is_plain = roll.is_single() && !self.is_auto && self.time.is_none();
        is_plain.then(|| PlainEvent { colour: self.colour, die: roll.sum(), moved })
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

    /// What was rolled. `None` if nothing was, or if a die is unknown.
    #[inline]
    pub const fn roll(&self) -> Option<Roll> {
        match self.action {
            Action::Move(roll, _) | Action::Pass(roll) | Action::Reroll(roll) => Some(roll),
            Action::Timeout(roll) => roll,
            Action::Resign => None,
            Action::Gap(roll, _) => roll.known(),
        }
    }

    /// Where the piece stood, if that is written. Of several moves, this is about the first.
    pub const fn from(&self) -> Option<Place> {
        match self.action {
            Action::Move(_, moves) | Action::Gap(_, AfterRoll::Moves(moves)) => {
                match moves.first().piece {
                    Named::On(place) => Some(place),
                    Named::Letter(_) => None,
                }
            }
            _ => None,
        }
    }

    /// Where the piece went, if that is written. Of several moves, this is about the first.
    pub const fn to(&self) -> Option<Place> {
        match self.action {
            Action::Move(_, moves) | Action::Gap(_, AfterRoll::Moves(moves)) => moves.first().to,
            _ => None,
        }
    }

    /// Whether it is written as a capture. Of several moves, this is about the first.
    pub const fn is_capture(&self) -> bool {
        matches!(self.action, Action::Move(_, moves) | Action::Gap(_, AfterRoll::Moves(moves)) if moves.first().capture)
    }

    /// Whether the server played it for a player whose time ran out: `(auto)`.
    pub const fn is_auto(&self) -> bool {
        self.is_auto
    }

    /// How long after the start of the game it happened, if that is written: `@12.5`.
    pub fn time(&self) -> Option<std::time::Duration> {
        self.time.map(|time| std::time::Duration::from_millis(time.millis))
    }

    /// Whether a die or the move is unknown: `?`.
    pub const fn has_blank(&self) -> bool {
        matches!(self.action, Action::Gap(..))
    }

    /// The dice as they are written, known or not.
    pub(crate) fn written_roll(&self) -> Option<WrittenRoll> {
        match self.action {
            Action::Gap(roll, _) => Some(roll),
            _ => self.roll().map(WrittenRoll::from),
        }
    }

    /// Whether version 1 of the formats has no way to write it.
    pub(crate) fn needs_version_2(&self) -> bool {
        let has_new_moves = self.moves().len() > 1 || self.names_owner();
        let is_reroll = matches!(self.action, Action::Reroll(_));
        self.is_auto || self.time.is_some() || self.has_blank() || has_new_moves || is_reroll
    }

    /// Whether a colour is written before any of its moves.
    #[inline]
    pub(crate) fn names_owner(&self) -> bool {
        self.moves().iter().any(|written| written.named_owner().is_some())
    }

    /// This event in canonical form, given the play that it stands for in `game`. A blank is
    /// filled in, and `(auto)` and the time stay.
    pub(crate) fn in_full(&self, game: &Game, play: Play) -> Self {
        Self { action: Self::of_play(game, self.colour, play).action, ..*self }
    }

    /// The moves that are written, in order.
    #[inline]
    pub(crate) fn moves(&self) -> &[WrittenMove] {
        match &self.action {
            Action::Move(_, moves) | Action::Gap(_, AfterRoll::Moves(moves)) => moves,
            _ => &[],
        }
    }

    pub(crate) fn moves_mut(&mut self) -> &mut [WrittenMove] {
        match &mut self.action {
            Action::Move(_, moves) | Action::Gap(_, AfterRoll::Moves(moves)) => moves,
            _ => &mut [],
        }
    }

    /// Whether its first move names the piece and no destination.
    #[inline]
    pub(crate) fn is_short_form(&self) -> bool {
        self.moves().first().is_some_and(|written| written.to.is_none())
    }

    /// Whether it takes a turn. Anyone may resign at any time, so that says nothing of the order.
    pub(crate) const fn takes_turn(&self) -> bool {
        !matches!(self.action, Action::Resign)
    }

    /// The canonical way to write a play that is about to be made in `game`.
    pub(crate) fn of_play(game: &Game, colour: Colour, play: Play) -> Self {
        let written = |made: Move| {
            let (owner, to) = (made.piece.colour, game.destination_of(&made));
            WrittenMove {
                owner: if owner == colour { Owner::Unnamed } else { Owner::Named(owner) },
                ..WrittenMove::new(Named::On(made.from), Some(to), made.captures.any())
            }
        };
        let action = match play {
            Play::Move(roll, moves) => Action::Move(roll, moves.map(written)),
            Play::Pass(roll) => match game.penalty(roll) {
                Some(piece) => {
                    let from = Named::On(game.place_of(piece));
                    Action::one_move(roll, WrittenMove::new(from, Some(Place::YARD), false))
                }
                None => Action::Pass(roll),
            },
            Play::Reroll(roll) => Action::Reroll(roll),
            Play::Timeout(roll) => Action::Timeout(roll),
            Play::Resign => Action::Resign,
        };
        Self::new(colour, action)
    }

    /// Two people who keep score of one game need not agree on which die came first.
    pub(crate) const fn with_sorted_dice(mut self) -> Self {
        if let Action::Move(roll, _)
        | Action::Pass(roll)
        | Action::Reroll(roll)
        | Action::Timeout(Some(roll)) = &mut self.action
        {
            *roll = roll.sorted();
        }
        self
    }

    /// The same event with each of its places renamed, given the colour that is written for it.
    pub(crate) fn map_places(mut self, rename: impl Fn(Colour, Place) -> Place) -> Self {
        let player = self.colour;
        for written in self.moves_mut() {
            let colour = written.named_owner().unwrap_or(player);
            *written = written.map_places(|place| rename(colour, place));
        }
        self
    }

    /// The same event with its squares counted from each colour's own start.
    pub(crate) fn in_own_numbers(self, table: &Table) -> Self {
        self.map_places(|colour, place| table.renumber_to_own(colour, place))
    }

    /// The event that this one means, if its squares are counted from each colour's own start.
    pub(crate) fn in_board_numbers(mut self, table: &Table) -> Self {
        if table.options().allows_partner_moves() {
            let unnamed = self.moves_mut().iter_mut().filter(|it| it.owner == Owner::Unnamed);
            unnamed.for_each(|written| written.owner = Owner::UnnamedInOwnNumbers);
        }
        self.map_places(|colour, place| table.renumber_to_board(colour, place))
    }
}
