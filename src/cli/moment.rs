//! One moment of one game, for the commands that look at a single position.

use std::path::PathBuf;

use super::arguments::game_at_position;
use super::exit::{Failure, Result};
use super::input::{Found, Pick, RulesOverride, one_game};
use crate::diagnose::{Outcome, PlayedEvent, Timeline};
use crate::game::{Game, Rules};
use crate::record::Tags;
use crate::text::counted;

#[derive(clap::Args, Debug)]
pub(super) struct MomentArguments {
    /// A record; - or none is standard input
    pub file: Option<PathBuf>,
    /// Use this position, such as "R:5,h2 Y:27 turn:R", and no file
    #[arg(long, value_name = "POSITION", conflicts_with_all = ["file", "game", "at"])]
    pub position: Option<String>,
    #[command(flatten)]
    pub at: At,
    #[command(flatten)]
    pub pick: Pick,
    #[command(flatten)]
    pub rules: RulesOverride,
}

#[derive(clap::Args, Clone, Copy, Debug)]
pub(super) struct At {
    /// Take the game after event N; 0 is the start [default: the end]
    #[arg(long, value_name = "N")]
    pub at: Option<usize>,
}

pub(super) struct Moment {
    pub game: Game,
    /// These two are `None` for a position given alone.
    pub tags: Option<Tags>,
    pub events: Option<usize>,
    pub last_step: Option<PlayedEvent>,
}

impl MomentArguments {
    pub fn load(&self) -> Result<Moment> {
        if let Some(position) = &self.position {
            let game = game_at_position(self.rules_alone()?, position)?;
            return Ok(Moment { game, tags: None, events: None, last_step: None });
        }
        let found = one_game(self.file.as_deref(), self.pick)?;
        let timeline = Timeline::of(&found.source, &self.rules.settings());
        let (events, game) = game_at(&found, &timeline, self.at.at)?;
        self.rules.announce();
        let last_step = events.checked_sub(1).and_then(|index| timeline.steps().nth(index));
        Ok(Moment {
            game,
            events: Some(events),
            last_step,
            tags: timeline.verdict.tags.map(|(tags, _)| tags),
        })
    }

    /// The rules where there is no record to take them from.
    pub fn rules_alone(&self) -> Result<Rules> {
        self.rules.rules.as_ref().map_or(Ok(Rules::default()), |rules| {
            rules.apply_to(&Rules::default()).map_err(Failure::usage)
        })
    }
}

/// The game after event `at`, or at its end, unless a fault comes first.
pub(super) fn game_at(
    found: &Found,
    timeline: &Timeline,
    at: Option<usize>,
) -> Result<(usize, Game)> {
    let verdict = &timeline.verdict;
    let number = at.unwrap_or(verdict.events());
    match (verdict.outcome(), timeline.game_after(number)) {
        (Outcome::Legal, Some(game)) => Ok((number, game)),
        (Outcome::Illegal, Some(game)) if at.is_some() => Ok((number, game)),
        (Outcome::Legal, None) => Err(Failure::usage(format!(
            "{} has {}, so there is no event {number}",
            found.name(),
            counted(verdict.events(), "event")
        ))),
        _ => Err(found.failure(verdict)),
    }
}
