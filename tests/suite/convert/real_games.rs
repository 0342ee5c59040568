//! Endings, rulings, times and gaps in JSON and CSV.

use serde_json::{Value, json};

use super::csv::column;
use super::round_trips::assert_round_trips;
use super::{codes, convert, game};
use crate::support::{run_with_input, verdicts};

/// Red is to roll.
fn from(position: &str, items: &str) -> String {
    format!("[Rules \"indian\"] [Position \"{position} turn:R\"] {items}\n")
}

fn record(ldn: &str) -> Value {
    convert("jsonl", ldn).json().remove(0)
}

const STOOD: &str = "R4:1-6 stands:\"seen \\\"late\\\"\" Y2:- R3:6-9";

/// Every form of version 2, in legal and illegal games.
pub fn games() -> String {
    let items = [
        "R3:1-4 end:time@600.25 result:R",
        "end:agreed result:draw",
        "end:abandoned R1:1-2",
        "R3:a end:ruling {late} result:Y=R",
        STOOD,
        "set:\"R:7 Y:30 turn:Y\" Y1:30-31 R1:a set:\"Y:9 R:h1,2 turn:R\" R1:b",
        "R4:1-5(auto)@31.5 Y2:-(auto) R1:a@999999999999.999 Y:resign@0.001",
        "R?:1-5 Y?:- R3:? Y2:- R?:a Y?:?(auto)@7",
        "R?:1-8 Y?:timeout",
        "omits:passes R3:1-4 R4:4-8",
        "nonce:120 R3:1-4",
    ];
    let two_dice =
        "[Rules \"nordic dice=choose\"] [Position \"R:1 Y:30 turn:R\"] R?+3:1-4 Y2+?:?\n";
    items.map(|items| from("R:1 Y:yard", items)).concat() + two_dice
}

#[test]
fn every_form_survives() {
    let unreadable = verdicts(games()).into_iter().filter(|it| it["verdict"] == "unreadable");
    assert_eq!(unreadable.collect::<Vec<_>>(), [Value::Null; 0]);
    assert_round_trips(&games());
}

#[test]
fn only_a_game_with_a_new_form_is_version_2() {
    let records = convert("jsonl", games()).json();
    assert_eq!(records.iter().map(|record| &record["ldn"]).collect::<Vec<_>>(), [2; 12]);
    assert_eq!(record("[LDN \"2\"] R1:- Y1:-")["ldn"], 1);
    let mislabelled = convert("jsonl", games()).stdout.replace("\"ldn\":2", "\"ldn\":1");
    assert_eq!(codes(mislabelled), codes(games()));
}

#[test]
fn the_new_forms_are_spelled_as_the_spec_says() {
    let ldn = from("R:1 Y:yard", "nonce:120 R?:1-5(auto)@2.5 Y2:?@3 end:time@600 result:R");
    let record = record(&ldn);
    assert_eq!(record["preface"], json!([{"nonce": 120}]));
    let moved = json!([{"piece": "a", "from": "1", "to": "5", "captures": []}]);
    assert_eq!(
        record["events"],
        json!([
            {"player": "R", "action": "move", "dice": ["?"], "moves": moved, "auto": true, "time": 2.5},
            {"player": "Y", "action": "?", "dice": [2], "moves": "?", "time": 3,
             "notes": [{"end": "time", "time": 600}, {"result": "R"}]},
        ])
    );
    for state in [&record["end"], &verdicts(&ldn)[0]] {
        assert_eq!(
            json!([state["ended"], state["declared"], state["result"]]),
            json!(["time", "R", null])
        );
    }
    let filled = json!([{"event": 1, "text": "R4:1-5(auto)@2.5"}, {"event": 2, "text": "Y2:-@3"}]);
    assert_eq!(verdicts(&ldn)[0]["filled"], filled);
}

#[test]
fn what_only_some_games_show_is_not_written() {
    // Red's piece captures on 3 only if the unknown die is a two.
    let ldn = from("R:1 Y:3", "R?:a");
    let record = &run_with_input(&["convert", "--to", "jsonl", "--positions"], &ldn).json()[0];
    let moved = json!([{"piece": "a", "from": null, "to": null, "captures": []}]);
    assert_eq!(
        record["events"],
        json!([{"player": "R", "action": "move", "dice": ["?"], "moves": moved}])
    );
    for state in [&record["end"], &verdicts(&ldn)[0]] {
        assert_eq!(json!([state["position"], state["hash"]]), json!([null, null]));
    }
    assert_eq!(record["end"]["played"], 1);
    let table = run_with_input(&["convert", "--to", "csv", "--positions"], &ldn).expect(0);
    let cells = ["dice", "die1", "to", "captures", "position", "legality", "gap"];
    assert_eq!(
        cells.map(|name| column(&table, name).remove(0)),
        ["?", "", "", "", "", "legal", "true"]
    );
}

