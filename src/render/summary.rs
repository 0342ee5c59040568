//! The totals over many games.

use super::style::TextFormat;
use crate::diagnose::Outcome;
use crate::game::Code;
use crate::sorting::SortOn;
use crate::text::{counted, with_commas};

/// How often one code was reported.
pub(crate) struct CodeCount {
    /// The outcome that it decided, or `None` for a warning.
    pub outcome: Option<Outcome>,
    pub code: Code,
    pub count: usize,
}

/// A line of totals, then a row for each code, the commonest of each kind first.
pub(crate) fn summary_text(
    format: TextFormat,
    games: [(Outcome, usize); 3],
    events: usize,
    codes: &[CodeCount],
) -> String {
    let outcomes = games.map(|(outcome, count)| format!("{} {outcome}", with_commas(count)));
    let warnings = codes.iter().filter(|row| row.outcome.is_none()).map(|row| row.count).sum();
    let totals = format!(
        "{}: {}; {}; {} replayed",
        counted(games.iter().map(|(_, count)| count).sum(), "game"),
        outcomes.join(", "),
        counted(warnings, "warning"),
        counted(events, "event"),
    );
    let mut rows: Vec<_> = codes
        .iter()
        .map(|row| (row.outcome.map_or("warning", Outcome::name), row.code.name(), row.count))
        .collect();
    rows.sort_on(|&(kind, code, count)| (kind, std::cmp::Reverse(count), code));
    let mut text = format.wrapped(&totals, "", "") + "\n";
    for (kind, code, count) in rows {
        text += &format!("  {kind:<10}  {code:<14} {:>9}\n", with_commas(count));
    }
    text
}
