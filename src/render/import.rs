//! What `import` tells its user, laid out so that the flags in it can be copied.

use std::path::Path;

use crate::import::{Import, Problem};

/// What is left of 80 columns after the longest label, `  --column `.
const WIDTH: usize = 69;

pub(crate) fn describe(path: &Path, problem: &Problem) -> String {
    let line = problem.line.map(|line| format!(":{line}")).unwrap_or_default();
    wrapped(&format!("{}{line}: {}", path.display(), problem.message))
}

/// Breaks lines only at spaces, and never between a flag and its value.
pub(crate) fn wrapped(text: &str) -> String {
    let lines = text.split('\n').map(|line| {
        let mut parts: Vec<String> = Vec::new();
        for word in line.split(' ') {
            let is_flag = |part: &&mut String| part.starts_with("--") && !part.contains(' ');
            match parts.last_mut().filter(is_flag) {
                Some(flag) => flag.extend([" ", word]),
                None => parts.push(word.to_owned()),
            }
        }
        filled(parts, " ").join("\n  ")
    });
    lines.collect::<Vec<_>>().join("\n")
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

/// The layout as it could be typed in a shell, unless it was.
pub(crate) fn as_flags(games: &Import) -> Option<String> {
    let columns = games.columns().into_iter().map(|column| {
        // Punctuation does not count in a column's name, and a shell would act on some.
        column.replace(|c: char| !c.is_alphanumeric() && !"=_-.".contains(c), "_")
    });
    let columns = filled(columns.collect(), ",").into_iter().map(|list| format!("--column {list}"));
    let lines: Vec<_> = columns.chain(filled(games.flags(), " ")).collect();
    (!lines.is_empty()).then(|| format!("read the log as\n  {}", lines.join("\n  ")))
}
