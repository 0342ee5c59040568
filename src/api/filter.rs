//! Choosing games by their id, their players and their tags.
//!
//! ```
//! use ludo_replay::api::{self, filter::{Filter, Search}};
//!
//! let archive = "[Id \"a\"] R1:- Y2:-\n[Id \"b\"] R3:- Y4:-\n";
//! let filter = Filter { ids: vec!["b".into()], ..Filter::default() };
//! let game = Search::new(filter).one(api::read(archive.as_bytes(), "games.ldn")?)?;
//! assert_eq!(game.name(), "games.ldn#2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use super::input::Input;
use crate::formats::Labels;
use crate::text::{counted, did_you_mean, folded, listed, quoted};

/// A message names this many games, and counts the rest.
const GAMES_NAMED: usize = 5;
/// How many players' names are kept, to suggest one for a name that was mistyped.
const NAMES_KEPT: usize = 1_000;

/// What a game must have to be chosen. The default chooses all.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// Any one of these, in the same case.
    pub ids: Vec<String>,
    /// All of these. Here and in tags, case, spaces and Unicode form make no difference.
    pub players: Vec<String>,
    /// Each of these tags, with any one of the values that are given for it.
    pub tags: Vec<TagFilter>,
}

impl Filter {
    pub const fn is_empty(&self) -> bool {
        self.ids.is_empty() && self.players.is_empty() && self.tags.is_empty()
    }
}

/// As in `the id "7" and the player "North"`.
impl fmt::Display for Filter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ids = listed(self.ids.iter().map(|id| quoted(id)), "or");
        let ids = (!ids.is_empty()).then(|| format!("the id {ids}"));
        let players = self.players.iter().map(|name| format!("the player {}", quoted(name)));
        let tags =
            self.tags.iter().map(|tag| format!("the tag {}={}", tag.name, quoted(&tag.value)));
        f.write_str(&listed(ids.into_iter().chain(players).chain(tags), "and"))
    }
}

/// It is parsed from `NAME=VALUE`.
#[derive(Clone, Debug)]
pub struct TagFilter {
    pub name: String,
    pub value: String,
}

impl FromStr for TagFilter {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('=').map(|(name, value)| (name.trim(), value)) {
            None | Some(("", _)) => Err("give a tag's name and its value, as in Round=3"),
            Some((name, value)) => Ok(Self { name: name.to_owned(), value: value.to_owned() }),
        }
    }
}

/// Why a search has not found what was asked for, or cannot be sure that it has found it all.
#[derive(Debug, thiserror::Error)]
pub enum SearchError {
    /// `wanted` holds only the ids that are missing, if others were found.
    #[error("no game has {wanted}, of {} read{suggestion}", counted(*.games, "game"))]
    NoMatch { wanted: Filter, games: usize, suggestion: String },
    #[error("{} have {wanted}, and this needs one: {games}", counted(games.count, "game"))]
    Several { wanted: Filter, games: GameNames },
    #[error(
        "{} passed over, as damage hides whether {} {wanted}: {games}",
        counted(games.count, "game"),
        if games.count == 1 { "it has" } else { "they have" }
    )]
    Undecided { wanted: Filter, games: GameNames },
}

/// Any number of games, of which the first few are named.
#[derive(Clone, Debug, Default)]
pub struct GameNames {
    pub count: usize,
    pub first: Vec<String>,
}

impl GameNames {
    fn add(&mut self, input: &Input) {
        self.count += 1;
        if self.first.len() < GAMES_NAMED {
            self.first.push(input.name());
        }
    }
}

impl fmt::Display for GameNames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let more = Some(self.count - self.first.len()).filter(|&more| more > 0);
        let more = more.map(|more| format!("{more} more"));
        f.write_str(&listed(self.first.iter().chain(&more), "and"))
    }
}

/// From worst to best, so that a game's answer is the least of those to each condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Answer {
    No,
    Undecided,
    Yes,
}

/// A filter at work on games that come one by one. After the last, ask for `missing` and
/// `undecided`.
#[derive(Debug)]
pub struct Search {
    filter: Filter,
    games: usize,
    chosen: GameNames,
    undecided: GameNames,
    ids_found: BTreeSet<String>,
    names_seen: BTreeSet<String>,
}

