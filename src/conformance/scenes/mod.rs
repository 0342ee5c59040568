//! Situations worth asking about, set up for any board and rules. The generated fixtures are these
//! under chosen rules, so a scene's name and pieces never change.

mod meetings;
mod routes;
mod turns;

use super::plausible::fair_answer;
use super::protocol::{Answer, Ask, Faces, Question};
use super::state::{Side, State, Step, step_of, table_of};
use crate::game::{Colour, ColourSet, Dice, Game, HomeEntry, Roll, Rules, Table};

pub(super) struct Scene {
    pub name: String,
    pub question: Question,
    pub answer: Answer,
}

/// The scenes that can arise under these rules, with those that only a run has room for.
pub(super) fn all(rules: Rules) -> Vec<Scene> {
    let mut stage = Stage::with_scenes(rules);
    routes::every_count_near_home(&mut stage);
    meetings::on_every_square(&mut stage);
    turns::every_count_of_timeouts(&mut stage);
    stage.drafts.into_iter().filter_map(Draft::finish).collect()
}

/// The scenes that make fixtures, each with its sentence.
#[cfg(test)]
pub(super) fn described(rules: Rules) -> Vec<(Scene, String)> {
    let drafts = Stage::with_scenes(rules).drafts.into_iter();
    let describe = |draft: Draft| {
        let about = draft.about.replace("{}", draft.question.player.0.name());
        Some((draft.finish()?, about))
    };
    drafts.filter_map(describe).collect()
}

/// Collects scenes for one rule set, and knows its board in steps.
struct Stage {
    table: Table,
    entrance: Step,
    /// The goal, or the top of the column where there is none.
    end: Step,
    /// From one start to the next.
    quarter: Step,
    drafts: Vec<Draft>,
}

impl Stage {
    fn with_scenes(rules: Rules) -> Self {
        let (table, board) = (table_of(rules, ColourSet::ALL), rules.options().whole_board());
        let entrance = Step::from(board.entrance_step());
        let mut stage = Self {
            table,
            entrance,
            end: entrance + Step::from(board.column_len()) + Step::from(board.has_goal()),
            quarter: Step::from(board.track_len() / 4),
            drafts: Vec::new(),
        };
        routes::add(&mut stage);
        meetings::add(&mut stage);
        turns::add(&mut stage);
        stage
    }

    /// Red rolls, among four players with every piece in the yard.
    fn scene(&mut self, name: &str, count: u8, about: &'static str) -> &mut Draft {
        self.scene_of(Colour::Red, name, count, about)
    }

    /// `{}` in the sentence is the colour. With two dice the count is one of them.
    fn scene_of(
        &mut self,
        colour: Colour,
        name: &str,
        count: u8,
        about: &'static str,
    ) -> &mut Draft {
        let roll = match self.table.options().dice {
            Dice::One => Roll::one(count),
            Dice::Choose | Dice::Both => Roll::two(count, if count == 1 { 2 } else { 1 }),
        };
        let mut state = State::of(&Game::start(self.table, colour));
        state.pieces.values_mut().for_each(Vec::clear);
        let question =
            Question { ask: Ask::Roll, state, player: Side(colour), roll: Some(Faces(roll)) };
        let (table, end) = (self.table, self.end);
        self.drafts.push(Draft { name: name.to_owned(), about, question, table, end });
        self.drafts.last_mut().expect("one was just added")
    }
}

struct Draft {
    name: String,
    #[cfg_attr(not(test), expect(dead_code, reason = "the fixtures are written by a test"))]
    about: &'static str,
    question: Question,
    table: Table,
    end: Step,
}

impl Draft {
    /// The colour so many seats after the one to roll.
    fn seat(&self, seats: usize) -> Side {
        let mover = self.question.state.mover().unwrap_or(Colour::Red);
        Side(self.table.seats().after(mover, seats))
    }

    /// Puts pieces of a seat on its own steps.
    fn place(&mut self, seats: usize, steps: &[Step]) -> &mut Self {
        let side = self.seat(seats);
        self.question.state.pieces.entry(side).or_default().extend(steps);
        self
    }

    fn own(&mut self, steps: &[Step]) -> &mut Self {
        self.place(0, steps)
    }

    /// Puts pieces of another seat on track squares, given as steps of the mover's lap.
    fn other(&mut self, seats: usize, lap_steps: &[Step]) -> &mut Self {
        let (table, mover, owner) = (self.table, self.seat(0).0, self.seat(seats).0);
        let step = |&step: &Step| step_of(&table, owner, table.square_at(mover, step as u8));
        self.place(seats, &lap_steps.iter().map(step).collect::<Vec<_>>())
    }

    /// Puts so many of a seat's pieces as far home as they can go.
    fn home(&mut self, seats: usize, count: u8) -> &mut Self {
        let spacing = Step::from(!self.table.board().has_goal());
        let steps: Vec<_> = (0..count.into()).map(|n: Step| self.end - n * spacing).collect();
        self.place(seats, &steps)
    }

    fn done(&mut self, seats: usize) -> &mut Self {
        let side = self.seat(seats);
        self.question.state.done.get_or_insert_default().push(side);
        self.home(seats, self.table.options().pieces)
    }

    fn without(&mut self, seats: &[usize]) -> &mut Self {
        for side in seats.iter().map(|&seats| self.seat(seats)).collect::<Vec<_>>() {
            self.question.state.pieces.remove(&side);
        }
        self
    }

    fn dice(&mut self, first: u8, second: u8) -> &mut Self {
        self.question.roll = Some(Faces(Roll::two(first, second)));
        self
    }

    /// Asks about an act that has no roll.
    fn ask(&mut self, ask: Ask) -> &mut Self {
        (self.question.ask, self.question.roll) = (ask, None);
        self
    }

    fn with(&mut self, change: impl FnOnce(&mut Question)) -> &mut Self {
        change(&mut self.question);
        self
    }

    fn finish(self) -> Option<Scene> {
        let Self { name, mut question, table, .. } = self;
        let (options, state) = (table.options(), &mut question.state);
        for (&side, steps) in &mut state.pieces {
            steps.resize(steps.len().max(options.pieces.into()), 0);
            steps.sort_unstable();
            let has_turned_in = steps.last() > Some(&table.board().entrance_step().into());
            if has_turned_in && options.home_entry == HomeEntry::AfterCapture {
                state.captured.get_or_insert_default().insert(side);
            }
        }
        let answer = fair_answer(*table.rules(), &question)?;
        Some(Scene { name, question, answer })
    }
}
