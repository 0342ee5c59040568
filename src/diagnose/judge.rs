//! Taking a game's items to the referee, one after another, and noting what is found.

use std::ops::Range;

use super::hints::History;
use super::message::notes;
use super::warning::Warning;
use super::{Finding, Outcome, Settings, Verdict, message};
use crate::formats::{Body, Head, ReadError, Source};
use crate::game::{Code, Fault, Game};
use crate::record::{Claim, Event, Item};
use crate::replay::proof::{self, Mismatch, WrongRoll};
use crate::replay::{DiceProof, Referee, Refusal, Resolved, claims, cut_off, digest, mending};

/// The most faults, and the most warnings, that are listed for one game.
const MOST_FINDINGS: usize = 1_000;

pub(super) struct Judge<'a> {
    source: &'a Source,
    settings: &'a Settings,
    verdict: &'a mut Verdict,
    body: Body<'a>,
    referee: Referee,
    /// The game and the text as they were after the last fault, or at the start.
    checkpoint: (Game, Body<'a>),
    /// Once this is off, the rest is only read, since damage anywhere outranks a fault.
    is_judging: bool,
    first_short_form: Option<(usize, Range<usize>)>,
    has_destination: bool,
    /// While a `position:` claim is untrue, the next ones are untrue for the same reason.
    is_position_in_dispute: bool,
    reveal: Option<(String, Range<usize>)>,
}

impl<'a> Judge<'a> {
    pub fn new(
        source: &'a Source,
        settings: &'a Settings,
        head: &Head<'a>,
        start: Game,
        verdict: &'a mut Verdict,
    ) -> Self {
        verdict.warnings.extend(
            head.notices
                .iter()
                .map(|(notice, span)| Warning::Notice(notice.clone()).at(0, span.clone())),
        );
        Self {
            source,
            settings,
            verdict,
            body: head.body.clone(),
            checkpoint: (start.clone(), head.body.clone()),
            referee: Referee::new(start),
            is_judging: true,
            first_short_form: None,
            has_destination: false,
            is_position_in_dispute: false,
            reveal: None,
        }
    }

    pub fn run(mut self, head: &Head<'a>) {
        let read = self.read_items();
        self.keep_state(self.body.events_read());
        match read {
            Ok(()) => self.check_whole_game(head),
            Err(damage) => self.verdict.add_error(*self.as_cut_off(damage)),
        }
    }

    fn read_items(&mut self) -> Result<(), Box<ReadError>> {
        loop {
            let next = if self.has_destination && self.verdict.faults.is_empty() {
                Self::play_plain_events(&mut self.body, &mut self.referee)
            } else {
                self.body.next_event()
            };
            match next
                .map_or_else(|| self.body.next_item(), |event| Ok(Some(Item::Event(event))))?
            {
                Some(Item::Event(event)) if self.is_judging => self.judge_event(event)?,
                Some(Item::Claim(claim)) => self.judge_claim(claim)?,
                Some(_) => {}
                None => return Ok(()),
            }
        }
    }

    /// The loop in which an archive's time is spent. It stops at whatever needs more than playing,
    /// and hands that back if it is an event.
    #[inline(never)]
    fn play_plain_events(body: &mut Body<'_>, referee: &mut Referee) -> Option<Event> {
        loop {
            body.offer_plain_events(
                #[inline(always)]
                |written| referee.play_if_usual(written),
            );
            let event = body.next_event()?;
            if body.is_at_end() || !referee.play_if_marked(&event) {
                return Some(event);
            }
        }
    }

    fn judge_event(&mut self, event: Event) -> Result<(), Box<ReadError>> {
        let (number, span) = (self.body.events_read(), self.body.span());
        for written in event.moves() {
            self.has_destination |= written.to.is_some();
            self.first_short_form.get_or_insert((number, span.clone()));
        }
        let may_be_cut_off = self.may_be_cut_off(&span);
        let before = self.referee.game().clone();
        match self.referee.try_play(&event) {
            Ok(ruling) => {
                self.referee.settle(&event);
                self.warn_if_unmarked(&before, event, ruling);
                self.warn_if(may_be_cut_off, Warning::CutOff, number, span);
                Ok(())
            }
            Err(Refusal::Illegal(fault)) if self.referee.forgives(&event, fault) => {
                self.judge_event(event)
            }
            Err(refusal) => self.refuse_event(event, refusal, may_be_cut_off),
        }
    }

