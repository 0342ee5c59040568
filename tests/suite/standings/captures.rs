//! `standings --captures`, from records to the output. The error rates are measured beside the code.

use serde_json::json;

use super::{game, standings};
use crate::support::assert_has;

/// Red, then Green, can capture the other with a 3 or move another piece.
fn meeting(id: usize, names: [&str; 2], moves: &str) -> String {
    let tags = format!("[Id \"{id}\"]\n[Position \"R:2,23,30 G:5,20,44 turn:R\"]");
    game(&names, &format!("{tags}\n{moves}"))
}

const BOTH_TAKE: &str = "R3:2x5 G3:20x23";
const GREEN_TAKES: &str = "R3:30-33 G3:20x23";
const BOTH_SPARE: &str = "R3:30-33 G3:44-47";

/// A and B meet each other and C twelve times each, and always capture C.
fn season(between_them: &str) -> String {
    let pairs = [(["A", "B"], between_them), (["A", "C"], BOTH_TAKE), (["C", "B"], GREEN_TAKES)];
    let games = pairs.iter().cycle().take(36).enumerate();
    games.map(|(id, (names, moves))| meeting(id, *names, moves)).collect()
}

#[test]
fn two_who_spare_each_other_are_flagged_with_a_caution() {
    let games = season(BOTH_SPARE);
    let side = |name| json!({"name": name, "offered": 12, "taken": 0, "others": {"offered": 12, "taken": 12}});
    let run = standings(&["--captures", "--json"], &games);
    assert_eq!(
        run.json()[0],
        json!({"players": [side("A"), side("B")], "flagged": true, "verdict": "flagged"})
    );
    assert_has(&run.stderr, &["A flag is not proof"]);
    let text = standings(&["--captures"], &games).expect(1);
    assert_has(&text, &["A B 12 0 0% 12 of 12 100% flagged", "Flagged: A and B.", "not proof"]);
    assert_has(&standings(&["--captures", "--csv"], &games).expect(1), &["B,A,12,0,12,12,flagged"]);
}

#[test]
fn one_who_spares_alone_or_a_server_that_moves_brings_no_flag() {
    for moves in [GREEN_TAKES, "R3:30-33(auto) G3:44-47(auto)"] {
        assert!(!standings(&["--captures"], &season(moves)).expect(0).contains("Flagged"));
    }
}

#[test]
fn copies_of_a_game_are_no_more_evidence() {
    let copies = meeting(1, ["A", "B"], BOTH_SPARE).repeat(20);
    let pair = &standings(&["--captures", "--json"], &copies).json()[0];
    assert_eq!((&pair["players"][0]["offered"], &pair["verdict"]), (&json!(1), &json!("too-few")));
}
