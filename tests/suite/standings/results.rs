//! Places, points and tie-breaks.

use super::{agreed, fields, game, standings};
use crate::support::assert_has;

const FOUR: [&str; 4] = ["A", "B", "C", "D"];
const RED_FINISHES: &str = "[Position \"R:h5 G:20 Y:30 B:45 turn:R\"]\nR1:h5-goal";

fn points(flags: &[&str], games: &str) -> String {
    fields(flags, games, &["name", "points"])
}

#[test]
fn those_behind_the_first_winner_finish_level() {
    let games = game(&FOUR, &format!("[Rules \"indian pieces=1\"]\n{RED_FINISHES}"));
    assert_eq!(
        fields(&[], &games, &["rank", "name", "wins", "places", "unplaced", "points"]),
        "1 A 1 [1,0,0,0] 0 3.0, 2 B 0 [0,0,0,0] 1 1.0, 2 C 0 [0,0,0,0] 1 1.0, 2 D 0 [0,0,0,0] 1 1.0"
    );
    assert_eq!(points(&["--points", "10,4,1"], &games), "A 10.0, B 1.67, C 1.67, D 1.67");
    assert_has(&standings(&["--points", "10,4,1"], &games).expect(0), &["10 for 1st, 4 for 2nd"]);
}

#[test]
fn whoever_resigns_is_behind_all_who_stayed() {
    let tags = format!("[Rules \"indian pieces=1 play-on=on\"]\n{RED_FINISHES}");
    let stopped = game(&FOUR, &format!("{tags} G:resign"));
    assert_eq!(points(&[], &stopped), "A 3.0, C 1.5, D 1.5, B 0.0");
    assert_has(&fields(&["--per-game"], &stopped, &["marks"]), &["stopped-early"]);
    let played_out = game(&FOUR, &format!("{tags} G:resign Y:resign"));
    assert_eq!(points(&[], &played_out), "A 3.0, D 2.0, B 0.5, C 0.5");
}

#[test]
fn partners_win_together() {
    let teams = "[Rules \"nordic teams=on\"]\n";
    let games = game(&FOUR, &format!("{teams}R:resign"));
    let table = fields(&["--points", "3,1"], &games, &["name", "wins", "points"]);
    assert_eq!(table, "B 1 3.0, D 1 3.0, A 0 1.0, C 0 1.0");
    let drawn = game(&["A", "B", "a", "B"], &format!("{teams}end:agreed result:draw"));
    let table = fields(&[], &drawn, &["name", "games", "wins", "draws", "points"]);
    assert_eq!(table, "A 1 0 1 0.5, B 1 0 1 0.5");
}

#[test]
fn a_points_game_is_ranked_by_its_scores() {
    let rest = "[Rules \"points\"]\n[Position \"R:1,1,1,5 G:14,14,14,20 Y:27,27,27,31\"]\nend:time";
    let table = fields(&[], &game(&FOUR[..3], rest), &["name", "places", "points", "declared"]);
    assert_eq!(table, "B [1,0,0,0] 2.0 0, A [0,1,0,0] 0.5 0, C [0,1,0,0] 0.5 0");
}

#[test]
fn declared_results_and_rulings_count_and_are_marked() {
    let overruled =
        format!("[Rules \"indian pieces=1\"]\n{RED_FINISHES} end:ruling result:G,Y,B,R");
    let stood = "R6:yard-1 R2:1-4 stands:\"seen too late\" G:resign";
    let games = game(&FOUR, &overruled) + &game(&["A", "E"], stood) + &agreed(1, &["D", "E"], "R");
    assert_eq!(
        fields(&[], &games, &["name", "wins", "points", "declared", "rulings"]),
        "B 1 3.0 1 1, D 1 2.0 2 1, C 0 2.0 1 1, A 1 1.0 1 2, E 0 0.0 1 1"
    );
    let text = standings(&[], &games).expect(0);
    assert_has(&text, &["B *†", "result declared (agreed)", "1st A, 2nd E has a referee's ruling"]);
}

#[test]
fn ties_are_broken_by_the_games_between_them_then_by_fewer_games() {
    // A, B and C have a point and a win each. Of those, only B and C have met.
    let met =
        agreed(1, &["C", "B"], "R") + &agreed(2, &["B", "X"], "R") + &agreed(3, &["A", "X"], "R");
    assert_eq!(fields(&[], &met, &["rank", "name"]), "1 C, 2 A, 3 B, 4 X");
    let apart =
        agreed(1, &["A", "X"], "R") + &agreed(2, &["B", "Y"], "R") + &agreed(3, &["Y", "X"], "R");
    assert_eq!(fields(&[], &apart, &["rank", "name"]), "1 B, 2 A, 3 Y, 4 X");
    let more_games = agreed(1, &["A", "X"], "R")
        + &agreed(2, &["B", "X"], "R")
        + &agreed(3, &["Z", "A", "X"], "R,Y,G");
    assert_has(&fields(&[], &more_games, &["rank", "name"]), &["2 B, 3 A"]);
}

#[test]
fn a_scale_that_makes_no_sense_is_refused() {
    for scale in ["1,2", "4,3,2,1,0", "3,x", "1.005", "NaN", "1e9", ""] {
        assert_eq!(
            standings(&["--points", scale], &agreed(1, &FOUR, "R")).expect(2),
            "",
            "{scale}"
        );
    }
}
