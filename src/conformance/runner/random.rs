//! Random questions: moments of games played from their start, and crowds of pieces.

use super::scenes::crowd;
use crate::conformance::kit::protocol::{Ask, Faces, Question};
use crate::conformance::kit::state::{ColourName, State, Step, place_at, step_of};
use crate::game::{Colour, ColourSet, Game, Place, Play, Random, Roll, Rules, Timeouts};

/// A game that has not ended by then gives way to a new one.
const MOST_EVENTS: usize = 1_200;
/// The most events between one question and the next.
const STRIDE: usize = 16;
/// Most crowds break some rule, and under a few rule sets nearly all do.
const TRIES_FOR_A_CROWD: usize = 30;

/// A moment of a game and a crowd by turns. With no `players`, any two to four play.
pub(super) fn questions(
    rules: Rules,
    players: Option<ColourSet>,
    seed: u64,
) -> impl Iterator<Item = Question> {
    let mut random = Random::new(seed, 1);
    moments(rules, players, seed).flat_map(move |moment| {
        let players = moment.state.players();
        let crowd = (0..TRIES_FOR_A_CROWD).find_map(|_| crowd(rules, players, &mut random));
        [moment].into_iter().chain(crowd)
    })
}

fn moments(rules: Rules, players: Option<ColourSet>, seed: u64) -> impl Iterator<Item = Question> {
    let mut random = Random::new(seed, 0);
    let (mut game, mut events) = (new_game(rules, players, &mut random), 0);
    std::iter::repeat_with(move || {
        let mut left = 1 + random.below(STRIDE);
        let colour = loop {
            match game.turn().filter(|_| events < MOST_EVENTS) {
                None => {
                    game = new_game(rules, players, &mut random);
                    events = 0;
                }
                Some(colour) if left == 0 => break colour,
                Some(colour) => {
                    let play = next_play(&game, &mut random);
                    game.play(colour, play);
                    left -= 1;
                    events += 1;
                }
            }
        };
        let roll = Some(Faces(lively_roll(&game, colour, &mut random)));
        let (ask, player, roll) = match random.below(50) {
            0 => (Ask::Resign, random.pick(&game.players().collect::<Vec<_>>()), None),
            1 if has_clock(&game) => (Ask::Timeout, colour, None),
            2 if has_clock(&game) => (Ask::Timeout, colour, roll),
            3 if rules.options().rerolls => (Ask::Reroll, colour, roll),
            _ => (Ask::Roll, colour, roll),
        };
        Question { ask, state: State::of(&game), player: ColourName(player), roll }
    })
}

fn new_game(rules: Rules, fixed: Option<ColourSet>, random: &mut Random) -> Game {
    let mut players: Vec<_> = fixed.unwrap_or(ColourSet::ALL).iter().collect();
    let first = random.below(players.len());
    players.rotate_left(first);
    if fixed.is_none() && !rules.options().has_teams() {
        for _ in 0..random.pick(&[0, 0, 1, 2]) {
            players.remove(random.below(players.len()));
        }
    }
    let game = Game::new(rules, &players).expect("two to four players, and four for teams");
    Game::start(*game.table(), game.table().roller_for(players[0]))
}

fn has_clock(game: &Game) -> bool {
    game.table().options().timeouts != Timeouts::Off
}

fn next_play(game: &Game, random: &mut Random) -> Play {
    if has_clock(game) && random.below(200) == 0 {
        return Play::Timeout(None);
    }
    let plays = game.legal_plays(random.roll(game.table().options().dice));
    if plays.is_empty() {
        // The hand is full, so the game cannot go on by a roll.
        return Play::Resign;
    }
    // Going round as often as turning in would leave few games with an ending.
    let homeward = plays.iter().find(|play| {
        play.moves().iter().any(|moved| moved.from.is_track() && moved.to.is_column())
    });
    homeward.copied().filter(|_| random.below(4) > 0).unwrap_or_else(|| random.pick(&plays))
}

/// Two times in three, a roll that counts a piece out onto another, if there is one: that is where
/// the rules are.
fn lively_roll(game: &Game, colour: Colour, random: &mut Random) -> Roll {
    let (table, dice) = (game.table(), game.table().options().dice);
    let is_taken =
        |end: Place| end.is_square() && game.players().any(|owner| game.count_on(owner, end) > 0);
    let meets = |roll: &Roll| {
        game.pieces(colour).iter().any(|&from| {
            let step = step_of(table, colour, from).max(0);
            let mut ends = roll.counts().into_iter().filter_map(|count| match from {
                Place::YARD => table.options().open.has(count).then(|| table.start(colour)),
                _ => place_at(table, colour, step + Step::from(count)),
            });
            ends.any(is_taken)
        })
    };
    let lively: Vec<_> = Roll::all(dice).filter(meets).collect();
    if lively.is_empty() || random.below(3) == 0 { random.roll(dice) } else { random.pick(&lively) }
}
