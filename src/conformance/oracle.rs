//! Our own end of the protocol: the right answer to a question.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::protocol::{Answer, Ask, Faces, Moved, Question, Reply, WithId};
use super::state::{Side, State, step_of};
use crate::game::{Game, Rules, house_rules};
use crate::record::Event;

/// The error says why the question cannot arise under these rules.
pub(super) fn answer(rules: Rules, question: &Question) -> Result<Answer, String> {
    let mut game = question.state.to_game(rules)?;
    let (colour, options) = (question.player.0, rules.options());
    let told = |game: &Game| State::of(game).kept_under(options);
    if !game.table().players().contains(colour) {
        return Err(format!("{colour} is not playing"));
    }
    if let Some(roll) = question.roll().filter(|roll| !roll.suits(options.dice)) {
        return Err(format!("the roll {roll} does not fit {}", house_rules::DICE.setting(options)));
    }
    let is_legal = match question.ask {
        Ask::Start => {
            game = Game::start(*game.table(), colour);
            true
        }
        Ask::Timeout => game.try_play(&Event::timeout(colour, question.roll())).is_ok(),
        Ask::Resign => game.try_play(&Event::resign(colour)).is_ok(),
        Ask::Roll if game.turn() != Some(colour) => false,
        Ask::Roll => {
            let roll = question.roll().ok_or("\"roll\" is missing: give the dice, such as [3]")?;
            let (mut moves, mut after) = (Vec::new(), None);
            for play in game.legal_plays(roll) {
                let mut next = game.clone();
                next.play(colour, play);
                if let Some(played) = play.moves().first() {
                    let [from, to] =
                        [played.from, played.to].map(|place| step_of(game.table(), colour, place));
                    moves.push(Moved { from, to, after: told(&next) });
                } else {
                    after = Some(told(&next));
                }
            }
            moves.sort_by_key(|moved| (moved.from, moved.to));
            return Ok(Answer { moves: Some(moves), after, illegal: false });
        }
    };
    Ok(Answer { moves: None, after: is_legal.then(|| told(&game)), illegal: !is_legal })
}

/// A request as someone may type it: one of each pair of fields that say the same is enough.
#[derive(Deserialize)]
struct Typed {
    #[serde(default)]
    ask: Ask,
    rules: Option<String>,
    options: Option<Map<String, Value>>,
    state: Option<State>,
    position: Option<String>,
    player: Option<Side>,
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
    let due = state.to_game(rules)?.turn().map(Side);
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
