//! The report: one HTML page that gives a game's verdict and replays it.
//!
//! The page holds no rules. Each position is worked out here, and its script only moves the pieces
//! to where it is told.

mod evidence;
mod finding;
mod frames;
mod moves;
mod rows;
mod words;

use askama::Template;
use sha2::{Digest, Sha256};

use self::evidence::{Download, FaceCounts, RuleSheet, Tally};
use self::finding::{Summary, main_fault};
use self::moves::List;
use self::rows::Replay;
use super::markup::shown;
use crate::diagnose::{Facts, Finding, Outcome, Settings, Verdict, verify};
use crate::formats::{Head, Source};
use crate::game::{Colour, Game};
use crate::replay::proof::Weakness;
use crate::replay::{self, DiceProof, Observer, Seen, Warning, digest};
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
    is_seeded: bool,
    has_high_nonce: bool,
    /// Those that `verify` needs to give this verdict, beyond the rules.
    flags: String,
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

/// Gathers the list of moves and the dice in one replay.
struct Gatherer<'a> {
    whole: &'a Verdict,
    fault: Option<&'a Facts>,
    list: Option<List<'a>>,
    faces: FaceCounts,
}

impl Observer for Gatherer<'_> {
    fn begin(&mut self, _: &Head<'_>, start: &Game) {
        self.list = self.whole.tags().map(|tags| List::new(self.whole, tags, self.fault, start));
    }

    fn see(&mut self, seen: &Seen<'_>) {
        self.list.iter_mut().for_each(|list| list.add(seen));
        seen.item.event().iter().for_each(|event| self.faces.add(event));
    }
}

impl<'a> Page<'a> {
    /// `name` is what the reader is told the record is called. `verdict` is the source's under these
    /// settings; the list of moves goes on past rulings whatever they say.
    pub fn new(
        source: &'a Source,
        name: Option<&str>,
        verdict: &Verdict,
        settings: &Settings,
    ) -> Self {
        let past_rulings = Settings { accept_rulings: true, skip_hints: true, ..settings.clone() };
        let accepted =
            verdict.faults().iter().any(Finding::is_ruling).then(|| verify(source, &past_rulings));
        let whole = accepted.as_ref().unwrap_or(verdict);
        let mut gatherer = Gatherer {
            whole,
            fault: main_fault(verdict),
            list: None,
            faces: FaceCounts::default(),
        };
        let found = replay::run(source, &past_rulings, Some(&mut gatherer));
        let is_readable = verdict.outcome() != Outcome::Unreadable;
        let players = verdict.tags().into_iter().flat_map(|tags| tags.named_players());
        let tallies = verdict
            .tags()
            .filter(|_| is_readable)
            .map(|tags| Tally::of_players(tags, &gatherer.faces));
        let position = |game: &Game| (game.position(), game.hash());
        let flags = [
            (settings.accept_rulings, " --accept-rulings"),
            (settings.trust_nonce, " --trust-nonce"),
        ];
        Self {
            outcome: verdict.outcome(),
            summary: Summary::new(verdict, whole),
            players: players.map(|(colour, name)| (colour, shown(name, 60))).collect(),
            teams: verdict.game.as_ref().and_then(words::teams),
            replay: gatherer.list.map(List::finish),
            rules: RuleSheet::new(verdict, source),
            tallies: tallies.unwrap_or_default(),
            proof: verdict.dice,
            is_seeded: verdict.tags().is_some_and(|tags| !tags.dice_seed.is_empty()),
            has_high_nonce: found
                .warnings
                .iter()
                .any(|it| matches!(it.what, Warning::Weak(Weakness::Nonce(_)))),
            flags: flags.iter().filter(|flag| flag.0).map(|flag| flag.1).collect(),
            position: whole.game().filter(|_| is_readable).map(position),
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
