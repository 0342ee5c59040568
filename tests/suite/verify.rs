//! `verify` and its flags.

use serde_json::{Value, json};

use crate::support::{BINARY, path, run, run_in, run_with_input, verdicts};

fn game(rules: &str, position: &str, events: &str) -> String {
    format!("[Rules \"{rules}\"]\n[Position \"{position}\"]\n{events}\n")
}

/// Each fault as `code@event`, and where the replay stopped.
fn slips(text: &str) -> (Vec<String>, Value) {
    let verdict = &run_with_input(&["verify", "--json", "--keep-going"], text).json()[0];
    let faults = verdict["faults"].as_array().unwrap().iter();
    (
        faults
            .map(|fault| format!("{}@{}", fault["code"].as_str().unwrap(), fault["event"]))
            .collect(),
        verdict["stopped_at"].clone(),
    )
}

#[test]
fn keep_going_reports_each_slip_once() {
    let (two, four) = ("R:10 Y:30 turn:R", "R:2 G:15 Y:28 B:41 turn:R");
    let cases: [(&str, &str, &str, &[&str]); 29] = [
        (
            "nordic",
            two,
            "R3:10-14 Y1:30-31 R1:14-15 Y2:31-34 R1:15-16",
            &["wrong-distance@1", "wrong-distance@4"],
        ),
        ("nordic", two, "R3:- Y1:30-31 R1:10-11", &["must-move@1"]),
        ("nordic", two, "R6:- R1:10-11 Y1:30-31", &["must-move@1"]),
        ("nordic", two, "R3:yard-1 Y1:30-31 R1:1-2", &["cannot-open@1"]),
        ("nordic", two, "R1:10-11 R1:11-12 Y1:30-31 R1:12-13", &["wrong-turn@2"]),
        // A skipped player, a player who rolls too early, and two who swap.
        ("nordic", four, "R1:2-3 Y1:28-29 B1:41-42 R1:3-4 G1:15-16 Y1:29-30", &["wrong-turn@2"]),
        ("nordic", four, "R1:2-3 B1:41-42 G1:15-16 Y1:28-29 B1:42-43 R1:3-4", &["wrong-turn@2"]),
        ("nordic", four, "R1:2-3 Y1:28-29 G1:15-16 B1:41-42 R1:3-4 G1:16-17", &["wrong-turn@2"]),
        // The table played on from the right square, so the pen slipped: in a destination, in a move
        // that is not written, and in a roll that is left out.
        ("nordic", two, "R3:10-14 Y1:30-31 R1:13-14 Y1:31-32", &["wrong-distance@1"]),
        ("nordic", two, "R3:- Y1:30-31 R1:13-14", &["must-move@1"]),
        ("nordic", two, "R1:10-11 R1:11-12 Y2:33-35 R1:12-13", &["wrong-turn@2"]),
        ("nordic", "R:h5,goal Y:30 turn:R", "Y1:30-31 R1:- Y1:31-32 R1:-", &["wrong-turn@1"]),
        // A later slip is still listed, and one alone is not explained away.
        (
            "nordic",
            two,
            "R3:10-14 Y1:30-32 R1:13-14 Y1:32-33",
            &["wrong-distance@1", "wrong-distance@2"],
        ),
        (
            "nordic",
            "R:h2 Y:30 turn:R",
            "R3:h2-h3 Y1:30-31 R2:-",
            &["wrong-distance@1", "must-move@3"],
        ),
        // An old slip excuses no new one.
        (
            "nordic",
            four,
            "R1:2-3 Y1:28-29 B1:41-42 R1:3-4 G1:15-16 B1:42-43",
            &["wrong-turn@2", "wrong-turn@6"],
        ),
        // A move that only an obligation forbids has its usual effects, however it is written.
        (
            "globe-star must=enter",
            "R:2 Y:12,30 turn:R",
            "R6:2-8 R4:8x18 Y1:30-31",
            &["must-enter@1"],
        ),
        (
            "globe-star must=enter",
            "R:6 Y:18,32 turn:R",
            "R6:6-12 R1:18-19 Y1:32-33 position:\"Y:33\"",
            &["must-enter@1"],
        ),
        ("globe-star must=enter", "R:6 Y:30 turn:R", "R6:6 R1:18-19", &["must-enter@1"]),
        (
            "nordic must=enter",
            "R:21 Y:27,30 turn:R",
            "R6:21x27 position:\"Y:30\"",
            &["must-enter@1"],
        ),
        (
            "nordic must=enter",
            "R:21 Y:27,30 turn:R",
            "R6:21-27 position:\"Y:27,30\"",
            &["must-enter@1"],
        ),
        // A miscount captures what it lands on, marked or not, and only one of a pair.
        ("nordic", "R:10 Y:14,30 turn:R", "R3:10-14 position:\"Y:30\"", &["wrong-distance@1"]),
        ("nordic", "R:23 Y:27 turn:R", "R3:23-27 position:\"Y:27\"", &["wrong-distance@1"]),
        ("british", "R:10 Y:13,13 turn:R", "R3:10x13 position:\"Y:13\"", &["blockade@1"]),
        // A third six that was played starts the count anew, and a slip with a six excuses only the next roll.
        ("indian", two, "R6:10-16 R6:16-22 R6:22-28 R6:28-34 R1:34-35 Y1:30-31", &["third-six@3"]),
        ("nordic", two, "R6:10-17 R1:17-18 R1:18-19", &["wrong-distance@1", "wrong-turn@3"]),
        // The table took the safe piece off, and the board then holds two on a square.
        ("nordic", "R:24 Y:27 turn:R", "R3:24x27 Y3:- R1:27-28", &["false-capture@1"]),
        (
            "nordic",
            "R:10,13 Y:30 turn:R",
            "R3:10-13 Y1:30-31 R1:13-14 Y1:31-32 R2:13-15",
            &["own-piece@1"],
        ),
        ("indian", two, "R6:10-16 R6:16-22 R6:22-28 R1:28-29 Y1:30-31", &["third-six@3"]),
        ("indian", two, "R6:10-16 R6:16-22 R6:22-28 Y1:30-31 R1:28-29", &["third-six@3"]),
    ];
    for (rules, position, events, expected) in cases {
        assert_eq!(
            slips(&game(rules, position, events)),
            (expected.iter().map(ToString::to_string).collect(), Value::Null),
            "{events}"
        );
    }
}

