//! A game that comes as tags and items, from JSON or from a `Record`, and needs no parsing.
//!
//! It has no text to point into, so a span in it counts *marks*: first its tags, then its items
//! other than comments. Only when there is a finding to show is the game spelled out as LDN.

use std::ops::Range;
use std::sync::OnceLock;

use super::ldn::{Writer, write_tag};
use super::{Format, Tag};
use crate::game::Seats;
use crate::record::{ItemList, Record};
use crate::text::Location;

#[derive(Clone, Debug)]
pub(crate) struct Listed {
    pub format: Format,
    pub(super) tags: Vec<Tag<'static>>,
    pub items: ItemList,
    /// Where each mark is in the input. It is empty if there was no input.
    pub places: Vec<Location>,
    /// The order in which the colours of a claimed position are spelled.
    seats: Seats,
    spelled: OnceLock<Spelled>,
}

#[derive(Clone, Debug)]
struct Spelled {
    text: String,
    /// Where each mark is in the text.
    spans: Vec<Range<usize>>,
}

impl Listed {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            tags: Vec::new(),
            items: ItemList::default(),
            places: Vec::new(),
            seats: Seats::default(),
            spelled: OnceLock::new(),
        }
    }

    pub fn of_record(record: &Record) -> Self {
        let mut listed = Self::new(Format::Ldn);
        record.each_tag(|name, value| listed.push_tag(name.to_owned(), value.to_owned()));
        listed.items = record.items.clone();
        listed.seats = record.tags.seats;
        listed
    }

    pub fn push_tag(&mut self, name: impl Into<std::borrow::Cow<'static, str>>, value: String) {
        let mark = self.tags.len();
        self.tags.push(Tag { name: name.into(), value: value.into(), span: mark..mark + 1 });
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        let tags = self.tags.iter().map(|tag| size_of::<Tag<'_>>() + tag.value.len());
        tags.sum::<usize>() + self.items.bytes() + size_of_val(&*self.places)
    }

    /// The game as LDN.
    pub fn text(&self) -> &str {
        &self.spelled().text
    }

    /// Where a span of marks is in `text`.
    pub(super) fn span_in_text(&self, marks: Range<usize>) -> Range<usize> {
        let Spelled { text, spans } = self.spelled();
        match spans.get(marks.start) {
            Some(span) if marks.is_empty() => span.start..span.start,
            Some(span) => span.clone(),
            None => text.trim_end().len()..text.trim_end().len(),
        }
    }

    fn spelled(&self) -> &Spelled {
        self.spelled.get_or_init(|| {
            let (mut text, mut spans) = (String::new(), Vec::new());
            for tag in &self.tags {
                let start = text.len();
                write_tag(&mut text, &tag.name, &tag.value);
                spans.push(start..text.trim_end().len());
            }
            let mut writer = Writer::new(self.seats);
            for item in self.items.iter() {
                let start = writer.item(&mut text, &item);
                if !item.is_comment() {
                    spans.push(start..text.len());
                }
            }
            writer.finish(&mut text);
            Spelled { text, spans }
        })
    }
}
