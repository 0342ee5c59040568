//! Following every game that a record with gaps could be.
//!
//! The games after each item are a *layer*. Only the newest layer's games are kept, and a `Trail`
//! remembers how they came about.

use std::collections::VecDeque;

use super::choices::{self, Reached};
use super::layer::NextLayer;
use super::trail::{Edge, Layer, Trail};
use super::{Certainty, Reading};
use crate::formats::{Body, ReadError};
use crate::game::{Code, Game, Roll};
use crate::record::{Action, AfterRoll, Claim, Event, Item, Statement};
use crate::replay::{Referee, Refusal, claims};
use crate::text::with_commas;

/// The most games that a record may leave possible at one time.
const MOST_GAMES: usize = 100_000;
/// The most bytes that the edges and choices of one search may take.
const MOST_BYTES: usize = 96 << 20;
/// How many choices may be tried in one game: this many, and some more for each item. It bounds
/// the time of a record that stays just under the other limits.
const WORK: usize = 4_000_000;
const WORK_FOR_EACH_ITEM: usize = 16;

#[derive(Default)]
pub(super) struct Search {
    omits_passes: bool,
    proven: Vec<(usize, Roll)>,
    /// Whether an event after the first unknown move names a piece by its letter, once that is known.
    names_letters: Option<bool>,
    work_done: usize,
    work_allowed: usize,
    games: Vec<Game>,
    next: NextLayer,
    pub trail: Trail,
    /// The games that missing passes lead to from the one at hand.
    reached: Vec<Reached>,
}

impl Search {
    pub fn new(omits_passes: bool, proven: Vec<(usize, Roll)>) -> Self {
        Self { omits_passes, proven, work_allowed: WORK, ..Self::default() }
    }

    pub const fn omits_passes(&self) -> bool {
        self.omits_passes
    }

    /// Searches from `first`, which comes in `game`, until one game is left, none is, or the items
    /// end. It gives a reading for each item on the way.
    pub fn run(
        &mut self,
        first: &Item<'_>,
        game: &Game,
        ahead: &Body<'_>,
        readings: &mut VecDeque<Reading>,
    ) -> Result<(), Box<ReadError>> {
        self.trail.clear();
        self.games.clear();
        self.games.push(game.clone());
        let mut dead_end = self.take(first, ahead)?;
        if self.games.len() > 1 {
            let mut ahead = ahead.clone();
            // An item that cannot be read ends the search. The replay will come to it, and say so.
            while self.games.len() > 1
                && dead_end.is_none()
                && let Ok(Some(item)) = ahead.next_item()
            {
                if !item.is_comment() {
                    dead_end = self.take(&item, &ahead)?;
                }
            }
        }
        self.trail.walk_back(self.games.len(), self.certainty(), dead_end, readings);
        Ok(())
    }

    /// Moves every game past one item. If none survives, the games stay, and it gives the reading
    /// that comes nearest.
    fn take(&mut self, item: &Item<'_>, ahead: &Body<'_>) -> Result<Option<Edge>, Box<ReadError>> {
        self.work_allowed += WORK_FOR_EACH_ITEM;
        let written = item.event().filter(Event::has_blank).map(|event| self.trail.keep(event));
        if matches!(item, Item::Event(Event { action: Action::Gap(_, AfterRoll::Unknown), .. })) {
            let is_lettered =
                |(event, _): (Event, _)| event.moves().iter().any(|it| it.piece.is_letter());
            self.names_letters.get_or_insert_with(|| ahead.clone().events().any(is_lettered));
        }
        let layer = Layer { first_edge: self.trail.edges.len(), written };
        for from in 0..self.games.len() {
            match item {
                Item::Event(event) => self.play(from, event, ahead.events_read()),
                Item::Claim(claim) => self.check(from, claim),
                Item::Statement(statement) => self.apply(from, statement, ahead),
                Item::Comment(_) => {}
            }
            self.check_limits(ahead)?;
        }
        if self.next.games.is_empty() {
            let Item::Event(event) = item else {
                return Ok(Some(Edge { from: 0, to: 0, passes: 0..0, event: None }));
            };
            let nearest = self.refuse(event, ahead);
            if self.next.games.is_empty() {
                return Ok(Some(nearest));
            }
        }
        self.trail.layers.push(layer);
        self.next.replace(&mut self.games);
        Ok(None)
    }

    fn check_limits(&self, ahead: &Body<'_>) -> Result<(), Box<ReadError>> {
        let what = if self.next.games.len() > MOST_GAMES {
            format!("more than {} different games", with_commas(MOST_GAMES))
        } else if self.trail.bytes() > MOST_BYTES || self.work_done > self.work_allowed {
            "too many different games for too long".to_owned()
        } else {
            return Ok(());
        };
        let message = format!(
            "the gaps up to here leave {what} possible: fill in some of the blanks, or write where \
             the pieces went"
        );
        Err(Code::TooUncertain.at(ahead.span(), message).at_event(ahead.events_read()))
    }

    /// Fills `reached` with one game of the layer, and those that missing passes lead to from it.
    fn reach_from(&mut self, from: usize) {
        self.reached.clear();
        self.reached.push(Reached { game: self.games[from].clone(), by: None });
        if self.omits_passes {
            choices::add_passes(&mut self.reached);
        }
        self.work_done += self.reached.len();
    }

