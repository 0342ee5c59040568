//! A case made from a moment of a real game.

use super::cases::{Case, CaseSource, WrongEvent};
use super::depends::Depends;
use super::oracle;
use super::protocol::{Ask, Faces, Question, Request};
use super::state::{ColourName, State, step_of};
use crate::game::{Colour, Game};
use crate::record::{Action, Event};

/// Asks what `event` does in `game`. If the event is illegal there, it is listed as a wrong one.
/// `None` if no request can ask it.
pub(crate) fn case_of(game: &Game, event: &Event, id: String, about: String) -> Option<Case> {
    let (table, rules) = (game.table(), *game.rules());
    // Cases know only the usual order of seats. Another is the same game in other colours.
    let usual = |side: ColourName| ColourName(Colour::ALL[table.seats().seat_of(side.0)]);
    let ask = match event.action {
        Action::Resign => Ask::Resign,
        Action::Timeout(_) => Ask::Timeout,
        Action::Reroll(_) => Ask::Reroll,
        _ => Ask::Roll,
    };
    // A request never has a roll out of turn.
    let player = if ask == Ask::Roll { game.turn()? } else { event.colour };
    let question = Question {
        ask,
        state: State::of(game).recoloured(usual),
        player: usual(ColourName(player)),
        roll: event.roll().map(Faces),
    };
    let expect = oracle::answer(rules, &question).ok()?;
    let asked = question.state.to_game(rules).ok()?;
    let step = |place| step_of(table, event.colour, place);
    let wrong = game.clone().try_play(event).err().map(|fault| WrongEvent {
        event: Event::new(usual(ColourName(event.colour)).0, event.action).to_string(),
        code: fault.code().to_owned(),
        from: event.from().map(step),
        to: event.to().map(step),
    });
    Some(Case {
        id,
        about,
        source: CaseSource::Generated,
        depends: Depends::on_all_of(rules),
        request: Request::new(rules, &question),
        expect,
        wrong: wrong.into_iter().filter(|wrong| wrong.is_so_in(&asked)).collect(),
    })
}