impl Search {
    pub fn new(mut filter: Filter) -> Self {
        filter.ids.iter_mut().for_each(|id| *id = id.trim().to_owned());
        Self {
            filter,
            games: 0,
            chosen: GameNames::default(),
            undecided: GameNames::default(),
            ids_found: BTreeSet::new(),
            names_seen: BTreeSet::new(),
        }
    }

    /// Whether the game is chosen. An unreadable one is, if the tags that can be read match.
    pub fn chooses(&mut self, input: &Input) -> bool {
        let labels = Labels::of(&input.source);
        let answer = match self.answer(&labels) {
            // Where an input breaks off, any game may have been lost with the rest of it.
            Answer::No if input.source.damage().is_some() => Answer::Undecided,
            answer => answer,
        };
        self.games += 1;
        match answer {
            Answer::Yes => self.chosen.add(input),
            Answer::Undecided => self.undecided.add(input),
            Answer::No => {}
        }
        if answer == Answer::Yes && !self.filter.ids.is_empty() {
            self.ids_found.extend(labels.ids().map(str::to_owned));
        }
        let may_suggest = self.chosen.count == 0 && !self.filter.players.is_empty();
        if may_suggest && self.names_seen.len() < NAMES_KEPT {
            self.names_seen.extend(labels.names().map(str::to_owned));
        }
        answer == Answer::Yes
    }

    fn answer(&self, labels: &Labels<'_>) -> Answer {
        let Filter { ids, players, tags } = &self.filter;
        let answer = |is_met: bool, has_tag: bool| match is_met {
            true => Answer::Yes,
            false if has_tag || labels.is_whole => Answer::No,
            false => Answer::Undecided,
        };
        let has_id = labels.ids().any(|id| ids.iter().any(|wanted| wanted == id));
        let by_id = answer(has_id || ids.is_empty(), labels.ids().next().is_some());
        let by_players = players.iter().map(|wanted| {
            let wanted = folded(wanted);
            answer(labels.names().any(|name| folded(name) == wanted), false)
        });
        let by_tags = tags.iter().map(|TagFilter { name, .. }| {
            let wanted = || tags.iter().filter(|tag| tag.name.eq_ignore_ascii_case(name));
            let is_wanted = |value| wanted().any(|tag| folded(&tag.value) == folded(value));
            answer(labels.values(name).any(is_wanted), labels.values(name).next().is_some())
        });
        by_players.chain(by_tags).fold(by_id, Answer::min)
    }

    /// The error if no game was chosen, or none for one of the ids.
    pub fn missing(&self) -> Option<SearchError> {
        let mut wanted = self.filter.clone();
        wanted.ids.retain(|id| !self.ids_found.contains(id));
        if self.chosen.count > 0 && wanted.ids.is_empty() {
            return None;
        }
        let seen = || self.names_seen.iter().map(String::as_str);
        let is_unknown = |name: &&String| seen().all(|seen| folded(seen) != folded(name));
        let unknown = wanted.players.iter().find(is_unknown).filter(|_| self.chosen.count == 0);
        let suggestion = unknown.map(|name| did_you_mean(name, seen())).unwrap_or_default();
        Some(SearchError::NoMatch { wanted, games: self.games, suggestion })
    }

    /// The games that were too damaged to tell whether they match, if there were any.
    pub fn undecided(&self) -> Option<SearchError> {
        (self.undecided.count > 0).then(|| SearchError::Undecided {
            wanted: self.filter.clone(),
            games: self.undecided.clone(),
        })
    }

    /// Whether every id was found, so that the undecided games are hardly among those wanted.
    pub fn has_found_all_ids(&self) -> bool {
        !self.filter.ids.is_empty() && self.missing().is_none()
    }

    /// The one game that is chosen among these.
    pub fn one(&mut self, games: impl IntoIterator<Item = Input>) -> Result<Input, SearchError> {
        let last = games.into_iter().filter(|game| self.chooses(game)).last();
        match (last, self.missing()) {
            (Some(only), None) if self.chosen.count == 1 => Ok(only),
            (_, Some(missing)) => Err(missing),
            (_, None) => Err(SearchError::Several {
                wanted: self.filter.clone(),
                games: self.chosen.clone(),
            }),
        }
    }
}