    fn proven_roll(&self, number: usize) -> Option<Roll> {
        let found = self.proven.binary_search_by_key(&number, |proven| proven.0);
        found.ok().map(|index| self.proven[index].1)
    }

    fn play(&mut self, from: usize, written: &Event, number: usize) {
        self.reach_from(from);
        for via in 0..self.reached.len() {
            let game = &self.reached[via].game;
            if written.takes_turn() && game.turn() != Some(written.colour) {
                continue;
            }
            if !written.has_blank() {
                self.try_event(from, via, written, false);
                continue;
            }
            let mut events = choices::candidates(written, game, self.proven_roll(number));
            if self.names_letters == Some(true) && written.moves().is_empty() {
                events = events
                    .into_iter()
                    .flat_map(|it| choices::with_other_letters(it, game))
                    .collect();
            }
            for event in events {
                self.try_event(from, via, &event, true);
            }
        }
    }

    fn try_event(&mut self, from: usize, via: usize, event: &Event, is_chosen: bool) {
        self.work_done += 1;
        let mut referee = Referee::new(self.reached[via].game.clone());
        match referee.try_play(event) {
            Ok(_) => self.add_edge(from, via, is_chosen.then_some(event), referee.into_game()),
            // Dropping these games could leave only those in which a later move is illegal.
            Err(Refusal::Ambiguous) => {
                for meaning in choices::meanings(event, referee.game()) {
                    if meaning != *event {
                        self.try_event(from, via, &meaning, true);
                    }
                }
            }
            Err(_) => {}
        }
    }

    /// A claim may have been written after passes that are missing.
    fn check(&mut self, from: usize, claim: &Claim) {
        // A claim may need a hash, which is many times the work of a move.
        const WORK_OF_A_CLAIM: usize = 8;
        self.reach_from(from);
        for via in 0..self.reached.len() {
            self.work_done += WORK_OF_A_CLAIM;
            let game = &self.reached[via].game;
            if claims::fault_of(claim, game).is_none() {
                self.add_edge(from, via, None, game.clone());
                if via == 0 {
                    // The next item will look for passes from here anyway.
                    break;
                }
            }
        }
    }

    fn apply(&mut self, from: usize, statement: &Statement, ahead: &Body<'_>) {
        self.work_done += 1;
        let mut game = self.games[from].clone();
        let after = match statement {
            Statement::End(reason, _) => game.end(*reason).then_some(game),
            // It is the same board for all, so the first game stands for the rest.
            Statement::Set(_) if from > 0 => self.next.games.first().cloned(),
            Statement::Set(setup) => ahead.game_set_by(setup, *game.table()).ok(),
            Statement::Stands(_) | Statement::OmitsPasses | Statement::Nonce(_) => Some(game),
        };
        if let Some(after) = after {
            self.add_edge(from, 0, None, after);
        }
    }

    /// For an event that is legal in no game: the reading that comes nearest. If the event was let
    /// stand, the games in which it comes as near go on.
    #[cold]
    fn refuse(&mut self, written: &Event, ahead: &Body<'_>) -> Edge {
        let proven = self.proven_roll(ahead.events_read());
        let mut nearest: Option<(Option<Code>, usize, usize, Event)> = None;
        for from in 0..self.games.len() {
            self.reach_from(from);
            for (via, Reached { game, .. }) in self.reached.iter().enumerate() {
                // Among equals the highest roll, which comes nearest to a count that is too long.
                for event in choices::candidates(written, game, proven).into_iter().rev() {
                    let nearness = choices::nearness(&event, game);
                    if nearest.is_none_or(|(best, ..)| nearness > best) {
                        nearest = Some((nearness, from, via, event));
                    }
                }
            }
        }
        let (best, from, via, event) = nearest.expect("a layer has a game, and a roll a candidate");
        if matches!(ahead.next_statement(), Some(Statement::Stands(_))) {
            for from in 0..self.games.len() {
                self.reach_from(from);
                for via in 0..self.reached.len() {
                    let mut referee = Referee::new(self.reached[via].game.clone());
                    if choices::nearness(&event, referee.game()) == best
                        && referee.let_stand(&event).is_some()
                    {
                        self.add_edge(from, via, Some(&event), referee.into_game());
                    }
                }
            }
        }
        self.reach_from(from);
        self.edge(from, via, Some(&event), 0)
    }

    fn add_edge(&mut self, from: usize, via: usize, event: Option<&Event>, after: Game) {
        let to = self.next.add(after);
        let edge = self.edge(from, via, event, to);
        self.trail.edges.push(edge);
    }

    /// `via` is the index in `reached` of the game in which the item itself comes.
    fn edge(&mut self, from: usize, mut via: usize, event: Option<&Event>, to: u32) -> Edge {
        let first_pass = self.trail.passes.len();
        while via > 0
            && let Some((before, pass)) = self.reached[via].by
        {
            self.trail.passes.push(pass);
            via = before;
        }
        self.trail.passes[first_pass..].reverse();
        let passes = first_pass as u32..self.trail.passes.len() as u32;
        Edge { from: from as u32, to, passes, event: event.map(|event| self.trail.keep(*event)) }
    }

    fn certainty(&self) -> Certainty {
        let (first, others) = self.games.split_first().expect("a layer has a game");
        Certainty {
            // Games may differ only in which piece has which letter.
            position: others.iter().all(|other| other.setup() == first.setup()),
            result: others.iter().all(|other| other.standing() == first.standing()),
        }
    }
}
