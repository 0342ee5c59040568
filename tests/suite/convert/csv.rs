//! The two CSV tables.

use super::{convert, game};
use crate::support::run_with_input;

pub fn column(table: &str, name: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let index = reader.headers().unwrap().iter().position(|header| header == name).unwrap();
    reader.records().map(|row| row.unwrap()[index].to_owned()).collect()
}

#[test]
fn a_row_for_each_event() {
    let ldn = "[Id \"7\"] [Position \"R:5,50 Y:7 turn:R\"] R2:a Y6:yard-27 Y1:27-28 R3:50-h2 Y1:28-30 R:resign";
    let table = convert("csv", ldn).expect(0);
    assert_eq!(
        table.lines().collect::<Vec<_>>(),
        [
            "file,game,id,verdict,event,player,name,action,dice,die1,die2,piece,from,to,from_step,to_step,captures,captured,legality,code,auto,time,rulings,owner,moves,all_moves,fault_move,ended,declared,gap,winner,winner_colour",
            "-,1,7,illegal,1,R,,move,2,2,,a,5,7,5,7,1,Ya,legal,,false,,,R,1,,,,,false,,",
            "-,1,7,illegal,2,Y,,move,6,6,,a,yard,27,0,1,0,,legal,,false,,,Y,1,,,,,false,,",
            "-,1,7,illegal,3,Y,,move,1,1,,a,27,28,1,2,0,,legal,,false,,,Y,1,,,,,false,,",
            "-,1,7,illegal,4,R,,move,3,3,,b,50,h2,50,53,0,,legal,,false,,,R,1,,,,,false,,",
            "-,1,7,illegal,5,Y,,move,1,1,,,28,30,2,4,,,illegal,wrong-distance,false,,,Y,1,,,,,false,,",
            "-,1,7,illegal,6,R,,resign,,,,,,,,,,,unchecked,,false,,,,0,,,,,false,,",
        ]
    );
}

#[test]
fn no_game_goes_missing_and_a_false_claim_blames_no_event() {
    let ldn = [game("R9:-"), game("R1:- result:Y"), super::HEAD.to_owned()].concat();
    let table = run_with_input(&["convert", "--to", "csv", "--positions"], ldn).expect(2);
    assert_eq!(column(&table, "verdict"), ["unreadable", "illegal", "legal"]);
    assert_eq!(column(&table, "legality"), ["", "legal", ""]);
    assert_eq!(column(&table, "code"), ["syntax", "wrong-result", ""]);
    assert_eq!(column(&table, "position")[1], "R:yard,yard,yard,yard Y:yard,yard,yard,yard turn:Y");
}

#[test]
fn a_row_for_each_game() {
    let ldn = [game("R:resign"), game("R1:- Y6:- R1:-"), game("R9:-")].concat();
    let table = run_with_input(&["convert", "--to", "csv", "--per-game"], ldn).expect(2);
    for (name, values) in [
        ("players", ["RY"; 3]),
        ("yellow", ["South"; 3]),
        ("events", ["1", "3", ""]),
        ("played", ["1", "1", "0"]),
        ("result", ["Y", "", ""]),
        ("code", ["", "must-move", "syntax"]),
        ("fault_event", ["", "2", "1"]),
    ] {
        assert_eq!(column(&table, name), values, "{name}");
    }
}

#[test]
fn a_name_is_never_a_formula() {
    let ldn = "[Id \"@A1\"] [Red \"=1+1\"] [Green \" -2,\\\"3\\n\"] R1:- G1:-";
    let events = convert("csv", ldn).expect(0);
    assert_eq!(column(&events, "name"), ["'=1+1", "' -2,\"3\n"]);
    let games = run_with_input(&["convert", "--to", "csv", "--per-game"], ldn).expect(0);
    assert_eq!([column(&games, "id"), column(&games, "red")].concat(), ["'@A1", "'=1+1"]);
}

#[test]
fn no_separator_or_wide_sign_lets_a_formula_through() {
    for (name, safe) in [
        ("x;=1+1", "x;'=1+1"),
        ("x,+1|@A1\t-1", "x,'+1|'@A1\t'-1"),
        ("x\n \"=1\";=2", "x\n' \"=1\";'=2"),
        ("＝1;＋1;－1;＠1", "'＝1;'＋1;'－1;'＠1"),
        ("\u{feff}=1", "'\u{feff}=1"),
        ("\tx", "'\tx"),
        ("Anne-Marie; a@b, 1+1", "Anne-Marie; a@b, 1+1"),
    ] {
        let events = [serde_json::json!({"player": "R", "dice": [1]})];
        let record = serde_json::json!({"players": {"R": name, "Y": ""}, "events": events});
        assert_eq!(column(&convert("csv", record.to_string()).expect(0), "name"), [safe]);
    }
}

