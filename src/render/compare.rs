//! A comparison of two records, for people.

use std::ops::Range;

use super::board::{Picture, marks_of_move};
use super::off_board::moment;
use super::style::{BAD, BOLD, GOOD, TextFormat};
use crate::analysis::compare::{
    Comparison, Difference, Entry, Parting, Side, Statement, Topic, first_number,
};
use crate::text::{counted, printable, shortened};

/// What the two records are called.
pub(super) const LABELS: [&str; 2] = ["A", "B"];
/// Records of different games differ almost everywhere, and nobody reads all that.
pub(super) const DIFFERENCES_SHOWN: usize = 40;
const EVENTS_SHOWN: usize = 4;

/// `names` are those of the records' files.
pub(crate) fn comparison_text(
    format: TextFormat,
    comparison: &Comparison<'_>,
    names: &[String; 2],
) -> String {
    let Comparison { sides, differences, parting } = comparison;
    let mut text = String::new();
    for (index, side) in sides.iter().enumerate() {
        let events = counted(side.entries.len(), "event");
        text += &format!("{}: {}, {events}\n", LABELS[index], printable(&names[index]));
    }
    for (number, difference) in (1..).zip(differences).take(DIFFERENCES_SHOWN) {
        let (title, lines) = describe(difference, sides);
        text += &format!("\n{}\n", format.styled(BOLD, format!("{number}. {title}")));
        for (label, line) in LABELS.iter().zip(lines) {
            text += &(format.wrapped(&format!("{label}{line}"), "   ", "      ") + "\n");
        }
    }
    if let Some(more @ 1..) = differences.len().checked_sub(DIFFERENCES_SHOWN) {
        text += &format!("\nand {}, which --json lists\n", counted(more, "more difference"));
    }
    if let Some(parting) = parting {
        text += &boards(format, sides, parting);
    }
    text + "\n" + &conclusion(format, comparison)
}

