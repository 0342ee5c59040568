//! What must hold in every position, under every rule set.

mod fast_paths;
mod games;

use std::collections::{HashMap, HashSet};

use games::{MOST_EVENTS, context, in_random_games, starts};

use super::{faulty_move, readings, resolve};
use crate::game::{
    Colour, Fault, Game, MoveByMove, Partner, Place, Play, Roll, Seats, Setup, Table, Teams,
    ThreeSixes, Victim,
};
use crate::record::{Action, Event, Named, Owner, WrittenMove};

/// A move from each place of a piece and from one that has none, with and without a capture. A
/// first move goes to every place, and a later one to those that any count could reach.
fn conceivable_moves(game: &Game, player: Colour, is_first: bool) -> Vec<WrittenMove> {
    let table = game.table();
    let partner = table.partner(player).filter(|_| table.options().allows_partner_moves());
    let mut moves = Vec::new();
    for colour in [player].into_iter().chain(partner) {
        let owner = if partner.is_none() { Owner::Unnamed } else { Owner::Named(colour) };
        let vacant = table.board().places().find(|&place| game.count_on(colour, place) == 0);
        let origins: HashSet<Place> = game.pieces(colour).iter().copied().chain(vacant).collect();
        for from in origins {
            let is_near =
                |to| table.steps(colour, to).wrapping_sub(table.steps(colour, from)) <= 12;
            let goes_round = |to: Place| to.is_track() && table.steps(colour, to) <= 6;
            for to in table.board().places().filter(|&to| is_first || is_near(to) || goes_round(to))
            {
                let written = |capture| WrittenMove::new(Named::On(from), Some(to), capture);
                moves
                    .extend([false, true].map(|capture| WrittenMove { owner, ..written(capture) }));
            }
        }
    }
    moves
}

/// A pass, and each conceivable move. Where the check says that an event stops too early, and it
/// marks its captures, also that event with each conceivable further move.
fn conceivable_events(game: &Game, roll: Roll) -> Vec<Event> {
    let player = game.turn().unwrap();
    let mut events = vec![Event::new(player, Action::Pass(roll))];
    let first_moves = conceivable_moves(game, player, true).into_iter();
    events.extend(first_moves.map(|first| Event::new(player, Action::one_move(roll, first))));
    let mut next = 1;
    while let Some(&event) =
        events.get(next).filter(|_| game.table().options().allows_several_moves())
    {
        next += 1;
        let Some(stop) = faulty_move(game, &event).filter(|it| it.fault == Fault::MustMove) else {
            continue;
        };
        for further in conceivable_moves(stop.before.game(), player, false) {
            let Action::Move(_, mut moves) = event.action else { unreachable!() };
            assert!(moves.push(further));
            events.push(Event::new(player, Action::Move(roll, moves)));
        }
    }
    events
}

#[test]
fn the_move_list_holds_exactly_what_the_legality_check_accepts() {
    let mut with_several = 0;
    in_random_games(23, |game, roll, _| {
        let (options, listed) = (game.table().options(), game.legal_events(roll));
        if game.hand().len() > 1 {
            return;
        }
        // The fewest moves with which each position is reached.
        let mut reached: HashMap<String, usize> = HashMap::new();
        let mut accepted = HashSet::new();
        for event in conceivable_events(game, roll) {
            let Ok(ruling) = resolve(game, &event) else { continue };
            let canonical = Event::of_play(game, event.colour, ruling.play);
            let moves = reached.entry(game.after(event.colour, ruling.play).position());
            let fewest = moves.or_insert(usize::MAX);
            *fewest = event.moves().len().min(*fewest);
            let shows_all = canonical.moves().len() == event.moves().len()
                && canonical.moves().iter().zip(event.moves()).zip(0..).all(
                    |((it, written), index)| {
                        let rest = ruling.play.moves().get(index).map(|made| made.to);
                        it.capture == written.capture && (it.to == written.to || rest == written.to)
                    },
                );
            assert_eq!(ruling.is_unmarked, !shows_all, "{event} in {}", context(game));
            accepted.insert(canonical);
        }
        let result = |event: &Event| {
            let after = game.after(event.colour, resolve(game, event).unwrap().play);
            (after.position(), event.moves().len())
        };
        let results: HashMap<_, _> = listed.iter().map(result).collect();
        assert_eq!(results, reached, "{roll} in {}", context(game));
        if options.allows_several_moves() {
            assert_eq!(results.len(), listed.len(), "{listed:?} in {}", context(game));
            assert!(listed.iter().all(|event| accepted.contains(event)), "{}", context(game));
            with_several += listed.iter().filter(|event| event.moves().len() > 1).count();
        } else {
            assert_eq!(listed.len(), accepted.len(), "{listed:?} in {}", context(game));
            assert_eq!(listed.into_iter().collect::<HashSet<_>>(), accepted, "{}", context(game));
        }
    });
    assert!(with_several > 300, "{with_several}");
}

#[test]
fn a_canonical_event_has_one_meaning_and_reads_back() {
    in_random_games(3, |game, roll, _| {
        for play in game.legal_plays(roll).into_iter().take(20) {
            let player = game.turn().unwrap();
            let event = Event::of_play(game, player, play);
            assert_eq!(event.to_string().parse::<Event>().unwrap(), event);
            let ruling = resolve(game, &event).unwrap();
            assert!(!ruling.is_unmarked, "{event} in {}", context(game));
            let (meant, read) = (game.after(player, play), game.after(player, ruling.play));
            assert_eq!(meant, read, "{event} in {}", context(game));
            if !play.moves().is_empty() {
                assert_eq!(readings(game, &event), [event], "{}", context(game));
            }
        }
    });
}

