//! Judging one event.

use super::last_item::cut_off_error;
use super::{Judge, Read};
use crate::game::Play;
use crate::record::{Event, Item, Statement};
use crate::replay::fitting::in_board_numbers;
use crate::replay::gaps::Reading;
use crate::replay::{
    Observer, Outcome, Played, Problem, Refusal, Refused, Resolved, Ruling, Seen, Warning, mending,
    resolve,
};

impl Judge<'_, '_> {
    pub(super) fn judge_event(
        &mut self,
        written: &Event,
        reading: Option<Reading>,
        observer: Option<&mut (dyn Observer + '_)>,
    ) -> Read {
        let number = self.body.events_read();
        if self.first_short_form.is_none() && written.is_short_form() {
            self.first_short_form = Some((number, self.body.span()));
        }
        let event = reading.as_ref().and_then(|it| it.event.as_deref()).unwrap_or(written);
        if let Some(filled) = reading.as_ref().and_then(|it| it.filled.as_deref()) {
            self.found.filled.push((number, *filled));
        }
        let Some(observer) = observer else { return self.play(written, event).map(drop) };
        let before = self.referee.game().clone();
        let play = self.play(written, event)?;
        let played = play.filter(|_| !self.is_adrift).map(|play| Played {
            before: &before,
            event,
            play,
            is_stood: self.awaits_stands,
        });
        let item = Item::Event(match &play {
            Some(play) => in_board_numbers(&before, *written, play.moves()),
            None => self.renumber_refused(&before, written),
        });
        observer.see(&Seen { played, ..self.seen(&item) });
        Ok(())
    }

    /// `None` if the event is neither legal nor let stand.
    #[inline]
    fn play(&mut self, written: &Event, event: &Event) -> Read<Option<Play>> {
        let may_be_cut_off = self.may_be_cut_off();
        let game = self.referee.game();
        match resolve(game, event) {
            Ok(Resolved { play, is_unmarked }) => {
                if is_unmarked && self.is_certain {
                    self.warn(Warning::Unmarked { canonical: event.in_full(game, play) });
                }
                self.referee.carry_out(event, play);
                self.referee.settle(event);
                if may_be_cut_off && !written.has_blank() {
                    self.warn(Warning::CutOff);
                }
                Ok(Some(play))
            }
            Err(Refusal::Illegal(fault)) if self.referee.forgives(event, fault) => {
                self.play(written, event)
            }
            Err(_) if may_be_cut_off => {
                let number = self.body.events_read();
                self.keep_state(number - 1);
                Err(cut_off_error(self.body.span(), number))
            }
            Err(refusal) => Ok(self.refuse(written, event, refusal)),
        }
    }

    #[cold]
    fn refuse(&mut self, written: &Event, event: &Event, refusal: Refusal) -> Option<Play> {
        let (number, game) = (self.body.events_read(), self.referee.game().clone());
        let ruling = self.body.next_statement();
        let is_stands_next = matches!(ruling, Some(Statement::Stands(_)));
        self.awaits_stands = is_stands_next;
        if let Some(Statement::Stands(reason)) = ruling
            && let Some(stood) = self.referee.let_stand(event)
        {
            self.needs_set = !stood.is_sound;
            let ruling =
                Ruling::Stood { game: game.clone(), event: *event, broken: stood.broken, reason };
            self.add_ruling(ruling, &game, number - 1);
            return Some(stood.play);
        }
        self.keep_state(number - 1);
        let mut refused = Box::new(Refused {
            referee: self.referee.clone(),
            written: *written,
            event: *event,
            refusal,
            legal_since: self.gaps.is_none().then(|| self.checkpoint.clone()),
            ahead: self.body.clone(),
            mend: None,
            cannot_stand: is_stands_next,
        });
        let Refusal::Illegal(fault) = refusal else {
            // After a slip the board may not be the table's, so an unclear move proves no damage.
            let was_adrift = self.is_adrift;
            if !was_adrift {
                self.add_fault(Problem::Refused(refused));
                self.found.outcome = Outcome::Unreadable;
            }
            self.stop(was_adrift);
            return None;
        };
        let goes_on = self.settings.keep_going && self.gaps.is_none();
        let mended = goes_on
            .then(|| mending::likeliest(&self.referee, event, fault, self.body.clone()))
            .flatten();
        refused.mend = mended.as_ref().map(|(mend, _)| *mend);
        self.add_fault(Problem::Refused(refused));
        if let Some((_, referee)) = mended {
            self.referee = referee;
        } else if self.is_judging && self.referee.force(event, fault).is_none() {
            self.stop(true);
        }
        self.set_checkpoint();
        None
    }
}
