//! Positions: their fields, their text, and the checks that turn one into a game.

mod earlier;
mod error;
mod fields;
mod setup;
mod soundness;
mod text;
mod values;

pub(crate) use error::PositionError;
#[cfg(feature = "fixtures")]
pub(crate) use fields::KeptFields;
pub(crate) use fields::Setup;
