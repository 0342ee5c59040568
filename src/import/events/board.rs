//! The board as a log has it, faults and all. It gives no verdict: the finished record is replayed
//! for that.

use super::victims::Victims;
use crate::game::{Code, Colour, Fault, Game, Place, Play, Roll};
use crate::record::{Action, AfterRoll, Event, Named, PlainEvent, WrittenMove, WrittenRoll};
use crate::replay::{Referee, Refusal, resolve};

#[derive(Clone)]
pub(in crate::import) struct LoggedBoard {
    referee: Referee,
    pub(super) victims: Victims,
    /// Whether the game's passes have no rows, and whether that has shown.
    pub omits_passes: bool,
    pub has_skipped_turns: bool,
    /// After an unknown move this is only one of the boards that are possible.
    pub is_lost: bool,
}

impl LoggedBoard {
    pub fn new(start: Game) -> Self {
        let victims = Victims::new(Vec::new());
        Self {
            referee: Referee::new(start),
            victims,
            omits_passes: false,
            has_skipped_turns: false,
            is_lost: false,
        }
    }

    pub const fn game(&self) -> &Game {
        self.referee.game()
    }

    /// Makes an event, legal or not, so that one fault does not put every later row in the wrong.
    /// Gives the event in canonical form.
    pub fn play(&mut self, event: &Event) -> Result<Event, Refusal> {
        if let Action::Gap(roll, after) = event.action {
            self.play_gap(event, roll, after);
            return Ok(*event);
        }
        let plain = Event { time: None, ..*event }.as_plain();
        if let Some(canonical) = plain.and_then(|plain| self.play_if_usual(plain)) {
            return Ok(Event { time: event.time, ..canonical.into() });
        }
        let mut before = self.game().clone();
        let mut played = self.referee.try_play(event);
        let may_follow_passes =
            matches!(played, Err(Refusal::Illegal(Fault::WrongTurn { .. } | Fault::ThirdSix)));
        if may_follow_passes && self.hand_turn_to(event.colour) {
            before = self.game().clone();
            played = self.referee.try_play(event);
        }
        match played {
            Ok(legal) => {
                legal
                    .play
                    .moves()
                    .iter()
                    .for_each(|made| self.victims.follow(self.referee.game(), made));
                Ok(event.in_full(&before, legal.play))
            }
            Err(refusal) => {
                if let Refusal::Illegal(fault) = refusal
                    && self.referee.force(event, fault).is_none()
                    && let Some(by_stand_in) = self.with_stand_in(event)
                {
                    self.referee.force(&by_stand_in, Fault::WrongTurn { due: event.colour });
                }
                Err(refusal)
            }
        }
    }

    /// Makes an event if it is plainly legal, and gives it with its capture, which a log need not mark.
    #[inline]
    pub(super) fn play_if_usual(&mut self, mut event: PlainEvent) -> Option<PlainEvent> {
        while !self.referee.play_if_usual(event) {
            event.moved.as_mut().filter(|moved| !moved.capture)?.capture = true;
        }
        Some(event)
    }

    /// Lets a player roll next, if the passes before that may have no rows.
    pub(super) fn skip_passes_to(&mut self, colour: Colour) {
        if self.game().turn().is_some_and(|due| due != colour) {
            self.hand_turn_to(colour);
        }
    }

    /// Begins a new turn, if the game's passes have no rows, and says whether it did.
    fn hand_turn_to(&mut self, colour: Colour) -> bool {
        if !self.omits_passes || !self.game().is_playing(colour) {
            return false;
        }
        let mut game = self.game().clone();
        game.hand_turn_to(colour);
        self.referee = Referee::new(game);
        self.has_skipped_turns = true;
        true
    }

    /// Makes one of the plays that an event with a blank can be.
    fn play_gap(&mut self, event: &Event, roll: WrittenRoll, after: AfterRoll) {
        self.skip_passes_to(event.colour);
        let game = self.game();
        let plays_of = |roll: Roll| match after {
            AfterRoll::Unknown if game.turn() == Some(event.colour) => game.legal_plays(roll),
            AfterRoll::Unknown => Vec::new(),
            _ => Vec::from_iter(
                resolve(game, &Event::new(event.colour, Action::of(roll.into(), after)))
                    .map(|it| it.play),
            ),
        };
        let plays: Vec<Play> = roll.candidates().flat_map(plays_of).collect();
        let is_same = |play: &Play| play.moves().is_empty() && after == AfterRoll::Pass;
        self.is_lost |= plays.len() != 1 && (plays.is_empty() || !plays.iter().all(is_same));
        if let Some(&play) = plays.first() {
            let _ = self.referee.try_play(&event.in_full(self.game(), play));
        }
    }

    /// A move from an empty square, made by the piece that the log most likely has there: one
    /// close by, or else one that was sent to the yard.
    fn with_stand_in(&self, event: &Event) -> Option<Event> {
        let Action::Move(roll, moves) = event.action else { return None };
        let steps = |place| self.game().table().steps(event.colour, place);
        let from = steps(event.from()?);
        let nearest = self.game().pieces(event.colour).iter().min_by_key(|&&place| {
            let gap = steps(place).abs_diff(from);
            if place == Place::YARD { gap.min(4) } else { gap }
        })?;
        let written = WrittenMove { piece: Named::On(*nearest), ..moves.first() };
        Some(Event::new(event.colour, Action::one_move(roll, written)))
    }
}

/// The code that a verdict would give.
pub(in crate::import) const fn code_of(refusal: Refusal) -> Code {
    match refusal {
        Refusal::Illegal(fault) => fault.code(),
        Refusal::Ambiguous => Code::Ambiguous,
        Refusal::HandTooLarge => Code::TooLarge,
    }
}
