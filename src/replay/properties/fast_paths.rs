//! What a fast path plays, the general one plays alike.

use super::games::{context, in_random_games};
use super::{conceivable_events, conceivable_moves};
use crate::game::{Game, Roll, Rules};
use crate::record::{Action, Event, Owner, WrittenMove};
use crate::replay::Referee;

/// Whether a fast path takes the event. If none does, the game must be as it was.
fn is_taken(game: &Game, event: &Event) -> bool {
    let mut quick = Referee::new(game.clone());
    let mut full = quick.clone();
    let is_taken = quick.spend_if_usual(event)
        || event.as_plain().is_some_and(|plain| quick.play_if_usual(plain));
    if is_taken {
        let is_plainly_legal = full.try_play(event).is_ok_and(|it| !it.is_unmarked);
        assert!(is_plainly_legal, "{event} in {}", context(game));
        assert!(game.table().options().suit_fast_path(), "{}", context(game));
    }
    assert_eq!(quick.game(), full.game(), "{event} in {}", context(game));
    is_taken
}

#[test]
fn the_fast_path_agrees_with_the_full_check() {
    let mut taken = 0;
    in_random_games(7, |game, roll, _| {
        let player = game.turn().unwrap();
        let moves = conceivable_moves(game, player, true).into_iter();
        let actions =
            moves.map(|it| Action::one_move(roll, WrittenMove { owner: Owner::Unnamed, ..it }));
        let events = actions.chain([Action::Pass(roll)]).map(|action| Event::new(player, action));
        taken += events.filter(|event| is_taken(game, event)).count();
    });
    assert!(taken > 2_000);
}

#[test]
fn the_fast_path_for_several_moves_agrees_with_the_full_check() {
    let mut taken = 0;
    in_random_games(17, |game, roll, _| {
        if !game.table().options().spends_faces() || game.hand().len() > 1 {
            return;
        }
        let unnamed = |mut event: Event| {
            event.moves_mut().iter_mut().for_each(|written| written.owner = Owner::Unnamed);
            event
        };
        let mut events: Vec<_> = conceivable_events(game, roll).into_iter().map(unnamed).collect();
        // Each legal event also with its last move made twice.
        for mut event in game.legal_events(roll) {
            if let Action::Move(_, moves) = &mut event.action {
                assert!(moves.push(moves[moves.len() - 1]));
                events.push(event);
            }
        }
        taken += events.iter().filter(|event| is_taken(game, event)).count();
    });
    assert!(taken > 500, "{taken}");
}

/// Random games are seldom at the point where a die cannot be played.
#[test]
fn the_fast_paths_agree_with_the_full_check_near_the_goal() {
    const PLACES: [&str; 8] = ["yard", "47", "50", "51", "h1", "h3", "h5", "goal"];
    let pairs = (1..PLACES.len()).flat_map(|far| (0..far).map(move |near| (near, far)));
    let mut taken = 0;
    for rules in [
        "nigerian",
        "nigerian must=both stack=off",
        "nigerian captor=stays home-entry=after-capture overtake=off",
        "pakistani",
        "nordic",
        "globe-star",
    ] {
        let rules: Rules = format!("{rules} pieces=2").parse().unwrap();
        let rolls = Roll::distinct(rules.options().dice);
        for (near, far) in pairs.clone().chain([(2, 2), (5, 5)]) {
            let position = format!("R:{},{} Y:49 turn:R", PLACES[near], PLACES[far]);
            let Ok(game) = Game::from_position(rules, &position) else { continue };
            for roll in rolls.clone() {
                let events = events_near_the_goal(&game, roll);
                taken += events.iter().filter(|event| is_taken(&game, event)).count();
            }
        }
    }
    assert!(taken > 1_500, "{taken}");
}

/// The legal events, a pass, and each single move that a count could make.
fn events_near_the_goal(game: &Game, roll: Roll) -> Vec<Event> {
    let player = game.turn().unwrap();
    let moves = conceivable_moves(game, player, false).into_iter();
    let actions = moves.map(|only| Action::one_move(roll, only)).chain([Action::Pass(roll)]);
    actions.map(|action| Event::new(player, action)).chain(game.legal_events(roll)).collect()
}
