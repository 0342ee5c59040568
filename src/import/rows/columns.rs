//! What each of a log's columns is for, told by the layout or else by its name.
//!
//! A column's path is its name in a header, or the keys that lead to it in JSON, joined by dots.

use std::cell::RefCell;

use foldhash::HashMap;

use super::names;
use crate::import::layout::{Field, Layout, NamedColumn};
use crate::import::values::{simplified, tidied};
use crate::sorting::SortOn;

const LONGEST_PATH: usize = 200;
/// Keys may be ids, which never repeat.
const REMEMBERED_PATHS: usize = 2_000;
const MOST_LISTED: usize = 60;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Meaning {
    pub field: Option<Field>,
    /// Of two columns for one field, the lower rank is read.
    pub rank: u16,
    /// How many objects deep it lies.
    pub depth: u8,
    /// Its place in the layout's `keep`.
    pub kept: Option<u8>,
    pub role: Role,
    /// The number in a name such as `dice2`.
    pub die: Option<u8>,
}

/// What the JSON under a key is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Other,
    /// A usual name for what holds rows or games.
    Holder,
    Players,
    /// It may look like rows, but tells what could have happened or how things stand.
    Aside,
}

pub(in crate::import) struct Columns {
    /// With simplified names, as in `keep`.
    named: Vec<NamedColumn>,
    keep: Vec<String>,
    seen: RefCell<Seen>,
}

#[derive(Default)]
struct Seen {
    /// Each path's meaning, and whether it has been listed.
    meanings: HashMap<String, (Meaning, bool)>,
    read: Vec<(Meaning, String)>,
    unread: Vec<String>,
}

impl Columns {
    pub fn new(layout: &Layout) -> Self {
        let simple =
            |column: &NamedColumn| NamedColumn { name: simplified(&column.name), ..*column };
        Self {
            named: layout.columns.iter().map(simple).collect(),
            keep: layout.keep.iter().map(|name| simplified(name)).collect(),
            seen: RefCell::default(),
        }
    }

    /// The columns that have been read, by field and then the surest first.
    pub fn read(&self) -> Vec<NamedColumn> {
        let mut read = self.seen.borrow().read.clone();
        read.sort_on(|(meaning, _)| {
            (meaning.field.map(|it| it as u8), meaning.depth, meaning.rank)
        });
        let named =
            |(meaning, name): (Meaning, _)| Some(NamedColumn { field: meaning.field?, name });
        read.into_iter().filter_map(named).collect()
    }

    /// The names of some columns that mean nothing to us.
    pub fn unread(&self) -> Vec<String> {
        self.seen.borrow().unread.clone()
    }

    /// The meaning of the column at this place in the layout's `keep`: `Some(None)` if it holds no
    /// field, and `None` if the log has no such column.
    pub fn kept_field(&self, kept: usize) -> Option<Option<Field>> {
        let seen = self.seen.borrow();
        let found = seen.read.iter().find(|read| read.0.kept.map(usize::from) == Some(kept));
        found.map(|read| read.0.field)
    }

    pub(super) fn meaning(&self, path: &str) -> Meaning {
        if let Some(known) = self.seen.borrow().meanings.get(path) {
            return known.0;
        } else if path.len() > LONGEST_PATH {
            return Meaning::default();
        }
        let meaning = self.work_out(path);
        let meanings = &mut self.seen.borrow_mut().meanings;
        if meanings.len() >= REMEMBERED_PATHS {
            meanings.clear();
        }
        meanings.insert(path.to_owned(), (meaning, false));
        meaning
    }

    /// Notes that a column's cells are taken, to tell the user.
    pub(super) fn list(&self, path: &str) {
        let seen = &mut *self.seen.borrow_mut();
        let Some((meaning, is_listed @ false)) = seen.meanings.get_mut(path) else { return };
        *is_listed = true;
        let name = tidied(path).to_owned();
        if meaning.field.is_some() || meaning.kept.is_some() {
            let is_new = seen.read.iter().all(|read| simplified(&read.1) != simplified(&name));
            seen.read.extend((is_new && seen.read.len() < MOST_LISTED).then_some((*meaning, name)));
        } else if !name.is_empty() && seen.unread.len() < MOST_LISTED {
            seen.unread.push(name);
        }
    }

    /// Whether the layout names a column that lies under this path.
    pub(super) fn leads_to_named(&self, path: &str) -> bool {
        let mut names = self.named.iter().map(|column| &column.name).chain(&self.keep).peekable();
        if names.peek().is_none() {
            return false;
        }
        let path = simplified(path);
        names.any(|name| name.len() > path.len() && name.starts_with(&path))
    }

    pub(super) fn keeps_any(&self) -> bool {
        !self.keep.is_empty()
    }

    fn work_out(&self, path: &str) -> Meaning {
        let whole = simplified(path);
        let (outer, key) = match path.rsplit_once('.') {
            Some((outer, key)) if key.contains(char::is_alphanumeric) => {
                (Some(outer), simplified(key))
            }
            _ => (None, whole.clone()),
        };
        let outer = outer.map(|outer| self.meaning(outer));
        let is_called = |name: &String| !name.is_empty() && (*name == whole || *name == key);
        let is_in_aside = outer.is_some_and(|outer| outer.role == Role::Aside);
        let named =
            self.named.iter().zip(0..).find(|(column, _)| {
                is_called(&column.name) && (!is_in_aside || column.name == whole)
            });
        let by_name = || match outer {
            _ if is_in_aside => None,
            Some(Meaning { field: Some(field), .. }) if self.is_stated(field) => {
                names::field_within(field, &key)
            }
            _ => self.by_name(path, outer, &key).filter(|found| !self.is_taken(found.0)),
        };
        let found = named.map(|(column, rank)| (column.field, rank)).or_else(by_name);
        let role = match found {
            _ if is_in_aside => Role::Aside,
            _ if names::lists_players(&key) => Role::Players,
            _ if names::is_holder(&key) => Role::Holder,
            None if names::is_aside(&key) => Role::Aside,
            _ => Role::Other,
        };
        Meaning {
            field: found.map(|found| found.0),
            rank: found.map_or(0, |found| found.1),
            depth: outer.map_or(0, |outer| outer.depth.saturating_add(1)),
            kept: self.keep.iter().position(is_called).map(|at| at as u8),
            role,
            die: names::die_number(&key).filter(|_| named.is_none()),
        }
    }

    fn by_name(&self, path: &str, outer: Option<Meaning>, key: &str) -> Option<(Field, u16)> {
        // A unit or a remark may follow the name: "Roll (1-6)".
        let bare = || names::field_of(&simplified(path.split_once(['(', '['])?.0));
        let whole = || names::field_of(&simplified(path));
        match outer.map(|outer| outer.field) {
            None => whole().or_else(bare),
            Some(Some(field)) => names::field_within(field, key).or_else(whole),
            Some(None) => whole().or(names::field_of(key).filter(|found| found.0 != Field::Id)),
        }
    }

    /// Whether the layout has named this field's column, whose keys then belong to it.
    fn is_stated(&self, field: Field) -> bool {
        self.named.iter().any(|column| column.field == field && !column.name.is_empty())
    }

    fn is_taken(&self, field: Field) -> bool {
        let names = |field| self.named.iter().any(|column| column.field == field);
        // A column that the user calls the player must not lose to one that looks like a colour.
        names(field) || (field == Field::Colour && self.is_stated(Field::Player))
    }
}
