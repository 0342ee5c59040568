//! The two rules, over generated logs: import never invents a move, and never accuses.

use ludo_replay::api::import::{Imported, Options, import};
use ludo_replay::{Outcome, Rules};

use super::server::{Format, Passes, Played, Row, Server, played, random_games};
use crate::sheets::Random;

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
    dice: Random,
    rules: Rules,
    server: Server,
    games: Vec<Vec<Played>>,
}

impl Case {
    fn new(seed: u64) -> Self {
        let mut dice = Random(seed);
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

    fn unnumbered(seed: u64) -> Self {
        let mut case = Self::new(seed);
        case.server.is_numbered = false;
        case.server.reuses_room = false;
        case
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

    /// The log of these games has one fault, and it is found.
    fn assert_only_fault(&mut self, seed: u64, code: &str, event: usize) {
        let rows = self.mixed_rows();
        let imported = self.import(&self.text(&rows));
        let about = self.about(seed, &imported);
        self.assert_nothing_is_invented(&imported, &about);
        let verdicts: Vec<_> = imported.games.iter().map(|record| record.verify()).collect();
        let faults = verdicts.iter().filter_map(|it| it.faults().first());
        let faults: Vec<_> = faults.map(|it| (it.code(), it.event())).collect();
        assert_eq!(faults, [(code, event)], "{about}");
    }

    /// Rule 2, and rule 1 beside it.
    fn assert_nobody_is_accused(&self, log: &str, seed: u64, damage: &str) {
        let imported = self.import(log);
        let about = format!("{damage}, {}", self.about(seed, &imported));
        for record in &imported.games {
            let verdict = record.verify();
            let faults = verdict.faults();
            assert_ne!(verdict.outcome(), Outcome::Illegal, "{about}\n{}\n{record}", faults[0]);
        }
        self.assert_nothing_is_invented(&imported, &about);
        assert!(!imported.games.is_empty() || !imported.errors.is_empty(), "{about}");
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
        case.assert_only_fault(seed, "wrong-distance", event);
    }
}

#[test]
fn a_pass_where_a_move_was_due_is_not_made_a_move() {
    for seed in seeds() {
        let mut case = Case::new(seed);
        case.server.passes = case.dice.pick(&[Passes::Blank, Passes::PieceZero]);
        // Where a move has a row of its own, only numbers show that none is lost.
        case.server.is_numbered |= case.server.splits;
        let last = case.games[0].len() - 10;
        let Some(at) = (30..last).find(|&at| !case.games[0][at].moves.is_empty()) else { continue };
        case.games[0][at].moves.clear();
        case.assert_only_fault(seed, "must-move", at + 1);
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
            // A doubled six may be a legal move, and has a test of its own.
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
        case.assert_nobody_is_accused(&log, seed, &format!("damage {damage} at {at}"));
    }
}

/// Whether a roll's one move ends on a square where its player has no other piece, and that
/// player's next move sets out from there.
fn is_followed_on(game: &[Played], at: usize) -> bool {
    let own = |rolls: &[Played]| -> Vec<_> {
        let rolls = rolls.iter().filter(|roll| roll.colour == game[at].colour);
        rolls.flat_map(|roll| roll.moves.clone()).collect()
    };
    let [(from, to)] = &game[at].moves[..] else { return false };
    let is_first_there = from != "yard" && own(&game[..at]).iter().all(|earlier| earlier.1 != *to);
    is_first_there && own(&game[at + 1..]).first().is_some_and(|next| next.0 == *to)
}

#[test]
fn with_no_numbers_a_lost_move_that_the_next_shows_accuses_nobody() {
    for seed in seeds() {
        let mut case = Case::unnumbered(seed);
        let game = &case.games[0];
        let spots: Vec<_> = (20..game.len()).filter(|&at| is_followed_on(game, at)).collect();
        let sixes: Vec<_> = spots.iter().copied().filter(|&at| game[at].dice == [6]).collect();
        for spots in [spots, sixes].iter().filter(|spots| !spots.is_empty()) {
            let (at, mut games) = (case.dice.pick(spots), case.games.clone());
            match case.server.splits && case.dice.coin() {
                true => games[0][at].moves.clear(),
                false => _ = games[0].remove(at),
            }
            let log = case.text(&case.server.rows(&games).concat());
            case.assert_nobody_is_accused(&log, seed, &format!("lost roll {at}"));
        }
    }
}

#[test]
fn with_no_numbers_a_doubled_six_accuses_nobody() {
    for seed in seeds() {
        let mut case = Case::unnumbered(seed);
        let game = &mut case.games[0];
        let sixes: Vec<_> = (0..game.len()).filter(|&at| game[at].dice.contains(&6)).collect();
        let at = case.dice.pick(&sixes[..sixes.len().min(6)]);
        game.insert(at, game[at].clone());
        let log = case.text(&case.server.rows(&case.games).concat());
        case.assert_nobody_is_accused(&log, seed, &format!("doubled roll {at}"));
    }
}
