//! A game without what no rule bears on, for work that replays it many times.

use super::{Head, ReadError, Source};
use crate::game::Overrides;
use crate::record::{Item, ItemList, Record, Tags};

/// How many different claims between two events are remembered, to leave out their repeats.
const CLAIMS_REMEMBERED: usize = 64;

/// A copy of a game with no comments, names, unknown tags or repeated claims, which needs no more
/// parsing.
pub(crate) struct BareCopy {
    pub source: Source,
    /// Otherwise it ends before the first item that cannot be read.
    pub is_whole: bool,
}

impl Source {
    /// Why the game cannot be read with the board and dice of these rules. Nothing is replayed, and
    /// nothing is kept.
    pub(crate) fn read_error(&self, rules: &Overrides) -> Option<Box<ReadError>> {
        let read = Head::read(self, Some(rules)).and_then(|mut head| {
            while head.body.next_item()?.is_some() {}
            Ok(())
        });
        read.err()
    }

    /// The game as it reads with the board and dice of these rules. `None` if the copy would take
    /// more than `most_bytes`.
    pub(crate) fn bare_copy(
        &self,
        rules: &Overrides,
        most_bytes: usize,
    ) -> Result<Option<BareCopy>, Box<ReadError>> {
        let Head { tags, mut body, .. } = Head::read(self, Some(rules))?;
        let mut items = ItemList::default();
        let mut claims = Vec::new();
        let is_whole = loop {
            match body.next_item() {
                Ok(Some(item)) if item.is_comment() => {}
                Ok(Some(Item::Claim(claim))) if claims.contains(&claim) => {}
                Ok(Some(_)) if items.bytes() >= most_bytes => return Ok(None),
                Ok(Some(item)) => {
                    match &item {
                        Item::Claim(_) if claims.len() == CLAIMS_REMEMBERED => {}
                        Item::Claim(claim) => claims.push(claim.clone()),
                        _ => claims.clear(),
                    }
                    items.push(item);
                }
                Ok(None) => break true,
                Err(_) => break false,
            }
        };
        let names = tags.names.each_ref().map(|name| name.as_ref().map(|_| String::new()));
        let tags = Tags { id: None, names, unknown: Vec::new(), ..tags };
        Ok(Some(BareCopy { source: Source::of_record(&Record { tags, items }), is_whole }))
    }
}
