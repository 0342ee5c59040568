//! JSON as a tree that keeps its lines and the order of its keys. What was read before an error is
//! not lost, and a tree that grows large can be handed over in parts.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::lenient::strict;
use crate::import::limits::JSON_DEPTH;
use crate::import::message::{Cause, Message, Stop};

/// The bytes that a list or object may hold before it is handed over. A whole game is far smaller.
const HELD_BYTES: usize = 8 << 20;
/// What a value costs beside its text.
const VALUE_BYTES: usize = 96;

#[derive(Debug)]
pub(super) enum Value {
    /// A string, number or truth value. `null` is empty.
    Text(String),
    /// The items of a list have empty keys.
    List(Vec<Member>),
    Object {
        line: u32,
        members: Vec<Member>,
    },
}

pub(super) type Member = (String, Value);

impl Value {
    pub fn members(&self) -> &[Member] {
        match self {
            Self::Text(_) => &[],
            Self::List(members) | Self::Object { members, .. } => members,
        }
    }

    /// Visits the path of each value within. An item of a list has its list's path.
    pub fn each_path(&self, path: &mut String, visit: &mut dyn FnMut(&str)) {
        for (key, value) in self.members() {
            let len = path.len();
            path.extend([".", key].into_iter().filter(|_| !key.is_empty()));
            visit(path);
            value.each_path(path, visit);
            path.truncate(len);
        }
    }
}

/// Whether a table's cell begins as an object does, or as a list that is more than two dice.
pub(super) fn is_nested(cell: &str) -> bool {
    let cell = cell.trim_start();
    let opens_with = |marks: &[char]| cell[1..].trim_start().starts_with(marks);
    match cell.as_bytes().first() {
        Some(b'{') => opens_with(&['"', '\'', '}']),
        Some(b'[') => opens_with(&['{', '[']),
        _ => false,
    }
}

/// The JSON in a table's cell, or where it breaks. `None` if it holds none.
pub(super) fn of_cell(cell: &str, line: u32) -> Option<Result<Value, String>> {
    if !is_nested(cell) {
        return None;
    }
    let (place, mut keep_all) = (Place::on_line(line), |_: &mut [Open]| Ok(false));
    let mut builder = Builder::new(&place, &mut keep_all);
    Some(match builder.read(&mut serde_json::Deserializer::from_slice(&strict(cell.trim()))) {
        Ok(value) => Ok(value),
        Err(error) => Err(describe(&error)),
    })
}

pub(super) fn describe(error: &serde_json::Error) -> String {
    let text = error.to_string();
    match text.rsplit_once(" at line ") {
        _ if error.is_eof() => "the JSON is cut off here".to_owned(),
        Some((cause, _)) => format!("the JSON breaks at column {}: {cause}", error.column()),
        None => text,
    }
}

/// Where the parser stands. Its input keeps this up to date while the parser holds it.
pub(super) struct Place {
    pub line: Cell<u32>,
    pub bytes_since_row: Cell<usize>,
}

impl Place {
    pub const fn on_line(line: u32) -> Self {
        Self { line: Cell::new(line), bytes_since_row: Cell::new(0) }
    }
}

/// A list or an object whose end has not been read.
pub(super) struct Open {
    /// The key that it stands under.
    pub key: String,
    pub line: u32,
    pub is_list: bool,
    pub members: Vec<Member>,
    /// Whether some of its members have been handed over.
    pub has_spilled: bool,
    bytes: usize,
}

impl Open {
    pub fn into_member(self) -> Member {
        let Self { key, line, members, is_list, .. } = self;
        (key, if is_list { Value::List(members) } else { Value::Object { line, members } })
    }
}

/// Takes members out of the innermost of the open values, and says whether it did.
pub(super) type Spill<'a> = dyn FnMut(&mut [Open]) -> Result<bool, Stop> + 'a;

pub(super) struct Builder<'a> {
    /// From the outermost in. After an error these hold what had been read.
    pub open: Vec<Open>,
    /// What stopped the parser, whose own errors can carry only text.
    pub stop: Option<Stop>,
    place: &'a Place,
    spill: &'a mut Spill<'a>,
    next_key: String,
    whole: Option<Value>,
}

impl<'a> Builder<'a> {
    pub fn new(place: &'a Place, spill: &'a mut Spill<'a>) -> Self {
        Self { open: Vec::new(), stop: None, place, spill, next_key: String::new(), whole: None }
    }

    pub fn read<'de, D: Deserializer<'de>>(&mut self, parser: D) -> Result<Value, D::Error> {
        self.deserialize(parser)?;
        Ok(self.whole.take().unwrap_or(Value::Text(String::new())))
    }

    fn fail<E: de::Error>(&mut self, stop: Stop) -> E {
        self.stop = Some(stop);
        E::custom("it is too large")
    }

    fn begin<E: de::Error>(&mut self, is_list: bool) -> Result<(), E> {
        let line = self.place.line.get();
        if self.open.len() > JSON_DEPTH {
            let why = format!("the JSON is nested more than {JSON_DEPTH} deep, which is the limit");
            return Err(self.fail(Message::at(line, Cause::TooLarge, why).into()));
        }
        let key = std::mem::take(&mut self.next_key);
        self.open.push(Open {
            key,
            line,
            is_list,
            members: Vec::new(),
            has_spilled: false,
            bytes: 0,
        });
        Ok(())
    }

    fn end<E: de::Error>(&mut self) -> Result<(), E> {
        let Some(closed) = self.open.pop() else { return Ok(()) };
        if !closed.is_list && self.open.last().is_none_or(|outer| outer.is_list) {
            self.place.bytes_since_row.set(0);
        }
        let bytes = closed.bytes;
        self.add(closed.into_member(), bytes)
    }

    fn text<E: de::Error>(&mut self, text: String) -> Result<(), E> {
        let (key, bytes) = (std::mem::take(&mut self.next_key), text.len());
        self.add((key, Value::Text(text)), bytes)
    }

    fn add<E: de::Error>(&mut self, member: Member, bytes: usize) -> Result<(), E> {
        let is_outermost = self.open.len() == 1;
        let Some(outer) = self.open.last_mut() else {
            self.whole = Some(member.1);
            return Ok(());
        };
        outer.bytes += bytes + member.0.len() + VALUE_BYTES;
        outer.members.push(member);
        // Nothing that comes later can bear on the items of the outermost list.
        if outer.bytes > HELD_BYTES || (outer.is_list && (is_outermost || outer.has_spilled)) {
            let has_spilled = (self.spill)(&mut self.open).map_err(|stop| self.fail(stop))?;
            if let Some(outer) = self.open.last_mut().filter(|_| has_spilled) {
                outer.has_spilled = true;
                outer.bytes = 0;
            }
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Builder<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Builder<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.text(String::new())
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<(), E> {
        self.text(value.to_string())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<(), E> {
        self.text(value.to_string())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<(), E> {
        self.text(value.to_string())
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<(), E> {
        self.text(value.to_string())
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<(), E> {
        self.text(value.to_owned())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.begin(true)?;
        while items.next_element_seed(&mut *self)?.is_some() {}
        self.end()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        self.begin(false)?;
        while let Some(key) = members.next_key()? {
            self.next_key = key;
            members.next_value_seed(&mut *self)?;
        }
        self.end()
    }
}
