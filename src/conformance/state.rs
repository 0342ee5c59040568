//! A state as other engines see it: colours by name, and pieces as steps from their own start.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::game::{
    Colour, ColourSet, Game, KeptFields, Options, Place, Rules, Seats, Setup, Table,
};
use crate::text::quoted;

/// 0 in the yard, 1 on the own start, and on by way of the entrance and the column to the goal.
pub(crate) type Step = i32;

/// The track square between a colour's entrance and its start. Counting on would give it the number
/// of `h1`, and an engine whose pieces always turn in never meets it.
pub(super) const BEHIND_START: Step = -1;

pub(super) fn step_of(table: &Table, colour: Colour, place: Place) -> Step {
    match table.steps(colour, place) {
        step if place.is_track() && step > table.board().entrance_step() => BEHIND_START,
        step => step.into(),
    }
}

/// `None` if the board has no such step.
pub(crate) fn place_at(table: &Table, colour: Colour, step: Step) -> Option<Place> {
    let board = table.board();
    if step == BEHIND_START {
        return board.has_goal().then(|| table.square_at(colour, board.track_len()));
    }
    let step = u8::try_from(step).ok()?;
    match step.saturating_sub(board.entrance_step()) {
        0 if step == 0 => Some(Place::YARD),
        0 => Some(table.square_at(colour, step)),
        square if square <= board.column_len() => Some(Place::column(square)),
        square => (square == board.column_len() + 1 && board.has_goal()).then_some(Place::GOAL),
    }
}

/// A colour, written as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Side(pub Colour);

impl Serialize for Side {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.lower_name())
    }
}

impl<'de> Deserialize<'de> for Side {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Colour::from_name(&name).map(Self).ok_or_else(|| {
            de::Error::custom(format!("{} is not red, green, yellow or blue", quoted(&name)))
        })
    }
}

/// A field that is `None` was not given. `Some(None)` is a `null`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(expecting = "a state: an object with \"pieces\"")]
pub(crate) struct State {
    pub pieces: BTreeMap<Side, Vec<Step>>,
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub turn: Option<Option<Side>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sixes: Option<u8>,
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub last: Option<Option<Step>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tries: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub captured: Option<BTreeSet<Side>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timeouts: Option<BTreeMap<Side, u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub done: Option<Vec<Side>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub out: Option<BTreeSet<Side>>,
}

fn given<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

/// How one state's field stands to another's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Likeness {
    Same,
    Different,
    /// The other state does not give it, although there was something to say.
    Untold,
}

impl State {
    /// Every field, with those that the setup lacks as zero or empty.
    pub(super) fn of_setup(table: &Table, setup: &Setup) -> Self {
        let steps = |colour: Colour| {
            let places = setup.pieces[colour.index()].iter();
            let mut steps: Vec<_> = places.map(|&place| step_of(table, colour, place)).collect();
            steps.sort_unstable();
            (Side(colour), steps)
        };
        let sides = |set: Option<ColourSet>| set.unwrap_or_default().iter().map(Side).collect();
        let timeouts = Colour::ALL.map(Side).into_iter().zip(setup.timeouts.unwrap_or_default());
        let turn = setup.turn.flatten();
        Self {
            pieces: setup.colours().iter().map(steps).collect(),
            turn: Some(turn.map(Side)),
            sixes: Some(setup.sixes.unwrap_or(0)),
            last: Some(setup.last.zip(turn).map(|(place, colour)| step_of(table, colour, place))),
            tries: Some(setup.tries.unwrap_or(0)),
            captured: Some(sides(setup.captured)),
            timeouts: Some(timeouts.filter(|&(_, count)| count > 0).collect()),
            done: Some(setup.done.iter().flat_map(|list| list.iter().copied().map(Side)).collect()),
            out: Some(sides(setup.out)),
        }
    }

    pub(super) fn of(game: &Game) -> Self {
        Self::of_setup(game.table(), &game.lettered_setup())
    }

    /// Without the counts that these rules have no use for.
    pub(super) fn kept_under(mut self, options: &Options) -> Self {
        let kept = KeptFields::under(options);
        self.sixes.take_if(|_| !kept.sixes);
        self.last.take_if(|_| !kept.last);
        self.tries.take_if(|_| !kept.tries);
        self.captured.take_if(|_| !kept.captured);
        self.timeouts.take_if(|_| !kept.timeouts);
        self
    }

