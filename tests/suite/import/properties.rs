//! The two rules, over generated logs: import never invents a move, and never accuses.

use ludo_replay::api::import::{Imported, Options, import};
use ludo_replay::{Outcome, Rules};

use super::server::{Dice, Format, Passes, Played, Row, Server, played, random_games};

const RULES: [&str; 6] = [
    "british",
    "indian",
    "globe-star home-entry=forced",
    "indian-quick home-entry=forced",
    "nigerian captor=stays",
    "pakistani",
];

/// `LUDO_IMPORT_SEEDS=36..5000` tries others.
fn seeds() -> std::ops::Range<u64> {
    let range = std::env::var("LUDO_IMPORT_SEEDS").unwrap_or("0..36".to_owned());
    let (first, end) = range.split_once("..").unwrap();
    first.parse().unwrap()..end.parse().unwrap()
}

struct Case {
    dice: Dice,
    rules: Rules,
    server: Server,
    games: Vec<Vec<Played>>,
}

impl Case {
    fn new(seed: u64) -> Self {
        let mut dice = Dice(seed);
        let rules = RULES[seed as usize % RULES.len()];
        let mut server = Server::random(&mut dice);
        // A held six has no move, but is no pass.
        if rules == "pakistani" && server.passes == Passes::Omitted {
            server.passes = Passes::Blank;
        }
        let rules = rules.parse().unwrap();
        let games = random_games(rules, &mut dice, 3);
        Self { dice, rules, server, games }
    }

    fn import(&self, log: &str) -> Imported {
        import(log.as_bytes(), &Options { rules: self.rules, ..Options::default() })
    }

    fn text(&self, rows: &[Row]) -> String {
        self.server.lines(rows).join("\n") + "\n"
    }

    /// All games' rows, in an order that their numbers or times undo.
    fn mixed_rows(&mut self) -> Vec<Row> {
        let Server { is_numbered, is_timed, reuses_room, .. } = self.server;
        let mut rows = self.server.rows(&self.games).concat();
        let can_shuffle = is_timed || (is_numbered && !reuses_room);
        if is_numbered {
            let at = self.dice.below(rows.len());
            rows.insert(at, rows[at].clone());
        }
        match self.dice.below(4) {
            0 if is_numbered || is_timed => rows.reverse(),
            1 if can_shuffle => {
                (1..rows.len()).for_each(|at| rows.swap(at, self.dice.below(at + 1)))
            }
            2 if can_shuffle => rows.sort_by_cached_key(|row| format!("{row:?}")),
            _ => {}
        }
        rows
    }

    /// The rolls that the log holds.
    fn logged(&self, game: &[Played]) -> Vec<Played> {
        let is_logged =
            |roll: &&Played| self.server.passes != Passes::Omitted || !roll.moves.is_empty();
        game.iter().filter(is_logged).cloned().collect()
    }

    /// Rule 1: each record's moves are moves of one logged game, in their order.
    fn assert_nothing_is_invented(&self, imported: &Imported, about: &str) {
        let moves =
            |game: &[Played]| game.iter().flat_map(|roll| roll.moves.clone()).collect::<Vec<_>>();
        for record in &imported.games {
            let is_source = |game: &Vec<Played>| {
                let mut logged = moves(game).into_iter();
                moves(&played(record)).iter().all(|written| logged.any(|it| it == *written))
            };
            assert!(self.games.iter().any(is_source), "{about}\n{record}");
        }
    }

    fn about(&self, seed: u64, imported: &Imported) -> String {
        format!("seed {seed}, {}: {:?}\n{:?}", self.rules, self.server, imported.errors)
    }
}

#[test]
fn an_undamaged_log_gives_back_its_games() {
    for seed in seeds() {
        let mut case = Case::new(seed);
        let rows = case.mixed_rows();
        let imported = case.import(&case.text(&rows));
        let about = case.about(seed, &imported);
        let mut expected: Vec<_> = case.games.iter().map(|game| case.logged(game)).collect();
        // A game in which one player alone has moved is no game.
        expected.retain(|game| {
            case.server.has_user_ids || game.iter().any(|roll| roll.colour != game[0].colour)
        });
        assert_eq!(imported.games.len(), expected.len(), "{about}");
        for record in &imported.games {
            assert!(record.verify().is_legal(), "{about}\n{record}");
            let is_it = |game: &Vec<Played>| played(record) == *game;
            assert!(expected.iter().any(is_it), "{about}\n{record}");
        }
    }
}

