//! Setting a scene up, in steps and seats that suit any board.

use crate::conformance::kit::plausible::fair_answer;
use crate::conformance::kit::protocol::{Answer, Ask, Faces, Question};
use crate::conformance::kit::state::{ColourName, State, Step, first_step, step_of, table_of};
use crate::game::{Colour, ColourSet, Dice, Game, HomeEntry, Roll, Rules, Table};

pub(in crate::conformance) struct Scene {
    pub name: String,
    pub question: Question,
    pub answer: Answer,
}

/// Collects scenes for one rule set, and knows its board in steps.
pub(super) struct SceneList {
    pub table: Table,
    pub entrance: Step,
    /// The goal, or the top of the column where there is none.
    pub end: Step,
    /// From one start to the next.
    pub quarter: Step,
    pub builders: Vec<SceneBuilder>,
}

impl SceneList {
    pub fn new(rules: Rules) -> Self {
        let (table, board) = (table_of(rules, ColourSet::ALL), rules.options().whole_board());
        let entrance = Step::from(board.entrance_step());
        Self {
            table,
            entrance,
            end: entrance + Step::from(board.column_len()) + Step::from(board.has_goal()),
            quarter: Step::from(board.track_len() / 4),
            builders: Vec::new(),
        }
    }

    /// Red rolls, among four players with every piece in the yard.
    pub fn scene(&mut self, name: &str, count: u8, about: &'static str) -> &mut SceneBuilder {
        self.scene_of(Colour::Red, name, count, about)
    }

    /// `{}` in the sentence is the colour. With two dice the count is one of them.
    pub fn scene_of(
        &mut self,
        colour: Colour,
        name: &str,
        count: u8,
        about: &'static str,
    ) -> &mut SceneBuilder {
        let roll = match self.table.options().dice {
            Dice::One => Roll::one(count),
            Dice::Choose | Dice::Both => Roll::two(count, if count == 1 { 2 } else { 1 }),
        };
        let mut state = State::of(&Game::start(self.table, colour));
        state.pieces.values_mut().for_each(Vec::clear);
        // Under `partner=shared` the partner may roll for this colour.
        let player = ColourName(self.table.roller_for(colour));
        let question = Question { ask: Ask::Roll, state, player, roll: Some(Faces(roll)) };
        let (name, table, end) = (name.to_owned(), self.table, self.end);
        self.builders.push(SceneBuilder { name, about, colour, question, table, end });
        self.builders.last_mut().expect("one was just added")
    }
}

/// A scene that is being set up.
pub(super) struct SceneBuilder {
    pub name: String,
    #[cfg_attr(not(test), expect(dead_code, reason = "the fixtures are written by a test"))]
    pub about: &'static str,
    /// Whose scene it is.
    pub colour: Colour,
    pub question: Question,
    pub table: Table,
    pub end: Step,
}

impl SceneBuilder {
    /// The colour so many seats after the scene's own.
    pub fn seat(&self, seats: usize) -> ColourName {
        ColourName(self.table.seats().after(self.colour, seats))
    }

    /// Puts pieces of a seat on its own steps.
    pub fn place(&mut self, seats: usize, steps: &[Step]) -> &mut Self {
        let side = self.seat(seats);
        self.question.state.pieces.entry(side).or_default().extend(steps);
        self
    }

    pub fn own(&mut self, steps: &[Step]) -> &mut Self {
        self.place(0, steps)
    }

    /// Puts pieces of a seat on track squares, given as steps of the mover's lap or of the next.
    pub fn other(&mut self, seats: usize, lap_steps: &[Step]) -> &mut Self {
        let (table, mover, owner) = (self.table, self.seat(0).0, self.seat(seats).0);
        let lap = Step::from(table.board().track_len());
        let square = |step: Step| table.square_at(mover, ((step - 1) % lap + 1) as u8);
        let step = |&step: &Step| step_of(&table, owner, square(step));
        self.place(seats, &lap_steps.iter().map(step).collect::<Vec<_>>())
    }

    /// Puts so many of a seat's pieces as far home as they can go.
    pub fn home(&mut self, seats: usize, count: u8) -> &mut Self {
        let spacing = Step::from(!self.table.board().has_goal());
        let steps: Vec<_> = (0..count.into()).map(|n: Step| self.end - n * spacing).collect();
        self.place(seats, &steps)
    }

    pub fn done(&mut self, seats: usize) -> &mut Self {
        let side = self.seat(seats);
        self.question.state.done.get_or_insert_default().push(side);
        self.home(seats, self.table.options().pieces)
    }

    pub fn without(&mut self, seats: &[usize]) -> &mut Self {
        for side in seats.iter().map(|&seats| self.seat(seats)).collect::<Vec<_>>() {
            self.question.state.pieces.remove(&side);
        }
        self
    }

    pub fn dice(&mut self, first: u8, second: u8) -> &mut Self {
        self.question.roll = Some(Faces(Roll::two(first, second)));
        self
    }

    /// Asks about an act that has no roll.
    pub fn ask(&mut self, ask: Ask) -> &mut Self {
        self.question.ask = ask;
        self.question.roll = None;
        self
    }

    pub fn with(&mut self, change: impl FnOnce(&mut Question)) -> &mut Self {
        change(&mut self.question);
        self
    }

    pub fn finish(self) -> Option<Scene> {
        let Self { name, mut question, table, .. } = self;
        let (options, state) = (table.options(), &mut question.state);
        let waiting = if question.ask == Ask::Start { 0 } else { first_step(options) };
        state.fit_to(options);
        for steps in state.before.iter_mut().flatten().flat_map(|before| before.values_mut()) {
            steps.resize(steps.len().max(options.pieces.into()), waiting);
            steps.sort_unstable();
        }
        for (&side, steps) in &mut state.pieces {
            steps.resize(steps.len().max(options.pieces.into()), waiting);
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
