//! A state as other engines see it: colours by name, and pieces as steps from their own start.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::game::{
    Colour, ColourSet, Game, Hand, KeptFields, Options, Place, Rules, Setup, Table, Victim,
};
use crate::text::quoted;

/// 0 in the yard, 1 on the own start, and on by way of the entrance and the column to the goal.
pub(crate) type Step = i32;

pub(crate) const BEHIND_START: Step = Table::BEHIND_START;

pub(crate) fn step_of(table: &Table, colour: Colour, place: Place) -> Step {
    table.distinct_steps(colour, place)
}

/// `None` if the board has no such step.
pub(crate) fn place_at(table: &Table, colour: Colour, step: Step) -> Option<Place> {
    let board = table.board();
    if step == BEHIND_START {
        let is_there = board.entrance_step() < board.track_len();
        return is_there.then(|| table.square_at(colour, board.track_len()));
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
pub(crate) struct ColourName(pub Colour);

impl Serialize for ColourName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.lower_name())
    }
}

impl<'de> Deserialize<'de> for ColourName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Colour::from_name(&name).map(Self).ok_or_else(|| {
            de::Error::custom(format!("{} is not red, green, yellow or blue", quoted(&name)))
        })
    }
}

/// For each colour that plays, a step for each piece.
pub(crate) type PiecesInSteps = BTreeMap<ColourName, Vec<Step>>;

/// Where a piece that has not moved yet stands: in the yard, unless the rules never use it.
pub(crate) fn first_step(options: &Options) -> Step {
    Step::from(options.head_start == options.pieces && options.victim == Victim::Start)
}

/// A field that is `None` was not given. `Some(None)` is a `null`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(expecting = "a state: an object with \"pieces\"")]
pub(crate) struct State {
    pub pieces: PiecesInSteps,
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub turn: Option<Option<ColourName>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sixes: Option<u8>,
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub last: Option<Option<Step>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tries: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub captured: Option<BTreeSet<ColourName>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timeouts: Option<BTreeMap<ColourName, u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub done: Option<Vec<ColourName>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub out: Option<BTreeSet<ColourName>>,
    /// The faces that are not spent, highest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<Vec<u8>>,
    /// The pieces as they stood when the turn began, or `null` if they stand so now.
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub before: Option<Option<PiecesInSteps>>,
    /// They follow from the pieces, so only answers have them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scores: Option<BTreeMap<ColourName, u32>>,
}

fn given<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

/// How one state's field stands to another's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Comparison {
    Same,
    Different,
    /// The other state does not give it, although there was something to say.
    Omitted,
}

impl State {
    /// Every field, with those that the setup lacks as zero or empty. `hand` and `before` are there
    /// only under rules that keep them.
    pub(crate) fn of_setup(table: &Table, setup: &Setup) -> Self {
        let steps = |colour: Colour, places: &[Place]| {
            let mut steps: Vec<_> = places.iter().map(|&at| step_of(table, colour, at)).collect();
            steps.resize(steps.len().max(table.options().pieces.into()), 0);
            steps.sort_unstable();
            (ColourName(colour), steps)
        };
        let colours = || setup.colours().iter();
        let pieces = colours().map(|it| steps(it, &setup.pieces[it.index()])).collect();
        let before =
            setup.before.map(|was| colours().map(|it| steps(it, was.pieces(it))).collect());
        let kept = KeptFields::under(table.options());
        let sides =
            |set: Option<ColourSet>| set.unwrap_or_default().iter().map(ColourName).collect();
        let timeouts =
            Colour::ALL.map(ColourName).into_iter().zip(setup.timeouts.unwrap_or_default());
        let turn = setup.turn.flatten();
        Self {
            hand: kept.hand.then(|| setup.hand.unwrap_or_default().faces().collect()),
            before: kept.before.then(|| before.filter(|before| *before != pieces)),
            scores: None,
            pieces,
            turn: Some(turn.map(ColourName)),
            sixes: Some(setup.sixes.unwrap_or(0)),
            last: Some(setup.last.zip(turn).map(|(place, colour)| step_of(table, colour, place))),
            tries: Some(setup.tries.unwrap_or(0)),
            captured: Some(sides(setup.captured)),
            timeouts: Some(timeouts.filter(|&(_, count)| count > 0).collect()),
            done: Some(
                setup.done.iter().flat_map(|list| list.iter().copied().map(ColourName)).collect(),
            ),
            out: Some(sides(setup.out)),
        }
    }

    pub(crate) fn of(game: &Game) -> Self {
        Self::of_setup(game.table(), &game.lettered_setup())
    }

    /// As an answer gives it: with the fields that the rules keep, and the scores.
    pub(crate) fn in_answer(game: &Game) -> Self {
        let scores =
            game.scores().map(|all| all.into_iter().map(|it| (ColourName(it.0), it.1)).collect());
        Self { scores, ..Self::of(game).kept_under(game.table().options()) }
    }

    /// Without the counts that these rules have no use for.
    pub(crate) fn kept_under(mut self, options: &Options) -> Self {
        let kept = KeptFields::under(options);
        self.sixes.take_if(|_| !kept.sixes);
        self.last.take_if(|_| !kept.last);
        self.tries.take_if(|_| !kept.tries);
        self.captured.take_if(|_| !kept.captured);
        self.timeouts.take_if(|_| !kept.timeouts);
        self.hand.take_if(|_| !kept.hand);
        self.before.take_if(|_| !kept.before);
        self
    }

