//! A game's tags and items just as they are written, to be changed and tried in another reading.

use std::ops::Range;

use super::ldn::{Preamble, TextCursor, Written, read_result};
use super::source::Content;
use super::{Format, Listed, Source, Tag};
use crate::record::{Item, ItemList};
use crate::text::Location;

#[derive(Clone, Debug, Default)]
pub(crate) struct Draft {
    pub tags: Vec<DraftTag>,
    /// Not checked against the tags, and in the record's own numbering.
    pub items: ItemList,
    pub round_numbers: Vec<RoundNumber>,
}

#[derive(Clone, Debug)]
pub(crate) struct DraftTag {
    pub name: String,
    pub value: String,
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RoundNumber {
    pub number: u32,
    /// The index of the item that it stands before.
    pub item: u32,
    /// Where its digits begin in the text.
    pub offset: u32,
}

impl Draft {
    /// `None` if the text does not follow the grammar.
    pub fn of(source: &Source) -> Option<Self> {
        match source.content() {
            Content::Ldn { text, .. } => Self::of_text(text),
            Content::Listed(listed) => Some(Self {
                tags: listed.tags.iter().map(DraftTag::from).collect(),
                items: listed.items.clone(),
                round_numbers: Vec::new(),
            }),
        }
    }

    pub fn of_text(text: &str) -> Option<Self> {
        let mut preamble = Preamble::default();
        preamble.read(text).ok()?;
        let tags = preamble.tags.iter().map(DraftTag::from).collect();
        let mut draft = Self { tags, items: preamble.comments, round_numbers: Vec::new() };
        let mut cursor = TextCursor::new(text, preamble.end);
        loop {
            let spacing_start = cursor.span().end;
            let event = cursor.next_event_if(|_| true).map(|it| Written::Item(Item::Event(it)));
            let written = if event.is_some() { event } else { cursor.read(0).ok()? };
            draft.note_round_numbers(text, spacing_start..cursor.span().start);
            match written {
                Some(Written::Item(item)) => draft.items.push(item),
                Some(Written::Tag(tag)) => {
                    draft.items.push(Item::Claim(read_result(&tag.value).ok()?))
                }
                None => return Some(draft),
            }
        }
    }

    /// Between items, all digits are round numbers. Of several in a row the last counts.
    fn note_round_numbers(&mut self, text: &str, spacing: Range<usize>) {
        let is_digit = |c: char| c.is_ascii_digit();
        let before = text[spacing.clone()].trim_end_matches(|c| !is_digit(c));
        let start = before.trim_end_matches(is_digit).len();
        if let Ok(number) = before[start..].parse() {
            let (item, offset) = (self.items.len() as u32, (spacing.start + start) as u32);
            self.round_numbers.push(RoundNumber { number, item, offset });
        }
    }

    pub fn tag(&self, name: &str) -> Option<&DraftTag> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// The same tags, with other items.
    pub fn with_items<'a>(&self, items: impl IntoIterator<Item = Item<'a>>) -> Self {
        let items = items.into_iter().filter(|item| !item.is_comment()).collect();
        Self { tags: self.tags.clone(), items, round_numbers: Vec::new() }
    }

    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.tags.retain(|tag| !tag.name.eq_ignore_ascii_case(name));
        self.tags.push(DraftTag { name: name.to_owned(), value: value.to_owned(), span: 0..0 });
    }

    pub fn into_source(self) -> Source {
        let mut listed = Listed::new(Format::Ldn);
        self.tags.into_iter().for_each(|tag| listed.push_tag(tag.name, tag.value));
        listed.items = self.items;
        Source::listed(listed, Location::START)
    }
}

impl From<&Tag<'_>> for DraftTag {
    fn from(tag: &Tag<'_>) -> Self {
        Self { name: tag.name.to_string(), value: tag.value.to_string(), span: tag.span.clone() }
    }
}
