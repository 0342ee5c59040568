//! The lines that pass between `conform` and an engine.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Map, Value};

use super::state::{Side, State, Step};
use crate::game::{Kind, Roll, Rules};
use crate::text::shortened;

/// Far more than the longest request or answer, which is about 10 kB.
pub(crate) const LONGEST_LINE: usize = 1 << 20;
/// Every answer is kept until the run ends, so no list in one may be longer. 24 moves are the most.
const LONGEST_LIST: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ask {
    #[default]
    Roll,
    Start,
    Timeout,
    Resign,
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
    pub player: Side,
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
pub(crate) struct Moved {
    pub from: Step,
    pub to: Step,
    pub after: State,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Answer {
    /// Given for a roll, and only then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<Moved>>,
    /// The state that follows when no move does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<State>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub illegal: bool,
}

impl Answer {
    pub fn moves(&self) -> &[Moved] {
        self.moves.as_deref().unwrap_or_default()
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
    pub(super) fn read(line: &[u8], id: u64, question: &Question) -> Result<Self, String> {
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
        if has_long_list(&fields["moves"]) || has_long_list(&fields["after"]) {
            return Err(format!("has a list of over {LONGEST_LIST} moves, pieces or colours"));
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
