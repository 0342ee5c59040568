//! The one loop: it takes a game's items to the referee, one after another, and notes what is found.

mod events;
mod notes;
mod whole_game;

use std::ops::Range;

use super::declared::Declared;
use super::fitting::in_board_numbers;
use super::gaps::{Gaps, Reading, play_after_passes};
use super::judgement::MOST_FINDINGS;
use super::proof;
use super::{Judgement, Observer, Problem, Referee, Ruling, Seen, Settings, Warning, cut_off};
use crate::formats::{Body, Head, ReadError, Source};
use crate::game::{Code, Game};
use crate::record::{Event, Item};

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
            Some(observer) => self.judge_items_before(observer),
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

    fn judge_items_before(&mut self, observer: &mut dyn Observer) -> Read {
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
                    let event = in_board_numbers(self.referee.game(), *unjudged, &[]);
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

    /// Where a gap leaves the item open, chooses a reading of it under which the rest of the record
    /// is legal, and makes the passes that this reading puts before it.
    #[inline]
    fn read_through_gaps(&mut self, item: &Item<'_>) -> Read<Option<Reading>> {
        if matches!(item, Item::Event(event) if event.has_blank()) && self.gaps.is_none() {
            self.begin_gaps(false);
        }
        let number = self.body.events_read();
        let Some(gaps) = self.gaps.as_mut().filter(|_| self.is_judging && !item.is_comment())
        else {
            return Ok(None);
        };
        let Some(reading) = gaps.read(item, self.referee.game(), &self.body)? else {
            return Ok(None);
        };
        if let Some(certainty) = reading.certainty.filter(|_| self.found.game.is_none()) {
            self.found.certainty = certainty;
        }
        let passes = gaps.missing_passes(&reading);
        if reading.is_dead_end && self.found.game.is_none() {
            self.found.game = Some(self.referee.game().clone());
            self.found.events = number - usize::from(item.event().is_some());
        }
        for pass in passes {
            self.referee.try_play(&pass).expect("the search has made these passes already");
        }
        self.is_certain = reading.is_certain;
        Ok(Some(reading))
    }

    #[cold]
    fn begin_gaps(&mut self, omits_passes: bool) {
        self.found.has_gap = true;
        self.warn(if omits_passes { Warning::OmitsPasses } else { Warning::Blank });
        let proven = proof::blank_dice(&self.head.tags, self.first_die, self.head.body.clone());
        self.gaps = Some(Box::new(Gaps::new(omits_passes, proven)));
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

    /// The verdict describes the last state before the first fault.
    fn keep_state(&mut self, events: usize) {
        if self.found.game.is_none() {
            self.found.game = Some(self.referee.game().clone());
            self.found.events = events;
        }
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
    fn add_ruling(&mut self, ruling: Ruling, before: Game, events: usize) {
        if self.settings.accept_rulings {
            self.warn(Warning::Ruling(Box::new(ruling)));
        } else {
            if self.found.game.is_none() {
                self.found.game = Some(before);
                self.found.events = events;
            }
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

    /// Whether the text from `start` has not even a space after it, and begins a right item.
    fn begins_right_item(&self, start: usize) -> bool {
        let (game, is_own) = (self.referee.game(), self.body.has_own_numbering());
        self.is_judging
            && self
                .body
                .text()
                .is_some_and(|text| cut_off::begins_right_item(&text[start..], game, is_own))
    }

    /// Whether the last item may be only the beginning of what was written.
    #[inline]
    fn may_be_cut_off(&self) -> bool {
        let span = self.body.span();
        self.body.text().is_some_and(|text| span.end == text.len())
            && self.begins_right_item(span.start)
    }

    fn as_cut_off(&self, error: Box<ReadError>) -> Box<ReadError> {
        let Some(text) = self.body.text().filter(|_| error.code == Code::Syntax) else {
            return error;
        };
        let start = error.span.start;
        let is_last = !text[start..].contains(['\n', '\r']) && !text.ends_with(char::is_whitespace);
        if is_last && self.begins_right_item(start) {
            cut_off_error(start..text.len(), error.event)
        } else {
            error
        }
    }
}

/// The loop in which an archive's time is spent. It stops at whatever needs more than playing, and
/// hands that back if it is an event.
#[inline(never)]
fn play_usual_events(body: &mut Body<'_>, referee: &mut Referee) -> Option<Event> {
    let spends_faces = referee.game().rules().options().spends_faces();
    loop {
        if spends_faces {
            play_usual_rolls(body, referee);
        } else {
            body.offer_plain_events(
                #[inline(always)]
                |written| referee.play_if_usual(written),
            );
        }
        let event = body.next_event()?;
        if event.is_short_form() || !referee.play_if_marked(&event) {
            return Some(event);
        }
    }
}

/// Plays and shows events for as long as they are usual and capture nothing.
#[inline(never)]
fn show_quiet_events(body: &mut Body<'_>, referee: &mut Referee, observer: &mut dyn Observer) {
    body.offer_plain_events(
        #[inline(always)]
        |written| {
            let piece = match written.moved {
                Some(moved) if moved.capture => return false,
                Some(moved) => referee.game().piece_on(written.colour, moved.from),
                None => None,
            };
            let is_played = referee.play_if_usual(written);
            if is_played {
                observer.see_quiet(written, piece);
            }
            is_played
        },
    );
}

/// Apart from `play_usual_events`, so that one move on a roll has the registers to itself.
#[inline(never)]
fn play_usual_rolls(body: &mut Body<'_>, referee: &mut Referee) {
    body.offer_plain_rolls(
        #[inline(always)]
        |colour, roll, moves| referee.spend_plain_moves(colour, roll, moves),
    );
}

#[inline(never)]
fn play_moves_after_passes(body: &mut Body<'_>, referee: &mut Referee) {
    let mut game = referee.game().clone();
    body.offer_plain_events(|written| play_after_passes(&mut game, written));
    *referee = Referee::new(game);
}

fn cut_off_error(span: Range<usize>, event: usize) -> Box<ReadError> {
    Code::CutOff
        .at(span, "the game ends in the middle of this, so the file seems to have been cut off")
        .at_event(event)
}
