//! The game so far, with all that its record needs.

use super::facts::{self, GameFacts};
use super::options::Options;
use super::steps::RollSteps;
use crate::api::convert::{Export, RecordJson};
use crate::api::error::{Error, Result};
use crate::api::input::{Input, read};
use crate::api::moves::{check_dice, dice_of};
use crate::diagnose::{Finding, Settings, Timeline};
use crate::formats::ldn::read_result;
use crate::formats::{Source, limits};
use crate::game::{Colour, EndReason, Game, Roll, Snapshot};
use crate::record::{Claim, Event, Item, ItemList, Record, Statement, Tags};
use crate::replay::claims::{declared, takes_declared_result};

/// A game whose record is always legal. Nothing has changed after an error.
#[derive(Clone, Debug)]
pub struct LiveGame {
    tags: Tags,
    game: Game,
    /// In canonical form.
    events: Vec<Event>,
    /// The game before each of them.
    earlier: Vec<Snapshot>,
    /// The items that are no events, each with the number of events before it.
    notes: Vec<(usize, Item<'static>)>,
}

impl LiveGame {
    pub fn new(options: &Options) -> Result<Self> {
        let start = options.start()?;
        Ok(Self::at(options.tags(&start)?, start))
    }

    /// Goes on with a stored game, which has to be legal and have no gap.
    pub fn resume(input: &Input) -> Result<Self> {
        let Timeline { verdict, record, .. } = Timeline::of(&input.source, &Settings::default());
        let has_gap = verdict.has_gap;
        let Some(record) = record.filter(|_| verdict.is_legal()) else {
            return Err(verdict.into());
        };
        if has_gap {
            let name = input.name();
            return Err(Error::Argument(format!("{name} has a gap, so play cannot go on from it")));
        }
        let start = record.start();
        let mut tags = record.tags;
        // Once all events are taken back, only the tags can say who begins.
        if tags.start(None).ok().as_ref() != Some(&start) {
            tags.position = Some(start.lettered_setup());
        }
        let mut game = Self::at(tags, start);
        for item in record.items.iter() {
            match item {
                Item::Event(event) => _ = game.play(&event)?,
                Item::Comment(text) => game.note(Item::Comment(text.into_owned().into())),
                Item::Claim(claim) => game.note(Item::Claim(claim)),
                Item::Statement(statement) => game.note(Item::Statement(statement)),
            }
        }
        Ok(game)
    }

    const fn at(tags: Tags, game: Game) -> Self {
        Self { tags, game, events: Vec::new(), earlier: Vec::new(), notes: Vec::new() }
    }

    /// The game as it stands.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Those that have been played, in canonical form.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// It is empty once the game is over. Another number of dice than the rules roll is an error.
    pub fn legal_events(&self, roll: Roll) -> Result<Vec<Event>> {
        check_dice(&self.game, roll)?;
        Ok(self.game.legal_events(roll))
    }

    /// The roll before its first move. Play its event once it has one.
    pub fn begin_roll(&self, roll: Roll) -> Result<RollSteps> {
        check_dice(&self.game, roll)?;
        RollSteps::begin(&self.game, roll)
    }

    /// Gives the event in canonical form. The error for an illegal one is `Error::Refused`.
    pub fn play(&mut self, event: &Event) -> Result<Event> {
        if self.events.len() == limits::EVENTS {
            return Err(Error::Argument("a record has no room for another event".to_owned()));
        }
        if self.last_notes().any(|note| matches!(note, Item::Claim(Claim::Reveal(_)))) {
            return Err(Error::Argument("no event can follow the secret of the dice".to_owned()));
        }
        let before = self.game.snapshot();
        let played = if self.play_if_quiet(event) {
            *event
        } else {
            self.game.try_play(event).map_err(|finding| self.refusal(event, finding))?
        };
        self.earlier.push(before);
        self.events.push(played);
        Ok(played)
    }

    /// Takes back the last event, with the comments, ending, result or secret that followed it.
    pub fn undo(&mut self) -> Option<Event> {
        self.game.restore(self.earlier.pop()?);
        let kept = self.notes.partition_point(|note| note.0 <= self.earlier.len());
        self.notes.truncate(kept);
        self.events.pop()
    }

    pub fn comment(&mut self, text: &str) -> Result<()> {
        self.add_if_sound(vec![Item::Comment(text.to_owned().into())])
    }

    /// Ends the game off the board. `result` is someone's word, as in a `result:` claim.
    pub fn end(&mut self, reason: EndReason, result: Option<&str>) -> Result<()> {
        let result = result.map(read_result).transpose().map_err(Error::Argument)?;
        let ending = Item::Statement(Statement::End(reason, None));
        self.add_if_sound([ending].into_iter().chain(result.map(Item::Claim)).collect())
    }

    /// Adds the secret of the dice proof. It is refused unless it gives the commit and every die.
    pub fn reveal(&mut self, secret: &str) -> Result<()> {
        self.add_if_sound(vec![Item::Claim(Claim::Reveal(secret.to_owned()))])
    }

