//! Inferring how a log counts.

use super::synthetic::{Column, Spot, Style, Turn, board_of, generated, texts};
use super::{assert_says, events, import};
use crate::support::verdicts;

const NAMES: [&str; 4] = ["red", "green", "yellow", "blue"];
pub const PLAIN: Style = Style {
    is_own: true,
    first: 1,
    column: Column::Continuing,
    yard: "0",
    goal: None,
    players: NAMES,
    pieces: (0, 0),
    columns: "from,to",
};
const ON_BOARD: Style = Style { is_own: false, column: Column::AfterTrack, ..PLAIN };

const STYLES: [Style; 12] = [
    PLAIN,
    Style { first: 0, yard: "-1", players: ["0", "1", "2", "3"], ..PLAIN },
    Style { first: 0, yard: "", column: Column::From(100), ..PLAIN },
    Style { yard: "base", goal: Some("home"), column: Column::Words, ..PLAIN },
    Style { yard: "home", goal: Some("99"), players: ["R", "G", "Y", "B"], ..PLAIN },
    Style { column: Column::AfterTrack, yard: "-1", ..PLAIN },
    Style { columns: "piece,to", pieces: (1, 0), ..PLAIN },
    ON_BOARD,
    Style { first: 0, yard: "-1", column: Column::PerColour, ..ON_BOARD },
    Style {
        column: Column::From(101),
        goal: Some("999"),
        players: ["1", "2", "3", "4"],
        ..ON_BOARD
    },
    Style { first: 0, yard: "99", column: Column::From(80), ..ON_BOARD },
    Style {
        first: 0,
        columns: "piece,to",
        pieces: (0, 4),
        yard: "-1",
        column: Column::PerColour,
        ..ON_BOARD
    },
];
const RULES: [&str; 7] =
    ["british", "german", "indian", "british-long", "swedish", "globe-star", "british dice=choose"];

/// Each style under two rule sets, with a seed and two to four players.
fn cases() -> impl Iterator<Item = (Style, &'static str, usize, usize)> {
    let seeds = 0..2 * STYLES.len();
    seeds.map(|seed| (STYLES[seed / 2], RULES[seed % RULES.len()], 2 + seed % 3, seed))
}

#[test]
fn every_layout_gives_back_the_game_and_flags_that_state_it() {
    for (style, rules, players, seed) in cases() {
        let games = generated(rules, players, seed, 1);
        let log = style.csv(rules, &games);
        let inferred = import(&log, rules, "");
        assert_eq!(
            events(&inferred.stdout),
            texts(&games),
            "{style:?} {rules}: {}",
            inferred.stderr
        );
        let flags = inferred.stderr.strip_prefix("note: read the log as").unwrap();
        let stated = import(&log, rules, flags);
        assert_eq!((&stated.stdout, stated.stderr.as_str()), (&inferred.stdout, ""));
    }
}

/// Moves one destination on by a square, and gives the number of that event.
fn miscount(game: &mut [Turn], rules: &str, place: &str) -> Option<usize> {
    let (track, length) = board_of(rules);
    let wrong = |turn: &Turn| match (turn.moved?, place) {
        ((_, Spot::Track(_), Spot::Column(to)), "column") => {
            Some(Spot::Column(if to < length { to + 1 } else { to - 1 }))
        }
        ((_, Spot::Track(_), Spot::Track(to)), "early" | "late") => {
            Some(Spot::Track(to % track + 1))
        }
        _ => None,
    };
    let mut spots = game.iter().enumerate().filter_map(|(at, turn)| Some((at, wrong(turn)?)));
    let (at, to) = if place == "late" { spots.next_back() } else { spots.next() }?;
    game[at].moved.as_mut()?.2 = to;
    Some(at + 1)
}

