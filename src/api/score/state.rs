//! The score keeper's state as data.

use serde::Serialize;

use super::keeper::ScoreKeeper;
use crate::game::Game;
use crate::record::Die;

/// All that a screen needs to show.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ScoreState {
    pub rules: String,
    pub events: usize,
    /// The position after `known_events` events. Those are all of them unless `is_open`.
    pub position: String,
    pub known_events: usize,
    /// Whether a gap leaves several positions possible.
    pub is_open: bool,
    /// The letter of the colour to roll. `None` once the game is over, or if that is open.
    pub turn: Option<char>,
    /// Who may be the next to roll. There are several only after a gap.
    pub rollers: Vec<char>,
    /// The result that the board gives.
    pub result: Option<String>,
    /// Why the game ended off the board, and the result that was declared then.
    pub ended: Option<String>,
    pub declared: Option<String>,
    /// Whether `Entry::Declare` applies.
    pub takes_declared_result: bool,
    /// Each player's points, if the rules have a `score` and the position is known.
    pub scores: Option<Vec<(char, u32)>>,
    /// How many events were let stand, and how often the board was set.
    pub rulings: usize,
    /// The dice that wait for a move, with 0 for one that is unknown.
    pub roll: Option<Vec<u8>>,
    /// The moves to pick from, each as the event so far. With none, `Entry::Move` gives the move.
    pub moves: Vec<String>,
    /// The moves of the waiting roll that have been picked, as an event.
    pub moves_made: Option<String>,
    /// The last event in which a piece moved.
    pub last_move: Option<String>,
    /// The event that was refused last, if `Entry::LetStand` can apply to it.
    pub may_stand: Option<String>,
    /// Whether an event that is let stand waits for `Entry::SetBoard`.
    pub needs_board: bool,
    /// Whether `Entry::First` may still name any player.
    pub may_choose_first: bool,
    /// Whether the record counts squares from each player's start. Entries never do.
    pub has_own_numbering: bool,
}

impl ScoreKeeper {
    pub fn state(&self) -> ScoreState {
        let (sheet, game) = (&self.sheet, self.game());
        let face = |die| if let Die::Face(face) = die { face } else { 0 };
        let waiting = self.roll.as_ref();
        let choices = waiting.iter().flat_map(|roll| &roll.choices);
        let scores = game.scores().filter(|_| !sheet.is_open());
        ScoreState {
            rules: game.rules().to_string(),
            events: sheet.events(),
            position: game.position(),
            known_events: sheet.known_events(),
            is_open: sheet.is_open(),
            turn: self.due().ok().map(|colour| colour.letter()),
            rollers: sheet.rollers().iter().map(|colour| colour.letter()).collect(),
            result: sheet.standing_game().and_then(Game::result),
            ended: sheet.standing_game().and_then(Game::ended).map(|reason| reason.to_string()),
            declared: sheet.declared().map(|declared| declared.to_string()),
            takes_declared_result: sheet.takes_declared_result(),
            scores: scores
                .map(|all| all.iter().map(|(who, points)| (who.letter(), *points)).collect()),
            rulings: sheet.rulings().len(),
            roll: waiting.map(|roll| roll.dice.dice().map(face).collect()),
            moves: choices.map(|choice| choice.event.to_string()).collect(),
            moves_made: waiting.and_then(|it| it.event_so_far(game)).map(|it| it.to_string()),
            last_move: sheet.last_move().map(|event| event.to_string()),
            may_stand: self.refused.map(|event| event.to_string()),
            needs_board: self.unsound.is_some(),
            may_choose_first: sheet.may_anyone_begin(),
            has_own_numbering: sheet.has_own_numbering(),
        }
    }
}
