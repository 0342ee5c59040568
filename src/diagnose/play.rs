//! The public ways in: playing a game event by event, and verifying a text or a record.

use std::str::FromStr;

use super::{Finding, Outcome, Settings, Timeline, Verdict, message, verify};
use crate::formats::ldn::{Splitter, read_event};
use crate::formats::{Format, Source, check_fit};
use crate::game::{Code, Colour, ColourSet, Game, Roll, Rules, Seats, Setup, Table};
use crate::record::{Event, Record};
use crate::replay::{Referee, digest};

/// Why a game cannot be set up, in words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct SetupError {
    reason: String,
}

impl SetupError {
    pub(crate) fn new(reason: impl ToString) -> Self {
        Self { reason: reason.to_string() }
    }
}

fn table_for(rules: Rules, seats: Seats, players: ColourSet) -> Result<Table, SetupError> {
    let players = rules.players_given(players);
    if players.len() < 2 {
        return Err(SetupError::new(format!(
            "a game has two to four players, not {}",
            players.len()
        )));
    }
    rules.check_players(players.len()).map_err(SetupError::new)?;
    Ok(Table::new(rules, seats, players))
}

impl Game {
    /// A new game. The colours sit in the order red, green, yellow, blue, and the one listed first
    /// rolls first.
    pub fn new(rules: Rules, players: &[Colour]) -> Result<Self, SetupError> {
        Self::seated(rules, Seats::default(), players)
    }

    pub(crate) fn seated(
        rules: Rules,
        seats: Seats,
        players: &[Colour],
    ) -> Result<Self, SetupError> {
        let listed: ColourSet = players.iter().copied().collect();
        let table = table_for(rules, seats, listed)?;
        if listed.len() != players.len() {
            return Err(SetupError::new("a colour is listed twice"));
        }
        Ok(Self::start(table, players.first().copied().unwrap_or(Colour::Red)))
    }

    /// A game that begins at a position such as `R:yard,5,h2 Y:27 turn:Y`, with the usual seats.
    pub fn from_position(rules: Rules, position: &str) -> Result<Self, SetupError> {
        Self::seated_at(rules, Seats::default(), position)
    }

    pub(crate) fn seated_at(
        rules: Rules,
        seats: Seats,
        position: &str,
    ) -> Result<Self, SetupError> {
        let setup: Setup = position.parse().map_err(SetupError::new)?;
        setup.to_game(table_for(rules, seats, setup.colours())?, None).map_err(SetupError::new)
    }

    /// Every way in which the player to roll may play a roll, in canonical form. A roll that gives
    /// no move has one, such as `R3:-`. Where a roll can bring several moves, each event is a whole
    /// play, and there is one for each position that can result.
    ///
    /// It is empty if the game is over, the rules use another number of dice, or the roll would be
    /// a ninth face in the hand.
    pub fn legal_events(&self, roll: Roll) -> Vec<Event> {
        let Some(colour) = self.turn().filter(|_| roll.suits(self.table().options().dice)) else {
            return Vec::new();
        };
        self.legal_plays(roll).into_iter().map(|play| Event::of_play(self, colour, play)).collect()
    }

    /// Plays an event if it is legal, and returns it in canonical form. Otherwise the game stays
    /// as it was, and the error says why.
    pub fn try_play(&mut self, event: &Event) -> Result<Event, Finding> {
        check_fit(event, self.table(), 0..0, Format::Ldn)
            .map_err(|error| Finding::of_error(*error))?;
        let mut referee = Referee::new(self.clone());
        let resolved = referee
            .try_play(event)
            .map_err(|refusal| message::of_refusal(self, event, refusal, 0, 0..0))?;
        let canonical = event.in_full(self, resolved.play);
        *self = referee.into_game();
        Ok(canonical)
    }
}

impl Source {
    /// Replays the game under the rules that it declares.
    pub fn verify(&self) -> Verdict {
        verify(self, &Settings::default())
    }

    /// Reads the whole record, legal or not. The error is why it is unreadable.
    pub fn record(&self) -> Result<Record, Finding> {
        let mut timeline =
            Timeline::of(self, &Settings { skip_hints: true, ..Settings::default() });
        timeline.record.ok_or_else(|| {
            timeline.verdict.faults.pop().expect("an unreadable game has its cause last")
        })
    }
}

impl Record {
    /// Replays the game. Lines and columns in the verdict are those of the record as displayed.
    pub fn verify(&self) -> Verdict {
        Source::of_record(self).verify()
    }

    /// The digest that names this game whatever its layout, or `None` unless it is legal and has no gap.
    ///
    /// A game has the same digest in every release.
    pub fn digest(&self) -> Option<String> {
        let source = Source::of_record(self);
        digest(&source, None).filter(|_| source.verify().outcome == Outcome::Legal)
    }
}

/// Reads LDN that holds exactly one game. For several, or for JSON, use a [`Reader`](crate::Reader).
impl FromStr for Record {
    type Err = Finding;

    fn from_str(text: &str) -> Result<Self, Finding> {
        let mut games = Splitter::of_text(text);
        let first = games.next().unwrap_or_else(|| Source::from_text(""));
        let Some(mut second) = games.next() else { return first.record() };
        second.set_error(Code::Syntax.at(0..0, "expected one game, but a second begins here"));
        second.record()
    }
}

impl FromStr for Event {
    type Err = Finding;

    fn from_str(text: &str) -> Result<Self, Finding> {
        read_event(text).map_err(|error| {
            let mut finding = Finding::of_error(*error);
            (finding.0.line, finding.0.column) = (1, 1 + text[..finding.0.point].chars().count());
            finding
        })
    }
}
