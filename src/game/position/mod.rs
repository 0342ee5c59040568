//! Positions: their fields, their text, and the checks that turn one into a game.

mod earlier;
mod error;
mod fields;
#[cfg(feature = "render")]
mod loose;
mod setup;
mod soundness;
mod text;
mod values;

pub(crate) use error::PositionError;
#[cfg(any(feature = "fixtures", feature = "render"))]
pub(crate) use fields::KeptFields;
pub(crate) use fields::Setup;
#[cfg(feature = "render")]
pub(crate) use loose::Unseen;
