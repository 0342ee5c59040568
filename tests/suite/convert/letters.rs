//! A piece keeps the name that its record gave it.

use serde_json::{Value, json};

use super::csv::column;
use super::round_trips::assert_round_trips;
use super::{codes, convert, fmt, game};

fn pieces(json: &str) -> Vec<Value> {
    let record: Value = json.parse().unwrap();
    let moves =
        record["events"].as_array().unwrap().iter().flat_map(|it| it["moves"].as_array().unwrap());
    moves.map(|it| json!([it["piece"], it["from"]])).collect()
}

fn by_hand(moves: &[(u8, Value)]) -> String {
    let event = |(die, only): &(u8, Value)| json!({"player": "R", "dice": [die], "moves": [only]});
    json!({"players": ["R", "Y"], "events": moves.iter().map(event).collect::<Vec<_>>()})
        .to_string()
}

#[test]
fn json_and_csv_keep_a_letter() {
    let ldn = game("R6:c R4:c Y2");
    let json = convert("jsonl", &ldn).expect(0);
    assert_eq!(pieces(&json), [json!(["c", "yard"]), json!(["c", "1"])]);
    for input in [&ldn, &json] {
        assert_eq!(column(&convert("csv", input).expect(0), "piece"), ["c", "c", ""]);
        assert_eq!(fmt(input).expect(0), game("R6:c-1 R4:1-5 Y2:-"));
    }
    assert_eq!(pieces(&convert("jsonl", &json).expect(0)), pieces(&json));
}

#[test]
fn letters_survive_stacks_captures_and_positions() {
    let games = [
        "[Rules \"indian\"] [Position \"R:5,3,1 Y:4 turn:R\"] R3:b Y1:4x5 Y2:5-7 R2:c",
        "[Rules \"indian\"] [Position \"R:1,1,3 Y:30 turn:R\"] R2:b Y1:30-31 R1:c Y1:31-32 R1:3-4",
        "[Rules \"points\"] [Position \"R:5,3,1,1 Y:4,27,27,27 turn:Y\"] Y1:4x5 Y1:5-6 R1:c",
        "[Rules \"nigerian\"] [Position \"R:7,4 Y:30 turn:R\"] R3+2:b-7/b-9",
    ];
    let ldn = games.map(|game| format!("[LDN \"1\"] {game}\n")).concat();
    assert_eq!(codes(&ldn), ["legal"; 4]);
    assert_round_trips(&ldn);
    let json = convert("jsonl", &ldn).expect(0);
    for table in [convert("csv", &ldn), convert("csv", &json), convert("csv", fmt(&json).stdout)] {
        assert_eq!(
            column(&table.stdout, "piece").concat(),
            "baac".to_owned() + "bacab" + "aac" + "b"
        );
    }
}

#[test]
fn a_letter_chooses_among_the_pieces_on_its_place() {
    let out = |piece: &str| (6, json!({"piece": piece, "from": "yard", "to": 1}));
    let on = |piece: &str| (4, json!({"piece": piece}));
    assert_eq!(codes(by_hand(&[out("c"), on("c")])), ["legal"]);
    assert_eq!(codes(by_hand(&[out("c"), on("a")])), ["cannot-open"]);
    assert_eq!(codes(fmt(by_hand(&[out("c"), on("a")])).expect(0)), ["cannot-open"]);
    let elsewhere = by_hand(&[out("c"), (4, json!({"piece": "b", "from": 1, "to": 5}))]);
    assert_eq!(pieces(&convert("jsonl", elsewhere).expect(0))[1], json!(["c", "1"]));
}

#[test]
fn a_letter_is_kept_where_an_unmarked_jump_has_taken_another_piece() {
    // Piece a jumps on from 5 to 12, where b joins it. Then b leaves, and a goes from 12 to 13.
    let moves = [
        (4, json!({"piece": "a", "from": "1", "to": "5"})),
        (4, json!({"piece": "b", "from": "1", "to": "12"})),
        (2, json!({"piece": "b", "from": "12", "to": "14"})),
        (1, json!({"piece": "a", "to": "13"})),
    ];
    let round = |(die, made)| {
        [
            json!({"player": "R", "dice": [die], "moves": [made]}),
            json!({"player": "Y", "dice": [1], "moves": []}),
        ]
    };
    let events = moves.map(round).concat();
    let game = json!({"ldn": 1, "rules": "indian jumps=on", "position": "R:1,1 Y:yard turn:R", "events": events});
    assert_eq!(codes(game.to_string()), ["legal"]);
}
