//! What the scorer types.

use std::io::{self, BufRead, IsTerminal, Read, StdinLock};

use crate::api::score::Entry;
use crate::cli::exit::{Failure, Result};
use crate::cli::output::{print, text_format};
use crate::game::Colour;
use crate::render::style::BOLD;
use crate::text::{did_you_mean, printable, quoted, shortened};

/// No answer is anywhere near this long.
const LONGEST_LINE: u64 = 1024;

pub(super) struct Keyboard {
    input: StdinLock<'static>,
}

impl Keyboard {
    pub fn new() -> Self {
        Self { input: io::stdin().lock() }
    }

    pub fn is_terminal(&self) -> bool {
        self.input.is_terminal()
    }

    /// `None` at the end of the input.
    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        print(&format!("{} ", text_format().styled(BOLD, prompt)))?;
        let line = self
            .read_line()
            .map_err(|error| Failure::usage(format!("cannot read the input: {error}")))?;
        // A terminal shows what is typed. Shown here too, piped input reads as the same dialogue.
        if line.is_none() || !self.is_terminal() {
            print(&format!("{}\n", printable(&shortened(line.as_deref().unwrap_or("quit"), 40))))?;
        }
        Ok(line)
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        let length = self.input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
        if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
            line.extend("…".as_bytes());
        }
        Ok((length > 0).then(|| String::from_utf8_lossy(&line).trim().to_owned()))
    }
}

pub(super) enum Typed {
    Nothing,
    /// A roll, or the number of a move in the list.
    Numbers(Vec<u8>),
    Entry(Entry),
    Help,
    Quit,
}

impl Typed {
    /// The error says what is wrong with the line.
    pub fn read(line: &str) -> std::result::Result<Self, String> {
        let lower = line.to_lowercase();
        let words: Vec<_> = lower.split_whitespace().collect();
        match words[..] {
            [] => Ok(Self::Nothing),
            ["undo"] => Ok(Self::Entry(Entry::Undo)),
            ["timeout"] => Ok(Self::Entry(Entry::Timeout)),
            ["help" | "?"] => Ok(Self::Help),
            ["quit" | "q" | "exit"] => Ok(Self::Quit),
            ["resign"] => Ok(Self::Entry(Entry::Resign(None))),
            ["resign", word] => colour(word).map(|colour| Self::Entry(Entry::Resign(Some(colour)))),
            ["first", word] => colour(word).map(Entry::First).map(Self::Entry),
            ["first"] => Err("say who begins, as in: first yellow".to_owned()),
            _ => Self::read_play(line),
        }
    }

    fn read_play(line: &str) -> std::result::Result<Self, String> {
        let words = line.split(['+', ',']).map(str::trim).flat_map(|part| {
            // An empty part stays, so that half a roll is not taken for a whole one.
            part.split_whitespace().chain(part.is_empty().then_some(""))
        });
        if let Ok(numbers) = words.map(str::parse::<u8>).collect() {
            return Ok(Self::Numbers(numbers));
        }
        let is_like_event = matches!(line.as_bytes(), [letter, b'0'..=b'9' | b':', ..] if Colour::from_letter(*letter).is_some());
        line.parse().map(Entry::Event).map(Self::Entry).map_err(|finding| {
            if is_like_event {
                return finding.to_string();
            }
            let hint = did_you_mean(line, ["undo", "resign", "timeout", "help", "quit"]);
            format!(
                "{} is not understood{}",
                quoted(line),
                if hint.is_empty() { "; type help for help" } else { &hint }
            )
        })
    }
}

pub(super) fn colour(word: &str) -> std::result::Result<Colour, String> {
    Colour::from_word(word).ok_or_else(|| {
        format!("{} is not a colour: they are red, green, yellow and blue", quoted(word))
    })
}
