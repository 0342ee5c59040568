//! The one loop: it takes a game's items to the referee, one after another, and notes what is found.

mod events;
mod last_item;
mod notes;
mod over_gaps;
mod unjudged;
mod usual;
mod whole_game;

use std::ops::Range;

use usual::{play_moves_after_passes, play_usual_events, show_quiet_events};

use super::declared::Declared;
use super::gaps::Gaps;
use super::judgement::MOST_FINDINGS;
use super::{Judgement, Observer, Problem, Referee, Ruling, Seen, Settings, Warning};
use crate::formats::{Body, Head, ReadError, Source};
use crate::game::Game;
use crate::record::Item;

type Read<T = ()> = Result<T, Box<ReadError>>;

/// Replays a game, whatever format it came in.
pub(crate) fn run<'a>(
    source: &'a Source,
    settings: &Settings,
    observer: Option<&mut dyn Observer>,
) -> Judgement<'a> {
    let mut found = Judgement::new();
    match Head::read(source, settings.rules.as_ref()) {
        Ok(head) => {
            match head.start() {
                Ok(start) => Judge::new(&head, start, settings, &mut found).run(observer),
                Err(error) => found.set_error(error),
            }
            found.head = Some(head);
        }
        Err(error) => found.set_error(error),
    }
    found
}

struct Judge<'a, 'j> {
    head: &'j Head<'a>,
    settings: &'j Settings,
    found: &'j mut Judgement<'a>,
    body: Body<'a>,
    referee: Referee,
    /// The game and the items as they were at the start, or after the last fault or ruling.
    checkpoint: (Game, Body<'a>),
    /// `None` until the record shows a gap.
    gaps: Option<Box<Gaps>>,
    /// Once this is off, the rest is only read, since damage anywhere outranks a fault.
    is_judging: bool,
    /// Once judging is off, the game as the record goes on to have it, if an observer needs that.
    unjudged: Option<Box<Game>>,
    /// A fault other than a ruling has been found, so the board may not be the table's.
    is_adrift: bool,
    /// Whether the record leaves only one game possible after the last item.
    is_certain: bool,
    first_short_form: Option<(usize, Range<usize>)>,
    /// While a `position:` claim is untrue, the next ones are untrue for the same reason.
    is_position_in_dispute: bool,
    /// The last event was let stand, and its `stands:` is still to come.
    awaits_stands: bool,
    /// That event left a position that the rules forbid, so a `set:` must come next.
    needs_set: bool,
    /// Since the last `end:`.
    declared: Option<Declared>,
    first_die: u64,
    reveal: Option<(String, Range<usize>)>,
}

impl<'a, 'j> Judge<'a, 'j> {
    fn new(
        head: &'j Head<'a>,
        start: Game,
        settings: &'j Settings,
        found: &'j mut Judgement<'a>,
    ) -> Self {
        for (notice, span) in &head.notices {
            found.warn(Warning::Notice(notice.clone()), 0, span.clone());
        }
        Self {
            head,
            settings,
            found,
            body: head.body.clone(),
            checkpoint: (start.clone(), head.body.clone()),
            referee: Referee::new(start),
            gaps: None,
            is_judging: true,
            unjudged: None,
            is_adrift: false,
            is_certain: true,
            first_short_form: None,
            is_position_in_dispute: false,
            awaits_stands: false,
            needs_set: false,
            declared: None,
            first_die: 0,
            reveal: None,
        }
    }

    fn run(mut self, observer: Option<&mut dyn Observer>) {
        let read = match observer {
            Some(observer) => self.judge_items_observed(observer),
            None => self.judge_items(),
        };
        self.keep_state(self.body.events_read());
        match read {
            Ok(()) => self.check_whole_game(),
            Err(error) => self.found.set_error(self.as_cut_off(error)),
        }
    }

    /// Whether a usual event needs nothing but to be played.
    #[inline]
    fn is_quiet(&self) -> bool {
        self.is_untroubled() && self.gaps.as_ref().is_none_or(|gaps| gaps.is_idle())
    }

    fn is_untroubled(&self) -> bool {
        self.found.faults.is_empty() && self.is_judging && !self.awaits_stands
    }

