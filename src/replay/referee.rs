//! The referee, who takes one event at a time.

use super::resolve::{Refusal, Resolved, find_piece, resolve};
use crate::game::{Colour, ColourSet, Fault, Game, Piece, Place, Play, Roll};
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

    pub fn into_game(self) -> Game {
        self.game
    }

    /// Plays the event if it is legal. Otherwise the game stays as it was.
    pub fn try_play(&mut self, event: &Event) -> Result<Resolved, Refusal> {
        let ruling = resolve(&self.game, event)?;
        self.game.play(event.colour, ruling.play);
        Ok(ruling)
    }

    /// Plays the event if it is legal, needs no warning, and is a pass or takes the usual route.
    /// It says whether it did. `try_play` would do the same, with more work.
    #[inline(always)]
    pub fn play_if_usual(&mut self, PlainEvent { colour, die, moved }: PlainEvent) -> bool {
        let (game, roll) = (&mut self.game, Roll::one(die));
        if game.turn() != Some(colour) || game.is_third_six(roll) {
            return false;
        }
        let Some(PlainMove { from, to, capture }) = moved else {
            return pass_if_stuck(game, colour, die);
        };
        let Some(piece) = game.piece_on(colour, from) else { return false };
        let Some(route) = game.usual_route(colour, from, roll) else { return false };
        if capture || !game.is_quiet(colour, route, to) {
            return follow_if_as_written(game, piece, die, to, capture);
        }
        game.move_piece(roll, piece, from, to, false);
        true
    }

    /// Plays the event if it is legal and needs no warning, and says whether it did.
    #[inline(never)]
    pub fn play_if_marked(&mut self, event: &Event) -> bool {
        match resolve(&self.game, event) {
            Ok(Resolved { play, is_unmarked: false }) => self.game.play(event.colour, play),
            _ => return false,
        }
        true
    }

    /// Whether a roll out of turn only mends an earlier one. If so, the turn is now the roller's.
    pub fn forgives(&mut self, event: &Event, fault: Fault) -> bool {
        let Fault::WrongTurn { due } = fault else { return false };
        let skips_early_roller = self.forgiven.is_empty()
            && self.early_roller == Some(due)
            && self.follows(due, event.colour);
        if !(self.forgiven.contains(event.colour) || skips_early_roller)
            || !self.game.is_playing(event.colour)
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
            (self.forgiven, self.early_roller) = ([due].into_iter().collect(), Some(colour));
        } else if event.is_capture() || event.roll().is_some_and(Roll::is_six) {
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

// These two are out of line, so that the quiet moves have the registers to themselves.

#[inline(never)]
fn pass_if_stuck(game: &mut Game, colour: Colour, die: u8) -> bool {
    let is_stuck = !game.can_move(colour, Roll::one(die));
    if is_stuck {
        game.play(colour, Play::Pass(Roll::one(die)));
    }
    is_stuck
}

#[inline(never)]
fn follow_if_as_written(game: &mut Game, piece: Piece, die: u8, to: Place, capture: bool) -> bool {
    let roll = Roll::one(die);
    let Some(route) = game.usual_route(piece.colour, game.place_of(piece), roll) else {
        return false;
    };
    match game.follow(piece, route) {
        Ok(played) if played.to == to && played.captures.any() == capture => {
            game.play(piece.colour, Play::one_move(roll, played))
        }
        _ => return false,
    }
    true
}

fn as_written(game: &Game, event: &Event) -> Option<Play> {
    let (roll, written) = match event.action {
        Action::Move(roll, moves) => (roll, moves.first()),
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
            .find_map(|route| route.end())
    };
    let played = usual
        .or_else(|| Some(game.force_move(piece, written.to.or_else(counted)?, written.capture)))?;
    Some(Play::one_move(roll, played))
}
