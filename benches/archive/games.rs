//! Random legal games of four players, as text, written in the ways that are measured.

use std::fmt::Write;

use ludo_replay::{Reader, Record, Rules};

use crate::measure::Job;
use crate::programs::BINARY;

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

/// `None` if the program does not know these rules.
pub fn generate(rules: &str, games: u64, seed: usize) -> Option<String> {
    let (games, seed) = (games.to_string(), seed.to_string());
    let job = Job::new(BINARY, &["generate", "--rules", rules, "--games", &games, "--seed", &seed]);
    job.output_unless_refused().map(|text| text + "\n")
}

pub fn each_with_own_rules(games: u64) -> String {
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
    let allowed = rule_sets.filter(|rules| rules.parse::<Rules>().is_ok()).take(games as usize);
    allowed.enumerate().map(|(seed, rules)| generate(&rules, 1, seed).unwrap()).collect()
}

/// With a `position:` after every tenth event.
pub fn with_claims(games: &str) -> String {
    let mut text = String::new();
    for record in records(games) {
        let mut game = record.start();
        text += &Record::new(&game).to_string();
        for (event, number) in record.events().zip(1..) {
            write!(text, "{} ", game.try_play(&event).unwrap()).unwrap();
            if number % 10 == 0 {
                writeln!(text, "position:\"{}\"", game.position()).unwrap();
            }
        }
        text.push('\n');
    }
    text
}

/// With the seconds since the game began on every event, as in `R4:1-5@12.5`.
pub fn with_times(games: &str) -> String {
    const TENTHS_FOR_AN_EVENT: usize = 23;
    rewritten(games, "", |event, index| {
        let tenths = (index + 1) * TENTHS_FOR_AN_EVENT;
        Some(format!("{event}@{}.{}", tenths / 10, tenths % 10))
    })
}

pub fn without_passes(games: &str) -> String {
    rewritten(games, "omits:passes\n", |event, _| (!event.ends_with(":-")).then_some(event))
}

/// Each game's tags, then `preface`, then what `rewrite` makes of each event and its index.
fn rewritten(games: &str, preface: &str, rewrite: fn(String, usize) -> Option<String>) -> String {
    let mut text = String::new();
    for record in records(games) {
        text += &Record::new(&record.start()).to_string();
        text += preface;
        let events = record.events().enumerate();
        let events = events.filter_map(|(index, event)| rewrite(event.to_string(), index));
        for line in events.collect::<Vec<_>>().chunks(6) {
            writeln!(text, "{}", line.join(" ")).unwrap();
        }
        text.push('\n');
    }
    text
}

/// A server's log with a row for each roll, the squares counted from each player's start. The
/// games, which must have the board of 52 squares, are repeated under new ids.
pub fn log(games: &str, rows: u64) -> String {
    let table = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&table, games).unwrap();
    let table = Job::new(BINARY, &["convert", "--to", "csv"]).on(table.path()).output();
    let mut lines = table.lines().map(|line| line.split(',').collect::<Vec<_>>());
    let header = lines.next().unwrap();
    let columns = ["game", "player", "dice", "from_step", "to_step"]
        .map(|name| header.iter().position(|known| *known == name).unwrap());
    let events: Vec<_> = lines.map(|cells| columns.map(|column| cells[column])).collect();

    let mut text = "game_id,color,dice,from_pos,to_pos\n".to_owned();
    for row in 0..rows as usize {
        let copy = row / events.len();
        writeln!(text, "g{copy}-{}", events[row % events.len()].join(",")).unwrap();
    }
    text
}

/// The events that a text spells out, counted without the program's help.
pub fn events(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().filter(|word| {
        word.starts_with(['R', 'G', 'Y', 'B'])
            && word[1..].starts_with(|c: char| c.is_ascii_digit())
    })
}

fn records(text: &str) -> impl Iterator<Item = Record> {
    Reader::new(text.as_bytes()).unwrap().map(|source| source.record().unwrap())
}
