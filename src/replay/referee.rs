//! The referee, who takes one event at a time.

use super::resolve::{Refusal, Ruling, find_piece, resolve, resolve_quiet};
use crate::game::{Colour, ColourSet, Fault, Game, Place, Play};
use crate::record::{Action, Event};

#[derive(Clone, Debug)]
pub(crate) struct Referee {
    game: Game,
    /// After a roll out of turn, those who may roll next without a second fault: the table either
    /// goes back to whoever was due, or goes on as if the intruder's turn were spent.
    forgiven: ColourSet,
    intruder: Option<Colour>,
}

impl Referee {
    pub const fn new(game: Game) -> Self {
        Self { game, forgiven: ColourSet::EMPTY, intruder: None }
    }

    #[inline]
    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub fn into_game(self) -> Game {
        self.game
    }

    /// Plays the event if it is legal. Otherwise the game stays as it was.
    pub fn try_play(&mut self, event: &Event) -> Result<Ruling, Refusal> {
        let ruling = match resolve_quiet(&self.game, event) {
            Some(play) => Ruling { play, is_unmarked: false },
            None => resolve(&self.game, event)?,
        };
        self.game.play(event.colour, ruling.play);
        Ok(ruling)
    }

    /// Plays the event if it is legal and needs no warning, and says whether it did.
    #[inline(always)]
    pub fn play_if_unremarkable(&mut self, event: &Event) -> bool {
        match resolve_quiet(&self.game, event) {
            Some(play) => self.game.play(event.colour, play),
            None => return self.play_if_marked(*event),
        }
        true
    }

    #[inline(never)]
    fn play_if_marked(&mut self, event: Event) -> bool {
        let ruling = resolve(&self.game, &event).ok().filter(|ruling| !ruling.is_unmarked);
        ruling.map(|ruling| self.game.play(event.colour, ruling.play)).is_some()
    }

    /// Whether a roll out of turn only mends an earlier one. If so, the turn is now the roller's.
    pub fn forgives(&mut self, event: &Event, fault: Fault) -> bool {
        let Fault::WrongTurn { due } = fault else { return false };
        let skips_intruder = self.forgiven.is_empty()
            && self.intruder == Some(due)
            && self.follows(due, event.colour);
        if !(self.forgiven.contains(event.colour) || skips_intruder)
            || !self.game.is_playing(event.colour)
        {
            return false;
        }
        self.intruder = self.intruder.filter(|_| !skips_intruder);
        self.forgiven = ColourSet::EMPTY;
        self.game.hand_turn_to(event.colour);
        true
    }

    /// Called after each legal event of a game that has had a fault: once the order of turns has
    /// settled, an old slip excuses nothing.
    pub fn settle(&mut self, event: &Event) {
        if self.intruder != Some(event.colour) {
            self.forgiven = ColourSet::EMPTY;
        }
        if self.forgiven.is_empty()
            && self.intruder.is_some_and(|intruder| self.follows(intruder, event.colour))
        {
            self.intruder = None;
        }
    }

    /// Makes an illegal event as it is written. `None` if it cannot be made at all.
    pub fn force(&mut self, event: &Event, fault: Fault) -> Option<Play> {
        let colour = event.colour;
        if !self.game.is_playing(colour) || fault == Fault::GameOver {
            return None;
        }
        let mut game = self.game.clone();
        if let Fault::WrongTurn { .. } = fault {
            game.hand_turn_to(colour);
        }
        let play = resolve(&game, event)
            .map(|ruling| ruling.play)
            .ok()
            .or_else(|| as_written(&game, event))?;
        if let Fault::WrongTurn { due } = fault {
            (self.forgiven, self.intruder) = ([due].into_iter().collect(), Some(colour));
        }
        game.play(colour, play);
        self.game = game;
        Some(play)
    }

    fn follows(&self, one: Colour, other: Colour) -> bool {
        self.game.next_playing(one) == other
    }
}

fn as_written(game: &Game, event: &Event) -> Option<Play> {
    let (roll, written) = match event.action {
        Action::Move(roll, written) => (roll, written),
        Action::Pass(roll) => return Some(Play::Pass(roll)),
        Action::Timeout(roll) => return Some(Play::Timeout(roll)),
        Action::Resign => return Some(Play::Resign),
    };
    let piece = find_piece(game, event.colour, written.piece)?;
    let routes = game.table().routes(event.colour, game.place_of(piece), roll);
    // A move that only an obligation or a third six forbids has its usual effects, jumps included.
    let mut possible = routes.iter().filter_map(|&route| game.follow(piece, route).ok());
    let usual = possible.find(|played| {
        written.to.is_none_or(|to| to == played.to || to == played.counted_to)
            && (played.captures.any() || !written.capture)
    });
    let counted = || -> Option<Place> {
        routes
            .iter()
            .filter(|&&route| game.may_take(event.colour, route))
            .find_map(|route| route.end)
    };
    let played = usual
        .or_else(|| Some(game.force_move(piece, written.to.or_else(counted)?, written.capture)))?;
    Some(Play::Move(roll, played))
}