    /// The result that was declared after an ending.
    pub fn declared(&self) -> Option<String> {
        self.last_result().and_then(|claim| declared(claim, &self.game)).map(|it| it.to_string())
    }

    /// A player's name, which may be empty. `None` for a colour that is not playing.
    pub fn name(&self, colour: Colour) -> Option<&str> {
        self.tags.names[colour.index()].as_deref()
    }

    /// How far each of a colour's pieces has come, where the yard is 0 and the start 1. As in the
    /// fixtures, the square behind the start is -1 for a piece that has passed its entrance.
    pub fn steps(&self, colour: Colour) -> Vec<i32> {
        facts::steps(&self.game, colour)
    }

    /// How many dice make a roll.
    pub fn dice(&self) -> usize {
        dice_of(self.game.rules())
    }

    pub fn facts(&self) -> GameFacts {
        GameFacts::new(&self.game, &self.tags, self.declared())
    }

    /// It ends with the result, once the board gives one.
    pub fn record(&self) -> Record {
        let mut items = ItemList::default();
        let mut notes = self.notes.iter().peekable();
        for number in 0..=self.events.len() {
            while let Some((_, note)) = notes.next_if(|note| note.0 == number) {
                items.push(note.clone());
            }
            items.extend(self.events.get(number).copied().map(Item::Event));
        }
        if self.game.turn().is_none()
            && self.last_result().is_none()
            && !takes_declared_result(&self.game)
        {
            items.extend(self.game.standing().map(|it| Item::Claim(Claim::Result(Some(it)))));
        }
        Record { tags: self.tags.clone(), items }
    }

    pub fn ldn(&self) -> String {
        self.record().to_string()
    }

    /// The record as one line of `convert --to jsonl`, without its line break.
    pub fn json(&self) -> String {
        let (source, mut text) = (Source::of_record(&self.record()), Vec::new());
        RecordJson::write(&Export::of(&source, &Settings::default()), false, &mut text)
            .expect("memory takes any write");
        String::from_utf8(text).expect("JSON is UTF-8")
    }

    /// The record, for any operation that takes one.
    pub fn input(&self) -> Input {
        let source = Source::of_record(&self.record());
        Input { file: "game".into(), number: 1, is_alone_in_file: true, source }
    }

    /// The fast path. An event that it takes is in canonical form already.
    fn play_if_quiet(&mut self, event: &Event) -> bool {
        let quiet = event.as_plain().filter(|plain| plain.moved.is_none_or(|it| !it.capture));
        quiet.is_some_and(|plain| self.game.play_if_usual(plain))
    }

    /// Those after the last event, the latest first.
    fn last_notes(&self) -> impl Iterator<Item = &Item<'static>> {
        self.notes.iter().rev().take_while(|note| note.0 == self.events.len()).map(|note| &note.1)
    }

    /// The result that is claimed after the last event and any ending.
    fn last_result(&self) -> Option<&Claim> {
        let is_ending = |item: &Item<'_>| matches!(item, Item::Statement(Statement::End(..)));
        self.last_notes().take_while(|note| !is_ending(note)).find_map(|note| match note {
            Item::Claim(claim) if claim.is_result() => Some(claim),
            _ => None,
        })
    }

    fn note(&mut self, item: Item<'static>) {
        if let Item::Statement(Statement::End(reason, _)) = item {
            // An ending that comes too late changes nothing, and the replay refuses it.
            let _ = self.game.end(reason);
        }
        self.notes.push((self.events.len(), item));
    }

    /// Leaves it to the reader and the replay to say whether a record can hold these.
    fn add_if_sound(&mut self, items: Vec<Item<'static>>) -> Result<()> {
        let mut longer = self.clone();
        items.into_iter().for_each(|item| longer.note(item));
        let verdict = read(longer.ldn().as_bytes(), "game")?.one(None)?.source.verify();
        if let Some(fault) = verdict.deciding_fault() {
            return Err(Error::Refused(fault.clone()));
        }
        *self = longer;
        Ok(())
    }

    /// Adds the event's number, and the house rules that would allow it in this position.
    #[cold]
    fn refusal(&self, event: &Event, mut finding: Finding) -> Error {
        let mut alone = Record::new(&self.game);
        alone.push(*event);
        let code = finding.kind();
        if let Some(same) = alone.verify().faults().first().filter(|it| it.kind() == code) {
            finding.0.legal_under.clone_from(&same.0.legal_under);
        }
        finding.0.event = self.events.len() + 1;
        finding.0.text = event.to_string();
        Error::Refused(finding)
    }
}

#[cfg(feature = "render")]
impl LiveGame {
    /// The board, with the last move marked.
    pub fn svg(&self) -> Result<String> {
        use crate::api::moment::{Moment, Options};

        Ok(Moment::of(&self.input(), &Options::default())?.svg())
    }
}