    #[cold]
    fn refuse_event(
        &mut self,
        event: Event,
        refusal: Refusal,
        may_be_cut_off: bool,
    ) -> Result<(), Box<ReadError>> {
        let (number, span) = (self.body.events_read(), self.body.span());
        let is_first = self.verdict.faults.is_empty();
        self.keep_state(number - 1);
        if may_be_cut_off {
            return Err(cut_off_damage(span, number));
        }
        let mut finding = message::of_refusal(self.referee.game(), &event, refusal, number, span);
        let Refusal::Illegal(fault) = refusal else {
            // After a slip the board may not be the table's, so an unclear move proves no damage.
            if is_first {
                self.verdict.outcome = Outcome::Unreadable;
                self.verdict.faults.push(finding);
            }
            self.stop(number, !is_first);
            return Ok(());
        };
        if fault == Fault::MustMove && !self.source.text()[finding.0.span.clone()].contains(':') {
            finding.0.notes.push(notes::BARE_ROLL.to_owned());
        }
        if !self.settings.skip_hints {
            History::up_to(number, &self.checkpoint.0, self.checkpoint.1.clone())
                .add_hints(fault, &mut finding);
        }
        let keeps_going = self.settings.keep_going;
        let mended = (keeps_going || !self.settings.skip_hints)
            .then(|| mending::likeliest(&self.referee, &event, fault, self.body.clone()))
            .flatten();
        finding.0.notes.extend(mended.as_ref().and_then(|it| notes::of_mend(it.0, keeps_going)));
        self.add_fault(finding);
        if let Some((_, referee)) = mended {
            self.referee = referee;
        } else if self.is_judging && self.referee.force(&event, fault).is_none() {
            self.stop(number, true);
        }
        self.checkpoint = (self.referee.game().clone(), self.body.clone());
        Ok(())
    }

    fn judge_claim(&mut self, claim: Claim) -> Result<(), Box<ReadError>> {
        let (number, span) = (self.body.events_read(), self.body.span());
        match claim {
            Claim::Reveal(secret) => {
                self.reveal = Some((secret, span));
                return Ok(());
            }
            Claim::Position(ref setup) => {
                let table = self.referee.game().table();
                setup.check_form(table).map_err(|error| {
                    Code::Syntax.at(span.clone(), error.to_string()).at_event(number)
                })?;
            }
            Claim::Result(_) | Claim::Hash(_) => {}
        }
        if !self.is_judging {
            return Ok(());
        }
        let may_be_cut_off = self.may_be_cut_off(&span);
        let fault = claims::fault_of(&claim, self.referee.game());
        let is_position = matches!(claim, Claim::Position(_) | Claim::Hash(_));
        let is_old_news =
            is_position && std::mem::replace(&mut self.is_position_in_dispute, fault.is_some());
        match fault {
            None => self.warn_if(may_be_cut_off, Warning::CutOff, number, span),
            Some(_) if may_be_cut_off => return Err(cut_off_damage(span, number)),
            Some(_) if is_old_news => {}
            Some(code) => {
                self.keep_state(number);
                self.add_fault(message::of_claim(self.referee.game(), &claim, code, number, span));
            }
        }
        Ok(())
    }

    fn check_whole_game(&mut self, head: &Head<'a>) {
        let events = self.body.events_read();
        if let Some(Finding(first)) = self.verdict.faults.first_mut() {
            first.notes.extend(head.line_of_stray_tag(self.source).map(notes::of_stray_tag));
        }
        if let Some((number, span)) = self.first_short_form.take() {
            self.warn_if(
                self.is_judging && !self.has_destination,
                Warning::NoDestinations,
                number,
                span,
            );
        }
        if head.tags.dice_commit.is_some() {
            self.check_dice(head);
        }
        let end = self.source.text().trim_end().len();
        self.warn_if(
            self.settings.require_proof
                && !matches!(self.verdict.dice, DiceProof::Matches | DiceProof::Failed),
            Warning::NoProof,
            events,
            end..end,
        );
        if let Some(expected) = self.settings.digest.as_ref().filter(|_| self.verdict.is_legal())
            && let Some(actual) = digest(self.source, self.settings.rules.as_ref())
                .filter(|actual| !actual.starts_with(expected))
        {
            let mut finding = message::of_wrong_digest(&actual, events, end..end);
            if self.referee.game().hash().starts_with(expected) {
                finding.0.notes.push(notes::HASH_FOR_DIGEST.to_owned());
            }
            self.add_fault(finding);
        }
    }

