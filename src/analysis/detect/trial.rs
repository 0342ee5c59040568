//! Trying one rule set on the games.

use std::collections::{BTreeSet, HashMap};

use super::parts::Parts;
use super::suspects::Suspects;
use crate::diagnose::{Settings, Verdict, verify};
use crate::formats::{Head, Source};
use crate::game::house_rules::{BOARD, DICE, TEAMS};
use crate::game::{Board, Dice, Options, Rules};
use crate::record::{Claim, Event, Item, Tags};
use crate::replay::{Refusal, resolve};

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
    events: Option<usize>,
    /// Whether the claims after those events were true.
    is_past_claims: bool,
}

pub(super) struct Failure {
    pub progress: Progress,
    pub suspects: Parts,
    /// Whether it stopped at a short form that fits several moves, and not at a fault.
    pub is_ambiguous: bool,
}

/// `options` with each board and each way of rolling: all that the reading of a text depends on.
pub(super) fn layouts(options: &Options) -> Vec<Options> {
    let boards = [*options].into_iter().chain(BOARD.alternatives(options));
    boards.flat_map(|options| [options].into_iter().chain(DICE.alternatives(&options))).collect()
}

/// If no layout can read the game, its verdict under the one that reads furthest.
pub(super) fn why_unreadable(source: &Source) -> Option<Verdict> {
    let mut best: Option<(usize, Rules)> = None;
    for rules in layouts(&Options::NORDIC).iter().map(plain_rules) {
        let read = Head::read(source, Some(&rules.into())).and_then(Head::into_record);
        let point = read.err()?.point;
        best = best.filter(|best| best.0 >= point).or(Some((point, rules)));
    }
    Some(verify(source, &settings(best?.1)))
}

/// Rules with the same layout, which suit any number of players.
fn plain_rules(options: &Options) -> Rules {
    let layout = Options { board: options.board, dice: options.dice, ..Options::NORDIC };
    Rules::default().with(layout).expect("nordic can be played on any board with any dice")
}

fn settings(rules: Rules) -> Settings {
    Settings { rules: Some(rules.into()), skip_hints: true, ..Settings::default() }
}

/// A game as one layout reads it, up to the first thing that it cannot read.
struct Reading {
    tags: Tags,
    events: Vec<Event>,
    /// How many events come before the first claim.
    first_claim: Option<usize>,
    is_whole: bool,
}

impl Reading {
    fn new(source: &Source, options: &Options) -> Option<Self> {
        let Head { tags, mut body, .. } =
            Head::read(source, Some(&plain_rules(options).into())).ok()?;
        let (mut events, mut first_claim) = (Vec::new(), None);
        let is_whole = loop {
            match body.next_item() {
                Ok(Some(Item::Event(event))) => events.push(event),
                Ok(Some(Item::Comment(_) | Item::Claim(Claim::Reveal(_)))) => {}
                Ok(Some(Item::Claim(_) | Item::Statement(_))) => {
                    first_claim = first_claim.or(Some(events.len()))
                }
                Ok(None) => break true,
                Err(_) => break false,
            }
        };
        Some(Self { tags, events, first_claim, is_whole })
    }

    /// Plays the first `count` events. `index` is this game's.
    fn replay(
        &mut self,
        index: usize,
        rules: Rules,
        marks: Marks,
        count: usize,
    ) -> Result<Suspects, Failure> {
        let unfit = |suspects| Failure::at(index, None, suspects);
        rules.check_players(self.tags.players().len()).map_err(|_| unfit(Parts::of(&[&TEAMS])))?;
        self.tags.rules = rules;
        let position = self.tags.position.as_ref();
        let first = self.events.iter().find(|event| event.takes_turn()).map(Event::colour);
        let of_position = |setup| Suspects::of_position(setup, &self.tags.table());
        let mut game = self
            .tags
            .start(first)
            .map_err(|_| unfit(position.map(of_position).unwrap_or_default()))?;
        let mut suspects = Suspects::at_start(position);
        for (played, event) in self.events[..count].iter().enumerate() {
            let ruling = match resolve(&game, event) {
                Ok(ruling) => ruling,
                Err(refusal) => {
                    let suspects = suspects.of_refusal(&game, event, refusal);
                    let is_ambiguous = refusal == Refusal::Ambiguous;
                    return Err(Failure {
                        is_ambiguous,
                        ..Failure::at(index, Some(played), suspects)
                    });
                }
            };
            suspects.play(&mut game, event, ruling.play);
            if ruling.is_unmarked && marks == Marks::Complete {
                return Err(Failure::at(index, Some(played), suspects.of_unmarked()));
            }
        }
        Ok(suspects)
    }
}

/// The games. Only the few that have refuted a rule set are kept parsed, and they are tried first.
pub(super) struct Archive<'a> {
    games: &'a [&'a Source],
    counterexamples: BTreeSet<usize>,
    readings: HashMap<(usize, Board, Dice), Option<Reading>>,
    /// About how many events have been replayed.
    pub work: usize,
}

