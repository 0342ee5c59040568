//! Our own end of the protocol: the right answer to a question.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::protocol::{Answer, Ask, Faces, ListedMove, Question, Reply, SingleMove, WithId};
use super::state::{ColourName, State};
use crate::game::{Colour, Game, Roll, Rules, house_rules};
use crate::record::{Action, Event};

/// The error says why the question cannot arise under these rules.
pub(super) fn answer(rules: Rules, question: &Question) -> Result<Answer, String> {
    let mut game = question.state.to_game(rules)?;
    let (colour, options) = (question.player.0, rules.options());
    if !game.table().players().contains(colour) {
        return Err(format!("{colour} is not playing"));
    }
    if let Some(roll) = question.roll().filter(|roll| !roll.suits(options.dice)) {
        return Err(format!("the roll {roll} does not fit {}", house_rules::DICE.setting(options)));
    }
    let roll = question.roll().ok_or("\"roll\" is missing: give the dice, such as [3]");
    let is_legal = match question.ask {
        Ask::Start if game.table().roller_for(colour) != colour => false,
        Ask::Start => {
            game = Game::start(*game.table(), colour);
            true
        }
        Ask::Timeout => game.try_play(&Event::timeout(colour, question.roll())).is_ok(),
        Ask::Resign => game.try_play(&Event::resign(colour)).is_ok(),
        Ask::Roll if game.turn() != Some(colour) => false,
        Ask::Roll => return answer_roll(&game, colour, roll?),
        Ask::Reroll => game.try_play(&Event::new(colour, Action::Reroll(roll?))).is_ok(),
    };
    Ok(Answer { moves: None, after: is_legal.then(|| State::in_answer(&game)), illegal: !is_legal })
}

fn answer_roll(game: &Game, player: Colour, roll: Roll) -> Result<Answer, String> {
    let (table, plays) = (game.table(), game.legal_plays(roll));
    if plays.is_empty() {
        return Err("the hand has no room for this roll".to_owned());
    }
    let mut answer = Answer { moves: Some(Vec::new()), ..Answer::default() };
    for play in plays {
        let after = State::in_answer(&game.after(player, play));
        if play.moves().is_empty() {
            answer.after = Some(after);
        } else {
            let moves = play.moves().iter().map(|it| SingleMove::of(table, player, it)).collect();
            answer.moves.get_or_insert_default().extend(ListedMove::of(
                table.options(),
                moves,
                after,
            ));
        }
    }
    answer.sort();
    Ok(answer)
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
