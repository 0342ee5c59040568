//! Setting up a game whose colours sit in any order. This is part of the stable API.

use crate::diagnose::SetupError;
use crate::game::{Colour, Game, Rules, Seats};

/// Sets up a [`Game`] on a board whose colours may sit in another order than the usual one.
///
/// ```
/// use ludo_replay::Colour::{Blue, Green, Red, Yellow};
/// use ludo_replay::Game;
///
/// let mut game = Game::builder("british".parse()?).seats([Red, Blue, Yellow, Green]).build()?;
/// game.try_play(&"R1:-".parse()?)?;
/// assert_eq!(game.turn(), Some(Blue));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct GameBuilder {
    rules: Rules,
    seats: [Colour; 4],
    start: Start,
}

#[derive(Clone, Debug)]
enum Start {
    AllSeats,
    Players(Vec<Colour>),
    Position(String),
}

impl Game {
    /// A builder for a new game of four players, in which the first seat rolls first.
    pub const fn builder(rules: Rules) -> GameBuilder {
        GameBuilder { rules, seats: Colour::ALL, start: Start::AllSeats }
    }
}

impl GameBuilder {
    /// All four colours in the order of play, as in a `Seats` tag. The first starts on square 1.
    pub const fn seats(mut self, order: [Colour; 4]) -> Self {
        self.seats = order;
        self
    }

    /// Who plays. The one listed first rolls first. This takes the place of a position.
    pub fn players(self, players: &[Colour]) -> Self {
        Self { start: Start::Players(players.to_vec()), ..self }
    }

    /// Begin at a position such as `R:yard,5,h2 Y:27 turn:Y`, which also says who plays.
    pub fn position(self, position: &str) -> Self {
        Self { start: Start::Position(position.to_owned()), ..self }
    }

    /// The game, or why the seats, the players or the position cannot stand.
    pub fn build(&self) -> Result<Game, SetupError> {
        let seats = Seats::all()
            .find(|seats| seats.order() == self.seats)
            .ok_or_else(|| SetupError::new("the seats name each of the four colours once"))?;
        match &self.start {
            Start::AllSeats => Game::seated(self.rules, seats, &self.seats),
            Start::Players(players) => Game::seated(self.rules, seats, players),
            Start::Position(position) => Game::seated_at(self.rules, seats, position),
        }
    }
}
