//! Tests of `dice`.
