//! Timing programs, and watching their memory.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

/// How often a pair of jobs is timed, if that takes no longer than [`TIME_FOR_A_PAIR`].
const MOST_ROUNDS: usize = 15;
const FEWEST_ROUNDS: usize = 3;
const TIME_FOR_A_PAIR: Duration = Duration::from_secs(4);

/// The exit status for input that cannot be read, and for unknown rules.
const REFUSED: i32 = 2;

/// A program with its arguments. It must exit with 0.
#[derive(Clone)]
pub struct Job {
    words: Vec<OsString>,
}

impl Job {
    pub fn new(program: impl AsRef<OsStr>, arguments: &[&str]) -> Self {
        let mut words = vec![program.as_ref().to_owned()];
        words.extend(arguments.iter().map(OsString::from));
        Self { words }
    }

    pub fn on(mut self, file: &Path) -> Self {
        self.words.push(file.into());
        self
    }

    pub fn output(&self) -> String {
        self.checked(self.run())
    }

    /// `None` if the program does not know the rules or the notation that it is given.
    pub fn output_unless_refused(&self) -> Option<String> {
        let output = self.run();
        (output.status.code() != Some(REFUSED)).then(|| self.checked(output))
    }

    /// The most memory that the job holds, in MiB. `None` except on Linux.
    pub fn peak_memory(&self) -> Option<f64> {
        let mut child = self.command().stderr(Stdio::null()).spawn().unwrap();
        let mut peak = None;
        while child.try_wait().unwrap().is_none() {
            let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()));
            let kibibytes = status.unwrap_or_default().lines().find_map(|line| {
                line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<f64>().ok()
            });
            peak = kibibytes.map(|kibibytes| kibibytes / 1024.0).or(peak);
            std::thread::sleep(Duration::from_millis(2));
        }
        assert!(child.wait().unwrap().success(), "{:?}", self.words);
        peak
    }

    fn run(&self) -> Output {
        let output = self.command().stdout(Stdio::piped()).output();
        output.unwrap_or_else(|error| panic!("{:?}: {error}", self.words))
    }

    fn checked(&self, output: Output) -> String {
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{:?}: {complaint}", self.words);
        String::from_utf8(output.stdout).unwrap()
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdout(Stdio::null()).stderr(Stdio::piped());
        command.env("LC_ALL", "C");
        command
    }
}

/// A job that handles so many events, moves, plies or rows.
pub struct Work {
    pub job: Job,
    pub amount: u64,
    /// How many processes do the whole job, all at once.
    pub processes: u64,
}

/// Two rates, in millions a second, and how many times the second the first is.
pub struct Rates {
    pub own: f64,
    pub base: f64,
    pub ratio: f64,
}

impl Work {
    pub const fn new(job: Job, amount: u64) -> Self {
        Self { job, amount, processes: 1 }
    }

    /// A shared machine changes speed by the second, so the two are run back to back, and the
    /// median of the rounds' ratios counts.
    pub fn against(&self, base: &Self) -> Rates {
        let started = Instant::now();
        let mut rounds = Vec::new();
        while rounds.len() < FEWEST_ROUNDS
            || (rounds.len() < MOST_ROUNDS && started.elapsed() < TIME_FOR_A_PAIR)
        {
            rounds.push((self.rate(), base.rate()));
        }
        Rates {
            own: median(rounds.iter().map(|round| round.0)),
            base: median(rounds.iter().map(|round| round.1)),
            ratio: median(rounds.iter().map(|round| round.0 / round.1)),
        }
    }

    fn rate(&self) -> f64 {
        let started = Instant::now();
        let spawn = |_| self.job.command().spawn().unwrap();
        let children: Vec<_> = (0..self.processes).map(spawn).collect();
        for child in children {
            self.job.checked(child.wait_with_output().unwrap());
        }
        (self.amount * self.processes) as f64 / started.elapsed().as_secs_f64() / 1e6
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}
