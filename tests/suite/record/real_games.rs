//! Keeping score of games as they are really played: rulings, gaps, comments and endings.

use super::{TAGS, TWO, Table};
use crate::support::run_with_input;

const START: &str = "[LDN \"1\"]\n[Rules \"british\"]\n[Position \"R:5,20 Y:30 turn:R\"]\n";

/// The screens, with their line breaks taken out, and the file's text after its tags.
pub(super) fn typed(start: &str, lines: &str) -> (String, String) {
    let table = Table::holding(start);
    let screens = table.record(&[], lines).expect(0);
    run_with_input(&["verify", "--accept-rulings"], table.text()).expect(0);
    let items = table.text().rsplit("]\n").next().unwrap().trim().to_owned();
    (screens.split_whitespace().collect::<Vec<_>>().join(" "), items)
}

#[test]
fn each_new_form_is_written_raises_the_version_and_is_undone_after_a_break() {
    for (lines, items, undos) in [
        ("3;5-9;stands too late", "1. R3:5-9 stands:\"too late\"", "undo"),
        ("3 -;stands", "1. R3:- stands:\"\"", "undo"),
        ("Y2:30-32;stands keen", "1. Y2:30-32 stands:\"keen\"", "undo"),
        ("set R:7,20", "set:\"R:7,20 Y:30,yard,yard,yard turn:R\"", "undo"),
        ("unknown 5-8", "1. R?:5-8", "undo"),
        ("unknown;3", "1. R?:5-7", "undo"),
        ("3;unknown", "1. R3:?", "undo"),
        ("end time", "end:time", "undo"),
        ("end forfeit;yellow red", "end:forfeit\nresult:Y,R", "undo;undo"),
        ("end agreed;red;result draw", "end:agreed\nresult:R=Y", "undo;undo"),
    ] {
        let table = Table::holding(START);
        table.record(&[], lines).expect(0);
        assert_eq!(table.text(), format!("{}\n{items}\n", START.replace("\"1\"", "\"2\"")));
        table.record(&[], undos).expect(0);
        assert_eq!(table.text(), START, "{lines}");
    }
}

#[test]
fn play_goes_on_past_a_ruling_which_is_marked() {
    let (screens, items) = typed(START, "3 5-9;stands too late;2;1;1");
    assert_eq!(items, "1. R3:5-9 stands:\"too late\" Y2:30-32\n2. R1:9-10");
    assert!(screens.contains("If the referee lets R3:5-9 stand"), "{screens}");
    assert!(screens.contains("Ruling: that is illegal, and was let stand."), "{screens}");
    let (screens, _) = typed(&format!("{START}{items}\n"), "");
    assert!(screens.contains("Rulings: event 1 was let stand."), "{screens}");
}

#[test]
fn a_move_that_leaves_an_unsound_position_is_saved_only_with_the_board() {
    let start = START.replace("british", "nordic").replace("5,20", "5,8");
    let (screens, items) = typed(&start, "3 5-8;stands late;4");
    assert!(items.is_empty() && screens.contains("R3:5-8 is not saved"), "{screens}");
    let (_, items) = typed(&start, "3 5-8;stands late;R:8,8;R:7,8;2");
    let set = "set:\"R:7,8 Y:30,yard,yard,yard turn:Y\"";
    assert_eq!(items, format!("1. R3:5-8 stands:\"late\"\n{set}\nY2:30-32"));
    assert_eq!(typed(&format!("{start}{items}\n"), "undo;undo").1, "");
}

#[test]
fn an_open_position_is_never_drawn_and_later_play_settles_it() {
    let (screens, items) = typed(START, "3;unknown;2;1;8-9");
    assert_eq!(items, "1. R3:? Y2:30-32\n2. R1:8-9");
    let (_, open) = screens.split_once("not known.").unwrap();
    let (open, settled) = open.split_once("8-9").unwrap();
    assert!(open.contains("Several positions are possible") && !open.contains('╭'), "{open}");
    assert!(settled.contains("yard yard 9 20"), "{settled}");

    let (screens, items) = typed(START, "3;unknown;board R:9,20;board R:5,23;2");
    assert_eq!(items, "1. R3:?\nposition:\"R:5,23\"\nY2:30-32");
    assert!(screens.contains("no legal play leads there"), "{screens}");
}

#[test]
fn after_an_unknown_roll_the_scorer_says_who_rolls() {
    let (screens, items) = typed(START, "unknown unknown;2;green;red;2;1-3");
    assert!(screens.contains("Who rolls, Red or Yellow?"), "{screens}");
    assert_eq!(items, "1. R?:? R2:1-3");
}

#[test]
fn a_comment_is_kept_and_undone_in_its_turn() {
    assert_eq!(typed(START, "3;1;comment Slow, Très;2").1, "1. R3:5-8 {Slow, Très} Y2:30-32");
    assert_eq!(typed(START, "3;1;comment a {b};2;undo;undo").1, "1. R3:5-8");
}

#[test]
fn a_referee_can_overrule_a_finished_game() {
    let (_, items) = typed(START, "resign;result red;end time;end ruling;red");
    assert_eq!(items, "1. R:resign\nresult:Y\nend:ruling\nresult:R");
    assert_eq!(typed(&format!("{START}{items}\n"), "undo;undo").1, "1. R:resign\nresult:Y");
}

#[test]
fn a_board_is_typed_in_the_boards_numbers_and_written_in_the_files() {
    let (_, items) = typed(&format!("{TAGS}[Numbering \"own\"]\n"), "set R:3 Y:30 turn:Y;2");
    assert_eq!(items, "set:\"R:3 Y:4 turn:Y\"\n1. Y2:4-6");
}

#[test]
fn wrong_rulings_and_endings_change_nothing() {
    let wrong = "stands;set;set R:99;set G:3;board R:6;end;end soon;result red;comment;comment \u{1b}[2J;\
                 3 7-10;stands;Y?:30-31;unknown 5-12;5-8";
    let (screens, items) = typed(START, wrong);
    assert_eq!((screens.matches("Nothing changed").count(), &*items), (15, ""), "{screens}");
}

#[test]
fn a_game_begins_at_a_position_and_the_same_flags_resume_it() {
    let table = Table::new();
    let flags = ["--position", "R:5 B:44", "--blue", "West", "--first", "blue"];
    table.record(&flags, "2").expect(0);
    table.record(&flags, "1").expect(0);
    let end =
        "[Blue \"West\"]\n[Rules \"nordic\"]\n[Position \"R:5 B:44\"]\n\n1. B2:44-46 R1:5-6\n";
    assert!(table.text().ends_with(end), "{}", table.text());
    table.record(&["--position", "R:6 B:44"], "").expect(2);
    for flags in [&["--position", "R:5,5 Y:9"][..], &[TWO, &["--position", "R:5 G:6 Y:7"]].concat()]
    {
        let table = Table::new();
        table.record(flags, "").expect(2);
        assert!(!table.file().exists());
    }
}
