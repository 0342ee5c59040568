//! The score keeper: the record so far, and what has been said that is not in it yet.

use super::entry::{Change, ChangeKind, Entry};
use super::error::ScoreError;
use super::seating::Seating;
use crate::api::input::read;
use crate::diagnose::verify;
use crate::game::{Code, Colour, Dice, Game, Roll};
use crate::record::{AfterRoll, Die, Event, WrittenRoll};
use crate::scoring::{Next, Sheet, Stood, WaitingRoll, Written};

type Result<T = Change> = std::result::Result<T, ScoreError>;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

pub struct ScoreKeeper {
    pub(super) sheet: Sheet,
    pub(super) roll: Option<WaitingRoll>,
    /// Who the scorer says rolls next, where the record leaves that open.
    roller: Option<Colour>,
    /// The event that was refused last, if the referee can let it stand.
    pub(super) refused: Option<Event>,
    /// An event that is let stand, and waits for the board to be set.
    pub(super) unsound: Option<Stood>,
    /// What this keeper has added to the record, oldest first.
    added: Vec<Addition>,
}

enum Addition {
    /// The sheet itself can take it back.
    Entry,
    /// A comment or a claim, which a sheet would keep or drop with an event.
    Remark { written: Written, text_before: String },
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
        let verdict = verify(&input.source, &Sheet::settings());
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
        let mut sheet = Sheet::read(text)?;
        seating.check(sheet.tags())?;
        if let Some(first) = seating.first {
            sheet.let_begin(first)?;
        }
        Ok(Self {
            sheet,
            roll: None,
            roller: None,
            refused: None,
            unsound: None,
            added: Vec::new(),
        })
    }

    /// The record so far, with the scorer's own layout and comments.
    pub fn ldn(&self) -> &str {
        self.sheet.text()
    }

    /// The game as it stands or, while a gap leaves its position open, as it was last known.
    pub fn game(&self) -> &Game {
        self.sheet.game()
    }

    /// The roll whose move is still to be picked, if its dice are known. It is not in the record
    /// yet.
    pub fn waiting_roll(&self) -> Option<Roll> {
        self.roll.as_ref()?.dice.known()
    }

    pub fn enter(&mut self, entry: Entry) -> Result {
        if self.unsound.is_some() && !matches!(entry, Entry::SetBoard(_) | Entry::Undo) {
            return Err(ScoreError::BoardNeeded);
        }
        // A ruling is about the event that was refused just before it.
        let refused = self.refused.take();
        match entry {
            Entry::Roll(faces) => self.take_roll(&Vec::from_iter(faces.into_iter().map(Some))),
            Entry::UnclearRoll(faces) => self.take_roll(&faces),
            Entry::Pick(number) => self.pick(number),
            Entry::Move(text) => self.take_move(&text),
            Entry::RollAndMove(faces, text) => {
                self.play(event_of(self.due()?, self.dice_of(&faces)?, &text)?)
            }
            Entry::Event(event) => self.play(event),
            Entry::Resign(Some(colour)) => self.play(Event::resign(colour)),
            Entry::Resign(None) => self.play(Event::resign(self.due()?)),
            Entry::Timeout => match &self.roll {
                Some(roll) => self.play(roll.with(AfterRoll::Timeout)),
                None => self.play(Event::timeout(self.due()?, None)),
            },
            Entry::First(colour) => {
                self.sheet.let_begin(colour)?;
                self.roll = None;
                Ok(ChangeKind::FirstChosen.into())
            }
            Entry::Roller(colour) => self.name_roller(colour),
            Entry::Comment(text) => {
                let sheet = self.sheet.with_comment(&text)?;
                self.refused = refused;
                Ok(self.add_remark(sheet, Written::Comment(text)))
            }
            Entry::ConfirmBoard(position) => {
                let sheet = self.sheet.with_board_known(&position)?;
                self.forget_what_waits();
                Ok(self.add_remark(sheet, Written::KnownBoard))
            }
            Entry::LetStand(reason) => {
                self.refused = refused;
                self.let_stand(Stood { event: refused.ok_or(ScoreError::NothingRefused)?, reason })
            }
            Entry::SetBoard(position) => {
                Ok(self.add(self.sheet.with_board_set(&position, self.unsound.as_ref())?))
            }
            Entry::End(reason) => Ok(self.add(self.sheet.with_ending(reason)?)),
            Entry::Declare(result) => self.declare(&result),
            Entry::Undo => self.undo(),
        }
    }

    pub(super) fn due(&self) -> Result<Colour> {
        match self.sheet.rollers() {
            [] => Err(ScoreError::GameOver),
            &[due] => Ok(due),
            several => self.roller.ok_or_else(|| ScoreError::TurnOpen(several.to_vec())),
        }
    }

    fn name_roller(&mut self, colour: Colour) -> Result {
        match self.sheet.rollers() {
            [] => Err(ScoreError::GameOver),
            rollers if rollers.contains(&colour) => {
                self.roller = Some(colour);
                self.roll = None;
                Ok(ChangeKind::FirstChosen.into())
            }
            _ => Err(format!("it cannot be {colour}'s turn").into()),
        }
    }

    fn dice_of(&self, faces: &[Option<u8>]) -> Result<WrittenRoll> {
        let die = |face: Option<u8>| match face {
            None => Some(Die::Unknown),
            Some(face) => Roll::new(&[face]).map(|_| Die::Face(face)),
        };
        let dice: Option<Vec<_>> = faces.iter().copied().map(die).collect();
        match (self.game().table().options().dice, dice.as_deref()) {
            (Dice::One, Some(&[first])) => Ok(WrittenRoll { first, second: None }),
            (Dice::One, _) => Err(ScoreError::NoSuchRoll("a roll is one number from 1 to 6")),
            (_, Some(&[first, second])) => Ok(WrittenRoll { first, second: Some(second) }),
            _ => Err(ScoreError::NoSuchRoll("a roll is two numbers from 1 to 6, as in 3 5")),
        }
    }

    fn take_roll(&mut self, faces: &[Option<u8>]) -> Result {
        self.go_on(WaitingRoll::begin(&self.sheet, self.due()?, self.dice_of(faces)?)?)
    }

    fn waiting(&self) -> Result<&WaitingRoll> {
        self.roll.as_ref().ok_or(ScoreError::NoSuchRoll("the roll comes before its move"))
    }

    fn pick(&mut self, number: usize) -> Result {
        let waiting = self.waiting()?;
        let next = number.checked_sub(1).and_then(|index| waiting.choose(self.game(), index));
        match (next, waiting.choices.len()) {
            (Some(next), _) => self.go_on(next),
            (None, 0) => Err(ScoreError::MoveNotListed),
            (None, moves) => Err(ScoreError::NoSuchMove { roll: waiting.dice.to_string(), moves }),
        }
    }

    fn take_move(&mut self, text: &str) -> Result {
        let waiting = self.waiting()?;
        let mut event = event_of(waiting.player, waiting.dice, text)?;
        if let Some(so_far) = waiting.event_so_far(self.game())
            && !event.moves().is_empty()
        {
            event = read_event(&format!("{so_far}/{text}"))?;
        }
        match waiting.choices.iter().position(|choice| choice.event == event) {
            Some(index) => self.pick(index + 1),
            None => self.play(event),
        }
    }

    fn go_on(&mut self, next: Next) -> Result {
        match next {
            Next::Event(event) => self.play(event),
            Next::Waiting(roll) => {
                self.roll = Some(*roll);
                Ok(ChangeKind::Rolled.into())
            }
        }
    }

    fn play(&mut self, event: Event) -> Result {
        match self.sheet.with_event(event) {
            Ok(sheet) => Ok(self.add(sheet)),
            Err(reason) => {
                let can_stand = self.sheet.with_stood(&Stood { event, reason: String::new() });
                self.refused = can_stand.is_ok().then_some(event);
                Err(reason.into())
            }
        }
    }

    fn let_stand(&mut self, stood: Stood) -> Result {
        if let Some(sheet) = self.sheet.with_stood(&stood)? {
            return Ok(self.add(sheet));
        }
        self.forget_what_waits();
        self.unsound = Some(stood);
        Ok(ChangeKind::BoardNeeded.into())
    }

    fn declare(&mut self, result: &str) -> Result {
        let sheet = self.sheet.with_declared(result)?;
        let replaces_one = self.sheet.declared().is_some();
        Ok(if replaces_one { self.add_remark(sheet, Written::Result) } else { self.add(sheet) })
    }

    fn add(&mut self, sheet: Sheet) -> Change {
        self.sheet = sheet;
        self.forget_what_waits();
        self.added.push(Addition::Entry);
        let written = self.sheet.last_written();
        let is_event = matches!(written, Some(Written::Event(_)));
        Change { kind: if is_event { ChangeKind::Played } else { ChangeKind::Noted }, written }
    }

    fn add_remark(&mut self, sheet: Sheet, written: Written) -> Change {
        let text_before = std::mem::replace(&mut self.sheet, sheet).text().to_owned();
        self.added.push(Addition::Remark { written: written.clone(), text_before });
        Change { kind: ChangeKind::Noted, written: Some(written) }
    }

    fn forget_what_waits(&mut self) {
        self.roll = None;
        self.roller = None;
        self.refused = None;
        self.unsound = None;
    }

    fn undo(&mut self) -> Result {
        if let Some(waiting) = self.roll.take() {
            self.roll = waiting.before_last_choice(self.game());
            let whole_roll = waiting.dice.known().filter(|_| self.roll.is_none());
            return Ok(whole_roll.map_or(ChangeKind::Withdrawn, ChangeKind::RollUndone).into());
        }
        if self.unsound.is_some() || self.roller.is_some() {
            self.forget_what_waits();
            return Ok(ChangeKind::Withdrawn.into());
        }
        let (sheet, mut written) = match self.added.last() {
            Some(Addition::Remark { written, text_before }) => {
                (self.sheet.as_it_was(text_before.clone())?, Some(written.clone()))
            }
            _ => (self.sheet.without_last_entry()?, self.sheet.last_written()),
        };
        let is_event = sheet.events() < self.sheet.events();
        if is_event {
            written = self.sheet.last_event().cloned().map(Box::new).map(Written::Event);
        }
        self.added.pop();
        self.sheet = sheet;
        let kind = if is_event { ChangeKind::EventUndone } else { ChangeKind::NoteUndone };
        Ok(Change { kind, written })
    }
}

fn event_of(player: Colour, dice: WrittenRoll, moves: &str) -> Result<Event> {
    read_event(&format!("{}{dice}:{moves}", player.letter()))
}

fn read_event(text: &str) -> Result<Event> {
    text.parse::<Event>().map_err(|finding| finding.to_string().into())
}
