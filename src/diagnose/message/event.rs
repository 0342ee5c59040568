//! The sentences for an event that the referee refused.

use std::ops::Range;

use super::attempt::Attempt;
use super::describe_standing;
use super::miscount::{counting, wrong_distance};
use crate::diagnose::{Finding, Scene};
use crate::game::{
    Code, Colour, Fault, Game, Hand, HouseRule, Place, RollEnd, Rolls, Route, StackInColumn,
    house_rules as rules, must,
};
use crate::record::{Event, Named};
use crate::replay::{FaultyMove, Refusal, readings};
use crate::text::{counted, listed};

/// The most readings that the message for an unclear event lists.
const MOST_READINGS: usize = 6;

/// The finding for an event that the referee refused in `game`.
pub(in crate::diagnose) fn of_refusal(
    game: &Game,
    event: &Event,
    refusal: Refusal,
    number: usize,
    span: Range<usize>,
) -> Finding {
    let message = match refusal {
        Refusal::Illegal(fault) => {
            return of_fault(game, event, &Attempt::of(game, event), fault, number, span);
        }
        Refusal::HandTooLarge => {
            let message =
                format!("the hand would hold more faces than the limit of {}", Hand::LIMIT);
            return Finding::new(Code::TooLarge, number, span, message);
        }
        Refusal::Ambiguous if event.has_blank() => {
            format!("{event} has a blank, which only the rest of a record can fill")
        }
        Refusal::Ambiguous => return of_ambiguity(game, event, number, span),
    };
    Finding::new(Code::Ambiguous, number, span, message)
}

/// The finding for one of the rules that an event breaks, which need not be the first.
pub(super) fn of_faulty_move(
    game: &Game,
    event: &Event,
    faulty: &FaultyMove,
    number: usize,
    span: Range<usize>,
) -> Finding {
    let mut attempt = Attempt::at(event, faulty.index, faulty.before.clone());
    attempt.number.take_if(|_| matches!(faulty.fault, Fault::WrongTurn { .. } | Fault::ThirdSix));
    of_fault(game, event, &attempt, faulty.fault, number, span)
}

fn legal_instead(game: &Game, event: &Event) -> Vec<Event> {
    let roll = event.roll().filter(|_| game.turn() == Some(event.colour));
    roll.map(|roll| game.legal_events(roll)).unwrap_or_default()
}

fn of_ambiguity(game: &Game, event: &Event, number: usize, span: Range<usize>) -> Finding {
    let legal = readings(game, event);
    let mut shown: Vec<_> = legal.iter().take(MOST_READINGS).map(Event::to_string).collect();
    shown.extend((legal.len() > MOST_READINGS).then(|| "others".to_owned()));
    let mend = match event.moves() {
        [only] if only.to.is_none() => "where the piece went",
        moves if moves.iter().any(|written| written.to.is_none()) => "where each piece went",
        _ => "the square of the capture",
    };
    let message = format!("{event} could mean {}: write {mend}", listed(shown, "or"));
    let mut finding = Finding::new(Code::Ambiguous, number, span, message);
    finding.0.legal = legal;
    finding
}

fn of_fault(
    game: &Game,
    event: &Event,
    attempt: &Attempt,
    fault: Fault,
    number: usize,
    span: Range<usize>,
) -> Finding {
    let mut message = what_happened(attempt, fault);
    if let Some(number) = attempt.number.filter(|_| event.moves().len() > 1) {
        message = format!("in move {number} of the roll, {message}");
    }
    let mut finding = Finding::new(fault.code(), number, span, message);
    finding.0.move_number = attempt.number;
    finding.0.rule = Some(rule_broken(attempt, fault));
    finding.0.notes.extend(counting(attempt, fault));
    finding.0.legal = legal_instead(game, event);
    finding.0.scene = Some(Scene { game: game.clone(), refused: Some((*event, fault)) });
    finding
}

