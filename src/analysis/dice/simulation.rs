//! Simulated games with fair and rigged dice: quick checks, and the tables in `docs/dice.md`.

use super::assessment::{Fairness, Test};
use super::census::Census;
use super::throws::{Throws, offers};
use crate::game::{Colour, Game, Play, Random, Roll, usual_players};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Die {
    Fair,
    /// 8% of rolls are turned to sixes.
    Sixes,
    /// 30% of the rolls that miss a possible capture are changed to one that hits.
    Captures,
    /// The same, and the faces are paid back while no capture is possible.
    HiddenCaptures,
}

#[derive(Clone, Copy, Debug)]
struct Scenario {
    rules: &'static str,
    players: usize,
    die: Die,
    /// Otherwise Red alone has the die, and the others a fair one.
    is_shared: bool,
    /// Whether a player captures whenever they can. Otherwise they move at random.
    is_greedy: bool,
    /// Whether every game has new players.
    has_strangers: bool,
}

const FAIR: Scenario = Scenario {
    rules: "nordic",
    players: 2,
    die: Die::Fair,
    is_shared: false,
    is_greedy: false,
    has_strangers: false,
};

/// A series of games, and what the tests have seen of it.
struct Sample {
    scenario: Scenario,
    random: Random,
    census: Census,
    /// By colour and face: how many more have been shown than were thrown.
    surplus: [[i32; 7]; 4],
}

impl Sample {
    fn new(scenario: Scenario, random: Random) -> Self {
        Self { scenario, random, census: Census::default(), surplus: [[0; 7]; 4] }
    }

    fn is_flagged_after(&mut self, games: usize) -> bool {
        let Scenario { rules, players, .. } = self.scenario;
        let start = Game::new(rules.parse().unwrap(), usual_players(players)).unwrap();
        (self.census.games.total..games).for_each(|_| self.play(start.clone()));
        self.census.fairness() == Fairness::LooksUnfair
    }

    fn play(&mut self, mut game: Game) {
        let mut throws = Throws::starting_at(&game);
        if self.scenario.has_strangers {
            for (seat, name) in throws.names.iter_mut().flatten().enumerate() {
                *name = format!("{}-{seat}", self.census.games.total);
            }
        }
        while let Some(colour) = game.turn() {
            let roll = self.roll(&game, colour);
            throws.list.push(&game, roll);
            let mut plays = game.legal_plays(roll);
            let captures = |play: &Play| play.moves().iter().any(|made| made.captures.any());
            if self.scenario.is_greedy && plays.iter().any(captures) {
                plays.retain(|play| captures(play));
            }
            game.play(colour, self.random.pick(&plays));
        }
        self.census.add(&throws);
    }

    fn roll(&mut self, game: &Game, colour: Colour) -> Roll {
        let thrown = self.random.roll(game.table().options().dice);
        match self.scenario.die {
            _ if colour != Colour::Red && !self.scenario.is_shared => thrown,
            Die::Sixes if self.random.below(100) < 8 => Roll::one(6),
            Die::Fair | Die::Sixes => thrown,
            Die::Captures | Die::HiddenCaptures => self.favour_captures(game, colour, thrown),
        }
    }

    fn favour_captures(&mut self, game: &Game, colour: Colour, thrown: Roll) -> Roll {
        let (rolls, surplus) = (thrown.all_like(), &mut self.surplus[colour.index()]);
        let face = |roll: Roll| usize::from(roll.faces()[0]);
        let hits: Vec<_> = rolls.clone().filter(|&roll| offers(game, roll)[0]).collect();
        let may_pay_back = self.scenario.die == Die::HiddenCaptures && hits.is_empty();
        let shown = if may_pay_back && surplus[face(thrown)] > 0 {
            rolls.min_by_key(|&roll| surplus[face(roll)]).unwrap()
        } else if !hits.is_empty() && !hits.contains(&thrown) && self.random.below(100) < 30 {
            self.random.pick(&hits)
        } else {
            thrown
        };
        surplus[face(shown)] += 1;
        surplus[face(thrown)] -= 1;
        shown
    }
}

