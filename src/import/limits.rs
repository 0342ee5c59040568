//! The limits on one log. Rows and games count only while they are held in memory.

/// Those that are skipped count too, so that an endless input comes to an end.
pub(super) const ROWS: usize = 4_500_000;
pub(super) const GAMES: usize = 200_000;
pub(super) const GAME_EVENTS: usize = 100_000;
/// From the end of one row to the end of the next.
pub(super) const ROW_BYTES: usize = 4 << 20;
/// Of a cell in a column that is read.
pub(super) const CELL_BYTES: usize = 1 << 10;
/// Of all the ids, names and kept cells.
pub(super) const KEPT_BYTES: usize = 32 << 20;
pub(super) const KEPT_COLUMNS: usize = 32;
pub(super) const JSON_DEPTH: usize = 32;
/// How much is looked at to tell the format and to find a header.
pub(super) const OPENING_BYTES: usize = 256 << 10;
/// Of a workbook, packed or unpacked.
pub(super) const WORKBOOK_BYTES: u64 = 64 << 20;
