//! A damaged record accuses no player, and hides no miscount.

use ludo_replay::Outcome;

use crate::sheets::{FOUR, PRESETS, Random, Sheet, TWO, rounds, verify_all, verify_one};
use crate::support::{read, reference, run, run_in, run_with_input, verdicts};

/// A way to damage a game. It is given the game's events, and the index of a round in its middle.
type Damage = fn(&Sheet, &[String], usize) -> String;

fn with_lines(sheet: &Sheet, words: &[String], change: impl FnOnce(&mut Vec<String>)) -> String {
    let mut lines = rounds(words);
    change(&mut lines);
    format!("{}{}\n", sheet.heading(), lines.join("\n"))
}

/// The game with no `Rules` tag, and these lines before and after its events.
fn without_rules(sheet: &Sheet, words: &[String], before: &str, after: &str) -> String {
    let text = format!(
        "[LDN \"1\"]\n{}{before}\n\n{}\n{after}\n",
        sheet.player_tags(),
        rounds(words).join("\n")
    );
    text.replace("RULES", &sheet.rules)
}

/// Each with whether every event is still there.
const DAMAGE: [(&str, bool, Damage); 22] = [
    ("a lost round", false, |sheet, words, at| {
        with_lines(sheet, words, |lines| drop(lines.remove(at)))
    }),
    ("a lost page", false, |sheet, words, at| {
        with_lines(sheet, words, |lines| drop(lines.drain(at / 2..at)))
    }),
    ("lost first rounds", false, |sheet, words, at| {
        with_lines(sheet, words, |lines| drop(lines.drain(..at)))
    }),
    ("a repeated round", true, |sheet, words, at| {
        with_lines(sheet, words, |lines| lines.insert(at, lines[at].clone()))
    }),
    ("a repeated page", true, |sheet, words, at| {
        with_lines(sheet, words, |lines| drop(lines.splice(at..at, lines[at / 2..at].to_vec())))
    }),
    ("swapped rounds", true, |sheet, words, at| {
        with_lines(sheet, words, |lines| lines.swap(at, at + 1))
    }),
    ("two columns", true, |sheet, words, _| {
        with_lines(sheet, words, |lines| {
            let right = lines.split_off(lines.len().div_ceil(2));
            lines.iter_mut().zip(right).for_each(|(left, right)| *left += &format!("    {right}"));
        })
    }),
    ("a second game with no tags", true, |sheet, words, _| {
        with_lines(sheet, words, |lines| lines.extend(lines.clone()))
    }),
    ("a tag among the moves", true, |sheet, words, at| {
        with_lines(sheet, words, |lines| lines.insert(at, "[Time \"20:15\"]".to_owned()))
    }),
    ("tags among the moves, under a Result tag", true, |sheet, words, at| {
        let text = with_lines(sheet, words, |lines| {
            lines.insert(at, "[Time \"20:15\"]".to_owned());
            lines.insert(at / 2, "[Time \"20:05\"]".to_owned());
        });
        text.replace("[Rules", &format!("[Result \"{}\"]\n[Rules", sheet.end().result().unwrap()))
    }),
    ("a repeated heading", true, |sheet, words, at| {
        with_lines(sheet, words, |lines| lines.insert(at, sheet.heading()))
    }),
    ("a repeated heading with a Result tag", true, |sheet, words, at| {
        let text = with_lines(sheet, words, |lines| lines.insert(at, sheet.heading()));
        text.replace("[Rules", &format!("[Result \"{}\"]\n[Rules", sheet.end().result().unwrap()))
    }),
    ("a lost top, tags and all", false, |_, words, at| rounds(words)[at..].join("\n") + "\n"),
    ("the LDN tag last", true, |sheet, words, _| {
        format!(
            "{}[Rules \"{}\"]\n[LDN \"1\"]\n{}\n",
            sheet.player_tags(),
            sheet.rules,
            words.join(" ")
        )
    }),
    ("empty rules", true, |sheet, words, _| without_rules(sheet, words, "[Rules \"\"]", "")),
    ("rules in a comment", true, |sheet, words, _| {
        without_rules(sheet, words, "{we play RULES}", "")
    }),
    ("unknown rules in a comment", true, |sheet, words, _| {
        without_rules(sheet, words, "# Rules: our own", "")
    }),
    ("rules in another tag", true, |sheet, words, _| {
        without_rules(sheet, words, "[GameRules \"RULES\"]", "")
    }),
    ("rules after the moves", true, |sheet, words, _| {
        without_rules(sheet, words, "", "[Date \"today\"]\n[Rules \"RULES\"]")
    }),
    ("passes as yard-yard", true, |sheet, words, _| {
        sheet.text(words).replace(":- ", ":yard-yard ")
    }),
    ("numbered pieces", false, |sheet, _, _| {
        let numbered = [(":a", ":1"), (":b", ":2"), (":c", ":3"), (":d", ":4")];
        numbered
            .iter()
            .fold(sheet.text(&sheet.lettered_words()), |text, (from, to)| text.replace(from, to))
    }),
    ("dice alone", false, |sheet, words, _| {
        sheet.text(&words.iter().map(|word| word[..2].to_owned()).collect::<Vec<_>>())
    }),
];

