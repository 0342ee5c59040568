//! The operations as another crate calls them: from bytes, with no command line.

use ludo_replay::Colour::{Blue, Green, Red, Yellow};
use ludo_replay::api::score::{ChangeKind, Entry, ScoreError, ScoreKeeper, Seating};
use ludo_replay::api::summary::Summary;
use ludo_replay::api::{self, Error, Input, TextFormat, conversion, moment, verify};
use ludo_replay::{DigestPrefix, Game, Outcome, Record, VerifyOptions};
use serde_json::{json, to_value};

use crate::support::run_with_input;

const LEGAL: &str = "[LDN \"1\"]\n[Rules \"british\"]\nR6:yard-1 R2:1-3 Y4:-\n";
/// A 2 takes the piece from 1 to 3, and a 3 from 4 to 7.
const TWO_MISCOUNTS: &str = "[LDN \"1\"]\n[Rules \"british\"]\nR6:yard-1 R2:1-4 Y4:- R3:4-8 Y1:-\n";

fn game(text: &str) -> Input {
    api::read(text.as_bytes(), "-").unwrap().one(None).unwrap()
}

#[test]
fn a_summary_counts_games_by_their_deciding_code() {
    let archive = [LEGAL, TWO_MISCOUNTS, LEGAL].concat();
    let mut summary = Summary::default();
    for input in api::read(archive.as_bytes(), "all.ldn").unwrap() {
        summary.add(&verify::verify(&input, &verify::Options::default()));
    }
    let expected = json!({"events": 7, "legal": 2, "illegal": {"wrong-distance": 1}, "unreadable": {}, "warnings": {}});
    assert_eq!(to_value(&summary).unwrap(), expected);
    assert_eq!(summary.first_illegal, Some(("all.ldn".into(), 2)));
}

#[test]
fn converting_one_game_at_a_time_gives_what_the_command_gives() {
    let archive = [LEGAL, "[LDN \"1\"] R9:what?\n", TWO_MISCOUNTS].concat();
    for (name, format) in [
        ("json", conversion::Format::Json { positions: false }),
        ("csv", conversion::Format::Csv { positions: false }),
        ("ldn", conversion::Format::Ldn),
    ] {
        let games = api::read(archive.as_bytes(), "-").unwrap();
        let mut text = Vec::new();
        let mut unreadable = Vec::new();
        conversion::convert(games, format, &mut text, |input, _| unreadable.push(input.number))
            .unwrap();
        assert_eq!(unreadable, [2]);
        assert_eq!(
            String::from_utf8(text).unwrap(),
            run_with_input(&["convert", "--to", name], &archive).expect(2)
        );
    }
}

#[test]
fn errors_are_typed() {
    let at = |text, at| moment::Moment::of(&game(text), &moment::Options { at, rules: None });
    assert!(matches!(at(LEGAL, Some(4)), Err(Error::NoSuchEvent { events: 3, wanted: 4, .. })));
    assert!(matches!(at(TWO_MISCOUNTS, None), Err(Error::Fault(verdict)) if verdict.events() == 1));
    assert_eq!(at(TWO_MISCOUNTS, Some(1)).unwrap().events, Some(1));
    let two = LEGAL.repeat(2);
    assert!(matches!(
        api::read(two.as_bytes(), "-").unwrap().one(None),
        Err(Error::SeveralGames { games: 2, .. })
    ));
}

#[test]
fn text_has_the_colour_and_width_that_are_asked_for() {
    let input = game(TWO_MISCOUNTS);
    let verified = verify::verify(&input, &verify::Options::default());
    let mut summary = Summary::default();
    summary.add(&verified);
    let start = moment::Moment::at_start(None).unwrap();
    for colour in [false, true] {
        let format = TextFormat { colour, width: 80 };
        for text in [verified.text(format), start.text(format), api::rules::presets_text(format)] {
            assert_eq!(text.contains('\x1b'), colour, "{text}");
        }
    }
    let widest =
        |width| summary.text(TextFormat { colour: false, width }).lines().map(str::len).max();
    assert!(widest(80) > Some(50) && widest(50) <= Some(50));
}

#[test]
fn a_roll_with_a_choice_waits_for_its_move_and_can_be_undone() {
    let record = "[Rules \"british\"]\n[Position \"R:5,20 Y:30 turn:R\"]\n";
    let mut keeper =
        ScoreKeeper::resume(record.as_bytes(), "game.ldn", &Seating::default()).unwrap();
    assert_eq!(keeper.enter(Entry::Roll(vec![3])).unwrap().kind, ChangeKind::Rolled);
    assert_eq!(keeper.state().moves, ["R3:5-8", "R3:20-23"]);
    assert!(matches!(keeper.enter(Entry::Pick(3)), Err(ScoreError::NoSuchMove { moves: 2, .. })));
    assert!(keeper.enter(Entry::Pick(2)).unwrap().is_in_record());
    assert!(keeper.ldn().ends_with("R3:20-23\n"));
    assert_eq!(keeper.state().turn, Some('Y'));
    assert_eq!(keeper.enter(Entry::Undo).unwrap().kind, ChangeKind::EventUndone);
    assert_eq!(keeper.ldn(), record);
}

