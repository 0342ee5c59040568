//! The colours and the width of text.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use crate::game::Colour;
use crate::text::{printable, shortened};

/// The width of a usual terminal, which every board fits.
const WIDTH: usize = 80;
/// Indents and labels leave no room for words in less than this.
const LEAST_WIDTH: usize = 40;

/// How text for people is laid out. The default is plain, and 80 characters wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextFormat {
    /// Whether it has ANSI colour codes.
    pub colour: bool,
    /// Where paragraphs are wrapped. Boards and tables keep their own width.
    pub width: usize,
}

impl Default for TextFormat {
    fn default() -> Self {
        Self { colour: false, width: WIDTH }
    }
}

impl TextFormat {
    pub(crate) fn width(self) -> usize {
        self.width.max(LEAST_WIDTH)
    }

    pub(crate) fn styled(self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    pub(crate) fn wrapped(self, text: &str, first_indent: &str, later_indent: &str) -> String {
        wrapped(text, self.width(), first_indent, later_indent)
    }
}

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
