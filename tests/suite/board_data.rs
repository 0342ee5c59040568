//! The board and the captions that a front end is given.

use ludo_replay::Game;
use ludo_replay::api::board::{Options, board, caption};
use serde_json::{Value, json};

use crate::report::{all_between, between, mark, words};

fn try_drawing(options: Value) -> Result<Value, String> {
    let options: Options = serde_json::from_value(options).map_err(|error| error.to_string())?;
    board(&options).map(|board| json!(board)).map_err(|error| error.to_string())
}

fn svg(options: Value) -> String {
    try_drawing(options).unwrap()["svg"].as_str().unwrap().to_owned()
}

fn told(rules: &str, position: &str, event: &str) -> Value {
    let game = Game::from_position(rules.parse().unwrap(), position).unwrap();
    json!(caption(&game, &event.parse().unwrap()))
}

#[test]
fn pieces_may_stand_where_the_rules_forbid() {
    let drawn = try_drawing(json!({"rules": "german", "pieces": {"red": ["5", "5"], "Y": ["5"]}}));
    let pieces = drawn.unwrap()["pieces"].as_array().unwrap().clone();
    let places: Vec<_> = pieces.iter().map(|piece| piece["place"].as_str().unwrap()).collect();
    assert_eq!(places, ["5", "5", "yard", "yard", "5", "yard", "yard", "yard"]);
    assert_eq!(pieces[4]["spoken"], "Yellow's piece a, on 5");
    // Square 5 of this board is in row 4 and column 4, and squares are 40 wide.
    for axis in ["x", "y"] {
        assert!((160..200).contains(&pieces[4]["point"][axis].as_i64().unwrap()));
    }
}

#[test]
fn every_place_has_a_target_and_none_overlap() {
    for (rules, count) in
        [("nordic", 52 + 4 * 7), ("british-long column=long", 68 + 4 * 10), ("german", 40 + 4 * 5)]
    {
        let drawn = try_drawing(json!({"rules": rules, "direction": "counter-clockwise"})).unwrap();
        let places = drawn["places"].as_array().unwrap();
        assert_eq!(places.len(), count, "{rules}");
        let number = |value: &Value| value.as_i64().unwrap();
        for (index, one) in places.iter().enumerate() {
            for other in &places[..index] {
                let apart =
                    |axis| (number(&one["centre"][axis]) - number(&other["centre"][axis])).abs();
                let reach = (number(&one["size"]) + number(&other["size"])) / 2;
                assert!(apart("x").max(apart("y")) >= reach, "{one} and {other}");
            }
        }
    }
}

#[test]
fn seats_and_direction_move_the_targets() {
    let options = json!({"seats": ["B", "R", "G", "Y"], "direction": "counter-clockwise"});
    assert_eq!(
        try_drawing(options).unwrap()["places"][0],
        json!({
            "colour": null, "place": "1", "centre": {"x": 540, "y": 260}, "size": 40,
            "spoken": "square 1, Blue's start, shield: safe for its own colour",
        })
    );
}

#[test]
fn the_picture_has_no_style_script_or_id() {
    let svg = svg(json!({"position": "R:1 Y:3 turn:R", "played": "R2:1x3", "names": {"R": "<b>"}}));
    for part in ["style", "script", " id=", "url(", "href", "<b>"] {
        assert!(!svg.contains(part), "{part}");
    }
}

#[test]
fn played_legal_and_refused_moves_are_marked() {
    // Squares 1 to 5 are in row 6, columns 1 to 5.
    let played = svg(json!({"position": "R:1 Y:3 turn:R", "played": "R2:1x3"}));
    assert!(played.contains("Red: 3, yard, yard, yard. Yellow: yard, yard, yard, yard."));
    assert!(
        mark(&played, "trail").starts_with("M71 269 ")
            && mark(&played, "capture").starts_with("M140 260m")
    );
    assert!(mark(&played, "sent_back").starts_with("M151 269Q"));

    let legal = svg(json!({"pieces": {"R": ["1", "2"]}, "legal": ["R2:1-3", "R2:2-4", "R2:-"]}));
    assert_eq!(mark(&legal, "legal"), "M71 269 144 269M111 269 184 269");

    let refused =
        svg(json!({"rules": "british", "position": "R:1 Y:3,3 turn:R", "refused": "R4:1-5"}));
    assert_eq!(mark(&refused, "played"), "M71 269 224 269");
    assert!(mark(&refused, "obstacle").starts_with("M140 260m"));
}

