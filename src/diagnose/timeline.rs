//! A game held whole: its record, its verdict, and every state it went through.

use super::{Verdict, verify_observed};
use crate::formats::{Head, Source};
use crate::game::{Game, Play};
use crate::record::{Claim, Event, Item, ItemList, Record, Statement};
use crate::replay::{Observer, Outcome, Referee, Seen, Settings, draw_in};

/// For work that looks back and forth in one game. `verify` alone is far lighter.
#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    pub verdict: Verdict,
    /// As written. `None` if the game is unreadable.
    pub record: Option<Record>,
    /// `None` if the tags are unreadable.
    pub start: Option<Game>,
    course: Course,
}

/// One event that was played: a legal one, or one that was let stand under an accepted ruling.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "render"), allow(dead_code))]
pub(crate) struct PlayedEvent {
    /// From 1.
    pub number: usize,
    pub before: Game,
    pub after: Game,
    pub play: Play,
    /// In canonical form, with no blank.
    pub event: Event,
    pub is_stood: bool,
    /// `false` where a gap leaves several games possible after it. This is then one of them.
    pub is_certain: bool,
}

/// What it takes to go through the game again. The states themselves would take too much room.
#[derive(Clone, Debug, Default)]
struct Course {
    /// As they were judged.
    events: ItemList,
    /// By event number: the game after the statements that follow that event.
    after_statements: Vec<(usize, Game)>,
    /// By event number: the game after the passes that are missing before that event.
    after_passes: Vec<(usize, Game)>,
    /// The numbers of the events after which the game is not certain.
    uncertain: Vec<usize>,
}

#[derive(Default)]
struct Recorder {
    start: Option<Game>,
    items: ItemList,
    course: Course,
    /// The game after the last event, kept only where passes may be missing.
    last: Option<Game>,
}

impl Observer for Recorder {
    fn begin(&mut self, _: &Head<'_>, start: &Game) {
        self.start = Some(start.clone());
    }

    fn see(&mut self, seen: &Seen<'_>) {
        self.items.push(seen.item.clone());
        let (Some(game), course) = (seen.game, &mut self.course) else { return };
        match (seen.item, &seen.played) {
            (_, Some(played)) => {
                course.events.push_event(*played.event);
                course.uncertain.extend((!seen.is_certain).then_some(seen.number));
                if let Some(last) = &mut self.last {
                    if last != played.before {
                        course.after_passes.push((seen.number, played.before.clone()));
                    }
                    last.clone_from(game);
                }
            }
            (Item::Statement(Statement::OmitsPasses), _) => self.last = Some(game.clone()),
            (Item::Statement(Statement::End(..) | Statement::Set(_)), _) => {
                course.after_statements.pop_if(|(number, _)| *number == seen.number);
                course.after_statements.push((seen.number, game.clone()));
            }
            _ => {}
        }
    }
}

impl Timeline {
    pub fn of(source: &Source, settings: &Settings) -> Self {
        let mut recorder = Recorder::default();
        let verdict = verify_observed(source, settings, &mut recorder);
        let Recorder { start, items, mut course, .. } = recorder;
        let record = verdict
            .tags()
            .filter(|_| verdict.outcome != Outcome::Unreadable)
            .map(|tags| Record { tags: tags.clone(), items });
        // The verdict stops before a ruling that is not accepted, and so does the timeline.
        if verdict.faults.first().is_some_and(|fault| fault.is_ruling()) {
            course.after_statements.retain(|(number, _)| *number < verdict.events);
        }
        Self { verdict, record, start, course }
    }

    /// The events that `verdict.events` counts, each with what it did.
    pub fn steps(&self) -> impl Iterator<Item = PlayedEvent> {
        let mut game = self.start.clone();
        let events = self.course.events.iter().filter_map(|item| item.event());
        (1..=self.verdict.events).zip(events).map_while(move |(number, event)| {
            let course = &self.course;
            let moved_on =
                at(&course.after_passes, number).or(at(&course.after_statements, number - 1));
            let before = moved_on.cloned().or(game.take())?;
            let mut referee = Referee::new(before.clone());
            let legal = referee.try_play(&event).ok().map(|resolved| resolved.play);
            let play = legal.or_else(|| Some(referee.let_stand(&event)?.play))?;
            game = Some(referee.game().clone());
            Some(PlayedEvent {
                number,
                event: event.in_full(&before, play),
                before,
                after: referee.into_game(),
                play,
                is_stood: legal.is_none(),
                is_certain: self.is_certain_after(number),
            })
        })
    }

    /// The game after event `number` and any `set:` or `end:` that follows it, where 0 is the
    /// start. `None` past the last legal event.
    pub fn game_after(&self, number: usize) -> Option<Game> {
        let stated = at(&self.course.after_statements, number).cloned();
        match number.checked_sub(1) {
            _ if number > self.verdict.events => None,
            _ if stated.is_some() => stated,
            None => self.start.clone(),
            Some(index) => self.steps().nth(index).map(|step| step.after),
        }
    }

    /// Whether the record leaves only one position possible after that event.
    pub fn is_certain_after(&self, number: usize) -> bool {
        if number == self.verdict.events {
            self.verdict.certainty.position
        } else {
            self.course.uncertain.binary_search(&number).is_err()
        }
    }
}

fn at(games: &[(usize, Game)], number: usize) -> Option<&Game> {
    games.binary_search_by_key(&number, |entry| entry.0).ok().map(|index| &games[index].1)
}

/// A note of a legal game, which goes from `start` to `end`, in canonical form.
pub(crate) fn canonical_note<'a>(note: Item<'a>, start: &Game, end: &Game) -> Item<'a> {
    match note {
        Item::Claim(Claim::Position(mut setup)) => {
            setup.complete(start.table());
            Item::Claim(Claim::Position(setup))
        }
        Item::Claim(Claim::Draw) => {
            Item::Claim(draw_in(end).map_or(Claim::Draw, |draw| Claim::Result(Some(draw))))
        }
        other => other,
    }
}
