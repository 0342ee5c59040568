//! The lines that pass between `conform` and an engine.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Map, Value};

use super::state::{ColourName, State, Step, step_of};
use crate::game::{Colour, Kind, Move, Options, Roll, Rules, Table};

/// A question whose answer has more plays than this is not asked.
pub(crate) const MOST_PLAYS: usize = 256;

/// Whether a roll can move several pieces, or the partner's. An item of `moves` is then a whole
/// play, which has a `sequence` and is known by the state that it leads to.
pub(crate) fn lists_plays(options: &Options) -> bool {
    options.allows_several_moves() || options.allows_partner_moves()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ask {
    #[default]
    Roll,
    Start,
    Timeout,
    Resign,
    /// Only under `rerolls=on`.
    Reroll,
}

/// A roll, written as the list of its dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Faces(pub Roll);

impl Serialize for Faces {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.faces())
    }
}

impl<'de> Deserialize<'de> for Faces {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let faces = Vec::<u8>::deserialize(deserializer).ok();
        let roll = faces.and_then(|faces| Roll::new(&faces)).map(Self);
        roll.ok_or_else(|| de::Error::custom("a roll is a list of one or two dice, each 1 to 6"))
    }
}

/// What is asked, whatever the rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Question {
    pub ask: Ask,
    /// For `start`, the players with every piece in the yard, and who rolls first.
    pub state: State,
    /// Who acts.
    pub player: ColourName,
    pub roll: Option<Faces>,
}

impl Question {
    pub fn roll(&self) -> Option<Roll> {
        self.roll.map(|faces| faces.0)
    }
}

/// A question with its rules, as an engine gets it and a fixture holds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Request {
    pub rules: String,
    #[serde(skip_deserializing)]
    pub options: Map<String, Value>,
    pub position: String,
    #[serde(flatten)]
    pub question: Question,
}

impl Request {
    /// The question's state must stand under the rules.
    pub fn new(rules: Rules, question: &Question) -> Self {
        let game = question.state.to_game(rules).expect("only states that stand are asked about");
        let spelled = rules.listed_options().map(|rule| {
            let mut words = rule.words(rules.options()).into_iter().map(|word| value_of(&word));
            let value = match rule.kind {
                Kind::OneOf { .. } | Kind::Number { .. } => words.next().unwrap_or_default(),
                Kind::SetOf { .. } => words.collect(),
            };
            (rule.name.to_owned(), value)
        });
        Self {
            rules: rules.to_string(),
            options: spelled.collect(),
            position: game.position(),
            question: question.clone(),
        }
    }
}

/// An option's value or a set's member: a number if it is one.
pub(crate) fn value_of(word: &str) -> Value {
    word.parse::<u8>().map_or_else(|_| word.into(), Value::from)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a move: an object with \"from\", \"to\" and \"after\"")]
pub(crate) struct ListedMove {
    /// Of the first move, if there are several.
    pub from: Step,
    pub to: Step,
    /// Each move in order. It is empty unless `lists_plays`, and an engine need not give it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sequence: Vec<SingleMove>,
    pub after: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(expecting = "one move of a sequence: an object with \"from\" and \"to\"")]
pub(crate) struct SingleMove {
    pub from: Step,
    pub to: Step,
    /// Whose piece it is, and whose steps these are. `None` for the player's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<ColourName>,
}

impl SingleMove {
    pub(crate) fn of(table: &Table, player: Colour, made: &Move) -> Self {
        let owner = made.piece.colour;
        let [from, to] = [made.from, made.to].map(|place| step_of(table, owner, place));
        Self { from, to, colour: (owner != player).then_some(ColourName(owner)) }
    }
}

impl ListedMove {
    /// `None` if there is no move.
    pub(crate) fn of(options: &Options, moves: Vec<SingleMove>, after: State) -> Option<Self> {
        let SingleMove { from, to, .. } = *moves.first()?;
        let sequence = if lists_plays(options) { moves } else { Vec::new() };
        Some(Self { from, to, sequence, after })
    }

    /// Its moves in order, as far as they are given.
    #[cfg(feature = "cli")]
    pub fn single_moves(&self) -> Vec<SingleMove> {
        let only = SingleMove { from: self.from, to: self.to, colour: None };
        if self.sequence.is_empty() { vec![only] } else { self.sequence.clone() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Answer {
    /// Given for a roll, and only then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<ListedMove>>,
    /// The state that follows when no move does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<State>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub illegal: bool,
}

impl Answer {
    pub fn moves(&self) -> &[ListedMove] {
        self.moves.as_deref().unwrap_or_default()
    }

    /// Whether its moves are whole plays, as under `lists_plays`.
    pub fn has_plays(&self) -> bool {
        self.moves().iter().any(|moved| !moved.sequence.is_empty())
    }

    /// Neither the order of the moves nor their repetition matters, nor a field that one side omits.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let has_plays = self.has_plays();
        let is_among = |one: &ListedMove, others: &Self| {
            others.moves().iter().any(|it| {
                (has_plays || (it.from, it.to) == (one.from, one.to))
                    && it.after.agrees_with(&one.after)
            })
        };
        let mut unmoved = self.after.iter().zip(&other.after);
        self.illegal == other.illegal
            && self.moves().iter().all(|it| is_among(it, other))
            && other.moves().iter().all(|it| is_among(it, self))
            && unmoved.all(|(own, other)| own.agrees_with(other))
    }

    /// Puts the moves in the order that fixtures have.
    pub(crate) fn sort(&mut self) {
        let key = |moved: &ListedMove| (moved.from, moved.to, moved.sequence.clone());
        self.moves.iter_mut().for_each(|moves| moves.sort_by_cached_key(key));
    }

    pub(crate) fn states_mut(&mut self) -> impl Iterator<Item = &mut State> {
        self.moves.iter_mut().flatten().map(|moved| &mut moved.after).chain(&mut self.after)
    }
}
