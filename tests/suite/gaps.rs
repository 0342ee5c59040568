//! Records with unknown dice, unknown moves, or passes left out.

use ludo_replay::{Outcome, Record, Verdict};

use crate::sheets::{FOUR, PRESETS, Random, Sheet, TWO, verify_one};

fn sheets(random: &mut Random) -> Vec<Sheet> {
    let odd = [
        "nordic three-sixes=yard tries=3",
        "indian finish=bounce home-entry=optional",
        "british dice=choose",
        "nigerian",
        "pakistani",
        "indian rolls=pooled pieces=2",
        "indian three-sixes=undo pieces=2",
    ];
    let all = PRESETS.into_iter().chain(odd);
    all.flat_map(|rules| [TWO, FOUR].map(|players| (rules, players)))
        .map(|(rules, players)| Sheet::random(rules, players, random))
        .collect()
}

fn blank_a_tenth(words: &[String], random: &mut Random) -> Vec<String> {
    let blank = |word: &String| format!("{}?{}", &word[..1], &word[2..]);
    words
        .iter()
        .map(|word| if random.below(10) == 0 { blank(word) } else { word.clone() })
        .collect()
}

fn without_passes(words: &[String]) -> Vec<String> {
    let moves = words.iter().filter(|word| !word.ends_with(":-")).cloned();
    ["omits:passes".to_owned()].into_iter().chain(moves).collect()
}

fn codes(verdict: &Verdict) -> Vec<&str> {
    verdict.faults().iter().chain(verdict.warnings()).map(|finding| finding.code()).collect()
}

#[test]
fn a_legal_game_stays_legal_with_the_same_hash() {
    let mut random = Random(13);
    for sheet in sheets(&mut random) {
        let blanked = blank_a_tenth(&sheet.words(), &mut random);
        for words in [without_passes(&sheet.words()), without_passes(&blanked), blanked] {
            let text = sheet.text(&words);
            let verdict = verify_one(&text);
            assert_eq!(codes(&verdict), ["gap"], "{text}");
            assert_eq!(verdict.game().map(|game| game.hash()), Some(sheet.end().hash()), "{text}");

            let record: Record = text.parse().unwrap();
            assert_eq!(record.digest(), None);
            assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
        }
    }
}

#[test]
fn a_miscount_beyond_any_die_still_shows() {
    let mut random = Random(14);
    let mut planted = 0;
    for sheet in sheets(&mut random)
        .iter()
        .filter(|sheet| !sheet.words().iter().any(|word| word.contains(['+', '/'])))
    {
        let mut words = sheet.words();
        let Some(number) = sheet.plant_miscount(&mut words, random.below(100)) else { continue };
        let among_moves = without_passes(&words[..number]).len() - 1;
        let mut blanked = blank_a_tenth(&words, &mut random);
        blanked[number - 1].replace_range(1..2, "?");
        for (words, number) in [(blanked, number), (without_passes(&words), among_moves)] {
            let verdict = verify_one(&sheet.text(&words));
            assert_eq!(verdict.outcome(), Outcome::Illegal);
            let fault = &verdict.faults()[0];
            assert_eq!((fault.code(), fault.event()), ("wrong-distance", number), "{fault}");
        }
        planted += 1;
    }
    assert!(planted > 10);
}

#[test]
fn a_position_that_the_record_leaves_open_is_not_given() {
    let game = |events| format!("[Position \"R:1,10 Y:yard turn:R\"]\n{events}\n");
    let open = verify_one(&game("R3:? Y2:-"));
    assert!(open.is_legal() && open.game().is_none());
    let settled = verify_one(&game("R3:? Y2:- position:\"R:1,13\""));
    assert_eq!(settled.game().unwrap().position(), "R:yard,yard,1,13 Y:yard,yard,yard,yard turn:R");
    assert_eq!(codes(&verify_one(&game("R3:? position:\"R:1,14\""))), ["wrong-position", "gap"]);
}

#[test]
fn an_unknown_move_may_be_of_any_letter() {
    assert!(verify_one("R6:? R4:c-5 Y2:-\n").is_legal());
}

#[test]
fn a_claim_may_follow_passes_that_are_left_out() {
    let text = "[Position \"R:1 Y:yard turn:R\"]\nomits:passes R3:1-4 position:\"turn:R\"\n";
    assert!(verify_one(text).is_legal());
}

#[test]
fn all_who_act_are_players_where_passes_are_left_out() {
    let verdict =
        verify_one("omits:passes R6:yard-1 R2:1-3 Y6:yard-27 Y1:27-28 R1:3-4 G6:yard-14\n");
    assert!(verdict.is_legal());
    assert_eq!(verdict.game().unwrap().players().count(), 3);
}

#[test]
fn a_revealed_secret_gives_the_blank_dice() {
    // With this secret and seed the dice are 6, 4, 2, as in the spec's test vectors.
    let game = |events| {
        format!(
            "[DiceCommit \"3eb1bd439947eb762998e566ccc2e099c791118b2f40579cc4f7da2b5061b7f9\"]\n\
             [DiceSeed \"table-539\"]\n{events}\nreveal:\"0123456789abcdef0123456789abcdef\"\n"
        )
    };
    let verdict = verify_one(&game("R6:yard-1 R?:a Y2:-"));
    assert_eq!(
        verdict.game().unwrap().position(),
        "R:yard,yard,yard,5 Y:yard,yard,yard,yard turn:R"
    );
    assert_eq!(codes(&verify_one(&game("R6:yard-1 R?:1-4 Y2:-"))), ["wrong-distance", "gap"]);
    // A secret that is out of step says nothing of a blank, so the player's move is not blamed.
    assert_eq!(codes(&verify_one(&game("R6:yard-1 R?:1-4 Y3:-"))), ["wrong-dice", "gap"]);
}

#[test]
fn too_many_blanks_are_refused() {
    let events = "R?:? G?:? Y?:? B?:? ".repeat(20);
    let verdict = verify_one(&format!("[Rules \"indian head-start=4\"]\n{events}\n"));
    assert_eq!(verdict.outcome(), Outcome::Unreadable);
    assert_eq!(codes(&verdict), ["too-uncertain", "gap"]);
}

#[test]
fn only_a_die_is_tried_as_a_blank_in_a_last_word() {
    let game = |last: &str| verify_one(&format!("[Position \"R:10 Y:yard turn:R\"]\n{last}"));
    assert_eq!(game("R?:10-1").faults()[0].code(), "cut-off");
    // Trying every face for each of these would never end.
    for start in ["", "R", "R?+"] {
        assert_eq!(codes(&game(&format!("{start}{}", "?".repeat(40)))), ["syntax"]);
    }
}

#[test]
fn an_unknown_move_with_a_full_hand_is_refused_as_a_pass_is() {
    let start =
        "[Rules \"pakistani rolls=pooled\"] [Position \"R:5 Y:30 turn:R hand:1,1,1,1,1,1,1,1\"]";
    for event in ["R3:?", "R?:?", "R3:-"] {
        let verdict = verify_one(&format!("{start} {event}\n"));
        assert_eq!(
            (verdict.outcome(), verdict.faults()[0].code()),
            (Outcome::Unreadable, "too-large")
        );
    }
}