#[test]
fn keep_going_stops_at_a_move_that_cannot_be_made_and_says_so() {
    let text = game("nordic", "R:10 Y:30 turn:R", "R3:10-14 Y1:20-21 R1:9-9");
    assert_eq!(
        slips(&text),
        (vec!["wrong-distance@1".to_owned(), "no-piece@2".to_owned()], json!(2))
    );
    let after_the_end =
        game("nordic", "R:h5,goal,goal,goal Y:30 turn:R", "R1:h5-goal Y1:30-31 Y1:31-32");
    assert_eq!(slips(&after_the_end), (vec!["game-over@2".to_owned()], json!(2)));
    let after_resigning = game("nordic", "R:5 G:20 Y:30 turn:R", "R:resign R1:- G1:20-21");
    assert_eq!(slips(&after_resigning), (vec!["wrong-turn@2".to_owned()], json!(2)));
    assert!(
        run_with_input(&["verify", "--keep-going"], text)
            .expect(1)
            .contains("The replay stopped at event 2")
    );
}

fn first_fault(text: &str) -> Value {
    verdicts(text)[0]["faults"][0].clone()
}

#[test]
fn a_hint_names_the_option_that_allows_the_whole_game_so_far() {
    let hint = |rules, position, events| {
        first_fault(&game(rules, position, events))["legal_under"].clone()
    };
    assert_eq!(hint("british", "R:9 Y:12,12 turn:R", "R3:9-12"), json!(["stack=share"]));
    assert_eq!(
        hint("nordic", "R:h4,goal,goal,goal Y:9 turn:R", "R6:- R2:h4-goal"),
        json!(["idle-six=again"])
    );
    assert_eq!(hint("nordic", "R:yard Y:yard turn:R", "R1:yard-1"), json!(["open=1,6"]));
    // Under open=1,6 the first 1 would have had to be played.
    assert_eq!(hint("nordic", "R:yard Y:yard turn:R", "R1:- Y2:- R1:yard-1"), json!([]));
    assert_eq!(hint("nordic", "R:10 Y:yard turn:R", "R4:10-15"), json!([]));
}

