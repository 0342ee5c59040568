//! The text after a game's tags, read one item at a time. It checks nothing but the grammar.

use std::ops::Range;

use super::quick::{after_plain_spacing, after_round_number, usual_event, usual_roll, whole_event};
use super::stuck::syntax_error;
use super::{event, lex, note, tag};
use crate::formats::{ReadError, Tag};
use crate::game::{Colour, Roll};
use crate::record::{Event, Item, PlainEvent, PlainMove, Time};

/// Room for the longest plain event, `R3:yard-goal`, and the space after it.
const WINDOW: usize = 16;
/// The same for two dice and two moves.
const ROLL_WINDOW: usize = 32;

/// Cloning it keeps the place, to read again from there.
#[derive(Clone, Debug)]
pub(in crate::formats) struct TextCursor<'a> {
    text: &'a str,
    rest: &'a [u8],
    /// How many bytes were left where the last item began.
    left_at_item: usize,
}

/// What may stand after the tags.
pub(in crate::formats) enum Written<'a> {
    Item(Item<'a>),
    Tag(Tag<'a>),
}

impl<'a> TextCursor<'a> {
    pub fn new(text: &'a str, start: usize) -> Self {
        Self { text, rest: &text.as_bytes()[start..], left_at_item: text.len() - start }
    }

    pub const fn text(&self) -> &'a str {
        self.text
    }

    /// Where the last item is in the text.
    pub const fn span(&self) -> Range<usize> {
        self.text.len() - self.left_at_item..self.offset()
    }

    /// Offers `take` up to `most` plain events in a row, and says how many it took. An event with
    /// nothing after it is never offered, since it may have been cut off.
    #[inline(always)]
    pub fn offer_plain(&mut self, most: usize, mut take: impl FnMut(PlainEvent) -> bool) -> usize {
        let mut rest = after_plain_spacing(self.rest);
        let mut room = most;
        // A window of fixed size spares the reading its bounds checks.
        while room > 0 {
            let Some(window) = rest.first_chunk::<WINDOW>() else { break };
            let read = usual_event::<false>(
                window,
                #[inline(always)]
                |event, _| take(event),
            );
            let Some((after, spacing)) = read else { break };
            rest = from_start_of(after, rest);
            if spacing != b' ' {
                rest = after_plain_spacing(rest);
            }
            room -= 1;
        }
        self.rest = rest;
        most - room
    }

    /// As `offer_plain`, for events that may have a time.
    #[inline(always)]
    pub fn offer_timed(
        &mut self,
        most: usize,
        mut take: impl FnMut(PlainEvent, Option<Time>) -> bool,
    ) -> usize {
        let mut taken = 0;
        self.rest = after_plain_spacing(self.rest);
        while taken < most {
            #[expect(clippy::redundant_closure, reason = "`&mut take` might not be inlined")]
            let read = usual_event::<true>(
                self.rest,
                #[inline(always)]
                |event, time| take(event, time),
            );
            let Some((after, spacing)) = read else { break };
            self.rest = if spacing == b' ' { after } else { after_plain_spacing(after) };
            taken += 1;
        }
        taken
    }

    /// As `offer_plain`, for rolls that may have two moves.
    #[inline(always)]
    pub fn offer_rolls<const TWO_DICE: bool>(
        &mut self,
        most: usize,
        mut take: impl FnMut(Colour, Roll, &[PlainMove]) -> bool,
    ) -> usize {
        let mut rest = after_plain_spacing(self.rest);
        let mut taken = 0;
        while taken < most {
            let Some(window) = rest.first_chunk::<ROLL_WINDOW>() else { break };
            let read = usual_roll::<TWO_DICE>(
                window,
                #[inline(always)]
                |colour, roll, moves| take(colour, roll, moves),
            );
            let Some((after, spacing)) = read else { break };
            rest = from_start_of(after, rest);
            if spacing != b' ' {
                rest = after_plain_spacing(rest);
            }
            taken += 1;
        }
        self.rest = rest;
        taken
    }

    /// The next item, if it is an event that the fast path reads and that `is_wanted`.
    #[inline]
    pub fn next_event_if(&mut self, is_wanted: impl FnOnce(&Event) -> bool) -> Option<Event> {
        let start = after_plain_spacing(self.rest);
        let (after, event) = whole_event(start)?;
        if !is_wanted(&event) {
            return None;
        }
        self.rest = after;
        self.left_at_item = start.len();
        Some(event)
    }

    /// `None` at the end of the game. `number` is the one that an event here would have.
    pub fn read(&mut self, number: usize) -> Result<Option<Written<'a>>, Box<ReadError>> {
        self.skip_spacing();
        self.left_at_item = self.rest.len();
        let (text, start) = (self.text, self.offset());
        let (written, end) = match self.rest.first() {
            None => return Ok(None),
            Some(b'{' | b'#') => {
                let (comment, end) = tag::comment(text, start)?;
                (Written::Item(Item::Comment(comment)), end)
            }
            Some(b'[') => {
                let tag = tag::tag(text, start)?;
                let end = tag.span.end;
                (Written::Tag(tag), end)
            }
            Some(_) => match note::note(text, start)? {
                Some((item, end)) => (Written::Item(item), end),
                None => {
                    let (rest, event) = event::event(&text[start..])
                        .map_err(|error| syntax_error(text, start, error).at_event(number))?;
                    (Written::Item(Item::Event(event)), text.len() - rest.len())
                }
            },
        };
        self.rest = &text.as_bytes()[end..];
        Ok(Some(written))
    }

    fn skip_spacing(&mut self) {
        loop {
            let rest = self.text[self.offset()..]
                .trim_start_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
            self.rest = after_round_number(&rest.as_bytes()[lex::fence_len(rest).unwrap_or(0)..]);
            if self.rest.len() == rest.len() {
                return;
            }
        }
    }

    const fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }
}

/// `whole` from where its `part` begins. Going by addresses spares counting what is left of `part`.
#[inline(always)]
fn from_start_of<'a>(part: &[u8], whole: &'a [u8]) -> &'a [u8] {
    whole.get(part.as_ptr().addr() - whole.as_ptr().addr()..).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fast_path_reads_an_event_as_the_grammar_does() {
        let rolls = ["R3", "y6", "G7", "B2+5", "R1+", "R?", "X3"];
        let moves = [":-", ":1-5", ":yardx27", ":h5-goal", ":1", ":a-5", ":01-5", ":1-", ":--", ""];
        let endings = ["", "@0", "@12.5", "@1.2345", "@", "@1.", "(auto)", ".", "5", "x"];
        let mut read_fast = 0;
        for roll in rolls {
            for text in moves.iter().flat_map(|it| endings.map(|end| format!("{roll}{it}{end} "))) {
                let mut fast = TextCursor::new(&text, 0);
                let Some(event) = fast.next_event_if(|_| true) else { continue };
                assert_eq!(event::event(&text).ok(), Some((" ", event)), "{text}");
                assert_eq!(fast.span(), 0..text.len() - 1);
                read_fast += 1;
            }
        }
        assert!(read_fast >= 3 * 4 * 3, "{read_fast}");
    }
}
