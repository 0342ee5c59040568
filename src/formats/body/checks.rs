//! Whether an item can stand where it does, in a game with these tags.

use std::ops::Range;

use super::{Body, Read};
use crate::formats::fit::{check_fit, not_playing};
use crate::formats::ldn::read_result;
use crate::formats::{Meaningful, ReadError, Tag, limits};
use crate::game::{Code, Colour, Setup, Standing};
use crate::record::{Claim, Event, Statement};

impl Body<'_> {
    pub(in crate::formats) fn set_result_tag(&mut self, tag: &Tag<'_>) -> Read<()> {
        if tag.meaning() != Some(Meaningful::Result) {
            return Err(tag.refused(
                Code::Syntax,
                "expected an event or a claim: only the Result tag may stand after the events",
            ));
        }
        if self.result_tag.is_some() {
            return Err(tag.refused(Code::BadTag, "the tag Result is given twice"));
        }
        let claim = read_result(&tag.value).map_err(|reason| tag.refused(Code::BadTag, reason))?;
        self.check_players_in(&claim, tag.span.clone())?;
        self.result_tag = Some((claim, tag.span.clone()));
        Ok(())
    }

    pub(super) fn checked_event(&mut self, event: Event) -> Read<Event> {
        let span = self.span();
        if self.events >= limits::EVENTS {
            return Err(
                Code::TooLarge.at(span, "the game has more events than the limit of 1,000,000")
            );
        }
        if let Some(reveal) = &self.reveal {
            let name = self.format.note("reveal");
            let why = "must come after the last event, or later dice could be foreseen";
            return Err(Code::Syntax.at(reveal.clone(), format!("{name} {why}")));
        }
        let Some(table) = &self.table else { return Ok(event) };
        check_fit(&event, table, span, self.format)?;
        if !self.has_own_numbering {
            return Ok(event);
        }
        if event.takes_turn() {
            self.roller = event.colour;
        }
        Ok(event.in_board_numbers(table))
    }

    pub(super) fn checked_claim(&mut self, mut claim: Claim) -> Read<Claim> {
        self.check_players_in(&claim, self.span())?;
        match &mut claim {
            Claim::Reveal(_) if !self.has_commit => {
                let commit =
                    format!("{} {}", self.format.name("DiceCommit"), self.format.tag_word());
                return Err(
                    self.misplaced("reveal", &format!("needs a {commit} to be checked against"))
                );
            }
            Claim::Reveal(_) if self.reveal.is_some() => {
                return Err(self.misplaced("reveal", "is given twice"));
            }
            Claim::Reveal(_) => {
                self.reveal = Some(self.span());
                self.fast_path = false;
            }
            Claim::Position(setup) => self.renumber_position(setup, self.roller),
            _ => {}
        }
        Ok(claim)
    }

    pub(super) fn checked_statement(&mut self, mut statement: Statement) -> Read<Statement> {
        match &mut statement {
            Statement::Nonce(_) => {
                self.check_comes_first("nonce", self.has_nonce)?;
                self.has_nonce = true;
            }
            Statement::OmitsPasses => {
                self.check_comes_first("omits", self.omits_passes)?;
                self.omits_passes = true;
                if self.has_commit && self.table.is_some() {
                    let commit = self.format.name("DiceCommit");
                    let why = format!("cannot go with {commit}: a dice proof needs every roll");
                    return Err(self.misplaced("omits", &why));
                }
            }
            Statement::Set(setup) => {
                if let Some(colour) = setup.stranger(self.fit.players) {
                    return Err(not_playing(colour, self.fit.players, self.span()));
                }
                // Only a `last:` with no `turn:` needs to know who rolls, so seldom look ahead.
                let asks = self.has_own_numbering && setup.last.is_some() && setup.turn.is_none();
                let roller = asks.then(|| self.unnumbered().next_to_act()).flatten();
                self.renumber_position(setup, roller.unwrap_or(self.roller));
            }
            Statement::End(..) | Statement::Stands(_) => {}
        }
        Ok(statement)
    }

    /// A copy to look ahead with, which does not itself look ahead.
    fn unnumbered(&self) -> Self {
        Self { has_own_numbering: false, ..self.clone() }
    }

    fn renumber_position(&self, setup: &mut Setup, roller: Colour) {
        if let Some(table) = self.table.as_ref().filter(|_| self.has_own_numbering) {
            setup.renumber_to_board(table, roller);
        }
    }

    fn check_comes_first(&self, name: &str, is_known: bool) -> Read<()> {
        if is_known {
            Err(self.misplaced(name, "is given twice"))
        } else if self.events > 0 {
            Err(self.misplaced(name, "must come before the first event"))
        } else {
            Ok(())
        }
    }

    /// The error for a claim or statement, the last item, that cannot stand where it does.
    pub fn misplaced(&self, name: &str, why: &str) -> Box<ReadError> {
        let message = format!("{} {why}", self.format.note(name));
        Code::Syntax.at(self.span(), message).at_event(self.events)
    }

    fn check_players_in(&self, claim: &Claim, span: Range<usize>) -> Read<()> {
        let stranger = match claim {
            Claim::Result(Some(Standing::Places(named) | Standing::Team(named))) => {
                named.to_set().without(self.fit.players).iter().next()
            }
            Claim::Position(setup) => setup.stranger(self.fit.players),
            _ => None,
        };
        stranger.map_or(Ok(()), |colour| Err(not_playing(colour, self.fit.players, span)))
    }
}
