//! What `detect` found, for people.

use super::style::{BAD, BOLD, TextFormat};
use super::verdict::VerdictText;
use crate::analysis::detect::{Answer, GAMES_PROBED, NoFit, Partial};
use crate::game::{Code, Seats};
use crate::text::{counted, listed, printable, with_commas};

const CAUSES: &str = "may show a bug in the program that ran the game, or a rule that \
    ludo-replay lacks. Or the record is at fault: a move may be missing, or it may need \
    [Numbering \"own\"] (each player counts squares from their own start). For hints, run \
    `verify --rules` with those rules.";
/// More games than this are counted, and not named.
const MOST_NAMED: usize = 5;

/// The answers, and what the games leave open about the first. There is at least one.
pub(crate) fn fits(
    format: TextFormat,
    answers: &[Answer],
    games: usize,
    is_complete: bool,
    seats: Option<Seats>,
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
    notes.extend(seats.map(|seats| {
        format!(
            "But only if the colours sit in another order. Before you verify them, give the games \
             that do not name their seats this tag:\n[Seats \"{seats}\"]"
        )
    }));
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

/// The fault under the best try, then what follows from it. `name_of` takes a game's index.
pub(crate) fn no_fit(
    format: TextFormat,
    no_fit: &NoFit,
    report: &VerdictText<'_>,
    name_of: impl Fn(usize) -> String,
) -> String {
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
    let conclusion = match &no_fit.partial {
        Some(partial) => some_fit(format, partial, name_of),
        None => paragraph(format, &format!("This {CAUSES}")),
    };
    format!("{}\n{headline}\n{detail}\n{conclusion}", report.full())
}

fn some_fit(format: TextFormat, partial: &Partial, name_of: impl Fn(usize) -> String) -> String {
    let Partial { rules, legal, reseated, rest, shared_fault } = partial;
    let name_of = |game| printable(&name_of(game)).into_owned();
    let fitting = legal + reseated.len();
    let verb = if fitting == 1 { "is" } else { "are" };
    let mut text = format!(
        "{} of the {} {verb} legal under:\n\n{}\n",
        with_commas(fitting),
        counted(fitting + rest.len(), "game"),
        format.styled(BOLD, format.wrapped(&rules.to_string(), "  ", "      "))
    );
    if !reseated.is_empty() {
        let count = with_commas(reseated.len());
        text += &format!(
            "\nFor {count} of them that takes a tag, as the colours sit in another order:\n"
        );
        for (game, seats) in reseated.iter().take(MOST_NAMED) {
            let line = format!("{}: [Seats \"{seats}\"]", name_of(*game));
            text += &(format.wrapped(&line, "  ", "      ") + "\n");
        }
        if reseated.len() > MOST_NAMED {
            text += "  and more, which --json lists\n";
        }
    }
    if rest.is_empty() {
        return text;
    }
    let mut names: Vec<_> = rest.iter().take(MOST_NAMED).map(|&game| name_of(game)).collect();
    names.extend(
        (rest.len() > MOST_NAMED).then(|| format!("{} more", with_commas(rest.len() - MOST_NAMED))),
    );
    let fault = shared_fault.map(|code| format!(" In each, the first fault is {}.", code.name()));
    let words =
        format!("That leaves {}.{} This {CAUSES}", listed(names, "and"), fault.unwrap_or_default());
    text + "\n" + &paragraph(format, &words)
}

fn paragraph(format: TextFormat, text: &str) -> String {
    format.wrapped(text, "", "") + "\n"
}
