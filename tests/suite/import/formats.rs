//! One small game, saved in many ways.

use super::{assert_says, events, import};
use crate::support::verdicts;

const GAME: &str = "R6:yard-1 R3:1-4 Y2:- R1:4-5 Y6:yard-27 Y4:27-31";
const CSV: &str = "player,roll,from,to\nred,6,0,1\nred,3,1,4\nyellow,2,,\nred,1,4,5\nyellow,6,0,1\nyellow,4,1,5\n";
const ROWS: &str = r#"{"color":"red","dice":6,"token":0}
{"color":"red","dice":3,"token":0}
{"color":"yellow","dice":2,"token":null}
{"color":"red","dice":1.0,"token":"0"}
{"color":"yellow","dice":6,"token":2}
{"color":"yellow","dice":4,"token":2}"#;

#[track_caller]
fn assert_is_the_game(log: impl AsRef<[u8]>) -> String {
    let ldn = import(log, "british", "").expect(0);
    assert_eq!(events(&ldn), [GAME]);
    ldn
}

#[test]
fn tables_are_read_as_people_save_them() {
    for log in [
        CSV.replace(',', ";").replace('\n', "\r\n"),
        CSV.replace(',', "\t").replace('\n', "\r"),
        CSV.replace(',', " , ").to_uppercase(),
        format!("\u{feff}[Club night]\n,,,\n\n{CSV}Total,22,,\n"),
        CSV.replace("red,1,", ",,,\nPlayer,Roll,From,To\nred,1,"),
        CSV.replace(",6,", ",6.0,").replace(",,", ",NULL,NaN"),
        CSV.replace(",3,", ",3.00E+00,"),
        CSV.replace(",,", ",0,0"),
        CSV.replace(",,", ",pass,"),
        CSV.replace(",,", ""),
        CSV.replace("roll,from", "\"Dice\nvalue\",\"From\nsquare\""),
        CSV.replace("player,roll,from,to", "Seat No.,Dice (1-6),oldPos,new_position")
            .replace("red", "P1")
            .replace("yellow", "P3"),
    ] {
        assert_is_the_game(log);
    }
    assert_is_the_game(CSV.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
}

#[test]
fn json_is_read_in_every_shape() {
    let list = ROWS.replace('\n', ",\n");
    assert_is_the_game(ROWS);
    assert_is_the_game(format!("// exported\n{}", ROWS.replace("null", "NaN")));
    assert_is_the_game(format!("[{list}]"));
    assert_is_the_game(
        ROWS.replace("\"token\"", "\"legalMoves\":[{\"token\":3}],\"move\":{\"token\"")
            .replace("}\n", "}}\n")
            + "}",
    );
    for log in [
        format!(r#"[{{"events":[{list}],"id":"g7"}}]"#),
        format!(
            r#"{{"version":2,"id":1,"data":{{"games":[{{"gameId":"g7","moves":[{list}]}}]}}}}"#
        ),
        format!(r#"{{"g7":[{list}]}}"#),
        format!(r#"{{"games":{{"g7":{{"log":[{list}]}}}}}}"#),
    ] {
        assert_eq!(verdicts(assert_is_the_game(log))[0]["id"], "g7");
    }
}

#[test]
fn names_are_kept() {
    let list = ROWS.replace('\n', ",");
    let with_names = CSV
        .replace("player", "player,colour")
        .replace("red", "Nørth,red")
        .replace("yellow", "South,yellow");
    let windows_1252: Vec<u8> = with_names.chars().map(|c| c as u8).collect();
    let by_name = CSV.replace("red", "Nørth").replace("yellow", "South");
    for ldn in [
        assert_is_the_game(windows_1252),
        assert_is_the_game(format!(
            r#"{{"moves":[{list}],"players":{{"red":"Nørth","yellow":"South"}}}}"#
        )),
        assert_is_the_game(format!(
            r#"{{"players":[{{"color":"red","name":"Nørth"}},{{"color":"yellow","name":"South"}}],"moves":[{list}]}}"#
        )),
        import(by_name, "british", "--players Nørth=red,south=y").expect(0),
    ] {
        assert!(ldn.contains("[Red \"Nørth\"]\n[Yellow \"South\"]"), "{ldn}");
    }
}

#[test]
fn rolls_and_moves_may_have_a_row_each() {
    let log = "type,seat,value,piece\ngame_start,,,\nchat,0,,\ndice_rolled,0,6,\ntoken_moved,0,,1\ndice_rolled,0,3,\ntimeout,0,,\n\
               dice_rolled,2,2,\nno_move,2,,\ntimeout,0,,\ndice_rolled,2,6,\ntoken_moved,2,6,1\nresigned,0,,\n";
    let run = import(log, "british timeouts=3", "");
    assert_says(&run, "skipped 1 row with no roll or move, on line 3");
    assert_eq!(events(&run.expect(0)), ["R6:yard-1 R3:timeout Y2:- R:timeout Y6:yard-27 R:resign"]);
}

#[test]
fn two_dice_may_be_two_columns_or_an_array() {
    let table = "player,die1,die2,from,to\nred,6,2,0,1\nred,3,4,1,8\nyellow,2,1,,\n";
    let json = r#"[{"player":"red","dice":[6,2],"from":0,"to":1},{"player":"red","dice":[3,4],"from":1,"to":8},{"player":"yellow","dice":[2,1]}]"#;
    for log in [table, json] {
        let ldn = import(log, "british dice=choose", "").expect(0);
        assert_eq!(events(&ldn), ["R6+2:yard-1 R3+4:1-8 Y2+1:-"]);
    }
}

#[test]
fn a_logged_capture_is_a_claim() {
    let log = "player,roll,from,to,captured\nred,6,0,1,false\nred,3,1,4,true\nyellow,2,,,\n";
    let ldn = import(log, "british", "").expect(0);
    assert_eq!(events(&ldn), ["R6:yard-1 R3:1x4 Y2:-"]);
    assert_eq!(verdicts(ldn)[0]["faults"][0]["code"], "false-capture");
}

#[test]
fn columns_can_be_named() {
    let log = CSV.replace("player,roll,from,to", "Farbe,Wurf,von,nach");
    assert_says(&import(&log, "british", ""), "header: --column colour=NAME,roll=NAME");
    let ldn = import(&log, "british", "--column colour=farbe,roll=Wurf,from=von,to=nach").expect(0);
    assert_eq!(events(&ldn), [GAME]);
}

#[test]
fn any_piece_of_a_stack_may_be_the_one_captured() {
    let rules = "german pieces=2 head-start=2 stack=share pair=capture-one must=none";
    for spared in [0, 1] {
        let log = format!(
            "colour,roll,piece\nred,1,0\nblue,6,0\nblue,1,0\nred,1,1\nblue,4,0\nred,1,{spared}\nblue,1,1\nred,2,{spared}\n"
        );
        let ldn = import(log, rules, "").expect(0);
        assert_eq!(
            events(&ldn),
            ["R1:1-2 B6:31-37 B1:37-38 R1:1-2 B4:38x2 R1:2-3 B1:31-32 R2:3-5"]
        );
    }
}

#[test]
fn games_with_no_id_column_are_pointed_out() {
    let log = "n,player,roll,piece\n1.0,red,1,\n1,blue,resign,\n2,red,2,\n2,blue,3,\n";
    assert_says(&import(log, "british", ""), "--column game=NAME");
    let games = verdicts(import(log, "british", "--column game=n").expect(0));
    assert_eq!(games.iter().map(|game| &game["id"]).collect::<Vec<_>>(), ["1", "2"]);
}

#[test]
fn a_row_may_announce_each_game() {
    let start = |id| format!("{{\"type\":\"game_started\",\"gameId\":{id}}}\n");
    let log = format!("{}{ROWS}\n{}{ROWS}\n{}", start("7"), start("null"), start("9"));
    let ldn = import(log, "british", "").expect(0);
    assert_eq!(events(&ldn), [GAME, GAME]);
    assert_eq!(verdicts(ldn)[0]["id"], "7");
}

#[test]
fn rows_that_only_announce_offer_or_refuse_change_nothing() {
    let log = |row: &str| {
        format!(
            "type,colour,dice,piece,from,to\nroll,red,6,,,\n{row}\nmove,red,,0,0,1\n\
             roll,red,3,,,\nmove,red,,0,1,4\nturn_passed,red,,,,\nroll,yellow,2,,,\n"
        )
    };
    for row in [
        "extra_roll,red,,,,",
        "roll_requested,red,,,,",
        "legal_moves,red,6,0,0,1",
        "awaiting_move,red,,,,",
        "move_rejected,red,,0,0,6",
        "invalid_move,red,6,0,0,6",
        "piece_selected,red,,0,,",
    ] {
        assert_eq!(
            events(&import(log(row), "british", "").expect(0)),
            ["R6:yard-1 R3:1-4 Y2:-"],
            "{row}"
        );
    }
}

#[test]
fn a_forfeited_turn_is_no_resignation() {
    for (kind, ending) in [
        ("turn_forfeited", "R6:-"),
        ("three_sixes_forfeit", "R6:-"),
        ("player_forfeited", "R6:- R:resign"),
    ] {
        let log = format!(
            "type,colour,dice,from,to\nroll,yellow,1,,\nmove,red,6,0,1\nmove,red,6,1,7\n\
             roll,red,6,,\n{kind},red,,,\n"
        );
        let expected = format!("Y1:- R6:yard-1 R6:1-7 {ending}");
        assert_eq!(events(&import(log, "indian", "").expect(0)), [expected]);
    }
}

#[test]
fn a_capture_column_that_holds_something_else_accuses_nobody() {
    let log = |cell: &str| {
        let rows = ["red,6,0,1", "red,6,1,7", "red,3,7,10"].map(|row| format!("{row},{cell}\n"));
        format!("player,roll,from,to,captured\n{}yellow,2,,,\n", rows.concat())
    };
    let game = ["R6:yard-1 R6:1-7 R3:7-10 Y2:-"];
    assert_eq!(events(&import(log("FALSCH"), "british", "").expect(0)), game);
    let doubt = import(log("2"), "british", "");
    assert_says(&doubt, "to ignore it: --column capture=");
    assert_eq!(doubt.expect(2), "");
    assert_eq!(events(&import(log("2"), "british", "--column capture=").expect(0)), game);
    let judged = import(log("2"), "british", "--column capture=captured").expect(0);
    assert_eq!(verdicts(judged)[0]["faults"][0]["code"], "false-capture");
}

#[test]
fn rows_may_call_players_by_the_ids_of_their_games_list() {
    let game = |id: &str, first: &str, second: &str| {
        format!(
            r#"{{"id":"{id}","players":[{{"id":"u1","color":"{first}"}},{{"id":"u2","color":"{second}"}}],"moves":[{{"playerId":"u1","dice":2}},{{"playerId":"u2","dice":3,"piece":null}}]}}"#
        )
    };
    let log = format!("[{},{}]", game("a", "red", "yellow"), game("b", "blue", "green"));
    assert_eq!(events(&import(log, "british", "").expect(0)), ["R2:- Y3:-", "B2:- G3:-"]);
}

#[test]
fn squares_are_read_or_their_absence_is_noted() {
    let log = |from: &str, to: &str| {
        let moved = |dice, squares: [u8; 2]| {
            let [from, to] = [(from, squares[0]), (to, squares[1])]
                .map(|(cell, square)| cell.replace('#', &square.to_string()));
            format!("{{\"color\":\"red\",\"dice\":{dice},\"piece\":0,{from},{to}}}\n")
        };
        moved(6, [0, 1]) + &moved(4, [1, 6]) + "{\"color\":\"yellow\",\"dice\":2}\n"
    };
    let read = import(log(r#""from":{"index":#}"#, r#""to":{"index":#}"#), "british", "");
    assert_eq!(events(&read.expect(0)), ["R6:yard-1 R4:1-6 Y2:-"]);
    assert_says(&import(log(r#""von":#"#, r#""nach":#"#), "british", ""), "a miscount cannot show");
}

#[test]
fn a_log_is_read_in_the_encoding_that_is_named() {
    let log = b"colour,name,roll,from,to\nRed,\xd1\xe5\xe2\xe5\xf0,2,,\nBlue,B,3,,\n";
    assert!(
        import(log, "british", "--encoding windows-1251").expect(0).contains("[Red \"Север\"]")
    );
}
