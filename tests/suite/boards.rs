//! `show`, `diff` and `moves`.

use serde_json::json;

use crate::support::{run, run_with_input};

const DISPUTE: &str = "examples/games/dispute.ldn";

fn check_picture(name: &str, picture: &str) {
    assert!(picture.lines().all(|line| line.chars().count() <= 80), "{picture}");
    insta::with_settings!({snapshot_path => "snapshots/boards", prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, picture);
    });
}

#[test]
fn each_board_is_drawn_as_reviewed() {
    let cases = [
        ("mixed-52", "indian", "R:9,9,h2,goal G:9,22,goal,goal Y:22,30,30,30 B:40 turn:Y sixes:2"),
        ("long-68", "british-long", "R:1,67,h7 Y:35,35,goal turn:R"),
        ("late-and-long", "indian entrance=late column=long", "R:52,h6,goal G:12,goal Y:h5 turn:R"),
        ("small-40", "german", "R:1,40,h4 G:10,h1 B:31 turn:B"),
    ];
    for (name, rules, position) in cases {
        check_picture(name, &run(&["show", "--rules", rules, "--position", position]).expect(0));
    }
    check_picture("numbers", &run(&["show", "--numbers", "--rules", "globe-star"]).expect(0));
    let mirrored = "[Seats \"blue red green yellow\"]\n[Direction \"counter-clockwise\"]\nB6:yard-1 B4:1-5 G2:-\n";
    check_picture("mirrored", &run_with_input(&["show", "--at", "2"], mirrored).expect(0));
}

#[test]
fn diff_marks_the_move_and_the_capture() {
    let text = "[Position \"R:10 Y:13,20 turn:R\"]\nR3:10x13 Y6:yard-27 Y2:27-29\n";
    check_picture("diff", &run_with_input(&["diff", "--to", "1"], text).expect(0));
    let changes = &run_with_input(&["diff", "--from", "0", "--json"], text).json()[0]["changes"];
    let expected = json!([
        {"player": "R", "piece": "a", "from": "10", "to": "13", "captured_by": null},
        {"player": "Y", "piece": "a", "from": "13", "to": "29", "captured_by": "R"},
    ]);
    assert_eq!(*changes, expected);
}

#[test]
fn a_state_past_a_fault_gives_the_fault_instead() {
    for command in [&["show"][..], &["diff"], &["hash"], &["moves", "--roll", "1"]] {
        run(&[command, &[DISPUTE, "--at", "13"]].concat()).expect(0);
        let past = run(&[command, &[DISPUTE, "--at", "14"]].concat());
        assert!(past.stderr.contains("error[blockade]"), "{past:?}");
        assert_eq!(past.expect(1), "");
    }
}

#[test]
fn moves_lists_canonical_events() {
    let moves = |rules, position, roll| {
        run(&["moves", "--rules", rules, "--position", position, "--roll", roll])
    };
    assert_eq!(
        moves("nordic", "R:50,10 Y:13 turn:R", "3").expect(0),
        "R3:10x13\nR3:50-h2\nR3:50-1\n"
    );
    assert_eq!(
        moves("nordic dice=choose", "R:10 Y:yard", "2+6").expect(0),
        "R2+6:yard-1\nR2+6:10-12\nR2+6:10-16\nR2+6:10-18\n"
    );
    assert_eq!(
        moves("nordic three-sixes=yard", "R:10 Y:yard sixes:2 last:10", "6").expect(0),
        "R6:10-yard\n"
    );
    assert_eq!(moves("nordic", "R:yard Y:yard", "2").expect(0), "R2:-\n");
    moves("nordic", "R:yard Y:yard", "2+6").expect(2);
    let impossible = moves("nordic", "R:5,5 Y:yard", "2");
    assert!(impossible.status == 2 && impossible.stderr.contains("two pieces on 5"));
}

#[test]
fn a_command_that_needs_one_game_says_so() {
    let two = "R1:- Y1:-\n[LDN \"1\"]\nR2:- Y2:-\n";
    assert!(
        run_with_input(&["show"], two)
            .stderr
            .contains("holds 2 games, and this needs one: pick it with --game N")
    );
    run_with_input(&["show", "--game", "2"], two).expect(0);
    assert!(
        run_with_input(&["show", "--game", "2", "--at", "3"], two).stderr.contains("has 2 events")
    );
}