#[test]
fn verify_with_heeds_each_option() {
    let verdict = |text: &str, change: &dyn Fn(&mut VerifyOptions)| {
        let mut options = VerifyOptions::default();
        change(&mut options);
        text.parse::<Record>().unwrap().verify_with(&options)
    };
    assert_eq!(verdict(TWO_MISCOUNTS, &|_| {}).faults().len(), 1);
    assert_eq!(verdict(TWO_MISCOUNTS, &|options| options.keep_going = true).faults().len(), 2);

    let only_ones_open = verdict(LEGAL, &|options| options.rules = "open=1".parse().ok());
    assert_eq!(only_ones_open.faults()[0].code(), "cannot-open");

    let own = LEGAL.parse::<Record>().unwrap().digest().unwrap().to_uppercase();
    let against =
        |digest: &str| verdict(LEGAL, &|options| options.digest = Some(digest.parse().unwrap()));
    assert_eq!(against(&own[..8]).outcome(), Outcome::Legal);
    assert_eq!(against("00000000").outcome(), Outcome::Illegal);
    assert!(own[..7].parse::<DigestPrefix>().is_err());

    let unproved = verdict(LEGAL, &|options| options.require_proof = true);
    assert_eq!(unproved.warnings()[0].code(), "no-proof");

    let ruled = r#"R6:yard-1 R2:1-4 stands:"noticed too late" Y4:-"#;
    assert!(verdict(ruled, &|_| {}).faults()[0].is_ruling());
    assert!(verdict(ruled, &|options| options.accept_rulings = true).is_legal());

    let miscopied = format!("R6:yard-1 R2:1-4 {}", "Y1:- R1:a ".repeat(6));
    assert!(verdict(&miscopied, &|_| {}).faults()[0].slips().is_empty());
    let searched = verdict(&miscopied, &|options| options.find_slips = true);
    let slip = searched.faults()[0].slips()[0];
    assert_eq!((slip.event(), &*slip.written(), &*slip.instead()), (2, "R2:1-4", "R3:1-4"));
}

#[test]
fn a_built_game_keeps_its_seats_in_its_record() {
    let builder = Game::builder("british".parse().unwrap());
    let mut game =
        builder.clone().seats([Red, Blue, Yellow, Green]).players(&[Blue, Red]).build().unwrap();
    let mut record = Record::new(&game);
    // The second seat starts a quarter of the 52 squares after the first.
    record.push(game.try_play(&"B6:yard-14".parse().unwrap()).unwrap());
    assert!(record.verify().is_legal());
    assert!(builder.seats([Red, Red, Yellow, Green]).build().is_err());
}

#[test]
fn a_game_whose_rows_are_many_times_its_size_is_written_in_small_pieces() {
    #[derive(Default)]
    struct Pieces {
        lines: usize,
        largest: usize,
    }
    impl std::io::Write for Pieces {
        fn write(&mut self, piece: &[u8]) -> std::io::Result<usize> {
            self.lines += piece.iter().filter(|&&byte| byte == b'\n').count();
            self.largest = self.largest.max(piece.len());
            Ok(piece.len())
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let long_id =
        format!("[LDN \"1\"]\n[Id \"{}\"]\n{}", "x".repeat(10_000), "R1:- Y1:-\n".repeat(200));
    let archive = [LEGAL, &long_id, LEGAL].concat();
    let games = api::read(archive.as_bytes(), "-").unwrap();
    let mut pieces = Pieces::default();
    let format = conversion::Format::Csv { positions: false };
    conversion::convert(games, format, &mut pieces, |_, error| panic!("{error}")).unwrap();
    assert_eq!(pieces.lines, 1 + 3 + 400 + 3);
    assert!(pieces.largest <= 64 << 10, "{}", pieces.largest);
}

#[test]
fn a_long_game_takes_its_place_in_an_array_of_short_ones() {
    let comments = format!("{{{}}}\n", "x".repeat(50_000)).repeat(3);
    let archive = [LEGAL, LEGAL, &comments, "R9:what?\n", TWO_MISCOUNTS].concat();
    let run = run_with_input(&["convert", "--to", "json"], archive);
    assert!(run.stderr.contains("-#2: unreadable"), "{}", run.stderr);
    let games: Vec<serde_json::Value> = serde_json::from_str(&run.expect(2)).unwrap();
    assert_eq!(games.len(), 3);
}