#[test]
fn a_ruling_shows_whether_or_not_it_is_accepted() {
    let ldn = from("R:1 Y:yard", &format!("{STOOD} set:\"R:7 Y:30 turn:Y\""));
    let fault = &verdicts(&ldn)[0]["faults"][0];
    assert_eq!(json!([fault["code"], fault["stands"]]), json!(["wrong-distance", true]));
    let accepted = |more: &[&str]| {
        run_with_input(&[&["convert", "--accept-rulings", "--to"], more].concat(), &ldn)
    };
    assert_eq!(
        [&record(&ldn)["verdict"], &accepted(&["jsonl"]).json()[0]["verdict"]],
        ["illegal", "legal"]
    );
    assert_eq!(codes(accepted(&["jsonl"]).expect(0)), ["ruled"]);
    let (strict, lenient) = (convert("csv", &ldn).expect(0), accepted(&["csv"]).expect(0));
    assert_eq!(column(&strict, "legality"), ["illegal", "unchecked", "unchecked"]);
    assert_eq!(column(&lenient, "legality"), ["stands", "legal", "legal"]);
    for table in [strict, lenient] {
        assert_eq!(column(&table, "rulings"), ["stands", "", "set"]);
    }
    assert_eq!(column(&accepted(&["csv", "--per-game"]).expect(0), "rulings"), ["2"]);
    let set_first =
        convert("csv", from("R:1 Y:yard", "set:\"R:7 Y:30 turn:Y\" Y1:30-31")).expect(0);
    assert_eq!(column(&set_first, "rulings"), ["set-before"]);
}

#[test]
fn csv_has_times_and_endings() {
    let ldn = from("R:1 Y:yard", "R4:1-5(auto)@2.5 Y2:- end:forfeit@60 result:Y");
    let events = convert("csv", &ldn).expect(0);
    let games = run_with_input(&["convert", "--to", "csv", "--per-game"], &ldn).expect(0);
    for (name, of_events, of_game) in [
        ("auto", ["true", "false"], "1"),
        ("time", ["2.5", ""], "60"),
        ("ended", ["forfeit"; 2], "forfeit"),
        ("declared", ["Y"; 2], "Y"),
    ] {
        assert_eq!(column(&events, name), of_events, "{name}");
        assert_eq!(column(&games, name), [of_game], "{name}");
    }
}

#[test]
fn a_proof_says_whether_it_has_a_seed() {
    let commit = format!("[DiceCommit \"{}\"]", "ab".repeat(32));
    let seeded = |tags: &str| verdicts(format!("{tags} R1:- Y1:-\n"))[0]["seeded"].clone();
    let all =
        [String::new(), commit.clone(), commit + "[DiceSeed \"s\"]"].map(|tags| seeded(&tags));
    assert_eq!(json!(all), json!([null, false, true]));
}

#[test]
fn a_malformed_form_is_refused_with_its_place_and_spelling() {
    for (fields, spelling) in [
        (r#""dice":[0]"#, r#""?" for an unknown"#),
        (r#""dice":[null]"#, r#""?" for an unknown"#),
        (r#""dice":[1],"moves":["?"]"#, r#""moves": "?""#),
        (r#""dice":[1],"moves":"??""#, r#""?" for an unknown move"#),
        (r#""dice":[1],"moves":"?","action":"pass""#, r#""moves": "?""#),
        (r#""dice":[1],"time":"1:30""#, r#""time": 12.5"#),
        (r#""dice":[1],"time":-1"#, r#""time": 12.5"#),
        (r#""dice":[1],"time":1.2345"#, r#""time": 12.5"#),
        (r#""dice":[1],"time":1e300"#, r#""time": 12.5"#),
        (r#""action":"resign","auto":true"#, "leave out auto"),
        (r#""dice":[1],"notes":[{"end":"timeout"}]"#, r#"{"end": "time"}"#),
        (r#""dice":[1],"notes":[{"time":3}]"#, r#"{"end": "time", "time": 600}"#),
        (r#""dice":[1],"notes":[{"end":"time","result":"R"}]"#, r#"{"result": "R"}"#),
        (r#""dice":[1],"notes":[{"stands":true}]"#, r#"{"stands": "noticed too late"}"#),
        (r#""dice":[1],"notes":[{"omits":"moves"}]"#, r#"{"omits": "passes"}"#),
        (r#""dice":[1],"notes":[{"omits":"passes"}]"#, r#"{"omits": …} must come before"#),
        (r#""dice":[1],"notes":[{"nonce":-1}]"#, r#"{"nonce": 1}"#),
    ] {
        let text =
            format!("{{\"players\":[\"R\",\"Y\"],\"events\":[\n{{\"player\":\"R\",{fields}}}]}}");
        let fault = &verdicts(text)[0]["faults"][0];
        assert_eq!(json!([fault["code"], fault["line"]]), json!(["syntax", 2]), "{fields}");
        assert!(fault["message"].as_str().unwrap().contains(spelling), "{fields}: {fault}");
    }
}

#[test]
fn a_time_may_be_a_sum_of_floats() {
    let event = json!({"player": "R", "dice": [1], "time": 0.1 + 0.2});
    let ldn = convert("ldn", json!({"players": ["R", "Y"], "events": [event]}).to_string());
    assert!(ldn.expect(0).ends_with("R1:-@0.3\n"));
}

#[test]
fn a_doubted_game_keeps_its_events_and_stays_unreadable() {
    let lost_round = game("R6:yard-1 R2:1-3 Y1:-\n3. R1:7-8 Y1:-");
    let lost_rules = "[LDN \"1\"] {rules: swedish} R1:yard-1 Y2:-\n".to_owned();
    for (ldn, code, events) in [(lost_round, "doubtful", 5), (lost_rules, "lost-rules", 2)] {
        assert_eq!(codes(&ldn), [code]);
        let once = convert("jsonl", &ldn).expect(2);
        let twice = convert("jsonl", &once).expect(2);
        for json in [once, twice] {
            let mut record: Value = json.parse().unwrap();
            assert_eq!(record["events"].as_array().unwrap().len(), events);
            assert_eq!(codes(&json), [code]);
            assert_eq!(convert("ldn", &json).expect(2), ldn);
            record["damage"] = Value::Null;
            assert_eq!(codes(record.to_string()), ["syntax"]);
        }
    }
}
