//! The shape of the repository.

use std::path::{Path, PathBuf};

use crate::support::{path, read};

const FLOORS: [&[&str]; 11] = [
    &["text", "sorting"],
    &["game"],
    &["record"],
    &["formats"],
    &["replay"],
    &["diagnose"],
    &["analysis", "import", "scoring"],
    &["conformance"],
    &["render"],
    &["api"],
    &["cli"],
];

pub fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let found =
        entries.flat_map(|entry| if entry.is_dir() { files(&entry, ending) } else { vec![entry] });
    found.filter(|file| file.extension().is_some_and(|found| found == ending)).collect()
}

#[test]
fn imports_go_only_downward() {
    for (floor, folders) in FLOORS.iter().enumerate() {
        let in_folders = folders.iter().filter(|name| path("src").join(name).is_dir());
        for (folder, file) in in_folders.flat_map(|folder| {
            files(&path("src").join(folder), "rs").into_iter().map(move |file| (folder, file))
        }) {
            for used in read(&file)
                .split("crate::")
                .skip(1)
                .filter_map(|rest| rest.split(|c: char| !c.is_ascii_lowercase()).next())
            {
                let is_below = FLOORS[..floor].iter().any(|lower| lower.contains(&used));
                assert!(
                    used.is_empty() || used == *folder || is_below,
                    "{} imports {used}",
                    file.display()
                );
            }
        }
    }
}

#[test]
fn the_command_line_defines_no_json() {
    for file in files(&path("src/cli"), "rs") {
        let text = read(&file);
        let derives =
            text.lines().any(|line| line.contains("derive(") && line.contains("Serialize"));
        assert!(
            !derives && !text.contains("json!") && !text.contains("impl Serialize for"),
            "{}",
            file.display()
        );
    }
}

#[test]
fn operations_touch_no_file_thread_clock_or_terminal() {
    let outside = [
        "std::fs",
        "std::thread",
        "std::process",
        "Instant",
        "SystemTime",
        "stdout",
        "stdin()",
        "println!",
    ];
    for folder in ["api", "render", "scoring", "analysis"] {
        for file in files(&path("src").join(folder), "rs") {
            let is_test_module =
                ["schema.rs", "simulation.rs"].iter().any(|name| file.ends_with(name));
            let text = read(&file);
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let found = outside.iter().find(|word| code.contains(**word));
            assert!(is_test_module || found.is_none(), "{} has {found:?}", file.display());
        }
    }
}

#[test]
fn links_in_the_docs_lead_somewhere() {
    let pages =
        ["docs", "spec", "fixtures"].into_iter().flat_map(|folder| files(&path(folder), "md"));
    for page in pages.chain([path("README.md"), path("CONTRIBUTING.md")]) {
        for link in read(&page)
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next())
            .filter(|link| !link.contains("://"))
            // The crate's archive holds no other package.
            .filter(|link| !link.contains("bindings/") || path("bindings").exists())
        {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{}: {link}", page.display());
            let is_anchor = |line: &str| {
                line.starts_with('#')
                    && line
                        .trim_start_matches(['#', ' '])
                        .to_lowercase()
                        .replace(' ', "-")
                        .replace('`', "")
                        == anchor
            };
            assert!(
                anchor.is_empty() || read(&target).lines().any(is_anchor),
                "{}: {link}",
                page.display()
            );
        }
    }
}