#[test]
fn a_miscount_stays_a_miscount() {
    for seed in seeds().filter(|&seed| (seed as usize % RULES.len()) < 4) {
        let mut case = Case::new(seed);
        let is_on_track = |roll: &Played| {
            roll.moves.iter().any(|it| {
                it.0.parse::<u8>().is_ok() && it.1.parse::<u8>().is_ok_and(|to| to % 13 == 5)
            })
        };
        let spots: Vec<_> =
            (0..case.games[0].len()).filter(|&at| is_on_track(&case.games[0][at])).collect();
        if spots.is_empty()
            || case.games[0]
                .iter()
                .all(|roll| roll.moves.is_empty() || roll.colour == case.games[0][spots[0]].colour)
        {
            continue;
        }
        let at = case.dice.pick(&spots);
        let to = &mut case.games[0][at].moves[0].1;
        *to = (to.parse::<u8>().unwrap() + 2).to_string();
        let event = case.logged(&case.games[0][..=at]).len();
        let rows = case.mixed_rows();
        let imported = case.import(&case.text(&rows));
        let about = case.about(seed, &imported);
        case.assert_nothing_is_invented(&imported, &about);
        let verdicts: Vec<_> = imported.games.iter().map(|record| record.verify()).collect();
        let faults: Vec<_> = verdicts
            .iter()
            .filter_map(|it| it.faults().first())
            .map(|it| (it.code(), it.event()))
            .collect();
        assert_eq!(faults, [("wrong-distance", event)], "{about}");
    }
}

#[test]
fn a_pass_where_a_move_was_due_is_not_made_a_move() {
    for seed in seeds() {
        let mut case = Case::new(seed);
        case.server.passes = case.dice.pick(&[Passes::Blank, Passes::PieceZero]);
        let last = case.games[0].len() - 10;
        let Some(at) = (30..last).find(|&at| !case.games[0][at].moves.is_empty()) else { continue };
        case.games[0][at].moves.clear();
        let rows = case.mixed_rows();
        let imported = case.import(&case.text(&rows));
        let about = case.about(seed, &imported);
        case.assert_nothing_is_invented(&imported, &about);
        let verdicts: Vec<_> = imported.games.iter().map(|record| record.verify()).collect();
        let faults: Vec<_> = verdicts
            .iter()
            .filter_map(|it| it.faults().first())
            .map(|it| (it.code(), it.event()))
            .collect();
        assert_eq!(faults, [("must-move", at + 1)], "{about}");
    }
}

#[test]
fn damage_accuses_nobody_and_invents_nothing() {
    for (seed, damage) in
        seeds().flat_map(|seed| (0..3).map(move |step| (seed, (seed / 6 + 2 * step) % 6)))
    {
        let mut case = Case::new(seed);
        let mut rows = case.server.rows(&case.games).concat();
        let at = 20 + case.dice.below(rows.len() - 20);
        let is_table = matches!(case.server.format, Format::Csv | Format::JsonInCell);
        let log = match damage {
            0 => case.text(&rows[at.min(rows.len() / 2)..]),
            1 => {
                let whole = case.text(&rows);
                whole[..whole.len() / 2 + case.dice.below(whole.len() / 2)].to_owned()
            }
            2 if case.server.is_numbered => {
                rows.drain(at..rows.len().min(at + 1 + case.dice.below(3)));
                case.text(&rows)
            }
            // A six that is sent twice with no number is two sixes for all that anyone can tell.
            3 if !format!("{:?}", rows[at].values().collect::<Vec<_>>()).contains("(6)") => {
                rows.insert(at, rows[at].clone());
                case.text(&rows)
            }
            4 if case.server.format != Format::Array => {
                let mut lines = case.server.lines(&rows);
                let line = &mut lines[at];
                let ends: Vec<_> = line.match_indices(',').map(|comma| comma.0).collect();
                let end =
                    if is_table { case.dice.pick(&ends) } else { case.dice.below(line.len()) + 1 };
                line.truncate(end);
                lines.join("\n") + "\n"
            }
            _ => case.text(&rows[..at]),
        };
        let imported = case.import(&log);
        let about = format!("damage {damage} at {at}, {}", case.about(seed, &imported));
        for record in &imported.games {
            let verdict = record.verify();
            assert_ne!(
                verdict.outcome(),
                Outcome::Illegal,
                "{about}\n{}\n{record}",
                verdict.faults()[0]
            );
        }
        case.assert_nothing_is_invented(&imported, &about);
        assert!(!imported.games.is_empty() || !imported.errors.is_empty(), "{about}");
    }
}
