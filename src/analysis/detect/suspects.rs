//! Which options can be to blame when a replay fails.
//!
//! The promise is this: every rule set that agrees with the failed one on all the suspects fails
//! too, at the same point or before it. A suspect too many costs time; one too few loses answers.
//!
//! It follows the options up to `column`. A later one needs no edit here: `untraced` adds it.

use super::parts::Parts;
use super::routes::{
    add_arrival, add_choice, add_length, add_opening, add_piece, add_walking_piece, hides_route,
    leaves_route_open, may_jump, surest_move,
};
use crate::game::house_rules::*;
use crate::game::{
    Code, Colour, ColourSet, Fault, Game, Move, Options, Place, Play, Roll, RollEnd, Rolls, Setup,
    Table, Walk, again,
};
use crate::record::{Event, WrittenMove};
use crate::replay::{Refusal, faulty_move, owned};

/// What a replay has shown so far that other rules could have done differently, and still legally.
#[derive(Default)]
pub(super) struct Suspects {
    /// Those that could have left another board, such as by a capture that nobody marked. The
    /// oldest come first, so that a wrong guess about one is refuted before the next comes up.
    lasting: Parts,
    /// Those that decide who rolls next. Another player's roll settles them.
    of_turn: Parts,
    roller: Option<Colour>,
    sixes: u8,
    /// Those that could have left other faces to spend in this turn.
    of_hand: Parts,
    /// Everyone who has rolled.
    rollers: ColourSet,
    has_passed_a_six: bool,
    /// A turn's first six was played at once, which rules out holding sixes.
    has_played_a_six: bool,
}

impl Suspects {
    /// Adds those that set the game up, as the oldest.
    pub fn with_start(self, position: Option<&Setup>) -> Self {
        let mut lasting = match position {
            None => Parts::of(&[&HEAD_START, &PIECES]),
            Some(setup) if setup.done.is_none() && setup.out.is_none() => Parts::of(&[&PIECES]),
            Some(_) => Parts::of(&[&PIECES, &PLAY_ON, &TEAMS, &PARTNER]),
        };
        lasting.add_all(&self.lasting);
        Self { lasting, ..self }
    }

    /// For a `Position` tag that cannot stand.
    pub fn of_position(setup: &Setup, table: &Table) -> Parts {
        if let Err(refusal) = setup.check_form(table) {
            // A place that is off the board is the one refusal that names no option.
            return Parts::of(&[refusal.option.unwrap_or(&COLUMN)]);
        }
        let mut parts = Parts::of(&[&PIECES, &WIN, &PLAY_ON, &TEAMS, &PARTNER]);
        let is_stacked = |is_wanted: fn(Place) -> bool| {
            setup.pieces.iter().any(|places| {
                let is_repeated = |at: usize| places[..at].contains(&places[at]);
                (0..places.len()).any(|at| is_wanted(places[at]) && is_repeated(at))
            })
        };
        let fields = [
            (is_stacked(Place::is_square) || setup.before.is_some(), &STACK),
            (is_stacked(Place::is_track), &STACK_ON_SAFE),
            (is_stacked(Place::is_track), &ENTRY),
            (is_stacked(Place::is_column), &STACK_IN_COLUMN),
            (setup.sixes.is_some() || setup.hand.is_some(), &ROLLS),
            (setup.sixes.is_some() || setup.before.is_some(), &THREE_SIXES),
            (setup.sixes.is_some(), &AGAIN),
            (setup.sixes.is_some() || setup.tries.is_some(), &TRIES),
            (setup.timeouts.is_some(), &TIMEOUTS),
        ];
        fields.into_iter().filter(|field| field.0).for_each(|field| parts.add(field.1));
        parts
    }

    /// Takes note of a legal event, which led from `game` to `after`.
    pub fn note_event(&mut self, game: &Game, after: &Game, event: &Event, play: Play) {
        if event.takes_turn() && self.roller.replace(event.colour) != Some(event.colour) {
            self.of_turn.clear();
            self.of_hand.clear();
            self.rollers.insert(event.colour);
            self.sixes = 0;
        }
        if event.is_auto {
            self.lasting.add(&TIMEOUTS);
        }
        let is_six = event.roll().is_some_and(Roll::is_six);
        let may_be_void = event.to() == Some(Place::YARD) || !matches!(play, Play::Move(..));
        if may_be_void && self.may_be_third_six(game, event) {
            self.lasting.add(&THREE_SIXES);
        }
        if is_six {
            let is_first = game.sixes() == 0 && game.hand().is_empty();
            self.has_played_a_six |= is_first && self.sixes == 0 && matches!(play, Play::Move(..));
            self.has_passed_a_six |= matches!(play, Play::Pass(_));
            self.sixes = self.sixes.saturating_add(1);
            self.of_turn.add_member(&AGAIN, again::SIX);
            self.of_turn.add_member(&AGAIN, again::DOUBLE_SIX);
        }
        let options = game.table().options();
        match play {
            Play::Move(roll, moves) => {
                self.note_moves(game, event, roll, &moves);
                if is_six && options.spends_faces() {
                    self.of_turn.add(&IDLE_SIX);
                }
            }
            Play::Timeout(_) => self.lasting.add(&TIMEOUTS),
            Play::Resign | Play::Reroll(_) => {}
            Play::Pass(_) if is_six => self.of_turn.add_all(&Parts::of(&[&IDLE_SIX, &TRIES])),
            Play::Pass(_) => self.of_turn.add(&TRIES),
        }
        if after.players().any(|colour| game.is_playing(colour) && !after.is_playing(colour)) {
            self.lasting.add_all(&Parts::of(&[&PLAY_ON, &TEAMS, &PARTNER]));
        }
    }

