//! Whether the dice of many games look fair.

use serde::Serialize;

use super::error::Result;
use super::input::Input;
use super::options::{RulesOverride, settings_past_rulings};
use crate::analysis::dice::{Assessment, Census, Fairness, GameCounts, Player, SharedDice, Throws};
use crate::diagnose::Settings;
#[cfg(feature = "render")]
use crate::render::{dice::describe, style::TextFormat};

/// One game's rolls. Finding them is most of the work, and needs no other game.
#[derive(Debug)]
pub struct Rolls(Throws);

/// An illegal game gives the rolls up to its fault, where a ruling is none. An unreadable one is
/// an error.
pub fn rolls(input: &Input, rules: Option<&RulesOverride>) -> Result<Rolls> {
    let settings = Settings { skip_hints: true, ..settings_past_rulings(rules) };
    Throws::read(&input.source, input.name(), &settings)
        .map(Rolls)
        .map_err(|verdict| (*verdict).into())
}

/// The tests over all the games added so far.
#[derive(Debug, Default)]
pub struct DiceTests(pub(super) Census);

impl DiceTests {
    pub fn add(&mut self, rolls: &Rolls) {
        self.0.add(&rolls.0);
    }

    /// Counts a game that gave no rolls.
    pub const fn add_unreadable(&mut self) {
        self.0.add_unreadable();
    }

    pub const fn has_readable_game(&self) -> bool {
        self.0.games.total > self.0.games.unreadable
    }

    pub fn looks_unfair(&self) -> bool {
        self.0.fairness() == Fairness::LooksUnfair
    }

    /// The result for all players together, then that for each.
    pub fn results(&self) -> impl Iterator<Item = DiceResult<'_>> {
        let all = DiceResult {
            scope: Scope::All {
                games: self.0.games,
                players: self.0.player_count(),
                shared_dice: self.0.shared_dice(),
            },
            verdict: self.0.fairness(),
            assessment: self.0.pooled(),
        };
        let players = self.0.players().map(|(player, assessment)| {
            let scope = match player {
                Player::Named(name) => Scope::Name { player: name },
                Player::Nameless(colour) => Scope::Colour { player: colour.letter() },
            };
            DiceResult { scope, verdict: assessment.fairness(), assessment }
        });
        std::iter::once(all).chain(players)
    }

    #[cfg(feature = "render")]
    pub fn text(&self, format: TextFormat) -> String {
        describe(format, &self.0, self.0.fairness())
    }
}

#[derive(Debug, Serialize)]
pub struct DiceResult<'a> {
    #[serde(flatten)]
    scope: Scope<'a>,
    verdict: Fairness,
    #[serde(flatten)]
    assessment: Assessment,
}

#[derive(Debug, Serialize)]
#[serde(tag = "scope", rename_all = "lowercase")]
enum Scope<'a> {
    All { games: GameCounts, players: usize, shared_dice: &'a [SharedDice] },
    Name { player: &'a str },
    Colour { player: char },
}
