//! Naming what went wrong, so that failures which one bug explains fall together.

use super::difference::{Difference, differences};
use super::reply::Reply;
use super::report::{Cause, Mistake};
use crate::conformance::kit::protocol::{
    Answer, Ask, ListedMove, Question, SingleMove, lists_plays,
};
use crate::conformance::kit::state::{ColourName, State, Step, place_at, step_of};
use crate::game::{Captor, Code, Colour, Game, Move, MoveList, Place, Play, Rules, Victim};
use crate::record::{Action, Event, Named, Owner, WrittenMove};

const NO_SUCH_STATE: &str = "no legal play leads to its state";

/// Each thing that is wrong with a reply, once for each cause. The question must be a fair one.
pub(super) fn mistakes(
    rules: Rules,
    question: &Question,
    right: &Answer,
    got: &Reply,
) -> Vec<Mistake> {
    let found = match got {
        Reply::Skip(_) => return Vec::new(),
        Reply::Error(_) => {
            let cause = Cause { code: "error", title: "the engine reports an error".to_owned() };
            return vec![Mistake { cause, from: None, note: None }];
        }
        Reply::Answer(got) => differences(right, got),
    };
    let mut mistakes: Vec<Mistake> = Vec::new();
    for difference in found {
        let game = question.state.to_game(rules).expect("a fair question's state stands");
        let mistake =
            Diagnosis { game, question, colour: question.player.0 }.mistake(difference, right);
        if mistakes.iter().all(|known| known.cause != mistake.cause) {
            mistakes.push(mistake);
        }
    }
    mistakes
}

/// A question with its game, in which to look for the cause of a wrong answer.
struct Diagnosis<'a> {
    game: Game,
    question: &'a Question,
    colour: Colour,
}

