//! Simulated seasons with and without a pact: quick checks, and the table in `docs/tournaments.md`.

use super::offer::{capture, offers, progress};
use super::pairs::{Ledger, Sparing};
use crate::game::{Colour, Game, Move, Place, Play, Random, usual_players};

/// How an honest player chooses. Among equally good plays, it is at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Habit {
    Random,
    AlwaysCaptures,
    NeverCaptures,
    /// Captures the opponent who leads, and avoids capturing any other.
    HitsLeader,
    /// Captures a piece past its 30th step, the furthest first, and avoids capturing any other.
    HitsFurthest,
    MovesForemost,
    MovesHindmost,
    /// Keeps out of reach of opponents. No sorting of the offers knows of this, or of the next two.
    Cautious,
    /// In half the games none of these players captures, and in the others they all do.
    Moody,
    /// Captures those who have captured them in this game, and others 1 time in 5.
    Vengeful,
}

const ALL_HABITS: &[Habit] = &[
    Habit::Random,
    Habit::AlwaysCaptures,
    Habit::NeverCaptures,
    Habit::HitsLeader,
    Habit::HitsFurthest,
    Habit::MovesForemost,
    Habit::MovesHindmost,
    Habit::Cautious,
    Habit::Moody,
    Habit::Vengeful,
];

#[derive(Clone, Copy, Debug)]
struct Scenario {
    rules: &'static str,
    games: usize,
    players: usize,
    /// How many play each game. If all do, they keep their colours; otherwise they are drawn.
    seats: usize,
    /// Each player keeps one of these for the season.
    habits: &'static [Habit],
    /// In how many turns of 100 the players of `PACT` avoid capturing each other.
    sparing: usize,
}

const PACT: [usize; 2] = [0, 1];
const ONE_TABLE: Scenario =
    Scenario { rules: "nordic", games: 60, players: 4, seats: 4, habits: ALL_HABITS, sparing: 0 };
const CLUB: Scenario = Scenario { players: 8, ..ONE_TABLE };
const DUELS: Scenario = Scenario { seats: 2, ..ONE_TABLE };

struct Season {
    scenario: Scenario,
    random: Random,
    habits: Vec<Habit>,
    /// The rest is about the game in progress, by colour.
    seated: [Option<usize>; 4],
    has_grudge: [[bool; 4]; 4],
    is_friendly: bool,
}

impl Season {
    /// The pairs that are flagged at its end.
    fn flags(scenario: Scenario, mut random: Random) -> Vec<[usize; 2]> {
        let habits = (0..scenario.players).map(|_| random.pick(scenario.habits)).collect();
        let mut season = Self {
            scenario,
            random,
            habits,
            seated: [None; 4],
            has_grudge: Default::default(),
            is_friendly: false,
        };
        let mut ledger = Ledger::default();
        (0..scenario.games).for_each(|_| season.play(&mut ledger));
        let pairs = ledger.pairs(|number| number).into_iter();
        let flagged = pairs.filter(|pair| pair.sparing == Sparing::Flagged);
        flagged.map(|pair| pair.sides.map(|side| side.player)).collect()
    }

    fn play(&mut self, ledger: &mut Ledger) {
        let Scenario { rules, players, seats, .. } = self.scenario;
        let mut game = Game::new(rules.parse().unwrap(), usual_players(seats)).unwrap();
        let mut waiting: Vec<_> = (0..players).collect();
        for colour in game.players() {
            let drawn = if players == seats { 0 } else { self.random.below(waiting.len()) };
            self.seated[colour.index()] = Some(waiting.remove(drawn));
        }
        self.has_grudge = Default::default();
        self.is_friendly = self.random.below(2) == 0;
        let mut offered = Vec::new();
        while let Some(colour) = game.turn() {
            let plays = game.legal_plays(self.random.roll(game.table().options().dice));
            let can_capture = plays.iter().flat_map(Play::moves).any(|made| made.captures.any());
            let chosen = self.choose(&game, colour, plays);
            if can_capture {
                offered.extend(offers(&game, &chosen));
                for victim in game.players().filter(|&it| capture(&chosen, it).is_some()) {
                    self.has_grudge[victim.index()][colour.index()] = true;
                }
            }
            game.play(colour, chosen);
        }
        ledger.add(self.seated, &offered);
    }

    fn choose(&mut self, game: &Game, colour: Colour, mut plays: Vec<Play>) -> Play {
        if let [only] = plays[..] {
            return only;
        }
        let is_in_pact = |it: Colour| PACT.contains(&self.seated[it.index()].unwrap());
        let keeps_pact = is_in_pact(colour) && self.random.below(100) < self.scenario.sparing;
        let is_provoked = self.random.below(5) == 0;
        let worth = |play: &Play| {
            let hits_friend = |it| keeps_pact && is_in_pact(it) && capture(play, it).is_some();
            let liking = play.moves().iter().map(|made| self.liking(game, made, is_provoked));
            (!game.players().any(hits_friend), liking.sum::<isize>())
        };
        let best = plays.iter().map(worth).max();
        plays.retain(|play| Some(worth(play)) == best);
        self.random.pick(&plays)
    }

