//! Bad rows, and input past the limits.

use super::{assert_says, events, import};
use crate::support::{read, run_in};

const TWO_GAMES: &str = "game,player,roll,from,to\r\na,red,6,0,1\r\nb,red,6,0,1\r\n\r\na,red,3,1,4\r\nb,red,2,1,3\r\na,blue,2,,\r\nb,blue,1,,\r\n";
const SECOND: [&str; 1] = ["R6:yard-1 R2:1-3 B1:-"];

#[test]
fn a_bad_row_costs_only_its_game() {
    for (row, cause) in [
        ("a,red,7,1,4", "\"7\" is not a roll"),
        ("a,pink,3,1,4", "\"pink\" is not a colour"),
        ("a,red,3,1,4.5", "\"4.5\" is not a square"),
        ("a,red,3,1,400", "400 is no place"),
        ("a,red,3+1,1,4", "needs dice=choose"),
        ("a,red,,1,4", "has no roll"),
        ("a,red,3,1,4,5", "beyond the header's 5 columns"),
    ] {
        let run = import(TWO_GAMES.replace("a,red,3,1,4", row), "british", "");
        assert_says(&run, "-:5: game \"a\" is left out");
        assert_says(&run, cause);
        assert_eq!(events(&run.expect(2)), SECOND);
    }
}

#[test]
fn a_lost_line_accuses_nobody() {
    let row = |game, seat, die| {
        format!("{{\"game\":{game},\"seat\":{seat},\"die\":{die},\"piece\":null}}\n")
    };
    let log = [
        row(1, 0, 1),
        row(2, 0, 1),
        "{\"ga\n".to_owned(),
        row(2, 2, 2),
        row(1, 0, 3),
        row(1, 2, 4),
    ];
    let run = import(log.concat(), "british", "");
    assert_says(&run, "-:3: the JSON");
    assert_says(&run, "the row lost on line 3 may be this game's");
    assert_eq!(events(&run.expect(2)), ["R1:- Y2:-"]);
}

#[test]
fn a_failed_run_keeps_an_old_file() {
    let (folder, log) = (tempfile::tempdir().unwrap(), TWO_GAMES.replace("a,red,3", "a,red,9"));
    let run = || run_in(folder.path(), &["import", "--rules", "british", "-o", "out.ldn"], &log);
    let out = folder.path().join("out.ldn");
    run().expect(2);
    assert_eq!(events(&read(&out)), SECOND);
    std::fs::write(&out, "old").unwrap();
    assert_says(&run(), "out.ldn is left as it was");
    assert_eq!(read(&out), "old");
}

#[test]
fn limits_are_refused_by_name() {
    let header = "player,roll,piece\n";
    for (log, limit) in [
        (format!("{header}red,6,{}\n", "7".repeat(2_000)), "the limit for a cell"),
        (format!("{header}{}", " ".repeat(5 << 20)), "the limit for one row"),
        (format!("[{{\"chat\":\"{}", "x".repeat(5 << 20)), "the limit for one row"),
        ("[".repeat(100_000), "nested more than 32 deep"),
        ("{\"state\":".repeat(100_000), "nested more than 32 deep"),
        (format!("{header}{}", "red,1,\n".repeat(100_001)), "the limit for a logged game"),
    ] {
        let run = import(log, "british", "");
        assert_says(&run, limit);
        assert!(run.stderr.len() < 500);
        assert_eq!(run.expect(2), "");
    }
}

#[test]
fn what_is_no_log_is_refused() {
    let noise: Vec<u8> =
        (0..50_000_u32).map(|at| (at.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    for (log, cause) in [
        (&noise[..], "found no header"),
        (b"", "there is no text"),
        (b"[\n{\"ldn\": 1}]", "already a record: use verify or convert"),
        (b"[LDN \"1\"]\nR1:-", "already a record"),
        (b"[]", "no row with a roll or a move"),
        (b"player,roll,figur\nred,1,\nblue,2,\n", "no column tells which piece moves"),
        (b"player,roll,roll,piece\nred,1,1,\n", "may be the roll"),
        (b"player,roll,piece\nred,1,\n", "only one player"),
    ] {
        let run = import(log, "british", "");
        assert_says(&run, cause);
        assert_eq!(run.expect(2), "");
    }
}

#[test]
fn a_directory_is_not_a_log() {
    let run = crate::support::run(&["import", "src", "--rules", "british"]);
    assert_says(&run, "import takes one log");
    run.expect(2);
}

#[test]
fn a_closed_pipe_does_not_hide_a_game_that_is_left_out() {
    let folder = tempfile::tempdir().unwrap();
    for games in [1, 5_000] {
        let sound = (0..games).map(|id| format!("g{id},Red,2,,\ng{id},Blue,3,,\n"));
        let log = "game,player,roll,from,to\nbad,Red,7,,\n".to_owned() + &sound.collect::<String>();
        std::fs::write(folder.path().join("log.csv"), log).unwrap();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(crate::support::BINARY);
        command.args(["import", "log.csv", "--rules", "british"]).current_dir(&folder);
        assert_eq!(command.stdout(writer).output().unwrap().status.code(), Some(2));
    }
}