#[test]
fn damage_accuses_nobody_and_hides_no_miscount() {
    let mut random = Random(12);
    let mut refused = [0; DAMAGE.len()];
    for (index, rules) in PRESETS.into_iter().cycle().take(10).enumerate() {
        let sheet = Sheet::random(rules, if index < 8 { TWO } else { FOUR }, &mut random);
        let words = sheet.words();
        let at = 4 + random.below(rounds(&words).len() / 2);
        for (kind, (name, keeps_events, damage)) in DAMAGE.into_iter().enumerate() {
            let text = damage(&sheet, &words, at);
            let outcomes: Vec<_> = verify_all(&text).iter().map(|it| it.outcome()).collect();
            assert!(!outcomes.contains(&Outcome::Illegal), "{name}:\n{text}");
            refused[kind] += usize::from(outcomes.contains(&Outcome::Unreadable));

            // The last stretch of a game is in every one of these that has squares.
            let mut miscounted = words.clone();
            let first = if keeps_events { random.below(words.len()) } else { words.len() * 3 / 4 };
            if sheet.plant_miscount(&mut miscounted, first).is_some() {
                let spoilt = damage(&sheet, &miscounted, at);
                let is_legal = verify_all(&spoilt).iter().all(|it| it.is_legal());
                assert!(spoilt == text || !is_legal, "{name}:\n{spoilt}");
            }
        }
    }
    assert!(refused.iter().all(|&count| count > 0), "{refused:?}");
}

const OPENING: &str = "1. R6:yard-1 R3:1-4 Y2:-\n2. R2:4-6 Y1:-\n";

fn first_fault(text: &str) -> (Outcome, String, usize) {
    let verdict = verify_one(text);
    let fault = &verdict.faults()[0];
    (verdict.outcome(), fault.code().to_owned(), fault.event())
}

#[test]
fn the_fault_comes_first_and_the_doubt_last_with_its_mend() {
    let verdict = verify_one(&format!("{OPENING}4. R1:9-10 Y3:-\n5. R1:10-11\n"));
    let [fault, doubt] = verdict.faults() else { panic!("{verdict:?}") };
    assert_eq!((fault.code(), fault.event()), ("no-piece", 6));
    assert_eq!((doubt.code(), doubt.line(), doubt.column()), ("doubtful", 3, 1));
    assert!(doubt.message().contains("round 4 follows round 2"), "{doubt}");
}

#[test]
fn a_lost_round_excuses_no_miscount_and_nothing_before_it() {
    let miscount = format!("{OPENING}4. R1:9-12 Y3:-\n5. R1:12-13\n");
    assert_eq!(first_fault(&miscount), (Outcome::Illegal, "no-piece".to_owned(), 6));
    let early = "1. R6:yard-1 R3:1-4 Y2:-\n2. R2:- Y1:-\n4. R1:9-10\n";
    assert_eq!(first_fault(early), (Outcome::Illegal, "must-move".to_owned(), 4));
}

#[test]
fn steady_numbers_of_another_kind_and_one_miswritten_number_are_no_doubt() {
    let turns = ["R6:yard-1 R3:1-4", "Y2:-", "R2:4-6", "Y1:-", "R1:6-7", "Y3:-", "R4:-", "Y4:-"];
    let by_round = |numbers: [u32; 4]| -> String {
        numbers
            .iter()
            .zip(turns.chunks(2))
            .map(|(number, it)| format!("{number}. {}\n", it.join(" ")))
            .collect()
    };
    let by_turn = |numbers: [u32; 8]| -> String {
        numbers.iter().zip(turns).map(|(number, turn)| format!("{number}. {turn}\n")).collect()
    };
    for text in [
        by_round([0, 1, 2, 3]),
        by_round([1, 3, 5, 7]),
        by_round([1, 4, 6, 8]),
        by_round([1, 12, 3, 4]),
        by_turn([1, 2, 3, 4, 5, 6, 7, 8]),
        by_turn([1, 1, 2, 2, 3, 3, 4, 4]),
    ] {
        assert_eq!(first_fault(&text), (Outcome::Illegal, "must-move".to_owned(), 8), "{text}");
    }
}

#[test]
fn named_rules_that_do_not_fit_leave_the_fault_with_a_note() {
    let text = "{Rules: british}\nR6:yard-1 R3:1-5 Y2:-\n";
    assert_eq!(first_fault(text), (Outcome::Illegal, "wrong-distance".to_owned(), 2));
    assert!(verdicts(text)[0]["faults"][0]["notes"].to_string().contains("british"));
}

#[test]
fn a_near_miss_counts_only_if_it_would_make_the_game_legal() {
    let game = |events| format!("[Postion \"R:5 Y:30 turn:R\"]\n{events} Y2:30-32\n");
    assert_eq!(first_fault(&game("R3:5-8")).0, Outcome::Unreadable);
    assert_eq!(first_fault(&game("R3:5-9")).0, Outcome::Illegal);
}

