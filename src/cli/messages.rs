//! Errors and notes on standard error, and how text is laid out on each stream.

use std::io::{self, Write};
use std::sync::LazyLock;

use anstream::{AutoStream, ColorChoice};

use crate::api::TextFormat;
use crate::render::style::{BAD, BOLD};
use crate::text::printable;

/// For standard output. It is settled on first use, which comes after `--color` has been read.
pub(super) fn text_format() -> TextFormat {
    static CHOICE: LazyLock<ColorChoice> = LazyLock::new(|| AutoStream::choice(&io::stdout()));
    format_for(*CHOICE)
}

/// For standard error.
pub(super) fn error_format() -> TextFormat {
    static CHOICE: LazyLock<ColorChoice> = LazyLock::new(|| AutoStream::choice(&io::stderr()));
    format_for(*CHOICE)
}

fn format_for(choice: ColorChoice) -> TextFormat {
    TextFormat { colour: choice != ColorChoice::Never, ..TextFormat::default() }
}

/// Prints an error that concerns no game's verdict. The message is plain text.
pub(super) fn complain(message: &str) {
    print_labelled(&error_format().styled(BAD, "error"), message);
}

/// Tells the user something beside the results. The message is plain text.
pub(super) fn remark(message: &str) {
    print_labelled(&error_format().styled(BOLD, "note"), message);
}

fn print_labelled(label: &str, message: &str) {
    let lines: Vec<_> = message.split('\n').map(printable).collect();
    let _ = writeln!(anstream::stderr(), "{label}: {}", lines.join("\n"));
}
