//! What the analyses found, for a reader who knows neither the notation nor the commands.

use serde::Serialize;

use super::prose::plain;
use super::words::sentence;
use crate::analysis::compare::{Comparison, Side, first_number};
use crate::analysis::detect::NoFit;
use crate::analysis::dice::{Assessment, Census, Fairness};
use crate::render::compare::{self, DIFFERENCES_SHOWN, LABELS};
use crate::render::dice;
use crate::render::style::TextFormat;
use crate::render::svg::Drawing;
use crate::text::{capitalised, counted, with_commas};

/// A page wraps its own lines.
const UNWRAPPED: TextFormat = TextFormat { colour: false, width: 1 << 16 };

/// A finding with its parts. Each analysis fills those that it has.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Analysis {
    /// Whether it found nothing amiss. `None` if it cannot tell.
    pub is_good: Option<bool>,
    /// The finding in a sentence.
    pub headline: String,
    /// What to read with it.
    pub notes: Vec<String>,
    /// Each difference, board or player.
    pub parts: Vec<Part>,
    /// The rule sets that fit, the simplest first.
    pub rule_sets: Vec<String>,
}

/// One thing that an analysis shows.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Part {
    /// It may hold a player's name.
    pub title: String,
    /// What is said of it.
    pub lines: Vec<String>,
    /// A board.
    pub svg: Option<String>,
    /// How often each face came up.
    pub faces: Option<[usize; 6]>,
}

impl Analysis {
    fn new(is_good: Option<bool>, headline: &str, notes: Vec<String>) -> Self {
        Self { is_good, headline: headline.to_owned(), notes, ..Self::default() }
    }

    pub(crate) fn unreadable(what: &str) -> Self {
        Self::new(None, &format!("{what} cannot be read"), Vec::new())
    }

    /// `seats` is the order that the colours must sit in, if the record does not say so.
    /// `hides_moves` says that some move did more than is written, if these are the rules.
    pub(crate) fn of_fits(
        rule_sets: Vec<String>,
        seats: Option<&str>,
        hides_moves: bool,
        gave_up: bool,
    ) -> Self {
        let reseating = seats.map(|seats| {
            format!(
                "But only if the colours sit in another order. To say so, begin the record's text \
                 with the line [Seats \"{seats}\"]."
            )
        });
        let notes = [
            reseating.as_deref(),
            Some(
                "Rules that never came up in play cannot be told from the moves, so yours may differ.",
            ),
            hides_moves.then_some(
                "Under some of these, a move hides a capture, a jump or a penalty. If the record \
                 marks all of those, these were not the rules.",
            ),
            gave_up.then_some("The search gave up early, so other rules may be as simple."),
        ];
        let notes = notes.into_iter().flatten().map(str::to_owned).collect();
        Self { rule_sets, ..Self::new(Some(true), "Every move is legal under these rules", notes) }
    }

    pub(crate) fn of_no_fit(no_fit: &NoFit) -> Self {
        let (is_good, headline) = if no_fit.is_proved {
            (Some(false), "No rules fit")
        } else {
            (None, "The search gave up, and found no rules that fit")
        };
        let stop = no_fit.verdict.faults().first().map(|fault| {
            format!("The best try stops at line {}. {}", fault.line(), plain(fault.message()))
        });
        let caution = "The cause may be the record and not the rules: a move may be missing or \
            miscopied, here or earlier.";
        Self::new(is_good, headline, stop.into_iter().chain([caution.to_owned()]).collect())
    }

    pub(crate) fn of_comparison(comparison: &Comparison<'_>) -> Self {
        let Comparison { sides, differences, parting } = comparison;
        let more = differences.len().checked_sub(DIFFERENCES_SHOWN).filter(|&more| more > 0);
        let more = more.map(|more| format!("{} not shown.", counted(more, "more difference")));
        let faults = LABELS.iter().zip(sides).filter_map(|(label, side)| {
            let fault = side.verdict.deciding_fault()?;
            Some(format!("{label}, line {}: {}", fault.line(), plain(fault.message())))
        });
        let told = differences.iter().take(DIFFERENCES_SHOWN).map(|difference| {
            let (title, lines) = compare::describe(difference, sides);
            let lines = LABELS.iter().zip(lines).map(|(label, it)| plain(&format!("{label}{it}")));
            let title = plain(&title).trim_end_matches('.').to_owned();
            Part { title, lines: lines.collect(), ..Part::default() }
        });
        let boards = parting.iter().flat_map(|parting| {
            [0, 1].map(|side| board(LABELS[side], &sides[side], first_number(&parting[side])))
        });
        let headline = compare::upshot(UNWRAPPED, comparison);
        Self {
            parts: told.chain(boards).collect(),
            ..Self::new(Some(comparison.is_same()), &headline, faults.chain(more).collect())
        }
    }

    pub(crate) fn of_dice(census: &Census) -> Self {
        let (pooled, fairness) = (census.pooled(), census.fairness());
        let (is_good, conclusion) = match (census.games.reusing_dice, fairness) {
            (0, Fairness::TooFewRolls) => (None, dice::conclusion(UNWRAPPED, census, fairness)),
            (0, _) => {
                let is_fair = fairness == Fairness::LooksFair;
                (Some(is_fair), dice::conclusion(UNWRAPPED, census, fairness))
            }
            (games, _) => (Some(false), dice::reuse(UNWRAPPED, census.shared_dice(), games)),
        };
        let (headline, rest) = conclusion.split_once(". ").unwrap_or((&conclusion, ""));
        let (players, left_out) = dice::players_to_show(UNWRAPPED, census);
        let introduction = dice::introduction(UNWRAPPED, census, pooled.rolls);
        let notes = rest.lines().chain(introduction.lines()).chain(left_out.as_deref());
        let notes = notes.chain([dice::KEY]).map(|note| sentence(without_commands(note).trim()));
        let parts = players.iter().map(|(player, own)| panel(dice::name(player), own));
        Self {
            parts: parts.chain([panel("All players".to_owned(), &pooled)]).collect(),
            ..Self::new(is_good, headline, notes.collect())
        }
    }
}

/// Where the games first part.
fn board(label: &str, side: &Side<'_>, moves: usize) -> Part {
    let board = side.board_after(moves);
    let open = (!board.is_certain).then(|| "A gap leaves this position open.".to_owned());
    Part {
        title: format!("{label} after {}", counted(moves, "move")),
        lines: open.into_iter().collect(),
        svg: board.is_certain.then(|| Drawing::new(&board.game, Some(&side.tags)).to_string()),
        faces: None,
    }
}

fn panel(name: String, assessment: &Assessment) -> Part {
    let counts = assessment.tests.iter().filter_map(|result| {
        let count = result.count.filter(|count| count.trials > 0)?;
        let (label, got) = (capitalised(dice::label(result.test)), with_commas(count.observed));
        Some(format!("{label}: {got}, with {} expected", dice::rounded(count.expected)))
    });
    Part {
        title: format!("{name}, {}", counted(assessment.rolls, "roll")),
        lines: [dice::finding(UNWRAPPED, assessment)].into_iter().chain(counts).collect(),
        svg: None,
        faces: Some(assessment.faces),
    }
}

/// The terminal's notes end by naming a command or a flag.
fn without_commands(note: &str) -> &str {
    note.trim_end_matches(" (see `verify`)").trim_end_matches(" --json lists them all.")
}
