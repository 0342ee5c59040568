//! Score sheets: spreadsheets, columns for each player, chats and console logs.

use std::io::{Cursor, Write};

use super::{assert_gives, assert_says, events, import};
use crate::support::{path, run_with_input, verdicts};

const GAME: &str = "R6:yard-1 R4:1-5 Y2:- R3:5-8 Y6:yard-27 Y3:27-30";

#[test]
fn each_player_may_have_columns() {
    for sheet in [
        "Round,North dice,North piece,South dice,South piece\n1,6,1,2,x\n,4,1,,\n2,3,1,6,1\n,,,3,1\n",
        "Club night\n;North;;South;\nRound;Die;Piece;Die;Piece\n1;6 4;1 1;2;-\n2;3;1;6,3;1,1\nTotal;13;;11;\n",
        "roll_red,move_red,roll_yellow,move_yellow\n6,out,,\n4,1-5,2,pass\n3,5 to 8,6,out\n,,3,27-30\n",
        "North\tSouth\n6 out, 4: 1-5\t2\n3: 5-8\t6 out, then 3: 27 to 30\n",
    ] {
        assert_gives(sheet, "british", "--players North=red,South=yellow", GAME);
    }
}

#[test]
fn a_player_whose_dice_are_not_found_is_not_dropped() {
    let sheet = "Red wurf,Red piece,Green dice,Green piece,Blue dice,Blue piece\n6,1,2,,3,\n";
    let run = import(sheet, "british", "");
    assert_says(&run, "no column tells the roll of \"Red\"");
    assert_eq!(run.expect(2), "");
}

#[test]
fn a_six_and_its_extra_roll_beside_one_piece_are_not_blamed_on_the_rules_alone() {
    let run = import("Red dice,Red piece,Blue dice,Blue piece\n6 3,1,2,\n", "british", "");
    assert_says(&run, "If it is a six and its extra roll, give each its own piece or row");
    assert_eq!(run.expect(2), "");
}

#[test]
fn plain_lines_are_read_after_any_chat_prefix() {
    let by_pieces = [
        "Red 6 out",
        "Red rolled 4, piece 1",
        "Yellow 2",
        "red threw a three and moved token 1",
        "Yellow: 6, piece 1 out",
        "Y 3 piece 1",
    ];
    let by_squares = [
        "Red rolls 6, brings one out",
        "red 4: 1 to 5",
        "Yellow rolled 2 - no move",
        "Red 3 5-8",
        "Yellow ⚅ yard → 27",
        "yellow 3: 27 to 30.",
    ];
    for prefix in [
        "",
        "1. ",
        "[25/12/2026, 20:01:05] Ref Two: ",
        "12/25/26, 8:01\u{202f}PM - Ref: ",
        "[20:01] <ref> ",
        "[INFO] ",
        "2026-12-25 20:01:05 DEBUG - ",
    ] {
        for lines in [by_pieces, by_squares] {
            assert_gives(
                lines.map(|line| format!("{prefix}{line}\n")).concat(),
                "british",
                "",
                GAME,
            );
        }
    }
    let own_words = "20:01 North: 6 out\n20:01 North: 4, 1 to 5\n20:02 South: 2\n";
    assert_gives(
        own_words,
        "british",
        "--players North=red,South=yellow",
        "R6:yard-1@0 R4:1-5@0 Y2:-@60",
    );
}

#[test]
fn a_miscount_in_a_chat_stays_one() {
    let ldn = import("Red 6 out\nRed 4: 1 to 6\nYellow 2\n", "british", "").expect(0);
    assert_eq!(verdicts(ldn)[0]["faults"][0]["code"], "wrong-distance");
}

#[test]
fn every_line_that_is_not_understood_is_reported_and_accuses_nobody() {
    let chat = |line| format!("Good evening\nRed 6 out\n{line}\nYellow 2\nbrb\n");
    let run = import(chat("Red 4: 1 to 5"), "british", "");
    assert_says(&run, "-:1: not understood: Good evening");
    assert_says(&run, "-:5: not understood: brb");
    run.expect(0);
    for line in ["Red 4, the front one", "same again"] {
        let run = import(chat(line), "british", "");
        assert_says(&run, &format!("-:3: not understood: {line}"));
        assert_eq!(run.expect(2), "");
    }
}

