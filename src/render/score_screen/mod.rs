//! What the scorer sees, in words that need no knowledge of the notation.

mod news;
mod prompts;
mod table;
mod view;

pub(crate) use news::what_happened;
pub(crate) use prompts::{farewell, help, offer_to_let_stand, problem, prompt, welcome};
pub(crate) use table::table;
pub(crate) use view::View;
