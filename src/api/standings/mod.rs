//! The standings of many games, and the captures between each pair of players.
//!
//! ```
//! use ludo_replay::api::{self, standings::{Options, Tournament}};
//!
//! let games = "[Red \"North\"] [Yellow \"South\"] R1:- Y:resign";
//! let mut tournament = Tournament::new(Options::default());
//! api::read(games.as_bytes(), "games.ldn")?.for_each(|game| tournament.add(&game));
//! let standings = serde_json::to_value(tournament.finish())?;
//! assert_eq!(standings["players"][0]["name"], "North");
//! assert_eq!(standings["players"][0]["wins"], 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod csv_tables;
mod rows;

use std::sync::Arc;

use serde::{Serialize, Serializer};

use self::rows::{GameRow, PairRow};
use super::input::Input;
use super::options::{RulesOverride, settings_past_rulings};
use crate::analysis::captures::{Pair, Sparing};
pub use crate::analysis::standings::Scale;
use crate::analysis::standings::{Entry, LeftOut, Season, TIE_BREAKS, Who};
use crate::diagnose::Settings;
#[cfg(feature = "render")]
use crate::render::{standings as words, style::TextFormat};

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub rules: Option<RulesOverride>,
    pub scale: Scale,
    /// Also count the captures that each player was offered, and test each pair.
    pub captures: bool,
}

/// What one game brings to the standings. Finding it is most of the work, and needs no other game.
#[derive(Debug)]
pub struct Scored {
    file: Arc<str>,
    number: usize,
    entry: Entry,
}

/// Any game gives a result: one that cannot count is listed as left out.
pub fn score(input: &Input, options: &Options) -> Scored {
    score_as(input.name(), input, options)
}

/// `name` is what the standings call the game.
pub(super) fn score_as(name: String, input: &Input, options: &Options) -> Scored {
    let settings = Settings { skip_hints: true, ..settings_past_rulings(options.rules.as_ref()) };
    let entry = Entry::read(&input.source, name, &settings, options.captures);
    Scored { file: input.file.clone(), number: input.number, entry }
}

/// The games so far.
#[derive(Debug)]
pub struct Tournament {
    options: Options,
    entries: Vec<Entry>,
    origins: Vec<(Arc<str>, usize)>,
}

impl Tournament {
    pub const fn new(options: Options) -> Self {
        Self { options, entries: Vec::new(), origins: Vec::new() }
    }

    pub fn add(&mut self, input: &Input) {
        self.add_scored(score(input, &self.options));
    }

    /// For a game that another thread has scored, with the same options.
    pub fn add_scored(&mut self, Scored { file, number, entry }: Scored) {
        self.entries.push(entry);
        self.origins.push((file, number));
    }

    pub fn finish(self) -> Standings {
        let season = Season::of(self.entries, self.options.scale);
        let pairs = self.options.captures.then(|| season.pairs());
        Standings { season, origins: self.origins, pairs }
    }
}

/// One of the tables that the standings hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    Players,
    Games,
    /// It is empty unless the options asked for captures.
    Captures,
}

/// It serialises as an object with `scale`, `tie_breaks`, `players`, `games` and, if they were
/// asked for, `captures`.
#[derive(Debug)]
pub struct Standings {
    pub(super) season: Season,
    /// Each game's file and number.
    origins: Vec<(Arc<str>, usize)>,
    pairs: Option<Vec<Pair<Who>>>,
}

impl Standings {
    /// From first to last.
    pub fn players(&self) -> impl Iterator<Item = impl Serialize> {
        self.season.players.iter()
    }

    /// All that were added, in their order, whether or not they count.
    pub fn games(&self) -> impl Iterator<Item = impl Serialize> {
        self.game_rows()
    }

    /// The flagged pairs come first.
    pub fn captures(&self) -> impl Iterator<Item = impl Serialize> {
        self.pairs().iter().map(PairRow::new)
    }

    pub const fn is_empty(&self) -> bool {
        self.season.games.is_empty()
    }

    pub fn has_unreadable_game(&self) -> bool {
        self.left_out().any(|why| matches!(why, LeftOut::Unreadable { .. }))
    }

    /// Whether a game is illegal, or two records of one game have different results.
    pub fn has_dispute(&self) -> bool {
        self.left_out().any(|why| matches!(why, LeftOut::Illegal { .. } | LeftOut::Conflict(_)))
    }

    pub fn has_flagged_pair(&self) -> bool {
        self.pairs().iter().any(|pair| pair.sparing == Sparing::Flagged)
    }

    /// With a header. No cell can be taken for a formula.
    pub fn csv(&self, table: Table) -> String {
        match table {
            Table::Players => csv_tables::players(&self.season.players),
            Table::Games => csv_tables::games(self.game_rows()),
            Table::Captures => csv_tables::captures(self.pairs()),
        }
    }

    fn left_out(&self) -> impl Iterator<Item = &LeftOut> {
        self.season.games.iter().filter_map(|game| game.left_out.as_ref())
    }

    fn pairs(&self) -> &[Pair<Who>] {
        self.pairs.as_deref().unwrap_or_default()
    }

    fn game_rows(&self) -> impl Iterator<Item = GameRow<'_>> {
        let games = self.season.games.iter().zip(&self.origins);
        games.map(|(entry, (file, number))| GameRow::new(entry, file, *number, self.season.scale))
    }
}

#[cfg(feature = "render")]
impl Standings {
    /// The players' table, or the pairs' if captures were asked for, and the games that are left out.
    pub fn text(&self, format: TextFormat) -> String {
        self.text_of(if self.pairs.is_some() { Table::Captures } else { Table::Players }, format)
    }

    pub fn text_of(&self, table: Table, format: TextFormat) -> String {
        match table {
            Table::Players => words::players(format, &self.season),
            Table::Games => words::games(format, &self.season),
            Table::Captures => words::captures(format, &self.season, self.pairs()),
        }
    }

    /// What a table as JSON or CSV has no room to say, such as which games it leaves out.
    pub fn remarks_on(&self, table: Table) -> Vec<String> {
        match table {
            Table::Players => words::remarks(&self.season, None),
            Table::Games => Vec::new(),
            Table::Captures => words::remarks(&self.season, Some(self.pairs())),
        }
    }
}

impl Serialize for Standings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Whole<P, G, C> {
            scale: String,
            tie_breaks: &'static str,
            players: Vec<P>,
            games: Vec<G>,
            #[serde(skip_serializing_if = "Option::is_none")]
            captures: Option<Vec<C>>,
        }
        let whole = Whole {
            scale: self.season.scale.describe(),
            tie_breaks: TIE_BREAKS,
            players: self.players().collect(),
            games: self.games().collect(),
            captures: self.pairs.is_some().then(|| self.captures().collect()),
        };
        whole.serialize(serializer)
    }
}
