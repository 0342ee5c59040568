//! The score keeper's state: the record so far, and a roll that still waits for its move.

use serde::Serialize;

use super::error::ScoreError;
use super::seating::Seating;
use crate::api::input::read;
use crate::diagnose::PlayedEvent;
use crate::game::{Code, Colour, Dice, Game, Roll};
use crate::record::Event;
#[cfg(feature = "render")]
use crate::render::{score_screen as screen, style::TextFormat};
use crate::scoring::Sheet;

type Result<T = Change> = std::result::Result<T, ScoreError>;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

pub struct ScoreKeeper {
    sheet: Sheet,
    roll: Option<Roll>,
}

/// One thing that the scorer says.
#[derive(Clone, Debug)]
pub enum Entry {
    /// The dice. A roll that leaves no choice is played at once.
    Roll(Vec<u8>),
    /// Which of the waiting roll's moves was made, counting from 1.
    Pick(usize),
    Event(Event),
    /// This colour gives up, or with none the player to roll.
    Resign(Option<Colour>),
    /// The player to roll has run out of time.
    Timeout,
    /// This colour begins.
    First(Colour),
    /// Takes back the waiting roll, or else the last event.
    Undo,
}

/// What an entry did.
#[derive(Clone, Debug)]
pub struct Change {
    pub kind: ChangeKind,
    step: Option<PlayedEvent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeKind {
    /// The roll waits for its move.
    Rolled,
    RollUndone(Roll),
    Played,
    EventUndone,
    FirstChosen,
}

impl From<ChangeKind> for Change {
    fn from(kind: ChangeKind) -> Self {
        Self { kind, step: None }
    }
}

impl Change {
    /// Whether the record's text has changed, and so should be stored.
    pub const fn is_in_record(&self) -> bool {
        matches!(self.kind, ChangeKind::Played | ChangeKind::EventUndone)
    }

    /// The event that was played or taken back.
    pub fn event(&self) -> Option<Event> {
        self.step.as_ref().map(|step| step.event)
    }

    /// In plain words. It is empty where the board says it all.
    #[cfg(feature = "render")]
    pub fn text(&self) -> String {
        let event = self.step.as_ref().map(screen::what_happened).unwrap_or_default();
        match self.kind {
            ChangeKind::RollUndone(roll) => format!("Taken back: the roll of {roll}."),
            ChangeKind::EventUndone => format!("Taken back: {event}"),
            ChangeKind::Rolled | ChangeKind::Played | ChangeKind::FirstChosen => event,
        }
    }
}

/// All that a screen needs to show.
#[derive(Clone, Debug, Serialize)]
pub struct ScoreState {
    pub rules: String,
    pub events: usize,
    pub position: String,
    /// The letter of the colour to roll. `None` once the game is over.
    pub turn: Option<char>,
    pub result: Option<String>,
    /// The dice that wait for a move, and the moves to pick from.
    pub roll: Option<Vec<u8>>,
    pub moves: Vec<String>,
    /// The last event in which a piece moved.
    pub last_move: Option<String>,
    /// Whether `Entry::First` may still name any player.
    pub may_choose_first: bool,
    /// Whether the record counts squares from each player's start. Entries never do.
    pub has_own_numbering: bool,
}

impl ScoreKeeper {
    pub fn new(seating: &Seating) -> Result<Self> {
        Self::of_text(seating.new_record()?.to_string(), seating)
    }

    /// Goes on with a stored game. A seating that agrees with it is harmless, so that the same
    /// one both begins a game and resumes it. `file` is what a fault's report calls the bytes.
    pub fn resume(bytes: &[u8], file: &str, seating: &Seating) -> Result<Self> {
        if bytes.starts_with(&GZIP_MAGIC) {
            return Err(ScoreError::NotPlainLdn("compressed"));
        }
        let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
        let text = text.ok_or(ScoreError::NotPlainLdn("not UTF-8"))?;
        let mut games =
            read(bytes, file).map_err(|error| ScoreError::Refused(error.to_string()))?;
        if games.is_json() {
            return Err(ScoreError::NotPlainLdn("JSON"));
        }
        let input = games.next().ok_or(ScoreError::SeveralGames(0))?;
        if let more @ 1.. = games.count() {
            return Err(ScoreError::SeveralGames(more + 1));
        }
        let verdict = input.source.verify();
        if let Some(fault) = verdict.deciding_fault() {
            let is_cut_off = fault.kind() == Code::CutOff;
            return Err(ScoreError::Fault {
                input: Box::new(input),
                verdict: Box::new(verdict),
                is_cut_off,
            });
        }
        Self::of_text(text.to_owned(), seating)
    }

