//! One game from its entries: its players, its turns, and what in its rows gives cause for doubt.

use super::game::{LoggedGame, Reach, Unsure};
use super::hands::gather_hands;
use super::players::Players;
use super::room::{Part, Room};
use super::shape::TurnShape;
use super::survey::Survey;
use super::turns::Turns;
use crate::game::{Options, Rolls};
use crate::import::fields::{Entry, Mark, Slot};
use crate::import::layout::Field;
use crate::import::limits::GAME_EVENTS;
use crate::import::message::{Cause, Message};
use crate::import::values::{Kind, Who};
use crate::text::with_commas;

pub(in crate::import) fn assemble<'a>(
    room: &'a Room,
    part: &Part,
    options: &Options,
    survey: &Survey,
) -> Result<LoggedGame<'a>, Message> {
    let entries = &room.entries[part.entries.clone()];
    let (mut splits_rolls, mut has_move_rows) = (survey.splits_rolls, false);
    for entry in entries {
        match entry.kind {
            Kind::Roll => splits_rolls |= !entry.step.is_given(),
            Kind::Move => has_move_rows |= !entry.is(Mark::Part),
            Kind::Bad => {
                let why = room.details.get(entry.details, Slot::Flaw);
                return Err(Message::at(entry.line, Cause::BadRow, why));
            }
            _ => {}
        }
    }
    let mut players = Players::of(entries, &room.about, &room.details, survey)?;
    let mut game = LoggedGame::new(room, part.clone());
    game.seated.extend(room.about.iter().filter_map(|entry| players.who(entry)));
    doubt_the_whole(&mut game, survey);
    let shape = TurnShape::new(options, splits_rolls);
    let mut turns = Turns { game, shape, is_sealed: false, at: part.entries.start };
    let mut last_event: Option<&Entry> = None;
    for (at, entry) in entries.iter().enumerate() {
        let (who, is_event) = (players.who(entry), entry.is_event());
        let repeats = is_event && last_event.is_some_and(|last| last.says_the_same(entry));
        doubt_row(&mut turns, entry, who, repeats);
        if is_event && !(has_move_rows && is_listed_with_roll(&entries[..=at])) {
            let mut next_roller = || {
                let next = entries[at + 1..].iter().find(|next| next.is_event())?;
                players.who(next).filter(|_| next.dice.is_given())
            };
            let cause = |why| if repeats { "this row repeats the one before it" } else { why };
            let added = turns.add(entry, who, &mut next_roller);
            added.map_err(|why| Message::at(entry.line, Cause::BadRow, cause(why)))?;
            last_event = Some(entry);
        } else if let Some(who) = who {
            turns.come_or_go(entry, who);
        }
        if turns.game.turns.len() > GAME_EVENTS {
            let most = with_commas(GAME_EVENTS);
            let why = format!("it has more than {most} events, the limit for a logged game");
            return Err(Message::at(entry.line, Cause::TooLarge, why));
        }
        turns.at += 1;
    }
    let mut game = LoggedGame { names: players.names, labels: players.labels, ..turns.game };
    if options.rolls != Rolls::Each && !survey.has_diceless_moves {
        gather_hands(&mut game, survey);
    }
    Ok(game)
}

/// Whether the last of these entries is in a list in a roll's row. Where moves have rows of their
/// own, such a list holds the moves on offer.
fn is_listed_with_roll(entries: &[Entry]) -> bool {
    let row = entries.iter().rposition(|entry| !entry.is(Mark::Part));
    row.is_some_and(|row| row + 1 < entries.len() && entries[row].kind == Kind::Roll)
}

fn doubt_the_whole(game: &mut LoggedGame<'_>, survey: &Survey) {
    let Some(first) = game.entries().first() else { return };
    let number = first.logged_number().unwrap_or(0);
    let is_late = number > 1
        && first.is_event()
        && survey.counts_from_start
        && !survey.counts_across_games()
        && game
            .entries()
            .iter()
            .filter_map(Entry::logged_number)
            .nth(1)
            .is_some_and(|next| next <= number + 1);
    let doubts = [
        (game.room.has_returned, Unsure::Returned),
        (game.part.is_unordered, Unsure::Unordered),
        (is_late, Unsure::LateStart(number)),
    ];
    for (_, unsure) in doubts.into_iter().filter(|doubt| doubt.0) {
        game.doubt(0, first.line, Reach::Rest, unsure);
    }
}

#[inline]
fn doubt_row(turns: &mut Turns<'_>, entry: &Entry, who: Option<Who>, repeats: bool) {
    let number = || entry.logged_number().unwrap_or(0);
    let game = &mut turns.game;
    let (reach, unsure) = match entry.kind {
        _ if entry.is(Mark::FollowsHole) => (Reach::Rest, Unsure::Hole(number())),
        _ if entry.is(Mark::Clashes) => (Reach::Rest, Unsure::Clash(number())),
        Kind::Unstated | Kind::Unknown | Kind::Move
            if entry.is(Mark::Short) && !entry.has_play() =>
        {
            (Reach::Rest, Unsure::ShortRow)
        }
        Kind::Unknown => match game.room.details.field(entry.details, Field::Type) {
            "" => (Reach::Near, Unsure::UnreadLine),
            name => (Reach::Near, Unsure::UnknownType(name.to_owned())),
        },
        Kind::Unstated if who.is_some() && !entry.has_play() => (Reach::Near, Unsure::EmptyRow),
        _ if repeats => (Reach::Near, Unsure::Repeat),
        _ => return,
    };
    turns.is_sealed |= entry.is(Mark::FollowsHole);
    let is_of_last = game.turns.last().is_some_and(|last| turns.shape.may_continue(last, entry));
    game.doubt(game.turns.len() - usize::from(is_of_last), entry.line, reach, unsure);
}
