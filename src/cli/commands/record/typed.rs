//! What a typed line means.

use super::keyboard::is_cut_short;
use crate::api::score::{Entry, ScoreKeeper};
use crate::game::{Colour, Dice, EndReason};
use crate::text::{did_you_mean, listed, quoted};

/// The error says what is wrong with the line.
type Read<T = Entry> = Result<T, String>;

const COMMANDS: [&str; 11] = [
    "undo", "resign", "timeout", "help", "quit", "unknown", "comment", "stands", "board", "result",
    "reroll",
];
/// Moves count from 1, so the keeper answers this with the numbers that there are.
const NO_MOVE: usize = 0;

pub(super) enum Typed {
    Nothing,
    Entry(Entry),
    Help,
    Quit,
}

impl Typed {
    /// The keeper tells what has been asked: a number may be a roll, or a move from the list.
    pub fn read(line: &str, keeper: &ScoreKeeper) -> Read<Self> {
        match line.to_lowercase().as_str() {
            "" => Ok(Self::Nothing),
            "help" | "?" => Ok(Self::Help),
            _ if is_quit(line) => Ok(Self::Quit),
            _ if is_cut_short(line) => Err("the line is too long".to_owned()),
            _ => command(line).unwrap_or_else(|| answer(line, keeper)).map(Self::Entry),
        }
    }
}

pub(super) fn is_quit(line: &str) -> bool {
    ["quit", "q", "exit"].iter().any(|word| word.eq_ignore_ascii_case(line))
}

/// `None` if the line does not begin with a command's word.
fn command(line: &str) -> Option<Read> {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let rest = rest.trim();
    Some(match (word.to_lowercase().as_str(), rest) {
        ("undo", "") => Ok(Entry::Undo),
        ("timeout", "") => Ok(Entry::Timeout),
        ("resign", "") => Ok(Entry::Resign(None)),
        ("resign", _) => colour(rest).map(Some).map(Entry::Resign),
        ("first", "") => Err("say who begins, as in: first yellow".to_owned()),
        ("first", _) => colour(rest).map(Entry::First),
        ("comment", _) => Ok(Entry::Comment(rest.to_owned())),
        ("stands" | "stand", _) => Ok(Entry::LetStand(rest.to_owned())),
        ("set", _) => Ok(Entry::SetBoard(rest.to_owned())),
        ("board", _) => Ok(Entry::ConfirmBoard(rest.to_owned())),
        ("result", _) => Ok(Entry::Declare(rest.to_owned())),
        ("end", _) => EndReason::from_name(rest).map(Entry::End).ok_or_else(|| {
            let reasons = listed(EndReason::ALL, "or");
            format!("after end, say only why: {reasons}. The result is asked for next")
        }),
        _ => return None,
    })
}

/// An answer to the question that was asked, or a whole event.
fn answer(line: &str, keeper: &ScoreKeeper) -> Read {
    let state = keeper.state();
    let is_roll_waiting = state.roll.is_some();
    if state.needs_board && line.contains(':') {
        return Ok(Entry::SetBoard(line.to_owned()));
    }
    match numbers(line).as_deref() {
        Some(&[number]) if is_roll_waiting => return Ok(Entry::Pick(number.into())),
        Some(_) if is_roll_waiting => return Ok(Entry::Pick(NO_MOVE)),
        Some(faces) => return Ok(Entry::Roll(faces.to_vec())),
        None => {}
    }
    if let Some(colour) = Colour::from_word(line).filter(|_| state.rollers.len() > 1) {
        return Ok(Entry::Roller(colour));
    }
    let not_an_event = match line.parse() {
        Ok(event) => return Ok(Entry::Event(event)),
        Err(finding) => finding,
    };
    let dice = if keeper.game().table().options().dice == Dice::One { 1 } else { 2 };
    match roll_and_move(line, dice) {
        _ if state.takes_declared_result && state.declared.is_none() => {
            Ok(Entry::Declare(line.to_owned()))
        }
        Some((faces, "")) if !is_roll_waiting => Ok(Entry::UnclearRoll(faces)),
        Some((faces, rest)) if is_like_move(rest) => Ok(Entry::RollAndMove(faces, as_move(rest))),
        _ if is_unknown(line) && !is_roll_waiting => Ok(Entry::UnclearRoll(vec![None; dice])),
        _ if is_like_move(line) && is_roll_waiting => Ok(Entry::Move(as_move(line))),
        _ if is_like_event(line) => Err(not_an_event.to_string()),
        _ if is_like_move(line) && line.contains(['-', 'x', 'r']) => {
            Err(format!("type the roll before {}, with a space between them", quoted(line)))
        }
        _ => {
            let hint = did_you_mean(line, COMMANDS);
            let hint = if hint.is_empty() { "; type help for help" } else { &hint };
            Err(format!("{} is not understood{hint}", quoted(line)))
        }
    }
}

fn numbers(line: &str) -> Option<Vec<u8>> {
    let words = line.split(['+', ',']).map(str::trim).flat_map(|part| {
        // An empty part stays, so that half a roll is not taken for a whole one.
        part.split_whitespace().chain(part.is_empty().then_some(""))
    });
    words.map(|word| word.parse::<u8>().ok()).collect()
}

/// The dice that begin a line, each a number or unknown, and the rest of the line.
fn roll_and_move(line: &str, dice: usize) -> Option<(Vec<Option<u8>>, &str)> {
    let (mut faces, mut rest) = (Vec::new(), line);
    for left in (0..dice).rev() {
        let separators = if left == 0 { &[' ', ':'][..] } else { &[' ', '+', ','] };
        let (word, after) = rest.split_once(separators).unwrap_or((rest, ""));
        faces.push(if is_unknown(word) { None } else { Some(word.parse().ok()?) });
        rest = after.trim_start();
    }
    Some((faces, rest))
}

fn is_unknown(word: &str) -> bool {
    word == "?" || word.eq_ignore_ascii_case("unknown")
}

fn as_move(text: &str) -> String {
    if is_unknown(text) { "?" } else { text }.to_owned()
}

fn is_like_move(text: &str) -> bool {
    let lower = text.to_lowercase();
    let names_colour = matches!(text.as_bytes(), [_, b':', ..]) && is_like_event(text);
    is_unknown(text)
        || names_colour
        || lower == "reroll"
        || lower.starts_with("yard")
        || matches!(lower.as_bytes(), [b'-' | b'0'..=b'9', ..] | [b'h', b'0'..=b'9', ..])
}

fn is_like_event(line: &str) -> bool {
    matches!(line.as_bytes(), [letter, b'0'..=b'9' | b':' | b'?', ..] if Colour::from_letter(*letter).is_some())
}

pub(super) fn colour(word: &str) -> Read<Colour> {
    Colour::from_word(word).ok_or_else(|| {
        format!("{} is not a colour: they are red, green, yellow and blue", quoted(word))
    })
}
