//! A game's state hash, and its digest.

use serde::Serialize;

use super::error::Result;
use super::input::Input;
use super::moment::game_at;
use super::options::{RulesOverride, settings_under};
use crate::diagnose::{Settings, Timeline, verify};
use crate::replay::digest;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub rules: Option<RulesOverride>,
    /// Hash the position after this event, where 0 is the start. `None` is the end.
    pub at: Option<usize>,
    /// Also give the digest, which names the whole game. A game with a fault then has no result.
    pub digest: bool,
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
}

pub fn hash<'a>(input: &'a Input, options: &Options) -> Result<Hashes<'a>> {
    let settings = Settings { skip_hints: true, ..settings_under(options.rules.as_ref()) };
    let game = if options.at.is_some() {
        let timeline = Timeline::of(&input.source, &settings);
        if options.digest && !timeline.verdict.is_legal() {
            return Err(timeline.verdict.into());
        }
        game_at(input, &timeline, options.at)?.1
    } else {
        let verdict = verify(&input.source, &settings);
        match verdict.game() {
            Some(game) if verdict.is_legal() => game.clone(),
            _ => return Err(verdict.into()),
        }
    };
    Ok(Hashes {
        file: &input.file,
        game: input.number,
        rules: game.rules().to_string(),
        position: game.position(),
        hash: game.hash(),
        digest: options.digest.then(|| digest(&input.source, settings.rules.as_ref())).flatten(),
    })
}