/// The tests that flag Red and Yellow after forty games.
fn flags_in_forty_games(scenario: Scenario) -> Vec<Vec<Test>> {
    let mut sample = Sample::new(scenario, Random::new(1, 0));
    sample.is_flagged_after(40);
    let players = sample.census.players();
    players.map(|(_, player)| player.flags().map(|flag| flag.test).collect()).collect()
}

#[test]
fn fair_dice_pass_however_greedy_the_players() {
    assert_eq!(flags_in_forty_games(Scenario { is_greedy: true, ..FAIR }), [[], []]);
}

#[test]
fn extra_sixes_are_pinned_on_the_player_who_has_them() {
    let flags = flags_in_forty_games(Scenario { die: Die::Sixes, ..FAIR });
    assert!(flags[0].contains(&Test::Sixes) && flags[1].is_empty(), "{flags:?}");
}

#[test]
fn handed_captures_show_although_the_faces_are_even() {
    let flags = flags_in_forty_games(Scenario { die: Die::HiddenCaptures, ..FAIR });
    assert_eq!(flags, [vec![Test::Capture], vec![]]);
}

#[test]
fn a_die_shared_by_strangers_shows_in_the_pool() {
    let scenario = Scenario { die: Die::Sixes, is_shared: true, has_strangers: true, ..FAIR };
    let mut sample = Sample::new(scenario, Random::new(1, 0));
    assert!(sample.is_flagged_after(40));
    assert!(sample.census.pooled().flags().any(|flag| flag.test == Test::Sixes));
}

/// Prints how many samples are flagged at each size, and returns those counts.
fn measure(scenario: Scenario, seed: u64, samples: usize, sizes: [usize; 4]) -> [usize; 4] {
    let flags_of = |stream: usize| {
        let mut sample = Sample::new(scenario, Random::new(seed, stream as u64));
        sizes.map(|games| sample.is_flagged_after(games))
    };
    // Each sample has dice of its own, so the counts are the same on any number of threads.
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let flags: Vec<[bool; 4]> = std::thread::scope(|scope| {
        let share = |first| (first..samples).step_by(threads).map(flags_of).collect::<Vec<_>>();
        let workers: Vec<_> = (0..threads).map(|first| scope.spawn(move || share(first))).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    let flagged = std::array::from_fn(|size| flags.iter().filter(|flags| flags[size]).count());
    println!("{scenario:?}: of {samples}, {flagged:?} flagged after {sizes:?} games");
    flagged
}

#[test]
#[ignore = "a simulation of minutes, which .ci/dice runs"]
fn measure_false_alarms() {
    let scenarios = [
        (FAIR, 4_000),
        (Scenario { rules: "indian", is_greedy: true, ..FAIR }, 2_000),
        (Scenario { rules: "german", has_strangers: true, ..FAIR }, 1_000),
        (Scenario { rules: "globe-star", players: 4, ..FAIR }, 1_000),
        (Scenario { rules: "british dice=choose", is_greedy: true, ..FAIR }, 1_000),
    ];
    for (seed, (scenario, samples)) in (100..).zip(scenarios) {
        let flagged = measure(scenario, seed, samples, [1, 3, 10, 40]);
        assert!(flagged.iter().all(|&count| count * 100 <= samples));
    }
}

#[test]
#[ignore = "a simulation of minutes, which .ci/dice runs"]
fn measure_power() {
    let tables = [("nordic", false), ("nordic", true), ("indian", false)];
    let rigs = [Die::Sixes, Die::Captures, Die::HiddenCaptures].into_iter().flat_map(|die| {
        tables.map(|(rules, is_shared)| Scenario { rules, die, is_shared, ..FAIR })
    });
    for (seed, scenario) in (200..).zip(rigs) {
        assert!(measure(scenario, seed, 200, [5, 10, 20, 40])[3] >= 196);
    }
}
