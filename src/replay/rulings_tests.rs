//! Endings off the board, moves made for a player, ties, and events that are let stand.

use super::{Referee, claims};
use crate::game::Colour::{Green, Red, Yellow};
use crate::game::{Colour, EndReason, Game, Ranking, Rules, Setup, Standing};
use crate::record::Claim;

fn game(rules: &str, position: &str) -> Game {
    Game::from_position(rules.parse().unwrap(), position).unwrap()
}

/// Each colour with whether it is equal to the one before.
fn places(order: &[(Colour, bool)]) -> Standing {
    let mut ranking = Ranking::EMPTY;
    for &(colour, is_tied) in order {
        ranking.push(colour, is_tied);
    }
    Standing::Places(ranking)
}

#[test]
fn an_ending_clears_the_turn_and_reads_back() {
    let mut ended = game("indian pieces=1", "R:8 Y:30 turn:R sixes:1");
    assert!(ended.end(EndReason::Time));
    assert_eq!(ended.position(), "R:8 Y:30 turn:- end:time");
    assert_eq!(game("indian pieces=1", "R:8 Y:30 end:TIME"), ended);
    assert!(!ended.end(EndReason::Agreed));
    assert!(ended.end(EndReason::Ruling));
    assert!(!ended.end(EndReason::Ruling));
    assert_eq!(ended.ended(), Some(EndReason::Ruling));
}

#[test]
fn an_ending_must_fit_the_rest_of_a_position() {
    let rules: Rules = "indian pieces=1".parse().unwrap();
    for (position, stands) in [
        ("R:8 Y:30 turn:R end:time", false),
        ("R:8 Y:30 sixes:1 end:time", false),
        ("R:8 Y:30 end:rain", false),
        ("R:goal Y:30 done:R end:time", false),
        ("R:goal Y:30 done:R end:ruling", true),
    ] {
        assert_eq!(Game::from_position(rules, position).is_ok(), stands, "{position}");
    }
    let needs_2 = |position: &str| position.parse::<Setup>().unwrap().needs_version_2();
    assert!(needs_2("R:8 end:time") && !needs_2("R:8 turn:- done:R") && !rules.needs_version_2());
}

#[test]
fn a_declared_result_agrees_with_the_places_taken() {
    let holds = |end: &str, standing| {
        let position = format!("R:goal G:5 Y:30 B:yard done:R out:B end:{end}");
        let ended = game("nordic pieces=1 play-on=on", &position);
        claims::fault_of(&Claim::Result(Some(standing)), &ended).is_none()
    };
    let tie = places(&[(Red, false), (Yellow, false), (Green, true)]);
    assert_eq!(tie.to_string(), "R,Y=G");
    assert!(holds("time", tie) && holds("time", places(&[(Red, false)])));
    for standing in [
        places(&[(Yellow, false)]),
        places(&[(Red, false), (Yellow, true)]),
        places(&[(Red, false), (Colour::Blue, false)]),
    ] {
        assert!(!holds("time", standing) && holds("ruling", standing), "{standing}");
    }
}

#[test]
fn a_move_made_for_a_player_counts_once_a_turn() {
    for (position, events, after) in [
        ("R:1 Y:30", "R6:1-7", "R:7 Y:30 turn:R"),
        ("R:1 Y:30", "R6:1-7 R2:7-9", "R:9 Y:30 turn:Y timeouts:R"),
        ("R:1 Y:30 timeouts:R", "R2:1-3", "R:yard Y:30 turn:- timeouts:R,R done:Y out:R"),
        ("R:h5 Y:30 timeouts:R", "R1:h5-goal", "R:goal Y:30 turn:- timeouts:R done:R"),
    ] {
        let mut referee = Referee::new(game("nordic pieces=1 timeouts=2", position));
        for event in events.split(' ') {
            referee.try_play(&format!("{event}(auto)").parse().unwrap()).unwrap();
        }
        assert_eq!(referee.game().position(), after);
    }
}

#[test]
fn an_event_that_stands_is_made_as_written_with_every_broken_rule_listed() {
    for (rules, event, broken, after, is_sound) in [
        ("british", "R1:1-3", "wrong-distance", "R:3,9 Y:4,4 turn:Y", true),
        ("british", "R4:1-6", "wrong-distance blockade", "R:6,9 Y:4,4 turn:Y", true),
        ("british", "R2:9x11", "false-capture", "R:1,11 Y:4,4 turn:Y", true),
        ("british", "R2:-", "must-move", "R:1,9 Y:4,4 turn:Y", true),
        ("british", "Y2:4-7", "wrong-turn wrong-distance", "R:1,9 Y:4,7 turn:R", true),
        ("british", "Y6:4-10", "wrong-turn", "R:1,9 Y:4,10 turn:Y", true),
    ] {
        let mut referee = Referee::new(game(&format!("{rules} pieces=2"), "R:1,9 Y:4,4 turn:R"));
        let stood = referee.let_stand(&event.parse().unwrap()).unwrap();
        let codes: Vec<_> = stood.broken.iter().map(|found| found.fault.code().name()).collect();
        assert_eq!(codes.join(" "), broken, "{event}");
        assert_eq!((referee.game().position().as_str(), stood.is_sound), (after, is_sound));
    }
    let mut referee = Referee::new(game("nordic", "R:1,4 Y:yard turn:R"));
    for cannot_stand in ["R3:1", "R3:a-4", "R3:2-5", "R3:timeout"] {
        assert!(referee.let_stand(&cannot_stand.parse().unwrap()).is_none(), "{cannot_stand}");
    }
    assert!(!referee.let_stand(&"R3:1-4".parse().unwrap()).unwrap().is_sound);
}