    /// For the event last played, if it does more than is written.
    pub fn of_unmarked(self) -> Parts {
        self.lasting
    }

    pub fn of_refusal(mut self, game: &Game, event: &Event, refusal: Refusal) -> Parts {
        let may_hold = self.has_passed_a_six
            || event.roll().is_some_and(Roll::is_six)
            || !game.hand().is_empty();
        if may_hold && !self.has_played_a_six {
            self.lasting.add(&ROLLS);
        }
        match refusal {
            Refusal::Illegal(Fault::NoTimeouts) => return Parts::of(&[&TIMEOUTS]),
            Refusal::Illegal(Fault::WrongDistance { .. }) if is_miscount_on_track(game, event) => {
                return Parts::of(&[&JUMPS, &ROLLS, &PARTNER]);
            }
            Refusal::Illegal(Fault::GameOver) => return self.lasting,
            Refusal::Illegal(Fault::NoRerolls) => return Parts::of(&[&REROLLS]),
            Refusal::Illegal(Fault::TooManyMoves { after: RollEnd::SixIsHeld }) => {
                return Parts::of(&[&ROLLS]);
            }
            Refusal::Illegal(Fault::WrongTurn { due }) => {
                // Where two people play two colours each, only two ever roll.
                let may_be_shared = !self.rollers.contains(due) && self.rollers.len() <= 2;
                if may_be_shared || game.table().options().allows_partner_moves() {
                    self.lasting.add_all(&Parts::of(&[&PARTNER, &TEAMS]));
                }
                self.lasting.add_all(&self.of_turn);
                return self.lasting;
            }
            _ if self.may_be_third_six(game, event) => self.lasting.add(&THREE_SIXES),
            _ => {}
        }
        // A capture may be written with the goal, to which it sent the captor.
        if event.moves().iter().any(|written| written.to == Some(Place::GOAL)) {
            self.lasting.add(&CAPTOR);
        }
        if is_walked(game.table().options()) {
            return self.of_walked_refusal(game, event, refusal);
        }
        let mut parts = self.lasting;
        let Some(roll) = event.roll() else { return parts };
        let piece = game.origin_of(event).and_then(|from| game.piece_on(event.colour, from));
        match (refusal, piece) {
            (Refusal::Illegal(Fault::MustMove), _) => {
                parts.add_all(&surest_move(game, event.colour, roll));
            }
            (Refusal::Illegal(Fault::MustClear | Fault::MustEnter | Fault::MustCapture), _) => {
                add_choice(&mut parts, game, event.colour, roll);
            }
            (_, Some(piece)) if leaves_route_open(game, piece, roll, event.to()) => {
                add_choice(&mut parts, game, event.colour, roll);
            }
            (_, Some(piece)) => add_piece(&mut parts, game, piece, roll),
            (_, None) => {}
        }
        parts
    }

    /// For a roll that is checked move by move.
    fn of_walked_refusal(mut self, game: &Game, event: &Event, refusal: Refusal) -> Parts {
        if self.roller != Some(event.colour) {
            self.of_hand.clear();
        }
        let start = event.roll().and_then(|roll| Walk::begin(game, event.colour, roll));
        let faulty = faulty_move(game, event);
        let mut parts = self.lasting;
        parts.add_all(&self.of_hand);
        if game.table().options().allows_partner_moves() {
            parts.add_all(&Parts::of(&[&PARTNER, &TEAMS]));
        }
        let (walk, index) = match faulty {
            Some(faulty) => (faulty.before, faulty.index),
            None => match start.clone() {
                Some(start) => (start, 0),
                None => return parts,
            },
        };
        let add_every_piece = |parts: &mut Parts, walk: &Walk| {
            for colour in walk.game().colours_moved_by(event.colour).iter() {
                walk.game().pieces_of(colour).for_each(|it| add_walking_piece(parts, walk, it));
            }
        };
        if index > 0 {
            // The moves before it may have spent other faces, or left another board.
            start.iter().for_each(|start| add_every_piece(&mut parts, start));
            parts.add_all(&Parts::of(&[&CAPTOR, &VICTIM, &WIN, &ROLLS, &AGAIN]));
        }
        let written = event.moves().get(index).map(|&it| owned(walk.game(), event.colour, it));
        let piece =
            written.and_then(|(colour, it)| walk.game().piece_on(colour, it.places().next()?));
        match (refusal, piece) {
            (Refusal::Illegal(Fault::NoPiece), _) => {}
            (Refusal::Illegal(Fault::MustBoth), _) => {
                parts.add(&MUST);
                start.iter().for_each(|start| add_every_piece(&mut parts, start));
                add_every_piece(&mut parts, &walk);
            }
            (Refusal::Illegal(Fault::TooManyMoves { .. }), _) => parts.add(&ENTRY),
            (Refusal::Illegal(_), Some(piece))
                if written.is_some_and(|it| !it.1.piece.is_letter()) =>
            {
                add_walking_piece(&mut parts, &walk, piece);
            }
            _ => add_every_piece(&mut parts, &walk),
        }
        parts
    }