    /// The game, or why there can be none. Counts that the rules do not keep are ignored.
    pub fn to_game(&self, rules: Rules) -> Result<Game, String> {
        let players: Vec<_> = self.players().iter().collect();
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
        for (&ColourName(colour), steps) in &state.pieces {
            if steps.len() != usize::from(count) {
                return Err(format!("pieces={count}, but {colour} has {}", steps.len()));
            }
            for &step in steps {
                setup.pieces[colour.index()].push(place(colour, step)?);
            }
        }
        if let Some(Some(before)) = &state.before {
            let mut words = Vec::new();
            for (&ColourName(colour), steps) in before {
                for &step in steps {
                    words.push(format!("{}:{}", colour.letter(), place(colour, step)?));
                }
            }
            let field = format!("before:{}", words.join(",")).parse::<Setup>();
            setup.before = field.map_err(|error| error.to_string())?.before;
        }
        setup.hand = state.hand.as_deref().map(hand_of).transpose()?;
        let colours = |sides: BTreeSet<ColourName>| sides.into_iter().map(|side| side.0).collect();
        setup.turn = state.turn.map(|turn| turn.map(|side| side.0));
        let last = setup.turn.flatten().zip(state.last.flatten());
        setup.last = last.map(|(colour, step)| place(colour, step)).transpose()?;
        setup.sixes = state.sixes;
        setup.tries = state.tries;
        setup.captured = state.captured.map(colours);
        setup.out = state.out.map(colours);
        setup.timeouts = state.timeouts.map(|counts| {
            Colour::ALL.map(|colour| counts.get(&ColourName(colour)).copied().unwrap_or(0))
        });
        setup.done = state.done.map(|done| done.into_iter().map(|side| side.0).collect());
        setup.to_game(table, None).map_err(|error| error.to_string())
    }

    /// Makes a question's state have `hand` and `before` exactly where the rules keep them.
    pub(crate) fn fit_to(&mut self, options: &Options) {
        let kept = KeptFields::under(options);
        let held_sixes = vec![6; self.sixes.unwrap_or(0).into()];
        let hand = self.hand.take().filter(|hand| !hand.is_empty()).unwrap_or(held_sixes);
        self.hand = kept.hand.then_some(hand);
        self.before = kept.before.then_some(self.before.take().flatten());
    }

    /// `pieces`, and `before` if there is one.
    pub(crate) fn boards_mut(&mut self) -> impl Iterator<Item = &mut PiecesInSteps> {
        std::iter::once(&mut self.pieces).chain(self.before.iter_mut().flatten())
    }

    /// With so many pieces a player, if those left out were all in the yard.
    pub(crate) fn with_pieces(mut self, count: u8) -> Option<Self> {
        for steps in self.boards_mut().flat_map(BTreeMap::values_mut) {
            for _ in 0..steps.len().checked_sub(count.into())? {
                steps.remove(steps.iter().position(|&step| step == 0)?);
            }
        }
        Some(self)
    }

    /// With other colours in the players' places. Each piece keeps its step.
    pub(crate) fn recoloured(self, new: impl Fn(ColourName) -> ColourName + Copy) -> Self {
        fn keys<T>(
            map: BTreeMap<ColourName, T>,
            new: impl Fn(ColourName) -> ColourName,
        ) -> BTreeMap<ColourName, T> {
            map.into_iter().map(|(side, value)| (new(side), value)).collect()
        }
        Self {
            pieces: keys(self.pieces, new),
            turn: self.turn.map(|turn| turn.map(new)),
            captured: self.captured.map(|sides| sides.into_iter().map(new).collect()),
            timeouts: self.timeouts.map(|counts| keys(counts, new)),
            done: self.done.map(|sides| sides.into_iter().map(new).collect()),
            out: self.out.map(|sides| sides.into_iter().map(new).collect()),
            before: self.before.map(|before| before.map(|pieces| keys(pieces, new))),
            scores: self.scores.map(|scores| keys(scores, new)),
            ..self
        }
    }

    pub fn players(&self) -> ColourSet {
        self.pieces.keys().map(|side| side.0).collect()
    }

    /// Each field beside `pieces`, by name, against another state's.
    pub fn compare(&self, other: &Self) -> [(&'static str, Comparison); 11] {
        fn of<T: PartialEq + Default>(own: &Option<T>, other: &Option<T>) -> Comparison {
            match (own, other) {
                (Some(own), Some(other)) if own != other => Comparison::Different,
                (Some(own), None) if *own != T::default() => Comparison::Omitted,
                _ => Comparison::Same,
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
            ("hand", of(&self.hand, &other.hand)),
            ("before", of(&self.before, &other.before)),
            ("scores", of(&self.scores, &other.scores)),
        ]
    }

    /// Whether the two have the same pieces, and no field that both give differs.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.pieces == other.pieces
            && self.compare(other).iter().all(|field| field.1 != Comparison::Different)
    }

    #[cfg(feature = "cli")]
    pub fn mover(&self) -> Option<Colour> {
        self.turn.flatten().map(|side| side.0)
    }

    /// How many pieces are out of their yards.
    #[cfg(feature = "cli")]
    pub fn in_play(&self) -> usize {
        self.pieces.values().flatten().filter(|&&step| step != 0).count()
    }
}

fn hand_of(faces: &[u8]) -> Result<Hand, String> {
    if faces.len() > Hand::LIMIT || faces.iter().any(|face| !(1..=6).contains(face)) {
        return Err(format!("a hand is a list of up to {} dice, each 1 to 6", Hand::LIMIT));
    }
    Ok(faces.iter().fold(Hand::EMPTY, |hand, &face| hand.with(face)))
}

/// The table that every question is asked at: the usual seats, with these colours playing.
#[cfg(feature = "cli")]
pub(crate) fn table_of(rules: Rules, players: ColourSet) -> Table {
    Table::new(rules, Default::default(), players)
}
