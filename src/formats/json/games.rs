//! The games of a JSON input: one object, many in a row, or arrays of them.

use std::io;

use super::frame::{DEPTH, Frame, TOO_DEEP, skip_filler};
use super::quick;
use super::translate::translate;
use crate::formats::RawGame;
use crate::formats::limits::{GAME_BYTES, SKIPPED_BYTES};
use crate::formats::{Source, breaks_off};
use crate::game::Code;
use crate::text::{Location, TextStream};

const AFTER_RECORD: [char; 5] = [' ', '\t', '\n', '\r', ','];
const NOT_READ: &str = "so the rest of the input was not read";

pub(crate) struct JsonGames<'a> {
    stream: TextStream<'a>,
    /// The search through the record that the pending text begins with, once one does.
    frame: Option<Frame>,
    open_arrays: usize,
    /// The fast path is not tried for this many bytes, which it has searched in vain.
    searched_in_vain: usize,
    /// How many bytes have been passed since the last record.
    gap: usize,
    /// What ended the input before its time, until that has been reported.
    error: Option<io::Error>,
    has_yielded: bool,
    has_given_up: bool,
}

impl<'a> JsonGames<'a> {
    /// The games of a text, each with whether the fast path read it, if that may be tried.
    #[cfg(test)]
    pub fn all_of(text: &'a str, has_fast_path: bool) -> Vec<(Source, bool)> {
        let mut games = Self::new(TextStream::new(text.as_bytes()).unwrap(), None);
        games.searched_in_vain = if has_fast_path { 0 } else { usize::MAX };
        let is_quick = |game: &RawGame| matches!(game, RawGame::Ready(it) if it.damage().is_none());
        games
            .map(|game| (is_quick(&game), game))
            .map(|(is_quick, it)| (it.read(), is_quick))
            .collect()
    }

    /// `error` is one that `stream` has already met.
    pub fn new(stream: TextStream<'a>, error: Option<io::Error>) -> Self {
        Self {
            stream,
            frame: None,
            open_arrays: 0,
            searched_in_vain: 0,
            gap: 0,
            error,
            has_yielded: false,
            has_given_up: false,
        }
    }

    pub fn has_game_at_hand(&mut self) -> bool {
        self.pass_gap();
        let (text, is_complete) = (self.stream.pending(), self.stream.is_complete());
        if self.frame.is_some_and(|frame| self.may_read_quickly(&frame)) && !is_complete {
            return quick::has_whole_line(text);
        }
        is_complete
            || self.frame.as_mut().is_some_and(|frame| frame.find_end(text, false).is_some())
    }

    pub fn has_ended(&mut self) -> bool {
        self.has_given_up || (!self.find_record() && self.trouble_in_gap().is_none())
    }

