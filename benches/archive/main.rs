//! How fast `ludo-replay` checks an archive, beside the fastest chess replayer.
//!
//! `cargo bench` makes its own inputs, asserts every answer, and prints ratios from this one run.

mod inputs;
mod measure;

use std::path::{Path, PathBuf};
use std::process::Command;

use inputs::Archive;
use measure::{Job, Work, peak_memory};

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
    let peer = peer_work(folder);
    let presets = PRESETS.map(|preset| Archive::of_preset(folder, preset, 100 * MB));
    let plain = &presets[0];
    let own_rules = Archive::with_own_rules(folder, 50 * MB);
    let claims = Archive::with_claims(folder, PRESETS[0], 100 * MB);
    let small = plain.repeated(folder, "small", 10 * MB);

    let verify = |archive: &Archive, flags: &[&str]| {
        Job::new(BINARY, &[&["verify"], flags].concat(), &archive.path)
    };
    let quiet = |archive: &Archive| archive.work(verify(archive, &["--quiet", "--jobs", "1"]));
    let json = verify(plain, &["--json", "--jobs", "1"]).printing_lines(plain.games);
    let two_jobs = verify(plain, &["--quiet", "--jobs", "2"]);
    let convert =
        |format, file: &Path| Job::new(BINARY, &["convert", "--to", format, "--jobs", "1"], file);
    let to_json = convert("jsonl", &small.path).printing_lines(small.games);
    let json_file = folder.join("small.jsonl");
    std::fs::write(&json_file, to_json.output()).unwrap();
    let from_json = convert("ldn", &json_file);
    assert!(from_json.output() == convert("ldn", &small.path).output());
    let words = Job::new("wc", &["-w"], &plain.path);

    println!("| measure | million events a second | ratio | target |\n|---|--:|--:|---|");
    for (preset, archive) in PRESETS.iter().zip(&presets) {
        row(&format!("`{preset}`, over the peer"), &quiet(archive), &peer, Some(3.0));
    }
    for (measure, work, target) in [
        ("every game its own rules", quiet(&own_rules), Some(0.25)),
        ("a `position:` every tenth event", quiet(&claims), Some(0.25)),
        ("`verify --json`", plain.work(json), Some(2.0 / 3.0)),
        ("`--jobs 2`", plain.work(two_jobs), Some(1.7)),
        ("two processes that share nothing", Work { processes: 2, ..quiet(plain) }, None),
        ("`convert --to jsonl`", small.work(to_json), None),
        ("`convert --to ldn` from that", small.work(from_json), None),
        ("`wc -w` on the same file", plain.work(words), None),
    ] {
        row(&format!("{measure}, over plain"), &work, &quiet(plain), target);
    }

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

fn row(measure: &str, work: &Work, base: &Work, target: Option<f64>) {
    let (rate, ratio) = work.against(base);
    let target = target
        .map_or_else(String::new, |least| format!("at least {least:.2}: {} ", met(ratio >= least)));
    println!("| {measure} | {:.1} | {ratio:.2}× | {target}|", rate / 1e6);
}

fn met(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

/// Builds the peer, and has it write the games that it is to validate.
fn peer_work(folder: &Path) -> Work {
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
    Work { job, amount: plies.trim().parse().unwrap(), processes: 1 }
}
