//! The score keeper for a screen that is tapped: its board, its choices and its words.

use std::collections::BTreeMap;

use serde::Serialize;

use super::keeper::ScoreKeeper;
use super::state::ScoreState;
use crate::api::board::{self, Board, board_of_game};
use crate::api::error::Result;
use crate::api::moves::dice_of;
use crate::api::question::{Choice, Step, event_of};
use crate::game::{Colour, Game, Timeouts};
use crate::record::Record;
use crate::render::off_board::{declared_result, held_faces, points};
use crate::render::refusal::Way;
use crate::render::report::tried::{ending, refusal};
use crate::render::score_screen::what_happened;
use crate::scoring::{WaitingRoll, Written};

/// A colour is its letter.
#[derive(Clone, Debug, Serialize)]
pub struct ScoreView {
    #[serde(flatten)]
    pub state: ScoreState,
    pub ldn: String,
    pub seats: Vec<String>,
    pub direction: &'static str,
    pub names: BTreeMap<String, String>,
    /// With the waiting roll's next moves marked, or else the last move.
    pub board: Board,
    /// What `Entry::Pick` picks from. Each has its next move as its only step.
    pub choices: Vec<Choice>,
    /// What was written last.
    pub news: Option<String>,
    /// How the game ended, once it has.
    pub ending: Option<String>,
    /// What the board does not show: points, held sixes and a declared result.
    pub notes: Vec<String>,
    pub dice: usize,
    pub has_clock: bool,
    pub has_rerolls: bool,
    pub may_resign: Vec<char>,
    pub may_begin: Vec<char>,
    /// As in a `Question`.
    pub sixes: u8,
    pub captured: Vec<char>,
}

/// The text that a game begins with. The colours that have a name, even an empty one, play.
pub fn first_record(options: &board::Options) -> Result<String> {
    let names = board::by_colour(&options.names)?;
    let players: Vec<_> =
        Colour::ALL.into_iter().filter(|it| names[it.index()].is_some()).collect();
    let seats = board::seats(&options.seats)?;
    let start = Game::seated(board::rules(options)?, seats, &players)?;
    let mut record = Record::leaving_first_roll_open(&start);
    record.tags.direction = board::direction(options.direction.as_deref())?;
    for colour in players {
        record.set_name(colour, names[colour.index()].map_or("", |name| name.trim()));
    }
    Ok(record.to_string())
}

impl ScoreKeeper {
    pub fn score_view(&self) -> Result<ScoreView> {
        let (sheet, game, tags) = (&self.sheet, self.game(), self.sheet.tags());
        let letter = |colour: Colour| colour.letter().to_string();
        let named = |(colour, name): (Colour, &str)| (letter(colour), name.to_owned());
        let those = |test: &dyn Fn(Colour) -> bool| {
            game.players().filter(|&it| test(it)).map(Colour::letter).collect()
        };
        let look = board::Options {
            names: tags.named_players().map(named).collect(),
            direction: Some(tags.direction.name().to_owned()),
            ..board::Options::default()
        };
        let choices = self.roll.as_ref().map(|roll| choices(roll, game)).unwrap_or_default();
        let notes = [held_faces(game), points(game), sheet.declared().map(declared_result)];
        Ok(ScoreView {
            state: self.state(),
            ldn: self.ldn().to_owned(),
            seats: tags.seats.order().map(letter).into(),
            direction: tags.direction.name(),
            board: self.board(look.clone(), &choices)?,
            names: look.names,
            choices,
            news: sheet.last_written().map(|written| what_happened(&written)),
            ending: sheet.standing_game().and_then(ending),
            notes: notes.iter().flatten().map(|note| refusal(note)).collect(),
            dice: dice_of(game.rules()),
            has_clock: game.table().options().timeouts != Timeouts::Off,
            has_rerolls: game.table().options().rerolls,
            may_resign: those(&|colour| game.may_resign(colour)),
            may_begin: those(&|colour| sheet.may_anyone_begin() && game.takes_turns(colour)),
            sixes: game.sixes(),
            captured: those(&|colour| game.has_captured(colour)),
        })
    }

    fn board(&self, mut marked: board::Options, choices: &[Choice]) -> Result<Board> {
        let (sheet, game) = (&self.sheet, self.game());
        if let Some(after) = self.unsound.as_ref().and_then(|stood| sheet.game_after(stood)) {
            return board_of_game(&after, &marked);
        }
        if let Some((waiting, roll)) = self.roll.as_ref().zip(self.waiting_roll()) {
            for choice in choices {
                marked.legal.push(event_of(waiting.player, roll, &choice.steps)?.to_string());
            }
            return board_of_game(waiting.board().unwrap_or(game), &marked);
        }
        match sheet.last_written() {
            Some(Written::Event(last)) if !last.is_stood && last.event.takes_turn() => {
                let Some((before, _)) = &last.played else { return board_of_game(game, &marked) };
                marked.played = Some(last.event.to_string());
                board_of_game(before, &marked)
            }
            _ => board_of_game(game, &marked),
        }
    }
}

fn choices(waiting: &WaitingRoll, game: &Game) -> Vec<Choice> {
    let board = waiting.board().unwrap_or(game);
    let choices = waiting.choices.iter().map(|choice| {
        let way = choice.made.map(|made| Way {
            colour: made.piece.colour,
            from: made.from,
            to: board.destination_of(&made),
        });
        Choice {
            steps: way.map(Step::from).into_iter().collect(),
            ..Choice::of(&choice.event, game)
        }
    });
    choices.collect()
}
