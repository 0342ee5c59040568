//! What `import` tells its user, with layouts and advice spelled as flags that can be copied.

use std::path::Path;

use crate::import::{Advice, Change, Layout, Message, NamedColumn};

/// What is left of 80 columns after the longest label, `  --column `.
const WIDTH: usize = 69;

/// An error, or a note about one line, begins with its place.
pub(crate) fn describe(path: &Path, message: &Message, is_error: bool) -> String {
    let mut text = match message.line {
        Some(line) => format!("{}:{line}: ", path.display()),
        None if is_error => format!("{}: ", path.display()),
        None => String::new(),
    };
    text = wrapped(&(text + &message.text));
    for Advice { purpose, change } in &message.advice {
        let mut parts: Vec<_> = format!("{purpose}:").split(' ').map(str::to_owned).collect();
        parts.extend(spelled(change));
        text += &format!("\n  {}", filled(parts, " ").join("\n    "));
    }
    text
}

/// Breaks a line at its spaces.
pub(crate) fn wrapped(text: &str) -> String {
    filled(text.split(' ').map(str::to_owned).collect(), " ").join("\n  ")
}

/// The layout as it could be typed in a shell. Columns, or the other parts, are left out if all of
/// them were stated.
pub(crate) fn inferred_flags(read_as: &Layout, stated: &Layout) -> Option<String> {
    let mut lines = Vec::new();
    if read_as.columns != stated.clone().in_order().columns {
        let columns = read_as.columns.iter().map(column).collect();
        lines.extend(filled(columns, ",").into_iter().map(|list| format!("--column {list}")));
    }
    if read_as.single_parts() != stated.single_parts() {
        lines.extend(filled(single_flags(read_as), " "));
    }
    (!lines.is_empty()).then(|| format!("read the log as\n  {}", lines.join("\n  ")))
}

/// Each flag with its value. Capitals stand for what only the user knows.
fn spelled(change: &Change) -> Vec<String> {
    match change {
        Change::State(parts) => {
            let columns = parts.columns.iter().map(|named| format!("--column {}", column(named)));
            columns.chain(single_flags(parts)).collect()
        }
        Change::Choose(parts) => {
            let value = |part| if part == "order" { "rows|seq|time" } else { "CODE" };
            vec![parts.iter().map(|&part| flag(part, value(part))).collect::<Vec<_>>().join(" or ")]
        }
        Change::NameColumns(fields) => {
            let columns: Vec<_> = fields.iter().map(|field| format!("{field}=NAME")).collect();
            vec![flag("column", &columns.join(","))]
        }
        Change::SeatPlayer(label) => vec![flag("players", &for_shell(&format!("{label}=COLOUR")))],
        Change::MapType(name) => vec![flag("type", &for_shell(&format!("{}=KIND", plain(name))))],
        Change::AddPattern => vec![flag("pattern", "PATTERN")],
        Change::UseRules(rules) => vec![flag("rules", &for_shell(rules))],
    }
}

fn single_flags(layout: &Layout) -> Vec<String> {
    layout.single_parts().iter().map(|(part, value)| flag(part, value)).collect()
}

fn flag(part: &str, value: &str) -> String {
    format!("--{} {value}", part.replace('_', "-"))
}

fn column(named: &NamedColumn) -> String {
    format!("{}={}", named.field, plain(&named.name))
}

/// Punctuation does not count in the name of a column or a type, and a shell would act on some.
fn plain(name: &str) -> String {
    name.replace(|c: char| !c.is_alphanumeric() && !"_-.".contains(c), "_")
}

fn for_shell(word: &str) -> String {
    let is_plain = word.chars().all(|c| c.is_alphanumeric() || "=_-.,".contains(c));
    if is_plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

fn filled(parts: Vec<String>, joiner: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for part in parts {
        let has_room = |line: &&mut String| line.chars().count() + part.chars().count() < WIDTH;
        match lines.last_mut().filter(has_room) {
            Some(line) => line.extend([joiner, &part]),
            None => lines.push(part),
        }
    }
    lines
}
