//! A finding's message, retold for a reader who knows neither the notation nor the word "event".

use super::words::sentence;
use crate::game::{Colour, Overrides};
use crate::record::Event;
use crate::render::captions;
use crate::render::markup::shown;

/// The most letters of a message, which may quote the record.
const MESSAGE: usize = 600;

/// A message about play, as a sentence with no notation in it.
pub(super) fn plain(message: &str) -> String {
    let message = json_notes_as_ldn(&shown(message, MESSAGE));
    sentence(&outside_quotes(&message, |text| notation_in_words(&events_as_moves(text))))
}

/// A message about how the text is written, as a sentence. It needs the notation that it has.
pub(super) fn about_text(message: &str) -> String {
    sentence(&outside_quotes(&shown(message, MESSAGE), events_as_moves))
}

/// What stands in double quotes is a user's, and stays as it is.
fn outside_quotes(text: &str, change: impl Fn(&str) -> String) -> String {
    let parts = text.split('"').enumerate();
    let parts = parts.map(|(index, it)| if index % 2 == 0 { change(it) } else { it.to_owned() });
    parts.collect::<Vec<_>>().join("\"")
}

/// Events are numbered as in the terminal, but called moves, as players call them.
fn events_as_moves(text: &str) -> String {
    let mut told = String::new();
    for word in text.split_inclusive(|c: char| !c.is_alphabetic()) {
        let is_event =
            matches!(word.trim_end_matches(|c: char| !c.is_alphabetic()), "event" | "events");
        if is_event && (told == "an " || told.ends_with(" an ")) {
            told.replace_range(told.len() - "n ".len().., " ");
        }
        told += &if is_event { word.replacen("event", "move", 1) } else { word.to_owned() };
    }
    told
}

/// `{"end": "time"}` as `end:time`.
fn json_notes_as_ldn(text: &str) -> String {
    let mut parts = text.split("{\"");
    let mut told = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let note = part
            .split_once("\": \"")
            .and_then(|(name, rest)| Some((name, rest.split_once("\"}")?)));
        told += &note.map_or_else(
            || format!("{{\"{part}"),
            |(name, (value, rest))| format!("{name}:{value}{rest}"),
        );
    }
    told
}

fn notation_in_words(text: &str) -> String {
    let mut told = String::new();
    for word in text.split_inclusive(' ') {
        let inner = word.strip_prefix('(').unwrap_or(word);
        let core = inner.trim_end_matches([' ', ',', ';', '.']);
        // A bracket closes the aside, unless the word itself opened it, as in `R4:1-5(auto)`.
        let core = core
            .strip_suffix(')')
            .filter(|it| it.matches('(').count() == it.matches(')').count())
            .unwrap_or(core);
        let (opening, closing) = (&word[..word.len() - inner.len()], &inner[core.len()..]);
        let is_aside = !opening.is_empty() && closing.starts_with(')');
        if is_aside && (core.starts_with("result:") || is_setting(core)) {
            // It only repeats in notation what has just been said.
            told.truncate(told.trim_end().len());
            told += &closing[1..];
        } else {
            told +=
                &format!("{opening}{}{closing}", word_in_words(core).as_deref().unwrap_or(core));
        }
    }
    told
}

fn is_setting(word: &str) -> bool {
    word.contains('=') && word.parse::<Overrides>().is_ok()
}

/// `None` unless the word is an event, a claim or a field of a position.
fn word_in_words(word: &str) -> Option<String> {
    let (name, value) = word.split_once(':').filter(|(_, value)| !value.is_empty())?;
    if let Ok(event) = word.parse::<Event>() {
        return Some(format!("“{}”", captions::written(&event, None)));
    }
    let in_words = |part| Colour::from_word(part).map_or(part, |colour| colour.name());
    let value = value.split(',').map(in_words).collect::<Vec<_>>().join(", ");
    Some(match (Colour::from_word(name), name) {
        (Some(colour), _) => format!("{colour} at {value}"),
        (None, "turn") if value == "-" => "nobody to roll".to_owned(),
        (None, "turn") => format!("{value} to roll"),
        (None, "sixes") => format!("a count of {value} for sixes in a row"),
        (None, "done") => format!("{value} finished"),
        (None, "out") => format!("{value} out of the game"),
        (None, "end") => format!("an ending by {value}"),
        (None, _) => format!("{name} {value}"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notation_is_retold_and_users_words_are_kept() {
        for (message, told) in [
            (
                "with Y1:36-37 before event 4, this is legal",
                "With “Yellow rolls 1 and moves from 36 to 37” before move 4, this is legal.",
            ),
            (
                "it was taken at event 2 (R3:-)",
                "It was taken at move 2 (“Red rolls 3 and does not move”).",
            ),
            ("not as claimed: Yellow won (result:Y,G)", "Not as claimed: Yellow won."),
            ("nobody has won yet ({\"result\": \"*\"})", "Nobody has won yet."),
            ("a pair blocks (stack=blockade)", "A pair blocks."),
            ("it has R:yard,5 and turn:Y", "It has Red at yard, 5 and Yellow to roll."),
            ("an event can prevent events", "A move can prevent moves."),
            ("the reason is \"an event R3:-\"", "The reason is \"an event R3:-\"."),
        ] {
            assert_eq!(plain(message), told);
        }
    }
}
