//! What `conform` found, for people and for a CI server.

mod failure;
mod junit;
mod text;

pub(crate) use junit::junit;
pub(crate) use text::text;
