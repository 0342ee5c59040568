//! Our own engine's reply to a line, as `engine` prints it.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::reply::{Reply, WithId};
use crate::conformance::kit::oracle::answer;
use crate::conformance::kit::protocol::{Answer, Ask, Faces, Question};
use crate::conformance::kit::state::{ColourName, State};
use crate::game::{Game, Rules};

/// A request as someone may type it: one of each pair of fields that say the same is enough.
#[derive(Deserialize)]
struct Typed {
    #[serde(default)]
    ask: Ask,
    rules: Option<String>,
    options: Option<Map<String, Value>>,
    state: Option<State>,
    position: Option<String>,
    player: Option<ColourName>,
    roll: Option<Faces>,
}

/// What to print for a line of input. `fixed` rules are played whatever the line asks for.
pub(crate) fn serve(line: &[u8], fixed: Option<Rules>) -> impl Serialize + use<> {
    let (id, result) = match serde_json::from_slice::<Value>(line) {
        Ok(fields) if fields.is_object() => (fields["id"].clone(), answer_fields(&fields, fixed)),
        Ok(_) => (Value::Null, Err("a request is a JSON object".to_owned())),
        Err(error) => (Value::Null, Err(format!("the line is not JSON: {error}"))),
    };
    WithId { id, body: Reply::from(result) }
}

fn answer_fields(fields: &Value, fixed: Option<Rules>) -> Result<Answer, String> {
    let typed = Typed::deserialize(fields).map_err(|error| error.to_string())?;
    let rules = match (fixed, typed.rules.or(typed.options.as_ref().map(settings))) {
        (Some(rules), _) => rules,
        (None, Some(text)) => text.parse::<Rules>().map_err(|error| error.to_string())?,
        (None, None) => Rules::default(),
    };
    let state = match (typed.state, typed.position) {
        (Some(state), _) => state,
        (None, Some(text)) => {
            State::of(&Game::from_position(rules, &text).map_err(|error| error.to_string())?)
        }
        (None, None) => return Err("a request needs \"state\" or \"position\"".to_owned()),
    };
    let due = state.to_game(rules)?.turn().map(ColourName);
    let player = typed.player.or(due).ok_or("the game is over")?;
    answer(rules, &Question { ask: typed.ask, state, player, roll: typed.roll })
}

/// Spelled-out options as the text of a rule set.
fn settings(options: &Map<String, Value>) -> String {
    fn written(value: &Value) -> String {
        match value {
            Value::String(word) => word.clone(),
            Value::Array(members) if members.is_empty() => "none".to_owned(),
            Value::Array(members) => members.iter().map(written).collect::<Vec<_>>().join(","),
            other => other.to_string(),
        }
    }
    options.iter().map(|(name, value)| format!("{name}={} ", written(value))).collect()
}
