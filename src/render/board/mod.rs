//! The board as text.

mod canvas;
mod legend;
mod marks;
mod picture;

pub(crate) use marks::{Mark, MarkKind, marks_of_move};
pub(crate) use picture::Picture;
