//! One logged game as a record. Its verdict, from the one replay, decides what must be doubted.

use std::ops::RangeInclusive;

use super::context::Context;
use super::doubts::{Suspect, legal_moves_from};
use super::draft::{Draft, Found};
use super::ending::{Ending, Winners};
use super::event_list::{Form, LoggedEvents};
use super::extras::{Clock, Kept, name_pieces};
use super::lost_rows::is_one_roll_short;
use super::moves::Unread;
use super::proof::proof_of;
use super::reading::Reading;
use crate::game::{Code, Standing, Timeouts};
use crate::import::layout::{Layout, NamedColumn};
use crate::import::message::{Cause, Change, Message};
use crate::import::order::{Act, LoggedGame};
use crate::import::values::{Kind, Who};
use crate::record::Record;
use crate::replay::Refusal;

/// So many legal moves from the start show a new game, where the one before is over.
const MOVES_OF_NEW_GAME: usize = 3;
/// Fewer dice than this can match a secret's by chance.
const TELLING_DICE: usize = 6;

pub(in crate::import) struct Recorder<'a> {
    pub context: Context<'a>,
    pub layout: &'a Layout,
    pub columns: &'a [NamedColumn],
    /// Where the column of piece ids is among those that the layout keeps.
    pub kept_pieces: Option<usize>,
    /// Whether any of the log's games has shown that the server derives its dice as LDN does.
    pub has_our_proofs: bool,
    /// Whether the layout was settled before any piece had reached its column.
    pub has_guessed_column: bool,
    /// The lines that could not be read, and belong to no known game.
    pub lost: &'a [RangeInclusive<u32>],
    /// The line of the log's last row so far.
    pub last_line: u32,
}

pub(in crate::import) enum Made {
    Record(Box<Record>, Vec<Remark>),
    /// The game is over before this entry of its room, and another begins there.
    TwoGames(usize),
}

