//! Judging what is no event: claims, statements and comments.

use super::last_item::cut_off_error;
use super::{Judge, Read};
use crate::formats::ldn::is_numbered_round;
use crate::game::{Code, EndReason, Setup};
use crate::record::{Claim, Statement};
use crate::replay::{Problem, Referee, Ruling, Warning, claims};

impl Judge<'_, '_> {
    pub(super) fn judge_claim(&mut self, claim: &Claim) -> Read {
        let (number, span) = (self.body.events_read(), self.body.span());
        match claim {
            Claim::Reveal(secret) => {
                self.reveal = Some((secret.clone(), span));
                return Ok(());
            }
            Claim::Position(setup) => self.check_form(setup)?,
            _ => {}
        }
        if !self.is_judging {
            return Ok(());
        }
        let may_be_cut_off = self.may_be_cut_off();
        let fault = claims::fault_of(claim, self.referee.game());
        let is_old_news = !claim.is_result()
            && std::mem::replace(&mut self.is_position_in_dispute, fault.is_some());
        match fault {
            None if may_be_cut_off => self.warn(Warning::CutOff),
            None => {}
            Some(_) if may_be_cut_off => return Err(cut_off_error(span, number)),
            Some(_) if is_old_news => {}
            Some(code) => {
                self.keep_state(number);
                let game = self.referee.game().clone();
                self.add_fault(Problem::UntrueClaim { game, claim: claim.clone(), code });
            }
        }
        if fault.is_none() { self.note_declared_result(claim) } else { Ok(()) }
    }

    fn note_declared_result(&mut self, claim: &Claim) -> Read {
        let Some(declared) = claims::declared(claim, self.referee.game()) else { return Ok(()) };
        if self.declared.replace(declared).is_some_and(|earlier| earlier != declared) {
            let why = "differs from the one before it: an ending takes one result";
            return Err(self.body.misplaced("result", why));
        }
        if self.found.faults.is_empty() {
            self.found.declared = Some(declared);
        }
        Ok(())
    }

    pub(super) fn judge_statement(&mut self, statement: &Statement) -> Read {
        match statement {
            Statement::Nonce(first) => self.first_die = *first,
            Statement::OmitsPasses => self.begin_gaps(true),
            Statement::Set(setup) if !self.is_judging => self.set_unjudged(setup),
            _ if !self.is_judging => {}
            Statement::End(reason, _) => self.end(*reason),
            Statement::Stands(_) => return self.check_stands(),
            Statement::Set(setup) => return self.set_board(setup),
        }
        Ok(())
    }

    fn end(&mut self, reason: EndReason) {
        if !self.referee.end(reason) {
            return self.refuse_after_end();
        }
        self.set_checkpoint();
        self.declared = None;
        if self.found.faults.is_empty() {
            self.found.declared = None;
        }
        self.warn(Warning::Ended(reason));
    }

    fn refuse_after_end(&mut self) {
        self.keep_state(self.body.events_read());
        self.add_fault(Problem::LateEnd(self.referee.game().clone()));
    }

    /// The event itself has been dealt with, when it was refused.
    fn check_stands(&mut self) -> Read {
        if !std::mem::take(&mut self.awaits_stands) {
            let why = "must come right after an illegal event, and here there is none to let stand";
            return if self.is_adrift { Ok(()) } else { Err(self.body.misplaced("stands", why)) };
        }
        let is_set_next = matches!(self.body.next_statement(), Some(Statement::Set(_)));
        if std::mem::take(&mut self.needs_set) && !is_set_next {
            let set = self.body.format().note("set");
            let why = format!(
                "leaves a position that the rules do not allow, {}, so {set} must follow with the \
                 board that play went on from",
                self.referee.game().position()
            );
            let mut error = self.body.misplaced("stands", &why);
            error.code = Code::BadPosition;
            return Err(error);
        }
        Ok(())
    }

    fn set_board(&mut self, setup: &Setup) -> Read {
        let (number, before) = (self.body.events_read(), self.referee.game().clone());
        let game = self.body.game_set_by(setup, *before.table()).map_err(|error| {
            Code::BadPosition.at(self.body.span(), error.to_string()).at_event(number)
        })?;
        if before.ended().is_some() {
            self.refuse_after_end();
        } else {
            self.referee = Referee::new(game);
            self.add_ruling(Ruling::Set { before: before.clone() }, &before, number);
        }
        Ok(())
    }

    fn check_form(&self, setup: &Setup) -> Read {
        setup.check_form(self.referee.game().table()).map_err(|error| {
            Code::Syntax.at(self.body.span(), error.to_string()).at_event(self.body.events_read())
        })
    }

    /// `#4 R5:28-33` was meant as a round, and as a comment it could hide an illegal move.
    pub(super) fn judge_comment(&mut self, comment: &str) {
        let is_hash = |text: &str| text[self.body.span()].starts_with('#');
        if self.body.text().is_some_and(is_hash) && is_numbered_round(comment) {
            self.warn(Warning::CommentedRound);
        }
    }
}
