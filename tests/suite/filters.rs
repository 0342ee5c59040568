//! `--id`, `--player` and `--tag`.

use crate::support::{Run, assert_has, read, run_in, run_with_input};

/// The second game is illegal: a 2 from square 1 leads to 3.
const GAMES: &str = r#"[LDN "1"] [Id "a"] [Round "1"] [Red "North"] [Yellow "South"] R1:- Y2:-
[LDN "1"] [Id "b"] [Round "2"] [Red "Zoë"] [Yellow " north "] R6:yard-1 R2:1-4
[LDN "1"] [Id "B"] [Round "3"] [Red "South"] [Yellow "Zoë"] R3:- Y4:-
"#;
/// Its id can be read, and its players cannot.
const DAMAGED: &str = "[LDN \"1\"]\n[Id \"d\"]\n[Red North]\nR1:- Y2:-\n";

fn ask(line: &str, games: &str) -> Run {
    run_with_input(&line.split(' ').collect::<Vec<_>>(), games)
}

fn chosen(flags: &str, games: &str) -> Vec<u64> {
    let verdicts = ask(&format!("verify --json {flags}"), games).json();
    verdicts.iter().map(|verdict| verdict["game"].as_u64().unwrap()).collect()
}

#[test]
fn games_are_chosen_in_either_format_and_keep_their_numbers() {
    for games in [GAMES, &ask("convert --to jsonl", GAMES).expect(0)] {
        assert_eq!(chosen("--id b", games), [2]);
        assert_eq!(chosen("--id B --id a", games), [1, 3]);
        assert_eq!(chosen("--player NORTH", games), [1, 2]);
        assert_eq!(chosen("--player zoe\u{308} --player South", games), [3]);
        assert_eq!(chosen("--tag round=1 --tag Round=3", games), [1, 3]);
        assert_eq!(chosen("--tag Round=1 --tag Round=3 --tag Red=south", games), [3]);
    }
}

#[test]
fn the_one_game_that_matches_gets_its_full_verdict() {
    let by_id = ask("verify --id b", GAMES).expect(1);
    assert_eq!(by_id, ask("verify --game 2", GAMES).expect(1));
    assert_has(&by_id, &["╭──", "-#2"]);
    assert_has(&ask("verify --player North", GAMES).expect(1), &["2 games: 1 legal, 1 illegal"]);
}

#[test]
fn every_command_takes_the_filters() {
    for command in ["show", "diff", "moves --roll 6", "report", "hash", "fmt", "dice", "detect"] {
        let by_id = ask(&format!("{command} --id B"), GAMES).expect(0);
        assert_eq!(by_id, ask(&format!("{command} --game 3"), GAMES).expect(0), "{command}");
        let none = ask(&format!("{command} --id c"), GAMES);
        assert_eq!((none.status, &*none.stdout), (2, ""), "{command}");
        assert_has(&none.stderr, &["no game has the id \"c\", of 3 games read"]);
    }
}

#[test]
fn what_is_missing_or_ambiguous_is_named() {
    let one_of_two = ask("verify --id a --id c", GAMES);
    assert_has(&one_of_two.stderr, &["no game has the id \"c\","]);
    assert_has(&one_of_two.expect(2), &["legal"]);
    assert_has(&ask("verify --player Nroth", GAMES).stderr, &["did you mean North?"]);
    assert_has(&ask("show --player South", GAMES).stderr, &["2 games have", "-#1 and -#3"]);
    assert_has(&ask("verify --tag Round", GAMES).stderr, &["as in Round=3"]);
}

#[test]
fn a_game_too_damaged_to_tell_is_never_dropped_in_silence() {
    let games = format!("{GAMES}{DAMAGED}");
    let by_player = ask("verify --player South", &games);
    assert_has(&by_player.stderr, &["damage hides whether it has the player \"South\": -#4"]);
    assert_eq!(by_player.status, 2);
    assert_eq!(ask("verify --id a", &games).stderr, "");
    assert_has(&ask("verify --id d", &games).expect(2), &["unreadable"]);
    for command in ["verify", "show"] {
        let by_id = ask(&format!("{command} --id a"), &games.replace("[Id \"d\"]", "[Id d]"));
        assert_has(&by_id.stderr, &["note:", "-#4"]);
        assert_eq!(by_id.status, 0);
    }
}

#[test]
fn a_folder_is_searched_and_no_file_loses_a_game() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.ldn");
    std::fs::write(&file, GAMES).unwrap();
    std::fs::write(folder.path().join("more.ldn"), "[Id \"e\"] R1:- Y2:-\n").unwrap();
    let ask = |line: &str| run_in(folder.path(), &line.split(' ').collect::<Vec<_>>(), "");
    assert_has(&ask("show . --id B").expect(0), &["Zoë"]);
    ask("compare . games.ldn --id B").expect(0);
    ask("fmt --write games.ldn --id a").expect(2);
    ask("convert games.ldn --to ldn --id a -o games.ldn").expect(2);
    assert_eq!(read(file), GAMES);
}
