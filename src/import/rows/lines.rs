//! Plain lines such as `Red 6 out`, each perhaps after a chat's time and name.

use std::cmp::Reverse;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::row::{Holds, Row, Sink};
use super::text::Text;
use crate::import::layout::{Alias, Field};
use crate::import::limits::CELL_BYTES;
use crate::import::message::Stop;
use crate::import::values::{
    Kind, Who, game_heading, is_among, is_question, is_same_label, phrases, simplified,
};
use crate::text::is_zero_width;

/// How many of the opening's lines tell whether it is a text of this kind.
const LINES_TRIED: usize = 300;
/// The most words in a player's name.
const NAME_WORDS: usize = 3;
/// The most letters in one of them.
const LONGEST_WORD: usize = 64;
const HEADINGS: &str = "round turn table game match board move score total page";

/// A chat's date and time, or a list's number or bullet, and a console's level of logging.
static LEAD: LazyLock<Regex> = LazyLock::new(|| {
    let date = r"(?:\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}[,T ]*)?";
    let clock = r"\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[AaPp]\.? ?[Mm]\b\.?)?Z?";
    let later_date = r"(?:, \d{1,4}[-/.]\d{1,2}[-/.]\d{1,4})?";
    let level = r"(?:\[?(?:INFO|DEBUG|TRACE|LOG)\b\]?[-–|: ]*)?";
    let time = format!(r"[\[(]?(?<time>{date}{clock}){later_date}[\])]?[-–|: ]*");
    let lead = format!(r"^{level}(?:{time}|\d+[.)] +|[-*•] +)?{level}");
    Regex::new(&lead).expect("the pattern is fixed, and tested")
});

pub(super) struct Reader<'a> {
    aliases: &'a [Alias],
    /// Whether players go by names that nobody has given a colour.
    takes_any_name: bool,
}

impl<'a> Reader<'a> {
    /// `None` unless the opening has lines that tell of rolls.
    pub fn of(opening: &str, aliases: &'a [Alias]) -> Option<Self> {
        let [by_colour, by_name] = [false, true].map(|takes_any_name| {
            let reader = Self { aliases, takes_any_name };
            let rows =
                opening.lines().take(LINES_TRIED).filter_map(|line| reader.row(0, &plain(line)));
            let has_roll = |row: &Row| {
                phrases(row.get(Field::Roll), false).is_some_and(|it| it[0].dice.is_given())
            };
            // A table's line has a delimiter straight after its player.
            rows.filter(|row| has_roll(row) && !row.get(Field::Roll).starts_with([',', ';', '|']))
                .count()
        });
        let takes_any_name = by_name > 2 * by_colour;
        (by_colour > 0 || by_name > 2).then_some(Self { aliases, takes_any_name })
    }

    pub fn read(&self, mut text: Text<'_>, sink: &mut dyn Sink) -> Result<(), Stop> {
        let mut line = String::new();
        while let Some(number) = text.next_line(&mut line)? {
            let line = plain(&line);
            if !line.contains(char::is_alphanumeric) {
                sink.blank(number)?;
            } else if let Some(row) = self.row(number, &line) {
                sink.row(&row)?;
            } else if let Some(rows) = self.several_rows(number, &line) {
                rows.iter().try_for_each(|row| sink.row(row))?;
            } else {
                self.take_other(number, &line, sink)?;
            }
        }
        Ok(())
    }

    /// A heading, or a line that is not understood.
    fn take_other(&self, number: u32, line: &str, sink: &mut dyn Sink) -> Result<(), Stop> {
        let (_, said) = after_lead(line);
        let said = after_sender(said).map_or(said, |(_, said)| said);
        if let Some(id) = game_heading(said) {
            sink.begin_game(&id);
            return sink.blank(number);
        }
        let words: Vec<_> = said.split_whitespace().map(simplified).collect();
        if matches!(&words[..], [word, id] if is_among("round turn", word) && id.parse::<u32>().is_ok())
        {
            return sink.skip(number);
        }
        let has_number =
            said.contains(|c: char| c.is_ascii_digit()) || words.iter().any(|it| it == "six");
        let names_player = self.takes_any_name
            || after_lead(line).1.split([' ', ':', ',']).any(|it| self.is_player(it));
        let holds = match (has_number, names_player) {
            (false, _) => Holds::Talk,
            (true, false) => Holds::Number,
            (true, true) => Holds::PlayerAndNumber,
        };
        sink.unread(number, line, holds)
    }

