//! How a game is set up, and the tags that its record begins with.

use serde::Deserialize;

use super::words::colour;
use crate::api::error::{Error, Result};
use crate::formats::meaningful_tag;
use crate::game::{Colour, Game, Rules};
use crate::record::{Record, Tags};
use crate::text::quoted;

/// Colours are letters or names.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// As in a `Rules` tag.
    pub rules: Option<String>,
    /// The one listed first rolls first. By default all four play.
    pub players: Option<Vec<String>>,
    /// All four colours in the order of play.
    pub seats: Option<Vec<String>>,
    /// Where the game begins. It says who plays, so it does not go with `players`.
    pub position: Option<String>,
    /// Pairs of a colour and its player's name.
    pub names: Vec<(String, String)>,
    pub id: Option<String>,
    /// Tags that LDN gives no meaning, such as `Event`, each with its value.
    pub tags: Vec<(String, String)>,
    pub dice_commit: Option<String>,
    pub dice_seed: Option<String>,
}

impl Options {
    pub(super) fn start(&self) -> Result<Game> {
        let rules = self.rules.as_deref().map_or(Ok(Rules::default()), str::parse)?;
        let mut builder = Game::builder(rules);
        if let Some(seats) = &self.seats {
            let seats = colours(seats)?.try_into();
            builder = builder.seats(seats.map_err(|_| argument("seats lists all four colours"))?);
        }
        match (&self.players, &self.position) {
            (Some(_), Some(_)) => Err(argument("give players or a position, not both")),
            (Some(players), None) => Ok(builder.players(&colours(players)?).build()?),
            (None, Some(position)) => builder.position(position).build().map_err(Error::Position),
            (None, None) => Ok(builder.build()?),
        }
    }

    /// Refuses any that would not read back from the record.
    pub(super) fn tags(&self, start: &Game) -> Result<Tags> {
        let mut record = Record::new(start);
        let plain = record.tags.clone();
        for (word, name) in &self.names {
            let colour = colour(word)?;
            if record.name(colour).is_none() {
                return Err(argument(&format!("{colour} has a name, but is not playing")));
            }
            record.set_name(colour, name);
        }
        self.tags.iter().try_for_each(|(name, _)| check_tag_name(name))?;
        record.tags.unknown.clone_from(&self.tags);
        record.tags.id.clone_from(&self.id);
        record.tags.dice_commit = self.dice_commit.as_deref().map(commit).transpose()?;
        record.tags.dice_seed = self.dice_seed.clone().unwrap_or_default();
        if record.tags == plain {
            return Ok(plain);
        }
        match record.to_string().parse::<Record>() {
            Ok(read_back) if read_back.tags.dice_seed == record.tags.dice_seed => {
                Ok(read_back.tags)
            }
            Ok(_) => Err(argument("a record cannot hold this seed exactly")),
            Err(finding) => Err(argument(&format!("a record cannot hold these tags: {finding}"))),
        }
    }
}

fn argument(reason: &str) -> Error {
    Error::Argument(reason.to_owned())
}

fn colours(words: &[String]) -> Result<Vec<Colour>> {
    words.iter().map(|word| colour(word)).collect()
}

fn commit(digits: &str) -> Result<[u8; 32]> {
    hex::FromHex::from_hex(digits).map_err(|_| argument("a dice commit is 64 hex digits"))
}

fn check_tag_name(name: &str) -> Result<()> {
    let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-');
    let reason = match meaningful_tag(name) {
        Some(_) => "has a meaning in LDN, and cannot be set as a tag",
        None if is_word => return Ok(()),
        None => "is no name for a tag: use letters and digits, and begin with a letter",
    };
    Err(argument(&format!("{} {reason}", quoted(name))))
}
