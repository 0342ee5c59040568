//! The sentences for an event that the referee refused.

use std::ops::Range;

use super::describe_standing;
use super::miscount::{counting, open_routes, wrong_distance};
use crate::diagnose::{Finding, Scene};
use crate::game::{Code, Colour, Fault, Game, HouseRule, Place, Roll, Route, house_rules as rules};
use crate::record::{Action, Event, Named, WrittenMove};
use crate::replay::Refusal;
use crate::text::{counted, listed};

/// The finding for an event that the referee refused in `game`.
pub(in crate::diagnose) fn of_refusal(
    game: &Game,
    event: &Event,
    refusal: Refusal,
    number: usize,
    span: Range<usize>,
) -> Finding {
    let legal = event
        .roll()
        .filter(|_| game.turn() == Some(event.colour))
        .map(|roll| game.legal_events(roll));
    let mut legal = legal.unwrap_or_default();
    if refusal == Refusal::Ambiguous && event.has_blank() {
        let message = format!("{event} has a blank, which only the rest of a record can fill");
        return Finding::new(Code::Ambiguous, number, span, message);
    }
    let Refusal::Illegal(fault) = refusal else {
        legal.retain(|candidate| candidate.from() == game.origin_of(event));
        let message =
            format!("{event} could mean {}: write where the piece went", listed(&legal, "or"));
        let mut finding = Finding::new(Code::Ambiguous, number, span, message);
        finding.0.legal = legal;
        return finding;
    };
    let mut finding = Finding::new(fault.code(), number, span, what_happened(game, event, fault));
    finding.0.rule = Some(rule_broken(game, event, fault));
    finding.0.notes.extend(counting(game, event, fault));
    finding.0.legal = legal;
    finding.0.scene = Some(Scene { game: game.clone(), refused: Some((*event, fault)) });
    finding
}

fn written_move(event: &Event) -> Option<(Roll, WrittenMove)> {
    if let Action::Move(roll, moves) = event.action { Some((roll, moves.first())) } else { None }
}

fn what_happened(game: &Game, event: &Event, fault: Fault) -> String {
    let who = event.colour;
    let roll = event.roll().map_or_else(String::new, |roll| roll.to_string());
    match fault {
        Fault::GameOver => {
            format!("{who} plays on, but the game is over: {}", describe_standing(game))
        }
        Fault::WrongTurn { .. } if game.done().contains(&who) => {
            format!("{who} has finished, and takes no more turns")
        }
        Fault::WrongTurn { .. } if !game.is_playing(who) => format!("{who} is out of the game"),
        Fault::WrongTurn { due } => format!("it is {due}'s turn, not {who}'s"),
        Fault::NoTimeouts => format!("{who} times out, but these rules have no timeouts"),
        Fault::ThirdSix => {
            match game.piece_at_risk().map(|piece| (piece.letter(), game.place_of(piece))) {
                Some((letter, place)) if event.to() == Some(Place::YARD) => {
                    format!(
                        "{who}'s third six sends back the piece that moved last, which is piece {letter} on {place}"
                    )
                }
                _ if event.to() == Some(Place::YARD) => {
                    format!("{who}'s third six sends no piece back here")
                }
                _ => format!("{who} cannot play a third six in a row"),
            }
        }
        Fault::MustMove => format!("{who} made no move, but could have moved with the {roll}"),
        Fault::NoPiece => match written_move(event).map(|(_, written)| written.piece) {
            Some(Named::Letter(index)) => {
                format!("{who} has no piece {}", char::from(b'a' + index))
            }
            _ => format!("{who} has no piece {}", event.from().map(Place::at).unwrap_or_default()),
        },
        Fault::CannotOpen => format!("{who} cannot leave the yard with a {roll}"),
        Fault::Overshoot { from: Place::GOAL } => {
            format!("{who}'s piece is in the goal, and cannot move again")
        }
        Fault::Overshoot { from } => {
            let (table, board) = (game.table(), game.table().board());
            let (last, end) = if board.has_goal() {
                (Place::GOAL, "the goal")
            } else {
                (Place::column(board.column_len()), "the end of the column")
            };
            let left = usize::from(table.steps(who, last) - table.steps(who, from));
            format!(
                "{who}'s {roll} is too much for the piece on {from}, which is {} from {end}",
                counted(left, "step")
            )
        }
        Fault::WrongDistance { from } => wrong_distance(game, event, from),
        Fault::HomeEntry { turned_in: true } => {
            format!("{who} cannot turn into the column before making a capture")
        }
        Fault::HomeEntry { turned_in: false } => {
            format!(
                "{who} cannot go past its entrance on {}, and must turn into the column",
                game.table().entrance(who)
            )
        }
        Fault::PassesBlockade { at, owner } if owner == who => {
            format!("{who} cannot pass its own blockade on {at}")
        }
        Fault::PassesBlockade { at, owner } => {
            format!("{who} cannot pass {owner}'s blockade on {at}")
        }
        Fault::Overtake { at } => format!("{who} cannot pass its own piece on {at}"),
        Fault::OwnPiece { at } => format!("{who} cannot land on its own piece on {at}"),
        Fault::LandsOnBlockade { at, owner } => {
            format!("{who} cannot land on {owner}'s blockade on {at}")
        }
        Fault::SafeSquare { at, owner } => {
            format!("{who} cannot land on {at}, where {owner} is safe")
        }
        Fault::Pair { at, owner } => format!("{who} cannot land on {owner}'s pair on {at}"),
        Fault::MustClear => {
            format!("{who} must move the piece on its start square, {}", game.table().start(who))
        }
        Fault::MustEnter => format!("{who} must bring a piece out of the yard with the {roll}"),
        Fault::MustCapture => format!("{who} could capture with the {roll}, and so must"),
        Fault::FalseCapture { at: place } => {
            format!("{who} captures nothing {}: {}", place.at(), why_no_capture(game, who, place).0)
        }
    }
}

