//! Setting a question up again for an engine that seats only certain colours.

use std::collections::BTreeMap;

use crate::conformance::kit::protocol::{Ask, Question};
use crate::conformance::kit::state::{ColourName, Step, first_step, place_at, step_of, table_of};
use crate::game::{Colour, ColourSet, Rules};

/// The same situation among exactly these players: the board is turned so that one of them is to
/// roll, and the other pieces keep their squares. `None` if it takes more players. The result may
/// not be a fair question.
pub(super) fn among(players: ColourSet, rules: Rules, question: &Question) -> Option<Question> {
    let table = table_of(rules, ColourSet::ALL);
    let waiting = if question.ask == Ask::Start { 0 } else { first_step(rules.options()) };
    let roller = question.state.mover()?;
    let stand_in = players.iter().nth(roller.index() % players.len())?;
    let quarters = if players.contains(roller) { 0 } else { 4 + stand_in.index() - roller.index() };
    let turned = |side: ColourName| table.seats().after(side.0, quarters);

    let mut needed = needed_players(question, waiting);
    // Whoever can keep their seat chooses first.
    needed.sort_by_key(|&side| !players.contains(turned(side)));
    let (mut new_colour, mut free) = (BTreeMap::new(), players);
    for side in needed {
        let own = Some(turned(side)).filter(|&colour| free.contains(colour));
        let colour = own.or(free.iter().next())?;
        free.remove(colour);
        new_colour.insert(side, ColourName(colour));
    }

    let mut state = question.state.clone();
    for board in state.boards_mut() {
        board.retain(|side, _| new_colour.contains_key(side));
        for (&side, steps) in board {
            for step in steps.iter_mut().filter(|step| **step != waiting) {
                *step =
                    step_of(&table, new_colour[&side].0, place_at(&table, turned(side), *step)?);
            }
            steps.sort_unstable();
        }
    }
    let mut state = state.recoloured(|side| new_colour[&side]);
    let at_rest =
        |colour: Colour| (ColourName(colour), vec![waiting; rules.options().pieces.into()]);
    state.boards_mut().for_each(|board| board.extend(free.iter().map(at_rest)));
    Some(Question { state, player: new_colour[&question.player], ..question.clone() })
}

/// Those who act, have moved a piece, or are named in the state's counts.
fn needed_players(question: &Question, waiting: Step) -> Vec<ColourName> {
    let state = &question.state;
    let boards = [&state.pieces].into_iter().chain(state.before.iter().flatten());
    let moved = boards.flatten().filter(|(_, steps)| steps.iter().any(|&step| step != waiting));
    let mut needed = vec![question.player];
    needed.extend(state.turn.flatten());
    needed.extend(moved.map(|(side, _)| side));
    needed.extend(state.done.iter().flatten());
    needed.extend(state.out.iter().chain(&state.captured).flatten());
    needed.extend(state.timeouts.iter().flat_map(BTreeMap::keys));
    needed.sort_unstable();
    needed.dedup();
    needed
}
