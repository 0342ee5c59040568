//! `dice`: what is counted, what is flagged, and what the user is told.

use ludo_replay::{Colour, Game, Record, Roll, Rules};
use serde_json::{Value, json};

use crate::support::{run, run_with_input};

fn generated(arguments: &str) -> String {
    run(&format!("generate {arguments}").split(' ').collect::<Vec<_>>()).expect(0)
}

fn lines(games: &str) -> Vec<Value> {
    run_with_input(&["dice", "--json"], games).json()
}

fn test<'a>(line: &'a Value, name: &str) -> &'a Value {
    line["tests"].as_array().unwrap().iter().find(|test| test["test"] == name).unwrap()
}

/// Trials, observed and expected.
fn counts(line: &Value, name: &str) -> [f64; 3] {
    ["trials", "observed", "expected"].map(|field| test(line, name)[field].as_f64().unwrap())
}

/// A game of Red against Yellow, to its end or that of the faces, with the first legal moves.
fn game_of(names: [&str; 2], faces: impl IntoIterator<Item = u8>) -> String {
    let mut game = Game::new(Rules::default(), &[Colour::Red, Colour::Yellow]).unwrap();
    let mut record = Record::new(&game);
    record.set_name(Colour::Red, names[0]);
    record.set_name(Colour::Yellow, names[1]);
    for face in faces {
        let Some(&event) = game.legal_events(Roll::new(&[face]).unwrap()).first() else { break };
        record.push(game.try_play(&event).unwrap());
    }
    format!("{record}\n")
}

fn fair_faces(seed: u64) -> Vec<u8> {
    let record: Record = generated(&format!("--seed {seed}")).parse().unwrap();
    record.events().map(|event| event.roll().unwrap().faces()[0]).collect()
}

#[test]
fn fair_dice_pass_whatever_the_number_of_threads() {
    let games = generated("--games 16 --players 2 --seed 3");
    let text = run_with_input(&["dice", "--jobs", "1"], &games).expect(0);
    assert!(text.contains("The dice look fair."), "{text}");
    assert_eq!(run_with_input(&["dice", "--jobs", "3"], &games).expect(0), text);
}

#[test]
fn it_says_when_there_are_too_few_rolls_in_all_or_for_a_player() {
    let after = |games: usize| {
        let games = generated(&format!("--games {games} --players 2"));
        run_with_input(&["dice"], games).expect(0).replace('\n', " ")
    };
    let one = after(1);
    assert_eq!(one.to_lowercase().matches("too few rolls to tell").count(), 1, "{one}");
    assert_eq!(one.matches("made that move possible").count(), 1, "{one}");
    assert!(after(8).contains("look fair overall. Where a player has fewer than 1,500"));
}

#[test]
fn a_needed_roll_counts_whether_or_not_it_is_used() {
    // Red needs a 3 and declines it, then needs a 3 and misses. Yellow's 1s keep it out of reach.
    let all = lines(
        "[Position \"R:yard,yard,5,20 Y:yard,yard,8,40 turn:R\"]\n\
         R3:20-23 Y1:40-41 R2:23-25 Y1:41-42 R2:25-27\n",
    );
    assert_eq!((&all[1]["scope"], &all[1]["player"]), (&json!("colour"), &json!("R")));
    assert_eq!(all[1]["faces"], json!([0, 2, 1, 0, 0, 0]));
    assert_eq!(counts(&all[1], "capture"), [3.0, 1.0, 0.5]);
    assert_eq!(counts(&all[1], "entry"), [3.0, 0.0, 0.5]);
    assert_eq!(counts(&all[1], "repeats"), [2.0, 1.0, 1.0 / 3.0]);
    assert_eq!(counts(&all[1], "goal"), [0.0; 3]);
    assert_eq!(all[0]["verdict"], "too-few-rolls");
}

#[test]
fn a_loaded_die_is_flagged_in_plain_words() {
    let game = game_of(["North", "South"], [6, 6, 6, 2, 1, 6, 6, 6, 6, 6, 3, 4].repeat(5));
    let text = run_with_input(&["dice"], game).expect(1);
    let words = text.replace('\n', " ");
    assert!(words.contains("too many sixes") && words.contains("A flag is not proof"), "{text}");
    assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
}

#[test]
fn even_faces_in_a_fixed_order_are_flagged() {
    let all = lines(&game_of(["North", "South"], [1, 2, 3, 4, 5, 6].repeat(20)));
    assert_eq!(test(&all[0], "faces")["flagged"], false);
    assert_eq!(test(&all[0], "last-roll")["flagged"], true);
}

#[test]
fn players_are_matched_by_name_across_colours() {
    let games = game_of(["North", "South"], [1, 2, 3]) + &game_of(["", "North"], [4, 5]);
    let players: Vec<_> =
        lines(&games)[1..].iter().map(|line| json!([line["player"], line["faces"]])).collect();
    let expected = json!([
        ["North", [1, 0, 1, 0, 1, 0]],
        ["South", [0, 1, 0, 0, 0, 0]],
        ["R", [0, 0, 0, 1, 0, 0]]
    ]);
    assert_eq!(json!(players), expected);
}