fn why_no_capture(game: &Game, who: Colour, place: Place) -> (String, Option<&'static HouseRule>) {
    let table = game.table();
    let others =
        || game.players().filter(move |&owner| owner != who && game.count_on(owner, place) > 0);
    match others().find(|&owner| table.are_opponents(who, owner)).or(others().next()) {
        _ if place.is_column() => {
            ("a column is its owner's alone, so no opponent is there".to_owned(), None)
        }
        Some(_) if !place.is_track() => ("no opponent is there".to_owned(), None),
        None => ("no opponent is there".to_owned(), None),
        Some(owner) if !table.are_opponents(who, owner) => {
            (format!("{owner} is its partner"), Some(&rules::TEAMS))
        }
        Some(owner) if table.protects(owner, place) => {
            (format!("{owner} is safe there"), Some(&rules::SAFE))
        }
        Some(owner) => (format!("{owner} has a pair there"), Some(&rules::PAIR)),
    }
}

fn rule_broken(game: &Game, event: &Event, fault: Fault) -> String {
    let options = game.table().options();
    let of = |rule: &HouseRule| rule.explanation(options);
    let on_board_40 = |place: Place| place.is_column() && !options.board.has_goal();
    match fault {
        Fault::GameOver => "nothing is played after the end of the game".to_owned(),
        Fault::WrongTurn { .. } if !game.is_playing(event.colour) => {
            "a player who is done or out takes no further part".to_owned()
        }
        Fault::WrongTurn { .. } => format!("turns go round the seats, and {}", of(&rules::AGAIN)),
        Fault::NoTimeouts => of(&rules::TIMEOUTS),
        Fault::ThirdSix => of(&rules::THREE_SIXES),
        Fault::MustMove => "a player who has any legal move must make one".to_owned(),
        Fault::NoPiece => "a player moves one of their own pieces, from where it stands".to_owned(),
        Fault::CannotOpen => of(&rules::OPEN),
        Fault::Overshoot { from: Place::GOAL } => "the goal ends a piece's journey".to_owned(),
        Fault::Overshoot { .. } => of(&rules::FINISH),
        Fault::WrongDistance { from: Place::YARD } => of(&rules::ENTRY),
        Fault::WrongDistance { from } => {
            let bounces = |(route, _): &(Route, Place)| route.turns_back();
            of(if open_routes(game, event, from).iter().any(bounces) {
                &rules::FINISH
            } else {
                &rules::DICE
            })
        }
        Fault::HomeEntry { .. } => of(&rules::HOME_ENTRY),
        Fault::OwnPiece { at } if on_board_40(at) => of(&rules::BOARD),
        Fault::PassesBlockade { .. } | Fault::LandsOnBlockade { .. } | Fault::OwnPiece { .. } => {
            of(&rules::STACK)
        }
        Fault::Overtake { .. } => of(&rules::OVERTAKE),
        Fault::SafeSquare { .. } => of(&rules::ON_SAFE),
        Fault::Pair { .. } => of(&rules::PAIR),
        Fault::MustClear | Fault::MustEnter | Fault::MustCapture => of(&rules::MUST),
        Fault::FalseCapture { at } => why_no_capture(game, event.colour, at)
            .1
            .map_or_else(|| "x is written only for a move that captures".to_owned(), of),
    }
}
