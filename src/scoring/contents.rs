//! What a replay shows of a score sheet: where the game stands, and what was written last.

use std::ops::Range;

use crate::formats::Head;
use crate::formats::ldn::Writer;
use crate::game::{Game, Play, Seats};
use crate::record::{Claim, Event, Item, Statement};
use crate::replay::{Observer, Seen};

/// Something that the scorer has written.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "render"), expect(dead_code, reason = "only the screen tells all of it"))]
pub(crate) enum Written {
    Event(Box<WrittenEvent>),
    /// `set:`
    Board,
    /// `position:`
    KnownBoard,
    End(crate::game::EndReason),
    /// A declared result.
    Result,
    Comment(String),
}

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "render"), expect(dead_code, reason = "only the screen tells all of it"))]
pub(crate) struct WrittenEvent {
    /// In canonical form where `played` is known, and otherwise as written.
    pub event: Event,
    /// With each blank filled in that only one value fits.
    pub filled: Event,
    /// `None` where a gap leaves open what it did.
    pub played: Option<(Game, Play)>,
    pub puts_player_out: bool,
    pub is_stood: bool,
}

/// A referee's ruling, with the number of the event that it is about or that it follows.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "render"), expect(dead_code, reason = "only the screen numbers them"))]
pub(crate) enum Ruling {
    Stood(usize),
    Set(usize),
}

/// An item with its place in the parsed text.
#[derive(Clone, Debug)]
pub(super) struct Placed {
    pub item: Item<'static>,
    pub span: Range<usize>,
    /// A result may be written as a tag, and then counts as the last item wherever it stands.
    pub is_tag: bool,
}

/// The observer that gathers all this.
#[derive(Clone, Debug)]
pub(super) struct Contents {
    /// The text that spans point into.
    pub parsed: String,
    pub version_tag: Option<Range<usize>>,
    pub needs_version_2: bool,
    pub has_own_numbering: bool,
    pub is_secret_revealed: bool,
    /// Resignations may come first, and say nothing of who begins.
    pub is_first_turn_settled: bool,
    pub start: Option<Game>,
    /// The last game that no gap leaves open, and how many events led to it.
    pub known: Option<(Game, usize)>,
    is_certain: bool,
    pub last_event: Option<WrittenEvent>,
    /// The last event in which a piece moved, unless the board has been set since.
    pub last_move: Option<Event>,
    /// The last event, and the claims and statements after it.
    pub tail: Vec<Placed>,
    pub rulings: Vec<Ruling>,
    /// Having laid out the items so far, it knows the round.
    pub writer: Writer,
}

impl Contents {
    pub fn new(parsed: &str) -> Self {
        Self {
            parsed: parsed.to_owned(),
            version_tag: None,
            needs_version_2: false,
            has_own_numbering: false,
            is_secret_revealed: false,
            is_first_turn_settled: false,
            start: None,
            known: None,
            is_certain: true,
            last_event: None,
            last_move: None,
            tail: Vec::new(),
            rulings: Vec::new(),
            writer: Writer::new(Seats::default()),
        }
    }

    fn see_event(&mut self, written: &Event, seen: &Seen<'_>) {
        self.tail.clear();
        self.is_first_turn_settled |= written.takes_turn();
        let (Some(played), Some(after)) = (&seen.played, seen.game) else { return };
        let is_known = self.is_certain && seen.is_certain && !written.has_blank();
        let event = if is_known { written.in_full(played.before, played.play) } else { *written };
        if event.to().is_some() {
            self.last_move = Some(event);
        }
        self.rulings.extend(played.is_stood.then_some(Ruling::Stood(seen.number)));
        self.last_event = Some(WrittenEvent {
            event,
            filled: event,
            played: is_known.then(|| (played.before.clone(), played.play)),
            puts_player_out: after.out() != played.before.out(),
            is_stood: played.is_stood,
        });
    }
}

impl Observer for Contents {
    fn begin(&mut self, head: &Head<'_>, start: &Game) {
        self.version_tag = head.span_of_tag("LDN");
        self.needs_version_2 = head.tags.needs_version_2();
        self.has_own_numbering = head.body.has_own_numbering();
        self.writer = Writer::new(head.tags.seats);
        self.start = Some(start.clone());
        self.known = Some((start.clone(), 0));
    }

    fn see(&mut self, seen: &Seen<'_>) {
        let is_among_tags = seen.span.is_empty();
        let is_tag = self.parsed[seen.span.clone()].starts_with('[');
        if !is_among_tags && !is_tag {
            self.writer.item(&mut String::new(), seen.item);
        }
        self.needs_version_2 |= seen.item.needs_version_2();
        let item = match seen.item {
            Item::Comment(_) => return,
            Item::Event(written) => {
                self.see_event(written, seen);
                Item::Event(*written)
            }
            Item::Claim(claim) => {
                self.is_secret_revealed |= matches!(claim, Claim::Reveal(_));
                Item::Claim(claim.clone())
            }
            Item::Statement(statement) => {
                if let Statement::Set(setup) = statement {
                    self.rulings.push(Ruling::Set(seen.number));
                    self.is_first_turn_settled |= setup.turn.is_some();
                    self.last_move = None;
                }
                Item::Statement(statement.clone())
            }
        };
        self.tail.push(Placed { item, span: seen.span.clone(), is_tag });
        self.is_certain = seen.is_certain;
        if let Some(game) = seen.game.filter(|_| seen.is_certain) {
            self.known = Some((game.clone(), seen.number));
        }
    }
}
