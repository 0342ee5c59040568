//! What a key of a JSON object is for.

use super::columns::{Cells, Field, NamedColumn, recognise, simplified};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// The object's own id, which is a game's only if the object holds rows.
    Id,
    /// Stands in for the id where there is none.
    Index,
    Players,
    /// A usual name for what holds rows or games.
    Holder,
    /// It may look like rows, but tells what could have happened or how things stand.
    Aside,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Key {
    pub field: Option<(Field, usize)>,
    pub role: Role,
}

const HOLDERS: &str = "events moves rows log logs history turns actions data records entries \
                       items plays rolls game games match matches movelog movehistory gamelog \
                       eventlog result results payload response replay";
const ASIDES: &str = "legal valid possible available movable options choices state board \
                      tokens pieces pawns positions rules settings config standings ranking";

impl Key {
    pub const NAME: Self = Self { field: Some((Field::Name, usize::MAX)), role: Role::Other };

    pub fn of(name: &str, named: &[NamedColumn]) -> Self {
        let field = recognise(name, named);
        let role = match simplified(name).as_str() {
            "id" | "uuid" if field.is_none() => Role::Id,
            "index" | "idx" if field.is_none() => Role::Index,
            "players" | "seats" | "participants" | "names" => Role::Players,
            name if HOLDERS.split(' ').any(|word| word == name) => Role::Holder,
            name if field.is_none() && ASIDES.split(' ').any(|word| name.contains(word)) => {
                Role::Aside
            }
            _ => Role::Other,
        };
        Self { field, role }
    }

    pub fn is_kept(self) -> bool {
        // A result may be any amount of prose, which is no reason to refuse the log.
        self.field.is_some_and(|found| found.0 != Field::Result)
            || matches!(self.role, Role::Id | Role::Index)
    }

    pub fn may_hold_rows(self) -> bool {
        self.role == Role::Holder || (self.role == Role::Other && self.field.is_none())
    }

    /// The key as a game's id, as in `{"g1": […], "g2": […]}`, or empty if it cannot be one.
    pub fn as_id(self, name: &str) -> &str {
        if self.role == Role::Other && name.len() <= super::limits::CELL_BYTES { name } else { "" }
    }

    /// The cells that an object under this key gives to the row it stands in.
    pub fn lent_by<'a>(self, inner: &'a Cells, id: &'a str) -> Vec<(Field, &'a str)> {
        let own =
            |fields: &[Field]| fields.iter().map(|&field| (field, inner.get(field))).collect();
        let mut lent: Vec<_> = match self.field.map(|found| found.0) {
            Some(Field::Capture) => vec![(Field::Capture, "true")],
            Some(field @ (Field::Game | Field::Piece | Field::Player)) => {
                let kin: &[_] = match field {
                    Field::Game => &[Field::Game],
                    Field::Piece => &[Field::Piece, Field::Colour, Field::From, Field::To],
                    _ => &[Field::Colour, Field::Name],
                };
                [own(kin), vec![(field, id)]].concat()
            }
            Some(field @ (Field::From | Field::To)) => {
                vec![(field, inner.get(Field::To)), (field, id)]
            }
            Some(Field::Winner) => {
                let labels = [inner.get(Field::Colour), inner.get(Field::Name), id, "{…}"];
                labels.map(|label| (Field::Winner, label)).to_vec()
            }
            _ => own(&Field::all()),
        };
        lent.retain(|cell| !cell.1.is_empty());
        lent
    }
}
