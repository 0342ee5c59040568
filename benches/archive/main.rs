//! How fast `ludo-replay` checks an archive, beside the fastest chess replayer.
//!
//! `cargo bench` makes its own inputs, asserts every answer, and prints ratios from this one run.

mod inputs;
mod measure;

use std::path::{Path, PathBuf};
use std::process::Command;

use inputs::Archive;
use ludo_replay::Reader;
use measure::{Job, peak_memory, seconds_of_each};

const BINARY: &str = env!("CARGO_BIN_EXE_ludo-replay");
const PRESETS: [&str; 4] = ["nordic", "british", "indian", "globe-star"];
const MB: u64 = 1_000_000;
const PEER_GAMES: &str = "60000";

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let folder = folder.path();
    eprintln!("Building the peer and making the inputs…");
    let (peer, plies) = peer_job(folder);
    let presets = PRESETS.map(|preset| Archive::of_preset(folder, preset, 100 * MB));
    let plain = &presets[0];
    let own_rules = Archive::with_own_rules(folder, 50 * MB);
    let claims = Archive::with_claims(folder, PRESETS[0], 100 * MB);
    let small = plain.repeated(folder, "small", 10 * MB);

    eprintln!("Timing…");
    let verify = |archive: &Archive, flags: &[&str]| {
        Job::new(BINARY, &[&["verify"], flags].concat(), &archive.path)
    };
    let quiet = |archive: &Archive| verify(archive, &["--quiet", "--jobs", "1"]);
    let json = verify(plain, &["--json", "--jobs", "1"]).printing_lines(plain.games);
    let convert = Job::new(BINARY, &["convert", "--to", "jsonl", "--jobs", "1"], &small.path)
        .printing_lines(small.games);
    let words = Job::new("wc", &["-w"], &plain.path);
    let two_jobs = verify(plain, &["--quiet", "--jobs", "2"]);
    let [first, second, third, fourth] = presets.each_ref().map(quiet);
    let [peer, first, second, third, fourth, own, claimed, json, two_jobs, convert, words] =
        seconds_of_each([
            peer,
            first,
            second,
            third,
            fourth,
            quiet(&own_rules),
            quiet(&claims),
            json,
            two_jobs,
            convert,
            words,
        ]);

    let (peer_rate, plain_rate) = (plies as f64 / peer, plain.rate(first));
    println!("| measure | million a second | ratio | target |\n|---|--:|--:|---|");
    println!("| the peer, validated plies | {:.1} | | |", peer_rate / 1e6);
    for ((preset, archive), seconds) in
        PRESETS.iter().zip(&presets).zip([first, second, third, fourth])
    {
        row(&format!("`{preset}`, over the peer"), archive.rate(seconds), peer_rate, Some(3.0));
    }
    row("every game its own rules, over plain", own_rules.rate(own), plain_rate, Some(0.25));
    row(
        "a `position:` every tenth event, over plain",
        claims.rate(claimed),
        plain_rate,
        Some(0.25),
    );
    row("`verify --json`, over plain", plain.rate(json), plain_rate, Some(2.0 / 3.0));
    row("`--jobs 2`, over plain", plain.rate(two_jobs), plain_rate, Some(1.7));
    row("`convert --to jsonl`, over plain", small.rate(convert), plain_rate, None);
    row("`wc -w` on the same file, over plain", plain.rate(words), plain_rate, None);
    row("the library's `Reader` and `verify`, over plain", library_rate(plain), plain_rate, None);

    eprintln!("Measuring memory…");
    let huge = plain.repeated(folder, "huge", 1000 * MB);
    println!("\n| peak memory of `verify --json` | MiB | target |\n|---|--:|---|");
    for (size, archive) in [("100 MB", plain), ("1 GB", &huge)] {
        match peak_memory(&verify(archive, &["--json"])) {
            Some(mebibytes) => {
                println!("| on {size} | {mebibytes:.1} | at most 32: {} |", met(mebibytes <= 32.0))
            }
            None => println!("| on {size} | | not measured: it needs Linux |"),
        }
    }
}

fn row(measure: &str, rate: f64, base: f64, target: Option<f64>) {
    let target = target.map_or_else(String::new, |least| {
        format!("at least {least:.2}: {} ", met(rate / base >= least))
    });
    println!("| {measure} | {:.1} | {:.2}× | {target}|", rate / 1e6, rate / base);
}

fn met(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

/// Builds the peer, and gives the job that validates its games, with their number of plies.
fn peer_job(folder: &Path) -> (Job, u64) {
    let target = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("peer");
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peer/Cargo.toml");
    let mut build = Command::new(env!("CARGO"));
    build
        .args([
            "build",
            "--quiet",
            "--release",
            "--locked",
            "--manifest-path",
            manifest,
            "--target-dir",
        ])
        .arg(&target);
    assert!(build.status().unwrap().success());
    let (peer, games) = (target.join("release/chess-peer"), folder.join("chess.pgn"));
    let written = Command::new(&peer).args(["write", PEER_GAMES]).output().unwrap();
    std::fs::write(&games, written.stdout).unwrap();
    let plies = String::from_utf8(written.stderr).unwrap();
    let job = Job::new(&peer, &["validate"], &games);
    assert_eq!(job.output(), plies);
    (job, plies.trim().parse().unwrap())
}

fn library_rate(archive: &Archive) -> f64 {
    let once = |_| {
        let started = std::time::Instant::now();
        let games = Reader::new(std::fs::File::open(&archive.path).unwrap()).unwrap();
        assert_eq!(games.map(|game| game.verify().events() as u64).sum::<u64>(), archive.events);
        archive.rate(started.elapsed().as_secs_f64())
    };
    (0..measure::ROUNDS).map(once).fold(0.0, f64::max)
}