/// A title, and what follows each record's label.
pub(super) fn describe(difference: &Difference, sides: &[Side<'_>; 2]) -> (String, [String; 2]) {
    let both = |entries: &[Range<usize>; 2]| {
        [0, 1].map(|side| stretch(&sides[side].entries, entries[side].clone()))
    };
    match difference {
        Difference::Stated(topic, statements) => {
            (title(*topic), [0, 1].map(|side| stated(*topic, &statements[side], &sides[side])))
        }
        Difference::Auto(entries) => ("Whether the server made the move".to_owned(), both(entries)),
        Difference::Unaligned(entries) => {
            ("From here on the records are too unlike to line up".to_owned(), both(entries))
        }
        Difference::Events(entries) => {
            let title = match entries.iter().position(Range::is_empty) {
                None => what_changed([0, 1].map(|side| &sides[side].entries[entries[side].start])),
                Some(lacking) => {
                    let (label, count) = (LABELS[1 - lacking], entries[1 - lacking].len());
                    let events = counted(count, "event");
                    if entries[lacking].start == sides[lacking].entries.len() {
                        format!("{label} goes on for {events} after {} ends", LABELS[lacking])
                    } else if count == 1 {
                        format!("Only {label} has this event")
                    } else {
                        format!("Only {label} has these {events}")
                    }
                }
            };
            (title, both(entries))
        }
    }
}

fn what_changed(entries: [&Entry; 2]) -> String {
    let [first, second] = entries.map(|entry| *entry.written);
    let [one, other] = [first, second].map(|event| event.roll().map(|roll| roll.sorted()));
    if first.colour() != second.colour() {
        "An event by different players".to_owned()
    } else if one.is_none() || other.is_none() {
        format!("What {} did", first.colour())
    } else if one != other {
        format!("What {} rolled", first.colour())
    } else {
        format!("How {} played the roll", first.colour())
    }
}

fn title(topic: Topic) -> String {
    match topic {
        Topic::Rule(rule) => return format!("Rules: {}", rule.topic.to_lowercase()),
        Topic::Player(colour) => return format!("Who plays {colour}"),
        Topic::Seats => "The seats",
        Topic::Start => "The position at the start",
        Topic::Opening => "The roll for who begins",
        Topic::Id => "The game's id",
        Topic::DiceCommit => "The dice commit",
        Topic::DiceSeed => "The dice seed",
        Topic::Nonce => "The number of the first die",
        Topic::Stands => "A ruling that lets a move stand",
        Topic::Set => "A ruling that sets the board",
        Topic::Ending => "How the game ended off the board",
        Topic::Declared => "The result declared",
        Topic::Result => "The result claimed",
        Topic::Reveal => "The secret revealed",
        Topic::UntrueClaim => "A claim that does not hold",
    }
    .to_owned()
}

fn stated(topic: Topic, statement: &Statement, side: &Side<'_>) -> String {
    let options = side.tags.rules.options();
    let value = match (topic, statement.value.as_deref()) {
        (Topic::Rule(rule), _) => rule.explanation(options),
        (Topic::Player(_), None) => "nobody".to_owned(),
        (Topic::Player(_), Some("")) => "a player with no name".to_owned(),
        (_, None) => "none".to_owned(),
        (Topic::Result, Some("*")) => "not over yet (result:*)".to_owned(),
        (Topic::Result | Topic::Declared, Some(result)) => format!("result:{result}"),
        (Topic::Ending, Some(reason)) => format!("end:{reason}"),
        (Topic::Stands, Some(reason)) => {
            format!("stands:\"{}\"", printable(&shortened(reason, 70)))
        }
        (Topic::Player(_) | Topic::Id | Topic::DiceSeed | Topic::Reveal, Some(text)) => {
            format!("\"{}\"", printable(&shortened(text, 70)))
        }
        (_, Some(text)) => printable(text).into_owned(),
    };
    let event = statement.event.map(|event| format!(", {}", moment(event).to_lowercase()));
    let line = statement.line.map(|line| format!(", line {line}"));
    format!("{}{}: {value}", event.unwrap_or_default(), line.unwrap_or_default())
}

/// Some events with their place in the record, or the place where there are none.
fn stretch(entries: &[Entry], range: Range<usize>) -> String {
    let Some(first) = entries[range.clone()].first() else {
        return match range.start.checked_sub(1) {
            Some(last) => {
                format!(", after event {}, line {}: nothing", range.start, entries[last].line)
            }
            None => ", at the start: nothing".to_owned(),
        };
    };
    let mut shown: Vec<_> = entries[range.clone()].iter().take(EVENTS_SHOWN).map(spelled).collect();
    if range.len() > EVENTS_SHOWN {
        shown.push("…".to_owned());
    }
    let numbers = match range.len() {
        1 => format!("event {}, line", range.end),
        _ => format!("events {} to {}, from line", range.start + 1, range.end),
    };
    format!(", {numbers} {}: {}", first.line, shown.join(" "))
}

/// As written, and in full where that says more.
fn spelled(entry: &Entry) -> String {
    if entry.is_sound && entry.full != entry.original {
        format!("{} (in full {})", entry.original, entry.full)
    } else {
        entry.original.to_string()
    }
}

fn boards(format: TextFormat, sides: &[Side<'_>; 2], parting: &Parting) -> String {
    let mut text = format!("\n{}\n", format.styled(BOLD, "Where the games first part"));
    for ((side, entries), label) in sides.iter().zip(parting).zip(LABELS) {
        let entry = side.entries[entries.clone()].first();
        let events = first_number(entries);
        let marks = entry.map(|entry| marks_of_move(&entry.full)).unwrap_or_default();
        let event = entry.map_or_else(String::new, |entry| format!(": {}", spelled(entry)));
        let title = format!("{label}, {}{event}", moment(events).to_lowercase());
        let board = side.board_after(events);
        let picture = if board.is_certain {
            Picture::new(format, &board.game, Some(&side.tags), &marks).full()
        } else {
            "A gap in the record leaves this position open.\n".to_owned()
        };
        text += &format!("\n{}\n{picture}", format.styled(BOLD, title));
    }
    text
}

fn conclusion(format: TextFormat, comparison: &Comparison<'_>) -> String {
    let mut text = String::new();
    for (side, label) in comparison.sides.iter().zip(LABELS) {
        let (verdict, rules) = (side.verdict, side.tags.rules);
        let why = verdict.deciding_fault().map_or_else(String::new, |fault| {
            let (event, line) = (fault.event(), fault.line());
            format!(
                " (event {event}, line {line}): {} [{}]",
                printable(fault.message()),
                fault.code()
            )
        });
        let outcome = format.styled(if verdict.is_legal() { GOOD } else { BAD }, verdict.outcome());
        text +=
            &(format.wrapped(&format!("{label} is {outcome} under {rules}{why}"), "", "  ") + "\n");
    }
    format!("{text}{}\n", upshot(format, comparison))
}

/// How many differences there are, and which record is legal.
pub(super) fn upshot(format: TextFormat, comparison: &Comparison<'_>) -> String {
    let legal = LABELS.iter().zip(&comparison.sides).filter(|(_, side)| side.verdict.is_legal());
    let legal: Vec<_> = legal.map(|(label, _)| label).collect();
    let which = match legal.len() {
        0 => "Neither is legal".to_owned(),
        1 => format!("Only {} is legal", legal[0]),
        _ if comparison.is_same() => "Both are legal".to_owned(),
        _ => "Both are legal, so the rules cannot say which is right".to_owned(),
    };
    let outcome = match comparison.differences.len() {
        0 => format.styled(GOOD, "The same game"),
        count => format.styled(BAD, counted(count, "difference")),
    };
    format!("{outcome}. {which}.")
}
