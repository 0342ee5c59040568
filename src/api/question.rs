//! "Is this move allowed?": a board as it stands, a roll, and a move that someone wants to make.

use serde::{Deserialize, Serialize};

use super::board::{self, Board, board_of_game};
use super::error::{Error, Result};
use super::moves::dice_of;
use super::play;
use crate::diagnose::{Facts, rules_that_explain};
use crate::game::{Code, Colour, Game, HouseRule, KeptFields, Roll, Rules, Setup, Unseen};
use crate::record::{Event, Record};
use crate::render::captions::{self, try_out};
use crate::render::refusal::{RefusedMove, Way};
use crate::render::report::tried::{self, Ruling};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Question {
    /// With a `position`, or with `pieces` and the next three fields.
    pub board: board::Options,
    pub turn: Option<String>,
    /// How many sixes in a row the player has just rolled, and the colours that have captured.
    /// Each counts only under rules that care.
    pub sixes: u8,
    pub captured: Vec<String>,
    /// It is passed over unless it has as many dice as the rules roll.
    pub roll: Vec<u8>,
    /// The moves to judge. An empty list is a roll with no move.
    pub tried: Option<Vec<Step>>,
    /// The player makes no further move, even if the roll has more.
    pub is_whole: bool,
}

/// A piece's way. The colour is a letter, and the places are written as in a record.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Step {
    pub colour: String,
    pub from: String,
    pub to: String,
}

