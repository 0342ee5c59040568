//! A roll that waits for its moves, and the choices that the scorer has for it.

use super::sheet::{Edited, Sheet};
use crate::game::{Colour, Game, Move, MoveByMove, Play, Roll};
use crate::record::{Action, AfterRoll, Event, WrittenRoll};
use crate::sorting::SortOn;

/// Unknown dice can allow far more moves than a screen has lines. The move is then typed.
const MOST_CHOICES: usize = 26;

#[derive(Clone, Debug)]
pub(crate) struct WaitingRoll {
    pub player: Colour,
    pub dice: WrittenRoll,
    /// Empty where the moves cannot be listed, and have to be typed.
    pub choices: Vec<Choice>,
    /// The roll so far, where it can bring several moves.
    so_far: Option<(MoveByMove, Vec<Move>)>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    /// The event as far as this choice takes it.
    pub event: Event,
    /// `None` for no move, or an unknown one.
    pub made: Option<Move>,
}

/// What a roll or a choice leads to.
pub(crate) enum Next {
    Event(Event),
    Waiting(Box<WaitingRoll>),
}

impl WaitingRoll {
    /// A roll that leaves no choice is a whole event at once.
    pub fn begin(sheet: &Sheet, player: Colour, dice: WrittenRoll) -> Edited<Next> {
        let game = sheet.game();
        let has_several_moves = game.table().options().allows_several_moves();
        let mut waiting = Self { player, dice, choices: Vec::new(), so_far: None };
        match dice.known() {
            Some(_) if sheet.is_open() => {
                let forced = sheet.only_reading_of(waiting.with(AfterRoll::Unknown));
                return Ok(forced.map_or_else(|| Next::Waiting(Box::new(waiting)), Next::Event));
            }
            Some(roll) => match game.legal_plays(roll)[..] {
                [] => return Err(format!("{player}'s hand has no room for another roll")),
                [only] => return Ok(Next::Event(Event::of_play(game, player, only))),
                _ if has_several_moves => {
                    let walk = MoveByMove::begin(game, roll).ok_or("the game is over")?;
                    return Ok(waiting.go_on(game, roll, walk, Vec::new()));
                }
                _ => waiting.add_plays_of(game, roll),
            },
            None if sheet.is_open() || has_several_moves => {}
            None => {
                dice.candidates().for_each(|roll| waiting.add_plays_of(game, roll));
                waiting.choices.sort_on(|choice| {
                    let made = choice.made.map(|it| (it.piece.colour, it.from));
                    made.map(|(colour, from)| {
                        (colour != player, game.table().progress(colour, from))
                    })
                });
                waiting
                    .choices
                    .push(Choice { event: waiting.with(AfterRoll::Unknown), made: None });
                if waiting.choices.len() > MOST_CHOICES {
                    waiting.choices.clear();
                }
            }
        }
        Ok(Next::Waiting(Box::new(waiting)))
    }

    /// `None` if there is no such choice. `game` is the one in which the roll began.
    pub fn choose(&self, game: &Game, index: usize) -> Option<Next> {
        let choice = self.choices.get(index)?;
        let Some((mut walk, mut made)) = self.so_far.clone() else {
            return Some(Next::Event(choice.event));
        };
        made.extend(choice.made.filter(|&chosen| walk.make(chosen)));
        Some(self.clone().go_on(game, self.dice.known()?, walk, made))
    }

    /// The roll as it was before its last choice. `None` if none has been made.
    pub fn before_last_choice(&self, game: &Game) -> Option<Self> {
        let (mut walk, mut made) = self.so_far.clone()?;
        loop {
            walk.take_back()?;
            made.pop();
            if walk.choices().len() > 1 {
                return Some(self.clone().with_choices(game, self.dice.known()?, walk, made));
            }
        }
    }

    /// The board after the moves that have been chosen, if the roll can bring several.
    #[cfg(feature = "render")]
    pub fn board(&self) -> Option<&Game> {
        self.so_far.as_ref().map(|(walk, _)| walk.board())
    }

    pub fn moves_made(&self) -> &[Move] {
        self.so_far.as_ref().map_or(&[], |(_, made)| made)
    }

    /// The moves that have been chosen, as an event. `None` if none has.
    pub fn event_so_far(&self, game: &Game) -> Option<Event> {
        let made = Some(self.moves_made()).filter(|made| !made.is_empty())?;
        Some(Event::of_play(game, self.player, Play::of_moves(self.dice.known()?, made)))
    }

    /// The event of this roll, with something after it.
    pub fn with(&self, after: AfterRoll) -> Event {
        Event::new(self.player, Action::of(self.dice, after))
    }

    fn add_plays_of(&mut self, game: &Game, roll: Roll) {
        for play in game.legal_plays(roll) {
            let halves = Event::of_play(game, self.player, play).action.halves();
            let Some(event) = halves.map(|(_, after)| self.with(after)) else { continue };
            if self.dice.known().is_some() || self.choices.iter().all(|it| it.event != event) {
                self.choices.push(Choice { event, made: play.moves().last().copied() });
            }
        }
    }

    /// Makes each move that is forced, up to the next choice or the end of the roll.
    fn go_on(self, game: &Game, roll: Roll, mut walk: MoveByMove, mut made: Vec<Move>) -> Next {
        while let [only] = walk.choices()[..]
            && walk.make(only)
        {
            made.push(only);
        }
        match walk.play() {
            Some(play) => Next::Event(Event::of_play(game, self.player, play)),
            None => Next::Waiting(Box::new(self.with_choices(game, roll, walk, made))),
        }
    }

    fn with_choices(self, game: &Game, roll: Roll, walk: MoveByMove, made: Vec<Move>) -> Self {
        let choice = |next: Move| {
            let play = Play::of_moves(roll, &[&made[..], &[next]].concat());
            Choice { event: Event::of_play(game, self.player, play), made: Some(next) }
        };
        let choices = walk.choices().into_iter().map(choice).collect();
        Self { choices, so_far: Some((walk, made)), ..self }
    }
}
