//! What gives the order of play, and what leaves it in doubt.

use super::synthetic::{generated, texts};
use super::{assert_gives, assert_says, events, import};

const ROWS: [&str; 8] = [
    "red,6,0,1",
    "red,6,0,1",
    "red,3,1,4",
    "yellow,6,0,1",
    "yellow,2,1,3",
    "red,2,4,6",
    "yellow,1,3,4",
    "red,1,6,7",
];
const GAME: &str = "R6:yard-1 R6:yard-1 R3:1-4 Y6:yard-27 Y2:27-29 R2:4-6 Y1:29-30 R1:6-7";

/// The rows at these indices, each after its cell of the column.
fn log(column: &str, cells: &str, order: &[usize]) -> String {
    let cells: Vec<_> = cells.split(' ').collect();
    let rows: String = order.iter().map(|&at| format!("{},{}\n", cells[at], ROWS[at])).collect();
    format!("{column},colour,roll,from,to\n{rows}")
}

#[test]
fn a_number_that_is_no_order_changes_nothing() {
    for (column, cells) in [
        ("turn", "1 1 1 2 2 3 4 5"),
        ("move_number", "1 2 3 1 2 4 3 5"),
        ("seq", "1 2 3 1 2 1 1 1"),
        ("time", "4.2 1.5 8 2 2 11 0.5 3"),
        ("clock", "90 80 70 60 50 40 30 20"),
    ] {
        assert_gives(log(column, cells, &[0, 1, 2, 3, 4, 5, 6, 7]), "british", "", GAME);
    }
}

#[test]
fn times_give_the_order_and_are_written() {
    let cells = "23:59:57 23:59:58 23:59:59 00:00:00 00:00:01 00:00:02 00:00:03 00:00:04.5";
    let ldn = import(log("time", cells, &[3, 4, 5, 6, 7, 0, 1, 2]), "british", "").expect(0);
    let times = ["0", "1", "2", "3", "4", "5", "6", "7.5"];
    let timed: Vec<_> =
        GAME.split(' ').zip(times).map(|(event, time)| format!("{event}@{time}")).collect();
    assert_eq!(events(&ldn), [timed.join(" ")]);
}

#[test]
fn a_doubt_of_the_order_leaves_the_game_out_with_its_cause() {
    let numbers = "1 2 3 4 5 6 7 8";
    for (log, cause) in [
        (
            log("seq", numbers, &[0, 1, 2, 3, 4, 6, 7]),
            "-:7: game 1 is left out: the numbers skip to 7",
        ),
        (log("note", numbers, &[0, 1, 2, 3, 4, 4, 5]), "-:7: game 1 is left out: this row repeats"),
        (log("note", numbers, &[4, 5, 6, 7]), "seems to begin in mid-game"),
        (log("note", numbers, &[7, 6, 5, 4, 3, 2, 1, 0]), "--order newest-first"),
    ] {
        let run = import(log, "british", "--numbering own --first-square 1");
        assert_says(&run, cause);
        assert_eq!(run.expect(2), "");
    }
    assert_gives(
        log("note", numbers, &[7, 6, 5, 4, 3, 2, 1, 0]),
        "british",
        "--order newest-first",
        GAME,
    );
}

#[test]
fn a_number_cut_short_by_the_end_of_the_log_is_no_miscount() {
    let log = "colour,roll,from,to\nred,6,0,1\nred,6,1,7\nred,2,7,9\nyellow,1,,\nred,5,9,1";
    let run = import(log, "british", "");
    assert_says(&run, "seems to be cut off");
    assert_eq!(run.expect(2), "");
    assert!(import(format!("{log}5"), "british", "").expect(0).contains("R5:9-15"));
}

#[test]
fn a_room_is_split_where_its_game_is_over() {
    let games = generated("british pieces=1", 2, 1, 3);
    let log = super::layouts::PLAIN
        .csv("british", &games)
        .replace("\n1,", "\n0,")
        .replace("\n2,", "\n0,");
    assert_eq!(events(&import(log, "british pieces=1", "").expect(0)), texts(&games));
}

#[test]
fn games_that_stand_together_are_written_before_the_log_ends() {
    use std::io::Read;
    use std::ops::ControlFlow;

    use ludo_replay::api::import::{Options, Output, import_each};

    /// A log with no end.
    struct Endless(usize, std::io::Cursor<String>);

    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            if self.1.position() == self.1.get_ref().len() as u64 {
                self.0 += 1;
                self.1 =
                    std::io::Cursor::new(ROWS.map(|row| format!("{},{row}\n", self.0)).concat());
            }
            self.1.read(buffer)
        }
    }

    let log = Endless(0, std::io::Cursor::new("game,colour,roll,from,to\n".to_owned()));
    let options = Options { rules: "british".parse().unwrap(), ..Options::default() };
    let mut first = None;
    let read = import_each(log, &options, |output| match output {
        Output::Game(record) => {
            first = Some(record);
            ControlFlow::Break(())
        }
        _ => ControlFlow::Continue(()),
    });
    assert_eq!(read, Ok(()));
    assert_eq!(events(&first.unwrap().to_string()), [GAME]);
}
