//! Held sixes in a log that has a row for each die, with the move that it paid for.
//!
//! A record writes a held six with no move, and all of the hand's moves after the roll that ends it.
//! So `6 yard-1` and `3 1-4`, in either order, become `6:-` and `3:yard-1/1-4`.

use std::ops::Range;

use super::game::{Act, LoggedGame, Reach, Turn, Unsure};
use super::survey::Survey;
use crate::import::fields::Step;

/// The most sixes in a hand: a third is void, with the two before it.
const MOST_HELD: usize = 2;

/// Changes nothing if any of the game's rolls has several moves, or several rows.
pub(super) fn gather_hands(game: &mut LoggedGame<'_>, survey: &Survey) {
    if game.turns.iter().any(|turn| turn.steps.len() > 1 || turn.entries.len() > 1) {
        return;
    }
    let runs =
        game.turns.chunk_by(|last, next| last.who == next.who && is_die(last) && is_die(next));
    let mut start = 0;
    for length in runs.map(<[Turn]>::len).collect::<Vec<_>>() {
        gather_run(game, start..start + length, survey);
        start += length;
    }
}

const fn is_die(turn: &Turn) -> bool {
    turn.dice.roll().is_some() && matches!(turn.act, Act::Moved | Act::Passed | Act::Blank)
}

/// A run is one player's dice in a row. Each hand has one face that is no six. A six goes with the
/// next such face, or else with the last.
fn gather_run(game: &mut LoggedGame<'_>, run: Range<usize>, survey: &Survey) {
    let lows: Vec<_> = run.clone().filter(|&at| !game.turns[at].dice.is_six()).collect();
    if lows.len() == run.len() {
        return;
    }
    // With several hands, a six may be another one's. With none, the log may have stopped in one.
    let is_cut = lows.is_empty() && game.turns.get(run.end).is_none_or(|next| !is_die(next));
    let mut is_open = lows.len() > 1 || is_cut;
    let mut start = run.start;
    for &low in &lows {
        let hand = start..if Some(&low) == lows.last() { run.end } else { low + 1 };
        start = hand.end;
        let moves = game.turns[hand.clone()].iter().flat_map(|turn| game.steps_of(turn));
        let moves: Vec<Step> = moves.copied().filter(|step| survey.is_move(step)).collect();
        // The rows may stand in the order of the dice, and not in that of the moves.
        let sets_out_early = |(at, step): (usize, &Step)| {
            step.from.is_some() && moves[at + 1..].iter().any(|later| later.to == step.from)
        };
        is_open |= moves.iter().enumerate().any(sets_out_early);
        let has_spent_six =
            hand.clone().any(|at| at != low && game.moves_in(&game.turns[at], survey));
        if (has_spent_six || low + 1 < hand.end) && hand.len() <= MOST_HELD + 1 {
            gather_hand(game, hand, low, &moves);
        }
    }
    for at in run.filter(|_| is_open) {
        game.doubt(at, game.turns[at].line, Reach::Near, Unsure::Hand);
    }
}

fn gather_hand(game: &mut LoggedGame<'_>, hand: Range<usize>, low: usize, moves: &[Step]) {
    let last = hand.end - 1;
    let (ending, six) =
        (game.turns[low].dice, game.turns[if low == last { hand.start } else { last }].dice);
    let is_auto = game.turns[hand.clone()].iter().any(|turn| turn.is_auto);
    let start = game.steps.len();
    game.steps.extend(moves);
    let first_entry = game.turns[hand.start].entries.start;
    for turn in &mut game.turns[hand] {
        // What the rows keep goes with their moves, to the last roll.
        turn.entries.start = first_entry;
        *turn = Turn { dice: six, act: Act::Passed, steps: start..start, ..turn.clone() };
    }
    let turn = &mut game.turns[last];
    turn.dice = ending;
    turn.act = if moves.is_empty() { Act::Passed } else { Act::Moved };
    turn.steps.end += moves.len();
    turn.is_auto = is_auto;
    game.has_gathered_hands = true;
}
