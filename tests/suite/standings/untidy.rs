//! Names, copies, and games that cannot count.

use super::{agreed, fields, game, standings};
use crate::support::assert_has;

fn statuses(games: &str) -> String {
    fields(&["--per-game"], games, &["status"])
}

/// Long enough to be told from any other by its moves.
fn long_game(tags: &str, ending: &str) -> String {
    game(&["A", "B"], &format!("{tags}[Rules \"indian\"]\n{}{ending}", "R1:- G2:- ".repeat(12)))
}

#[test]
fn spellings_of_a_name_are_one_player_and_a_near_miss_is_pointed_out() {
    let names = ["Zoë Lee", " zoe\u{308}  LEE", "Zoë Lee", "Zoe Lee"];
    let games: String = (0..).zip(names).map(|(id, name)| agreed(id, &[name, ""], "R")).collect();
    let table = fields(&[], &games, &["rank", "name", "colour", "wins"]);
    assert_eq!(table, "1 Zoë Lee null 3, 2 Zoe Lee null 1, null null G 0");
    let text = standings(&[], &games).expect(0);
    assert_has(&text, &["is also written", "apart from \"Zoë Lee\"", "Green (no name)"]);
}

#[test]
fn every_game_that_does_not_count_is_listed_in_every_format() {
    let two = ["A", "B"];
    let games = [
        agreed(1, &two, "R"),
        game(&two, "R6:yard-1 R2:1-4"),
        game(&two, "R1:-"),
        game(&two, "end:abandoned"),
        game(&["A", "a "], "G:resign"),
        game(&two, "R9:what"),
    ];
    assert_eq!(standings(&[], &games[..2].concat()).status, 1);
    let games = games.concat();
    assert_eq!(statuses(&games), "counted, illegal, unfinished, no-result, same-name, unreadable");
    assert_eq!(fields(&[], &games, &["name", "games", "wins"]), "A 1 1, B 1 0");
    let others = ["-#2", "-#3", "-#4", "-#5", "-#6", "illegal at event 2"];
    assert_has(&standings(&[], &games).expect(2), &others);
    assert_has(&standings(&["--json"], &games).stderr, &others);
    assert_has(&standings(&["--csv"], &games).stderr, &others);
}

#[test]
fn long_names_that_begin_alike_are_told_apart() {
    let names =
        ["The Thursday Evening Ludo Club, team 1", "The Thursday Evening Ludo Club, team 2"];
    let table = standings(&[], &agreed(1, &names, "R")).expect(0);
    assert_has(&table, &names.map(|name| format!("{name} *")).each_ref().map(String::as_str));
}

#[test]
fn a_game_that_is_given_twice_counts_once() {
    let copy = long_game("[Scorer \"B\"]\n", "{again} G:resign").replace("\"A\"", "\"a\"");
    let games = long_game("[Id \"1\"]\n", "G:resign") + &copy + &long_game("", "");
    assert_eq!(statuses(&games), "counted, repeat, unfinished");
    let declared = |result| long_game("", &format!("end:time result:{result}"));
    assert_eq!(statuses(&["R", "R,G"].map(declared).concat()), "counted, repeat");
    let unplayed = |result| agreed(1, &["A", "B"], result);
    assert_eq!(statuses(&["R", "R,G"].map(unplayed).concat()), "counted, repeat");
    let disputed = long_game("", "G:resign") + &long_game("", "R:resign");
    assert_eq!(statuses(&disputed), "conflict, conflict");
    assert_eq!(standings(&[], &disputed).status, 1);
}

#[test]
fn games_that_only_look_alike_both_count() {
    let forfeit = |round| game(&["A", "B"], &format!("[Round \"{round}\"]\nend:forfeit result:R"));
    assert_eq!(statuses(&[1, 2, 1].map(forfeit).concat()), "counted, counted, repeat");
    let by_moves = long_game("[Id \"1\"]\n", "G:resign") + &long_game("[Id \"2\"]\n", "G:resign");
    let by_id = long_game("[Id \"1\"]\n", "G:resign") + &game(&["A", "B"], "[Id \"1\"]\nR:resign");
    for games in [by_moves, by_id] {
        let rows = fields(&["--per-game"], &games, &["status", "marks"]);
        assert_eq!(rows, "counted [], counted [\"resembles\"]");
    }
}

#[test]
fn names_stay_text_in_a_spreadsheet_and_a_terminal() {
    let games = agreed(1, &["=1+1", "B, \u{1b}[31m"], "R");
    assert_eq!(
        standings(&["--csv"], &games).expect(0),
        "rank,name,games,wins,draws,second,third,fourth,unplaced,points,scale,declared,rulings,left_out\n\
         1,'=1+1,1,1,0,0,0,0,0,1,opponents,1,0,0\n\
         2,\"B, \u{1b}[31m\",1,0,0,1,0,0,0,0,opponents,1,0,0\n"
    );
    assert_has(&standings(&["--csv", "--per-game"], &games).expect(0), &["R,'=1+1,1,1,declared"]);
    for flags in [&[][..], &["--per-game"]] {
        assert!(!standings(flags, &games).expect(0).contains('\u{1b}'));
    }
}