    pub const fn stream(&mut self) -> &mut TextStream<'a> {
        &mut self.stream
    }

    fn read_more(&mut self) {
        self.error = self.stream.read_more().err();
    }

    /// Passes what stands between records, as far as it has been read.
    fn pass_gap(&mut self) {
        while self.frame.is_none() && self.open_arrays <= DEPTH {
            let (text, is_complete) = (self.stream.pending(), self.stream.is_complete());
            let rest = skip_filler(text, is_complete);
            let may_be_fence = rest.starts_with(['`', '~']) && rest.len() < 16 && !is_complete;
            let mark = rest.bytes().next().filter(|_| !may_be_fence);
            match mark {
                Some(b'[') => self.open_arrays += 1,
                Some(b']') => self.open_arrays = self.open_arrays.saturating_sub(1),
                Some(b',') | None => {}
                Some(_) => self.frame = Some(Frame::default()),
            }
            let len = text.len() - rest.len() + usize::from(mark.is_some() && self.frame.is_none());
            // A CR stays behind, since it may be half of a line break.
            let is_half_break = rest.is_empty() && !is_complete && text.ends_with('\r');
            self.gap += self.stream.take(len - usize::from(is_half_break)).len();
            if mark.is_none() {
                break;
            }
        }
    }

    /// Reads on to where a record begins, and says whether one does.
    fn find_record(&mut self) -> bool {
        loop {
            self.pass_gap();
            let is_past_limit = self.gap > GAME_BYTES || self.open_arrays > DEPTH;
            if self.frame.is_some() || self.stream.is_complete() || is_past_limit {
                return self.frame.is_some();
            }
            self.read_more();
        }
    }

    /// What is wrong, given that no more records were found.
    fn trouble_in_gap(&self) -> Option<(Code, String)> {
        Some(if self.open_arrays > DEPTH {
            (Code::TooLarge, format!("{TOO_DEEP}, {NOT_READ}"))
        } else if self.gap > GAME_BYTES {
            (Code::TooLarge, format!("no record begins within the limit of 16 MiB, {NOT_READ}"))
        } else if let Some(error) = &self.error {
            (Code::CutOff, breaks_off(error))
        } else if self.open_arrays > 0 {
            (Code::CutOff, "the array of games is not closed, so some may be missing".to_owned())
        } else if self.has_yielded {
            return None;
        } else {
            (Code::NoGame, "there is no game here: the array is empty".to_owned())
        })
    }

    fn may_read_quickly(&self, frame: &Frame) -> bool {
        frame.is_fresh() && self.searched_in_vain == 0 && quick::may_take(self.stream.pending())
    }

    /// Reads a record up to the end of its events, if it has the layout that this program writes.
    fn read_quickly(&mut self) -> Option<quick::Front> {
        let mut searched = 0;
        let front = loop {
            let text = self.stream.pending();
            if let Some(end) = quick::end_of_events(text, searched) {
                searched = end;
                break quick::read(&text[..end], self.stream.location());
            }
            let goes_on = quick::surely_goes_on(text, searched);
            searched = text.len();
            if !goes_on || self.stream.is_complete() {
                break None;
            }
            self.read_more();
        };
        if front.is_none() {
            self.searched_in_vain = searched;
        }
        front
    }

    fn read_record(&mut self, mut frame: Frame) -> RawGame {
        let start = self.stream.location();
        let front = self.may_read_quickly(&frame).then(|| self.read_quickly()).flatten();
        if let Some(front) = &front {
            frame = Frame::after_field(front.len);
        }
        let end = loop {
            if let Some(end) = frame.find_end(self.stream.pending(), self.stream.is_complete()) {
                break end;
            }
            if let Some(excess) = frame.excess {
                self.stream.take(frame.let_go(self.stream.pending()));
                if frame.dropped() > SKIPPED_BYTES {
                    self.has_given_up = true;
                    return too_large(
                        start,
                        format!("{excess} and has no end in sight, {NOT_READ}"),
                    );
                }
            }
            self.read_more();
        };
        self.gap = 0;
        self.has_yielded = true;
        self.searched_in_vain = self.searched_in_vain.saturating_sub(end);
        let is_last = end == self.stream.pending().len();
        let (text, guess) = self.stream.take_game(end);
        if !frame.is_closed {
            // The bracket that closes the array may be in this text, and one report is enough.
            self.open_arrays = 0;
        }
        match (frame.excess, self.error.take_if(|_| is_last && !frame.is_closed)) {
            (Some(excess), _) => too_large(start, excess.to_owned()),
            (None, Some(error)) => {
                let kept = (text.len() <= GAME_BYTES).then(|| text.to_owned());
                Source::unreadable(kept, start.after(text), Code::CutOff, breaks_off(&error)).into()
            }
            (None, None) => {
                let text = text.trim_end_matches(AFTER_RECORD);
                if guess.is_some() {
                    let read = |text: &str| translate(text.trim_end_matches(AFTER_RECORD), start);
                    return Source::decoded(text, guess, read).into();
                }
                match front.and_then(|front| front.finish(text)) {
                    Some(listed) => Source::listed(listed, start).into(),
                    None => RawGame::json(text, start),
                }
            }
        }
    }
}

fn too_large(start: Location, message: String) -> RawGame {
    Source::unreadable(None, start, Code::TooLarge, message).into()
}

impl Iterator for JsonGames<'_> {
    type Item = RawGame;

    fn next(&mut self) -> Option<RawGame> {
        if self.has_given_up {
            return None;
        }
        self.find_record();
        if let Some(frame) = self.frame.take() {
            return Some(self.read_record(frame));
        }
        self.has_given_up = true;
        let (cause, message) = self.trouble_in_gap()?;
        let text = (cause != Code::TooLarge).then(String::new);
        Some(Source::unreadable(text, self.stream.location(), cause, message).into())
    }
}
