//! The report: one HTML page that gives a game's verdict and replays it.
//!
//! The page holds no rules. Each position is worked out here, and its script only moves the pieces
//! to where it is told.

mod evidence;
mod finding;
mod frames;
mod moves;
mod words;

use askama::Template;
use sha2::{Digest, Sha256};

use self::evidence::{Download, RuleSheet, Tally};
use self::finding::Summary;
use self::moves::Replay;
use super::markup::shown;
use crate::diagnose::{Outcome, Settings, Timeline};
use crate::formats::{Head, Source};
use crate::game::{Colour, Game};
use crate::replay::{DiceProof, digest};
use crate::text::{counted, with_commas};

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");

const MOST_WARNINGS: usize = 20;
const MOST_TAGS: usize = 20;

#[derive(Template)]
#[template(path = "report/page.html", whitespace = "minimize")]
pub(crate) struct Page<'a> {
    outcome: Outcome,
    summary: Summary,
    players: Vec<(Colour, String)>,
    /// Who the partners are, in a game of teams.
    teams: Option<String>,
    /// `None` if not even the first position is known.
    replay: Option<Replay>,
    rules: Option<RuleSheet>,
    tallies: Vec<Tally>,
    proof: DiceProof,
    /// The last position that was reached, and its hash.
    position: Option<(String, String)>,
    digest: Option<String>,
    warnings: Vec<String>,
    /// What the record says of itself, as names and values.
    details: Vec<(String, String)>,
    download: Download<'a>,
    /// Lets the page's own style and script run, and no others.
    nonce: String,
}

impl<'a> Page<'a> {
    /// `name` is what the reader is told the record is called.
    pub fn new(
        source: &'a Source,
        name: Option<&str>,
        timeline: &Timeline,
        settings: &Settings,
    ) -> Self {
        let verdict = &timeline.verdict;
        let head = Head::read(source, settings.rules.as_ref()).ok();
        let players = verdict.tags().into_iter().flat_map(|tags| tags.named_players());
        let position = |game: &Game| (game.position(), game.hash());
        Self {
            outcome: verdict.outcome(),
            summary: Summary::new(verdict),
            players: players.map(|(colour, name)| (colour, shown(name, 60))).collect(),
            teams: verdict.game().and_then(words::teams),
            replay: head.as_ref().and_then(|head| Replay::new(timeline, head)),
            rules: RuleSheet::new(verdict, source),
            tallies: timeline.record.as_ref().map(Tally::of_players).unwrap_or_default(),
            proof: verdict.dice,
            position: verdict.game().filter(|_| timeline.record.is_some()).map(position),
            digest: verdict.is_legal().then(|| digest(source, settings.rules.as_ref())).flatten(),
            warnings: finding::warnings(verdict, MOST_WARNINGS),
            details: evidence::details(verdict, name, MOST_TAGS),
            download: Download::new(source),
            nonce: nonce(source, name),
        }
    }
}

/// The same record always gives the same page, and no record can hold its own hash.
fn nonce(source: &Source, name: Option<&str>) -> String {
    let text = source.original().unwrap_or_default();
    hex::encode(&Sha256::new_with_prefix(text).chain_update(name.unwrap_or("")).finalize()[..16])
}