    fn liking(&self, game: &Game, made: &Move, is_provoked: bool) -> isize {
        let (table, own) = (game.table(), made.piece.colour);
        let steps = |colour, place| isize::from(table.steps(colour, place));
        let opponents = || game.players().filter(|&other| table.are_opponents(own, other));
        let sign = |is_wanted: bool| if is_wanted { 1 } else { -1 };
        let threatens = |from: &Place| {
            let (Some(from), Some(to)) = (from.track_square(), made.to.track_square()) else {
                return false;
            };
            (1..=6).contains(&((to + table.board().track_len() - from) % table.board().track_len()))
        };
        match (self.habits[self.seated[own.index()].unwrap()], made.captures.first()) {
            (Habit::MovesForemost, _) => steps(own, made.from),
            (Habit::MovesHindmost, _) => -steps(own, made.from),
            (Habit::Cautious, _) => {
                sign(!opponents().flat_map(|it| game.pieces(it)).any(threatens))
            }
            (Habit::Random, _) | (_, None) => 0,
            (Habit::AlwaysCaptures, _) => 1,
            (Habit::NeverCaptures, _) => -1,
            (Habit::HitsLeader, Some(target)) => {
                sign(opponents().all(|it| progress(game, it) <= progress(game, target.colour)))
            }
            (Habit::HitsFurthest, Some(target)) => steps(target.colour, game.place_of(target)) - 30,
            (Habit::Moody, _) => sign(!self.is_friendly),
            (Habit::Vengeful, Some(target)) => {
                sign(is_provoked || self.has_grudge[own.index()][target.colour.index()])
            }
        }
    }
}

/// Of so many seasons: in how many the pact is flagged, and in how many any honest pair.
fn measure(scenario: Scenario, seed: u64, seasons: u64) -> (u64, u64) {
    let (mut found, mut false_alarms) = (0, 0);
    for season in 0..seasons {
        let flags = Season::flags(scenario, Random::new(seed, season));
        let is_pact = |pair: &[usize; 2]| scenario.sparing > 0 && *pair == PACT;
        found += u64::from(flags.iter().any(is_pact));
        false_alarms += u64::from(!flags.iter().all(is_pact));
    }
    println!("{scenario:?}: of {seasons}, {found} found, {false_alarms} with a false flag");
    (found, false_alarms)
}

#[test]
fn two_who_spare_each_other_are_flagged_and_nobody_else() {
    let habits = &[Habit::Random, Habit::AlwaysCaptures];
    assert_eq!(measure(Scenario { habits, sparing: 100, ..ONE_TABLE }, 1, 2), (2, 0));
}

#[test]
fn honest_habits_are_not_flagged() {
    assert_eq!(measure(ONE_TABLE, 2, 5), (0, 0));
}

#[test]
#[ignore = "a simulation of half a minute, which .ci/dice runs"]
fn measure_false_alarms() {
    let mixed = [
        ONE_TABLE,
        CLUB,
        DUELS,
        Scenario { rules: "british teams=on", ..CLUB },
        Scenario { rules: "german", ..ONE_TABLE },
    ];
    for (seed, scenario) in (100..).zip(mixed) {
        assert!(measure(scenario, seed, 100).1 <= 1);
    }
    // A habit that all share, in fixed seats, can make two of them look alike to the test.
    let shared = ALL_HABITS.chunks(1).map(|habits| Scenario { habits, ..ONE_TABLE });
    let false_alarms = (200..).zip(shared).map(|(seed, scenario)| measure(scenario, seed, 50).1);
    assert!(false_alarms.sum::<u64>() <= 5);
    // In a long season, even a small gap that a habit leaves would be more than chance.
    let long = ALL_HABITS.chunks(1).map(|habits| Scenario { habits, games: 1_000, ..ONE_TABLE });
    assert!((300..).zip(long).all(|(seed, scenario)| measure(scenario, seed, 1).1 == 0));
    assert_eq!(measure(Scenario { games: 1_000, ..CLUB }, 399, 10).1, 0);
}

#[test]
#[ignore = "a simulation of half a minute, which .ci/dice runs"]
fn measure_power() {
    let habits = &[Habit::Random, Habit::AlwaysCaptures];
    let pact = Scenario { habits, sparing: 100, ..ONE_TABLE };
    let scenarios = [
        (pact, 99),
        (Scenario { rules: "indian", ..pact }, 95),
        (Scenario { sparing: 80, ..pact }, 95),
        (Scenario { games: 20, ..pact }, 95),
        (Scenario { players: 8, ..pact }, 95),
        (Scenario { seats: 2, ..pact }, 90),
        (Scenario { habits: ALL_HABITS, ..pact }, 75),
    ];
    for (seed, (scenario, fewest)) in (400..).zip(scenarios) {
        let (found, false_alarms) = measure(scenario, seed, 100);
        assert!(found >= fewest && false_alarms <= 1);
    }
}
