//! Which questions are fair. A position may be well formed and yet never arise in play, and an
//! engine is not to be blamed for what it does there.

use super::oracle;
use super::protocol::{Answer, Ask, MOST_PLAYS, Question};
use super::state::{BEHIND_START, ColourName, State, first_step};
use crate::game::{
    Colour, Entry, Game, HomeEntry, OnSafe, Pair, Place, Rules, Stack, Timeouts, again,
};

/// The right answer, if the question is a fair one under these rules.
pub(crate) fn fair_answer(rules: Rules, question: &Question) -> Option<Answer> {
    let game = question.state.to_game(rules).ok()?;
    // Many engines know no resigning, so only a clock leaves a player out while others roll.
    let has_clock = matches!(rules.options().timeouts, Timeouts::OutAt(_));
    let is_fair = (question.ask != Ask::Roll || game.out().is_empty() || has_clock)
        && (question.ask == Ask::Start || yards_can_be_used(&game))
        && counts_can_arise(&game, &question.state)
        && game.players().all(|colour| pieces_can_arise(&game, colour, &question.state));
    let answer = is_fair.then(|| oracle::answer(rules, question).ok()).flatten();
    answer.filter(|answer| answer.moves().len() <= MOST_PLAYS)
}

/// Under some rules only a player who is out has pieces in the yard.
fn yards_can_be_used(game: &Game) -> bool {
    let is_waiting = |colour| game.is_playing(colour) && game.count_on(colour, Place::YARD) > 0;
    first_step(game.table().options()) == 0 || !game.players().any(is_waiting)
}

fn counts_can_arise(game: &Game, state: &State) -> bool {
    let options = game.table().options();
    let most_timeouts = state.timeouts.iter().flatten().map(|(_, &count)| count).max();
    let (sixes, tries) = (state.sixes.unwrap_or(0), state.tries.unwrap_or(0));
    (sixes == 0 || options.again.has(again::SIX))
        && (sixes > 0 || state.last.flatten().is_none())
        && tries < options.tries
        && (most_timeouts.is_none() || options.timeouts != Timeouts::Off)
}

fn pieces_can_arise(game: &Game, colour: Colour, state: &State) -> bool {
    let (table, places) = (game.table(), game.pieces(colour));
    let has_turned_in = places.iter().any(|&place| place.is_column() || place == Place::GOAL);
    let way_is_open = match table.options().home_entry {
        HomeEntry::Optional => true,
        HomeEntry::Forced => !state.pieces[&ColourName(colour)].contains(&BEHIND_START),
        HomeEntry::AfterCapture => !has_turned_in || game.has_captured(colour),
    };
    let opponents = || game.players().filter(|&other| table.are_opponents(colour, other));
    way_is_open
        && places.iter().filter(|place| place.is_track()).all(|&place| {
            opponents().filter(|&other| game.count_on(other, place) > 0).all(|other| {
                could_join(game, colour, other, place) || could_join(game, other, colour, place)
            })
        })
}

/// Whether a piece could have come to rest beside an opponent's. One of a pair may since have left.
fn could_join(game: &Game, comer: Colour, host: Colour, place: Place) -> bool {
    let (table, options) = (game.table(), game.table().options());
    if table.protects(host, place) {
        return options.on_safe == OnSafe::Share;
    }
    let spares_one = match options.pair {
        Pair::Safe => true,
        Pair::CaptureOne => game.count_on(comer, place) == 1,
        _ => false,
    };
    let came_out_together = options.entry == Entry::CountOrTwo && place == table.start(host);
    (options.stack == Stack::Share || came_out_together) && options.pieces > 1 && spares_one
}
