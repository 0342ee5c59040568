//! `report` and `show --svg`, as far as they can be judged without a browser.

use serde_json::Value;

use crate::support::{json_lines, path, read, run, run_in, run_with_input};

const DISPUTE: &str = "examples/games/dispute.ldn";

pub fn page(record: &str, status: i32) -> String {
    run_with_input(&["report"], record).expect(status)
}

fn page_of(file: &str, status: i32) -> String {
    run(&["report", file]).expect(status)
}

/// Every piece of the text that lies between `open` and the next `close`.
pub fn all_between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open).skip(1).map(|rest| rest.split_once(close).unwrap().0).collect()
}

#[track_caller]
pub fn between<'a>(text: &'a str, open: &str, close: &str) -> &'a str {
    all_between(text, open, close).first().unwrap_or_else(|| panic!("there is no {open}"))
}

/// The outline of one of the marks on the first board.
#[track_caller]
pub fn mark<'a>(page: &'a str, name: &str) -> &'a str {
    between(page, &format!("data-mark=\"{name}\" d=\""), "\"")
}

/// What a reader sees of some markup.
pub fn words(markup: &str) -> String {
    let parts = markup.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text));
    let text = parts.collect::<Vec<_>>().join(" ").replace("&#39;", "'").replace("&#34;", "\"");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn lines(page: &str) -> Vec<String> {
    let list = between(page, "<ol id=\"moves\"", "</ol>");
    all_between(list, "<li", "</li>").into_iter().map(words).collect()
}

#[track_caller]
pub fn assert_says(page: &str, sentences: &[&str]) {
    let text = words(between(page, "<body", "<footer>"));
    for sentence in sentences {
        assert!(text.contains(sentence), "{sentence:?} is not in: {text}");
    }
}

#[test]
fn an_illegal_move_is_told_and_drawn() {
    let page = page_of(DISPUTE, 1);
    assert_says(
        &page,
        &[
            "Move 14, as recorded, breaks the rules Red cannot pass Yellow's blockade on 31.",
            "What was played Red rolls 5 and moves from 28 to 33.",
            "What was legal Moving from 1 to 6.",
            "Pieces of one colour may share a square, and block nobody.",
            "Red 0 0 0 0 4 4 8 Yellow 0 1 0 2 0 3 6",
            "One game has too few rolls to judge",
            "File dispute.ldn",
        ],
    );
    // Squares are 40 wide: 28 is in row 8 and column 12, 31 in column 9, and 32 in row 9 and column 8.
    // Arrows run 11 to the right of their middles, and 9 below.
    assert_eq!(mark(&page, "played"), "M511 349 391 349 351 389 351 422");
    assert!(mark(&page, "obstacle").starts_with("M380 340m"));
    assert_eq!(mark(&page, "legal"), "M71 269 231 269 266 234");
    assert!(page.contains("Red: 28, 1, yard, yard. Yellow: 31, 31, 29, yard."));
    assert!(!page.contains("examples/games") && !page.contains("id=\"digest\""));
}

#[test]
fn a_roll_that_may_be_missing_is_said_beside_the_headline() {
    let page = page("[Red \"\"][Yellow \"\"]\nR1:- Y2:-\nR3:-\nR4:-\n", 1);
    let header = words(between(&page, "<header>", "</header>"));
    assert!(header.contains("Move 4, as recorded,") && header.contains("missing"), "{header}");
    assert_says(
        &page,
        &["Where in the record Line 4, column 1 of the download below.", "Line 4, column 1 R4:-"],
    );
    assert!(!page.contains("Partners:") && !page.contains("Not shown"));
}

#[test]
fn a_legal_arrow_runs_beside_a_miscount() {
    let page = page("[Rules \"british\"] [Position \"R:11 Y:30 turn:R\"] R4:11-16\n", 1);
    // 11 and 13 are in row 0, columns 6 and 8. Below 13, 15 is in row 2 and 16 in row 3.
    assert_eq!(mark(&page, "played"), "M271 29 351 29 351 142");
    assert_eq!(mark(&page, "legal"), "M280 38 360 38 360 111");
}

#[test]
fn partners_claims_and_tags_left_out_are_told_in_words() {
    let tags: String = (1..=23).map(|number| format!("[Note{number} \"x\"]")).collect();
    let teams = "[Rules \"teams=on\"][Position \"R:1 G:2 Y:3 B:4 turn:R\"]";
    assert_says(
        &page(&format!("{tags}{teams} result:R+Y result:G,B hash:0123abcd\n"), 1),
        &[
            "Partners: Red and Yellow against Green and Blue",
            "The record says that Red and Yellow won",
            "The record says that Green won and Blue came second",
            "The record says that the position's hash begins with 0123abcd",
            "Note20 x Not shown 3 more tags",
        ],
    );
}

