//! A line of rules, then a position. If it stands, so does every position one legal event on.

#![no_main]

use ludo_replay::{Event, Game, Roll};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (rules, position) = text.split_once('\n').unwrap_or(("", text));
    let Ok(rules) = rules.parse() else { return };
    let Ok(game) = Game::from_position(rules, position) else { return };
    let reads_back = |game: &Game| {
        let again = Game::from_position(rules, &game.position()).unwrap();
        assert_eq!(again.position(), game.position());
    };
    reads_back(&game);
    let rolls = (1..=6).flat_map(|face| [Roll::new(&[face]), Roll::new(&[face, 6])]).flatten();
    let leaving = game
        .players()
        .flat_map(|colour| [Event::resign(colour), Event::timeout(colour, Roll::new(&[6]))]);
    for event in leaving {
        let mut next = game.clone();
        next.try_play(&event).is_ok().then(|| reads_back(&next));
    }
    for event in rolls.flat_map(|roll| game.legal_events(roll)) {
        let mut next = game.clone();
        assert_eq!(next.try_play(&event).unwrap(), event);
        reads_back(&next);
    }
});
