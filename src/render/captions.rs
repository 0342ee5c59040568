//! An event in plain words, legal or only tried, for a reader who does not know the notation.

use serde::Serialize;

use crate::diagnose::{KnownEvent, PlayedEvent};
use crate::formats::fits;
use crate::game::{Colour, Game, Move, Place, Play, Roll, Route, Standing, Table};
use crate::record::{Action, AfterRoll, Event, Named, Time, WrittenMove};
use crate::replay::Referee;
use crate::text::listed;

/// What makes a move worth a second look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Highlight {
    Capture,
    /// A player is put out of the game, or resigns.
    Out,
    Win,
}

impl Highlight {
    pub fn of(step: &PlayedEvent) -> Vec<Self> {
        let captures = step.play.moves().iter().any(|made| made.captures.any());
        let capture = captures.then_some(Self::Capture);
        capture.into_iter().chain(Self::between(&step.before, &step.after)).collect()
    }

    /// Those that a change in how the players stand gives.
    pub fn between(before: &Game, after: &Game) -> impl Iterator<Item = Self> + use<> {
        let out = (after.out() != before.out()).then_some(Self::Out);
        let win = (winners(after.standing()) != winners(before.standing())).then_some(Self::Win);
        out.into_iter().chain(win)
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Capture => "capture",
            Self::Out => "out",
            Self::Win => "win",
        }
    }
}

/// What an event would do in a game, if it is legal there.
pub(crate) fn try_out(game: &Game, event: &Event) -> Option<PlayedEvent> {
    let mut referee = fits(event, game.table()).then(|| Referee::new(game.clone()))?;
    let play = referee.try_play(event).ok()?.play;
    Some(PlayedEvent {
        number: 1,
        before: game.clone(),
        after: referee.into_game(),
        play,
        event: event.in_full(game, play),
        is_stood: false,
        is_certain: true,
    })
}

/// `Red rolls 5 and moves from 28 to 33`. It tells only what is written, and where a piece that is
/// named by its letter stands in `game`.
pub(crate) fn written(event: &Event, game: Option<&Game>) -> String {
    told(event, &ways_as_written(event, game), "")
}

/// An event with all that it is known to have done.
pub(super) fn known(known: &KnownEvent) -> String {
    let text = known.step.as_ref().map_or_else(|| written(&known.event, None), played);
    if known.written.has_blank() && known.written != known.event {
        format!("{text} (the record has a blank here, and nothing else fits)")
    } else {
        text
    }
}

/// `Red rolls 4 and moves from h2 to the goal. Red wins`.
pub(crate) fn played(step: &PlayedEvent) -> String {
    let PlayedEvent { before, after, event, play, .. } = step;
    let why = match *play {
        Play::Pass(roll) if before.is_third_six(roll) => {
            let has_moved = before.players().any(|it| before.pieces(it) != after.pieces(it));
            if has_moved && before.penalty(roll).is_none() {
                ": a third six in a row, so this turn's moves are taken back"
            } else {
                ": a third six in a row"
            }
        }
        Play::Pass(_) if !after.hand().is_empty() => ": the six is held",
        _ => "",
    };
    told(event, &ways_as_played(step), why) + &sequel(before, after)
}

/// `Moving from 1 to 5, capturing Yellow`: one of the things that can be done with a roll.
pub(crate) fn choice(event: &Event, game: &Game) -> String {
    let step = try_out(game, event);
    let ways = step.as_ref().map_or_else(|| ways_as_written(event, Some(game)), ways_as_played);
    if ways.is_empty() {
        "Not moving".to_owned()
    } else {
        format!("Moving {}", ways.join(", then "))
    }
}

/// `. Yellow is out of the game. Red wins`, or nothing if the players stand as they did.
pub(super) fn sequel(before: &Game, after: &Game) -> String {
    let out = after.out().without(before.out()).iter();
    let mut news: Vec<_> = out.map(|colour| format!("{colour} is out of the game")).collect();
    let won = Some(winners(after.standing())).filter(|won| *won != winners(before.standing()));
    let won = won.unwrap_or_default();
    match won[..] {
        [] => {}
        [winner] => news.push(format!("{winner} wins")),
        [one, other, ..] if after.table().are_opponents(one, other) => {
            news.push(format!("{} share the win", listed(&won, "and")));
        }
        _ => news.push(format!("{} win", listed(&won, "and"))),
    }
    let done = after.done();
    let places = done.iter().zip(["first", "second", "third", "fourth"]).skip(before.done().len());
    for (colour, place) in places.filter(|(colour, _)| !won.contains(colour)) {
        let has_teams = after.table().options().has_teams();
        news.push(if has_teams {
            format!("{colour} has finished")
        } else {
            format!("{colour} comes {place}")
        });
    }
    news.iter().map(|sentence| format!(". {sentence}")).collect()
}

