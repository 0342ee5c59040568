//! Each operation once, from bytes and options to a typed result.

pub(crate) mod convert;
