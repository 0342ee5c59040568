//! The sheets that follow from one by an entry more. Places are given in the board's numbers.

use super::contents::Placed;
use super::layout;
use super::sheet::{Edited, Sheet};
use crate::formats::ldn::read_result;
use crate::game::{Code, Colour, EndReason, Game, Setup, Standing};
use crate::record::{Claim, Event, Item, Statement};
use crate::replay::{Referee, draw_in};

/// An illegal event that the referee lets stand.
#[derive(Clone, Debug)]
pub(crate) struct Stood {
    pub event: Event,
    pub reason: String,
}

impl Sheet {
    pub fn with_event(&self, mut event: Event) -> Edited {
        if !self.is_open() && !event.has_blank() {
            event = self.game().clone().try_play(&event).map_err(|finding| finding.to_string())?;
        } else if let ([due], true) = (self.rollers(), event.takes_turn())
            && *due != event.colour
        {
            // A replay would take a first event's word for who begins.
            return Err(format!("it is {due}'s turn, not {}'s", event.colour));
        }
        self.with_play(&[Item::Event(self.in_own_numbers(event))])
    }

    /// `None` if the event leaves a position that the rules do not allow, so that the board has to
    /// be set with it.
    pub fn with_stood(&self, stood: &Stood) -> Edited<Option<Self>> {
        let items = self.items_of(stood)?;
        let verdict = self.without_result()?.verdict_with(&items);
        match verdict.deciding_fault() {
            None => self.with_play(&items).map(Some),
            Some(fault) if fault.kind() == Code::BadPosition => Ok(None),
            Some(fault) => Err(format!(
                "{} cannot be let stand: {fault}. Only a pass can, or a move with both its \
                 places of a piece that is there; otherwise set the board",
                stood.event
            )),
        }
    }

    /// The board after an event that is let stand, if that is known.
    pub fn game_after(&self, stood: &Stood) -> Option<Game> {
        let mut referee = Referee::new(self.game().clone());
        referee.let_stand(&stood.event).filter(|_| !self.is_open())?;
        Some(referee.into_game())
    }

    /// The referee sets the board, after an event that is let stand if there is one. Colours and
    /// fields that are not typed stay as they are, where that is known.
    pub fn with_board_set(&self, typed: &str, stood: Option<&Stood>) -> Edited {
        let mut setup = read_position(typed)?;
        let known = match stood {
            Some(stood) => self.game_after(stood),
            None => Some(self.game().clone()).filter(|_| !self.is_open()),
        };
        match (known, self.rollers()) {
            (Some(game), _) => keep_the_rest(&mut setup, &game),
            (None, _) if setup.turn.is_some() => {}
            (None, &[due]) if stood.is_none() => setup.turn = Some(Some(due)),
            (None, _) => return Err("say who rolls next too, as in turn:Y".to_owned()),
        }
        // Checked here, so that a refusal names the squares as they were typed.
        setup.to_game(*self.game().table(), None).map_err(|error| error.to_string())?;
        let mut items = stood.map(|stood| self.items_of(stood)).transpose()?.unwrap_or_default();
        items.push(Item::Statement(Statement::Set(Box::new(self.position_as_written(setup)))));
        self.with_play(&items)
    }

    /// The scorer says where pieces stand. That is no ruling, so play must be able to have led
    /// there. After a gap it rules out the other positions.
    pub fn with_board_known(&self, typed: &str) -> Edited {
        let setup = read_position(typed)?;
        setup.check_form(self.game().table()).map_err(|error| error.to_string())?;
        let claim = [Item::Claim(Claim::Position(self.position_as_written(setup)))];
        let sheet = self.reread(self.text_with(&claim)).map_err(|reason| {
            // The replay's reason would describe just one of the positions that are possible.
            let reason = if self.is_open() { "no legal play leads there" } else { &reason };
            format!("{reason}; if the referee puts the pieces there, use set")
        })?;
        sheet.with_board_result()
    }

    pub fn with_ending(&self, reason: EndReason) -> Edited {
        self.with_play(&[Item::Statement(Statement::End(reason, None))])
    }

    /// `typed` is as in a `result:` claim, or has the colours with spaces between them. It takes
    /// the place of a result that was declared before.
    pub fn with_declared(&self, typed: &str) -> Edited {
        if !self.takes_declared_result() {
            return Err(if self.rollers().is_empty() {
                "the board gives this game's result; to overrule it, first type: end ruling"
            } else {
                "the game is not over; end it first, as in: end time"
            }
            .to_owned());
        }
        let claim = self.as_declared(read_result(&with_commas(typed)).map_err(|_| {
            "a result is the colours from the first, as in red yellow, with = between equals; or \
             draw"
        })?);
        let is_declared = |placed: &Placed| is_result(placed) && self.is_entry(placed);
        let sheet = self.without(is_declared)?;
        sheet.reread(sheet.text_with(&[Item::Claim(claim)]))
    }

    pub fn with_comment(&self, text: &str) -> Edited {
        if text.trim().is_empty() {
            return Err("the comment is empty".to_owned());
        }
        self.reread(self.text_with(&[Item::Comment(plain(text)?.into())]))
    }

