//! Colours and widths for the terminal.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use crate::game::Colour;
use crate::text::{printable, shortened};

/// Everything fits a terminal this wide.
pub(crate) const WIDTH: usize = 80;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

pub(crate) const fn of_colour(colour: Colour) -> Style {
    match colour {
        Colour::Red => AnsiColor::Red.on_default(),
        Colour::Green => AnsiColor::Green.on_default(),
        Colour::Yellow => AnsiColor::Yellow.on_default(),
        Colour::Blue => AnsiColor::BrightBlue.on_default(),
    }
}

pub(crate) fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// `Red`, or `Red (North)` where the player has a name.
pub(crate) fn player(colour: Colour, name: &str) -> String {
    if name.is_empty() {
        colour.to_string()
    } else {
        format!("{colour} ({})", printable(&shortened(name, 30)))
    }
}

/// Lines of at most `width`, broken only at spaces, so that events and options stay whole.
pub(crate) fn wrapped(text: &str, width: usize, first_indent: &str, later_indent: &str) -> String {
    let options = textwrap::Options::new(width)
        .initial_indent(first_indent)
        .subsequent_indent(later_indent)
        .break_words(false)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
    textwrap::fill(text, options)
}
