//! Running the binary, and reading what it prints.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_ludo-replay");

/// A path within the repository.
pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

pub fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// A file of the reference data, which is kept outside the repository. Tests that call this are
/// `#[ignore]`d, and `.ci/run` runs them.
pub fn reference(relative: &str) -> PathBuf {
    let folder = std::env::var_os("LUDO_REFERENCE_DATA")
        .expect("LUDO_REFERENCE_DATA names the folder of reference data");
    Path::new(&folder).join(relative)
}

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn json(&self) -> Vec<Value> {
        json_lines(&self.stdout)
    }

    /// Standard output, from a run that must have ended with this status.
    #[track_caller]
    pub fn expect(self, status: i32) -> String {
        assert_eq!(self.status, status, "{}{}", self.stdout, self.stderr);
        self.stdout
    }
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap_or_else(|error| panic!("{error}: {line}")))
        .collect()
}

/// Runs the binary at the top of the repository, with nothing on standard input.
pub fn run(arguments: &[impl AsRef<OsStr>]) -> Run {
    run_with_input(arguments, "")
}

pub fn run_with_input(arguments: &[impl AsRef<OsStr>], input: impl AsRef<[u8]>) -> Run {
    run_in(&path(""), arguments, input)
}

pub fn run_in(folder: &Path, arguments: &[impl AsRef<OsStr>], input: impl AsRef<[u8]>) -> Run {
    let mut command = Command::new(BINARY);
    command.args(arguments).current_dir(folder).env_remove("CLICOLOR_FORCE").env("NO_COLOR", "1");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // A command may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).is_ok());
        child.wait_with_output().unwrap()
    });
    Run {
        status: output.status.code().expect("the program was not killed"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The JSON verdicts on the games of a text.
pub fn verdicts(text: impl AsRef<[u8]>) -> Vec<Value> {
    run_with_input(&["verify", "--json"], text).json()
}

/// How a verdict differs from an expected line, whose `code` and `event` are the first fault's, or
/// for an unreadable game the cause's, and whose `warnings` are codes.
pub fn mismatches(verdict: &Value, expected: &Value) -> Vec<String> {
    let faults = verdict["faults"].as_array().unwrap();
    let fault = if verdict["verdict"] == "unreadable" { faults.last() } else { faults.first() }
        .unwrap_or(&Value::Null);
    let warnings = verdict["warnings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|warning| warning["code"].clone())
        .collect();
    let differs = |(key, wanted): (&String, &Value)| {
        let actual = match key.as_str() {
            "file" | "about" => return None,
            "code" | "event" | "line" | "column" => &fault[key],
            "warnings" => &warnings,
            _ => &verdict[key],
        };
        (actual != wanted)
            .then(|| format!("{key} is {actual}, not {wanted} ({})", fault["message"]))
    };
    expected.as_object().unwrap().iter().filter_map(differs).collect()
}

/// A fenced block of a Markdown page.
pub struct Block {
    pub page: String,
    /// The page and line.
    pub place: String,
    pub info: String,
    pub text: String,
}

/// The fenced blocks of the README, the docs and the spec, in order.
pub fn blocks() -> Vec<Block> {
    let pages_in = |folder: &'static str| {
        let names = path(folder)
            .read_dir()
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.filter(|name| name.ends_with(".md")).map(move |name| format!("{folder}{name}"))
    };
    let mut blocks = Vec::new();
    for page in ["", "docs/", "spec/", "fixtures/"].into_iter().flat_map(pages_in) {
        let text = read(path(&page));
        let mut lines = text.lines().zip(1..);
        while let Some((line, number)) = lines.next() {
            let (fence, info) = line.split_at(line.len() - line.trim_start_matches('`').len());
            if fence.len() >= 3 {
                let text = lines
                    .by_ref()
                    .take_while(|(line, _)| *line != fence)
                    .map(|(line, _)| format!("{line}\n"))
                    .collect();
                blocks.push(Block {
                    page: page.clone(),
                    place: format!("{page}:{number}"),
                    info: info.to_owned(),
                    text,
                });
            }
        }
    }
    blocks
}

/// Fails unless the text has each phrase, wherever its lines are broken.
#[track_caller]
pub fn assert_has(text: &str, phrases: &[&str]) {
    let unbroken = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        assert!(unbroken.contains(phrase), "{phrase:?} is not in:\n{text}");
    }
}