    fn check_dice(&mut self, head: &Head<'a>) {
        let events = self.body.events_read();
        let Some((secret, reveal)) = self.reveal.take() else {
            self.verdict.dice = DiceProof::Unrevealed;
            return self.warn_if(
                true,
                Warning::Unrevealed,
                0,
                head.span_of_tag("DiceCommit").unwrap_or_default(),
            );
        };
        let checked = proof::check(&head.tags, &secret, head.body.clone());
        self.verdict.dice = *checked.as_ref().unwrap_or(&DiceProof::Failed);
        match checked {
            Ok(proof) => self.warn_if(proof == DiceProof::Weak, Warning::Weak, events, reveal),
            Err(_) if !self.verdict.is_legal() => {}
            Err(Mismatch::Commit) => self.add_fault(message::of_wrong_commit(events, reveal)),
            Err(Mismatch::Dice {
                first: WrongRoll { event, span, written, proven },
                wrong,
                of,
            }) => {
                let span = span.or(head.span_of_tag("Opening")).unwrap_or_default();
                let mut finding = message::of_wrong_dice(written, proven, event, span);
                let has_seed = !head.tags.dice_seed.is_empty();
                finding.0.notes.extend(notes::of_many_wrong_dice(wrong, of, has_seed));
                self.add_fault(finding);
            }
        }
    }

    /// The verdict describes the last state before the first fault.
    fn keep_state(&mut self, events: usize) {
        if self.verdict.game.is_none() {
            (self.verdict.game, self.verdict.events) = (Some(self.referee.game().clone()), events);
        }
    }

    fn add_fault(&mut self, finding: Finding) {
        let number = finding.event();
        self.verdict.outcome = Outcome::Illegal;
        self.verdict.faults.push(finding);
        if !self.settings.keep_going || self.verdict.faults.len() == MOST_FINDINGS {
            self.stop(number, self.settings.keep_going);
        }
    }

    fn stop(&mut self, number: usize, says_so: bool) {
        self.is_judging = false;
        self.verdict.stopped_at = says_so.then_some(number);
    }

    fn warn_if(&mut self, applies: bool, warning: Warning, number: usize, span: Range<usize>) {
        if applies && self.verdict.warnings.len() < MOST_FINDINGS {
            self.verdict.warnings.push(warning.at(number, span));
        }
    }

    fn warn_if_unmarked(&mut self, before: &Game, event: Event, ruling: Resolved) {
        let canonical = Event::of_play(before, event.colour, ruling.play);
        self.warn_if(
            ruling.is_unmarked,
            Warning::Unmarked { canonical },
            self.body.events_read(),
            self.body.span(),
        );
    }

    /// Whether an item has not even a space after it, and is the beginning of a right one.
    fn may_be_cut_off(&self, span: &Range<usize>) -> bool {
        let text = self.source.text();
        span.end == text.len()
            && self.is_judging
            && cut_off::begins_right_item(
                &text[span.start..],
                self.referee.game(),
                self.body.has_own_numbering(),
            )
    }

    fn as_cut_off(&self, damage: Box<ReadError>) -> Box<ReadError> {
        let (text, start) = (self.source.text(), damage.span.start);
        let is_last = !text[start..].contains(['\n', '\r']) && !text.ends_with(char::is_whitespace);
        let to_end = start..text.len();
        let is_malformed = matches!(damage.code, Code::Syntax);
        if is_malformed && is_last && self.may_be_cut_off(&to_end) {
            cut_off_damage(to_end, damage.event)
        } else {
            damage
        }
    }
}

fn cut_off_damage(span: Range<usize>, event: usize) -> Box<ReadError> {
    Code::CutOff
        .at(span, "the game ends in the middle of this, so the file seems to have been cut off")
        .at_event(event)
}