#[test]
fn the_list_has_comments_and_what_was_not_checked() {
    let record = "{first}[Red \"\"][Yellow \"\"] R6:yard-1 {a\n start} R2:1-4 Y6:yard result:R\n";
    assert_eq!(
        lines(&page(record, 1)),
        [
            "The start of the game",
            "first",
            "1 Red rolls 6 and moves from the yard to 1",
            "a start",
            "2 Red rolls 2 and moves from 1 to 4 fault",
            "3 Yellow rolls 6 and moves from the yard not checked",
            "The record says that Red won not checked",
        ]
    );
}

#[test]
fn a_legal_game_has_its_hash_and_digest() {
    // The test vectors of spec/hashes.md.
    assert_says(
        &page("R6:yard-1 R4:1-5 Y2:-\n", 0),
        &[
            "Every move follows the rules",
            "The record names no rules",
            "e3ee030fb5255717e22f21bcffc57b99693e1dbad973a0b22156b49d0fd42883",
            "b631be159fdf66ae92b9cabc5423015b4373c3800d6e59938cef93492a6d82ef",
        ],
    );
}

#[test]
fn an_untrue_claim_blames_no_move() {
    let page = page("R6:yard-1 result:* R4:1-5 result:R Y2:-\n", 1);
    assert_says(&page, &["The record makes a claim that is not true", "nobody has won yet"]);
    assert_eq!(
        lines(&page)[2..],
        [
            "The record says that the game is not over",
            "2 Red rolls 4 and moves from 1 to 5",
            "The record says that Red won fault",
            "3 Yellow rolls 2 and does not move not checked",
        ]
    );
}

#[test]
fn damage_blames_nobody_even_after_a_fault() {
    let damaged = page("[Red \"\"][Yellow \"\"] R6:yard-1 R2:1-4 Y9:-\n", 2);
    assert_says(&damaged, &["The record cannot be read", "no player's fault", "Also found"]);
    assert!(!damaged.contains("breaks the rules") && !damaged.contains("<em>fault"));
    assert_says(&page("", 2), &["The record cannot be read"]);
}

#[test]
fn each_state_of_the_dice_proof_is_told() {
    for (file, status, sentence) in [
        ("reading/dice-matches", 0, "matches the revealed secret. That proves something only if"),
        ("reading/dice-weak-short", 0, "a player may have known the dice beforehand. That proves"),
        ("reading/dice-unrevealed", 0, "never reveals it"),
        ("faults/wrong-dice", 1, "The dice do not match their proof"),
        ("faults/wrong-commit", 1, "The proof fails"),
    ] {
        let page = page_of(&format!("fixtures/{file}.ldn"), status);
        assert_says(&page, &[sentence]);
        assert!(!page.contains("<em>not checked"), "{file}");
    }
}

#[test]
fn rules_that_the_sender_chose_are_pointed_out() {
    assert_says(
        &run(&["report", DISPUTE, "--rules", "stack=share"]).expect(0),
        &[
            "Whoever made this page chose the rules: british stack=share.",
            "The record itself says: british.",
            "Own pieces together changed Pieces of one colour may share a square",
            "In plain british: Two pieces of one colour form a blockade",
            "verify game.ldn --rules \"british stack=share\"",
        ],
    );
}

#[test]
fn every_kind_of_fault_opens_on_its_line() {
    for expected in json_lines(&read(path("fixtures/faults/expected.jsonl"))) {
        let file = format!("fixtures/faults/{}", expected["file"].as_str().unwrap());
        let page = page_of(&file, 1);
        let opening = all_between(&page, "aria-current=\"step\">", "</li>");
        assert!(opening.len() == 1 && opening[0].ends_with("<em>fault</em>"), "{file}");
        if opening[0].starts_with("<i") {
            let number = format!("{} ", expected["event"]);
            assert!(words(opening[0]).starts_with(&number), "{file}");
        }
    }
}

#[test]
fn nobody_is_marked_the_winner_of_a_draw_or_of_a_result_that_a_ruling_set_aside() {
    let winners = |ending| {
        let page = page(&format!("[Red \"A\"][Yellow \"B\"] R1:- {ending}\n"), 0);
        page.matches(">winner<").count()
    };
    let endings = ["Y:resign", "end:agreed result:draw", "Y:resign end:ruling"];
    assert_eq!(endings.map(winners), [1, 0, 0]);
}

