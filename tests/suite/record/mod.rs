//! `record`, driven through its standard input.

mod more_rules;
mod real_games;

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use ludo_replay::Record;
use tempfile::TempDir;

use crate::support::{BINARY, Run, read, run, run_in, verdicts};

const TAGS: &str = "[LDN \"1\"]\n[Red \"\"]\n[Yellow \"\"]\n[Rules \"nordic\"]\n";
const TWO: &[&str] = &["--players", "2"];

struct Table(TempDir);

impl Table {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn holding(bytes: impl AsRef<[u8]>) -> Self {
        let table = Self::new();
        std::fs::write(table.file(), bytes).unwrap();
        table
    }

    fn file(&self) -> PathBuf {
        self.0.path().join("game.ldn")
    }

    fn text(&self) -> String {
        read(self.file())
    }

    /// `lines` has `;` between them.
    fn record(&self, flags: &[&str], lines: &str) -> Run {
        run_in(self.0.path(), &[&["record", "game.ldn"], flags].concat(), lines.replace(';', "\n"))
    }

    /// A recorder that has dealt with these lines, and waits for more.
    fn waiting_after(&self, lines: &str) -> Child {
        let mut command = Command::new(BINARY);
        command
            .arg("record")
            .arg(self.file())
            .args(TWO)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        writeln!(child.stdin.as_mut().unwrap(), "{}\nhelp", lines.replace(';', "\n")).unwrap();
        let mut screen = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        assert!(screen.any(|line| line.unwrap().contains("all is saved")));
        child
    }
}

/// What a file becomes when these lines are typed.
fn after(text: &str, lines: &str) -> String {
    let table = Table::holding(text);
    table.record(&[], lines).expect(0);
    assert_eq!(verdicts(table.text())[0]["verdict"], "legal");
    table.text()
}

#[test]
fn whole_games_typed_as_rolls_and_picks_are_written_in_canonical_form() {
    for rules in
        ["nordic pieces=2", "globe-star pieces=2", "british dice=choose three-sixes=yard pieces=2"]
    {
        let flags = ["--players", "2", "--rules", rules];
        let expected = run(&[&["generate", "--seed", "3"], &flags[..]].concat()).expect(0);
        let record: Record = expected.parse().unwrap();
        let (mut game, mut lines) = (record.start(), String::new());
        for event in record.events() {
            let choices = game.legal_events(event.roll().unwrap());
            lines += &format!("{};", event.roll().unwrap()).replace('+', " ");
            if choices.len() > 1 {
                lines += &format!(
                    "{};",
                    1 + choices.iter().position(|choice| *choice == event).unwrap()
                );
            }
            game.try_play(&event).unwrap();
        }
        let table = Table::new();
        let screens = table.record(&flags, &lines).expect(0);
        assert_eq!(table.text(), expected);
        assert!(expected.contains("\nresult:") && screens.contains("won. Type quit, or undo"));
        assert!(screens.lines().all(|line| line.chars().count() <= 80), "{screens}");
    }
}

#[test]
fn a_choice_is_listed_in_words_and_fits_the_screen() {
    let table = Table::holding("[Position \"R:yard,3,50,20 G:yard Y:9 B:yard turn:R\"]\n");
    let screens = table.record(&[], "6;2").expect(0);
    let screen = screens.split("Red rolls: 6\n").nth(1).unwrap().split("1 to 5?").next().unwrap();
    let list = " 1. From the yard to 1\n 2. From 3 to 9, capturing Yellow\n 3. From 20 to 26\n \
        4. From 50 to h5 in the home column\n 5. From 50 to 4, going round again\n";
    assert!(screen.contains(list) && screen.lines().count() <= 24, "{screen}");
    assert!(screens.contains("(3 )") && screens.contains("[R ]"), "{screens}");
    assert!(table.text().ends_with("]\n\n1. R6:3x9\n"));
}

