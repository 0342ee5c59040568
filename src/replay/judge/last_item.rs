//! The last item of a text, which may be only the beginning of what was written.

use std::ops::Range;

use super::Judge;
use crate::formats::ReadError;
use crate::game::Code;
use crate::replay::cut_off;

impl Judge<'_, '_> {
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
    pub(super) fn may_be_cut_off(&self) -> bool {
        let span = self.body.span();
        self.body.text().is_some_and(|text| span.end == text.len())
            && self.begins_right_item(span.start)
    }

    pub(super) fn as_cut_off(&self, error: Box<ReadError>) -> Box<ReadError> {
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

pub(super) fn cut_off_error(span: Range<usize>, event: usize) -> Box<ReadError> {
    Code::CutOff
        .at(span, "the game ends in the middle of this, so the file seems to have been cut off")
        .at_event(event)
}