impl Diagnosis<'_> {
    fn mistake(&self, difference: Difference, right: &Answer) -> Mistake {
        let mut note = None;
        let (moved, code, title) = match difference {
            Difference::Legality if right.illegal => {
                (None, "allowed", format!("{} is allowed against the rules", self.act(None)))
            }
            Difference::Legality => (None, "refused", format!("{} is refused", self.act(None))),
            Difference::Missing(moved) if self.is_third_six() => {
                (Some(moved), "missing-move", "a third six is not played".to_owned())
            }
            Difference::Missing(moved) if is_special_play(moved) => {
                (Some(moved), "missing-move", format!("{} is not offered", self.way(moved)))
            }
            Difference::Missing(moved) if self.passes_own_piece(moved) => {
                (Some(moved), "missing-move", "a move past an own piece is not offered".to_owned())
            }
            Difference::Missing(moved) => {
                (Some(moved), "missing-move", format!("{} is not offered", self.way(moved)))
            }
            Difference::Extra(moved) => {
                let (fault, why) = self.fault_of(moved);
                note = why;
                (Some(moved), "illegal-move", format!("an illegal move is offered ({fault})"))
            }
            Difference::WrongPlace { expected, got }
                if got.to == 0 && !self.may_rebound(expected) =>
            {
                let title = "a piece is sent back to its yard from a square with no opponent";
                (Some(expected), "wrong-place", title.to_owned())
            }
            Difference::WrongPlace { expected, got } => {
                let wrong = match (expected.to, got.to) {
                    (_, 0) => "sends the piece back to its yard",
                    (0, _) => "does not send the piece back to its yard",
                    _ => "ends in the wrong place",
                };
                (Some(expected), "wrong-place", format!("{} {wrong}", self.way(expected)))
            }
            Difference::Pieces { moved, expected, got } => {
                let (code, title) = self.wrong_pieces(moved, expected, got);
                (moved, code, title)
            }
            Difference::Field { moved, name: "turn", got } if self.names_idle_colour(got) => {
                (moved, "wrong-turn", "the turn goes to a colour that is not playing".to_owned())
            }
            Difference::Field { moved, name: "turn", .. } => {
                (moved, "wrong-turn", format!("the wrong player rolls after {}", self.act(moved)))
            }
            Difference::Field { moved, name, .. } => {
                (moved, "wrong-state", format!("\"{name}\" is wrong after {}", self.act(moved)))
            }
        };
        Mistake { cause: Cause { code, title }, from: moved.map(|moved| moved.from), note }
    }

    fn wrong_pieces(
        &self,
        moved: Option<&ListedMove>,
        expected: &State,
        got: &State,
    ) -> (&'static str, String) {
        let on = |state: &State, side: ColourName, step: Step| {
            state.pieces.get(&side).into_iter().flatten().filter(|&&at| at == step).count()
        };
        let others = expected.pieces.iter().filter(|(side, _)| side.0 != self.colour);
        for ((&side, steps), moved) in others.zip(moved.into_iter().cycle()) {
            let entrance = Step::from(self.game.table().board().entrance_step());
            let has_lost = |step: Step| on(got, side, step) < on(expected, side, step);
            if got.pieces.get(&side).is_none_or(|given| given.len() != steps.len()) {
                break;
            } else if self.game.table().options().victim == Victim::Start {
                if got.pieces.get(&side) != Some(steps) {
                    return (
                        "wrong-pieces",
                        format!("{} leaves another's piece in the wrong place", self.way(moved)),
                    );
                }
                continue;
            } else if has_lost(0) {
                return ("missed-capture", format!("{} fails to capture", self.way(moved)));
            } else if on(got, side, 0) == on(expected, side, 0) {
                continue;
            } else if steps.iter().any(|&step| step > entrance && has_lost(step)) {
                return ("false-capture", "a piece is captured in its own column".to_owned());
            } else if self.legal_move(moved).is_some_and(|played| !played.counted_to.is_track()) {
                return ("false-capture", "a move that ends in the column captures".to_owned());
            }
            return ("false-capture", format!("{} captures when it should not", self.way(moved)));
        }
        let act = if moved.is_some() { "a move" } else { self.act(None) };
        ("wrong-pieces", format!("the pieces are wrong after {act}"))
    }

    /// Whether or not the rules count sixes.
    fn is_third_six(&self) -> bool {
        self.question.state.sixes == Some(2)
            && self.question.roll().is_some_and(|roll| roll.is_six())
    }

    fn passes_own_piece(&self, moved: &ListedMove) -> bool {
        let own = &self.question.state.pieces[&self.question.player];
        own.iter().any(|&step| moved.from < step && step < moved.to)
    }

    fn names_idle_colour(&self, state: &State) -> bool {
        state.mover().is_some_and(|colour| !self.game.is_playing(colour))
    }

    /// Whether the move meets an opponent, where it is counted to or where it ends.
    fn may_rebound(&self, moved: &ListedMove) -> bool {
        let is_held = |place: Place| {
            let mut others = self.game.players().filter(|&other| other != self.colour);
            place.is_track() && others.any(|other| self.game.count_on(other, place) > 0)
        };
        self.legal_move(moved)
            .is_some_and(|played| is_held(played.counted_to) || is_held(played.to))
    }

    /// The last move of the legal play that this stands for.
    fn legal_move(&self, moved: &ListedMove) -> Option<Move> {
        let single = |made| SingleMove::of(self.game.table(), self.colour, made);
        let plays = self.game.legal_plays(self.question.roll()?);
        let mut plays = plays.iter().map(Play::moves);
        plays.find(|moves| moves.iter().map(single).eq(moved.single_moves()))?.last().copied()
    }

    /// What is special about a legal move's way or its landing.
    fn way(&self, moved: &ListedMove) -> &'static str {
        match moved.sequence[..] {
            [_, _, ..] => return "a play of several moves",
            [SingleMove { colour: Some(_), .. }] => return "a move of the partner's piece",
            _ => {}
        }
        let (Some(played), Some(roll)) = (self.legal_move(moved), self.question.roll()) else {
            return "a move";
        };
        let (game, table, colour) = (&self.game, self.game.table(), self.colour);
        let (from, end) = (played.from, played.counted_to);
        let advance = step_of(table, colour, end) - moved.from;
        let is_counted_out = roll.counts().iter().any(|&count| Step::from(count) == advance);
        let met = game.players().find(|&other| other != colour && game.count_on(other, end) > 0);
        match met.filter(|_| end.is_track()) {
            _ if end.is_column() && !is_counted_out => "a bounce from the goal",
            _ if end == table.entrance(colour) => "a move onto the own entrance",
            _ if table.is_jump_square(end) => "a move onto a jump square",
            _ if from == table.entrance(colour) => "a move from the own entrance",
            _ if end == Place::GOAL => "a move into the goal",
            _ if from.is_column() => "a move within the column",
            _ if end.is_column() => "a move into the column",
            Some(other) if !table.are_opponents(colour, other) => "a move onto the partner",
            Some(other) if table.protects(other, end) => "a move onto a protected opponent",
            Some(other) if game.count_on(other, end) > 1 => "a move onto an opponent's pair",
            Some(_) => "a move onto an opponent",
            None if game.count_on(colour, end) > 0 => "a move onto an own piece",
            None if from == Place::YARD => "a move out of the yard",
            None if advance < 0 => "a move on past the own entrance",
            None => "a move along the track",
        }
    }

    /// What was done, in the terms that decide who rolls next.
    fn act(&self, moved: Option<&ListedMove>) -> &'static str {
        let roll = self.question.roll();
        let is_six = roll.is_some_and(|roll| roll.is_six());
        let finishes = moved.is_some_and(|moved| moved.after.done != self.question.state.done);
        match (self.question.ask, moved.and_then(|moved| self.legal_move(moved))) {
            (Ask::Start, _) => "the start of a game",
            (Ask::Timeout, _) => "a timeout",
            (Ask::Resign, _) => "a resignation",
            (Ask::Reroll, _) => "a reroll",
            _ if finishes => "a move that finishes a player",
            _ if self.is_third_six() => "a third six",
            _ if moved.is_some_and(|moved| moved.sequence.len() > 1) => "a play of several moves",
            (_, None) if is_six => "a six with no move",
            (_, None) => "a roll with no move",
            _ if is_six => "a six",
            (_, Some(played)) if played.captures.any() => "a capture",
            (_, Some(played)) if played.to == Place::GOAL => "a move into the goal",
            _ => "a move",
        }
    }

    /// The fault code that `verify` would give the move, and its sentence.
    fn fault_of(&self, moved: &ListedMove) -> (String, Option<String>) {
        let table = self.game.table();
        let captures = self.game.players().any(|other| {
            let pieces = |state: &State| state.pieces.get(&ColourName(other)).cloned();
            table.are_opponents(self.colour, other)
                && pieces(&moved.after) != pieces(&self.question.state)
        });
        let sends_captor_home = captures && table.options().captor == Captor::Goal;
        let written = |single: &SingleMove| {
            let owner = single.colour.map(|side| side.0);
            let place = |step| place_at(table, owner.unwrap_or(self.colour), step);
            let (from, to) = (place(single.from)?, place(single.to)?);
            let owner = owner.map_or(Owner::Unnamed, Owner::Named);
            let is_captor = sends_captor_home && to == Place::GOAL && !from.is_column();
            Some(WrittenMove { owner, ..WrittenMove::new(Named::On(from), Some(to), is_captor) })
        };
        let moves: Option<Vec<_>> = moved.single_moves().iter().map(written).collect();
        let (Some(moves), Some(roll)) = (moves, self.question.roll()) else {
            return ("off the board".to_owned(), None);
        };
        // Without its sequence, only the first move of a play is known.
        let is_told_in_full = !lists_plays(table.options()) || !moved.sequence.is_empty();
        let has_captor = moves.iter().any(|written| written.capture);
        let Some(moves) = MoveList::of(&moves).filter(|_| is_told_in_full) else {
            return (NO_SUCH_STATE.to_owned(), None);
        };
        let event = Event::new(self.colour, Action::Move(roll, moves));
        match self.game.clone().try_play(&event) {
            // Which move captured, and where, was not told, so such a fault may be of our making.
            Err(finding)
                if has_captor && matches!(finding.kind(), Code::Ambiguous | Code::FalseCapture) =>
            {
                (NO_SUCH_STATE.to_owned(), None)
            }
            Err(finding) => (finding.code().to_owned(), Some(finding.message().to_owned())),
            // A record may write a penalty as a move, and a jump by the square counted to.
            Ok(_) if self.game.is_third_six(roll) => ("third-six".to_owned(), None),
            Ok(_) if lists_plays(table.options()) => (NO_SUCH_STATE.to_owned(), None),
            Ok(_) => ("wrong-distance".to_owned(), None),
        }
    }
}

/// Whether it has several moves, or moves the partner's piece.
fn is_special_play(moved: &ListedMove) -> bool {
    moved.sequence.len() > 1 || moved.sequence.iter().any(|single| single.colour.is_some())
}