#[test]
fn users_text_stays_text() {
    let text = "</script><!--<i>&\u{2028}\u{202e}\u{1b}\u{ffff}";
    let record = format!(
        "[Id \"{text}\"][Event \"{text}\"][Red \"{text}\"][Yellow \"\u{ffff}\u{1}<\"] \
         R6:yard-1 {{{text}}}\n"
    );
    let (page, svg) = (page(&record, 0), run_with_input(&["show", "--svg"], &record).expect(0));
    let escaped = "&#60;/script&#62;&#60;!--&#60;i&#62;&#38;\\u2028\\u001b\u{fffd}";
    assert_eq!(page.matches(escaped).count(), 4);
    assert_eq!(page.matches("</script>").count(), 2);
    let ruled = format!("R6:yard-1 R1:1-3 stands:\"{text}\" Y1:-\n");
    for output in [page, svg, run_with_input(&["show", "--svg"], &ruled).stdout] {
        assert!(output.contains("<svg"));
        assert!(!output.contains("<!--"));
        assert!(!output.contains(['\u{2028}', '\u{202e}', '\u{1b}', '\u{1}', '\u{ffff}']));
    }
}

#[test]
fn a_page_is_small_and_a_huge_game_keeps_its_fault() {
    let game = run(&["generate", "--games", "1", "--seed", "1", "--players", "2"]).expect(0);
    assert!(page(&game, 0).len() < 120_000);

    let idle = format!("R1:- {{{}}} Y1:-\n", "x".repeat(600)).repeat(2_000);
    let page = page(&format!("{idle}R1:1-2 {idle}"), 1);
    assert!(page.len() < 850_000, "{}", page.len());
    assert_says(
        &page,
        &[
            "Move 4,001, as recorded, breaks the rules",
            "The position after move 1,000",
            "leaves out 1,000 earlier moves, 3,001 later moves and",
            "too large to carry in this page",
        ],
    );
    let replay: Value =
        serde_json::from_str(between(&page, "id=\"frames\">", "</script>")).unwrap();
    assert_eq!(replay["frames"].as_array().unwrap().len(), 3_002);
}

#[test]
fn files_are_written_but_never_over_the_record() {
    let (folder, record) = (tempfile::tempdir().unwrap(), read(path(DISPUTE)));
    std::fs::write(folder.path().join("g.ldn"), &record).unwrap();
    let here = |line: &str| run_in(folder.path(), &line.split(' ').collect::<Vec<_>>(), "");
    assert_eq!(
        here("report g.ldn -o g.html").expect(1),
        "g.ldn: illegal at event 14 under british\nThe page is in g.html\n"
    );
    assert_eq!(read(folder.path().join("g.html")), here("report g.ldn").expect(1));
    assert_eq!(here("show g.ldn --at 3 --svg -o g.svg").expect(0), "");
    assert_eq!(read(folder.path().join("g.svg")), here("show g.ldn --at 3 --svg").expect(0));
    for line in ["report g.ldn -o ./g.ldn", "show g.ldn --at 3 --svg -o g.ldn"] {
        let refused = here(line);
        assert!(refused.status == 2 && refused.stderr.contains("is the record itself"));
    }
    assert_eq!(read(folder.path().join("g.ldn")), record);
    assert_eq!(here("show g.ldn --at 3 -o g.txt").status, 2);
}

#[test]
fn the_numbered_board_names_each_square_once() {
    for (rules, track, column) in [("nordic", 52, 5), ("british-long", 68, 7), ("german", 40, 4)] {
        let svg = run(&["show", "--svg", "--numbers", "--rules", rules]).expect(0);
        let columns = (0..4).flat_map(|_| (1..=column).map(|square| format!("h{square}")));
        let names: Vec<_> = (1..=track).map(|square| square.to_string()).chain(columns).collect();
        assert_eq!(words(between(&svg, "<g class=\"numbers\"", "</g>")), names.join(" "));
        assert!(!svg.contains("class=\"piece\""));
    }
}

#[test]
fn pieces_that_share_a_square_can_all_be_seen() {
    let position = "R:9,9,h1 G:9,h1 Y:9 turn:R";
    let svg = run(&["show", "--svg", "--rules", "indian", "--position", position]).expect(0);
    let transforms =
        |place: &str| all_between(&svg, &format!("place=\"{place}\" transform=\""), "\"");
    assert_eq!(transforms("9").iter().collect::<std::collections::HashSet<_>>().len(), 4);
    assert_eq!(transforms("h1"), ["translate(62 305)", "translate(302 65)"]);
    assert_eq!(
        all_between(&svg, "<g class=\"count\">", "</g>").into_iter().map(words).collect::<Vec<_>>(),
        ["2"]
    );
}