/// Those in first place, or the team that has won.
pub(super) fn winners(standing: Option<Standing>) -> Vec<Colour> {
    standing.map(Standing::in_first_place).unwrap_or_default()
}

/// The squares that a move was counted along, unless no count of the roll leads there.
pub(super) fn route_taken(table: &Table, roll: Roll, made: &Move) -> Option<Route> {
    // A face that was held is not among those of the roll.
    let rolls = [roll].into_iter().chain(Roll::new(&[made.spends]));
    let routes = rolls.flat_map(|roll| table.routes(made.piece.colour, made.from, roll));
    let fitting = routes.filter(|route| route.end() == Some(made.counted_to));
    fitting.min_by_key(|route| route.spends() != made.spends)
}

/// `, at 12.5 s`
pub(super) fn at(time: Option<Time>) -> String {
    time.map(|time| format!(", at {time}\u{a0}s")).unwrap_or_default()
}

fn ways_as_played(step: &PlayedEvent) -> Vec<String> {
    let mut ways: Vec<_> = step.event.moves().iter().map(|it| way(it, None)).collect();
    if let Play::Move(roll, moves) = &step.play {
        for (way, made) in ways.iter_mut().zip(moves.iter()) {
            *way += &effects(&step.before, *roll, made);
        }
    }
    ways
}

/// What a move did beyond going from one place to another.
fn effects(before: &Game, roll: Roll, made: &Move) -> String {
    let mut text = String::new();
    if route_taken(before.table(), roll, made).is_some_and(|route| route.turns_back()) {
        let end = if before.table().board().has_goal() { "goal" } else { "end of the column" };
        text += &format!(", bouncing back from the {end}");
    }
    let written_to = before.destination_of(made);
    if written_to != made.counted_to {
        let how = if made.to == Place::YARD { "rebound" } else { "jump" };
        text += &format!(", by a {how} from {}", made.counted_to);
    }
    let victims = made.captures.by_colour().map(|(first, group)| match group.iter().count() {
        1 => first.colour.to_string(),
        count => format!("{count} of {}'s pieces", first.colour),
    });
    if made.captures.any() {
        text += &format!(", capturing {}", listed(victims, "and"));
    }
    if written_to != made.to {
        text += " and going to the goal";
    }
    text
}

/// `ways` has the words for each move, and `why` what follows them.
fn told(event: &Event, ways: &[String], why: &str) -> String {
    let deed = match event.action.halves() {
        None if event.action == Action::Resign => "resigns".to_owned(),
        None => "runs out of time".to_owned(),
        Some((roll, after)) => {
            let is_unknown = roll.is_single() && roll.known().is_none();
            let roll = if is_unknown { "an unknown number".to_owned() } else { roll.to_string() };
            match after {
                AfterRoll::Moves(_) => format!("rolls {roll} and moves {}", ways.join(", then ")),
                AfterRoll::Pass => format!("rolls {roll} and does not move"),
                AfterRoll::Reroll => format!("rolls {roll} and throws it away"),
                AfterRoll::Timeout => format!("rolls {roll} and runs out of time"),
                AfterRoll::Unknown => format!("rolls {roll}, and the move is unknown"),
            }
        }
    };
    let auto = if event.is_auto() { " (played by the server, as time ran out)" } else { "" };
    format!("{} {deed}{why}{auto}{}", event.colour(), at(event.time))
}

fn ways_as_written(event: &Event, game: Option<&Game>) -> Vec<String> {
    let words = |(index, written): (usize, &WrittenMove)| {
        // An earlier move of the roll may have taken the piece elsewhere.
        let stands_on = game.filter(|_| index == 0).and_then(|game| {
            let Named::Letter(letter) = written.piece else { return None };
            let owner = written.named_owner().unwrap_or(game.usual_colour_of(event.colour()));
            game.pieces(owner).get(usize::from(letter)).copied()
        });
        way(written, stands_on) + if written.capture { ", capturing" } else { "" }
    };
    event.moves().iter().enumerate().map(words).collect()
}

/// `from the yard to 1`, or as much of that as is known.
fn way(written: &WrittenMove, stands_on: Option<Place>) -> String {
    let (piece, from) = match written.piece {
        Named::On(place) => (written.named_owner().map(|_| "piece".to_owned()), Some(place)),
        Named::Letter(index) => (Some(format!("piece {}", char::from(b'a' + index))), stands_on),
    };
    let parts = [
        written.named_owner().map(|owner| format!("{owner}'s")),
        piece,
        from.map(|from| format!("from {}", from.named())),
        written.to.map(|to| format!("to {}", to.named())),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
