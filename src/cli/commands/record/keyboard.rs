//! Reading the scorer's lines.

use std::io::{self, BufRead, IsTerminal, Read, StdinLock};

use crate::cli::exit::{Failure, Result};
use crate::cli::output::{print, text_format};
use crate::render::style::BOLD;
use crate::text::{printable, shortened};

/// No answer is anywhere near this long.
const LONGEST_LINE: u64 = 1024;
/// What stands for the rest of a longer line.
const CUT: &str = "…";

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
            return Ok(Some(String::from_utf8_lossy(&line).into_owned() + CUT));
        }
        Ok((length > 0).then(|| String::from_utf8_lossy(&line).trim().to_owned()))
    }
}

/// Whether the end of a line was dropped, as it was too long.
pub(super) fn is_cut_short(line: &str) -> bool {
    line.len() > LONGEST_LINE as usize && line.ends_with(CUT)
}
