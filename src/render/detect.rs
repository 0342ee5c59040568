//! What `detect` found, for people.

use super::style::{BAD, BOLD, TextFormat};
use super::verdict::VerdictText;
use crate::analysis::detect::{Answer, GAMES_PROBED, NoFit};
use crate::game::Code;
use crate::text::{counted, listed, printable, with_commas};

const OTHER_CAUSES: &str = "The cause may be the record and not the rules: a move may be missing, \
    or it may need [Numbering \"own\"] (each player counts squares from their own start) or a Seats \
    tag (the colours sit in another order). For hints, run `verify --rules` with the likeliest rules.";

/// The answers, and what the games leave open about the first. There is at least one.
pub(crate) fn fits(
    format: TextFormat,
    answers: &[Answer],
    games: usize,
    is_complete: bool,
) -> String {
    let subject = match games {
        1 => "The game is".to_owned(),
        2 => "Both games are".to_owned(),
        _ => format!("All {} are", counted(games, "game")),
    };
    let order = if answers.len() > 1 { " each of these, the simplest first" } else { "" };
    let mut text = format!("{subject} legal under{order}:\n\n");
    for answer in answers {
        let rules = format.wrapped(&answer.rules.to_string(), "  ", "      ");
        text += &format!("{}\n", format.styled(BOLD, rules));
        if answer.unmarked > 0 {
            let events = counted(answer.unmarked, "event");
            text += &format!("    but only if {events} did more than is written\n");
        }
    }
    let mut notes = Vec::new();
    if answers.iter().any(|answer| answer.unmarked > 0) {
        notes.push(
            "Such an event hides a capture, a jump or a penalty; verify --rules shows each. If \
             the record marks all of these, those rules were not the ones played."
                .to_owned(),
        );
    }
    notes.extend(answers.first().into_iter().flat_map(|first| left_open(first, answers.len())));
    if games > GAMES_PROBED {
        let probed = with_commas(GAMES_PROBED);
        notes.push(format!("What is left open was judged from {probed} of the games."));
    }
    if !is_complete {
        notes.push("The search gave up early, so others may be as simple.".to_owned());
    }
    text + &notes.iter().map(|note| format!("\n{}", paragraph(format, note))).collect::<String>()
}

fn left_open(answer: &Answer, among: usize) -> Vec<String> {
    let it = if among > 1 { "the first rule set" } else { "this rule set" };
    let mut notes = Vec::new();
    if !answer.untested.is_empty() {
        let names = listed(answer.untested.iter().map(|rule| rule.name), "and");
        notes.push(format!(
            "The moves cannot confirm these options of {it}, so yours may differ: {names}."
        ));
    }
    if !answer.also_fits.is_empty() {
        let settings = listed(&answer.also_fits, "or");
        notes.push(format!("Any one of these changes to {it} fits as well: {settings}."));
    }
    notes
}

/// The fault under the best try, then what follows from it.
pub(crate) fn no_fit(format: TextFormat, no_fit: &NoFit, report: &VerdictText<'_>) -> String {
    let name = printable(&report.name);
    let what = match no_fit.verdict.faults().first() {
        Some(fault) if fault.event() > no_fit.verdict.events() => {
            format!("event {}", fault.event())
        }
        Some(fault) if fault.event() > 0 && fault.kind() == Code::WrongDice => {
            format!("the roll of event {}", fault.event())
        }
        Some(fault) => format!("what is written at line {}", fault.line()),
        None => "the whole".to_owned(),
    };
    let earlier = if no_fit.game > 0 { " together with the games before it" } else { "" };
    let (headline, detail) = if no_fit.is_proved {
        ("No rule set fits.", format!("None explains {what} of {name}{earlier}."))
    } else {
        let detail = format!(
            "One may still fit, but none of those tried explains {what} of {name}{earlier}."
        );
        ("The search gave up.", detail)
    };
    let mut detail = format!(
        "{detail} The best try is {}. The slip itself may lie earlier, where an unusual rule \
         excuses it.",
        no_fit.best_try
    );
    if let Some(rules) = no_fit.unclear {
        detail += &format!(
            " Some rules, such as {rules}, could not be judged: under them a move needs its \
             destination written."
        );
    }
    if let Some(rules) = no_fit.alone {
        detail += &format!(
            " On its own this game is legal under {rules}, so the games may not share their rules."
        );
    }
    let (headline, detail) = (format.styled(BAD, headline), paragraph(format, &detail));
    format!("{}\n{headline}\n{detail}\n{}", report.full(), paragraph(format, OTHER_CAUSES))
}

fn paragraph(format: TextFormat, text: &str) -> String {
    format.wrapped(text, "", "") + "\n"
}