fn what_happened(attempt: &Attempt, fault: Fault) -> String {
    let game = &attempt.game;
    let is_about_player = matches!(
        fault,
        Fault::GameOver
            | Fault::WrongTurn { .. }
            | Fault::ThirdSix
            | Fault::TooManyMoves { .. }
            | Fault::NotYourPiece { .. }
    );
    let who = if is_about_player { attempt.player } else { attempt.who };
    let roll = attempt.dice();
    match fault {
        Fault::GameOver => {
            format!("{who} plays on, but the game is over: {}", describe_standing(game))
        }
        Fault::WrongTurn { due } if game.takes_turns(who) => {
            format!("it is {due}'s turn, not {who}'s")
        }
        Fault::WrongTurn { .. } if game.table().roller_for(who) != who => {
            format!("{who} never rolls: {} does, for both colours", game.table().roller_for(who))
        }
        Fault::WrongTurn { .. } if game.done().contains(&who) => {
            format!("{who} has finished, and takes no more turns")
        }
        Fault::WrongTurn { .. } => format!("{who} is out of the game"),
        Fault::NoRerolls => format!("{who} throws a roll away, but these rules have no rerolls"),
        Fault::TooManyMoves { after } => match after {
            RollEnd::NothingLeft => format!("{who} has nothing left of the {roll} to move by"),
            RollEnd::SixIsHeld => format!("{who} must hold this six, and roll again before moving"),
            RollEnd::ThirdSix => {
                format!(
                    "{who}'s third six is lost with the two before it, and leaves nothing to play"
                )
            }
            RollEnd::Finished if game.is_decided() => {
                format!("{who} moves on, but the game is won")
            }
            RollEnd::Finished => format!("{who} has finished, and moves no more"),
            RollEnd::RollEarned => {
                format!("{who} has earned a roll, and must throw it before playing the {roll}")
            }
        },
        Fault::NotYourPiece { owner } if !game.is_playing(owner) => {
            format!("{owner} has finished, and its pieces move no more")
        }
        Fault::NotYourPiece { owner } if game.table().partner(who) == Some(owner) => {
            format!("{who} cannot move {owner}'s pieces before its own are all home")
        }
        Fault::NotYourPiece { owner } => {
            format!("{who} cannot move a piece of {owner}, an opponent")
        }
        Fault::MustBoth => {
            format!("{who} leaves the {roll} unplayed, but could have played both dice")
        }
        Fault::MustMove if attempt.owes_second_piece() => {
            format!("{who} puts one piece on the start, but a six puts two there or counts six")
        }
        Fault::MustMove if attempt.index > 0 => {
            format!("{who} stopped, but could have moved with the {roll} as well")
        }
        Fault::NoTimeouts => format!("{who} times out, but these rules have no timeouts"),
        Fault::ThirdSix => {
            match game.piece_at_risk().map(|piece| (piece.letter(), game.place_of(piece))) {
                Some((letter, place)) if attempt.to() == Some(Place::YARD) => {
                    format!(
                        "{who}'s third six sends back the piece that moved last, which is piece {letter} on {place}"
                    )
                }
                _ if attempt.to() == Some(Place::YARD) => {
                    format!("{who}'s third six sends no piece back here")
                }
                _ => format!("{who} cannot play a third six in a row"),
            }
        }
        Fault::MustMove => format!("{who} made no move, but could have moved with the {roll}"),
        Fault::NoPiece => match attempt.written.map(|written| written.piece) {
            Some(Named::Letter(index)) => {
                format!("{who} has no piece {}", char::from(b'a' + index))
            }
            _ => {
                format!("{who} has no piece {}", attempt.from().map(Place::at).unwrap_or_default())
            }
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
        Fault::WrongDistance { from } => wrong_distance(attempt, from),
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

fn rule_broken(attempt: &Attempt, fault: Fault) -> String {
    let game = &attempt.game;
    let options = game.table().options();
    let of = |rule: &HouseRule| rule.explanation(options);
    let counts_by = if options.rolls == Rolls::Each { &rules::DICE } else { &rules::ROLLS };
    let on_board_40 = |place: Place| place.is_column() && !options.board.has_goal();
    match fault {
        Fault::GameOver => "nothing is played after the end of the game".to_owned(),
        Fault::WrongTurn { .. } if game.table().roller_for(attempt.player) != attempt.player => {
            of(&rules::PARTNER)
        }
        Fault::WrongTurn { .. } if !game.takes_turns(attempt.player) => {
            "a player who is done or out takes no further part".to_owned()
        }
        Fault::WrongTurn { .. } => format!("turns go round the seats, and {}", of(&rules::AGAIN)),
        Fault::NoTimeouts => of(&rules::TIMEOUTS),
        Fault::NoRerolls => of(&rules::REROLLS),
        Fault::ThirdSix => of(&rules::THREE_SIXES),
        Fault::TooManyMoves { after: RollEnd::Finished } => {
            "a roll ends when its player has nothing left to play for".to_owned()
        }
        Fault::TooManyMoves { .. } if !options.spends_faces() => of(&rules::ENTRY),
        Fault::TooManyMoves { .. } => of(counts_by),
        Fault::NotYourPiece { .. } => of(&rules::PARTNER),
        Fault::MustBoth if options.must.has(must::BOTH) => of(&rules::MUST),
        Fault::MustBoth => of(&rules::DICE),
        Fault::MustMove | Fault::WrongDistance { .. } if attempt.owes_second_piece() => {
            of(&rules::ENTRY)
        }
        Fault::MustMove if options.spends_faces() => {
            "a player must go on while a face that is not spent has a legal move".to_owned()
        }
        Fault::MustMove => "a player who has any legal move must make one".to_owned(),
        Fault::NoPiece => "a player moves one of their own pieces, from where it stands".to_owned(),
        Fault::CannotOpen => of(&rules::OPEN),
        Fault::Overshoot { from: Place::GOAL } => "the goal ends a piece's journey".to_owned(),
        Fault::Overshoot { .. } => of(&rules::FINISH),
        Fault::WrongDistance { from: Place::YARD } if !options.spends_faces() => of(&rules::ENTRY),
        Fault::WrongDistance { from } => {
            let bounces = |(route, _): &(Route, Place)| route.turns_back();
            of(if attempt.open_routes(from).iter().any(bounces) {
                &rules::FINISH
            } else {
                counts_by
            })
        }
        Fault::HomeEntry { .. } => of(&rules::HOME_ENTRY),
        Fault::OwnPiece { at } if on_board_40(at) => of(&rules::BOARD),
        Fault::OwnPiece { at }
            if at.is_column() && options.stack_in_column == StackInColumn::Off =>
        {
            of(&rules::STACK_IN_COLUMN)
        }
        Fault::PassesBlockade { .. } | Fault::LandsOnBlockade { .. } | Fault::OwnPiece { .. } => {
            of(&rules::STACK)
        }
        Fault::Overtake { .. } => of(&rules::OVERTAKE),
        Fault::SafeSquare { .. } => of(&rules::ON_SAFE),
        Fault::Pair { .. } => of(&rules::PAIR),
        Fault::MustClear | Fault::MustEnter | Fault::MustCapture => of(&rules::MUST),
        Fault::FalseCapture { at } => why_no_capture(game, attempt.who, at)
            .1
            .map_or_else(|| "x is written only for a move that captures".to_owned(), of),
    }
}
