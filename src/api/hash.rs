//! A game's state hash, and its digest.

use serde::Serialize;

use super::error::{Error, Result};
use super::input::Input;
use super::moment::{RulingFacts, game_at, rulings_up_to};
use super::options::{RulesOverride, settings_under};
use crate::diagnose::{Settings, Timeline, verify};
use crate::game::Game;
use crate::replay::digest;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub rules: Option<RulesOverride>,
    /// Hash the position after this event, where 0 is the start. `None` is the end.
    pub at: Option<usize>,
    /// Also give the digest, which names the whole game. A game with a fault then has no result.
    pub digest: bool,
    /// Without it, a game with a ruling has a hash but no digest.
    pub accept_rulings: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Hashes<'a> {
    pub file: &'a str,
    pub game: usize,
    pub rules: String,
    pub position: String,
    pub hash: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digest: Option<String>,
    /// Those that led to the position.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rulings: Vec<RulingFacts>,
}

pub fn hash<'a>(input: &'a Input, options: &Options) -> Result<Hashes<'a>> {
    let settings = Settings { skip_hints: true, ..settings_under(options.rules.as_ref()) };
    let (game, rulings) = match plain_end(input, options, &settings) {
        Some(game) => (game, Vec::new()),
        None => from_timeline(input, options, &settings)?,
    };
    let no_digest = || Error::NoDigest { name: input.name() };
    let digest = options
        .digest
        .then(|| digest(&input.source, settings.rules.as_ref()).ok_or_else(no_digest));
    Ok(Hashes {
        file: &input.file,
        game: input.number,
        rules: game.rules().to_string(),
        position: game.position(),
        hash: game.hash(),
        digest: digest.transpose()?,
        rulings,
    })
}

/// The quick way, which serves nearly every game: it is legal, and its end is wanted and known.
fn plain_end(input: &Input, options: &Options, settings: &Settings) -> Option<Game> {
    let verdict = options.at.is_none().then(|| verify(&input.source, settings))?;
    verdict.game().filter(|_| verdict.is_legal()).cloned()
}

fn from_timeline(
    input: &Input,
    options: &Options,
    settings: &Settings,
) -> Result<(Game, Vec<RulingFacts>)> {
    let accept_rulings = options.accept_rulings || !options.digest;
    let timeline = Timeline::of(&input.source, &Settings { accept_rulings, ..settings.clone() });
    if options.digest && !timeline.verdict.is_legal() {
        return Err(timeline.verdict.into());
    }
    if options.digest && timeline.verdict.has_gap {
        return Err(Error::NoDigest { name: input.name() });
    }
    let (events, game) = game_at(input, &timeline, options.at)?;
    Ok((game, RulingFacts::of_all(&rulings_up_to(&timeline, events))))
}