#[test]
fn copies_of_a_game_count_once_even_if_unfinished() {
    let faces = fair_faces(1);
    let first = |rolls: usize| game_of(["North", "South"], faces[..rolls].iter().copied());
    for lengths in [[90, 90, 90], [40, 90, 60], [5, 10, 90], [90, 10, 5]] {
        let games = lengths.map(first).concat();
        let all = &lines(&games)[0];
        assert_eq!((&all["rolls"], &all["games"]["repeated"]), (&json!(90), &json!(2)));
        assert!(run_with_input(&["dice"], games).expect(0).contains("2 repeated games"));
    }
}

#[test]
fn a_short_lucky_game_is_not_flagged_for_being_given_often() {
    run_with_input(&["dice"], game_of(["North", "South"], [6, 6, 6, 1]).repeat(50)).expect(0);
}

#[test]
fn short_games_that_are_equal_by_chance_raise_no_flag() {
    // Most end within a few rolls, so the distinct ones are those in which the 1 was slow to come.
    let position = "R:h5,goal,goal,goal Y:h5,goal,goal,goal turn:R";
    let games = run(&["generate", "--games", "3000", "--position", position]).expect(0);
    run_with_input(&["dice"], games).expect(0);
}

#[test]
fn two_dice_may_be_written_in_either_order() {
    let game = |events| format!("[Red \"\"]\n[Yellow \"\"]\n[Rules \"dice=choose\"]\n{events}\n");
    let all = lines(&game("R1+2:- Y5+3:- R2+1:- Y4+4:-"));
    assert_eq!(all, lines(&game("R1+2:- Y3+5:- R1+2:- Y4+4:-")));
    assert_eq!(counts(&all[0], "repeats"), [2.0, 1.0, 4.0 / 36.0]);
    assert_eq!(counts(&all[0], "doubles"), [4.0, 1.0, 4.0 / 6.0]);
}

#[test]
fn an_illegal_game_counts_up_to_the_roll_of_its_illegal_move() {
    let game = "[Position \"R:yard,yard,5,20 Y:yard,yard,8,40 turn:R\"]\nR3:20-23 Y1:40-41\n";
    let arguments = ["dice", "--rules", "must=capture", "--json"];
    let strict = run_with_input(&arguments, game);
    assert!(strict.stderr.contains("override"));
    assert_eq!(strict.json()[0]["rolls"], 1);
    assert_eq!(counts(&strict.json()[0], "capture")[1], 1.0);
    assert!(run_with_input(&arguments[..3], game).expect(0).contains("1 illegal game"));
    assert_eq!(lines("R1:- Y2:- R3:- R4:-\n")[0]["faces"], json!([1, 1, 1, 0, 0, 0]));
}

#[test]
fn an_unreadable_game_is_reported_and_left_out() {
    let games = game_of(["North", "South"], [1, 2]) + "[Red \"\"]\n[Yellow \"\"]\nR1:- Y9:-\n";
    let result = run_with_input(&["dice"], games);
    assert!(result.stderr.contains("unreadable at line"), "{}", result.stderr);
    let text = result.expect(2);
    assert!(text.starts_with("2 games, 2 players, 2 rolls\n  1 unreadable game"), "{text}");
    assert_eq!(run(&["dice", "no-such-file.ldn"]).expect(2), "");
}

#[test]
fn a_crowd_shows_only_its_flagged_players_and_names_stay_text() {
    let pair = |n: u8| game_of([&format!("North {n}"), &format!("South {n}")], [n % 6 + 1, 2]);
    let games = (0..100).map(pair).collect::<String>() + &game_of(["East\x1b[2J", "West"], [6; 30]);
    let text = run_with_input(&["dice", "--color", "always"], &games).expect(1);
    assert!(text.contains("East\\u001b[2J") && !text.contains("North"), "{text}");
    assert!(text.contains("Of 202 players") && text.lines().count() < 35, "{text}");
    assert_eq!(lines(&games).len(), 203);
}

#[test]
fn a_game_with_a_gap_is_left_out() {
    let whole = "[Red \"\"]\n[Yellow \"\"]\nR1:- Y2:-\n";
    let games = whole.to_owned()
        + "[Red \"\"]\n[Yellow \"\"]\nomits:passes R6:yard-1\n"
        + "[Red \"\"]\n[Yellow \"\"]\nR3:- Y?:- R4:-\n";
    let all = &lines(&games)[0];
    assert_eq!((&all["rolls"], &all["games"]["with_gaps"]), (&json!(2), &json!(2)));
    let said = run_with_input(&["dice"], games).expect(0);
    assert!(said.contains("2 incomplete games: left out"), "{said}");
}