impl<'a> Archive<'a> {
    pub fn new(games: &'a [&'a Source]) -> Self {
        Self { games, counterexamples: BTreeSet::new(), readings: HashMap::new(), work: 0 }
    }

    /// The work of verifying every game once.
    pub fn size(&self) -> usize {
        self.games.iter().map(|source| work_of(source)).sum()
    }

    /// At most `most` games, the most telling first.
    pub fn sample(&self, most: usize) -> Vec<usize> {
        let others = (0..self.games.len()).filter(|game| !self.counterexamples.contains(game));
        self.counterexamples.iter().copied().chain(others).take(most).collect()
    }

    pub fn parses(&mut self, game: usize, rules: Rules) -> bool {
        self.reading(game, rules).is_some_and(|reading| reading.is_whole)
    }

    /// How many events do more than is written, if `verify` finds the game legal.
    pub fn unmarked_in(&mut self, game: usize, rules: Rules) -> Option<usize> {
        unmarked(&self.verdict(game, &settings(rules)))
    }

    /// How many events do more than is written, if `verify` finds every game legal. A failure
    /// that lies beyond `furthest` is the very first; any other may only be the quickest found.
    pub fn try_rules(
        &mut self,
        rules: Rules,
        marks: Marks,
        furthest: Progress,
    ) -> Result<usize, Failure> {
        let counterexamples: Vec<_> = self.counterexamples.iter().copied().collect();
        let known =
            counterexamples.into_iter().find_map(|game| self.quick_failure(game, rules, marks));
        let end = match known {
            Some(failure) if failure.progress <= furthest => return Err(failure),
            Some(ref failure) => failure.progress.game,
            None => self.games.len(),
        };
        let (settings, mut total) = (settings(rules), 0);
        for game in 0..end {
            let verdict = self.verdict(game, &settings);
            match unmarked(&verdict).filter(|&count| count == 0 || marks == Marks::MayBeMissing) {
                Some(count) => total += count,
                None => {
                    self.counterexamples.insert(game);
                    return Err(self.failure(game, rules, marks, &verdict));
                }
            }
        }
        known.map_or(Ok(total), Err)
    }

    /// Spares `verify` its parsing and its messages, unless there are claims to be checked.
    fn quick_failure(&mut self, game: usize, rules: Rules, marks: Marks) -> Option<Failure> {
        let Some(reading) = self.reading(game, rules) else {
            return Some(Failure::at(game, None, Parts::default()));
        };
        let (count, first_claim) = (reading.events.len(), reading.first_claim);
        let failure = reading.replay(game, rules, marks, count).err();
        let played = failure.as_ref().map_or(Some(count), |failure| failure.progress.events);
        let is_sure = match failure {
            Some(_) => first_claim.is_none_or(|claim| Some(claim) > played),
            None => first_claim.is_none() && reading.is_whole,
        };
        self.work += played.unwrap_or(0);
        if is_sure {
            return failure;
        }
        let verdict = self.verdict(game, &settings(rules));
        if verdict.is_legal() { failure } else { Some(self.failure(game, rules, marks, &verdict)) }
    }

    /// Why the game got this verdict, or why its marks are not complete.
    fn failure(&mut self, game: usize, rules: Rules, marks: Marks, verdict: &Verdict) -> Failure {
        let Some(reading) = self.reading(game, rules) else {
            return Failure::at(game, None, Parts::default());
        };
        let (played, all) = (verdict.events(), reading.events.len());
        let Some(fault) = verdict.faults().first() else {
            let failure = reading.replay(game, rules, marks, all).err();
            return failure.unwrap_or_else(|| Failure::at(game, None, Parts::default()));
        };
        let is_about_event = fault.event() > played;
        let count = all.min(played + usize::from(is_about_event));
        let suspects = match reading.replay(game, rules, marks, count) {
            Err(failure) => return failure,
            Ok(suspects) => suspects,
        };
        // No option mends a false dice proof, or an event that this layout cannot read.
        if is_about_event || matches!(fault.code(), "wrong-commit" | "wrong-dice") {
            return Failure::at(game, Some(played), Parts::default());
        }
        Failure {
            progress: Progress { game, events: Some(played), is_past_claims: false },
            suspects: suspects.of_claim(fault.code()),
            is_ambiguous: false,
        }
    }

    fn verdict(&mut self, game: usize, settings: &Settings) -> Verdict {
        self.work += work_of(self.games[game]);
        verify(self.games[game], settings)
    }

    fn reading(&mut self, game: usize, rules: Rules) -> Option<&mut Reading> {
        let (options, source) = (rules.options(), self.games[game]);
        let entry = self.readings.entry((game, options.board, options.dice));
        entry.or_insert_with(|| Reading::new(source, options)).as_mut()
    }
}

impl Failure {
    fn at(game: usize, events: Option<usize>, suspects: Parts) -> Self {
        Self {
            progress: Progress { game, events, is_past_claims: events.is_some() },
            suspects,
            is_ambiguous: false,
        }
    }
}

fn unmarked(verdict: &Verdict) -> Option<usize> {
    let warnings = verdict.warnings().iter().filter(|warning| warning.code() == "unmarked");
    verdict.is_legal().then(|| warnings.count())
}

/// An event takes about eight bytes, and the tags and the verdict about as long as a hundred.
fn work_of(source: &Source) -> usize {
    100 + source.text().len() / 8
}
