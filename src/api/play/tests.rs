//! A game in play, and its record.

use super::*;
use crate::api::{Error, proof, read};
use crate::game::{Colour, EndReason, Preset, Random};
use crate::replay::DiceProof;

fn two_players(rules: &str) -> Options {
    let players = Some(vec!["R".to_owned(), "yellow".to_owned()]);
    Options { rules: Some(rules.to_owned()), players, ..Options::default() }
}

fn at(rules: &str, position: &str) -> LiveGame {
    let (rules, position) = (Some(rules.to_owned()), Some(position.to_owned()));
    LiveGame::new(&Options { rules, position, ..Options::default() }).unwrap()
}

fn play(game: &mut LiveGame, events: &str) {
    events.split(' ').for_each(|text| _ = game.play(&event(text).unwrap()).unwrap());
}

fn resumed(text: &str) -> Result<LiveGame, Error> {
    LiveGame::resume(&read(text.as_bytes(), "game")?.one(None)?)
}

#[test]
fn a_game_played_step_by_step_is_legal_and_resumes_from_either_format() {
    for rules in ["indian", "globe-star", "nigerian", "pakistani"] {
        let mut game = LiveGame::new(&two_players(rules)).unwrap();
        let mut random = Random::new(1, 0);
        while game.game().turn().is_some() {
            let faces: Vec<u8> = (0..game.dice()).map(|_| random.below(6) as u8 + 1).collect();
            let mut steps = game.begin_roll(roll(&faces).unwrap()).unwrap();
            while steps.event().is_none() {
                steps.choose(random.below(steps.choices().len())).unwrap();
            }
            assert!(steps.choices().is_empty());
            game.play(&steps.event().unwrap()).unwrap();
        }
        assert!(game.ldn().ends_with(&format!("result:{}\n", game.game().result().unwrap())));
        for text in [game.ldn(), game.json()] {
            assert_eq!(resumed(&text).unwrap().ldn(), game.ldn(), "{rules}");
        }
    }
}

#[test]
fn play_and_undo_agree_with_the_general_path() {
    let mut random = Random::new(2, 0);
    for preset in Preset::all() {
        let mut live = LiveGame::new(&two_players(preset.name())).unwrap();
        let mut general = vec![live.game().clone()];
        while live.game().turn().is_some() {
            let mut game = live.game().clone();
            let legal = game.legal_events(random.roll(game.rules().options().dice));
            let chosen = random.pick(&legal);
            assert_eq!(live.play(&chosen).unwrap(), game.try_play(&chosen).unwrap());
            assert_eq!(live.game(), &game);
            general.push(game);
        }
        while let Some(game) = general.pop() {
            assert_eq!(live.game(), &game);
            live.undo();
        }
    }
}

#[test]
fn a_piece_behind_its_start_has_the_step_that_the_fixtures_give_it() {
    assert_eq!(at("nordic pieces=2", "R:52,h1 Y:26 turn:R").steps(Colour::Red), [-1, 52]);
}

#[test]
fn a_refusal_has_the_finding_and_changes_nothing() {
    let mut game = at("british", "R:9,20 Y:12,12 turn:R");
    let before = game.ldn();
    let error = game.play(&event("R3:9-12").unwrap()).unwrap_err();
    let json = serde_json::to_value(&error).unwrap();
    assert_eq!(json["code"], "blockade");
    assert_eq!(json["finding"]["legal"][0], "R3:20-23");
    assert_eq!(json["finding"]["legal_under"][0], "stack=share");
    assert_eq!(game.legal_events(roll(&[3, 4]).unwrap()).unwrap_err().code(), "bad-argument");
    assert_eq!(game.ldn(), before);
}

#[test]
fn undo_takes_back_an_event_with_what_followed_it() {
    let mut game = LiveGame::new(&two_players("british")).unwrap();
    play(&mut game, "R6:yard");
    game.comment("out").unwrap();
    let before = game.ldn();
    play(&mut game, "R2:1");
    game.end(EndReason::Agreed, Some("draw")).unwrap();
    assert_eq!((game.game().turn(), game.declared().as_deref()), (None, Some("R=Y")));
    assert_eq!(game.undo().unwrap().to_string(), "R2:1-3");
    assert_eq!((game.ldn(), game.declared()), (before, None));
    assert!(game.undo().is_some() && game.undo().is_none());
}

#[test]
fn a_resumed_game_remembers_who_began() {
    let mut game = resumed("[Red \"\"] [Yellow \"\"] Y3:-\n").unwrap();
    game.undo();
    assert_eq!(resumed(&game.ldn()).unwrap().game().turn(), Some(Colour::Yellow));
    assert_eq!(resumed("R3:1-4 Y2:-\n").unwrap_err().code(), "no-piece");
    assert!(resumed("R6:yard-1 R?:? Y2:-\n").unwrap_err().to_string().contains("gap"));
}

#[test]
fn an_ending_or_a_result_that_the_rules_do_not_allow_is_refused() {
    let mut game = at("points", "R:1,1,5,goal Y:27,27,27,30 turn:R");
    assert_eq!(game.end(EndReason::Time, Some("Y")).unwrap_err().code(), "wrong-result");
    game.end(EndReason::Time, None).unwrap();
    assert!(game.ldn().ends_with("end:time\nresult:R,Y\n"));
    assert!(game.end(EndReason::Forfeit, None).is_err());
}

#[test]
fn the_recipe_gives_a_proof_that_holds() {
    // The test vectors of spec/hashes.md.
    let (secret, seed) = ("0123456789abcdef0123456789abcdef", "table-539");
    assert_eq!([0, 1, 2].map(|number| proof::die(secret, seed, number)), [6, 4, 2]);
    let (dice_commit, dice_seed) = (Some(proof::commit(secret)), Some(seed.to_owned()));
    let mut game =
        LiveGame::new(&Options { dice_commit, dice_seed, ..two_players("nordic") }).unwrap();
    play(&mut game, "R6:yard R4:1 Y2:-");
    assert_eq!(game.reveal("another").unwrap_err().code(), "wrong-commit");
    game.reveal(secret).unwrap();
    assert_eq!(game.play(&event("R1:5-6").unwrap()).unwrap_err().code(), "bad-argument");
    assert_eq!(game.input().source.verify().dice, DiceProof::Matches);
}

#[test]
fn users_text_stays_text_or_is_refused() {
    let with_tag = |name: &str, value: &str| {
        let tags = vec![(name.to_owned(), value.to_owned())];
        LiveGame::new(&Options { tags, ..two_players("british") })
    };
    let mut game = with_tag("Event", "a \"cup\"]\nR6:yard-1").unwrap();
    game.comment("} R6:yard-1\nR6:yard-1").unwrap();
    assert!(resumed(&game.ldn()).unwrap().events().is_empty());
    for name in ["Numbering", "A \"x\"] [B", ""] {
        assert_eq!(with_tag(name, "own").unwrap_err().code(), "bad-argument");
    }
    assert!(with_tag("Event", &"x".repeat(70_000)).is_err());
}

#[test]
fn a_claim_is_refused_as_no_event() {
    assert!(event("result:R").unwrap_err().to_string().contains("but found a claim"));
}
