//! The referee, who takes one event at a time.

use arrayvec::ArrayVec;

use super::as_written::{self, Stood};
use super::resolve::{Refusal, Resolved, resolve};
use crate::game::{Colour, ColourSet, Fault, Game, MOST_MOVES, Play, Roll};
use crate::record::{Action, Event, PlainEvent, PlainMove};

#[derive(Clone, Debug)]
pub(crate) struct Referee {
    game: Game,
    /// After a slip, those who may roll next without a second fault. After a roll out of turn, for
    /// one, the table may go back to whoever was due.
    forgiven: ColourSet,
    /// Who last rolled out of turn. The table may treat that as their next turn, and skip them.
    early_roller: Option<Colour>,
}

impl Referee {
    pub const fn new(game: Game) -> Self {
        Self { game, forgiven: ColourSet::EMPTY, early_roller: None }
    }

    #[inline]
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Ends the game off the board, and says whether it could.
    pub fn end(&mut self, reason: crate::game::EndReason) -> bool {
        self.game.end(reason)
    }

    pub fn into_game(self) -> Game {
        self.game
    }

    /// Plays the event if it is legal. Otherwise the game stays as it was.
    pub fn try_play(&mut self, event: &Event) -> Result<Resolved, Refusal> {
        let resolved = resolve(&self.game, event)?;
        self.carry_out(event, resolved.play);
        Ok(resolved)
    }

    /// Makes the play that an event has been resolved to.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn carry_out(&mut self, event: &Event, play: Play) {
        if event.is_auto {
            self.game.play_auto(event.colour, play);
        } else {
            self.game.play(event.colour, play);
        }
    }

    /// Makes an illegal event that was let stand, exactly as it is written. The turn goes on from
    /// its player, and no later roll out of turn is forgiven.
    ///
    /// `None`, with the game as it was, if the event cannot be made, or is neither a pass nor
    /// written with both places of each move.
    pub fn let_stand(&mut self, event: &Event) -> Option<Stood> {
        let (stood, game) = as_written::let_stand(&self.game, event)?;
        *self = Self::new(game);
        Some(stood)
    }

    /// Plays the event if it is legal, needs no warning, and no obligation is in question.
    /// It says whether it did. `try_play` would do the same, with more work.
    #[inline(always)]
    pub fn play_if_usual(&mut self, event: PlainEvent) -> bool {
        self.game.play_if_usual(event)
    }

    /// As `play_if_usual`, under rules whose faces are spent one by one.
    #[inline(always)]
    pub fn spend_plain_moves(&mut self, colour: Colour, roll: Roll, moves: &[PlainMove]) -> bool {
        let moves = moves.iter().map(|made| (made.from, made.to, made.capture));
        self.game.spend_if_usual(colour, roll, moves)
    }

    /// Plays the event if it is legal and needs no warning, and says whether it did.
    #[inline(never)]
    pub fn play_if_marked(&mut self, event: &Event) -> bool {
        if self.spend_if_usual(event) {
            return true;
        }
        match resolve(&self.game, event) {
            Ok(Resolved { play, is_unmarked: false }) => self.carry_out(event, play),
            _ => return false,
        }
        true
    }

    /// As `spend_plain_moves`, for any event.
    #[inline(always)]
    pub(super) fn spend_if_usual(&mut self, event: &Event) -> bool {
        let (Action::Move(roll, _) | Action::Pass(roll)) = event.action else { return false };
        if event.is_auto || !self.game.rules().options().spends_faces() {
            return false;
        }
        let moves: Option<ArrayVec<_, MOST_MOVES>> =
            event.moves().iter().map(PlainMove::of).collect();
        moves.is_some_and(|moves| self.spend_plain_moves(event.colour, roll, &moves))
    }

    /// Whether a roll out of turn only mends an earlier one. If so, the turn is now the roller's.
    pub fn forgives(&mut self, event: &Event, fault: Fault) -> bool {
        let Fault::WrongTurn { due } = fault else { return false };
        let skips_early_roller = self.forgiven.is_empty()
            && self.early_roller == Some(due)
            && self.follows(due, event.colour);
        if !(self.forgiven.contains(event.colour) || skips_early_roller)
            || !self.game.takes_turns(event.colour)
        {
            return false;
        }
        self.early_roller = self.early_roller.filter(|_| !skips_early_roller);
        self.forgiven = ColourSet::EMPTY;
        self.game.hand_turn_to(event.colour);
        true
    }

    /// Called after each legal event of a game that has had a fault: once the order of turns has
    /// settled, an old slip excuses nothing.
    pub fn settle(&mut self, event: &Event) {
        if self.early_roller != Some(event.colour) {
            self.forgiven = ColourSet::EMPTY;
        }
        if self.forgiven.is_empty()
            && self
                .early_roller
                .is_some_and(|early_roller| self.follows(early_roller, event.colour))
        {
            self.early_roller = None;
        }
    }

    /// Makes an illegal event as it is written. `None` if it cannot be made at all.
    pub fn force(&mut self, event: &Event, fault: Fault) -> Option<Play> {
        let colour = event.colour;
        if !self.game.takes_turns(colour) || fault == Fault::GameOver {
            return None;
        }
        let mut game = self.game.clone();
        if let Fault::WrongTurn { .. } = fault {
            game.hand_turn_to(colour);
        }
        let play = resolve(&game, event)
            .map(|resolved| resolved.play)
            .ok()
            .or_else(|| as_written::play_of(&game, event))?;
        if let Fault::WrongTurn { due } = fault {
            self.forgiven = [due].into_iter().collect();
            self.early_roller = Some(colour);
        } else if event.moves().iter().any(|written| written.capture)
            || event.roll().is_some_and(Roll::is_six)
        {
            // The table may or may not have thought that this earned another roll.
            self.forgiven = [colour, game.next_playing(colour)].into_iter().collect();
        }
        game.play(colour, play);
        self.game = game;
        Some(play)
    }

    fn follows(&self, one: Colour, other: Colour) -> bool {
        self.game.next_playing(one) == other
    }
}

impl Game {
    /// The fast path, for a move or a pass. It says whether it played the event.
    #[inline(always)]
    pub(crate) fn play_if_usual(&mut self, PlainEvent { colour, die, moved }: PlainEvent) -> bool {
        match moved {
            Some(PlainMove { from, to, capture }) => {
                self.move_if_usual(colour, die, from, to, capture)
            }
            None => self.pass_if_usual(colour, die),
        }
    }
}

/// Whether each of these events is legal in turn.
pub(crate) fn plays_through(start: Game, events: impl IntoIterator<Item = Event>) -> bool {
    let mut referee = Referee::new(start);
    events.into_iter().all(|event| referee.try_play(&event).is_ok())
}
