//! Damage is not a fault.

use ludo_replay::{Outcome, Reader};

use super::games::untidy_games;
use super::{codes, convert, fmt, game, gzipped};

fn outcomes(bytes: &[u8]) -> Vec<Outcome> {
    // A gzip header that is cut off cannot even be opened.
    Reader::new(bytes).into_iter().flatten().map(|source| source.verify().outcome()).collect()
}

#[test]
fn a_legal_game_cut_off_at_any_byte_is_never_illegal() {
    let is_fit = |text: &String| text.len() < 900 && outcomes(text.as_bytes()) == [Outcome::Legal];
    let games: Vec<_> = untidy_games(2, 80).into_iter().filter(is_fit).take(12).collect();
    assert_eq!(games.len(), 12);
    for text in games {
        let canonical = fmt(text).expect(0).into_bytes();
        for end in 0..canonical.len() {
            let cut = &canonical[..end];
            assert!(!outcomes(cut).contains(&Outcome::Illegal), "{}", String::from_utf8_lossy(cut));
        }
    }
}

#[test]
fn a_json_array_cut_off_at_any_byte_ends_with_one_unreadable_game() {
    let json = convert("json", game("R6:yard-1 {ø \"}").repeat(2)).expect(0);
    for end in 0..json.trim_end().len() {
        let mut found = outcomes(&json.as_bytes()[..end]);
        assert_eq!(found.pop(), Some(Outcome::Unreadable), "at {end}");
        assert!(found.iter().all(|&outcome| outcome == Outcome::Legal), "at {end}");
    }
}

#[test]
fn a_json_line_cut_off_at_any_byte_costs_only_itself() {
    use Outcome::{Legal, Unreadable};
    let line = convert("jsonl", game("R6:yard-1 {a \\ \"b}")).expect(0);
    for end in 1..line.trim_end().len() {
        for piece in [&line[..end], line[end..].trim_end()] {
            let text = format!("{line}{piece}\n{line}");
            let found = outcomes(text.as_bytes());
            assert_eq!((found[0], found[found.len() - 1]), (Legal, Legal), "{piece}");
            assert!(found[1..found.len() - 1].iter().all(|&one| one == Unreadable), "{piece}");
        }
        assert_eq!(outcomes(format!("{}\n{line}", &line[..end]).as_bytes()), [Unreadable, Legal]);
    }
}

#[test]
fn gzip_that_breaks_off_is_cut_off_even_if_its_text_is_whole() {
    let ldn = game("R6:yard-1");
    let broken = |text: &str| gzipped(text).split_last().unwrap().1.to_vec();
    assert_eq!(codes(broken(&ldn)), ["cut-off"]);
    assert_eq!(codes(broken("R1:- Y1:- ")), ["cut-off"]);
    assert_eq!(codes(broken(&convert("jsonl", &ldn).stdout)), ["legal", "cut-off"]);
}