/// One thing that can be done with a roll.
#[derive(Clone, Debug, Serialize)]
pub struct Choice {
    pub text: String,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Answer {
    /// With the legal moves marked, or else what was tried.
    pub board: Board,
    /// Why no move can be judged on this board.
    pub problem: Option<String>,
    pub position: Option<String>,
    pub turn: Option<char>,
    /// The colours whose turn it could be.
    pub rollers: Vec<char>,
    /// How many dice these rules roll, and whether they care about `sixes` and `captured`.
    pub dice: usize,
    pub counts_sixes: bool,
    pub needs_capture: bool,
    /// All that the roll allows. It is empty until there is a roll.
    pub legal: Vec<Choice>,
    /// What was tried, as a record has it.
    pub event: Option<String>,
    /// A record that begins at this board, with what was tried.
    pub ldn: Option<String>,
    ruling: Option<Ruling>,
}

/// Pieces that cannot stand so are no error: they are drawn, and the answer has a `problem`.
pub fn ask(question: &Question) -> Result<Answer> {
    let rules = board::rules(&question.board)?;
    let game = question.game(rules);
    let board = match &game {
        Ok(game) => board_of_game(game, &question.board)?,
        Err(_) => board::board(&question.board)?,
    };
    let kept = KeptFields::under(rules.options());
    let mut answer = Answer {
        board,
        problem: game.as_ref().map_or_else(|error| Some(refusal(error)), tried::ending),
        position: game.as_ref().ok().map(Game::position),
        turn: None,
        rollers: Vec::new(),
        dice: dice_of(&rules),
        counts_sixes: kept.sixes,
        needs_capture: kept.captured,
        legal: Vec::new(),
        event: None,
        ldn: None,
        ruling: None,
    };
    let Some((player, game)) = game.ok().and_then(|game| Some((game.turn()?, game))) else {
        return Ok(answer);
    };
    let mut record = Record::new(&game);
    record.tags.direction = board::direction(question.board.direction.as_deref())?;
    answer.ldn = Some(record.to_string());
    answer.turn = Some(player.letter());
    answer.rollers =
        game.players().filter(|&it| game.takes_turns(it)).map(Colour::letter).collect();
    let Some(roll) = Roll::new(&question.roll).filter(|it| it.suits(rules.options().dice)) else {
        return Ok(answer);
    };
    let legal = game.legal_events(roll);
    answer.legal = legal.iter().map(|event| Choice::of(event, &game)).collect();
    let mut marked = question.board.clone();
    match &question.tried {
        None => marked.legal = legal.iter().map(Event::to_string).collect(),
        Some(steps) => {
            let event = event_of(player, roll, steps)?;
            record.push(event);
            answer.ldn = Some(record.to_string());
            answer.event = Some(event.to_string());
            answer.ruling = Some(judge(&game, &event, question.is_whole, &mut marked));
        }
    }
    answer.board = board_of_game(&game, &marked)?;
    Ok(answer)
}

/// Any error of this module, of a rule set or of a score keeper, in words for a player.
pub fn refusal(error: &dyn std::fmt::Display) -> String {
    tried::refusal(&error.to_string())
}

impl Question {
    fn game(&self, rules: Rules) -> Result<Game> {
        let seats = board::seats(&self.board.seats)?;
        let Some(pieces) = &self.board.pieces else {
            let position = self.board.position.as_deref().unwrap_or_default();
            return Ok(Game::seated_at(rules, seats, position)?);
        };
        let pieces = board::by_colour(pieces)?;
        let players = Colour::ALL.into_iter().filter(|it| pieces[it.index()].is_some());
        let start = Game::seated(rules, seats, &players.collect::<Vec<_>>())?;
        let mut setup = start.setup();
        for (places, words) in setup.pieces.iter_mut().zip(pieces) {
            let mut words = words.into_iter().flatten();
            for place in places {
                *place = board::place(words.next().map_or("yard", String::as_str), start.table())?;
            }
        }
        let unseen = Unseen {
            turn: self.turn.as_deref().map(play::colour).transpose()?,
            sixes: self.sixes.min(MOST_SIXES),
            captured: self.captured.iter().map(|it| play::colour(it)).collect::<Result<_>>()?,
        };
        let loose = Setup { pieces: setup.pieces, ..Setup::default() };
        loose.settled(*start.table(), unseen).map_err(|error| Error::Argument(error.to_string()))
    }
}

/// A third six ends the turn wherever sixes are counted.
const MOST_SIXES: u8 = 2;

impl Choice {
    pub(super) fn of(event: &Event, game: &Game) -> Self {
        let step = |made: super::moves::MoveFacts| Step {
            colour: made.player.to_string(),
            from: made.from,
            to: made.to,
        };
        let steps = super::moves::moves_of(event).into_iter().map(step).collect();
        Self { text: captions::choice(event, game), steps }
    }
}

/// Sets the marks that show the ruling on the board.
fn judge(game: &Game, event: &Event, is_whole: bool, marked: &mut board::Options) -> Ruling {
    let fault = match (try_out(game, event), game.clone().try_play(event)) {
        (Some(step), _) => {
            marked.played = Some(event.to_string());
            return Ruling::allowed(&step);
        }
        (None, refused) => refused.expect_err("an event that cannot be tried out is refused").0,
    };
    marked.refused = fault.scene.is_some().then(|| event.to_string());
    if !is_whole && is_beginning(game, &fault) {
        return Ruling::so_far();
    }
    let allows = |_: &HouseRule, rules: Rules| {
        let Some(game) = game.with_rules(rules) else { return false };
        let refused = game.clone().try_play(event).err();
        refused.is_none_or(|fault| !is_whole && is_beginning(&game, &fault.0))
    };
    Ruling::refused(&fault, &rules_that_explain(*game.rules(), fault.code, allows))
}

/// Whether all that is wrong with an event is that its roll has another move.
fn is_beginning(game: &Game, fault: &Facts) -> bool {
    let Some(refused) = fault.scene.as_ref().and_then(|scene| scene.refused) else { return false };
    let rest = RefusedMove::new(game, refused, &fault.legal);
    matches!(fault.code, Code::MustMove | Code::MustBoth)
        && rest.moves_before > 0
        && rest.moves_before == refused.0.moves().len()
        && !rest.legal.is_empty()
}

pub(super) fn event_of(player: Colour, roll: Roll, steps: &[Step]) -> Result<Event> {
    let letter = player.letter().to_string();
    let written = |Step { colour, from, to }: &Step| {
        if *colour == letter { format!("{from}-{to}") } else { format!("{colour}:{from}-{to}") }
    };
    let moves = steps.iter().map(written).collect::<Vec<_>>().join("/");
    play::event(&format!("{letter}{roll}:{}", if moves.is_empty() { "-" } else { &moves }))
}

impl From<Way> for Step {
    fn from(Way { colour, from, to }: Way) -> Self {
        Self { colour: colour.letter().to_string(), from: from.to_string(), to: to.to_string() }
    }
}