/// What the user should know of how one game was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::import) enum Remark {
    OmitsPasses,
    Blank,
    GatheredHands,
    GuessedSeats,
    UncheckedResult,
    /// The end of a sentence that says why the proof is left out.
    NoProof(&'static str),
    OtherProof,
    /// The rules lack this setting, which the log has a use for.
    Lacks(&'static str),
}

impl Recorder<'_> {
    pub fn record(&mut self, logged: &LoggedGame<'_>) -> Result<Made, Message> {
        let first_line = logged.turns.first().map_or(0, |turn| turn.line);
        let alone = || {
            Message::at(
                first_line,
                Cause::Players,
                "only one player has rows, and a game has two to four",
            )
        };
        let mut reading = Reading::new(self.context, logged, &logged.turns).ok_or_else(alone)?;
        let start = reading.game().clone();
        let mut draft = Draft {
            logged,
            head: Record::leaving_first_roll_open(&start),
            events: LoggedEvents::with_capacity(logged.turns.len()),
            omits_passes: false,
            ending: Ending::default(),
            proof: None,
            unused_secret: None,
            kept: Kept::of(logged, &self.layout.keep, self.kept_pieces),
            clock: Clock::of(logged),
        };
        let mut is_canonical = true;
        if let Some(entry) = self.read_events(&mut reading, &mut draft, &mut is_canonical)? {
            return Ok(Made::TwoGames(entry));
        }
        draft.omits_passes = reading.board.has_skipped_turns;
        draft.name_players(&reading);
        let has_blank = draft.events.has_blank();
        let mut remarks = Vec::new();
        let mut found = Found { is_legal: true, ..Found::default() };
        if !is_canonical || has_blank || draft.omits_passes {
            found = draft.replay();
            remarks.extend(self.check_fault(&draft, &reading, &found)?);
        }
        let last = found.game.as_ref().filter(|_| found.is_legal).unwrap_or(reading.game());
        draft.ending = Winners { columns: self.columns, aliases: &self.layout.players }
            .ending(logged, &reading, last);
        let is_legal = self.settle_claims(&mut draft, &mut remarks) && found.is_legal;
        // Places for some moves and letters for later ones would not name the same pieces.
        let is_canonical =
            is_canonical && is_legal && (!reading.board.is_lost || self.context.survey.has_origins);
        if is_canonical && self.kept_pieces.is_some() && !has_blank {
            name_pieces(&start, logged, &mut draft.events, self.context.first_piece_id());
        }
        let said = [
            (draft.omits_passes, Remark::OmitsPasses),
            (has_blank, Remark::Blank),
            (logged.has_gathered_hands, Remark::GatheredHands),
            (reading.seating.is_guessed, Remark::GuessedSeats),
            (draft.ending.is_unclear, Remark::UncheckedResult),
        ];
        remarks.extend(said.into_iter().filter(|said| said.0).map(|said| said.1));
        let form = if is_canonical { Form::Canonical } else { Form::Logged };
        Ok(Made::Record(Box::new(draft.record(form)), remarks))
    }

    /// Gives the entry at which another game begins, if one does.
    fn read_events(
        &self,
        reading: &mut Reading<'_>,
        draft: &mut Draft<'_>,
        is_legal: &mut bool,
    ) -> Result<Option<usize>, Message> {
        let logged = draft.logged;
        for (at, turn) in logged.turns.iter().enumerate() {
            let time = draft.clock.time(turn.time);
            if let Some(plain) = reading.plain_event(at).filter(|_| !reading.board.is_lost)
                && let Some(canonical) = reading.board.play_if_usual(plain)
            {
                draft.events.push_plain(at, time, [plain, canonical]);
                continue;
            }
            let refuse = |why: Message| Message {
                line: Some(turn.line),
                text: format!("event {}: {}", draft.events.all().len() + 1, why.text),
                ..why
            };
            if *is_legal
                && !reading.board.is_lost
                && reading.game().turn().is_none()
                && turn.dice.is_given()
                && at > 0
                && legal_moves_from(self.context, logged, at)
                    .is_some_and(|legal| legal.0 >= MOVES_OF_NEW_GAME)
            {
                let before = &logged.room.entries[..turn.entries.start];
                let joins =
                    before.iter().rev().take_while(|entry| entry.kind == Kind::Join).count();
                return Ok(Some(turn.entries.start - joins));
            }
            let Some(written) =
                reading.event(at).map_err(|unread| refuse(self.explain(unread, turn.who)))?
            else {
                let last =
                    draft.events.all().len().checked_sub(1).filter(|_| turn.act == Act::Timeout);
                let forms = last.map(|last| draft.events.forms_mut(last));
                if let Some(forms) = forms.filter(|forms| forms[0].action.can_be_auto()) {
                    forms.iter_mut().for_each(|event| event.is_auto = true);
                    // The board here has not counted that timeout.
                    *is_legal &= self.context.rules.options().timeouts == Timeouts::Off;
                }
                continue;
            };
            let canonical = match reading.board.play(&written) {
                Ok(canonical) if !reading.board.is_lost => canonical,
                Ok(_) => written,
                Err(Refusal::Ambiguous) if *is_legal && !reading.board.is_lost => {
                    let why = "the piece has several legal moves, and the row has no destination";
                    return Err(refuse(Message::new(Cause::BadRow, why)));
                }
                Err(_) => {
                    *is_legal &= reading.board.is_lost;
                    written
                }
            };
            draft.events.push(at, time, [written, canonical]);
        }
        Ok(None)
    }

    /// Refuses a game whose first fault may be the log's.
    fn check_fault(
        &self,
        draft: &Draft<'_>,
        reading: &Reading<'_>,
        found: &Found,
    ) -> Result<Option<Remark>, Message> {
        let Some((number, code)) = found.refused else { return Ok(None) };
        let Some(event) = draft.events.all().get(number.saturating_sub(1)) else { return Ok(None) };
        let written = draft.events.event(event, Form::Logged);
        let suspect = Suspect {
            context: self.context,
            logged: draft.logged,
            at: event.turn,
            event: written,
            code,
            table: *reading.game().table(),
            has_guessed_seats: reading.seating.is_guessed,
            lost: self.lost,
        };
        suspect.doubt().map_or(Ok(()), Err)?;
        if self.has_guessed_column && written.to().is_none_or(|to| !to.is_track()) {
            let why = "the log's first games did not show how it numbers the column";
            let message = Message::at(draft.logged.turns[event.turn].line, Cause::Numbering, why);
            return Err(message.advise("to say how", Change::Choose(vec!["home_column"])));
        }
        Ok(match code {
            Code::NoTimeouts => Some(Remark::Lacks("timeouts=unlimited")),
            Code::NoRerolls => Some(Remark::Lacks("rerolls=on")),
            _ => None,
        })
    }

    /// Adds the dice proof, drops it or the result where it may be misread, and says whether what
    /// is left is true.
    fn settle_claims<'a>(&mut self, draft: &mut Draft<'a>, remarks: &mut Vec<Remark>) -> bool {
        match proof_of(draft.logged) {
            Ok(Some(_)) if draft.omits_passes => {
                remarks.push(Remark::NoProof("the dice of its passes are not logged"))
            }
            Ok(proof) => draft.proof = proof,
            Err(why) => remarks.push(Remark::NoProof(why)),
        }
        let has_secret = draft.proof.as_ref().is_some_and(|proof| proof.secret.is_some());
        if draft.ending.claim.is_none() && !has_secret {
            return true;
        }
        let mut found = draft.replay();
        let is_whole = self.is_whole(draft.logged);
        if let Some(standing) = found.untrue_claim {
            let winner = draft.winner();
            let is_among_equals = matches!(standing, Some(Standing::Places(ranking))
                if ranking.places().next().is_some_and(|first| winner.is_some_and(|it| first.contains(&it))));
            let reaches_end =
                draft.logged.entries().iter().any(|entry| entry.line >= self.last_line);
            let is_unfinished = standing.is_none() || draft.ending.end.is_some();
            let lacks_last_row = draft.ending.end.is_none()
                && winner
                    .zip(found.game.as_ref())
                    .is_some_and(|(winner, game)| is_one_roll_short(draft.logged, game, winner));
            let may_be_cut =
                !is_whole || lacks_last_row || (draft.ending.is_foretold && reaches_end);
            if is_among_equals || (is_unfinished && may_be_cut) {
                draft.ending = Ending {
                    end: draft.ending.end.filter(|_| is_among_equals),
                    is_unclear: true,
                    ..Ending::default()
                };
                found = draft.replay();
            }
        }
        let events = draft.events.all().iter().map(|it| draft.events.event(it, Form::Logged));
        let dice = events.filter(|event| event.roll().is_some()).count();
        let mostly_match = found.wrong_dice.is_none_or(|wrong| wrong <= dice / 2);
        self.has_our_proofs |=
            has_secret && found.refused.is_none() && dice >= TELLING_DICE && mostly_match;
        if found.wrong_dice.is_some() && !(self.has_our_proofs && is_whole) {
            draft.unused_secret = draft.proof.as_mut().and_then(|proof| proof.secret.take());
            remarks.push(if is_whole {
                Remark::OtherProof
            } else {
                Remark::NoProof("some of its rows are lost")
            });
            found = draft.replay();
        }
        found.is_legal
    }

    /// Whether nothing suggests that rows of a game are lost.
    fn is_whole(&self, logged: &LoggedGame<'_>) -> bool {
        let lines = logged.entries().iter().map(|entry| entry.line);
        let (first, last) = (lines.clone().min().unwrap_or(0), lines.max().unwrap_or(0));
        let is_near = |lost: &RangeInclusive<u32>| {
            *lost.end() >= first.saturating_sub(1) && *lost.start() <= last.saturating_add(1)
        };
        logged.seems_whole() && !self.lost.iter().any(is_near)
    }

    fn explain(&self, unread: Unread, who: Who) -> Message {
        let (counting, rules) = (self.context.counting, self.context.rules);
        let bad = |why: String| Message::new(Cause::BadRow, why);
        match unread {
            Unread::Seat => {
                let seat = if let Who::Seat(seat) = who { seat } else { 0 };
                bad(format!("there is no seat {seat} where the first is {}", counting.first_seat))
            }
            Unread::Dice(roll) if roll.is_single() => bad(format!("the roll {roll} is one die, but the rules have two")),
            Unread::Dice(roll) if roll.faces()[0] == 6 => bad(format!(
                "the roll {roll} is two dice. If it is a six and its extra roll, give each its own \
                 piece or row; if not, it needs dice=choose or dice=both in the rules"
            )),
            Unread::Dice(roll) => bad(format!("the roll {roll} is two dice, which needs dice=choose or dice=both in the rules")),
            Unread::Piece(id) => bad(format!("this player has no piece {id} where pieces count {}", counting.piece_ids)),
            Unread::Twofold(code) => bad(format!("{code} stands both for h1 and for the track square past the entrance")),
            Unread::NoPiece => bad("this row has a destination, but no piece or origin".to_owned()),
            Unread::TooManyMoves => bad("it has more moves than one roll can bring".to_owned()),
            Unread::Place(code) => bad(format!(
                "{code} is no place for this player on board {}, where the track begins at {} and the column at {}",
                rules.options().board.track_len(),
                counting.first_square,
                counting.home_column
            ))
            .advise("if it is the goal or the yard", Change::Choose(vec!["goal", "yard"])),
        }
    }
}
