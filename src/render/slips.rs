//! The words for slips of the pen, so that a verdict does not point only at one player.

use crate::diagnose::{Change, Facts, Slip};
use crate::sorting::SortOn;
use crate::text::listed;

/// What is said of a fault that a slip could explain.
pub(super) struct SlipWords {
    /// The sentences that set the slips against the fault.
    pub either: String,
    /// What introduces `changes`.
    pub heading: &'static str,
    pub changes: Vec<String>,
}

impl SlipWords {
    /// `noun` is what the reader calls an event. `None` if no slip was found.
    pub fn of(fault: &Facts, noun: &str) -> Option<Self> {
        let slips = Some(&fault.slips).filter(|slips| !slips.is_empty())?;
        let is_move = fault.scene.as_ref().is_some_and(|scene| scene.refused.is_some());
        let blame = if is_move { "this move was illegal" } else { "this claim is untrue" };
        let mut either = format!("Either {blame}, or {}.", whereabouts(slips, noun));
        if is_move && slips.iter().any(|slip| slip.event == fault.event && changes_die(slip)) {
            either += " The record cannot tell a miscount from a miscopied die.";
        }
        let heading = match slips.len() {
            1 => "This one change makes the whole record legal",
            _ => "Any one of these changes makes the whole record legal",
        };
        Some(Self { either, heading, changes: slips.iter().map(|it| change(it, noun)).collect() })
    }
}

fn whereabouts(slips: &[Slip], noun: &str) -> String {
    let mut numbers: Vec<_> = slips.iter().map(Slip::event).collect();
    numbers.sort_on(|&it| it);
    numbers.dedup();
    let events = format!("{noun} {}", listed(numbers, "or"));
    if slips.iter().all(|slip| matches!(slip.change, Change::Missing(_))) {
        format!("a roll is missing before {events}")
    } else {
        format!("{events} is miscopied")
    }
}

fn changes_die(slip: &Slip) -> bool {
    matches!(slip.change, Change::Miscopied { written, instead } if written.roll() != instead.roll())
}

fn change(slip: &Slip, noun: &str) -> String {
    let number = slip.event;
    match slip.change {
        Change::Miscopied { written, instead } => {
            format!("{noun} {number} as {instead} in place of {written}")
        }
        Change::Extra(extra) => format!("{noun} {number}, {extra}, left out"),
        Change::Missing(missing) => format!("{missing} put in before {noun} {number}"),
        Change::Swapped(first, second) => {
            format!("{noun}s {number} and {}, {first} and {second}, swapped", number + 1)
        }
    }
}
