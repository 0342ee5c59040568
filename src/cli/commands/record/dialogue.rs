//! The dialogue: ask, change the sheet, save it, show the board.

use super::file::ScoreFile;
use super::keyboard::{Keyboard, Typed};
use crate::cli::exit::Result;
use crate::cli::output::print;
use crate::game::{Colour, Dice, Roll};
use crate::record::Event;
use crate::render::score_screen as screen;
use crate::scoring::Sheet;

pub(super) struct Dialogue {
    file: ScoreFile,
    sheet: Sheet,
    /// A roll whose move is still to be picked.
    roll: Option<Roll>,
}

/// What a line of input comes to.
enum Effect {
    /// A new sheet, and what to say about it.
    Save(Box<Sheet>, String),
    Draw(String),
    Say(String),
    Quit,
}

/// The error says why the line changes nothing.
type Answer<T = Effect> = std::result::Result<T, String>;

impl Dialogue {
    pub const fn new(file: ScoreFile, sheet: Sheet) -> Self {
        Self { file, sheet, roll: None }
    }

    pub fn run(mut self, keyboard: &mut Keyboard) -> Result<()> {
        self.draw(&screen::welcome(&self.sheet))?;
        while let Some(line) = keyboard.ask(&screen::prompt(&self.sheet, self.roll))? {
            match Typed::read(&line).and_then(|typed| self.answer(typed)) {
                Ok(Effect::Save(sheet, news)) => {
                    self.file.save(sheet.text())?;
                    (self.sheet, self.roll) = (*sheet, None);
                    self.draw(&news)?;
                }
                Ok(Effect::Draw(news)) => self.draw(&news)?,
                Ok(Effect::Say(text)) => print(&text)?,
                Ok(Effect::Quit) => break,
                Err(reason) => print(&screen::problem(&reason))?,
            }
        }
        print(&screen::farewell(&self.sheet, self.file.path(), self.roll))
    }

    fn draw(&self, news: &str) -> Result<()> {
        print(&screen::table(&self.sheet, self.roll, news))
    }

    fn answer(&mut self, typed: Typed) -> Answer {
        match typed {
            Typed::Nothing => Ok(Effect::Draw(String::new())),
            Typed::Help => Ok(Effect::Say(screen::help(&self.sheet))),
            Typed::Quit => Ok(Effect::Quit),
            Typed::Undo => self.undo(),
            Typed::Event(event) => self.play(event),
            Typed::Resign(colour) => self.play(Event::resign(colour.unwrap_or(self.due()?))),
            Typed::Timeout => self.play(Event::timeout(self.due()?, self.roll)),
            Typed::First(colour) => {
                self.sheet.let_begin(colour)?;
                self.roll = None;
                Ok(Effect::Draw(String::new()))
            }
            Typed::Numbers(numbers) => match self.roll {
                Some(roll) => self.pick(roll, &numbers),
                None => self.take_roll(&numbers),
            },
        }
    }

    fn due(&self) -> Answer<Colour> {
        self.sheet.game().turn().ok_or_else(|| "the game is over".to_owned())
    }

    fn take_roll(&mut self, faces: &[u8]) -> Answer {
        self.due()?;
        let game = self.sheet.game();
        let dice = game.table().options().dice;
        let roll = Roll::new(faces).filter(|roll| roll.dice() == dice).ok_or(match dice {
            Dice::One => "a roll is one number from 1 to 6",
            Dice::Choose => "a roll is two numbers from 1 to 6, as in 3 5",
        })?;
        if let [only] = game.legal_events(roll)[..] {
            return self.play(only);
        }
        self.roll = Some(roll);
        Ok(Effect::Draw(String::new()))
    }

    fn pick(&self, roll: Roll, numbers: &[u8]) -> Answer {
        let events = self.sheet.game().legal_events(roll);
        match (1..).zip(&events).find(|(number, _)| numbers == [*number]) {
            Some((_, event)) => self.play(*event),
            None => Err(format!(
                "pick a move from 1 to {}, or type undo if the roll was not {roll}",
                events.len()
            )),
        }
    }

    fn play(&self, event: Event) -> Answer {
        let sheet = self.sheet.with_event(event)?;
        let news = sheet.last_step().map(screen::what_happened).unwrap_or_default();
        Ok(Effect::Save(Box::new(sheet), news))
    }

    fn undo(&mut self) -> Answer {
        if let Some(roll) = self.roll.take() {
            return Ok(Effect::Draw(format!("Taken back: the roll of {roll}.")));
        }
        let sheet = self.sheet.without_last_event()?;
        let undone = self.sheet.last_step().map(screen::what_happened).unwrap_or_default();
        Ok(Effect::Save(Box::new(sheet), format!("Taken back: {undone}")))
    }
}
