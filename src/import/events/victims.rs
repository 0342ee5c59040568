//! Which piece of a stack was captured, in a log that knows pieces only by their ids.
//!
//! LDN takes the earliest letter, but a server may take any. The board is the same either way, so
//! only the ids that move afterwards can tell.

use crate::game::{Colour, Game, Move};

/// How many of the captures before a fault are doubted, and how many readings are tried in all.
const DOUBTED_CAPTURES: usize = 6;
const MOST_READINGS: usize = 200;

#[derive(Clone, Debug)]
pub(super) struct Victims {
    /// By colour and id, the letter that the piece has in the record.
    letters: [[u8; 4]; 4],
    /// For each capture from a stack, which of its pieces was taken. Past the end, the first.
    choices: Vec<usize>,
    /// The size of each such stack met so far.
    stacks: Vec<usize>,
}

impl Victims {
    pub fn new(choices: Vec<usize>) -> Self {
        Self { letters: [[0, 1, 2, 3]; 4], choices, stacks: Vec::new() }
    }

    pub fn letter(&self, colour: Colour, id: u8) -> u8 {
        self.letters[colour.index()][usize::from(id)]
    }

    /// Takes note of a move that has just been made in `game`.
    pub fn follow(&mut self, game: &Game, played: &Move) {
        for caught in played.captures.iter() {
            let is_spared = |&piece: &_| played.to.is_track() && game.place_of(piece) == played.to;
            let spared: Vec<_> = game.pieces_of(caught.colour).filter(is_spared).collect();
            if spared.is_empty() {
                continue;
            }
            let choice = self.choices.get(self.stacks.len()).copied().unwrap_or(0);
            self.stacks.push(spared.len() + 1);
            if let Some(taken) = choice.checked_sub(1).and_then(|at| spared.get(at)) {
                for letter in &mut self.letters[caught.colour.index()] {
                    if *letter == caught.index || *letter == taken.index {
                        *letter ^= caught.index ^ taken.index;
                    }
                }
            }
        }
    }

    /// The choices under which the game stays legal longest. `replay` plays up to the first fault,
    /// and gives the number of legal events if there is one.
    pub fn likeliest(replay: impl Fn(Self) -> (Self, Option<usize>)) -> Self {
        let (mut best, mut reached) = replay(Self::new(Vec::new()));
        let mut untried = best.others();
        for _ in 0..MOST_READINGS {
            let Some((so_far, choices)) = reached.zip(untried.pop()) else { break };
            let (tried, reach) = replay(Self::new(choices));
            if reach.is_none_or(|reach| reach > so_far) {
                (untried, best, reached) = (tried.others(), tried, reach);
            }
        }
        Self::new(best.choices)
    }

    /// The choices that differ from these at one of the last captures, the latest last.
    fn others(&self) -> Vec<Vec<usize>> {
        let doubted = self.stacks.len().saturating_sub(DOUBTED_CAPTURES)..self.stacks.len();
        let changes = doubted.flat_map(|at| (0..self.stacks[at]).map(move |choice| (at, choice)));
        let changed = changes.map(|(at, choice)| {
            let mut choices = self.choices.clone();
            choices.resize(self.stacks.len(), 0);
            choices[at] = choice;
            choices
        });
        changed.collect()
    }
}
