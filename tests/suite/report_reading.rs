//! What the report tells a reader who has only the page: where to look, and what happened.

use crate::report::{assert_says, between, lines, mark, page, words};
use crate::support::run_with_input;

const MISCOUNT: &str = "[Red \"\"]\n[Yellow \"\"]\nR6:yard-1\nR2:1-4\nY1:-\n";

fn download(page: &str) -> String {
    let mut parts = between(page, "application/octet-stream,", "\"").split('%');
    let mut bytes = parts.next().unwrap().as_bytes().to_vec();
    for (code, rest) in parts.map(|part| part.split_at(2)) {
        bytes.push(u8::from_str_radix(code, 16).unwrap());
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).unwrap()
}

#[test]
fn the_cited_line_is_that_of_the_download() {
    let archive = format!("[Red \"\"][Yellow \"\"]\nR1:-\nY1:-\n\n{MISCOUNT}");
    let json = run_with_input(&["convert", "--to", "json"], &archive).expect(0);
    for input in [archive, json] {
        let page = run_with_input(&["report", "--game", "2"], &input).expect(1);
        let place = between(&page, "<dd>Line ", " of the download");
        let (line, column) = place.split_once(", column ").unwrap();
        let [line, column] = [line, column].map(|number| number.parse::<usize>().unwrap() - 1);
        let record = download(&page);
        assert!(
            record.lines().nth(line).unwrap()[column..].starts_with("R2:1-4"),
            "{place}: {record}"
        );
    }
}

#[test]
fn a_line_that_no_download_has_is_said_to_be_the_files() {
    let page = page("[\n\n{\"players\": 3, \"events\": [{\"player\": 4}]}]", 2);
    assert_says(&page, &["Line 3, column", "of the file that this page was made from"]);
}

#[test]
fn the_page_opens_on_the_move_that_is_asked_for() {
    let at = |number| run_with_input(&["report", "--at", number], MISCOUNT);
    let caption = |number| words(between(&at(number).expect(1), "<p id=\"caption\"", "</p>"));
    assert_eq!(caption("0"), "The start of the game");
    assert_eq!(caption("1"), "Move 1: Red rolls 6 and moves from the yard to 1");
    // What follows a fault has no board.
    assert_eq!(caption("3"), "Move 2: Red rolls 2 and moves from 1 to 4");
    let beyond = at("4");
    assert!(beyond.status == 2 && beyond.stdout.is_empty() && beyond.stderr.contains("no event 4"));
}

#[test]
fn a_win_is_marked_in_the_list_on_the_board_and_by_the_name() {
    let won = page("[Position \"R:goal,goal,goal,h5 Y:5 turn:R\"] R1:h5-goal\n", 0);
    assert_eq!(lines(&won)[1], "1 Red rolls 1 and moves from h5 to the goal. Red wins win");
    // Red's yard is 240 wide, at the top left.
    assert!(mark(&won, "win").starts_with("M120 131m"));
    assert_says(&won, &["R Red winner Y Yellow Rules"]);

    let declared = page("R6:yard-1 R1:1-2 Y1:- end:forfeit result:Y\n", 0);
    assert_says(&declared, &["R Red Y Yellow winner", "The declared result: Yellow won win"]);
}

#[test]
fn pieces_have_letters_where_the_record_uses_them() {
    let lettered = page("[Position \"R:9,1 Y:30 turn:R\"] R4:b-6\n", 1);
    assert_says(&lettered, &["moves piece b from 1 to 6"]);
    assert!(lettered.contains(">Rb</text>") && !page(MISCOUNT, 1).contains(">Rb<"));
}

#[test]
fn the_rules_call_a_safe_square_what_the_board_shows() {
    let under = |rules| page(&format!("[Rules \"{rules}\"] R1:- Y:resign\n"), 0);
    assert_says(&under("globe-star"), &["on its own start square or on a globe."]);
    assert_says(&under("indian"), &["on any start square or on a star."]);
}
