//! The lines that pass between `conform` and an engine.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Map, Value};

use super::state::{ColourName, State, Step, step_of};
use crate::game::{Colour, Kind, Move, Options, Roll, Rules, Table};
use crate::text::shortened;

/// Far more than the longest request or answer, which is about 100 kB.
pub(crate) const LONGEST_LINE: usize = 1 << 20;
/// Every answer is kept until the run ends, so no list in one may be longer. 24 moves are the most.
const LONGEST_LIST: usize = 64;
/// The same for `moves` where each is a whole play. It leaves room to list a position four times.
const LONGEST_LIST_OF_PLAYS: usize = 4 * MOST_PLAYS;
/// A question whose answer has more plays than this is not asked.
pub(super) const MOST_PLAYS: usize = 256;

/// Whether a roll can move several pieces, or the partner's. An item of `moves` is then a whole
/// play, which has a `sequence` and is known by the state that it leads to.
pub(super) fn lists_plays(options: &Options) -> bool {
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
pub(super) fn value_of(word: &str) -> Value {
    word.parse::<u8>().map_or_else(|_| word.into(), Value::from)
}

/// A line with the number that ties an answer to its request.
#[derive(Serialize)]
pub(crate) struct WithId<T> {
    pub id: Value,
    #[serde(flatten)]
    pub body: T,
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
    pub(super) fn of(table: &Table, player: Colour, made: &Move) -> Self {
        let owner = made.piece.colour;
        let [from, to] = [made.from, made.to].map(|place| step_of(table, owner, place));
        Self { from, to, colour: (owner != player).then_some(ColourName(owner)) }
    }
}

impl ListedMove {
    /// `None` if there is no move.
    pub(super) fn of(options: &Options, moves: Vec<SingleMove>, after: State) -> Option<Self> {
        let SingleMove { from, to, .. } = *moves.first()?;
        let sequence = if lists_plays(options) { moves } else { Vec::new() };
        Some(Self { from, to, sequence, after })
    }

    /// Its moves in order, as far as they are given.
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

    /// Puts the moves in the order that fixtures have.
    pub(super) fn sort(&mut self) {
        let key = |moved: &ListedMove| (moved.from, moved.to, moved.sequence.clone());
        self.moves.iter_mut().for_each(|moves| moves.sort_by_cached_key(key));
    }

    pub(super) fn states_mut(&mut self) -> impl Iterator<Item = &mut State> {
        self.moves.iter_mut().flatten().map(|moved| &mut moved.after).chain(&mut self.after)
    }
}

/// Whatever an engine may properly say to a request.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Reply {
    Skip(String),
    Error(String),
    #[serde(untagged)]
    Answer(Box<Answer>),
}

impl From<Result<Answer, String>> for Reply {
    fn from(result: Result<Answer, String>) -> Self {
        result.map_or_else(Self::Error, |answer| Self::Answer(Box::new(answer)))
    }
}

impl Reply {
    /// Reads an engine's line. The error completes "the engine printed a line that …".
    pub(super) fn read(
        line: &[u8],
        id: u64,
        rules: Rules,
        question: &Question,
    ) -> Result<Self, String> {
        let Ok(fields @ Value::Object(_)) = serde_json::from_slice(line) else {
            return Err("is not a JSON object; anything else belongs on standard error".to_owned());
        };
        if fields["id"] != id {
            return Err(format!("does not repeat the request's \"id\", which is {id}"));
        }
        let reason = |key: &str| match &fields[key] {
            Value::Null | Value::Bool(false) => None,
            Value::String(text) => Some(shortened(text, 300).into_owned()),
            other => Some(shortened(&other.to_string(), 300).into_owned()),
        };
        if let Some(reply) = reason("error").map(Self::Error).or(reason("skip").map(Self::Skip)) {
            return Ok(reply);
        }
        let mut answer = Answer::deserialize(&fields)
            .map_err(|error| format!("is no answer: {}", shortened(&error.to_string(), 200)))?;
        let lists_plays = lists_plays(rules.options());
        if lists_plays && answer.moves().len() > LONGEST_LIST_OF_PLAYS {
            return Err(format!("has a list of over {LONGEST_LIST_OF_PLAYS} moves"));
        }
        let mut in_moves = fields["moves"].as_array().into_iter().flatten();
        if (!lists_plays && answer.moves().len() > LONGEST_LIST)
            || in_moves.any(has_long_list)
            || has_long_list(&fields["after"])
        {
            return Err(format!("has a list of over {LONGEST_LIST} moves, pieces or colours"));
        }
        for single in answer.moves.iter_mut().flatten().flat_map(|moved| &mut moved.sequence) {
            single.colour.take_if(|colour| *colour == question.player);
        }
        match question.ask {
            _ if answer.illegal => answer = Answer { illegal: true, ..Answer::default() },
            Ask::Roll if answer.moves.is_none() => {
                return Err("has no \"moves\", which is a list even when there are none".to_owned());
            }
            Ask::Roll if answer.moves().is_empty() => {
                // To say no more than "no move" is to say that the pieces stay.
                let pieces = question.state.pieces.clone();
                answer.after.get_or_insert(State { pieces, ..State::default() });
            }
            Ask::Roll => answer.after = None,
            _ if answer.after.is_none() => {
                return Err("has no \"after\"; to leave a request out, answer \"skip\"".to_owned());
            }
            _ => answer.moves = None,
        }
        answer.states_mut().for_each(|state| state.tidy(&question.state));
        Ok(Ok(answer).into())
    }
}

fn has_long_list(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.len() > LONGEST_LIST || items.iter().any(has_long_list),
        Value::Object(fields) => fields.values().any(has_long_list),
        _ => false,
    }
}
