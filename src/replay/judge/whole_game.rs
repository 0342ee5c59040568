//! What can be judged only once the whole game has been read.

use super::Judge;
use crate::record::Event;
use crate::replay::proof::{self, DiceProof};
use crate::replay::{Problem, Warning};

impl Judge<'_, '_> {
    pub(super) fn check_whole_game(&mut self) {
        let has_destination =
            |(event, _): (Event, _)| event.moves().iter().any(|it| it.to.is_some());
        if let Some((number, span)) = self.first_short_form.take()
            && self.is_judging
            && !self.head.body.clone().events().any(has_destination)
        {
            self.found.warn(Warning::NoDestinations, number, span);
        }
        if self.head.tags.dice_commit.is_some() {
            self.check_dice();
        }
        let has_proof = matches!(self.found.dice, DiceProof::Matches | DiceProof::Failed);
        if self.settings.require_proof && !has_proof {
            self.found.warn(Warning::NoProof, self.body.events_read(), self.body.end());
        }
    }

    fn check_dice(&mut self) {
        let (head, events) = (self.head, self.body.events_read());
        let Some((secret, reveal)) = self.reveal.take() else {
            self.found.dice = DiceProof::Unrevealed;
            let commit = head.span_of_tag("DiceCommit").unwrap_or_default();
            return self.found.warn(Warning::Unrevealed, 0, commit);
        };
        if let Err(mismatch) = proof::check(&head.tags, &secret, self.first_die, head.body.clone())
        {
            self.found.dice = DiceProof::Failed;
            if !self.is_adrift {
                let (number, span) = match mismatch.first_wrong() {
                    Some(roll) => {
                        let span = roll.span.clone().or(head.span_of_tag("Opening"));
                        (roll.event, span.unwrap_or_default())
                    }
                    None => (events, reveal),
                };
                self.found.add_fault(Problem::Dice(mismatch), number, span);
            }
        } else if let Some(weakness) =
            proof::weakness(&secret, self.first_die, self.settings.trust_nonce)
        {
            self.found.dice = DiceProof::Weak;
            self.found.warn(Warning::Weak(weakness), events, reveal);
        } else {
            self.found.dice = DiceProof::Matches;
        }
    }
}
