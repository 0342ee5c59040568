//! What an engine says to a request, and reading its line.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::conformance::kit::protocol::{Answer, Ask, MOST_PLAYS, Question, lists_plays};
use crate::conformance::kit::state::State;
use crate::game::Rules;
use crate::text::shortened;

/// Far more than the longest request or answer, which is about 100 kB.
pub(crate) const LONGEST_LINE: usize = 1 << 20;
/// Every answer is kept until the run ends, so no list in one may be longer. 24 moves are the most.
const LONGEST_LIST: usize = 64;
/// The same for `moves` where each is a whole play. It leaves room to list a position four times.
const LONGEST_LIST_OF_PLAYS: usize = 4 * MOST_PLAYS;

/// A line with the number that ties an answer to its request.
#[derive(Serialize)]
pub(crate) struct WithId<T> {
    pub id: Value,
    #[serde(flatten)]
    pub body: T,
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
    pub(crate) fn read(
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
        answer.states_mut().for_each(|state| tidy(state, &question.state));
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

/// Takes out what engines may write as they like: the order of pieces and faces, counts of zero, and
/// empty seats whose pieces are all in the yard.
fn tidy(state: &mut State, asked: &State) {
    for pieces in state.boards_mut() {
        pieces.retain(|side, steps| {
            steps.sort_unstable();
            asked.pieces.contains_key(side) || steps.iter().any(|&step| step != 0)
        });
    }
    if let Some(before) = &mut state.before {
        before.take_if(|before| *before == state.pieces);
    }
    state.hand.iter_mut().for_each(|hand| hand.sort_unstable_by(|one, other| other.cmp(one)));
    if let Some(scores) = &mut state.scores {
        scores.retain(|side, points| asked.pieces.contains_key(side) || *points > 0);
    }
    state.timeouts.iter_mut().for_each(|counts| counts.retain(|_, count| *count > 0));
}