#[test]
fn an_extra_roll_stays_under_its_six_where_the_round_has_no_number() {
    let heading = "Red dice,Red piece,Yellow dice,Yellow piece";
    for sheet in [
        format!("{heading}\n6,1,2,\n4,1,,\n3,1,6,1\n,,3,1\n2,1,,\n"),
        format!("Round,{heading}\n,6,1,2,\n,4,1,,\n2,3,1,6,1\n,,,3,1\n3,2,1,,\n"),
    ] {
        let moves = "1. R6:yard-1 R4:1-5 Y2:-\n2. R3:5-8 Y6:yard-27 Y3:27-30\n3. R2:8-10\n";
        let imported = import(sheet, "british", "").expect(0);
        assert!(imported.ends_with(moves), "{imported}");
    }
}

#[test]
fn a_question_in_a_chat_is_no_roll() {
    let chat = |said| format!("Red: 6 out\nRed: 4, 1 to 5\nYellow: {said}\nRed: 2, 5-7\n");
    for question in ["my turn?", "?", "out?", "Red wins?", "my turn ?", "roll?"] {
        let run = import(chat(format!("2 pass\nYellow: {question}")), "british", "");
        assert_says(&run, &format!("-:4: not understood: Yellow: {question}"));
        assert!(run.expect(0).ends_with("Y2:-\n2. R2:5-7\n"), "{question}");
    }
    assert_eq!(import(chat("?".to_owned()), "british", "").expect(2), "");
    assert!(import(chat("rolled ?".to_owned()), "british", "").expect(0).contains("Y?:"));
}

#[test]
fn a_line_that_is_used_is_not_called_skipped() {
    let run = import(
        "Game 7\nRed 6 out\nRed 4: 1 to 5\nYellow 2\nYellow resigns\nRed wins\n",
        "british",
        "",
    );
    assert!(!run.stderr.contains("skipped"), "{}", run.stderr);
    assert!(run.expect(0).ends_with("result:R\n"));
}

#[test]
fn dice_alone_leave_the_moves_unknown() {
    let ldn = assert_gives(
        "player,dice\nred,1\nyellow,6\nyellow,2\nred,3\n",
        "british",
        "",
        "R1:- Y6:? Y2:? R3:-",
    );
    assert_eq!(verdicts(ldn)[0]["warnings"][0]["code"], "gap");
}

#[test]
fn patterns_read_a_console_log() {
    let log = "I 12:00 boot\nI 12:01 seat red threw 6\nI 12:01 red: pawn -1 => 0\nI 12:02 seat red threw 4\n\
               I 12:02 red: pawn 0 => 4\nI 12:03 seat yellow threw 2\n";
    let run = |patterns: [&str; 2]| {
        run_with_input(
            &["import", "--rules", "british", "--pattern", patterns[0], "--pattern", patterns[1]],
            log,
        )
    };
    for moves in
        ["{colour}: pawn {from} => {to}", r"(?<color>\w+): pawn (?<from>\S+) => (?<to>\d+)"]
    {
        let run = run(["seat {colour} threw {roll}", moves]);
        assert_says(&run, "-:1: not understood: I 12:00 boot");
        assert_eq!(events(&run.expect(0)), ["R6:yard-1 R4:1-5 Y2:-"]);
    }
    assert_says(&run(["{colour} threw {roll}", "{farbe}"]), "\"farbe\" is not game, colour");
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn each_sheet_of_a_workbook_is_a_game() {
    let cell = |text: &str| match text.parse::<u8>() {
        Ok(number) => {
            format!(r#"<table:table-cell office:value-type="float" office:value="{number}"/>"#)
        }
        Err(_) => format!(
            r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
        ),
    };
    let row = |row: &str| {
        format!(
            "<table:table-row>{}</table:table-row>",
            row.split(',').map(cell).collect::<String>()
        )
    };
    let sheet = |name: &str, rows: &str| {
        format!(
            r#"<table:table table:name="{name}">{}</table:table>"#,
            rows.split(' ').map(row).collect::<String>()
        )
    };
    let sheets = sheet("Notes", "Bring,dice")
        + &sheet("A", "Player,Roll,Piece Red,6,1 Red,2,1 Blue,3")
        + &sheet("B", "Player,Roll,Piece Red,1 Blue,7");
    let content = format!(
        "<office:document-content><office:body><office:spreadsheet>{sheets}</office:spreadsheet></office:body></office:document-content>"
    );
    let ods = zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ]);
    let run = import(ods, "british", "");
    assert_says(&run, "skipped the sheet \"Notes\"");
    assert_says(&run, "-:3: game \"B\" is left out: \"7\" is not a roll");
    assert_eq!(events(&run.expect(2)), ["R6:yard-1 R2:1-3 B3:-"]);

    let xlsx = std::fs::read(path("examples/games/sheet.xlsx")).unwrap();
    let ldn = import(&xlsx, "british", "--players North=red,South=yellow").expect(0);
    assert_eq!(events(&ldn), ["R6:a R4:a Y2:- R3:a Y6:a Y3:a R5:b Y1:a"]);
    for broken in [&xlsx[..xlsx.len() / 2], &zipped(&[("a.txt", "")])] {
        assert_says(&import(broken, "british", ""), "no .xlsx or .ods workbook");
    }
}

