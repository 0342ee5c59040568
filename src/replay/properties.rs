//! What must hold in every position, under every rule set.

use std::collections::HashSet;

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::{Referee, resolve};
use crate::game::{
    Colour, ColourList, Game, HOUSE_RULES, Place, Play, Preset, Roll, Rules, Seats, Setup, Table,
    Timeouts,
};
use crate::record::{Action, Event, Named, PlainEvent, PlainMove, WrittenMove};

struct Draw(TestRng);

impl Draw {
    fn new(seed: u8) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]))
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.0.random_range(0..choices.len())].clone()
    }

    fn shuffled_colours(&mut self) -> ColourList {
        let mut colours = ColourList::EMPTY;
        while colours.len() < 4 {
            colours.push(self.pick(&Colour::ALL));
        }
        colours
    }

    fn start(&mut self) -> Game {
        let mut rules = Rules::of(self.pick(&Preset::all().collect::<Vec<_>>()));
        for _ in 0..self.0.random_range(0..14) {
            let alternatives = self.pick(HOUSE_RULES).alternatives(rules.options());
            rules = rules.with(self.pick(&alternatives)).unwrap_or(rules);
        }
        let count = if rules.options().teams { 4 } else { self.0.random_range(2..=4) };
        let (seats, players) =
            (Seats::new(self.shuffled_colours()).unwrap(), self.shuffled_colours());
        Game::start(
            Table::new(rules, seats, players[..count].iter().copied().collect()),
            players[0],
        )
    }

    /// A legal event, now and then a timeout or a resignation.
    fn event(&mut self, game: &Game) -> Option<(Roll, Event)> {
        let (colour, options) = (game.turn()?, game.table().options());
        let roll = self.pick(&Roll::all(options.dice).collect::<Vec<_>>());
        let event = match self.0.random_range(0..600) {
            0 => Event::resign(self.pick(
                &game.players().filter(|&colour| game.is_playing(colour)).collect::<Vec<_>>(),
            )),
            1..8 if options.timeouts != Timeouts::Off => {
                Event::timeout(colour, self.pick(&[None, Some(roll)]))
            }
            _ => self.pick(&game.legal_events(roll)),
        };
        Some((roll, event))
    }
}

