//! Refusing a log that even its best layout fits badly.

use super::Problem;
use super::fit::Tally;
use super::infer::{Candidate, Search};
use super::layout::HomeColumn;
use crate::text::{counted, listed, with_commas};

impl Search<'_> {
    /// The user may vouch for a layout by stating it. Its misfits are then faults of play.
    pub fn check_fit(&self, best: &Candidate) -> Result<(), Problem> {
        let (stated, Candidate { layout, fit, .. }) = (self.stated, best);
        let is_poor = |tally: Tally, share| tally.misfits > 2 && tally.misfits * share > tally.all;
        let is_column_stated =
            stated.home_column.is_some() || self.column_before_goal() == Some(layout.home_column);
        let (tally, message) = if is_poor(fit.moves, 4)
            && (stated.numbering.is_none() || stated.first_square.is_none())
        {
            let advice =
                "Check the board and entry in --rules, or state --numbering and --first-square";
            let found = misfits(fit.moves, "");
            (fit.moves, format!("no layout fits: under the nearest, {found}. {advice}"))
        } else if is_poor(fit.entries, 2) && !is_column_stated {
            let usual = match layout.home_column {
                column if best.handicap == 0 => column,
                HomeColumn::Label(_) => HomeColumn::Label(1),
                HomeColumn::Numbers(_) => HomeColumn::Numbers([layout.plain_column(self.board); 4]),
            };
            let message = format!(
                "{}. Either the log numbers the column in an unusual way, or the server \
                 miscounts. To have these moves judged by the usual numbering, state \
                 --home-column {usual}\n  Otherwise state the log's own number for the column's \
                 first square, or check the board in --rules",
                misfits(fit.entries, " into the column")
            );
            (fit.entries, message)
        } else if is_poor(fit.captures, 2) && !self.is_capture_column_stated {
            let message = format!(
                "{} of the {} logged as captures capture nothing, such as this one, so that column \
                 may hold something else. Ignore it with --column capture= or, to have these moves \
                 judged, state --column capture=NAME",
                with_commas(fit.captures.misfits),
                counted(fit.captures.all, "move")
            );
            (fit.captures, message)
        } else {
            return Ok(());
        };
        let message = if self.is_one_nameless_game() {
            format!(
                "{message}\n  If the log holds several games, name their column with --column game=NAME"
            )
        } else {
            message
        };
        Err(Problem { line: tally.first.map(|row| row.line), message })
    }
}

fn misfits(tally: Tally, which: &str) -> String {
    let share = match tally.misfits {
        misfits if misfits == tally.all => "all".to_owned(),
        misfits => format!("{} of", with_commas(misfits)),
    };
    let values = tally.first.into_iter().flat_map(|row| {
        [
            row.roll.map(|roll| format!("roll {roll}")),
            row.from.map(|code| format!("from {code}")),
            row.to.map(|code| format!("to {code}")),
        ]
    });
    format!(
        "{share} {}{which} fail to add up, such as this one, with {}",
        counted(tally.all, "move"),
        listed(values.flatten().collect::<Vec<_>>(), "and")
    )
}