#[test]
fn everyday_words_add_no_move_and_end_no_game() {
    for (lines, game) in [
        ("Red 6 out of home\nRed 4: 1 to 5\n", "R6:yard-1 R4:1-5"),
        ("Red 6 piece 1 from home\nRed 4 piece 1\n", "R6:yard-1 R4:1-5"),
        ("Red 6 enters square 1\nRed 4: 1 to 5\n", "R6:yard-1 R4:1-5"),
    ] {
        let chat = format!("{lines}Yellow 3 no moves left\n");
        assert_gives(&chat, "british", "", &format!("{game} Y3:-"));
    }
    let capture = "Red 6 out\nRed 1: 1 to 2\nBlue 6 out\nBlue 6: 40 to 46\nBlue 5: 46 to 51\n\
                   Red 1: 2 to 3\nBlue 4: 51 to 3 captures Red, Red goes home\n";
    assert!(events(&import(capture, "british", "").expect(0))[0].ends_with("B4:51x3"));
}

#[test]
fn a_piece_keeps_its_number_between_rows_with_squares_and_rows_without() {
    let chat =
        "Red 6 piece 2 out\nRed 4 piece 2, 1 to 5\nYellow 2 pass\nRed 6 piece 2\nRed 1 piece 2\n";
    let table = "player,roll,piece,from,to\nred,6,2,yard,1\nred,4,2,1,5\nyellow,2,,,\n\
                 red,6,2,?,11\nred,1,2,11,12\n";
    for log in [chat, table] {
        let ldn = import(log, "british", "--piece-ids from-1").expect(0);
        let position = &crate::support::verdicts(&ldn)[0]["position"];
        assert_eq!(position, "R:yard,yard,yard,12 Y:yard,yard,yard,yard turn:Y", "{ldn}");
    }
}

#[test]
fn a_name_or_a_round_that_begins_with_a_hash_is_no_comment() {
    let table = "player,roll,from,to\n# a remark\nAnn,6,yard,1\nAnn,4,1,5\n#1fan,2,,\nBob,3,,\n";
    assert_gives(
        table,
        "british",
        "--players Ann=red,#1fan=green,Bob=blue",
        "R6:yard-1 R4:1-5 G2:- B3:-",
    );
    let sheet = "Round,Red,Yellow\n#1,6 out,2\n,4 piece 1,\n#2,3 piece 1,1\n";
    assert_gives(sheet, "british", "", "R6:yard-1 R4:1-5 Y2:- R3:5-8 Y1:-");
}