/// Calls `check` on every `stride`th position of many random games, with the roll and the event
/// that follow it.
fn in_random_games(stride: usize, mut check: impl FnMut(&Game, Roll, Event)) {
    let mut checked = 0;
    for seed in 0..120 {
        let mut draw = Draw::new(seed);
        let mut game = draw.start();
        for number in 0..700 {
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

fn context(game: &Game) -> String {
    format!("{} with {:?} at {}", game.rules(), game.table().seats(), game.position())
}

/// A pass, and a move from each of the player's places and from one where it has no piece, to
/// every place, with and without a capture.
fn conceivable_events(game: &Game, roll: Roll) -> Vec<Event> {
    let (colour, board) = (game.turn().unwrap(), game.table().board());
    let vacant = board.places().find(|&place| game.count_on(colour, place) == 0);
    let origins: HashSet<Place> = game.pieces(colour).iter().copied().chain(vacant).collect();
    let mut actions = vec![Action::Pass(roll)];
    for (from, to) in origins.into_iter().flat_map(|from| board.places().map(move |to| (from, to)))
    {
        actions.extend([false, true].map(|capture| {
            Action::one_move(roll, WrittenMove { piece: Named::On(from), to: Some(to), capture })
        }));
    }
    actions.into_iter().map(|action| Event::new(colour, action)).collect()
}

#[test]
fn the_move_list_holds_exactly_what_the_legality_check_accepts() {
    in_random_games(11, |game, roll, _| {
        let listed = game.legal_events(roll);
        let mut accepted = HashSet::new();
        for event in conceivable_events(game, roll) {
            let Ok(ruling) = resolve(game, &event) else { continue };
            let canonical = Event::of_play(game, event.colour, ruling.play);
            assert!(listed.contains(&canonical), "{event} in {}", context(game));
            assert_eq!(ruling.is_unmarked, canonical != event, "{event} in {}", context(game));
            accepted.insert(event);
        }
        assert!(
            listed.iter().all(|event| accepted.contains(event)),
            "{listed:?} in {}",
            context(game)
        );
        assert_eq!(listed.iter().collect::<HashSet<_>>().len(), listed.len(), "{}", context(game));
    });
}

#[test]
fn the_short_cut_for_usual_moves_agrees_with_the_full_check() {
    let mut taken = 0;
    in_random_games(7, |game, roll, _| {
        for event in conceivable_events(game, roll).into_iter().filter(|_| roll.is_single()) {
            let moved = event.from().zip(event.to()).map(|(from, to)| PlainMove {
                from,
                to,
                capture: event.is_capture(),
            });
            let mut quick = Referee::new(game.clone());
            let mut full = quick.clone();
            if quick.play_if_usual(PlainEvent { colour: event.colour, die: roll.sum(), moved }) {
                assert!(
                    full.try_play(&event).is_ok_and(|ruling| !ruling.is_unmarked),
                    "{event} in {}",
                    context(game)
                );
                taken += 1;
            }
            assert_eq!(quick.game(), full.game(), "{event} in {}", context(game));
        }
    });
    assert!(taken > 2_000);
}

#[test]
fn pieces_are_conserved_and_move_only_as_the_event_says() {
    in_random_games(1, |game, _, event| {
        let mut referee = Referee::new(game.clone());
        let play = referee.try_play(&event).unwrap().play;
        for piece in game.players().flat_map(|colour| game.pieces_of(colour)) {
            let (before, after) = (game.place_of(piece), referee.game().place_of(piece));
            assert!(game.table().board().has(after) && after != Place::NOWHERE);
            let is_explained = match play.moves().first() {
                Some(played) if played.piece == piece => {
                    (Some(before), Some(after)) == (event.from(), event.to())
                }
                Some(played) if played.captures.iter().any(|caught| caught == piece) => {
                    after == Place::YARD && before.is_track()
                }
                Some(_) => after == before,
                _ => after == before || (after == Place::YARD && piece.colour == event.colour),
            };
            assert!(is_explained, "{piece:?} after {event} in {}", context(game));
        }
    });
}

#[test]
fn a_position_reads_back_as_it_was_written_and_plays_on_alike() {
    in_random_games(2, |game, roll, event| {
        let read_back = |game: &Game| {
            let setup: Setup = game.position().parse().unwrap();
            let copy = setup
                .to_game(*game.table(), None)
                .unwrap_or_else(|error| panic!("{error}: {}", context(game)));
            assert_eq!(copy.position(), game.position());
            copy
        };
        let (mut copy, mut original) = (read_back(game), game.clone());
        assert_eq!(copy.legal_events(roll), game.legal_events(roll), "{}", context(game));
        assert_eq!(copy.try_play(&event).unwrap(), original.try_play(&event).unwrap());
        assert_eq!(
            read_back(&original).position(),
            copy.position(),
            "{event} in {}",
            context(game)
        );
    });
}

#[test]
fn turning_the_seats_changes_nothing_but_the_numbers() {
    for seed in 0..40 {
        let mut draw = Draw::new(seed);
        let mut game = draw.start();
        let (table, order) = (*game.table(), game.table().seats().order());
        let seats = Seats::new((1..5).map(|seat| order[seat % 4]).collect()).unwrap();
        let turned_table = Table::new(*game.rules(), seats, table.players());
        let mut turned = Game::start(turned_table, game.turn().unwrap());
        let renumber = |colour, place| {
            turned_table.renumber_to_board(colour, table.renumber_to_own(colour, place))
        };
        let turn = |event: Event| event.map_places(|place| renumber(event.colour, place));
        for _ in 0..700 {
            let Some((roll, event)) = draw.event(&game) else { break };
            assert_eq!(
                game.legal_events(roll).into_iter().map(turn).collect::<Vec<_>>(),
                turned.legal_events(roll),
                "{}",
                context(&game)
            );
            game.try_play(&event).unwrap();
            turned.try_play(&turn(event)).unwrap();
            assert_eq!(
                (game.turn(), game.done(), game.out()),
                (turned.turn(), turned.done(), turned.out())
            );
            for colour in game.players() {
                assert!(
                    game.pieces(colour)
                        .iter()
                        .map(|&place| renumber(colour, place))
                        .eq(turned.pieces(colour).iter().copied())
                );
            }
        }
    }
}

/// These are copied for every event, or for every step of a search.
#[test]
fn hot_types_stay_small() {
    assert!(size_of::<Event>() <= 64 && size_of::<Play>() <= 72);
    assert!(size_of::<Game>() <= 288);
}