    fn judge_items(&mut self) -> Read {
        loop {
            if self.is_untroubled() && self.gaps.as_ref().is_some_and(|it| it.lacks_only_passes()) {
                play_moves_after_passes(&mut self.body, &mut self.referee);
            }
            let is_quiet = self.is_quiet();
            let unusual = is_quiet.then(|| play_usual_events(&mut self.body, &mut self.referee));
            let item = match unusual.flatten() {
                Some(event) => Item::Event(event),
                None => match self.body.next_item()? {
                    Some(item) => item,
                    None => return Ok(()),
                },
            };
            self.judge(&item, None)?;
        }
    }

    fn judge_items_observed(&mut self, observer: &mut dyn Observer) -> Read {
        observer.begin(self.head, self.referee.game());
        for comment in self.head.comments.iter() {
            observer.see(&self.seen(&comment));
        }
        let mut takes_quiet_events = observer.takes_quiet_events();
        while let Some(item) = self.body.next_item()? {
            self.judge(&item, Some(observer))?;
            // The fast path passes over times.
            takes_quiet_events &= item.time().is_none();
            if takes_quiet_events && self.gaps.is_none() && self.is_quiet() {
                show_quiet_events(&mut self.body, &mut self.referee, observer);
            }
            if observer.has_seen_enough() {
                break;
            }
        }
        Ok(())
    }

    fn judge(&mut self, item: &Item<'_>, observer: Option<&mut (dyn Observer + '_)>) -> Read {
        if let Some(before) = self.body.higher_time_before() {
            self.warn(Warning::TimeOrder { before });
        }
        let reading = self.read_through_gaps(item)?;
        match item {
            Item::Event(written) if self.is_judging => {
                return self.judge_event(written, reading, observer);
            }
            Item::Event(unjudged) => {
                if let Some(observer) = observer {
                    let event = self.renumber_unjudged(unjudged);
                    observer.see(&self.seen(&Item::Event(event)));
                }
                return Ok(());
            }
            Item::Claim(claim) => self.judge_claim(claim)?,
            Item::Statement(statement) => self.judge_statement(statement)?,
            Item::Comment(comment) => self.judge_comment(comment),
        }
        if let Some(observer) = observer {
            observer.see(&self.seen(item));
        }
        Ok(())
    }

    fn seen<'s>(&'s self, item: &'s Item<'s>) -> Seen<'s> {
        Seen {
            item,
            number: self.body.events_read(),
            span: self.body.span(),
            played: None,
            game: (self.is_judging && !self.is_adrift).then(|| self.referee.game()),
            is_certain: self.is_certain,
        }
    }

    fn keep_state(&mut self, events: usize) {
        self.found.keep_state(self.referee.game(), events);
    }

    /// For the last item.
    fn add_fault(&mut self, problem: Problem<'a>) {
        self.is_adrift = true;
        self.found.add_fault(problem, self.body.events_read(), self.body.span());
        // After a fault nothing says which of the games that a gap allows to go on from.
        let can_go_on = self.gaps.is_none() && self.found.faults.len() < MOST_FINDINGS;
        if !(self.settings.keep_going && can_go_on) {
            self.stop(self.settings.keep_going);
        }
    }

    /// For the last item, which left `before` behind after `events` events.
    fn add_ruling(&mut self, ruling: Ruling, before: &Game, events: usize) {
        if self.settings.accept_rulings {
            self.warn(Warning::Ruling(Box::new(ruling)));
        } else {
            self.found.keep_state(before, events);
            self.found.add_fault(
                Problem::Ruling(ruling),
                self.body.events_read(),
                self.body.span(),
            );
            if self.found.faults.len() == MOST_FINDINGS {
                self.stop(true);
            }
        }
        self.set_checkpoint();
    }

    fn set_checkpoint(&mut self) {
        self.checkpoint = (self.referee.game().clone(), self.body.clone());
    }

    fn stop(&mut self, says_so: bool) {
        self.is_judging = false;
        self.found.stopped_at = says_so.then_some(self.body.events_read());
    }

    /// For the last item.
    fn warn(&mut self, warning: Warning) {
        self.found.warn(warning, self.body.events_read(), self.body.span());
    }
}
