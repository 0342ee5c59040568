//! The files that are read, and their sizes.

use std::io::Write;
use std::path::{Path, PathBuf};

use crate::games;
use crate::measure::{Job, Work};
use crate::programs::BINARY;

pub const MB: u64 = 1_000_000;

/// A size for a real run, times `LUDO_BENCH_SCALE`. A scale of 0.01 tries the benchmark itself.
pub fn scaled(size: u64) -> u64 {
    let scale = std::env::var("LUDO_BENCH_SCALE").map_or(1.0, |scale| {
        scale.parse::<f64>().expect("LUDO_BENCH_SCALE is a number, such as 0.01")
    });
    ((size as f64 * scale) as u64).max(1)
}

/// A file of legal games.
pub struct Archive {
    pub path: PathBuf,
    pub games: u64,
    pub events: u64,
    /// An event with several moves counts once for each, and one with none counts once.
    pub moves: u64,
}

impl Archive {
    /// Writes the text over and over, up to `bytes`, and checks that `verify` finds every game
    /// legal. `None` if the program cannot read such games.
    pub fn write(path: PathBuf, text: &str, bytes: u64) -> Option<Self> {
        let copies = bytes.div_ceil(text.len() as u64);
        let mut file = std::fs::File::create(&path).unwrap();
        (0..copies).for_each(|_| file.write_all(text.as_bytes()).unwrap());
        file.sync_all().unwrap();
        let moves: usize = games::events(text).map(|event| event.split('/').count()).sum();
        let archive = Self {
            path,
            games: copies * text.matches("[LDN ").count() as u64,
            events: copies * games::events(text).count() as u64,
            moves: copies * moves as u64,
        };
        let (legal, replayed) = legal_games_and_events(&archive.path)?;
        assert_eq!(legal, archive.games, "{}", archive.path.display());
        // The passes that a record leaves out may be replayed too.
        let is_all = if text.contains("omits:") { u64::ge } else { u64::eq };
        assert!(is_all(&replayed, &archive.events), "{}", archive.path.display());
        Some(archive)
    }

    /// A job that goes through every event of this archive.
    pub fn work(&self, job: Job) -> Work {
        Work::new(job.on(&self.path), self.events)
    }
}

/// By the verdicts on a file in which no game may be illegal. `None` if one is unreadable.
pub fn legal_games_and_events(file: &Path) -> Option<(u64, u64)> {
    let verdicts = Job::new(BINARY, &["verify", "--json"]).on(file).output_unless_refused()?;
    let events = verdicts.lines().map(|line| {
        let verdict: serde_json::Value = serde_json::from_str(line).unwrap();
        assert_eq!(verdict["verdict"], "legal");
        verdict["events"].as_u64().unwrap()
    });
    Some((verdicts.lines().count() as u64, events.sum()))
}