    fn row(&self, number: u32, line: &str) -> Option<Row> {
        let (time, said) = after_lead(Some(line).filter(|line| line.len() <= CELL_BYTES)?);
        let sent = after_sender(said);
        // Whoever keeps the score may have a colour's name, so the player that the text names counts.
        let named = sent.and_then(|(_, said)| self.player_and_phrase(said));
        let (player, phrase) = named
            .or_else(|| self.player_and_phrase(said))
            .or_else(|| sent.filter(|&(sender, said)| self.takes(sender, said)))?;
        let mut row = Row::on_line(number);
        row.is_spoken = true;
        row.set(Field::Time, time);
        row.set(Field::Player, player);
        row.set(Field::Roll, phrase);
        Some(row)
    }

    /// `Red 6 out, Yellow 2`: a new row begins at each player's name.
    fn several_rows(&self, number: u32, line: &str) -> Option<Vec<Row>> {
        let begins_row = |&at: &usize| {
            let letters = line[at..].trim_start().chars().take_while(|&c| c != ' ');
            let first_word: String = letters.take(LONGEST_WORD).collect();
            self.is_player(first_word.trim_end_matches(':'))
        };
        let ends =
            line.match_indices([',', ';', '.', '|']).map(|(at, _)| at + 1).filter(begins_row);
        let mut start = 0;
        let parts =
            ends.chain([line.len()]).map(|end| &line[std::mem::replace(&mut start, end)..end]);
        parts.map(|part| self.row(number, part.trim())).collect()
    }

    fn player_and_phrase<'t>(&self, said: &'t str) -> Option<(&'t str, &'t str)> {
        let ends = said.match_indices([' ', ':', ',']).take(NAME_WORDS);
        let mut splits = ends
            .map(|(at, _)| (said[..at].trim_matches(|c: char| !c.is_alphanumeric()), &said[at..]));
        let known = splits
            .clone()
            .filter(|split| self.is_player(split.0))
            .min_by_key(|split| Reverse(split.0.len()));
        let is_name = |name: &str| !name.contains(':') && phrases(name, true).is_none();
        let named = || splits.find(|&(name, phrase)| is_name(name) && self.takes(name, phrase));
        known.filter(|&(name, phrase)| self.takes(name, phrase)).or_else(named)
    }

    /// Whether these are a player and what the player did.
    fn takes(&self, name: &str, phrase: &str) -> bool {
        let said = phrases(phrase, false).filter(|_| !is_question(phrase));
        let Some(said) = said else { return false };
        let is_heading = is_among(HEADINGS, &simplified(name));
        // "no" alone is talk.
        let is_plain =
            said[0].dice.is_given() || said[0].kind != Some(Kind::Pass) || phrase.trim().len() > 4;
        let may_be_name =
            self.takes_any_name && name.starts_with(char::is_alphabetic) && !is_heading;
        is_plain && (self.is_player(name) || may_be_name)
    }

    fn is_player(&self, name: &str) -> bool {
        let is_seat = name.starts_with(char::is_alphabetic) && Who::read(name).is_some();
        is_seat || self.aliases.iter().any(|alias| is_same_label(&alias.label, name))
    }
}

/// A line without the odd spaces and marks that chat programs put in.
fn plain(line: &str) -> String {
    let chars = line.chars().filter(|&c| !is_zero_width(c));
    let line: String = chars.map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
    line.trim_matches([' ', '"']).to_owned()
}

/// The time that a line begins with, if any, and the rest.
fn after_lead(line: &str) -> (&str, &str) {
    match LEAD.captures(line) {
        Some(lead) => (lead.name("time").map_or("", |time| time.as_str()), &line[lead[0].len()..]),
        None => ("", line),
    }
}

/// The name in `North: …` or `<North> …`, and the rest.
fn after_sender(said: &str) -> Option<(&str, &str)> {
    let bracketed = said.strip_prefix('<').and_then(|rest| rest.split_once('>'));
    let (sender, rest) = bracketed.or_else(|| said.split_once(':'))?;
    Some((sender.trim(), rest.trim_start()))
}
