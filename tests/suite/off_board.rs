//! Endings, rulings, gaps and slips, as each command shows them.

use serde_json::json;

use crate::support::{Run, assert_has, run_with_input};

const STOOD: &str = "R6:yard-1 R2:1-4 stands:\"noticed too late\" Y3:- R1:4-5\n";
const SET: &str = "R6:yard-1 R2:1-3 set:\"R:9 Y:30 turn:Y\" Y3:30-33\n";
const ON_TIME: &str = "R6:yard-1 R2:1-3(auto)@12.5 Y3:- end:time result:draw\n";
/// Red's piece may be anywhere from 2 to 6.
const OPEN: &str = "R6:yard-1 R?:a Y3:-\n";
/// The next move shows that the blank was a 4.
const FILLED: &str = "R6:yard-1 R?:a Y3:- R1:5-6\n";
const COMMIT: &str =
    "[DiceCommit \"3eb1bd439947eb762998e566ccc2e099c791118b2f40579cc4f7da2b5061b7f9\"]\n";
const SEED: &str = "[DiceSeed \"table-539\"]\n";
const REVEAL: &str = "reveal:\"0123456789abcdef0123456789abcdef\"\n";

fn on(record: &str, command: &str) -> Run {
    run_with_input(&command.split(' ').collect::<Vec<_>>(), record)
}

/// The secret and the seed give 6, 4, 2, 3, 4, 6, as in `spec/hashes.md`.
fn proven(id: &str, events: &str) -> String {
    format!("[Id \"{id}\"]\n[Red \"\"]\n[Yellow \"\"]\n{COMMIT}{SEED}{events} {REVEAL}")
}

#[test]
fn a_ruling_is_a_fault_until_it_is_accepted() {
    let text = on(STOOD, "verify").expect(1);
    assert_has(
        &text,
        &["a rule was still broken", "rest of the game is legal", "--accept-rulings"],
    );
    let worse = on(&format!("{STOOD} R1:5-6\n"), "verify").expect(1);
    assert_has(&worse, &["not legal: it has a fault at event 5", "that fault stays"]);
    assert_has(&on(SET, "verify").expect(1), &["A ruling set the board"]);
    assert_has(&on(STOOD, "verify --accept-rulings").expect(0), &["legal only because"]);
}

#[test]
fn an_ending_is_told_and_its_result_is_declared() {
    for command in ["verify", "show", "diff", "show --svg", "report"] {
        let text = on(ON_TIME, command).expect(0);
        assert_has(&text, &["ended on time", "declared", "equal"]);
    }
    let shown = &on(ON_TIME, "show --json").json()[0];
    assert_eq!(
        [&shown["ended"], &shown["declared"], &shown["result"]],
        [&json!("time"), &json!("R=Y"), &json!(null)]
    );
    assert!(!on(ON_TIME, "show --at 2").stdout.contains("declared"));
    assert_has(&on(ON_TIME, "show --at 2").expect(0), &["(R2:1-3(auto)@12.5)"]);
    assert_has(&on(ON_TIME, "report").expect(0), &["played by the server", "at 12.5"]);
}

#[test]
fn the_table_goes_on_past_rulings_and_marks_them() {
    assert_has(
        &on(STOOD, "show").expect(0),
        &["Ruling: event 2 (R2:1-4) broke a rule", "too late"],
    );
    assert!(!on(STOOD, "show --at 1").expect(0).contains("Ruling"));
    let moves = on(SET, "moves --roll 2");
    assert_has(&moves.stderr, &["the board was set after event 2"]);
    assert_eq!(moves.expect(0), "R2:9-11\n");
    assert_has(
        &on(SET, "diff --to 2").expect(0),
        &["1 → 9 set by a ruling", "yard → 30 set by a ruling"],
    );
    assert_eq!(on(SET, "diff --json").json()[0]["rulings"][0]["kind"], "set");

    let page = on(STOOD, "report").expect(1);
    assert_has(&page, &["Move 2, as recorded, breaks the rules, and was let stand", "from 4 to 5"]);
    assert!(page.contains("<em>ruling</em>") && !page.contains("not checked"));
    assert_has(&on(STOOD, "report --accept-rulings").expect(0), &["game.ldn --accept-rulings"]);
    assert_has(
        &on(&format!("{SET} Y1:33-34\n"), "report").expect(1),
        &["Move 4, as recorded", "<em>ruling</em>"],
    );
}

#[test]
fn a_hash_past_a_ruling_does_not_pass_unasked() {
    let honest = on("R6:yard-1 R3:1-4 Y3:- R1:4-5\n", "hash").expect(0);
    let ruled = on(STOOD, "hash");
    assert_has(&ruled.stderr, &["was let stand"]);
    assert_eq!(ruled.expect(1), honest);
    assert_eq!(on(STOOD, "hash --accept-rulings").expect(0), honest);
    on(STOOD, "hash --at 1").expect(0);
    assert_eq!(on(STOOD, "hash --digest").expect(1), "");
    let digest = on(STOOD, "hash --digest --accept-rulings").expect(0);
    on(STOOD, &format!("verify --accept-rulings --digest {}", &digest[..64])).expect(0);
}

#[test]
fn an_open_position_is_never_given_as_fact() {
    for command in ["show", "show --svg", "show --json", "diff", "hash", "moves --roll 1"] {
        let refused = on(OPEN, command);
        assert_has(&refused.stderr, &["after event 3 open", "known is after event 1"]);
        assert_eq!(refused.expect(2), "");
    }
    let verdict = on(OPEN, "verify").expect(0);
    assert_has(&verdict, &["3 events; unfinished", "leaves the last position open"]);
    let page = on(OPEN, "report").expect(0);
    assert_eq!(page.matches("<em>position open</em>").count(), 2);
    assert!(!page.contains("id=\"hash\"") && !page.contains("data-frame=\"2\""));
    let late_fault = format!("{OPEN} R1:9-10\n");
    for command in ["verify", "report"] {
        assert_has(&on(&late_fault, command).expect(1), &["that the gap allows"]);
    }
}

