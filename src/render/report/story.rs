//! All that is told of one game, gathered in one replay. The page and the app both show this.

use serde::{Serialize, Serializer};

use super::evidence::{self, Detail, FaceCounts, RuleSheet, Tally};
use super::finding::{self, Citation, Summary, main_fault};
use super::lines::Lines;
use super::moves::{List, Plan};
use super::rows::{Kind, Playback};
use super::words;
use crate::diagnose::{Finding, Outcome, Settings, Verdict, verify};
use crate::formats::{Head, Source};
use crate::game::Game;
use crate::record::Tags;
use crate::render::markup::shown_names;
use crate::replay::{self, Observer, Seen, digest};

const MOST_WARNINGS: usize = 20;
const MOST_TAGS: usize = 20;
/// The most letters of a player's name.
const NAME: usize = 60;

#[derive(Serialize)]
pub(crate) struct Story {
    #[serde(serialize_with = "by_name")]
    pub(super) verdict: Outcome,
    #[serde(flatten)]
    pub(super) summary: Summary,
    /// The fault that the summary is about, or why the record is unreadable.
    pub(super) fault: Option<Citation>,
    pub(super) warnings: Vec<String>,
    pub(super) players: Vec<Player>,
    /// Who the partners are, in a game of teams.
    pub(super) teams: Option<String>,
    /// How many moves are written, checked or not.
    pub moves: usize,
    /// `None` if not even the first position is known.
    pub(super) playback: Option<Playback>,
    pub(super) rules: Option<RuleSheet>,
    pub(super) dice: Vec<Tally>,
    pub(super) dice_proof: String,
    /// The last position that was reached, and its hash.
    pub(super) position: Option<String>,
    pub(super) hash: Option<String>,
    pub(super) digest: Option<String>,
    /// What the record says of itself.
    pub(super) details: Vec<Detail>,
}

#[derive(Serialize)]
pub(super) struct Player {
    pub colour: char,
    pub colour_name: &'static str,
    /// Empty if the record gives none.
    pub name: String,
    /// On the board, or by a declared result.
    pub has_won: bool,
}

struct Gatherer<'a> {
    plan: Plan<'a>,
    list: Option<List<'a>>,
    faces: FaceCounts,
    moves: usize,
}

impl Observer for Gatherer<'_> {
    fn begin(&mut self, _: &Head<'_>, start: &Game) {
        self.list = self.plan.verdict.tags().map(|tags| List::new(self.plan, tags, start));
    }

    fn see(&mut self, seen: &Seen<'_>) {
        self.moves = seen.number;
        self.list.iter_mut().for_each(|list| list.add(seen));
        seen.item.event().iter().for_each(|event| self.faces.add(event));
    }
}

impl Story {
    /// `verdict` is the source's under these settings; the list of moves goes on past rulings
    /// whatever they say. `at` is the move to open on, in place of the fault or the end.
    pub fn new(
        source: &Source,
        verdict: &Verdict,
        settings: &Settings,
        at: Option<usize>,
        lines: Lines<'_>,
    ) -> Self {
        let past_rulings = Settings { accept_rulings: true, skip_hints: true, ..settings.clone() };
        let accepted =
            verdict.faults().iter().any(Finding::is_ruling).then(|| verify(source, &past_rulings));
        let whole = accepted.as_ref().unwrap_or(verdict);
        let fault = main_fault(verdict);
        let plan = Plan { source, verdict: whole, fault, at, lines };
        let mut gatherer = Gatherer { plan, list: None, faces: FaceCounts::default(), moves: 0 };
        let found = replay::run(source, &past_rulings, Some(&mut gatherer));
        let playback = gatherer.list.map(List::finish);
        let mut rows = playback.iter().flat_map(|playback| &playback.rows);
        let at_fault = rows.find(|row| row.kind == Kind::Fault).map(|row| row.text.as_str());
        let is_readable = verdict.outcome() != Outcome::Unreadable;
        let tallied = verdict.tags().filter(|_| is_readable);
        let last = whole.game().filter(|_| is_readable);
        let cited = fault.or(verdict.deciding_fault().map(|cause| &*cause.0));
        Self {
            verdict: verdict.outcome(),
            summary: Summary::new(verdict, whole, at_fault, lines),
            fault: cited.map(|facts| Citation::new(facts, lines)),
            warnings: finding::warnings(verdict, MOST_WARNINGS, lines),
            players: verdict.tags().map(|tags| Player::all(tags, verdict)).unwrap_or_default(),
            teams: verdict.game.as_ref().and_then(words::teams),
            moves: gatherer.moves,
            playback,
            rules: RuleSheet::new(verdict, source),
            dice: tallied.map(|tags| Tally::of_players(tags, &gatherer.faces)).unwrap_or_default(),
            dice_proof: evidence::proof(verdict, &found.warnings),
            position: last.map(Game::position),
            hash: last.map(Game::hash),
            digest: verdict.is_legal().then(|| digest(source, settings.rules.as_ref())).flatten(),
            details: evidence::details(verdict, MOST_TAGS),
        }
    }

    /// The whole board of one frame.
    pub fn svg(&self, frame: usize) -> Option<String> {
        let playback = self.playback.as_ref()?;
        Some(playback.frames.draw(&playback.picture, frame)?.to_string())
    }
}

impl Player {
    fn all(tags: &Tags, verdict: &Verdict) -> Vec<Self> {
        let names = shown_names(tags.names.each_ref().map(|it| it.as_deref().unwrap_or("")), NAME);
        let winners = verdict.winners();
        let players = tags.named_players().map(|(colour, _)| Self {
            colour: colour.letter(),
            colour_name: colour.name(),
            name: names[colour.index()].clone(),
            has_won: winners.contains(&colour),
        });
        players.collect()
    }
}

fn by_name<S: Serializer>(outcome: &Outcome, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(outcome.name())
}
