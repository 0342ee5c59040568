//! What has just happened, in a sentence. Where a gap leaves that open, it says only what is written.

use crate::diagnose::describe_standing;
use crate::game::{Colour, Game, Move, Place, Play, Rolls};
use crate::record::{AfterRoll, Die, Event, Named, WrittenMove, WrittenRoll};
use crate::scoring::{Ruling, Sheet, Written};
use crate::text::{listed, printable, shortened};

/// More rulings than this are counted, and not listed.
const MOST_RULINGS: usize = 5;

pub(crate) fn what_happened(written: &Written) -> String {
    match written {
        Written::Event(written) => {
            let (event, is_stood) = (&written.event, written.is_stood);
            let mut text = match &written.played {
                Some((game, play)) if !is_stood => played(game, event, play),
                _ => as_written(event),
            };
            if written.puts_player_out && event.takes_turn() {
                text += ", and is out of the game";
            }
            text += ".";
            if written.filled != *event {
                text += &format!(" It must have been {}.", written.filled);
            }
            if is_stood { text + " Ruling: that is illegal, and was let stand." } else { text }
        }
        Written::Board => "Ruling: the referee set the board.".to_owned(),
        Written::KnownBoard => "The position was noted.".to_owned(),
        Written::End(reason) => format!("The game was ended ({reason})."),
        Written::Result => "The result was declared.".to_owned(),
        Written::Comment(text) => format!("Comment: {}", printable(&shortened(text, 60))),
    }
}

fn played(game: &Game, event: &Event, play: &Play) -> String {
    let who = event.colour();
    match *play {
        Play::Move(roll, moves) => {
            let moves: Vec<_> = moves.iter().map(|it| move_in_words(game, who, it)).collect();
            format!("{who} rolled {roll} and moved {}", moves.join("; then "))
        }
        Play::Pass(roll) if game.is_third_six(roll) => match event.from() {
            Some(place) => {
                format!("{who} rolled a third six: the piece on {place} goes back to the yard")
            }
            None if game.after(who, *play).setup().pieces != game.setup().pieces => {
                format!("{who} rolled a third six: the turn's moves are undone")
            }
            None if game.after(who, *play).turn() == Some(who) => {
                format!("{who} rolled a third six")
            }
            None => format!("{who} rolled a third six, which ends the turn"),
        },
        Play::Pass(roll) if roll.is_six() && game.table().options().rolls != Rolls::Each => {
            format!("{who} rolled {roll} and holds it")
        }
        Play::Pass(roll) => format!("{who} rolled {roll} and could not move"),
        Play::Reroll(_) | Play::Timeout(_) | Play::Resign => as_written(event),
    }
}

fn as_written(event: &Event) -> String {
    let who = event.colour();
    let (dice, after) = match event.action.halves() {
        None if !event.takes_turn() => return format!("{who} resigned"),
        None | Some((_, AfterRoll::Timeout)) => return format!("{who} ran out of time"),
        Some(halves) => halves,
    };
    let what = match after {
        AfterRoll::Moves(moves) => {
            format!("moved {}", moves.iter().map(written_move).collect::<Vec<_>>().join("; then "))
        }
        AfterRoll::Reroll => "threw it away".to_owned(),
        AfterRoll::Unknown => "what followed is not known".to_owned(),
        AfterRoll::Pass | AfterRoll::Timeout => "did not move".to_owned(),
    };
    format!("{who} rolled {} and {what}", dice_in_words(dice))
}

fn written_move(written: &WrittenMove) -> String {
    let whose = written.named_owner().map(|colour| format!("{colour}'s piece "));
    let from = match written.piece {
        Named::On(place) => format!("from {}", place.named()),
        Named::Letter(index) => format!("piece {}", char::from(b'a' + index)),
    };
    let to = written.to.map(|place| format!(" to {}", place.named()));
    let capture = if written.capture { ", capturing" } else { "" };
    format!("{}{from}{}{capture}", whose.unwrap_or_default(), to.unwrap_or_default())
}

pub(super) fn dice_in_words(dice: WrittenRoll) -> String {
    match (dice.first, dice.second) {
        (Die::Unknown, None) => "an unknown number".to_owned(),
        _ => dice.to_string(),
    }
}

/// For a choice that moves no piece forward.
pub(super) fn unknown_or_no_move(event: &Event) -> String {
    match (event.action.halves(), event.from()) {
        (Some((_, AfterRoll::Unknown)), _) => "the move is not known either".to_owned(),
        (_, Some(place)) => format!("a third six: the piece on {place} goes back to the yard"),
        _ => "no move".to_owned(),
    }
}

/// `from 12 to 15, capturing Yellow`.
pub(super) fn move_in_words(game: &Game, player: Colour, played: &Move) -> String {
    let name = |place: Place| {
        if place.is_column() { format!("{place} in the home column") } else { place.named() }
    };
    let Move { piece, from, counted_to, to, captures, .. } = *played;
    let whose =
        if piece.colour == player { String::new() } else { format!("{}'s piece ", piece.colour) };
    let mut text = format!("{whose}from {} to {}", from.named(), name(counted_to));
    let is_sent_home = game.destination_of(played) != to;
    let progress = |place| game.table().progress(piece.colour, place);
    if from.is_track() && counted_to.is_track() && progress(counted_to) < progress(from) {
        text += ", going round again";
    }
    if to == Place::YARD {
        text += ", and is sent back to the yard";
    } else if to != counted_to && !is_sent_home {
        text += &format!(", jumping on to {}", name(to));
    }
    if captures.any() {
        let caught = game.players().filter_map(|colour| {
            match captures.iter().filter(|caught| caught.colour == colour).count() {
                0 => None,
                1 => Some(colour.to_string()),
                count => Some(format!("{count} of {colour}")),
            }
        });
        text += &format!(", capturing {}", listed(caught, "and"));
    }
    if is_sent_home {
        text += ", and goes to the goal";
    }
    text
}

/// Who has won, or `unfinished`, with any result that was declared.
pub(super) fn standing(sheet: &Sheet) -> String {
    let on_board = match sheet.standing_game() {
        Some(game) => describe_standing(game),
        None if sheet.rollers().is_empty() => "it is over, with its position open".to_owned(),
        None => "its position is open".to_owned(),
    };
    match sheet.declared() {
        None => on_board,
        Some(declared) => format!("{on_board}; the declared result is {declared}"),
    }
}

/// `None` if there are none.
pub(super) fn rulings(sheet: &Sheet) -> Option<String> {
    let earlier = sheet.rulings().len().saturating_sub(MOST_RULINGS);
    let latest = sheet.rulings()[earlier..].iter().map(|ruling| match ruling {
        Ruling::Stood(number) => format!("event {number} was let stand"),
        Ruling::Set(0) => "the board was set before the first event".to_owned(),
        Ruling::Set(number) => format!("the board was set after event {number}"),
    });
    let all = latest.chain((earlier > 0).then(|| format!("there were {earlier} before those")));
    (!sheet.rulings().is_empty()).then(|| format!("Rulings: {}.", listed(all, "and")))
}
