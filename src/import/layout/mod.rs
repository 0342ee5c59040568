//! The layout as data: all that can be said of how a log is written. Whatever is left out of one is
//! inferred. The command line spells it as flags, a file holds it as JSON, and a form shows it.

mod field;
mod parts;

use serde::{Deserialize, Serialize};

pub(super) use field::FieldSet;
pub use field::{Field, NamedColumn};
pub use parts::{
    Alias, ColouredSquares, Games, HomeColumn, NamedType, Numbering, Order, Passes, PieceIds,
    SeatOrder, TwoPlayers,
};

use super::values::PlaceCode;
use crate::sorting::SortOn;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layout {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub columns: Vec<NamedColumn>,
    /// Each reads the lines of a console log that it matches.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub patterns: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub types: Vec<NamedType>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<Alias>,
    /// Columns to carry into tags or comments.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub keep: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<Order>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub games: Option<Games>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub passes: Option<Passes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub numbering: Option<Numbering>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_square: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start_square: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub home_column: Option<HomeColumn>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coloured_squares: Option<ColouredSquares>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub yard: Option<PlaceCode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<PlaceCode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_seat: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub two_players: Option<TwoPlayers>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<SeatOrder>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub piece_ids: Option<PieceIds>,
}

/// Makes the methods that treat all the parts with one value alike.
macro_rules! with_single_parts {
    ($($part:ident),*) => {
        impl Layout {
            /// The name and value of each part that is stated and has one value.
            pub fn single_parts(&self) -> Vec<(&'static str, String)> {
                let parts = [$(self.$part.map(|value| (stringify!($part), value.to_string()))),*];
                parts.into_iter().flatten().collect()
            }

            /// The single parts in which this layout differs from another.
            pub(super) fn unlike(&self, other: &Self) -> Self {
                Self { $($part: self.$part.filter(|_| self.$part != other.$part),)* ..Self::default() }
            }

            fn fill_single_parts(&mut self, other: &Self) {
                $(self.$part = self.$part.or(other.$part);)*
            }
        }
    };
}
with_single_parts!(
    order,
    games,
    passes,
    numbering,
    first_square,
    start_square,
    home_column,
    coloured_squares,
    yard,
    goal,
    first_seat,
    two_players,
    seats,
    piece_ids
);

impl Layout {
    /// This layout, with whatever it leaves out taken from another.
    pub fn or(mut self, other: &Self) -> Self {
        self.fill_single_parts(other);
        let columns = other.columns.iter().filter(|column| !self.names(column.field));
        let columns: Vec<_> = columns.cloned().collect();
        self.columns.extend(columns);
        append_new(&mut self.patterns, &other.patterns);
        append_new(&mut self.types, &other.types);
        append_new(&mut self.players, &other.players);
        append_new(&mut self.keep, &other.keep);
        self
    }

    /// The same layout with its columns in the order of their fields.
    pub(crate) fn in_order(mut self) -> Self {
        self.columns.sort_on(|column| column.field as u8);
        self
    }

    /// Whether it says which column holds a field, or that none does.
    pub fn names(&self, field: Field) -> bool {
        self.columns.iter().any(|column| column.field == field)
    }

    /// Why no log can have this layout. A file or a form can hold any number.
    pub(super) fn flaw(&self) -> Option<&'static str> {
        let is_above = |part: Option<u8>, most: u8| part.is_some_and(|value| value > most);
        if is_above(self.first_square, 1) || is_above(self.first_seat, 1) {
            Some("the first square and the first seat are each 0 or 1")
        } else if self.keep.len() > super::limits::KEPT_COLUMNS {
            Some("it keeps more than 32 columns, which is the limit")
        } else {
            None
        }
    }
}

fn append_new<T: Clone + PartialEq>(list: &mut Vec<T>, others: &[T]) {
    for other in others {
        if !list.contains(other) {
            list.push(other.clone());
        }
    }
}
