//! Archives of random legal games of four players.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use ludo_replay::{Reader, Record, Rules};

use crate::BINARY;
use crate::measure::{Job, Work};

/// Each archive repeats this many distinct games, far more than a branch predictor can learn.
const DISTINCT_GAMES: usize = 2_000;

/// Overrides to mix, so that no two neighbouring games share their rules.
const CHOICES: [&[&str]; 10] = [
    &["nordic", "british", "british-long", "indian", "globe-star", "german", "swedish"],
    &["", "stack=share", "stack=blockade", "stack=blockade-all"],
    &["", "pair=blocked", "pair=rebound", "pair=capture-one", "pair=capture-all"],
    &["", "", "open=1,6"],
    &["", "three-sixes=void", "three-sixes=yard"],
    &["", "safe=+stars", "safe=starts,8,21,34", "safe=7,20,33"],
    &["", "again=six,capture"],
    &["", "", "", "dice=choose"],
    &["", "", "", "must=capture"],
    &["", "", "tries=3", "overtake=track"],
];

pub struct Archive {
    pub path: PathBuf,
    pub games: u64,
    events: u64,
    /// The distinct games.
    text: String,
}

impl Archive {
    pub fn of_preset(folder: &Path, preset: &str, bytes: u64) -> Self {
        Self::write(folder, preset, generate(preset, DISTINCT_GAMES, 1), bytes)
    }

    pub fn with_own_rules(folder: &Path, bytes: u64) -> Self {
        let rule_sets = (1..).map(|number: usize| {
            // Its digits in a mixed base, from a multiple that stirs them all.
            let mut digits = number * 7_919;
            let words = CHOICES.map(|choices| {
                let choice = choices[digits % choices.len()];
                digits /= choices.len();
                choice
            });
            words.join(" ")
        });
        let allowed = rule_sets.filter(|rules| rules.parse::<Rules>().is_ok()).take(DISTINCT_GAMES);
        Self::write(
            folder,
            "own-rules",
            allowed.enumerate().map(|(seed, rules)| generate(&rules, 1, seed)).collect(),
            bytes,
        )
    }

    pub fn with_claims(folder: &Path, preset: &str, bytes: u64) -> Self {
        let mut text = String::new();
        for record in records(&generate(preset, DISTINCT_GAMES, 1)) {
            let mut game = record.start();
            text += &Record::new(&game).to_string();
            for (event, number) in record.events().zip(1..) {
                text += &format!("{} ", game.try_play(&event).unwrap());
                if number % 10 == 0 {
                    text += &format!("position:\"{}\"\n", game.position());
                }
            }
            text.push('\n');
        }
        Self::write(folder, "claims", text, bytes)
    }

    pub fn repeated(&self, folder: &Path, name: &str, bytes: u64) -> Self {
        Self::write(folder, name, self.text.clone(), bytes)
    }

    /// For a job that goes through this archive.
    pub const fn work(&self, job: Job) -> Work {
        Work { job, amount: self.events, processes: 1 }
    }

    /// Writes the text over and over, and checks that `verify` replays every event of it.
    fn write(folder: &Path, name: &str, text: String, bytes: u64) -> Self {
        let (path, copies) =
            (folder.join(format!("{name}.ldn")), bytes.div_ceil(text.len() as u64));
        let mut file = std::fs::File::create(&path).unwrap();
        (0..copies).for_each(|_| file.write_all(text.as_bytes()).unwrap());
        file.sync_all().unwrap();
        let is_event = |word: &&str| {
            word.starts_with(['R', 'G', 'Y', 'B'])
                && word[1..].starts_with(|c: char| c.is_ascii_digit())
        };
        let events = copies * text.split_whitespace().filter(is_event).count() as u64;
        let games = copies * DISTINCT_GAMES as u64;
        let summary =
            Job::new(BINARY, &["verify"], &path).output().replace(',', "").replace('\n', " ");
        assert_eq!(
            summary,
            format!(
                "{games} games: {games} legal 0 illegal 0 unreadable; 0 warnings; {events} events replayed "
            )
        );
        Self { path, games, events, text }
    }
}

fn generate(rules: &str, games: usize, seed: usize) -> String {
    let arguments =
        ["generate", "--rules", rules, "--games", &games.to_string(), "--seed", &seed.to_string()];
    let output = Command::new(BINARY).args(arguments).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap() + "\n"
}

fn records(text: &str) -> impl Iterator<Item = Record> {
    Reader::new(text.as_bytes()).unwrap().map(|source| source.record().unwrap())
}