#[test]
fn wrong_input_changes_nothing() {
    let table = Table::new();
    let long = "6 ".repeat(2_000);
    let wrong = format!(
        "0;7;3 5;6+;999;Y6:yard;R6:1-7;G1;R6:;timeout;resign green;resign x;undo;\u{1b}[2J;{long}"
    );
    let screens = table.record(TWO, &wrong).expect(0);
    assert_eq!(screens.matches("Nothing changed").count(), 15, "{screens}");
    assert_eq!(table.text(), TAGS);
    assert_eq!(after(TAGS, "6;2;1;6;0;3;1 2"), format!("{TAGS}\n1. R6:yard-1 R2:1-3 Y1:-\n"));
}

#[test]
fn events_resignations_and_timeouts_can_be_typed() {
    assert_eq!(
        after(TAGS, "r6:yard;resign yellow;4"),
        format!("{TAGS}\n1. R6:yard-1 Y:resign\nresult:R\n")
    );
    let timed = TAGS.replace("nordic", "nordic timeouts=2");
    let events = "1. R6:yard-1 R2:1-3 Y:timeout\n2. R6:timeout Y:resign\nresult:R";
    assert_eq!(after(&timed, "6;2;timeout;6;timeout;resign"), format!("{timed}\n{events}\n"));
}

#[test]
fn flags_set_up_a_new_game() {
    let table = Table::new();
    table
        .record(
            &["--rules", "british", "--green", "East", "--players", "2", "--first", "blue"],
            "3;undo;4",
        )
        .expect(0);
    assert_eq!(
        table.text(),
        "[LDN \"1\"]\n[Green \"East\"]\n[Blue \"\"]\n[Rules \"british\"]\n\n1. B4:-\n"
    );
    let table = Table::new();
    table.record(&[], "first yellow;resign green;2;first red;3").expect(0);
    assert!(table.text().ends_with("1. G:resign Y2:- B3:-\n"), "{}", table.text());
    for flags in [
        &["--red"][..],
        &["--red", "--blue", "--green", "--players", "2"],
        &["--players", "2", "--first", "green"],
        &["--players", "3", "--rules", "teams=on"],
    ] {
        let table = Table::new();
        table.record(flags, "").expect(2);
        assert!(!table.file().exists());
    }
}

#[test]
fn flags_must_agree_with_a_game_that_is_resumed() {
    let text = format!("{TAGS}\n1. R1:-\n");
    let table = Table::holding(&text);
    for flags in [
        ["--rules", "british"],
        ["--players", "3"],
        ["--red", "North"],
        ["--blue", ""],
        ["--first", "y"],
    ] {
        table.record(&flags, "2").expect(2);
        assert_eq!(table.text(), text);
    }
    assert!(table.record(&["--rules", "british"], "").stderr.contains("edit the file's Rules tag"));
    table
        .record(&["--rules", "nordic", "--players", "2", "--red", "--first", "red"], "2;3")
        .expect(0);
    assert_eq!(table.text(), format!("{TAGS}\n1. R1:- Y2:-\n2. R3:-\n"));
}