#[test]
fn choosing_move_by_move_always_ends_in_a_legal_play() {
    for (mut game, mut draw) in starts() {
        for _ in 0..MOST_EVENTS / 4 {
            let Some((roll, _)) = draw.event(&game) else { break };
            let (player, mut begun) =
                (game.turn().unwrap(), MoveByMove::begin(&game, roll).unwrap());
            let faces = begun.faces_left().len();
            while !begun.choices().is_empty() {
                assert_eq!(begun.play(), None, "{roll} in {}", context(&game));
                let choice = draw.pick(&begun.choices());
                assert!(
                    begun.make(choice) && begun.take_back() == Some(choice) && begun.make(choice)
                );
            }
            let play = begun.play().unwrap_or_else(|| panic!("{roll} in {}", context(&game)));
            assert!(play.moves().is_empty() || begun.faces_left().len() < faces);
            let after = game.after(player, play).position();
            let mut listed = game.legal_plays(roll).into_iter();
            assert!(
                listed.any(|it| game.after(player, it).position() == after),
                "{}",
                context(&game)
            );
            game.try_play(&Event::of_play(&game, player, play)).unwrap();
            assert_eq!(game.position(), after);
        }
    }
}

#[test]
fn pieces_are_conserved_and_move_only_as_the_event_says() {
    let places = |game: &Game| -> HashMap<_, _> {
        let pieces = game.players().flat_map(|colour| game.pieces_of(colour));
        pieces.map(|piece| (piece, game.place_of(piece))).collect()
    };
    for (mut game, mut draw) in starts() {
        let mut at_turns_start = places(&game);
        for _ in 0..MOST_EVENTS {
            let Some((_, event)) = draw.event(&game) else { break };
            let (table, play) = (*game.table(), resolve(&game, &event).unwrap().play);
            let after = game.after(event.colour, play);
            let mut expected = places(&game);
            for (made, written) in play.moves().iter().zip(event.moves()) {
                assert_eq!(Named::On(expected[&made.piece]), written.piece);
                assert_eq!(written.capture, made.captures.any());
                for caught in made.captures.iter() {
                    let is_to_start = table.options().victim == Victim::Start;
                    let back = if is_to_start { table.start(caught.colour) } else { Place::YARD };
                    assert!(table.are_opponents(made.piece.colour, caught.colour));
                    assert!(expected.insert(caught, back).unwrap().is_track());
                }
                expected.insert(made.piece, made.to);
            }
            if let Play::Pass(roll) | Play::Timeout(Some(roll)) = play {
                expected.extend(game.penalty(roll).map(|piece| (piece, Place::YARD)));
                if game.is_third_six(roll) && table.options().three_sixes == ThreeSixes::Undo {
                    expected.clone_from(&at_turns_start);
                }
            }
            for (piece, place) in expected.iter_mut().chain(&mut at_turns_start) {
                if after.out().contains(piece.colour) && !table.is_home(*place) {
                    *place = Place::YARD;
                }
            }
            assert_eq!(places(&after), expected, "{event} in {}", context(&game));
            assert!(expected.values().all(|&place| table.board().has(place)));
            if after.turn() != game.turn() {
                at_turns_start = expected;
            }
            game = after;
        }
    }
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
            assert!(game.is_sound() && setup.untrue_fields(game).next().is_none());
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
    for (mut game, mut draw) in starts().step_by(3) {
        let (table, order) = (*game.table(), game.table().seats().order());
        // Who is whose partner, and who rolls for whom, must stay as it is.
        let by = match (table.options().teams, table.options().partner) {
            (Teams::Neighbours, _) => 2,
            (_, Partner::Shared) => continue,
            _ => 1,
        };
        let seats = Seats::new((by..by + 4).map(|seat| order[seat % 4]).collect()).unwrap();
        let turned_table = Table::new(*game.rules(), seats, table.players());
        let mut turned = Game::start(turned_table, game.turn().unwrap());
        let renumber = |colour, place| {
            turned_table.renumber_to_board(colour, table.renumber_to_own(colour, place))
        };
        let turn = |event: Event| event.map_places(renumber);
        for _ in 0..MOST_EVENTS {
            let Some((roll, event)) = draw.event(&game) else { break };
            let expected: Vec<_> = game.legal_events(roll).into_iter().map(turn).collect();
            assert_eq!(expected, turned.legal_events(roll), "{}", context(&game));
            game.try_play(&event).unwrap();
            turned.try_play(&turn(event)).unwrap();
            assert_eq!(
                (game.turn(), game.done(), game.out()),
                (turned.turn(), turned.done(), turned.out())
            );
            for colour in game.players() {
                let places = game.pieces(colour).iter().map(|&place| renumber(colour, place));
                assert!(places.eq(turned.pieces(colour).iter().copied()));
            }
        }
    }
}

/// These are copied for every event, or for every step of a search.
#[test]
fn hot_types_stay_small() {
    assert!(size_of::<Event>() <= 96 && size_of::<Play>() <= 72);
    assert!(size_of::<Game>() <= 288);
}
