//! The programs that are compared: this build, the release, and the chess peer.

use std::path::{Path, PathBuf};

use crate::measure::{Job, Work};

pub const BINARY: &str = env!("CARGO_BIN_EXE_ludo-replay");

/// Version 1.0.0, built from the history unless `LUDO_RELEASED` names a ready binary.
pub fn released() -> PathBuf {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/.ci/build-released");
    std::env::var_os("LUDO_RELEASED")
        .map_or_else(|| Job::new(script, &["--release"]).output().trim().into(), PathBuf::from)
}

/// A command of ours, held to one thread if it can use more.
pub fn on_one_thread(program: &Path, arguments: &[&str]) -> Job {
    let has_threads = Job::new(program, &[arguments[0], "--help"]).output().contains("--jobs");
    let one_thread: &[&str] = if has_threads { &["--jobs", "1"] } else { &[] };
    Job::new(program, &[arguments, one_thread].concat())
}

/// Builds the chess peer as this program is built, and has it write the games that it validates.
pub fn chess_peer(folder: &Path, games: u64) -> Work {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peer");
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peer/Cargo.toml");
    let (profile, built) =
        if cfg!(debug_assertions) { ("dev", "debug") } else { ("release", "release") };
    let build =
        ["build", "--locked", "--profile", profile, "--manifest-path", manifest, "--target-dir"];
    Job::new(env!("CARGO"), &build).on(&target).output();

    let peer = target.join(built).join("chess-peer");
    let written = std::process::Command::new(&peer).args(["write", &games.to_string()]).output();
    let written = written.unwrap();
    let file = folder.join("chess.pgn");
    std::fs::write(&file, written.stdout).unwrap();
    let plies = String::from_utf8(written.stderr).unwrap();
    let job = Job::new(&peer, &["validate"]).on(&file);
    assert_eq!(job.output(), plies);
    Work::new(job, plies.trim().parse().unwrap())
}
