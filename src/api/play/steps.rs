//! One roll, played a move at a time, as a user interface needs it.

use serde::Serialize;

use super::facts::{ByLetter, EventFacts, places};
use crate::api::error::{Error, Result};
use crate::game::{Colour, Game, Move, MoveByMove, Roll};
use crate::record::Event;
use crate::text::counted;

/// It changes no game: play its `event` once it has one.
#[derive(Clone, Debug)]
pub struct RollSteps {
    before: Game,
    player: Colour,
    walk: MoveByMove,
}

/// A move that may come next.
#[derive(Clone, Debug, Serialize)]
pub struct Step {
    /// The letter of the piece's colour.
    pub player: char,
    pub from: String,
    pub to: String,
    pub capture: bool,
    /// The face, or the sum of two, that it uses up.
    pub spends: u8,
}

/// All that is to be shown of a roll so far.
#[derive(Debug, Serialize)]
pub struct StepsFacts {
    choices: Vec<Step>,
    faces_left: Vec<u8>,
    pieces: ByLetter<Vec<String>>,
    event: Option<EventFacts>,
}

impl RollSteps {
    pub(super) fn begin(game: &Game, roll: Roll) -> Result<Self> {
        let refused = |reason: &str| Error::Argument(reason.to_owned());
        let player = game.turn().ok_or_else(|| refused("the game is over"))?;
        let walk = MoveByMove::begin(game, roll);
        let walk = walk.ok_or_else(|| refused("the hand has no room for another roll"))?;
        Ok(Self { before: game.clone(), player, walk })
    }

    /// Each leads on to a legal event. It is empty once there is one.
    pub fn choices(&self) -> Vec<Step> {
        let step = |next: &Move| Step {
            player: next.piece.colour.letter(),
            from: next.from.to_string(),
            to: self.board().destination_of(next).to_string(),
            capture: next.captures.any(),
            spends: next.spends,
        };
        self.walk.choices().iter().map(step).collect()
    }

    /// Makes one of the choices, counting from 0.
    pub fn choose(&mut self, index: usize) -> Result<()> {
        let choices = self.walk.choices();
        if choices.get(index).is_some_and(|&chosen| self.walk.make(chosen)) {
            return Ok(());
        }
        let count = counted(choices.len(), "choice");
        Err(Error::Argument(format!("the roll has {count} here, so none has the index {index}")))
    }

    /// Takes back the last choice, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.walk.take_back().is_some()
    }

    /// The faces that are not spent, held ones included.
    pub fn faces_left(&self) -> Vec<u8> {
        self.walk.faces_left().faces().collect()
    }

    /// The pieces where the moves so far have left them. The turn is not settled.
    pub fn board(&self) -> &Game {
        self.walk.board()
    }

    /// The whole event, once there is nothing more to choose.
    pub fn event(&self) -> Option<Event> {
        Some(Event::of_play(&self.before, self.player, self.walk.play()?))
    }

    pub fn facts(&self) -> StepsFacts {
        StepsFacts {
            choices: self.choices(),
            faces_left: self.faces_left(),
            pieces: ByLetter::of_players(self.board(), |colour| places(self.board(), colour)),
            event: self.event().as_ref().map(EventFacts::from),
        }
    }
}
