//! The fields of a position, in one table.

use arrayvec::ArrayVec;

use super::earlier::Earlier;
use super::error::PositionError;
use super::values::Value;
use crate::game::house_rules::*;
use crate::game::{
    Colour, ColourList, ColourSet, EndReason, Game, Hand, HomeEntry, HouseRule, Options, Place,
    Rolls, Seats, ThreeSixes, Timeouts, Version,
};

/// What can be done with a field, whatever the type of its value.
pub(super) struct Field {
    pub name: &'static str,
    pub version: Version,
    /// The option that decides whether the rules keep the field, unless all rules do.
    pub option: Option<&'static HouseRule>,
    pub is_kept: fn(&KeptFields) -> bool,
    pub is_given: fn(&Setup) -> bool,
    pub is_same: fn(&Setup, &Setup) -> bool,
    pub read: fn(&mut Setup, &str) -> Result<(), PositionError>,
}

/// Makes `Setup`, `KeptFields` and `FIELDS` from one list.
macro_rules! fields {
    ($(
        $(#[$about:meta])*
        $field:ident: $type:ty, $version:ident, |$game:ident| $actual:expr
        $(, kept under $option:ident |$options:ident| $is_kept:expr)?;
    )*) => {
        /// The fields of a position, each only if it was written. Nothing here has met the rules.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub(crate) struct Setup {
            /// By colour, in the order written, which gives the pieces their letters.
            pub pieces: [ArrayVec<Place, 4>; 4],
            $($(#[$about])* pub $field: Option<$type>,)*
        }

        /// Which of a position's fields some rules have a use for.
        pub(crate) struct KeptFields {
            $(pub $field: bool,)*
        }

        impl KeptFields {
            pub fn under(options: &Options) -> Self {
                Self { $($field: true $(&& { let $options = options; $is_kept })?,)* }
            }
        }

        pub(super) static FIELDS: &[Field] = &[$(Field {
            name: stringify!($field),
            version: Version::$version,
            option: fields!(@option $($option)?),
            is_kept: |kept| kept.$field,
            is_given: |setup| setup.$field.is_some(),
            is_same: |one, other| one.$field == other.$field,
            read: |setup, text| Value::read(text).map(|value| setup.$field = Some(value)),
        }),*];

        impl Setup {
            /// All that a claim can say of a game: empty fields too, and pieces in letter order.
            pub(super) fn in_full(game: &Game) -> Self {
                Self {
                    pieces: Colour::ALL.map(|colour| game.pieces(colour).iter().copied().collect()),
                    $($field: { let $game = game; $actual },)*
                }
            }

            /// Takes out the fields that are zero or empty.
            pub(super) fn drop_empty_fields(&mut self) {
                $(self.$field.take_if(|value| value.is_left_out());)*
            }

            /// The colours that any field but the pieces names.
            pub(super) fn colours_in_fields(&self) -> ColourSet {
                ColourSet::EMPTY $(.with(self.$field.as_ref().map_or(ColourSet::EMPTY, Value::colours)))*
            }

            /// Appends each field that is given, with a space after it.
            pub(super) fn write_fields(&self, seats: Seats, out: &mut String) {
                $(if let Some(value) = &self.$field {
                    out.push_str(concat!(stringify!($field), ":"));
                    value.write(seats, out);
                    out.push(' ');
                })*
            }
        }
    };
    (@option) => { None };
    (@option $option:ident) => { Some(&$option) };
}

// In canonical order. Each has its type, the format version that brought it, its value in a game,
// and the rules that keep it.
fields! {
    /// `Some(None)` is `turn:-`.
    turn: Option<Colour>, V1, |game| Some(game.turn());
    sixes: u8, V1, |game| Some(game.sixes()),
        kept under THREE_SIXES |options| options.three_sixes != ThreeSixes::Off;
    last: Place, V1, |game| game.last_moved().map(|piece| game.place_of(piece)),
        kept under THREE_SIXES |options| options.three_sixes == ThreeSixes::Yard;
    tries: u8, V1, |game| Some(game.tries()),
        kept under TRIES |options| options.tries > 1;
    captured: ColourSet, V1, |game| Some(game.state.captured),
        kept under HOME_ENTRY |options| options.home_entry == HomeEntry::AfterCapture;
    /// A count for each colour.
    timeouts: [u8; 4], V1, |game| Some(game.state.timeouts.0),
        kept under TIMEOUTS |options| matches!(options.timeouts, Timeouts::OutAt(_));
    done: ColourList, V1, |game| Some(game.done());
    out: ColourSet, V1, |game| Some(game.out());
    hand: Hand, V2, |game| Some(game.hand()),
        kept under ROLLS |options| options.rolls != Rolls::Each;
    before: Earlier, V2, |game| game.state.before.map(Earlier::of),
        kept under THREE_SIXES |options| options.three_sixes == ThreeSixes::Undo;
    end: EndReason, V2, |game| game.ended();
}
