//! How fast `ludo-replay` is, beside its own release, `jq` and the fastest chess replayer.
//!
//! `cargo bench` makes its own inputs, asserts every answer, and prints the tables of
//! `docs/speed.md`, with ratios from this one run.

mod games;
mod inputs;
mod measure;
mod programs;

use std::path::{Path, PathBuf};

use inputs::{Archive, MB, legal_games_and_events, scaled};
use measure::{Job, Rates, Work};
use programs::{BINARY, on_one_thread};

/// The first is "plain", the base of most ratios.
const PRESETS: [&str; 4] = ["nordic", "british", "indian", "globe-star"];
/// Presets that the release lacks.
const LATER_PRESETS: [&str; 3] = ["nigerian", "pakistani", "points"];
/// Each archive repeats this many distinct games, far more than a branch predictor can learn.
const DISTINCT_GAMES: u64 = 2_000;
const ARCHIVE_BYTES: u64 = 50 * MB;
/// JSON is ten times the size of LDN, so fewer games are converted.
const CONVERTED_GAMES: u64 = 500;
const LOG_ROWS: u64 = 1_000_000;
const LOG_RULES: &str = "british";
const CHESS_GAMES: u64 = 30_000;

const VERIFY: &[&str] = &["verify", "--quiet"];
const TO_JSON: &[&str] = &["convert", "--to", "jsonl"];
const TO_LDN: &[&str] = &["convert", "--to", "ldn"];
const IMPORT: &[&str] = &["import", "--rules", LOG_RULES];

/// The inputs that several tables share.
struct Bench<'a> {
    folder: &'a Path,
    released: PathBuf,
    /// The distinct games of the plain archive.
    plain_games: String,
    presets: [Archive; 4],
    converted: Archive,
    /// The games of `converted`, as JSON Lines.
    json: Archive,
    log: PathBuf,
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    eprintln!("Building the other programs and making the inputs…");
    let bench = Bench::new(folder.path());
    bench.over_the_release();
    bench.over_jq();
    bench.over_chess();
    bench.over_plain();
    bench.memory();
}

impl<'a> Bench<'a> {
    fn new(folder: &'a Path) -> Self {
        let generate = |rules, games| games::generate(rules, scaled(games), 1).unwrap();
        let presets = PRESETS
            .map(|preset| archive(folder, preset, &generate(preset, DISTINCT_GAMES)).unwrap());
        let few_games = generate(PRESETS[0], CONVERTED_GAMES);
        let converted = Archive::write(folder.join("converted"), &few_games, 1).unwrap();
        let json = Archive { path: folder.join("converted.jsonl"), ..converted };
        std::fs::write(&json.path, ours(TO_JSON).on(&converted.path).output()).unwrap();
        assert_eq!(legal_games_and_events(&json.path), Some((json.games, json.events)));
        assert!(ours(TO_LDN).on(&json.path).output().trim() == few_games.trim());

        let log = folder.join("log.csv");
        let rows = games::log(&generate(LOG_RULES, CONVERTED_GAMES), scaled(LOG_ROWS));
        std::fs::write(&log, rows).unwrap();
        let imported = folder.join("imported");
        std::fs::write(&imported, ours(IMPORT).on(&log).output()).unwrap();
        assert_eq!(legal_games_and_events(&imported).unwrap().1, scaled(LOG_ROWS));

        let plain_games = generate(PRESETS[0], DISTINCT_GAMES);
        Self { folder, released: programs::released(), plain_games, presets, converted, json, log }
    }

    fn over_the_release(&self) {
        heading(&["million events a second", "this build", "version 1.0", "ratio"]);
        let compare = |measure: &str, arguments, file: &Path, amount| {
            let work = |program| Work::new(on_one_thread(program, arguments).on(file), amount);
            row(measure, Some(work(Path::new(BINARY)).against(&work(&self.released))));
        };
        for (preset, archive) in PRESETS.iter().zip(&self.presets) {
            compare(&format!("`verify` of LDN, `{preset}`"), VERIFY, &archive.path, archive.events);
        }
        compare("`convert --to jsonl`", TO_JSON, &self.converted.path, self.converted.events);
        compare("`verify` of that JSON", VERIFY, &self.json.path, self.json.events);
        compare("`convert --to ldn` of that JSON", TO_LDN, &self.json.path, self.json.events);
        compare("`import` of CSV, an event to a row", IMPORT, &self.log, scaled(LOG_ROWS));
    }

