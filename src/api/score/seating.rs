//! How a game is set up: its rules, who plays, who begins, and where.

use super::error::ScoreError;
use crate::api::options::RulesOverride;
use crate::game::{Colour, Game, Rules, Seats, Setup, usual_players};
use crate::record::{Record, Tags};
use crate::sorting::SortOn;

/// What is left out takes its default in a new game, and is not checked in one that goes on.
#[derive(Clone, Debug, Default)]
pub struct Seating {
    pub rules: Option<RulesOverride>,
    /// Colours that play, each with a name or without.
    pub named: Vec<(Colour, Option<String>)>,
    /// How many play, the named colours included.
    pub count: Option<usize>,
    pub first: Option<Colour>,
    /// Where the game begins, such as `R:5,h2 Y:27 turn:Y`. Its colours are the players.
    pub position: Option<String>,
}

impl Seating {
    /// The rules of a new game.
    pub fn new_rules(&self) -> Result<Rules, ScoreError> {
        self.rules_over(Rules::default())
    }

    /// Whether a new game leaves a choice of who plays that has not been made.
    pub fn needs_players(&self) -> Result<bool, ScoreError> {
        Ok(self.players()?.is_none() && !self.new_rules()?.options().has_teams())
    }

    /// Who plays a new game. `None` if nothing is said of it.
    pub fn players(&self) -> Result<Option<Vec<Colour>>, ScoreError> {
        if let Some(setup) = self.setup()? {
            return Ok(Some(setup.colours().iter().collect()));
        }
        let is_named = |colour: &Colour| self.named.iter().any(|named| named.0 == *colour);
        let named: Vec<_> = Colour::ALL.into_iter().filter(is_named).collect();
        match (self.count, named.len()) {
            (Some(count), named) if count < named => Err(ScoreError::TooManyNamed { count, named }),
            (Some(count @ 2..=4), _) => Ok(Some(filled_up(named, count))),
            (Some(count), _) => Err(ScoreError::PlayerCount(count)),
            (None, 0) => Ok(None),
            (None, 1) => Err(ScoreError::OneNamed),
            (None, _) => Ok(Some(named)),
        }
    }

    pub(super) fn new_record(&self) -> Result<Record, ScoreError> {
        let players = self.players()?.unwrap_or_else(|| Colour::ALL.to_vec());
        let mut record = Record::leaving_first_roll_open(&Game::new(self.new_rules()?, &players)?);
        record.tags.position = self.setup()?;
        for (colour, name) in &self.named {
            record.set_name(*colour, name.as_deref().unwrap_or(""));
        }
        Ok(record)
    }

    /// Refuses what contradicts a game already begun.
    pub(super) fn check(&self, tags: &Tags) -> Result<(), ScoreError> {
        let given = self.rules_over(tags.rules)?;
        if given.options() != tags.rules.options() {
            return Err(ScoreError::OtherRules { written: tags.rules.into(), given: given.into() });
        }
        if let (Some(text), Some(given)) = (&self.position, self.setup()?) {
            let position = |start: Result<Game, _>| start.ok().map(|game| game.position());
            let first = given.turn.flatten().or(tags.start(None).ok().and_then(|it| it.turn()));
            if position(given.to_game(tags.table(), first)) != position(tags.start(first)) {
                return Err(ScoreError::OtherPosition(text.clone()));
            }
        }
        let players = Vec::from_iter(tags.players().iter());
        if let Some(given) = self.count.filter(|&count| count != players.len()) {
            return Err(ScoreError::OtherCount { players, given });
        }
        for &(colour, ref given) in &self.named {
            match (tags.named_players().find(|player| player.0 == colour), given) {
                (None, _) => return Err(ScoreError::OtherColour { players, given: colour }),
                (Some((_, written)), Some(given)) if written != given => {
                    return Err(ScoreError::OtherName {
                        colour,
                        written: written.to_owned(),
                        given: given.clone(),
                    });
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn setup(&self) -> Result<Option<Setup>, ScoreError> {
        let setup = self.position.as_deref().map(str::parse::<Setup>).transpose();
        Ok(setup.map_err(|error| error.to_string())?)
    }

    fn rules_over(&self, base: Rules) -> Result<Rules, ScoreError> {
        Ok(self.rules.as_ref().map_or(Ok(base), |rules| rules.apply_to(&base))?)
    }
}

/// Adds colours until there are enough. A second player sits opposite the first.
fn filled_up(mut players: Vec<Colour>, count: usize) -> Vec<Colour> {
    let opposite = match players[..] {
        [one] if count == 2 => Some(Seats::default().after(one, 2)),
        _ => None,
    };
    for colour in opposite.into_iter().chain(usual_players(count).iter().copied()) {
        if players.len() < count && !players.contains(&colour) {
            players.push(colour);
        }
    }
    players.sort_on(|colour| colour.index());
    players
}
