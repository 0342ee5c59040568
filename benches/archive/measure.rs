//! Timing programs, and watching their memory.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// How often each pair of jobs is timed.
const ROUNDS: usize = 15;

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

    fn seconds(&self, processes: u64) -> f64 {
        let started = Instant::now();
        let children: Vec<_> = (0..processes).map(|_| self.command().spawn().unwrap()).collect();
        for child in children {
            assert!(child.wait_with_output().unwrap().status.success(), "{:?}", self.words);
        }
        started.elapsed().as_secs_f64()
    }
}

/// A job that handles so many events or plies.
pub struct Work {
    pub job: Job,
    pub amount: u64,
    /// How many processes do the whole job, all at once.
    pub processes: u64,
}

impl Work {
    /// The rate of this work, and how many times that of `base` it is.
    ///
    /// A shared machine changes speed by the second, so the two are run back to back, and the
    /// median of the rounds' ratios counts.
    pub fn against(&self, base: &Self) -> (f64, f64) {
        let rate =
            |work: &Self| (work.amount * work.processes) as f64 / work.job.seconds(work.processes);
        let rounds: Vec<_> = (0..ROUNDS).map(|_| (rate(self), rate(base))).collect();
        (median(rounds.iter().map(|it| it.0)), median(rounds.iter().map(|it| it.0 / it.1)))
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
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