    fn over_jq(&self) {
        heading(&["million events a second", "this build", "`jq -c .`", "ratio"]);
        let has_jq = std::process::Command::new("jq").arg("--version").output().is_ok();
        let jq = self.json.work(Job::new("jq", &["-c", "."]));
        for (measure, work) in [
            ("`convert --to jsonl`", self.converted.work(ours(TO_JSON))),
            ("`verify` of that JSON", self.json.work(ours(VERIFY))),
        ] {
            row(measure, has_jq.then(|| work.against(&jq)));
        }
    }

    fn over_chess(&self) {
        heading(&["million moves a second", "this build", "chess peer", "ratio"]);
        let peer = programs::chess_peer(self.folder, scaled(CHESS_GAMES));
        let compare = |preset: &str, archive: Option<&Archive>| {
            let work = archive.map(|it| Work { amount: it.moves, ..it.work(ours(VERIFY)) });
            row(&format!("`verify`, `{preset}`"), work.map(|work| work.against(&peer)));
        };
        for (preset, archive) in PRESETS.iter().zip(&self.presets) {
            compare(preset, Some(archive));
        }
        for preset in LATER_PRESETS {
            let games = games::generate(preset, scaled(DISTINCT_GAMES), 1);
            compare(preset, games.map(|it| archive(self.folder, preset, &it).unwrap()).as_ref());
        }
    }

    fn over_plain(&self) {
        heading(&["million events a second", "this way", "plain", "ratio"]);
        let plain = &self.presets[0];
        let base = plain.work(ours(VERIFY));
        for (measure, games) in [
            ("every game its own rules", games::each_with_own_rules(scaled(DISTINCT_GAMES))),
            ("a `position:` every tenth event", games::with_claims(&self.plain_games)),
            ("a time on every event", games::with_times(&self.plain_games)),
            ("`omits:passes`, by the events left", games::without_passes(&self.plain_games)),
        ] {
            let archive = archive(self.folder, "rewritten", &games);
            row(measure, archive.map(|archive| archive.work(ours(VERIFY)).against(&base)));
        }
        for (measure, work) in [
            ("`verify --json`", plain.work(ours(&["verify", "--json"]))),
            ("`--jobs 2`", plain.work(Job::new(BINARY, &["verify", "--quiet", "--jobs", "2"]))),
            ("two processes that share nothing", Work { processes: 2, ..plain.work(ours(VERIFY)) }),
        ] {
            row(measure, Some(work.against(&base)));
        }
    }

    fn memory(&self) {
        heading(&["peak memory, with all cores at work", "MB read", "MiB held"]);
        let huge = Archive::write(self.folder.join("huge"), &self.plain_games, scaled(1000 * MB));
        let plain = &self.presets[0].path;
        for (measure, arguments, file) in [
            ("`verify --json`", &["verify", "--json"][..], plain),
            ("`verify --json`", &["verify", "--json"], &huge.unwrap().path),
            ("`convert --to jsonl`", TO_JSON, plain),
            ("`verify` of JSON", VERIFY, &self.json.path),
            ("`import` of CSV", IMPORT, &self.log),
        ] {
            let size = file.metadata().unwrap().len() as f64 / MB as f64;
            let peak = Job::new(BINARY, arguments).on(file).peak_memory();
            let peak = peak.map_or("not measured".to_owned(), |peak| format!("{peak:.1}"));
            println!("| {measure} | {size:.0} | {peak} |");
        }
    }
}

fn ours(arguments: &[&str]) -> Job {
    on_one_thread(Path::new(BINARY), arguments)
}

fn archive(folder: &Path, name: &str, games: &str) -> Option<Archive> {
    Archive::write(folder.join(name), games, scaled(ARCHIVE_BYTES))
}

fn heading(columns: &[&str]) {
    println!("\n| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}

/// `None` says that a program is missing, or refuses the input.
fn row(measure: &str, rates: Option<Rates>) {
    match rates {
        Some(Rates { own, base, ratio }) => {
            println!("| {measure} | {own:.2} | {base:.2} | {ratio:.2}× |");
        }
        None => println!("| {measure} | not measured | | |"),
    }
}
