//! A game told to someone who does not know the notation: as data, and as one HTML page of it.

#[cfg(feature = "analysis")]
pub(crate) mod analyses;
mod evidence;
mod finding;
mod frames;
mod lines;
mod moves;
mod page;
mod prose;
mod rows;
mod story;
pub(crate) mod tried;
mod words;

pub(crate) use lines::Lines;
pub(crate) use page::Page;
pub(crate) use story::Story;
