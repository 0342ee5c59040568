//! What the fuzz targets hold of any input, beyond that nothing panics.

use ludo_replay::api::import;
use ludo_replay::{Outcome, Reader, Record, Verdict};

/// Each game that can be read keeps its verdict when it is written and read again.
pub fn check_games(input: &[u8]) {
    for source in Reader::new(input).into_iter().flatten() {
        let verdict = source.verify();
        assert_eq!(verdict.is_legal(), verdict.faults().is_empty());
        match source.record() {
            Ok(record) => assert_eq!(gist(&check_record(&record)), gist(&verdict)),
            Err(_) => assert_eq!(verdict.outcome(), Outcome::Unreadable),
        }
    }
}

/// A record's text reads back as one game with the same events, and writes the same again.
pub fn check_record(record: &Record) -> Verdict {
    let again: Record = record.to_string().parse().unwrap_or_else(|error| panic!("{error}"));
    assert!(again.events().eq(record.events()));
    assert_eq!(again.to_string().parse::<Record>().unwrap(), again);
    record.verify()
}

fn gist(verdict: &Verdict) -> impl PartialEq + std::fmt::Debug + use<> {
    let fault = verdict.faults().first().map(|fault| (fault.code().to_owned(), fault.event()));
    (verdict.outcome(), verdict.events(), fault, verdict.game().map(|game| game.position()))
}

/// Each record that a log gives can be written and read again. The log's length picks the rules.
pub fn check_log(log: &[u8], layout: import::Layout) {
    const RULES: [&str; 7] = [
        "british",
        "german",
        "globe-star timeouts=2",
        "british-long dice=choose",
        "nigerian",
        "pakistani rerolls=on",
        "points",
    ];
    let options = import::Options {
        rules: RULES[log.len() % RULES.len()].parse().unwrap(),
        layout,
        encoding: None,
    };
    for record in import::import(log, &options).games {
        // Unknown moves can be too many to judge, passes alone can look like bare dice, and a move
        // that ends where it began looks like a pass. None is a fault of the record's form.
        let is_too_uncertain =
            record.verify().faults().last().is_some_and(|it| it.code() == "too-uncertain");
        let is_doubted =
            record.to_string().parse::<Record>().is_err_and(|it| it.code() == "doubtful");
        let has_moves = record.events().any(|event| event.from().is_some());
        let stays = record.events().any(|it| it.from().is_some() && it.from() == it.to());
        if !is_too_uncertain && (!is_doubted || (has_moves && !stays)) {
            check_record(&record);
        }
    }
}
