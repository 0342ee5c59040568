//! No source files import each other in a circle.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::layout::files;
use crate::support::{path, read};

/// The paths that a file's `use` lines name, with their braces spelled out. Its tests do not count.
fn paths_used(file: &Path) -> Vec<Vec<String>> {
    let text = read(file);
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut paths = Vec::new();
    for statement in code.split(';') {
        let start =
            ["\nuse ", "\npub use ", ") use "].iter().find_map(|it| statement.split_once(it));
        let Some((_, tree)) = start else { continue };
        let (mut prefixes, mut current) = (Vec::new(), String::new());
        for c in tree.chars().chain([',']).filter(|c| !c.is_whitespace()) {
            match c {
                '{' => prefixes.push(std::mem::take(&mut current)),
                ',' | '}' if !current.is_empty() => {
                    let whole = prefixes.concat() + &std::mem::take(&mut current);
                    paths.push(whole.split("::").map(str::to_owned).collect());
                }
                ',' | '}' => {}
                _ => current.push(c),
            }
            if c == '}' {
                prefixes.pop();
            }
        }
    }
    paths
}

fn is_index(file: &Path) -> bool {
    file.ends_with("mod.rs") || file.ends_with("lib.rs")
}

fn child(file: &Path, name: &str) -> Option<PathBuf> {
    let forms = [format!("{name}.rs"), format!("{name}/mod.rs")];
    forms.map(|form| file.with_file_name(form)).into_iter().find(|it| is_index(file) && it.exists())
}

/// The file that defines what `file` imports by this path. `None` for another crate.
fn defining_file(file: &Path, names: &[String]) -> Option<PathBuf> {
    let mut at = file.to_owned();
    for (index, name) in names.iter().enumerate() {
        at = match (name.as_str(), child(&at, name)) {
            ("crate", _) => path("src/lib.rs"),
            ("super", _) => at.ancestors().nth(1 + usize::from(is_index(&at)))?.join("mod.rs"),
            (_, Some(module)) => module,
            _ if index == 0 => return None,
            _ if is_index(&at) => {
                let export = paths_used(&at).into_iter().find(|used| used.last() == Some(name));
                return export.and_then(|export| defining_file(&at, &export));
            }
            _ => break,
        };
    }
    Some(at)
}

#[test]
fn files_do_not_import_each_other_in_a_circle() {
    let used_by = |file: &PathBuf| {
        let used = paths_used(file).into_iter().filter_map(|names| defining_file(file, &names));
        (file.clone(), used.filter(|used| used != file).collect::<Vec<_>>())
    };
    let all = files(&path("src"), "rs");
    let mut left: BTreeMap<_, _> = all.iter().filter(|file| !is_index(file)).map(used_by).collect();
    assert!(left[&path("src/diagnose/timeline.rs")].contains(&path("src/replay/referee.rs")));
    // Take away the files that use none of those left, or that none of them use. Only a circle can
    // stop that.
    loop {
        let before = left.clone();
        left.retain(|file, used| {
            used.iter().any(|it| before.contains_key(it))
                && before.values().any(|it| it.contains(file))
        });
        if left.len() == before.len() {
            break;
        }
    }
    assert!(left.is_empty(), "these are in a circle: {:#?}", left.keys());
}