#[test]
fn a_hint_names_no_rule_that_only_happens_to_excuse_a_slip() {
    let hint =
        |position, events| first_fault(&game("british", position, events))["legal_under"].clone();
    // A wrong piece, a miscount by one at each end of the column, and a forgotten roll.
    assert_eq!(hint("R:9 Y:30 turn:R", "R3:yard-1"), json!([]));
    assert_eq!(hint("R:50 Y:30 turn:R", "R4:50-h2"), json!([]));
    assert_eq!(hint("R:h3 Y:30 turn:R", "R4:h3-goal"), json!([]));
    assert_eq!(hint("R:9 Y:30 turn:R", "R6:9-15 Y1:30-31"), json!([]));
    // An odd rule is named once the record plays it again, and a usual one not if it is broken.
    assert_eq!(hint("R:9 Y:30 turn:R", "R3:yard-1 Y3:yard-27"), json!(["open=3,6"]));
    assert_eq!(hint("R:9 Y:yard turn:R", "R1:yard-1 Y1:-"), json!([]));
}

#[test]
fn notes_tell_where_a_piece_went_and_which_roll_may_be_missing() {
    let notes =
        |position, events| first_fault(&game("nordic", position, events))["notes"].to_string();
    assert!(
        notes("R:10 Y:13,20 turn:R", "R3:10-13 Y2:13-15")
            .contains("was captured by Red at event 1 (R3:10x13)")
    );
    assert!(
        notes("R:10 Y:20 turn:R", "R3:10-13 Y2:20-22 R1:10-11")
            .contains("moved on to 13 at event 1")
    );
    let two_moves = game("nigerian", "R:1,10 Y:yard turn:R", "R3+5:1-4/10-15 Y1+2:- R1+2:10-13");
    assert!(first_fault(&two_moves)["notes"].to_string().contains("moved on to 15 at event 1"));
    assert!(
        notes("R:10 Y:20 turn:R", "R3:10-13 R1:13-14 Y1:24-25").contains(
            "a roll by Yellow may be missing from the record: with Y4:20-24 before event 2"
        )
    );
    assert!(notes("R:10 Y:20 turn:R", "R1:16-17").contains("with R6:10-16 before event 1"));
    assert_eq!(notes("R:10 Y:20 turn:R", "R1:30-31"), "[]");
}