    /// For a claim that `verify` refused with this code.
    pub fn of_claim(mut self, code: Code) -> Parts {
        if code == Code::WrongResult {
            self.lasting.add_all(&Parts::of(&[&SCORE, &TEAMS]));
        } else {
            // A position holds the turn, and the counts that these options keep.
            self.lasting.add_all(&self.of_turn);
            self.lasting.add_all(&Parts::of(&[&THREE_SIXES, &TRIES, &HOME_ENTRY, &TIMEOUTS]));
            self.lasting.add_all(&Parts::of(&[&ROLLS, &PARTNER, &COLUMN]));
        }
        self.lasting
    }

    fn may_be_third_six(&self, game: &Game, event: &Event) -> bool {
        let has_two = game.sixes() >= 2 || (self.sixes >= 2 && self.roller == Some(event.colour));
        has_two && event.roll().is_some_and(Roll::is_six)
    }

    fn note_moves(&mut self, game: &Game, event: &Event, roll: Roll, moves: &[Move]) {
        let walk = is_walked(game.table().options()).then(|| Walk::begin(game, event.colour, roll));
        let Some(mut walk) = walk.flatten() else {
            return moves
                .iter()
                .zip(event.moves())
                .for_each(|(made, &written)| self.note_move(game, roll, made, written));
        };
        for (made, &written) in moves.iter().zip(event.moves()) {
            let parts = if hides_route(written.to) { &mut self.lasting } else { &mut self.of_hand };
            add_walking_piece(parts, &walk, made.piece);
            self.note_move(walk.game(), roll, made, written);
            walk = walk.after(made);
        }
        // Under `rolls=pooled` a roll that is earned leaves faces in the hand.
        if !walk.faces_left().is_empty() {
            self.of_hand.add_all(&self.of_turn);
        }
    }

    fn note_move(&mut self, game: &Game, roll: Roll, played: &Move, written: WrittenMove) {
        let Move { piece, from, counted_to, to, captures, .. } = *played;
        if leaves_route_open(game, piece, roll, written.to) {
            add_choice(&mut self.lasting, game, piece.colour, roll);
        } else if hides_route(written.to) && from == Place::YARD {
            add_opening(&mut self.lasting, roll);
        } else if hides_route(written.to) && game.table().routes(piece.colour, from, roll).len() > 1
        {
            self.lasting.add(&HOME_ENTRY);
        }
        if hides_route(written.to) {
            for route in game.table().routes(piece.colour, from, roll) {
                add_length(&mut self.lasting, game.table(), piece.colour, from, route);
            }
        }
        let others = || {
            game.players()
                .map(|colour| game.count_on(colour, game.destination_of(played)))
                .sum::<usize>()
        };
        let is_plain_capture = written.capture && !may_jump(game, counted_to) && others() == 1;
        if !is_plain_capture {
            add_arrival(&mut self.lasting, game, piece.colour, counted_to);
        }
        if captures.any() {
            self.lasting.add_all(&Parts::of(&[&CAPTOR, &VICTIM]));
            self.of_turn.add_member(&AGAIN, again::CAPTURE);
        }
        if game.table().is_home(to) {
            self.lasting.add(&WIN);
            self.of_turn.add_member(&AGAIN, again::GOAL);
        }
    }
}

/// Whether the event's one move goes from track to track by a distance that is not in its roll. No
/// other board could excuse that: only a jump, a face in hand, or the numbers of a partner.
fn is_miscount_on_track(game: &Game, event: &Event) -> bool {
    let square = |place: Option<Place>| place?.track_square();
    let (Some(from), Some(to), Some(roll), [_]) =
        (square(event.from()), square(event.to()), event.roll(), event.moves())
    else {
        return false;
    };
    let lap = game.table().board().track_len();
    let distance = (to + lap - from) % lap;
    game.table().options().rolls == Rolls::Each && !roll.counts().contains(&distance)
}

/// Whether a roll is checked move by move under these options.
fn is_walked(options: &Options) -> bool {
    options.allows_several_moves() || options.allows_partner_moves()
}
