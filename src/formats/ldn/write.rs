//! Records as LDN, in the one canonical layout.

use std::fmt::{self, Write};

use super::lex;
use crate::game::{Colour, ColourSet, Seats};
use crate::record::{
    Action, AfterRoll, Claim, Event, Item, Named, Record, Statement, Time, WrittenMove,
};

/// Lays out a record's items as they come, a round to a line.
///
/// It only ever appends, and writes the spacing before an item, so a game can be written to a file
/// as it goes.
#[derive(Clone, Debug)]
pub(crate) struct Writer {
    seats: Seats,
    round: usize,
    have_rolled: ColourSet,
    roller: Option<Colour>,
    line: Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Line {
    /// Nothing has followed the tags yet.
    Unbegun,
    /// It holds events, and can take more.
    Open,
    /// It holds a claim or a statement, and can take only a comment.
    Claim,
    Full,
}

impl Writer {
    pub const fn new(seats: Seats) -> Self {
        Self { seats, round: 0, have_rolled: ColourSet::EMPTY, roller: None, line: Line::Unbegun }
    }

    /// Appends an item, and returns the offset in `out` at which the item itself begins.
    pub fn item(&mut self, out: &mut String, item: &Item<'_>) -> usize {
        let line = match item {
            Item::Event(event) => {
                self.space_before_event(out, event);
                Line::Open
            }
            Item::Statement(Statement::Stands(_)) if self.line == Line::Open => {
                out.push(' ');
                Line::Open
            }
            Item::Claim(_) | Item::Statement(_) => {
                out.push('\n');
                Line::Claim
            }
            Item::Comment(text) => {
                let stays_on_line = matches!(self.line, Line::Open | Line::Claim);
                out.push(if stays_on_line { ' ' } else { '\n' });
                if stays_on_line && fits_braces(text) { self.line } else { Line::Full }
            }
        };
        self.line = line;
        let start = out.len();
        match item {
            Item::Event(event) => write_event(out, event),
            Item::Claim(claim) => write_claim(out, claim, self.seats),
            Item::Statement(statement) => write_statement(out, statement, self.seats),
            Item::Comment(text) => write_comment(out, text),
        }
        start
    }

    /// Ends the last line.
    pub fn finish(&self, out: &mut String) {
        if self.line != Line::Unbegun {
            out.push('\n');
        }
    }

    fn space_before_event(&mut self, out: &mut String, event: &Event) {
        let comes_back =
            self.roller != Some(event.colour) && self.have_rolled.contains(event.colour);
        if self.round == 0 || comes_back {
            (self.round, self.have_rolled) = (self.round + 1, ColourSet::EMPTY);
            let _ = write!(out, "\n{}. ", self.round);
        } else {
            out.push(if self.line == Line::Open { ' ' } else { '\n' });
        }
        if event.takes_turn() {
            self.roller = Some(event.colour);
            self.have_rolled.insert(event.colour);
        }
    }
}

pub(crate) fn write_tag(out: &mut String, name: &str, value: &str) {
    out.extend(["[", name, " "]);
    write_quoted(out, value);
    out.push_str("]\n");
}

/// LDN has one escape for a line break, so a CR or CRLF is written as `\n` too.
pub(crate) fn write_quoted(out: &mut String, value: &str) {
    out.push('"');
    let mut chars = value.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\r' if chars.peek() == Some(&'\n') => {}
            '\r' | '\n' => out.push_str("\\n"),
            '"' | '\\' => out.extend(['\\', c]),
            _ => out.push(c),
        }
    }
    out.push('"');
}

pub(crate) fn write_event(out: &mut String, event: &Event) {
    out.push(event.colour.letter());
    let Some((roll, after)) = event.action.halves() else {
        out.push_str(if event.action == Action::Resign { ":resign" } else { ":timeout" });
        return write_time(out, event.time);
    };
    out.push(roll.first.sign());
    if let Some(second) = roll.second {
        out.extend(['+', second.sign()]);
    }
    out.push(':');
    match after {
        AfterRoll::Moves(moves) => {
            write_move(out, moves.first());
            for &next in &moves[1..] {
                out.push('/');
                write_move(out, next);
            }
        }
        AfterRoll::Reroll => out.push_str("reroll"),
        AfterRoll::Pass => out.push('-'),
        AfterRoll::Timeout => out.push_str("timeout"),
        AfterRoll::Unknown => out.push('?'),
    }
    if event.is_auto {
        out.push_str("(auto)");
    }
    write_time(out, event.time);
}

fn write_move(out: &mut String, written: WrittenMove) {
    if let Some(owner) = written.named_owner() {
        out.extend([owner.letter(), ':']);
    }
    match written.piece {
        Named::On(place) => place.write_to(out),
        Named::Letter(index) => out.push(char::from(b'a' + index)),
    }
    if let Some(to) = written.to {
        out.push(if written.capture { 'x' } else { '-' });
        to.write_to(out);
    }
}

fn write_time(out: &mut String, time: Option<Time>) {
    if let Some(time) = time {
        let _ = write!(out, "@{time}");
    }
}

pub(crate) fn write_statement(out: &mut String, statement: &Statement, seats: Seats) {
    match statement {
        Statement::End(reason, time) => {
            out.extend(["end:", reason.name()]);
            write_time(out, *time);
        }
        Statement::Stands(reason) => {
            out.push_str("stands:");
            write_quoted(out, reason);
        }
        Statement::Set(setup) => out.extend(["set:\"", &setup.to_text(seats), "\""]),
        Statement::OmitsPasses => out.push_str("omits:passes"),
        Statement::Nonce(first) => out.extend(["nonce:", &first.to_string()]),
    }
}

pub(crate) fn write_claim(out: &mut String, claim: &Claim, seats: Seats) {
    match claim {
        Claim::Result(None) => out.push_str("result:*"),
        Claim::Result(Some(standing)) => out.extend(["result:", &standing.to_string()]),
        Claim::Draw => out.push_str("result:draw"),
        Claim::Hash(prefix) => out.extend(["hash:", prefix]),
        Claim::Position(setup) => out.extend(["position:\"", &setup.to_text(seats), "\""]),
        Claim::Reveal(secret) => {
            out.push_str("reveal:");
            write_quoted(out, secret);
        }
    }
}

fn write_comment(out: &mut String, text: &str) {
    if fits_braces(text) {
        return out.extend(["{", text, "}"]);
    }
    for (index, line) in text.split(lex::is_line_break).enumerate() {
        out.extend([if index == 0 { "# " } else { "\n# " }, line]);
    }
}

fn fits_braces(text: &str) -> bool {
    let begins_tag = |line: &str| {
        lex::begins_tag(
            line.trim_start_matches(|c| lex::is_blank(c) || crate::text::is_zero_width(c)),
        )
    };
    !text.contains(['{', '}']) && !text.split(lex::is_line_break).skip(1).any(begins_tag)
}

impl Record {
    pub(crate) fn write_to(&self, out: &mut String) {
        self.each_tag(|name, value| write_tag(out, name, value));
        let mut writer = Writer::new(self.tags.seats);
        for item in self.items.iter() {
            writer.item(out, &item);
        }
        writer.finish(out);
    }
}

/// The record as LDN, ending with a line break.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_to(&mut text);
        f.write_str(&text)
    }
}

/// The event as LDN, such as `R5:27x32`.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        write_event(&mut text, self);
        f.pad(&text)
    }
}
