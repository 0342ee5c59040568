//! What there is to show.

use crate::game::Colour;
use crate::render::style::TextFormat;
use crate::scoring::{Sheet, Stood, WaitingRoll};

/// The sheet, and what has been said that is not on it yet.
pub(crate) struct View<'a> {
    pub sheet: &'a Sheet,
    /// Who rolls next. `None` if the game is over, or a gap leaves that open.
    pub due: Option<Colour>,
    pub roll: Option<&'a WaitingRoll>,
    /// An event that is let stand, and waits for the board to be set.
    pub unsound: Option<&'a Stood>,
}

pub(super) fn paragraph(format: TextFormat, text: &str) -> String {
    format.wrapped(text, "", "  ") + "\n"
}