    fn of_text(text: String, seating: &Seating) -> Result<Self> {
        let mut sheet = Sheet::read(text).map_err(ScoreError::Refused)?;
        seating.check(sheet.tags())?;
        if let Some(first) = seating.first {
            sheet.let_begin(first).map_err(ScoreError::Refused)?;
        }
        Ok(Self { sheet, roll: None })
    }

    /// The record so far, with the scorer's own layout and comments.
    pub fn ldn(&self) -> &str {
        self.sheet.text()
    }

    pub fn game(&self) -> &Game {
        self.sheet.game()
    }

    /// The roll whose move is still to be picked. It is not in the record yet.
    pub const fn waiting_roll(&self) -> Option<Roll> {
        self.roll
    }

    pub fn state(&self) -> ScoreState {
        let game = self.game();
        let moves = self.roll.map(|roll| game.legal_events(roll)).unwrap_or_default();
        ScoreState {
            rules: game.rules().to_string(),
            events: self.sheet.events(),
            position: game.position(),
            turn: game.turn().map(Colour::letter),
            result: game.result(),
            roll: self.roll.map(|roll| roll.faces().to_vec()),
            moves: moves.iter().map(Event::to_string).collect(),
            last_move: self.sheet.last_move().map(|event| event.to_string()),
            may_choose_first: self.sheet.may_anyone_begin(),
            has_own_numbering: self.sheet.has_own_numbering(),
        }
    }

    pub fn enter(&mut self, entry: Entry) -> Result {
        match entry {
            Entry::Roll(faces) => self.take_roll(&faces),
            Entry::Pick(number) => self.pick(number),
            Entry::Event(event) => self.play(event),
            Entry::Resign(colour) => self.play(Event::resign(colour.unwrap_or(self.due()?))),
            Entry::Timeout => self.play(Event::timeout(self.due()?, self.roll)),
            Entry::First(colour) => {
                self.sheet.let_begin(colour).map_err(ScoreError::Refused)?;
                self.roll = None;
                Ok(ChangeKind::FirstChosen.into())
            }
            Entry::Undo => self.undo(),
        }
    }

    fn due(&self) -> Result<Colour> {
        self.game().turn().ok_or(ScoreError::GameOver)
    }

    fn take_roll(&mut self, faces: &[u8]) -> Result {
        self.due()?;
        let dice = self.game().table().options().dice;
        let Some(roll) = Roll::new(faces).filter(|roll| roll.suits(dice)) else {
            return Err(ScoreError::NoSuchRoll(match dice {
                Dice::One => "a roll is one number from 1 to 6",
                Dice::Choose | Dice::Both => "a roll is two numbers from 1 to 6, as in 3 5",
            }));
        };
        if let [only] = self.game().legal_events(roll)[..] {
            return self.play(only);
        }
        self.roll = Some(roll);
        Ok(ChangeKind::Rolled.into())
    }

    fn pick(&mut self, number: usize) -> Result {
        let roll = self.roll.ok_or(ScoreError::NoSuchRoll("the roll comes before its move"))?;
        let events = self.game().legal_events(roll);
        match number.checked_sub(1).and_then(|index| events.get(index)) {
            Some(&event) => self.play(event),
            None => Err(ScoreError::NoSuchMove { roll, moves: events.len() }),
        }
    }

    fn play(&mut self, event: Event) -> Result {
        self.sheet = self.sheet.with_event(event).map_err(ScoreError::Refused)?;
        self.roll = None;
        Ok(Change { kind: ChangeKind::Played, step: self.sheet.last_step().cloned() })
    }

    fn undo(&mut self) -> Result {
        if let Some(roll) = self.roll.take() {
            return Ok(ChangeKind::RollUndone(roll).into());
        }
        let step = self.sheet.last_step().cloned();
        self.sheet = self.sheet.without_last_event().map_err(ScoreError::Refused)?;
        Ok(Change { kind: ChangeKind::EventUndone, step })
    }
}

/// The texts of a dialogue in which the scorer types each entry.
#[cfg(feature = "render")]
impl ScoreKeeper {
    pub fn welcome(&self) -> String {
        screen::welcome(&self.sheet)
    }

    /// The board, then the news, then the moves to pick from.
    pub fn text(&self, news: &str, format: TextFormat) -> String {
        screen::table(format, &self.sheet, self.roll, news)
    }

    pub fn prompt(&self) -> String {
        screen::prompt(&self.sheet, self.roll)
    }

    pub fn help(&self) -> String {
        screen::help(&self.sheet)
    }

    /// The answer to an entry that changed nothing.
    pub fn refusal(reason: &str, format: TextFormat) -> String {
        screen::problem(format, reason)
    }

    pub fn farewell(&self, file: &str, format: TextFormat) -> String {
        screen::farewell(format, &self.sheet, file, self.roll)
    }
}
