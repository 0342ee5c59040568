//! Trying one rule set on one game.

use super::parts::Parts;
use super::suspects::Suspects;
use super::untraced;
use crate::formats::Source;
use crate::game::house_rules::{PARTNER, TEAMS};
use crate::game::{Code, Rules};
use crate::record::{Item, Statement};
use crate::replay::{
    self, Judgement, Observer, Problem, Refusal, Seen, Settings, Warning, resolve,
};

/// In plain events: what an event costs in a game with gaps, and what it costs to learn that they
/// leave too many games possible.
const WORK_OF_EVENT_WITH_GAPS: usize = 10;
const WORK_OF_TOO_MANY_GAMES: usize = 4_000_000;
/// And what it costs to check a claim. A hash is the dearest.
const WORK_OF_CLAIM: usize = 20;

/// Whether a capture, jump or penalty may have happened without being written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marks {
    MayBeMissing,
    Complete,
}

/// How far a rule set got. Further is greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Progress {
    pub game: usize,
    /// How many events were legal, or `None` if the game could not begin.
    pub events: Option<usize>,
    /// Whether the claims after those events were true.
    is_past_claims: bool,
}

pub(super) struct Failure {
    pub progress: Progress,
    pub suspects: Parts,
    /// Whether it stopped at a short form that fits several moves, and not at a fault.
    pub is_ambiguous: bool,
}

impl Failure {
    /// At the event after `events` legal ones, or before the game could begin.
    pub fn at(game: usize, events: Option<usize>, suspects: Parts) -> Self {
        Self {
            progress: Progress { game, events, is_past_claims: events.is_some() },
            suspects,
            is_ambiguous: false,
        }
    }

    fn at_claim(game: usize, events: usize, suspects: Parts) -> Self {
        let progress = Progress { game, events: Some(events), is_past_claims: false };
        Self { progress, suspects, is_ambiguous: false }
    }
}

pub(super) fn settings(rules: Rules) -> Settings {
    Settings {
        rules: Some(rules.into()),
        accept_rulings: true,
        skip_hints: true,
        ..Settings::default()
    }
}

/// How many events do more than is written, if the game is legal. It is the quick way to ask.
pub(super) fn count_unmarked(source: &Source, rules: Rules) -> Option<usize> {
    let found = replay::run(source, &settings(rules), None);
    let unmarked = found.warnings.iter().filter(|it| matches!(it.what, Warning::Unmarked { .. }));
    found.is_legal().then(|| unmarked.count())
}

/// The number of events if the rules fit, and otherwise why they do not, with the work that it took
/// in plain events. `game` is its index.
pub(super) fn trace(
    game: usize,
    source: &Source,
    rules: Rules,
    marks: Marks,
) -> (Result<usize, Failure>, usize) {
    let mut tracer = Tracer::new(marks);
    let found = replay::run(source, &settings(rules), Some(&mut tracer));
    let work = match &found.error {
        Some(error) if error.code == Code::TooUncertain => WORK_OF_TOO_MANY_GAMES,
        _ if found.has_gap => WORK_OF_EVENT_WITH_GAPS * found.events,
        _ => found.events,
    };
    let work = work + WORK_OF_CLAIM * tracer.claims;
    if found.is_legal() && tracer.unmarked_event.is_none() {
        return (Ok(found.events), work);
    }
    (Err(tracer.into_failure(game, &found)), work)
}

/// Gathers suspects as far as the first failure.
struct Tracer {
    marks: Marks,
    suspects: Suspects,
    /// The number of the event that does more than is written, where none may.
    unmarked_event: Option<usize>,
    has_seen_fault: bool,
    claims: usize,
    /// The game has something that `Suspects` does not follow: a gap or a ruling.
    is_untraceable: bool,
}

impl Observer for Tracer {
    fn see(&mut self, seen: &Seen<'_>) {
        self.is_untraceable |= match seen.item {
            Item::Event(event) => event.has_blank(),
            Item::Statement(it) => !matches!(it, Statement::Nonce(_) | Statement::End(..)),
            Item::Claim(_) | Item::Comment(_) => false,
        };
        self.claims += usize::from(matches!(seen.item, Item::Claim(_)));
        self.has_seen_fault = seen.game.is_none();
        let (Some(played), Some(after)) = (&seen.played, seen.game) else { return };
        if played.is_stood {
            return;
        }
        self.suspects.note_event(played.before, after, played.event, played.play);
        if self.marks == Marks::Complete
            && seen.is_certain
            && resolve(played.before, played.event).is_ok_and(|resolved| resolved.is_unmarked)
        {
            self.unmarked_event = Some(seen.number);
        }
    }

    fn has_seen_enough(&self) -> bool {
        self.has_seen_fault || self.unmarked_event.is_some()
    }
}

impl Tracer {
    fn new(marks: Marks) -> Self {
        Self {
            marks,
            suspects: Suspects::default(),
            unmarked_event: None,
            has_seen_fault: false,
            claims: 0,
            is_untraceable: false,
        }
    }

    fn into_failure(self, game: usize, found: &Judgement<'_>) -> Failure {
        let from_catalogue =
            if self.is_untraceable { untraced::any_option } else { untraced::later_options };
        let completed = |mut traced: Parts, fault: Option<Code>| {
            traced.add_all(&from_catalogue(fault));
            traced
        };
        let Some(tags) = found.tags() else {
            // Of all that is wrong with tags, only who plays depends on the options.
            let is_about_players = found.error.iter().any(|error| error.code == Code::BadRules);
            let suspects =
                is_about_players.then(|| completed(Parts::of(&[&TEAMS, &PARTNER]), None));
            return Failure::at(game, None, suspects.unwrap_or_default());
        };
        let position = tags.position.as_ref();
        if let (None, Some(setup)) = (&found.game, position) {
            let suspects = Suspects::of_position(setup, &tags.table());
            return Failure::at(game, None, completed(suspects, None));
        }
        let suspects = self.suspects.with_start(position);
        if let Some(number) = self.unmarked_event {
            return Failure::at(game, Some(number - 1), completed(suspects.of_unmarked(), None));
        }
        let events = found.events;
        let at_claim = |suspects: Suspects, code| {
            Failure::at_claim(game, events, completed(suspects.of_claim(code), None))
        };
        match (found.faults.first().map(|fault| &fault.what), &found.error) {
            (Some(Problem::Refused(refused)), _) => {
                let (board, refusal) = (refused.referee.game(), refused.refusal);
                let traced = suspects.of_refusal(board, &refused.event, refusal);
                let fault = match refusal {
                    Refusal::Illegal(fault) => Some(fault.code()),
                    _ => None,
                };
                let failure = Failure::at(game, Some(events), completed(traced, fault));
                Failure { is_ambiguous: refusal == Refusal::Ambiguous, ..failure }
            }
            (Some(Problem::UntrueClaim { code, .. }), _) => at_claim(suspects, *code),
            (Some(Problem::LateEnd(_)), _) => at_claim(suspects, Code::GameOver),
            // Such as a claimed position with a field that these rules do not have.
            (None, Some(error)) if error.event <= events => at_claim(suspects, error.code),
            // No option mends a false dice proof, a ruling, or an event that cannot be read.
            (Some(Problem::Dice(_) | Problem::Ruling(_)) | None, _) => {
                Failure::at(game, Some(events), Parts::default())
            }
        }
    }
}