#[test]
fn a_fault_that_may_come_from_how_a_sheet_is_read_accuses_nobody() {
    for (sheet, cause) in [
        // Yellow began, so it captures on 2 only after Red has left.
        (
            "Round,Red,Yellow\n1,6 out,6 out\n,1 1-2,6 27-33\n,,5 33-38\n2,1 2-3,6 38-44\n,,5 44-49\n\
             3,1 3-4,5 49-2\n4,3 pass,2 2-4\n",
            "only if another player began",
        ),
        ("Round,Red,Yellow,Green\n1,2,3,4\n2,1,5,2\n", "put the columns in the order of play"),
        ("Round,Red,Yellow\n1,6 out,2\n,4 1-5,\n2,3 5-8,-\n3,2 8-10,1\n", "write every pass"),
        ("Red 3\nYellow 5\nYellow starts\nYellow 6 out\n", "this line is not understood"),
        (
            "Red 6 out\nRed 4, 1 to 5\nYellow 2\nRed 2, 5 to 8\nsorry 5 to 7\nYellow 1\n",
            "may correct",
        ),
        ("Red 6 out\nRed 4, 1 to 5\nYellow 2\nRed 2, 5 to 8\nOops, Red went to 7\n", "may correct"),
    ] {
        let run = import(sheet, "british", "");
        assert_says(&run, cause);
        assert_eq!(run.expect(2), "", "{sheet}");
    }
}

#[test]
fn a_fault_that_no_order_of_columns_and_no_talk_can_mend_is_kept() {
    for (sheet, code) in [
        ("Round,Red,Yellow\n1,6 out,2\n,4 1-5,\n2,3 5-8,1\n,2 8-10,\n3,1 10-11,1\n", "wrong-turn"),
        ("Round,Red,Yellow\n1,6 out,2\n,4 1-5,\n2,3 pass,1\n3,1 5-6,1\n", "must-move"),
        (
            "Red 6 out\nRed 4, 1 to 5\nYellow 2\nRed 2, 5 to 8\nare you sure\nYellow 1\n",
            "wrong-distance",
        ),
    ] {
        let verdicts = verdicts(import(sheet, "british", "").expect(0));
        assert_eq!(verdicts[0]["faults"][0]["code"], code, "{sheet}");
    }
}

#[test]
fn a_heading_among_the_rows_begins_another_game() {
    for sheet in [
        "Player,Roll,Piece\nRed,6,1\nRed,4,1\nYellow,2,\n,,\nGame 2,,\nRed,2,\nYellow,3,\n",
        "Player,Roll,Piece,Scorer\nRed,6,1,A\nRed,4,1,A\nYellow,2,,A\nGame 2,,,A\nRed,2,,A\nYellow,3,,A\n",
        "Round,Red,Yellow\n1,6 out,2\n,4 piece 1,\nRematch\n1,2,3\n",
    ] {
        let games = events(&import(sheet, "british", "").expect(0));
        assert_eq!(games, ["R6:yard-1 R4:1-5 Y2:-", "R2:- Y3:-"]);
    }
}

#[test]
fn asking_for_a_rematch_begins_no_game() {
    let chat = "Red 6 out\nRed 4, 1 to 5\nYellow 2\nYellow: rematch?\nRed 3, 5 to 8\n";
    assert_gives(chat, "british", "", "R6:yard-1 R4:1-5 Y2:- R3:5-8");
}

#[test]
fn a_scorer_who_stops_writing_passes_is_given_a_flag_that_works() {
    let sheet = "player,roll,from,to\nRed,6,yard,1\nRed,1,1,2\nYellow,2,,\nRed,1,2,3\nYellow,3,,\n\
                 Red,1,3,4\nRed,1,4,5\nRed,1,5,6\nRed,1,6,7\n";
    let run = import(sheet, "british", "");
    assert_says(&run, "--passes omitted");
    assert_eq!(run.expect(2), "");
    assert_eq!(
        verdicts(import(sheet, "british", "--passes omitted").expect(0))[0]["verdict"],
        "legal"
    );
}

#[test]
fn columns_under_bare_names_ask_for_the_players_colours() {
    assert_says(&import("Round,Ann,Bob\n1,6 out,2\n", "british", ""), "--players Ann=COLOUR");
}
