//! Judging a record that has gaps.

use super::{Judge, Read};
use crate::record::Item;
use crate::replay::gaps::{Gaps, Reading};
use crate::replay::{Warning, proof};

impl Judge<'_, '_> {
    /// Where a gap leaves the item open, chooses a reading of it under which the rest of the record
    /// is legal, and makes the passes that this reading puts before it.
    #[inline]
    pub(super) fn read_through_gaps(&mut self, item: &Item<'_>) -> Read<Option<Reading>> {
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
        if reading.is_dead_end {
            let events_before = number - usize::from(item.event().is_some());
            self.found.keep_state(self.referee.game(), events_before);
        }
        for pass in passes {
            self.referee.try_play(&pass).expect("the search has made these passes already");
        }
        self.is_certain = reading.is_certain;
        Ok(Some(reading))
    }

    #[cold]
    pub(super) fn begin_gaps(&mut self, omits_passes: bool) {
        self.found.has_gap = true;
        self.warn(if omits_passes { Warning::OmitsPasses } else { Warning::Blank });
        let proven = proof::blank_dice(&self.head.tags, self.first_die, self.head.body.clone());
        self.gaps = Some(Box::new(Gaps::new(omits_passes, proven)));
    }
}
