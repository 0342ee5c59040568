//! A row's texts: names, the winner, the dice proof and the kept cells. They are packed into one
//! string, which most rows share with others.

use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::fast::FixedState;

use crate::import::layout::Field;

/// What a text is.
#[derive(Clone, Copy, Debug)]
pub(in crate::import) enum Slot {
    Field(Field),
    /// By its column's place in the layout's `keep`.
    Kept(u8),
    /// Why the row cannot be read.
    Flaw,
}

const END: char = '\0';
/// Most rooms have no more strings than this, and so need no table of hashes.
const SEARCHED: usize = 8;

impl Slot {
    /// The character before the slot's text.
    fn sign(self) -> char {
        char::from(match self {
            Self::Flaw => b'!',
            Self::Field(field) => b'0' + field as u8,
            Self::Kept(column) => b'P' + column,
        })
    }

    pub(in crate::import) fn pack(self, text: &str, packed: &mut String) {
        if !text.is_empty() {
            packed.push(self.sign());
            text.split(END).for_each(|part| packed.push_str(part));
            packed.push(END);
        }
    }
}

/// The texts of one room's rows. Index 0 holds none.
#[derive(Debug, Default)]
pub(in crate::import) struct Details {
    texts: Vec<Box<str>>,
    /// By its hash, the index of each text after the first few.
    indices: HashMap<u64, u32>,
}

impl Details {
    /// The index of a row's packed texts, and the bytes that it took to keep them.
    #[inline]
    pub fn add(&mut self, packed: &str) -> (u32, usize) {
        if packed.is_empty() { (0, 0) } else { self.add_text(packed) }
    }

    pub const fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }

    fn add_text(&mut self, packed: &str) -> (u32, usize) {
        if let Some(at) = self.texts.iter().take(SEARCHED).position(|known| **known == *packed) {
            return (at as u32 + 1, 0);
        }
        let next = self.texts.len() as u32 + 1;
        if self.texts.len() >= SEARCHED {
            let known = *self.indices.entry(FixedState::default().hash_one(packed)).or_insert(next);
            if self.texts.get(known as usize - 1).is_some_and(|text| **text == *packed) {
                return (known, 0);
            }
        }
        self.texts.push(packed.into());
        (next, packed.len() + 4 * size_of::<Box<str>>())
    }

    pub fn get(&self, index: u32, slot: Slot) -> &str {
        let Some(packed) = index.checked_sub(1).map(|at| &self.texts[at as usize]) else {
            return "";
        };
        packed.split(END).find_map(|item| item.strip_prefix(slot.sign())).unwrap_or_default()
    }

    pub fn field(&self, index: u32, field: Field) -> &str {
        self.get(index, Slot::Field(field))
    }
}
