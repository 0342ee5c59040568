//! Timing programs, and watching their memory.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The clock is noisy, so each job runs this often, in turn with the others, and its best time counts.
pub const ROUNDS: usize = 7;

/// A program with its arguments. It must exit with 0.
pub struct Job {
    words: Vec<OsString>,
}

impl Job {
    pub fn new(program: impl AsRef<OsStr>, arguments: &[&str], file: &Path) -> Self {
        let arguments = arguments.iter().map(OsString::from);
        Self {
            words: [program.as_ref().to_owned()]
                .into_iter()
                .chain(arguments)
                .chain([file.into()])
                .collect(),
        }
    }

    /// Runs it once, to check how much it prints.
    pub fn printing_lines(self, lines: u64) -> Self {
        assert_eq!(self.output().lines().count() as u64, lines, "{:?}", self.words);
        self
    }

    pub fn output(&self) -> String {
        let output = self.command().stdout(Stdio::piped()).output().unwrap();
        assert!(
            output.status.success(),
            "{:?}: {}",
            self.words,
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .env("LC_ALL", "C");
        command
    }

    fn seconds(&self) -> f64 {
        let started = Instant::now();
        assert!(self.command().output().unwrap().status.success(), "{:?}", self.words);
        started.elapsed().as_secs_f64()
    }
}

pub fn seconds_of_each<const N: usize>(jobs: [Job; N]) -> [f64; N] {
    let mut best = [f64::MAX; N];
    for _ in 0..ROUNDS {
        for (best, job) in best.iter_mut().zip(&jobs) {
            *best = best.min(job.seconds());
        }
    }
    best
}

/// The most memory that the job held, in MiB, as Linux reports it.
pub fn peak_memory(job: &Job) -> Option<f64> {
    let (mut child, mut peak) = (job.command().spawn().unwrap(), None);
    while child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(2));
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kibibytes = status.lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<f64>().ok()
        });
        peak = kibibytes.map(|kibibytes| kibibytes / 1024.0).or(peak);
    }
    assert!(child.wait().unwrap().success());
    peak
}