#[test]
fn a_repeated_player_after_a_blank_line_begins_a_game() {
    for line_break in ["\n", "\r\n", "\r"] {
        let text = "[Red \"a\"]\n[Yellow \"b\"]\n\n[Event \"two\"]\n[Red \"c\"]\n[Yellow \"d\"]\nR6:yard-1\n";
        let verdicts = verify_all(&text.replace('\n', line_break));
        let gist: Vec<_> = verdicts.iter().map(|it| (it.is_legal(), it.events())).collect();
        assert_eq!(gist, [(true, 0), (true, 1)]);
        let no_blank_line = text.replace("\n\n", "\n").replace('\n', line_break);
        assert_eq!(verify_one(&no_blank_line).faults()[0].code(), "bad-tag");
    }
}

#[test]
fn a_last_event_that_lacks_a_digit_gets_a_note_even_after_a_line_break() {
    let notes = |events: &str| {
        let text = format!("[Position \"R:10 Y:yard turn:R\"]\n{events}\n");
        verdicts(text)[0]["faults"][0]["notes"].to_string()
    };
    assert!(notes("R3:10-1").contains("may have been cut"));
    assert!(!notes("R3:10-2").contains("may have been cut"));
    assert!(!notes("R3:10-1 Y2:-").contains("may have been cut"));
}

#[test]
fn fmt_keeps_the_text_of_damage() {
    let folder = tempfile::tempdir().unwrap();
    for (text, status) in [
        (format!("{OPENING}4. R1:9-10 Y3:-\n"), 2),
        (format!("{OPENING}[Time \"20:15\"]\n3. R1:6-7 Y3:-\n"), 2),
        (format!("{OPENING}4. R1:9-12 Y3:-\n"), 0),
        (format!("{OPENING}#3 R5:28-33\n"), 0),
    ] {
        std::fs::write(folder.path().join("a.ldn"), &text).unwrap();
        run_in(folder.path(), &["fmt", "--write", "a.ldn"], "").expect(status);
        assert_eq!(read(folder.path().join("a.ldn")), text);
        let printed = run_with_input(&["fmt"], &text).stdout;
        assert!(
            printed
                .ends_with(text.lines().last().map(|line| format!("{line}\n")).unwrap().as_str())
        );
        let outcomes = |text| verify_all(text).iter().map(|it| it.outcome()).collect::<Vec<_>>();
        assert_eq!(outcomes(&printed), outcomes(&text));
    }
}

#[test]
fn fmt_keeps_the_names_of_pieces() {
    for (text, next) in
        [("R6:c R4:c Y2\n", "R3:c\n"), ("[Position \"R:20,10 Y:yard\"]\nR2:b Y2\n", "R3:a-23\n")]
    {
        let formatted = run_with_input(&["fmt"], text).expect(0);
        assert!(verify_one(&format!("{formatted}{next}")).is_legal(), "{formatted}");
        assert_eq!(run_with_input(&["fmt"], &formatted).expect(0), formatted);
    }
    assert!(
        run_with_input(&["fmt"], "R6:a R4:a Y2\n").expect(0).ends_with("R6:yard-1 R4:1-5 Y2:-\n")
    );
}

#[test]
#[ignore = "needs the reference data"]
fn untidy_records_give_what_they_must() {
    let table = read(reference("inputs/expected.tsv"));
    let rows = table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    for row in rows.filter(|row| row[1].is_empty()) {
        let (file, expected) = (reference(&format!("inputs/{}", row[0])), row[2]);
        let file = file.to_str().unwrap();
        let verdicts = run(&["verify", "--json", file]).json();
        let all = |name: &str| verdicts.iter().all(|it| it["verdict"] == name);
        let holds = match expected.split_once(['@', '*']) {
            Some(("illegal", event)) => {
                all("illegal") && verdicts[0]["faults"][0]["event"] == event.parse::<u64>().unwrap()
            }
            Some((_, count)) => all("legal") && verdicts.len().to_string() == count,
            None if expected == "no-blame" => verdicts.iter().all(|it| it["verdict"] != "illegal"),
            None if expected == "warned" => run(&["verify", "--strict", file]).status != 0,
            None => all(expected),
        };
        assert!(holds && !verdicts.is_empty(), "{file}: {verdicts:?}");
    }
}

#[test]
fn lost_rounds_and_bare_dice_do_not_excuse_a_false_secret() {
    let commit = ludo_replay::api::proof::commit("the secret");
    let rounds = "1. R1:- Y1:-\n2. R1:- Y2:-\n5. R1:- Y2:-\n6. R1:- Y2:-\n";
    let verdict = verify_one(&format!("[DiceCommit \"{commit}\"]\n{rounds}reveal:\"another\"\n"));
    assert_eq!((verdict.outcome(), verdict.faults()[0].code()), (Outcome::Illegal, "wrong-commit"));
}
