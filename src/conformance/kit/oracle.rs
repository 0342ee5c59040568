//! Our own end of the protocol: the right answer to a question.

use super::protocol::{Answer, Ask, ListedMove, Question, SingleMove};
use super::state::State;
use crate::game::{Colour, Game, Roll, Rules, house_rules};
use crate::record::{Action, Event};

/// The error says why the question cannot arise under these rules.
pub(crate) fn answer(rules: Rules, question: &Question) -> Result<Answer, String> {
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
