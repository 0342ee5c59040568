//! The fast path of writing JSON: runs of usual events, spelled byte for byte as `EventJson` is.

use std::io;
use std::sync::LazyLock;

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use super::course::Made;
use super::entries::{Entries, letter_name, place_name};
use crate::game::{Board, Place};
use crate::record::PlainEvent;

/// How many events are spelled before they are handed on.
const MOST_EVENTS: usize = 256;

const PASS: Form<2> = Form::new(r#"{"player":"_","action":"pass","dice":[_],"moves":[]},"#);
const MOVE: Form<3> =
    Form::new(r#"{"player":"_","action":"move","dice":[_],"moves":[{"piece":"_","from":""#);
const CAPTURED: Form<2> = Form::new(r#"{"player":"_","piece":"_"},"#);

/// Compact JSON, in which bytes stand for themselves. Only a `Run` has any.
pub(super) struct WithRuns;

impl Formatter for WithRuns {
    fn write_byte_array<W: ?Sized + io::Write>(
        &mut self,
        out: &mut W,
        run: &[u8],
    ) -> io::Result<()> {
        out.write_all(run)
    }
}

/// Events with commas between them, to be written `WithRuns` as one element of an array.
#[derive(Default)]
pub(super) struct Run(Vec<u8>);

impl Serialize for Run {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

impl Run {
    /// Takes the usual events that come next in place of those that it had, and says whether there
    /// are any.
    pub fn refill(&mut self, entries: &mut Entries<'_>) -> bool {
        let (out, names) = (&mut self.0, &*NAMES);
        out.clear();
        entries.take_usual(
            MOST_EVENTS,
            #[inline(always)]
            |event, made| push_event(out, event, made, names),
        );
        out.pop().is_some()
    }
}

/// Appends an event and a comma.
#[inline(always)]
fn push_event(out: &mut Vec<u8>, event: PlainEvent, made: Option<&Made>, names: &Names) {
    let (player, die) = (event.colour.letter() as u8, b'0' + event.die);
    let (Some(moved), Some(made)) = (event.moved, made) else {
        return PASS.push(out, [player, die]);
    };
    let piece = letter_name(made.piece.index) as u8;
    MOVE.push(out, [player, die, piece]);
    push_place(out, moved.from, names);
    out.extend_from_slice(br#"","to":""#);
    push_place(out, moved.to, names);
    if !made.captures.any() {
        return out.extend_from_slice(br#"","captures":[]}]},"#);
    }
    out.extend_from_slice(br#"","captures":["#);
    for captured in made.captures.iter() {
        let letters = [captured.colour.letter() as u8, captured.letter() as u8];
        CAPTURED.push(out, letters);
    }
    out.pop();
    out.extend_from_slice(b"]}]},");
}

/// A text with `N` blanks, each written `_`.
struct Form<const N: usize> {
    text: &'static [u8],
    blanks: [usize; N],
}

impl<const N: usize> Form<N> {
    const fn new(text: &'static str) -> Self {
        let mut form = Self { text: text.as_bytes(), blanks: [0; N] };
        let mut found = 0;
        let mut at = 0;
        while found < N {
            if form.text[at] == b'_' {
                form.blanks[found] = at;
                found += 1;
            }
            at += 1;
        }
        form
    }

    #[inline(always)]
    fn push(&self, out: &mut Vec<u8>, values: [u8; N]) {
        let start = out.len();
        out.extend_from_slice(self.text);
        for (at, value) in self.blanks.into_iter().zip(values) {
            out[start + at] = value;
        }
    }
}

/// By code, each place's name filled up to one length, which is quicker to copy, and its true length.
type Names = [([u8; 4], usize); 128];

static NAMES: LazyLock<Names> = LazyLock::new(|| {
    let mut names = [([0; 4], 0); 128];
    for place in Board::LARGEST.places() {
        let (name, (bytes, len)) = (place_name(place), &mut names[usize::from(place.code())]);
        *len = name.len();
        bytes[..name.len()].copy_from_slice(name.as_bytes());
    }
    names
});

#[inline(always)]
fn push_place(out: &mut Vec<u8>, place: Place, names: &Names) {
    let (bytes, len) = &names[usize::from(place.code() % 128)];
    let end = out.len() + len;
    out.extend_from_slice(bytes);
    out.truncate(end);
}