    /// For items that move the game on. If they end it, the result is written with them.
    fn with_play(&self, items: &[Item<'_>]) -> Edited {
        let sheet = self.without_result()?;
        sheet.reread(sheet.text_with(items))?.with_board_result()
    }

    /// The result so far would be out of date, and as a tag even untrue. That of a finished game
    /// stays where it is, to show what a ruling has changed.
    fn without_result(&self) -> Edited {
        self.without(|placed| is_result(placed) && (placed.is_tag || !self.rollers().is_empty()))
    }

    fn without(&self, is_dropped: impl Fn(&Placed) -> bool) -> Edited {
        let dropped = self.contents.tail.iter().filter(|placed| is_dropped(placed));
        let spans: Vec<_> = dropped.map(|placed| self.span_of(&placed.span)).collect();
        if spans.is_empty() {
            Ok(self.clone())
        } else {
            self.reread(layout::without(self.text(), spans))
        }
    }

    fn with_board_result(self) -> Edited {
        let since_last_entry = self.contents.tail.iter().rev().take_while(|it| !self.is_entry(it));
        let is_due = self.rollers().is_empty()
            && !self.takes_declared_result()
            && !since_last_entry.into_iter().any(is_result);
        match self.standing_game().and_then(Game::standing).filter(|_| is_due) {
            Some(standing) => {
                self.reread(self.text_with(&[Item::Claim(Claim::Result(Some(standing)))]))
            }
            None => Ok(self),
        }
    }

    fn items_of(&self, Stood { event, reason }: &Stood) -> Edited<Vec<Item<'static>>> {
        let ruling = Statement::Stands(plain(reason)?.to_owned());
        Ok(vec![Item::Event(self.in_own_numbers(*event)), Item::Statement(ruling)])
    }

    /// A draw is spelled out, and one partner or both stand for their team.
    fn as_declared(&self, claim: Claim) -> Claim {
        let table = self.game().table();
        let standing = match &claim {
            Claim::Draw => self.standing_game().and_then(draw_in),
            Claim::Result(Some(Standing::Places(named))) => {
                let team = self.game().players().filter(|&it| !table.are_opponents(it, named[0]));
                let team: crate::game::ColourList = team.collect();
                let is_team = team.len() > 1 && named.iter().all(|it| team.contains(it));
                is_team.then(|| Standing::Team(team.ranked()))
            }
            _ => None,
        };
        standing.map_or(claim, |standing| Claim::Result(Some(standing)))
    }

    fn position_as_written(&self, mut setup: Setup) -> Setup {
        // Renumbering turns the track by whole quarters, so three more turns take one back.
        const TURNS_TO_UNDO: usize = 3;
        let roller = self.rollers().first().copied().unwrap_or(Colour::Red);
        if self.has_own_numbering() {
            (0..TURNS_TO_UNDO).for_each(|_| setup.renumber_to_board(self.game().table(), roller));
        }
        setup
    }
}

fn is_result(placed: &Placed) -> bool {
    matches!(&placed.item, Item::Claim(claim) if claim.is_result())
}

fn read_position(typed: &str) -> Edited<Setup> {
    let typed = typed.trim().trim_matches('"');
    if typed.is_empty() {
        return Err("say where the pieces stand, as in R:5,9 Y:30".to_owned());
    }
    typed.parse::<Setup>().map_err(|error| error.to_string())
}

/// Fills in from `game` what the setup does not say. What belongs to a turn goes if one is named.
fn keep_the_rest(setup: &mut Setup, game: &Game) {
    let known = game.lettered_setup();
    if setup.turn.is_none() && setup.done.is_none() && setup.out.is_none() {
        let is_roller_moved = game.turn().is_some_and(|it| setup.colours().contains(it));
        setup.turn = known.turn;
        setup.sixes = setup.sixes.or(known.sixes);
        setup.last = setup.last.or(known.last.filter(|_| !is_roller_moved));
        setup.tries = setup.tries.or(known.tries);
        setup.hand = setup.hand.or(known.hand);
        setup.before = setup.before.or(known.before);
    }
    setup.captured = setup.captured.or(known.captured);
    setup.timeouts = setup.timeouts.or(known.timeouts);
    setup.done = setup.done.or(known.done);
    setup.out = setup.out.or(known.out);
    for (typed, known) in setup.pieces.iter_mut().zip(known.pieces) {
        if typed.is_empty() {
            *typed = known;
        }
    }
}

/// `red yellow = green` as `red,yellow=green`.
fn with_commas(typed: &str) -> String {
    let mut text = String::new();
    for word in typed.split_whitespace().filter(|&word| word != "and") {
        let signs = [',', '=', '+'];
        if !(text.is_empty() || text.ends_with(signs) || word.starts_with(signs)) {
            text.push(',');
        }
        text.push_str(word);
    }
    text
}

fn plain(text: &str) -> Edited<&str> {
    if text.contains(|c: char| c.is_control() && c != '\t') {
        return Err("the text has a control character in it".to_owned());
    }
    Ok(text.trim())
}