#[test]
fn a_byte_order_mark_comes_once_and_only_before_csv() {
    let ldn = game("R1:-").repeat(600);
    let marked = run_with_input(&["convert", "--to", "csv", "--bom"], &ldn).expect(0);
    assert_eq!(marked, format!("\u{feff}{}", convert("csv", &ldn).expect(0)));
    let refused = run_with_input(&["convert", "--to", "json", "--bom"], "");
    assert!(refused.stderr.contains("--bom goes only with --to csv"), "{}", refused.stderr);
}

fn csv_with(flags: &str, ldn: &str) -> String {
    let arguments: Vec<_> =
        ["convert", "--to", "csv"].into_iter().chain(flags.split(' ')).collect();
    run_with_input(&arguments, ldn).expect(0)
}

#[test]
fn the_winner_is_first_alone_in_a_legal_game() {
    let teams = "[LDN \"1\"] [Red \"=A\"] [Green \"B\"] [Yellow \"C\"] [Blue \"D\"] \
                 [Rules \"british teams=on\"]\nR1:- G:resign\n";
    let games = [
        game("R:resign"),
        game("R1:-"),
        game("R:resign Y1:-"),
        game("R1:- end:agreed result:R"),
        game("R1:- end:agreed result:draw"),
        teams.to_owned(),
    ];
    let table = csv_with("--per-game", &games.concat());
    assert_eq!(column(&table, "winner"), ["South", "", "", "North", "", "'=A & C"]);
    assert_eq!(column(&table, "winner_colour"), ["Y", "", "", "R", "", "R+Y"]);
    assert_eq!(column(&csv_with("--bom", &game("R1:- Y:resign")), "winner"), ["North"; 2]);
}

#[test]
fn chosen_tags_come_last_once_each_and_are_inert() {
    let ldn =
        "[LDN \"1\"] [Event \"=Cup\"] [Round \"2\"] R1:- Y1:-\n[LDN \"1\"] [round \"3\"] R1:- Y1:-";
    let table = csv_with("--per-game --tag-columns Round,Event,ROUND,a;=1", ldn);
    assert!(table.lines().next().unwrap().ends_with("winner_colour,tag_Round,tag_Event,tag_a;'=1"));
    assert_eq!(column(&table, "tag_Round"), ["2", "3"]);
    assert_eq!(
        column(&csv_with("--tag-columns Event", ldn), "tag_Event"),
        ["'=Cup", "'=Cup", "", ""]
    );
}

#[test]
fn the_alternatives_are_those_before_each_event_up_to_the_first_fault() {
    let start = "[Rules \"british\"] [Position \"R:5 Y:7 turn:R\"]";
    let ldn = format!("{start} R6:yard-1 R2:5x7 Y3:- R1:1-3 Y1:-");
    let table = csv_with("--legal", &ldn);
    let legal = ["R6:yard-1 R6:5-11", "R2:1-3 R2:5x7", "Y3:-", "R1:1-2 R1:7-8", ""];
    assert_eq!(column(&table, "legal"), legal);
    assert_eq!(column(&table, "choices"), ["2", "2", "1", "2", ""]);
    for unknown in ["Y1:7-8", "R?:5-6", "R:resign"] {
        assert_eq!(column(&csv_with("--legal", &format!("{start} {unknown}")), "legal"), [""]);
    }
}

#[test]
fn options_that_do_not_go_together_are_refused_by_name() {
    for (flags, reason) in [
        ("json --legal", "--legal goes only with --to csv"),
        ("ldn --tag-columns Event", "--tag-columns goes only with --to csv"),
        ("csv --per-game --legal", "--legal needs a row for each event"),
        ("csv --per-game --positions", "--positions needs a row for each event"),
        ("csv --tag-columns rules", "rules is one of LDN's own tags"),
    ] {
        let arguments: Vec<_> = ["convert", "--to"].into_iter().chain(flags.split(' ')).collect();
        let refused = run_with_input(&arguments, game("R1:-"));
        assert!(refused.stderr.contains(reason), "{}", refused.stderr);
        assert_eq!(refused.expect(2), "");
    }
}