#[test]
fn a_miscount_is_a_wrong_distance_at_its_event() {
    // With two dice or jumps, the next square may be a true count too.
    for (style, rules, players, seed) in cases().filter(|case| RULES[..5].contains(&case.1)) {
        let game = generated(rules, players, seed, 1).remove(0);
        for (place, is_last) in [
            ("early", false),
            ("early", true),
            ("late", false),
            ("column", false),
            ("column", true),
        ] {
            let mut game = game.clone();
            let event = miscount(&mut game, rules, place).unwrap();
            game.truncate(if is_last { event.max(2 * players) } else { game.len() });
            let run = import(style.csv(rules, &[game]), rules, "");
            let case = format!("{style:?} {rules} {place} {is_last}: {}", run.stderr);
            // A lone move into the column is all there is to tell how that is numbered.
            match style.column {
                _ if (place, is_last) != ("column", true) => {}
                Column::From(80) => continue,
                Column::From(_) | Column::PerColour if run.status == 2 => {
                    assert!(run.stderr.contains("for the one: --home-column"), "{case}");
                    continue;
                }
                _ => {}
            }
            assert_eq!(run.status, 0, "{case}");
            let fault = &verdicts(run.stdout)[0]["faults"][0];
            assert_eq!(
                (&fault["code"], &fault["event"]),
                (&"wrong-distance".into(), &event.into()),
                "{case}"
            );
        }
    }
}

#[test]
fn short_logs_are_read_rightly() {
    for (style, rules, players, seed) in cases() {
        let mut games = generated(rules, players, seed, 1);
        games[0].truncate(30);
        let run = import(style.csv(rules, &games), rules, "");
        assert_eq!(events(&run.stdout), texts(&games), "{style:?} {rules}: {}", run.stderr);
    }
}

#[test]
fn piece_ids_alone_are_enough() {
    for (seed, pieces) in [(0, 0), (1, 0), (0, 4), (1, 4)].into_iter().enumerate() {
        let (rules, style) = (RULES[seed], Style { columns: "piece", pieces, ..PLAIN });
        let games = generated(rules, 2 + seed % 3, seed, 2);
        assert_eq!(events(&import(style.csv(rules, &games), rules, "").expect(0)), texts(&games));
    }
}

#[test]
fn pieces_may_go_round() {
    let games = generated("nordic", 2, 1, 1);
    let twofold = "player,roll,from,to\nred,6,0,1\nred,1,1,2\nblue,1,,\nred,3,52,3\n";
    assert_says(
        &import(twofold, "nordic", "--home-column 52 --first-square 1 --numbering own"),
        "52 stands both for h1",
    );
    for style in [ON_BOARD, Style { column: Column::AfterTrack, ..PLAIN }] {
        assert_eq!(
            events(&import(style.csv("nordic", &games), "nordic", "").expect(0)),
            texts(&games)
        );
    }
}

#[test]
fn other_seatings_are_found() {
    let games = generated("british", 4, 3, 1);
    let style = Style { players: ["blue", "red", "yellow", "green"], ..ON_BOARD };
    let ldn = import(style.csv("british", &games), "british", "").expect(0);
    assert!(ldn.contains("[Seats \"blue red yellow green\"]"), "{ldn}");
    assert_eq!(verdicts(ldn)[0]["verdict"], "legal");

    let games = generated("british", 2, 3, 2);
    for style in [PLAIN, ON_BOARD] {
        let run = import(
            Style { players: ["0", "", "1", ""], ..style }.csv("british", &games),
            "british",
            "",
        );
        assert_says(&run, "--two-players opposite");
        assert_eq!(events(&run.stdout), texts(&games));
    }
}

#[test]
fn one_move_into_a_round_numbered_column_is_a_doubt() {
    let mut games = generated("british", 2, 1, 1);
    let event = miscount(&mut games[0], "british", "column").unwrap();
    games[0].truncate(event);
    let log = Style { column: Column::From(100), ..PLAIN }.csv("british", &games);
    let run = import(&log, "british", "");
    assert_says(&run, "too few rows tell two layouts apart");
    assert_says(&run, "--home-column 100");
    assert_eq!(run.expect(2), "");
    let stated = import(&log, "british", "--home-column 100").expect(0);
    assert_eq!(verdicts(stated)[0]["faults"][0]["event"], event);
}

#[test]
fn a_log_of_another_board_fits_no_layout() {
    let log = ON_BOARD.csv("british-long", &generated("british-long", 4, 1, 1));
    let run = import(log, "german", "");
    assert_says(&run, "no layout fits");
    assert_eq!(run.expect(2), "");
}