#[test]
fn a_blank_that_one_value_fits_is_filled_in() {
    assert_has(&on(FILLED, "verify").expect(0), &["Event 2 must have been R4:"]);
    assert_has(&on(FILLED, "show --at 2").expect(0), &["R?:a, which must have been R4:1-5"]);
    assert_has(&on(FILLED, "report").expect(0), &["rolls 4 and moves from 1 to 5 (the record has"]);
    assert_eq!(on(FILLED, "hash --digest").expect(2), "");
    // Any of five faces gives no move, so none may be named.
    assert_has(&on("R?:- Y6:yard-27\n", "show --at 1").expect(0), &["(R?:-)"]);
    assert_has(&on("R?:- Y6:yard-27\n", "report").expect(0), &["rolls an unknown number"]);
}

#[test]
fn a_slip_is_set_against_the_fault_of_a_game_that_is_alone() {
    let sequel = "Y1:- R1:a ".repeat(6);
    let own_die = format!("R6:yard-1 R2:1-4 {sequel}\n");
    assert_has(
        &on(&own_die, "verify").expect(1),
        &[
            "Either this move was illegal, or event 2",
            "cannot tell a miscount",
            "as R3:1-4 in place of R2:1-4",
        ],
    );
    let earlier = format!("R6:yard-1 R2:a Y1:- R1:4-5 {sequel}\n");
    assert_has(&on(&earlier, "verify").expect(1), &["event 2 as R3:a in place of R2:a"]);
    assert_has(&on(&earlier, "report").expect(1), &["Either this move was illegal, or move 2"]);
    let archive = format!("{own_die}[LDN \"1\"]\n{own_die}");
    assert!(!on(&archive, "verify").expect(1).contains("Either"));
    assert!(on(&archive, "verify --game 2").expect(1).contains("Either"));
}

#[test]
fn a_doubt_accuses_nobody() {
    let text = on("1. R6:yard-1 R2:1-3 Y1:-\n3. R1:7-8 Y2:-\n", "verify").expect(2);
    assert_has(&text, &["as the text stands", "nothing against any player"]);
    assert!(!text.contains("illegal") && !text.contains('╭') && !text.contains("rule:"), "{text}");
}

#[test]
fn a_weak_proof_says_what_it_lacks() {
    let late = proven("a", "nonce:2 R2:- Y3:-");
    assert_has(&on(&late, "verify").expect(0), &["--trust-nonce"]);
    on(&late, "verify --require-proof").expect(1);
    on(&late, "verify --require-proof --trust-nonce").expect(0);
    assert_has(&on(&late, "report").expect(0), &["not from its first die"]);
    let unseeded = format!("[Red \"\"]\n[Yellow \"\"]\n{COMMIT}{REVEAL}");
    assert_has(&on(&unseeded, "verify").expect(0), &["tried secrets until it liked the dice"]);
}

#[test]
fn dice_that_are_drawn_twice_from_one_secret_are_reported() {
    let first = proven("a", "R6:yard-1 R4:1-5 Y2:-");
    let with = |later: &str| on(&format!("{first}\n{later}"), "dice --json");
    let counted_on = with(&proven("b", "nonce:3 R3:- Y4:-"));
    assert_eq!((counted_on.status, with(&first).status), (0, 0));
    let overlap = with(&proven("b", "nonce:2 R2:- Y3:-"));
    assert_eq!(overlap.status, 1);
    let all = &overlap.json()[0];
    assert_eq!([&all["shared_dice"][0]["first"], &all["shared_dice"][0]["last"]], [2, 2]);
    assert_eq!(all["games"]["reusing_dice"], 1);
    let again = on(&format!("{first}\n{}", proven("b", "R6:yard-1 R4:1-5")), "dice").expect(1);
    assert_has(&again, &["drew the same dice from one secret", "share dice 0 to 1"]);
}

#[test]
fn the_rules_are_found_past_endings_rulings_and_gaps() {
    let sequels = [
        "R2:1-3 end:forfeit result:Y",
        "R2:1-9 stands:\"\" Y3:27-30",
        "set:\"R:9 Y:30 turn:R\" R2:9-11",
        "R?:1-3 Y2:?",
    ];
    let records = sequels.map(|sequel| format!("R1:yard-1 Y1:yard-27 {sequel}\n"));
    for record in
        records.iter().map(String::as_str).chain(["omits:passes R1:yard-1 R2:1-3 Y1:yard-27\n"])
    {
        let found = on(record, "detect --json");
        assert_eq!((found.status, &found.json()[0]["gave_up"]), (0, &json!(false)), "{record}");
        let rules = found.json()[0]["rules"].as_str().unwrap().to_owned();
        run_with_input(&["verify", "--accept-rulings", "--rules", &rules], record).expect(0);
    }
}

#[test]
fn a_page_from_a_cut_file_says_that_its_download_is_partial() {
    use std::io::Write;

    let game = on("", "generate --seed 1").expect(0);
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    packer.write_all(game.as_bytes()).unwrap();
    let packed = packer.finish().unwrap();
    let page = run_with_input(&["report"], &packed[..packed.len() / 2]).expect(2);
    assert_has(&page, &["only the part that was recovered"]);
    assert!(!run_with_input(&["report"], &packed).expect(0).contains("recovered"));
}