#[test]
fn a_game_is_drawn_with_its_names_and_direction() {
    let drawn =
        try_drawing(json!({"names": {"R": "Ann"}, "direction": "counter-clockwise"})).unwrap();
    assert!(drawn["svg"].as_str().unwrap().contains(">Red · Ann<"));
    assert_eq!(drawn["places"][0]["centre"], json!({"x": 540, "y": 260}));
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_cause() {
    let position = "R:1 Y:3 turn:R";
    for (options, cause) in [
        (json!({"colour": "R"}), "unknown field `colour`"),
        (json!({"rules": "chess"}), "chess"),
        (json!({"seats": ["R", "G", "Y", "B", "R"]}), "each of the four colours once"),
        (json!({"direction": "up"}), "\"up\" is not clockwise"),
        (json!({"names": {"pink": "Ann"}}), "\"pink\" is not red"),
        (json!({"pieces": {"R": [], "red": []}}), "Red is listed twice"),
        (json!({"pieces": {"R": ["53"]}}), "\"53\" is not on this board"),
        (json!({"pieces": {"R": ["1", "1", "1", "1", "1"]}}), "Red has 5 pieces"),
        (json!({"pieces": {}, "position": position}), "not both"),
        (json!({"pieces": {"R": []}, "played": "R1:-"}), "only in a position"),
        (json!({"position": position, "played": "R1:1-3"}), "not to 3"),
        (json!({"position": position, "refused": "R1:1-2"}), "is legal"),
        (json!({"position": position, "legal": ["R1:1-99"]}), "cannot draw \"R1:1-99\""),
        (json!({"position": position, "legal": ["R1:a"]}), "both places"),
    ] {
        let error = try_drawing(options).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn globes_are_safe_and_stars_jump_on_a_board_with_jumps() {
    let drawn = try_drawing(json!({"rules": "globe-star"})).unwrap();
    assert_eq!(drawn["places"][8]["spoken"], "square 9, globe: safe for everyone");
    assert_eq!(drawn["places"][4]["spoken"], "square 5, star: a piece jumps on");
    let count = |word: &str| {
        let mut key = drawn["key"].as_array().unwrap().iter();
        let emblem = key.find(|it| it["meaning"].as_str().unwrap().starts_with(word)).unwrap();
        drawn["svg"].as_str().unwrap().matches(emblem["path"].as_str().unwrap()).count()
    };
    assert_eq!((count("globe"), count("star:")), (4, 8));
    let indian = try_drawing(json!({"rules": "indian"})).unwrap();
    assert_eq!(indian["places"][8]["spoken"], "square 9, star: safe for everyone");
}

#[test]
fn long_names_stay_distinct_and_lose_their_direction_marks() {
    let names = json!({"R": "Alexandria Montgomery Smith", "G": "Alexandria Montgomery Jones", "Y": "\u{202b}نور!\u{202c}"});
    let svg = svg(json!({"names": names}));
    let labels: Vec<_> =
        all_between(&svg, "<g class=\"yard\"", "</g>").into_iter().map(words).collect();
    let labels: Vec<_> = labels.iter().map(|it| it.replace(['\u{2068}', '\u{2069}'], "")).collect();
    assert_eq!(labels, ["Red · Alexand…y Smith", "G · Alexand…y Jones", "Yellow · نور!", "Blue"]);
}

#[test]
fn pieces_have_letters_on_request() {
    let svg = svg(json!({"rules": "pieces=2", "pieces": {"R": ["4"]}, "letters": true}));
    assert_eq!(words(between(&svg, "<g class=\"pieces\"", "<g class=\"tags\"")), "Ra 1 Rb 1");
}

#[test]
fn a_caption_tells_all_that_a_move_does() {
    let home = "R:goal,goal,goal,h5";
    for (rules, position, event, text, highlights) in [
        (
            "nordic",
            "R:1 Y:5",
            "R4:a",
            "Red rolls 4 and moves from 1 to 5, capturing Yellow",
            "capture",
        ),
        (
            "stack=share pair=capture-all",
            "R:1 Y:5,5",
            "R4:1x5",
            "capturing 2 of Yellow's pieces",
            "capture",
        ),
        ("finish=bounce", "R:h4 Y:5", "R5:h4-h3", "from h4 to h3, bouncing back from the goal", ""),
        ("nordic", &format!("{home} Y:5"), "R1:h5-goal", "from h5 to the goal. Red wins", "win"),
        (
            "play-on=on",
            &format!("{home} G:goal,goal,goal,goal Y:5 B:6 done:G"),
            "R1:h5-goal",
            "goal. Red comes second",
            "",
        ),
        (
            "timeouts=1",
            "R:1 G:2 Y:5",
            "R:timeout",
            "Red runs out of time. Red is out of the game",
            "out",
        ),
        (
            "nordic",
            "R:1 Y:5",
            "R:resign",
            "Red resigns. Red is out of the game. Yellow wins",
            "out win",
        ),
    ] {
        let told = told(rules, &format!("{position} turn:R"), event);
        assert!(told["text"].as_str().unwrap().ends_with(text), "{told}");
        assert_eq!(
            told["highlights"],
            json!(highlights.split_whitespace().collect::<Vec<_>>()),
            "{told}"
        );
    }
}

#[test]
fn a_move_that_is_only_tried_is_told_as_written() {
    assert_eq!(
        told("nordic", "R:9,1 Y:6 turn:R", "R4:b-6"),
        json!({
            "text": "Red rolls 4 and moves piece b from 1 to 6",
            "choice": "Moving piece b from 1 to 6", "is_legal": false, "highlights": [],
        })
    );
    assert_eq!(told("nordic", "R:1 Y:6 turn:R", "B4:60-64")["is_legal"], false);
}