#[test]
fn passes_are_not_invented() {
    let mut games = generated("british", 3, 1, 1);
    games[0].retain(|turn| turn.moved.is_some());
    let run = import(PLAIN.csv("british", &games), "british", "");
    assert_says(&run, "seems to leave passes out");
    let ldn = run.expect(0);
    assert_eq!(events(&ldn)[0].split(' ').count(), games[0].len());
    assert!(ldn.contains("omits:passes"));
    assert_eq!(verdicts(ldn)[0]["verdict"], "legal");
}

#[test]
fn a_count_past_the_goal_is_an_overshoot() {
    let mut games = generated("british", 2, 1, 1);
    let at = games[0]
        .iter()
        .position(|turn| matches!(turn.moved, Some((_, Spot::Column(_), Spot::Goal))))
        .unwrap();
    games[0].truncate(at + 1);
    let turn = &mut games[0][at];
    let Some((_, Spot::Column(from), to)) = &mut turn.moved else { unreachable!() };
    (*to, turn.dice) = (Spot::Column(*from + 6), "6".to_owned());
    let fault =
        &verdicts(import(PLAIN.csv("british", &games), "british", "").expect(0))[0]["faults"][0];
    assert_eq!((&fault["code"], &fault["event"]), (&"overshoot".into(), &(at + 1).into()));
}

#[test]
fn a_goal_shows_how_far_apart_the_columns_are() {
    let rules = "british pieces=1";
    let style = Style { first: 0, yard: "-1", column: Column::PerColour, ..ON_BOARD };
    let is_one_entry_behind = |game: &Vec<Turn>| {
        let ends =
            |seat| game.iter().filter(move |turn| turn.seat == seat).filter_map(|turn| turn.moved);
        ends(0).any(|moved| moved.2 == Spot::Goal)
            && ends(2).any(|moved| matches!(moved.2, Spot::Column(3..)))
    };
    let games = [generated(rules, 2, 1, 40).into_iter().find(is_one_entry_behind).unwrap()];
    assert_eq!(events(&import(style.csv(rules, &games), rules, "").expect(0)), texts(&games));
}

#[test]
fn a_server_that_miscounts_every_entry_can_be_judged() {
    // Each game stops at its first move from the track to h2 or beyond, which falls a square short.
    let mut games = generated("british pieces=1", 2, 1, 12);
    games.retain_mut(|game| {
        let is_entry = |turn: &Turn| {
            matches!(turn.moved, Some((_, Spot::Track(_), Spot::Column(_) | Spot::Goal)))
        };
        game.truncate(game.iter().position(is_entry).unwrap() + 1);
        let Some((_, _, to)) = &mut game.last_mut().unwrap().moved else { unreachable!() };
        let Spot::Column(step @ 2..) = *to else { return false };
        *to = Spot::Column(step - 1);
        true
    });
    let log = PLAIN.csv("british pieces=1", &games);
    let run = import(&log, "british pieces=1", "");
    assert_says(&run, &format!("all {} moves into the column fail to add up", games.len()));
    assert_says(&run, "with roll ");
    assert_says(&run, "or the server miscounts");
    assert_says(&run, "--home-column CODE");
    for flags in ["--home-column 52", "--goal 57"] {
        let found = verdicts(import(&log, "british pieces=1", flags).expect(0));
        assert_eq!(found.len(), games.len());
        assert!(found.iter().all(|game| game["faults"][0]["code"] == "wrong-distance"), "{flags}");
    }
}

#[test]
fn a_miscount_into_the_column_is_not_explained_by_the_other_numbering() {
    // While only Red has moved, its own squares are the board's, but the columns differ.
    let mut log = "colour,roll,from,to\nred,6,0,1\n".to_owned();
    for from in (1..=46).step_by(5) {
        log += &format!("red,5,{from},{}\nyellow,1,,\n", from + 5);
    }
    let run = import(log + "red,3,51,55\n", "british", "");
    assert_says(&run, "too few rows tell two layouts apart");
    assert_eq!(run.expect(2), "");
}
