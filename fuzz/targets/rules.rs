//! A rule set reads back as it is written, and can be played.

#![no_main]

use ludo_replay::{Colour, Game, Record, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(rules) = text.parse::<Rules>() else { return };
    assert_eq!(rules.to_string().parse(), Ok(rules));
    let game =
        Game::new(rules, &[Colour::Red, Colour::Green, Colour::Yellow, Colour::Blue]).unwrap();
    assert!(ludo_replay_fuzz::check_record(&Record::new(&game)).is_legal());
});
