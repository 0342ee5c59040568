//! Holds the fast paths of writing and reading JSON to the general ones.

use super::course::Recorder;
use super::export::Export;
use super::record_json::RecordJson;
use crate::diagnose::Settings;
use crate::formats::Source;
use crate::formats::json::JsonGames;
use crate::game::{Colour, Game, Preset, Random, Rules};
use crate::record::Event;
use crate::replay::{self, Observer, Seen};

const PLAYERS: [Colour; 4] = [Colour::Red, Colour::Green, Colour::Yellow, Colour::Blue];

/// A game of each preset in turn, with now and then a note, a letter, a time, a blank or a fault.
fn random_ldn(random: &mut Random, number: usize, most_events: usize) -> String {
    let presets: Vec<_> = Preset::all().collect();
    let rules = Rules::of(presets[number % presets.len()]);
    let mut game = Game::new(rules, &PLAYERS).unwrap();
    let mut text = format!("[Id \"ø{number}\"] [Rules \"{rules}\"]\n");
    PLAYERS.iter().for_each(|colour| text += &format!("[{colour} \"\"]\n"));
    for _ in 0..most_events {
        let legal = game.legal_events(random.roll(rules.options().dice));
        if legal.is_empty() {
            break;
        }
        let event = random.pick(&legal);
        text += &spelling(random, &game, event, most_events);
        game.try_play(&event).unwrap();
    }
    text
}

fn spelling(random: &mut Random, game: &Game, event: Event, events: usize) -> String {
    let written = event.to_string();
    match random.below(4 * events) {
        0 => format!("{}:- ", &written[..written.find(':').unwrap()]),
        1 => format!("{}?{} ", &written[..1], &written[2..]),
        _ if random.below(20) > 0 => written + " ",
        _ => match random.below(5) {
            0 => format!("{written} {{é \"],\"verdict\":}} "),
            1 => format!("{written}@{}.5 ", random.below(99)),
            2 => format!("hash:{} {written} ", &game.hash()[..8]),
            3 => written.replacen("yard-", "d-", usize::from(events < 100)) + " ",
            _ => written.replace('x', "-") + " ",
        },
    }
}

fn written_quickly(export: &Export<'_>) -> String {
    let mut json = Vec::new();
    RecordJson::write(export, false, &mut json).unwrap();
    String::from_utf8(json).unwrap()
}

#[test]
fn writing_is_the_same_on_both_paths() {
    let random = &mut Random::new(1, 0);
    let mut legal = 0;
    for number in 0..60 {
        let source = Source::from_text(random_ldn(random, number, [60, 700][number % 2]));
        let export = Export::of(&source, &Settings { skip_hints: true, ..Settings::default() });
        assert_eq!(written_quickly(&export), RecordJson::by_general_path(&export));
        legal += usize::from(export.verdict.is_legal());
    }
    assert!((20..55).contains(&legal), "{legal} of 60 are legal");
}

#[test]
fn the_course_is_the_same_on_both_paths_of_the_replay() {
    struct General(Recorder);
    impl Observer for General {
        fn see(&mut self, seen: &Seen<'_>) {
            self.0.see(seen);
        }
    }
    let random = &mut Random::new(4, 0);
    for number in 0..60 {
        let source = Source::from_text(random_ldn(random, number, [60, 300][number % 2]));
        let (mut fast, mut general) = (Recorder::default(), General(Recorder::default()));
        replay::run(&source, &Settings::default(), Some(&mut fast));
        replay::run(&source, &Settings::default(), Some(&mut general));
        assert!(fast.items == general.0.items && fast.course == general.0.course, "game {number}");
    }
}

/// Says how many of the games the fast path read.
fn assert_read_alike(text: &str) -> usize {
    let [fast, general] = [true, false].map(|is_fast| JsonGames::all_of(text, is_fast));
    let in_full = |games: &[(Source, bool)]| -> Vec<_> {
        games.iter().map(|game| format!("{:?}", game.0)).collect()
    };
    assert!(in_full(&fast) == in_full(&general), "{text}");
    assert!(general.iter().all(|game| !game.1));
    fast.iter().filter(|game| game.1).count()
}

fn random_json(random: &mut Random, number: usize, most_events: usize) -> String {
    let source = Source::from_text(random_ldn(random, number, most_events));
    written_quickly(&Export::of(&source, &Settings { skip_hints: true, ..Settings::default() }))
}

#[test]
fn reading_is_the_same_on_both_paths() {
    let random = &mut Random::new(2, 0);
    let records: Vec<_> = (0..30).map(|number| random_json(random, number, 300)).collect();
    for text in [records.join("\r\n"), format!("[{}]", records.join(","))] {
        let quick = assert_read_alike(&text);
        assert!(quick >= 25, "the fast path read {quick} of 30");
    }
}

#[test]
fn damaged_records_are_read_the_same_on_both_paths() {
    #[rustfmt::skip]
    const INTRUSIONS: [&str; 18] = [
        "", "", " ", "\n", ",", "\"", "{", "}", "]", "0", "7", "h", "é", "\n{\"ldn\":1,", "],\"verdict\":",
        ",\"events\":[]", ",\"end\":null", ",\"rules\":\"british\"",
    ];
    let random = &mut Random::new(3, 0);
    let mut quick = 0;
    for number in 0..12 {
        let record = random_json(random, number, 12);
        let offsets: Vec<_> = record.char_indices().map(|at| at.0).collect();
        let field_ends: Vec<_> = record.match_indices([',', ']', '}']).map(|at| at.0).collect();
        for round in 0..200 {
            let at = random.pick(if round % 2 == 0 { &offsets } else { &field_ends });
            let kept: String = record[at..].chars().skip(random.pick(&[0, 0, 1, 30])).collect();
            let text = [&record[..at], random.pick(&INTRUSIONS), &kept, "\n", &record].concat();
            quick += assert_read_alike(&text);
        }
    }
    assert!(quick > 1500, "the fast path read only {quick}");
}
