//! Random games under random rules, in which every value of every option has its turn.

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::game::{
    Colour, ColourList, Game, HOUSE_RULES, HouseRule, Kind, Preset, Roll, Rules, Seats, Table,
    Timeouts,
};
use crate::record::{Action, Event};

pub(super) const MOST_EVENTS: usize = 500;

pub(super) struct Draw(TestRng);

impl Draw {
    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.0.random_range(0..choices.len())].clone()
    }

    fn shuffled_colours(&mut self) -> ColourList {
        let mut colours = ColourList::EMPTY;
        while colours.len() < 4 {
            colours.push(self.pick(&Colour::ALL));
        }
        colours
    }

    fn rules(&mut self) -> Rules {
        let mut rules = Rules::of(self.pick(&Preset::all().collect::<Vec<_>>()));
        for _ in 0..self.0.random_range(0..20) {
            let alternatives = self.pick(HOUSE_RULES).alternatives(rules.options());
            rules = rules.with(self.pick(&alternatives)).unwrap_or(rules);
        }
        rules
    }

    /// A game under rules in which an option has this value, and it has an effect if it can.
    fn start(&mut self, rule: &HouseRule, value: &str) -> Game {
        let with_value = (0..10_000).find_map(|tries| {
            let rules = self.rules();
            let mut options = *rules.options();
            rule.read(&mut options, value).unwrap();
            rules.with(options).filter(|_| rule.has_effect(&options) || tries > 1_000)
        });
        let rules = with_value.unwrap_or_else(|| panic!("no rules have {}={value}", rule.name));
        let count = if rules.options().has_teams() { 4 } else { self.0.random_range(2..=4) };
        let seats = Seats::new(self.shuffled_colours()).unwrap();
        let players = self.shuffled_colours();
        Game::start(
            Table::new(rules, seats, players[..count].iter().copied().collect()),
            players[0],
        )
    }

    /// A legal event, now and then a timeout, a reroll or a resignation. Sixes are drawn more often
    /// than a die gives them, as many rules are about them.
    pub fn event(&mut self, game: &Game) -> Option<(Roll, Event)> {
        let (colour, options) = (game.turn()?, game.table().options());
        let rolls: Vec<_> = Roll::all(options.dice).collect();
        let roll = if self.0.random_range(0..8) == 0 { *rolls.last()? } else { self.pick(&rolls) };
        let event = match self.0.random_range(0..600) {
            0 => {
                let players = game.players().filter(|&colour| game.may_resign(colour));
                Event::resign(self.pick(&players.collect::<Vec<_>>()))
            }
            1..8 if options.timeouts != Timeouts::Off => {
                Event::timeout(colour, self.pick(&[None, Some(roll)]))
            }
            8..20 if options.rerolls => Event::new(colour, Action::Reroll(roll)),
            _ => self.pick(&game.legal_events(roll)),
        };
        Some((roll, event))
    }
}

/// A new game for each value of each option, with the source of chance to play it by. A value that
/// needs version 2 of the format has several.
pub(super) fn starts() -> impl Iterator<Item = (Game, Draw)> {
    let values = HOUSE_RULES.iter().flat_map(|&rule| {
        let mut names = rule.value_names();
        if let Kind::Number { .. } = rule.kind {
            names.push("7");
        }
        let old = rule.value_names_in_version_1();
        let copies = move |name| if old.contains(&name) { 1 } else { 2 };
        names.into_iter().flat_map(move |name| std::iter::repeat_n((rule, name), copies(name)))
    });
    (0..=u8::MAX).zip(values).map(|(seed, (rule, value))| {
        let mut draw = Draw(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]));
        (draw.start(rule, value), draw)
    })
}

/// Calls `check` on every `stride`th position of those games, with the roll and the event that
/// follow it.
pub(super) fn in_random_games(stride: usize, mut check: impl FnMut(&Game, Roll, Event)) {
    let mut checked = 0;
    for (mut game, mut draw) in starts() {
        for number in 0..MOST_EVENTS {
            let Some((roll, event)) = draw.event(&game) else { break };
            if number % stride == 0 {
                check(&game, roll, event);
                checked += 1;
            }
            game.try_play(&event).unwrap();
        }
    }
    assert!(checked > 20_000 / stride);
}

pub(super) fn context(game: &Game) -> String {
    format!("{} with {:?} at {}", game.rules(), game.table().seats(), game.position())
}
