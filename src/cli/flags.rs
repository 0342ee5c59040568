//! The flags that several commands share.

use std::num::NonZeroUsize;
use std::sync::OnceLock;

use super::exit::Result;
use super::messages::remark;
use crate::api::RulesOverride;
use crate::api::filter::{Filter, TagFilter};
use crate::api::generate::Start;
use crate::api::standings::Scale;
use crate::game::{Game, Rules};
use crate::text::Encoding;

/// What `--encoding` names. Like `--color`, it holds for the whole run.
pub(super) static ENCODING: OnceLock<Encoding> = OnceLock::new();

pub(super) fn encoding() -> Option<Encoding> {
    ENCODING.get().copied()
}

#[derive(clap::Args, Clone, Copy, Debug)]
pub(super) struct Json {
    /// Print JSON Lines, for programs
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args, Clone, Debug, Default)]
pub(super) struct Pick {
    /// Take only this game of a file, counting from 1
    #[arg(long, value_name = "N", value_parser = from_one)]
    pub game: Option<NonZeroUsize>,
    #[command(flatten)]
    pub filter: FilterFlags,
}

/// A command that takes these has a `--game` too.
#[derive(clap::Args, Clone, Debug, Default)]
#[group(id = "filter", conflicts_with = "game")]
pub(super) struct FilterFlags {
    /// Take only the game with this id; repeat it for several games
    #[arg(long, value_name = "ID")]
    id: Vec<String>,
    /// Take only this player's games; repeat it for the games in which they meet
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// Take only the games with this tag, such as Round=3; it may be repeated
    #[arg(long, value_name = "NAME=VALUE")]
    tag: Vec<TagFilter>,
}

impl FilterFlags {
    /// `None` if all games are wanted.
    pub fn get(&self) -> Option<Filter> {
        let Self { id, player, tag } = self.clone();
        Some(Filter { ids: id, players: player, tags: tag }).filter(|filter| !filter.is_empty())
    }
}

#[derive(clap::Args, Clone, Copy, Debug)]
pub(super) struct At {
    /// Take the game after event N; 0 is the start [default: the end]
    #[arg(long, value_name = "N")]
    pub at: Option<usize>,
}

#[derive(clap::Args, Debug)]
pub(super) struct RulesFlag {
    /// Use these rules instead of the record's; options with no preset change the record's own
    #[arg(long, value_name = "RULES")]
    pub rules: Option<RulesOverride>,
}

impl RulesFlag {
    pub const fn get(&self) -> Option<&RulesOverride> {
        self.rules.as_ref()
    }

    /// For a command whose results have no room to say that the record's rules were set aside.
    pub fn announce(&self) {
        if self.rules.is_some() {
            remark("the rules are an override from --rules, not the record's own");
        }
    }
}

#[derive(clap::Args, Clone, Copy, Debug)]
pub(super) struct AcceptRulings {
    /// Take a referee's rulings (stands: and set:) as warnings, and not as faults
    #[arg(long)]
    pub accept_rulings: bool,
}

#[derive(clap::Args, Clone, Copy, Debug)]
pub(super) struct TrustNonce {
    /// Trust a dice proof whose nonce: is above 1, as you knew it before the seed
    #[arg(long)]
    pub trust_nonce: bool,
}

#[derive(clap::Args, Clone, Copy, Debug)]
pub(super) struct Points {
    /// What each place is worth in the standings, such as 5,3,1; "opponents" gives 1 for each
    /// opponent who finishes behind
    #[arg(long, value_name = "SCALE", default_value_t)]
    pub points: Scale,
}

/// A game that no record holds.
#[derive(clap::Args, Debug)]
pub(super) struct NewGame {
    /// A preset, with any options after it
    #[arg(long, value_name = "RULES", default_value = "nordic")]
    rules: Rules,
    /// How many play; two sit opposite each other, and Red rolls first
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(2..=4))]
    players: u8,
    /// Begin at this position, such as "R:5,h2 Y:27 turn:R"
    #[arg(long, value_name = "POSITION", conflicts_with = "players")]
    position: Option<String>,
}

impl NewGame {
    pub fn start(&self) -> Result<Game> {
        let start =
            self.position.clone().map_or(Start::Players(self.players.into()), Start::Position);
        Ok(start.game(self.rules)?)
    }
}

/// Reads a count such as that of `--jobs`, with a plainer message than the standard library's.
pub(super) fn from_one(text: &str) -> std::result::Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "give a whole number from 1")
}
