//! The shades of each colour.

use crate::game::Colour;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Paint {
    pub full: &'static str,
    /// For text and lines on `pale`.
    pub dark: &'static str,
    /// For squares, so that a piece of the same colour stands out on them.
    pub pale: &'static str,
    /// For text on `full`.
    pub lettering: &'static str,
}

impl Paint {
    /// For a seat where nobody plays.
    pub const VACANT: Self =
        Self { full: "#e7e1d4", dark: "#6f695d", pale: "#f1ede3", lettering: "#6f695d" };

    pub const fn of(colour: Colour) -> Self {
        let (full, dark, pale, lettering) = match colour {
            Colour::Red => ("#cf4139", "#84211c", "#f6c9c3", "#fff"),
            Colour::Green => ("#23855a", "#124d33", "#bfe3cd", "#fff"),
            Colour::Yellow => ("#f2bc33", "#6e4e00", "#fbe6a6", "#3b2a00"),
            Colour::Blue => ("#2d70c4", "#173f73", "#c5daf5", "#fff"),
        };
        Self { full, dark, pale, lettering }
    }
}