#[test]
fn notes_point_to_slips_in_the_record_rather_than_in_the_play() {
    let cases = [
        ("R6:yard-1 R3:1-4 Y6:yard-1 Y2:1-3 R5:4-9", r#"add [Numbering "own"]"#),
        ("R6:yard-1 R3:1-4 B6:yard-27 B2:27-29", r#"[Seats "red green blue yellow"]"#),
        ("R6:yard R2:1 Y6:yard Y3:1 R1:3 Y2:4", r#"add [Numbering "own"]"#),
        (
            "R6:yard-1 R2:1-3 B6:yard-1 B3:1-4 Y2 G1 R1:3-4",
            r#"[Numbering "own"] and a tag such as [Seats "red blue yellow green"]"#,
        ),
        (
            "R6:yard-1 R4:1-6 Y2 R3:5-8",
            "the later events fit R4:1-5, so this one may be miswritten",
        ),
        ("[Rules \"indian\"] R6:yard R6:1 R6 Y1 Y1 R1:7", "a roll by Red may be missing"),
        ("[Rules \"indian\"] [Red \"\"] [Yellow \"\"] R6:yard R6:1 R6 R2:7", "(three-sixes=void)"),
        ("R1 Y1 G1 B1 R2 Y2 G2 B2", r#"[Seats "red yellow green blue"]"#),
        ("R6:yard-1 R3:1-4 R3:1-4 Y1:-", "written twice"),
        ("R6:yard-1 R3:1-4 R2:4-6 R5:6-11 Y1:-", "a roll by Yellow may be missing"),
        ("R6:yard-1 R3:1-4 Y1:- R2:19-21", "an earlier move by Red may be missing"),
        ("R6:yard-1 R3:4 Y1:-", "did you mean R3:1-4?"),
        ("R6:yard-1 R3 Y1", "a roll with nothing after it is read as no move"),
        ("[Numbering \"own\"] Y6:yard-1 Y4:1-6 R1:-", "legal here is Y4:1-5"),
    ];
    for (events, expected) in cases {
        let notes = first_fault(&format!("{events}\n"))["notes"].clone();
        assert!(
            notes.as_array().unwrap().iter().any(|note| note.as_str().unwrap().contains(expected)),
            "{events}: {notes}"
        );
    }
}

#[test]
fn a_move_that_lost_its_colon_blames_nobody() {
    for slip in ["R3 1-4", "R3;1-4", "R3, 1-4", "R3.1-4", "R6 yard-1"] {
        let faults = verdicts(game("british", "R:1 Y:yard turn:R", slip))[0]["faults"].clone();
        assert_eq!(
            (faults.as_array().unwrap().len(), &faults[0]["code"]),
            (1, &json!("syntax")),
            "{slip}"
        );
    }
    assert_eq!(verdicts("R3 Y1, 2. R2 Y4 100. R1\n")[0]["verdict"], "legal");
}

#[test]
fn rules_without_their_quotes_are_refused() {
    let refused = run(&["verify", "examples/games/first.ldn", "--rules", "british", "open=1,6"]);
    assert!(refused.stderr.contains("--rules \"british open=1,6\""));
    assert_eq!(refused.expect(2), "");
}

#[test]
fn strict_fails_on_a_warning_but_the_game_stays_legal() {
    let text = game("nordic", "R:10 Y:13 turn:R", "R3:10-13");
    assert!(run_with_input(&["verify"], &text).expect(0).contains("warning[unmarked]"));
    let strict = run_with_input(&["verify", "--strict", "--json"], &text);
    assert_eq!((strict.status, &strict.json()[0]["verdict"]), (1, &json!("legal")));
}

#[test]
fn a_digest_tells_two_games_that_end_alike() {
    let [one, other] = ["R1:10-11 Y1:- R2:11-13", "R2:10-12 Y1:- R1:12-13"]
        .map(|events| game("nordic", "R:10 Y:yard turn:R", events));
    assert_eq!(run_with_input(&["hash"], &one), run_with_input(&["hash"], &other));
    let digest = &run_with_input(&["hash", "--digest"], &one).expect(0)[..64];
    run_with_input(
        &["verify", "--digest", &digest.to_uppercase()],
        one.replace("R1:10-11", "R1:10 {short}"),
    )
    .expect(0);
    assert!(
        run_with_input(&["verify", "--digest", digest], &other)
            .expect(1)
            .contains("error[wrong-digest]")
    );
}

#[test]
fn require_proof_passes_only_a_proof_that_holds() {
    let verdicts = run(&["verify", "--json", "fixtures/reading"]).json();
    for state in ["none", "unrevealed", "weak", "matches"] {
        let has_state =
            |verdict: &&Value| verdict["dice"] == state && verdict["verdict"] == "legal";
        let file = verdicts.iter().find(has_state).unwrap()["file"].as_str().unwrap();
        let shown = run(&["verify", "--require-proof", file]).expect(i32::from(state != "matches"));
        assert_eq!(shown.contains("warning[no-proof]"), state != "matches", "{shown}");
    }
}

#[test]
fn overrides_replace_or_change_the_records_rules_and_say_so() {
    let judged = |rules| {
        let verdict =
            &run(&["verify", "--json", "examples/games/dispute.ldn", "--rules", rules]).json()[0];
        [&verdict["rules"], &verdict["rules_from"], &verdict["verdict"]]
            .map(|field| field.as_str().unwrap().to_owned())
    };
    assert_eq!(judged("stack=share"), ["british stack=share", "override", "legal"]);
    assert_eq!(judged("nordic"), ["nordic", "override", "illegal"]);
    let mistyped = run(&["verify", "--rules", "brittish"]);
    assert!(
        mistyped.status == 2 && mistyped.stderr.contains("did you mean british?"),
        "{mistyped:?}"
    );
}

#[test]
fn the_worst_status_wins_and_every_game_is_still_reported() {
    let folder = tempfile::tempdir().unwrap();
    let legal = game("nordic", "R:10 Y:yard turn:R", "R1:10-11");
    std::fs::write(
        folder.path().join("a.ldn"),
        [legal.clone(), legal.replace("-11", "-12"), legal.clone()].concat(),
    )
    .unwrap();
    std::fs::write(folder.path().join("notes.txt"), "not a record").unwrap();
    let all = run_in(folder.path(), &["verify", "missing.ldn", "."], "");
    assert!(all.stderr.contains("cannot read missing.ldn"));
    assert!(all.expect(2).contains("3 games: 2 legal, 1 illegal, 0 unreadable"));
    assert_eq!(run_in(folder.path(), &["verify", "--quiet", "a.ldn"], "").expect(1), "");
    run_in(folder.path(), &["verify", "a.ldn", "--game", "3"], "").expect(0);
    assert!(
        run_in(folder.path(), &["verify", "a.ldn", "--game", "4"], "")
            .stderr
            .contains("has 3 games")
    );
    assert_eq!(
        run_in(folder.path(), &["hash", "a.ldn"], "")
            .expect(1)
            .lines()
            .map(|line| &line[64..])
            .collect::<Vec<_>>(),
        ["  a.ldn#1", "  a.ldn#3"]
    );
}

#[test]
fn output_is_the_same_for_any_number_of_threads() {
    let mut archive =
        run(&["generate", "--games", "250", "--players", "2", "--rules", "indian"]).expect(0);
    archive = archive.replace("R3:10-13", "R3:10-14").replace("Y2:40-42", "Y7:?");
    for command in [&["verify"][..], &["verify", "--json"], &["hash"]] {
        let with_jobs = |jobs| run_with_input(&[command, &["--jobs", jobs]].concat(), &archive);
        assert_eq!(with_jobs("1").status, 2);
        assert!(with_jobs("1") == with_jobs("5"), "{command:?}");
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let tags = "[Id \"\u{1b}[2J\"]\n[Red \"\u{1b}]0;x\u{7}\"]\n[Yellow \"\u{9b}31m\u{202e}\"]\n";
    for events in ["R1:-\n", "{\u{1b}[31m} R6:- {\u{7}}\n", "R1:- \u{1b}[31m\n"] {
        for command in ["verify", "show", "diff", "hash"] {
            let shown = run_with_input(&[command, "--color", "always"], format!("{tags}{events}"));
            let text = shown.stdout + &shown.stderr;
            assert!(
                !text.contains(['\u{7}', '\u{9b}', '\u{202e}'])
                    && !text.contains("\u{1b}[2J")
                    && !text.contains("\u{1b}]"),
                "{text:?}"
            );
        }
    }
}

#[test]
fn a_legal_game_allocates_nothing_per_event() {
    let allocations = |rounds: usize| {
        let laps = "R6:1-7 {c} R1:7 Y3:- R2:8-10 position:\"R:10\" Y1\nR6:a-16 R6:16-22 R6:22-28 R6:28-34 R6:34-40 R6:40-46 R6:46-52 R1:52-1 Y2:-\n";
        let text = game("nordic pieces=1", "R:1 Y:yard turn:R", &laps.repeat(rounds));
        let source = ludo_replay::Reader::new(text.as_bytes()).unwrap().next().unwrap();
        assert!(source.verify().is_legal());
        allocation_counter::measure(|| drop(source.verify())).count_total
    };
    assert_eq!(allocations(2), allocations(200));
}

#[test]
fn a_closed_pipe_ends_quietly_and_keeps_the_status() {
    let [north, south] = ["examples/games/sheet-north.ldn", "examples/games/sheet-south.ldn"];
    for arguments in [
        &["verify", south][..],
        &["verify", "--json", south],
        &["compare", north, south],
        &["report", south],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(BINARY);
        let output = command.args(arguments).current_dir(path("")).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(1), &[][..]), "{arguments:?}");
    }
}

#[test]
fn a_syntax_error_names_the_likely_mend() {
    for (text, expected) in [
        ("R6:out", "yard-1"),
        ("R6a", "a colon"),
        ("R6yard-1", "a colon"),
        ("R6Y2", "a space"),
        ("R6:yard-1. R4:1-5", "leave out the full stop"),
        ("Rules: british\nR1", "[Rules \"…\"]"),
        ("Seats: red\nR1", "[Seats \"…\"]"),
        ("Red: North\nR1", "[Red \"…\"]"),
    ] {
        let fault = first_fault(&format!("{text} Y1\n"));
        assert_eq!(fault["code"], "syntax", "{text}");
        assert!(fault["message"].as_str().unwrap().contains(expected), "{fault}");
    }
}

#[test]
fn a_hash_given_for_a_digest_and_a_lost_seed_are_pointed_out() {
    let proven = crate::support::read(crate::support::path("examples/games/proven.ldn"));
    let hash = verdicts(&proven)[0]["hash"].as_str().unwrap().to_owned();
    let refusal = |digest| run_with_input(&["verify", "--digest", digest], &proven).expect(1);
    assert!(refusal(&hash).contains("this game's state hash"));
    assert!(!refusal("00000000").contains("state hash"));

    let lines = proven.lines().filter(|line| !line.starts_with("[DiceSeed"));
    let fault = first_fault(&lines.map(|line| format!("{line}\n")).collect::<String>());
    assert_eq!(fault["code"], "wrong-dice");
    assert!(fault["notes"].to_string().contains("a missing DiceSeed"), "{fault}");
}

#[test]
fn a_fault_before_damage_in_the_first_round_is_listed() {
    let codes = |text: &str| {
        let verdict = verdicts(text).remove(0);
        verdict["faults"].as_array().unwrap().iter().map(|it| it["code"].clone()).collect::<Value>()
    };
    assert_eq!(codes("R6:yard-2 Y1 zz\n"), json!(["wrong-distance", "syntax"]));
    assert_eq!(codes("[Rules \"teams=on\"] R1 G1 zz\n"), json!(["syntax"]));
}

#[test]
fn usage_errors_show_no_control_character_and_heed_the_colour_flag() {
    for flag in ["--rules", "--game", "--nonsense"] {
        let arguments = ["--color", "always", "verify", flag, "a\u{1b}[2J\u{7}b"];
        let run = run_with_input(&arguments, "");
        assert!(!run.stderr.contains("\u{1b}[2J") && !run.stderr.contains('\u{7}'), "{run:?}");
        assert!(run.stderr.contains("\u{1b}[1m"), "{run:?}");
        assert_eq!(run.status, 2);
    }
}
