//! A game's tags as they are written, to find it by even if it cannot be read.

use std::borrow::Cow;

use super::ldn::Preamble;
use super::source::Content;
use super::{Head, Meaningful, Source, Tag};

pub(crate) struct Labels<'a> {
    tags: Cow<'a, [Tag<'a>]>,
    /// Otherwise damage may hide further tags.
    pub is_whole: bool,
}

impl<'a> Labels<'a> {
    pub fn of(source: &'a Source) -> Self {
        let (tags, is_whole) = match source.content() {
            Content::Listed(listed) => (Cow::Borrowed(&listed.tags[..]), true),
            Content::Ldn { text, .. } => {
                let mut preamble = Preamble::default();
                let is_sound = preamble.read(text).is_ok();
                // A text that ends with its tags may have been cut off between two of them.
                let has_body = !text[preamble.end..].trim_start().is_empty();
                let is_whole = is_sound && (has_body || Head::read(source, None).is_ok());
                (Cow::Owned(preamble.tags), is_whole)
            }
        };
        Self { tags, is_whole: is_whole && source.damage().is_none() }
    }

    /// The value of the tag with this name in any case. A faulty record may have several.
    pub fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        let is_named = move |tag: &&Tag<'_>| {
            let lower = |name| str::chars(name).flat_map(char::to_lowercase);
            lower(&tag.name).eq(lower(name))
        };
        self.tags.iter().filter(is_named).map(|tag| &*tag.value)
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.values("Id").map(str::trim)
    }

    /// The players' names, of which some may be empty.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let is_player = |tag: &&Tag<'_>| matches!(tag.meaning(), Some(Meaningful::Player(_)));
        self.tags.iter().filter(is_player).map(|tag| &*tag.value)
    }
}