#[test]
fn a_file_that_cannot_be_added_to_is_refused_untouched() {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    gzip.write_all(TAGS.as_bytes()).unwrap();
    let cases: [(Vec<u8>, i32, &str); 8] = [
        (format!("{TAGS}R3:yard-1\n").into(), 1, "cannot-open"),
        (format!("{TAGS}R9\n").into(), 2, "syntax"),
        (format!("{TAGS}R6:yard-1 R4:1-").into(), 2, "Complete or delete"),
        (format!("{TAGS}R1\n{TAGS}R2\n").into(), 2, "holds 2 games"),
        (gzip.finish().unwrap(), 2, "compressed"),
        (br#"{"ldn": 1, "events": []}"#.into(), 2, "JSON"),
        (TAGS.encode_utf16().flat_map(u16::to_le_bytes).collect(), 2, "not UTF-8"),
        (b"[Red \"S\xf8r\"] [Blue \"\"]".into(), 2, "not UTF-8"),
    ];
    for (bytes, status, reason) in cases {
        let table = Table::holding(&bytes);
        let run = table.record(&[], "1;undo");
        assert!(run.status == status && run.stderr.contains(reason), "{reason}: {run:?}");
        assert_eq!(std::fs::read(table.file()).unwrap(), bytes);
    }
}

#[test]
fn any_ending_of_a_file_is_gone_on_from() {
    for (ending, lines, expected) in [
        ("R1:-", "2", "R1:- Y2:-\n"),
        ("R1 # slow", "2", "R1 # slow\nY2:-\n"),
        ("R1\nresult:*\n", "2", "R1 Y2:-\n"),
        ("[Result \"*\"]\nR1\n", "resign", "R1 Y:resign\nresult:R\n"),
        ("R1\n[Result \"*\"]", "2", "R1 Y2:-\n"),
        ("[Numbering \"own\"]\nR1\n", "6;4", "[Numbering \"own\"]\nR1 Y6:yard-1 Y4:1-5\n"),
        ("R1\r\n", "2;3", "R1 Y2:-\r\n2. R3:-\r\n"),
    ] {
        assert_eq!(after(&format!("{TAGS}{ending}"), lines), format!("{TAGS}{expected}"));
    }
}

#[test]
fn undo_takes_back_one_event_with_its_claims_and_keeps_the_rest() {
    for (ending, lines, expected) in [
        ("\n1. R1:- Y2:-\n2. R3:-\n", "undo", "\n1. R1:- Y2:-\n"),
        ("\n1. R1:- Y2:-\n2. R3:-\n", "undo;undo;undo;undo", ""),
        ("r1 {one}  ", "undo", "{one}\n"),
        ("R1 Y:resign {sadly}\nresult:R # end\n", "undo;2", "R1 {sadly}\n# end\nY2:-\n"),
        ("[Result \"R\"]\nR1 Y:resign\n", "undo", "R1\n"),
        (
            "{ø\u{200b}} R\u{200b}1 \u{feff}Y\u{200b}2 {å}\n",
            "undo",
            "{ø\u{200b}} R\u{200b}1 \u{feff} {å}\n",
        ),
        ("R6:yard\n", "6;undo", "R6:yard\n"),
    ] {
        assert_eq!(after(&format!("{TAGS}{ending}"), lines), format!("{TAGS}{expected}"));
    }
    assert_eq!(after("R1 G1 Y1\n", "undo"), "R1 G1 Y1\n", "Yellow would no longer play");
}

#[test]
fn a_kill_loses_nothing_and_lifts_the_lock() {
    let table = Table::new();
    let mut recorder = table.waiting_after("6;4;5;undo;3");
    let second = table.record(&[], "1");
    assert!(second.status == 2 && second.stderr.contains("has it open"), "{second:?}");
    recorder.kill().unwrap();
    recorder.wait().unwrap();
    assert_eq!(table.text(), format!("{TAGS}\n1. R6:yard-1 R4:1-5 Y3:-\n"));
    table.record(TWO, "undo;2;1").expect(0);
    assert_eq!(table.text(), format!("{TAGS}\n1. R6:yard-1 R4:1-5 Y2:-\n2. R1:5-6\n"));
    assert_eq!(table.0.path().read_dir().unwrap().count(), 1);
}

#[test]
fn what_an_editor_wrote_meanwhile_is_not_overwritten() {
    let table = Table::new();
    let mut recorder = table.waiting_after("1");
    let edited = table.text() + "{a note}\n";
    std::fs::write(table.file(), &edited).unwrap();
    writeln!(recorder.stdin.as_mut().unwrap(), "undo").unwrap();
    assert_eq!(recorder.wait().unwrap().code(), Some(2));
    assert_eq!(table.text(), edited);
}
