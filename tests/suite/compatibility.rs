//! What released versions promised. Each folder of `tests/compatibility` is frozen by the list of
//! hashes beside it: add a new folder, and never edit an old one, nor a version's test of the API.

use std::path::PathBuf;

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::support::{BINARY, json_lines, path, read, run_in};

fn folders() -> Vec<PathBuf> {
    let entries = path("tests/compatibility").read_dir().unwrap();
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect()
}

#[test]
fn frozen_files_are_unchanged() {
    let is_there = |version| folders().contains(&path("tests/compatibility").join(version));
    assert!(is_there("1") && is_there("2"));
    for folder in folders() {
        let listed = read(folder.with_extension("sha256"));
        assert_eq!(listed.lines().count(), folder.read_dir().unwrap().count());
        for (hash, name) in listed.lines().map(|line| line.split_once("  ").unwrap()) {
            assert_eq!(
                hex::encode(Sha256::digest(std::fs::read(folder.join(name)).unwrap())),
                hash,
                "{name}"
            );
        }
    }
}

/// JSON may gain fields, and CSV columns at the end.
#[test]
fn command_lines_give_what_they_gave() {
    for folder in folders() {
        for case in json_lines(&read(folder.join("commands.jsonl"))) {
            let words =
                case["arguments"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
            let arguments: Vec<_> =
                words.map(|word| if word == "ludo-replay" { BINARY } else { word }).collect();
            let run = run_in(&folder, &arguments, "");
            assert_eq!(run.status, case["status"], "{arguments:?}: {}", run.stderr);
            if let Some(stdout) = case["stdout"].as_str() {
                assert_eq!(run.stdout, stdout, "{arguments:?}");
            }
            if let Some(json) = case.get("json") {
                assert!(holds(&run.json().into(), json), "{arguments:?}: {}", run.stdout);
            }
            if let Some(rows) = case["lines_begin"].as_array() {
                assert_eq!(run.stdout.lines().count(), rows.len());
                assert!(
                    run.stdout
                        .lines()
                        .zip(rows)
                        .all(|(line, row)| line.starts_with(row.as_str().unwrap())),
                    "{arguments:?}"
                );
            }
        }
    }
}

fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| holds(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

/// Every public item, with the types that a program may have relied on.
#[test]
fn version_1_api() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    use ludo_replay::*;

    fn is_plain_data<T: Clone + std::fmt::Debug + Send + Sync + 'static>(_: &T) {}

    let rules: Rules = "british".parse()?;
    let _: RulesError = "chess".parse::<Rules>().unwrap_err();
    let _: SetupError = Game::new(Rules::default(), &[Colour::Green]).unwrap_err();
    let mut game: Game = Game::from_position(rules, "R:9,h2 Y:12 turn:R")?;
    let mut record: Record = Record::new(&game);
    record.set_id("7");
    record.set_name(Colour::Red, "North");

    let roll: Roll = Roll::new(&[3]).unwrap();
    let events: Vec<Event> = game.legal_events(roll);
    let played: Event = game.try_play(&"R3:a".parse()?)?;
    assert_eq!((played, played.to_string(), events.len()), (events[0], "R3:9x12".to_owned(), 2));
    assert_eq!(
        (played.colour().letter(), played.roll().unwrap().faces(), played.is_capture()),
        ('R', &[3u8][..], true)
    );
    assert_eq!(
        [played.from(), played.to()].map(|place| place?.track_square()),
        [Some(9u8), Some(12)]
    );
    assert_eq!(game.pieces(Colour::Red)[1].column_square(), Some(2u8));
    assert!(game.pieces(Colour::Yellow) == [Place::YARD; 4] && Place::GOAL.to_string() == "goal");
    assert_eq!(
        (game.rules(), game.turn(), game.result()),
        (&rules, Some(Colour::Yellow), None::<String>)
    );
    assert_eq!(game.players().collect::<Vec<Colour>>(), [Colour::Red, Colour::Yellow]);
    assert_eq!(game.position(), "R:yard,yard,12,h2 Y:yard,yard,yard,yard turn:Y");
    assert_eq!(game.hash(), hex::encode(Sha256::digest(game.position())));

    record.push(played);
    assert_eq!(record.digest().map(|digest: String| digest.len()), Some(64));
    record.push(Event::timeout(Colour::Yellow, None));
    record.push(Event::resign(Colour::Red));
    let text: String = record.to_string();
    let sources: Vec<Source> = Reader::new(text.as_bytes())?.collect();
    let read: Record = sources[0].record()?;
    assert_eq!(
        (read.id(), read.name(Colour::Red), read.tag("Date")),
        (Some("7"), Some("North"), None)
    );
    assert_eq!(
        (read.events().count(), read.start().turn(), &read),
        (3, Some(Colour::Red), &text.parse()?)
    );

    let verdict: Verdict = sources[0].verify();
    assert_eq!(
        (verdict.is_legal(), verdict.events(), verdict.game()),
        (false, 1usize, Some(&game))
    );
    assert!(verdict.warnings().is_empty() && record.verify().outcome() == Outcome::Illegal);
    let (Outcome::Legal | Outcome::Illegal | Outcome::Unreadable) = verdict.outcome();
    let fault: &Finding = &verdict.faults()[0];
    assert_eq!(
        (fault.code(), fault.event(), fault.line(), fault.column()),
        ("no-timeouts", 2usize, 8usize, 12usize)
    );
    assert_eq!((fault.message(), fault.legal()), (&*fault.to_string(), &[][..]));
    is_plain_data(&(
        rules,
        game,
        record,
        roll,
        played,
        sources,
        verdict.clone(),
        fault.clone(),
        Colour::Blue,
    ));
    Ok(())
}

/// Every public item that version 2 added.
#[test]
fn version_2_api() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    use ludo_replay::Colour::{Blue, Green, Red, Yellow};
    use ludo_replay::*;

    let builder: GameBuilder = Game::builder("points".parse()?).seats([Red, Blue, Yellow, Green]);
    assert_eq!(builder.clone().players(&[Blue, Red]).build()?.turn(), Some(Blue));
    let mut game: Game = builder.position("R:1,1,5,goal Y:27,27,27,30").build()?;
    assert!(game.end(EndReason::Time) && game.ended() == Some(EndReason::Time));
    assert_eq!(game.scores(), Some(vec![(Red, 116u32), (Yellow, 3)]));
    let Some(Standing::Places(ranking)) = game.standing() else { panic!("points decide it") };
    let ranking: Ranking = ranking;
    assert_eq!((&ranking[..], ranking.places().next()), (&[Red, Yellow][..], Some(&[Red][..])));
    assert_eq!(Standing::Team(ranking).to_string(), "R+Y");
    let reasons = [EndReason::Forfeit, EndReason::Agreed, EndReason::Abandoned, EndReason::Ruling];
    assert_eq!(reasons.map(|it| it.to_string()), ["forfeit", "agreed", "abandoned", "ruling"]);

    let event: Event = "R4:1-5(auto)@12.5".parse()?;
    let time = Some(std::time::Duration::from_millis(12_500));
    assert_eq!((event.is_auto(), event.time(), event.has_blank()), (true, time, false));

    let text = "R6:yard-1 R4:1-6 stands:\"late\" Y2:- end:agreed result:Y\n";
    let mut options = VerifyOptions::default();
    options.rules = Some(RulesOverride::from("british".parse::<Rules>()?));
    options.accept_rulings = true;
    options.trust_nonce = true;
    options.keep_going = true;
    options.require_proof = true;
    let verdict: Verdict = text.parse::<Record>()?.verify_with(&options);
    assert_eq!((verdict.result(), verdict.declared()), (None, Some("Y".to_owned())));
    assert!(verdict.is_legal() && verdict.warnings().iter().any(Finding::is_ruling));

    let text = format!("R6:yard-1 R4:1-6 Y2:- {}\n", "R1:a Y2:- ".repeat(6));
    let source = Reader::new(text.as_bytes())?.next().unwrap();
    let mut options = VerifyOptions::default();
    options.rules = Some("open=6".parse::<RulesOverride>()?);
    options.digest = Some("00000000".parse::<DigestPrefix>()?);
    options.find_slips = true;
    let verdict = source.verify_with(&options);
    assert_eq!(verdict.faults()[0].move_number(), None::<usize>);
    options.digest = None;
    let verdict = source.verify_with(&options);
    let described = |slip: &Slip| (slip.event(), slip.written(), slip.instead());
    let slips: Vec<(usize, String, String)> =
        verdict.faults()[0].slips().iter().map(described).collect();
    assert!(slips.contains(&(2, "R4:1-6".to_owned(), "R5:1-6".to_owned())));
    Ok(())
}
