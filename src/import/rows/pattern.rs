//! Any console log, read by patterns with named fields.

use regex_lite::{Regex, RegexBuilder};

use super::columns::{Columns, Meaning};
use super::row::{Holds, Row, Sink};
use super::text::Text;
use crate::import::layout::Field;
use crate::import::message::{Cause, Message, Stop};
use crate::text::quoted;

struct Pattern {
    regex: Regex,
    /// By the number of the group.
    groups: Vec<(usize, Meaning)>,
    /// Whether it can tell of a move, so that a line with none is a pass.
    has_move: bool,
}

/// Each line is read by the first pattern that matches it.
pub(super) fn read(
    mut text: Text<'_>,
    patterns: &[String],
    columns: &Columns,
    sink: &mut dyn Sink,
) -> Result<(), Stop> {
    let compile = |pattern: &String| {
        let refuse = |why| {
            Message::new(Cause::BadLayout, format!("in the pattern {}, {why}", quoted(pattern)))
        };
        Pattern::new(pattern, columns).map_err(refuse)
    };
    let patterns = patterns.iter().map(compile).collect::<Result<Vec<_>, _>>()?;
    let is_dice_alone = patterns.iter().all(|pattern| !pattern.has_move);
    let (mut line, mut row) = (String::new(), Row::default());
    while let Some(number) = text.next_line(&mut line)? {
        let said = line.trim();
        let found =
            patterns.iter().find_map(|pattern| Some((pattern, pattern.regex.captures(said)?)));
        match found {
            _ if said.is_empty() => sink.blank(number)?,
            None => sink.unread(number, said, Holds::Talk)?,
            Some((pattern, captures)) => {
                row.clear(number);
                row.is_spoken = is_dice_alone;
                row.is_unended = !line.ends_with('\n');
                for (group, meaning) in &pattern.groups {
                    row.offer(meaning, captures.get(*group).map_or("", |cell| cell.as_str()));
                }
                sink.row(&row)?;
            }
        }
    }
    Ok(())
}

impl Pattern {
    fn new(pattern: &str, columns: &Columns) -> Result<Self, String> {
        let is_regex = pattern.contains("(?<") || pattern.contains("(?P<");
        let source = if is_regex { pattern.to_owned() } else { template_as_regex(pattern)? };
        let regex = RegexBuilder::new(&source).case_insensitive(!is_regex).build();
        let regex = regex.map_err(|error| error.to_string())?;
        let mut groups = Vec::new();
        for (group, name) in regex.capture_names().enumerate() {
            let Some(name) = name else { continue };
            let mut meaning = columns.meaning(name);
            columns.list(name);
            match Field::named(name) {
                Ok(field) => meaning.field = Some(field),
                Err(why) if meaning.field.is_none() && meaning.kept.is_none() => return Err(why),
                Err(_) => {}
            }
            groups.push((group, meaning));
        }
        let tells_move = |field| matches!(field, Field::Piece | Field::From | Field::Move);
        let has_move = groups.iter().filter_map(|group| group.1.field).any(tells_move);
        Ok(Self { regex, groups, has_move })
    }
}

/// In `{colour} rolled {roll}` a name in braces takes a word, and `{}` skips any text. A template
/// must reach the end of the line, so that a move after it is not overlooked.
fn template_as_regex(template: &str) -> Result<String, String> {
    let literal =
        |text: &str| text.split(' ').map(regex_lite::escape).collect::<Vec<_>>().join(r"\s+");
    let mut regex = String::from(r"(?:^|[\s\]>:|])");
    let mut rest = template.trim();
    while let Some((before, after)) = rest.split_once('{') {
        let (name, after) = after.split_once('}').ok_or("a { is not closed")?;
        let takes = match Field::named(name) {
            Ok(Field::Roll) => r"[\d?]+(?:\s*[+,]\s*\d+)?",
            Ok(Field::Time | Field::Name | Field::Move | Field::Reason | Field::Type) => ".+?",
            _ => r"\S+?",
        };
        regex += &literal(before);
        regex += &match name {
            "" => ".*?".to_owned(),
            _ => format!("(?<{}>{takes})", name.replace('-', "_")),
        };
        rest = after;
    }
    Ok(regex + &literal(rest) + r"[.!]?$")
}