    /// The game, or why there can be none. Counts that the rules do not keep are ignored.
    pub fn to_game(&self, rules: Rules) -> Result<Game, String> {
        let players: Vec<_> = self.pieces.keys().map(|side| side.0).collect();
        let table = *Game::new(rules, &players).map_err(|error| error.to_string())?.table();
        let place = |colour: Colour, step: Step| {
            place_at(&table, colour, step).ok_or_else(|| {
                format!(
                    "{colour} is on step {step}, which board={} lacks",
                    table.board().track_len()
                )
            })
        };
        let (state, count) = (self.clone().kept_under(rules.options()), rules.options().pieces);
        let mut setup = Setup::default();
        for (&Side(colour), steps) in &state.pieces {
            if steps.len() != usize::from(count) {
                return Err(format!("pieces={count}, but {colour} has {}", steps.len()));
            }
            for &step in steps {
                setup.pieces[colour.index()].push(place(colour, step)?);
            }
        }
        let colours = |sides: BTreeSet<Side>| sides.into_iter().map(|side| side.0).collect();
        setup.turn = state.turn.map(|turn| turn.map(|side| side.0));
        let last = setup.turn.flatten().zip(state.last.flatten());
        setup.last = last.map(|(colour, step)| place(colour, step)).transpose()?;
        (setup.sixes, setup.tries) = (state.sixes, state.tries);
        (setup.captured, setup.out) = (state.captured.map(colours), state.out.map(colours));
        setup.timeouts = state.timeouts.map(|counts| {
            Colour::ALL.map(|colour| counts.get(&Side(colour)).copied().unwrap_or(0))
        });
        setup.done = state.done.map(|done| done.into_iter().map(|side| side.0).collect());
        setup.to_game(table, None).map_err(|error| error.to_string())
    }

    /// Takes out what engines may write as they like: the order of pieces, counts of zero, and
    /// empty seats whose pieces are all in the yard.
    pub(super) fn tidy(&mut self, asked: &Self) {
        self.pieces.retain(|side, steps| {
            steps.sort_unstable();
            asked.pieces.contains_key(side) || steps.iter().any(|&step| step != 0)
        });
        self.timeouts.iter_mut().for_each(|counts| counts.retain(|_, count| *count > 0));
    }

    /// With so many pieces a player, if those left out were all in the yard.
    pub(super) fn with_pieces(mut self, count: u8) -> Option<Self> {
        for steps in self.pieces.values_mut() {
            for _ in 0..steps.len().checked_sub(count.into())? {
                steps.remove(steps.iter().position(|&step| step == 0)?);
            }
        }
        Some(self)
    }

    /// Each field beside `pieces`, by name, against another state's.
    pub fn compare(&self, other: &Self) -> [(&'static str, Likeness); 8] {
        fn of<T: PartialEq + Default>(own: &Option<T>, other: &Option<T>) -> Likeness {
            match (own, other) {
                (Some(own), Some(other)) if own != other => Likeness::Different,
                (Some(own), None) if *own != T::default() => Likeness::Untold,
                _ => Likeness::Same,
            }
        }
        [
            ("turn", of(&self.turn, &other.turn)),
            ("sixes", of(&self.sixes, &other.sixes)),
            ("last", of(&self.last, &other.last)),
            ("tries", of(&self.tries, &other.tries)),
            ("captured", of(&self.captured, &other.captured)),
            ("timeouts", of(&self.timeouts, &other.timeouts)),
            ("done", of(&self.done, &other.done)),
            ("out", of(&self.out, &other.out)),
        ]
    }

    pub fn mover(&self) -> Option<Colour> {
        self.turn.flatten().map(|side| side.0)
    }

    /// How many pieces are out of their yards.
    pub fn in_play(&self) -> usize {
        self.pieces.values().flatten().filter(|&&step| step != 0).count()
    }
}

/// The table that every question is asked at: the usual seats, with these colours playing.
pub(super) fn table_of(rules: Rules, players: ColourSet) -> Table {
    Table::new(rules, Seats::default(), players)
}
