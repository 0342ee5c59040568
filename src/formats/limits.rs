//! The limits on one game. A file may hold any number of games.

pub(crate) const GAME_BYTES: usize = 16 << 20;
pub(crate) const EVENTS: usize = 1_000_000;
/// Of one tag, comment or quoted claim.
pub(crate) const TEXT_BYTES: usize = 64 << 10;
pub(crate) const TAGS: usize = 1_000;

/// How far past an oversized game a reader looks for the next. Without a bound, an endless input
/// would never get its verdict.
pub(crate) const SKIPPED_BYTES: usize = 512 << 20;
