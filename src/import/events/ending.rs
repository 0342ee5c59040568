//! How a log says that a game ended. A misread winner would make an honest game illegal, so whatever
//! may mean something else is left unchecked.

use super::reading::Reading;
use crate::game::{Colour, ColourList, EndReason, Game, Standing};
use crate::import::fields::Entry;
use crate::import::layout::{Alias, Field, NamedColumn};
use crate::import::order::LoggedGame;
use crate::import::values::{Kind, Reason, Who, is_among, is_same_label, simplified, whole_number};
use crate::record::Claim;

#[derive(Default)]
pub(super) struct Ending<'a> {
    /// Why it ended off the board, and the row that says so.
    pub end: Option<(EndReason, Option<&'a Entry>)>,
    pub claim: Option<Claim>,
    /// The log gives a result that cannot be checked.
    pub is_unclear: bool,
    /// The winner stands on the game's first row already, as in a table joined to that of games.
    pub is_foretold: bool,
}

pub(super) struct Winners<'a> {
    pub columns: &'a [NamedColumn],
    pub aliases: &'a [Alias],
}

impl Winners<'_> {
    /// `game` is how the game stands after its last event.
    pub fn ending<'a>(
        &self,
        logged: &'a LoggedGame<'a>,
        reading: &Reading<'_>,
        game: &Game,
    ) -> Ending<'a> {
        let is_winner = self.has(Field::Winner) || !logged.field(Field::Winner).is_empty();
        let told = logged.field(if is_winner { Field::Winner } else { Field::Result });
        let text = told.first().map_or("", |told| told.0);
        let is_draw = is_among("draw drawn tie tied", &simplified(text));
        let winner =
            self.winner(text, is_winner, logged, reading, game).filter(|_| told.len() == 1);
        let mut ending = Ending {
            claim: winner.map(|winner| Claim::Result(Some(side_of(winner, game)))),
            is_unclear: !told.is_empty() && winner.is_none(),
            is_foretold: told.first().is_some_and(|told| {
                logged.turns.len() > 1 && told.1.line <= logged.turns[0].line && told.1.is_event()
            }),
            end: None,
        };
        if game.turn().is_none() {
            return ending;
        }
        let end_row = logged.entries().iter().rfind(|entry| entry.kind == Kind::End);
        let has_points = game.table().options().score.is_some();
        let reason = match stated_reason(logged, end_row) {
            Some(Some(Reason::Time)) => EndReason::Time,
            Some(Some(Reason::Forfeit)) => EndReason::Forfeit,
            Some(Some(Reason::Agreed)) => EndReason::Agreed,
            Some(Some(Reason::Abandoned)) => EndReason::Abandoned,
            Some(Some(Reason::Ruling)) => EndReason::Ruling,
            _ if has_points && (winner.is_some() || end_row.is_some() || is_draw) => {
                EndReason::Time
            }
            Some(None) if game.done().is_empty() => {
                return Ending { is_unclear: !told.is_empty(), ..Ending::default() };
            }
            _ if is_draw => EndReason::Agreed,
            _ => return ending,
        };
        ending.end = Some((
            reason,
            end_row.or(told.first().map(|told| told.1).filter(|row| !row.is_event())),
        ));
        if is_draw && !has_points {
            ending.claim = Some(Claim::Draw);
            ending.is_unclear = false;
        }
        ending
    }

    fn has(&self, field: Field) -> bool {
        self.columns.iter().any(|column| column.field == field)
    }

    fn winner(
        &self,
        text: &str,
        is_winner: bool,
        logged: &LoggedGame<'_>,
        reading: &Reading<'_>,
        game: &Game,
    ) -> Option<Colour> {
        let survey = reading.context.survey;
        let is_number = whole_number::<i64>(text).is_some();
        // A 1 may only flag the winning row, unless the log also has winners with higher numbers.
        let may_be_flag = |who| {
            !survey.has_winner_above_one && reading.colour(who) != game.done().first().copied()
        };
        // A number may be a score, a user's id or "nobody yet", and a letter may be "yes".
        let is_label = |&who: &Who| match who {
            Who::Seat(seat) => {
                is_winner
                    && !(self.has(Field::Colour) && self.has(Field::Player))
                    && logged.turns.iter().any(|turn| turn.who == who)
                    && (seat > 0 || game.standing().is_some())
                    && !(seat == 1 && may_be_flag(who))
            }
            _ if is_number => is_winner,
            _ => text.len() > 1 || (is_winner && survey.has_initials),
        };
        let is_plain = !is_number || (is_winner && Who::read(text).is_none());
        let named = logged
            .names
            .iter()
            .chain(&logged.labels)
            .filter(|it| is_plain && is_same_label(it.1, text));
        let alias = self.aliases.iter().find(|alias| is_same_label(&alias.label, text));
        let read = alias.map(|alias| Who::Colour(alias.colour)).or_else(|| Who::read(text));
        let mut colours =
            named.map(|name| name.0).chain(read.filter(is_label)).map(|who| reading.colour(who));
        let winner = colours.next()??;
        (colours.all(|other| other == Some(winner)) && game.table().players().contains(winner))
            .then_some(winner)
    }
}

/// `Some(None)` is a reason that we do not know.
fn stated_reason(logged: &LoggedGame<'_>, end_row: Option<&Entry>) -> Option<Option<Reason>> {
    let text = |entry: &Entry, field| logged.room.details.field(entry.details, field);
    let events = || logged.entries().iter().filter(|entry| entry.is_event());
    // On one event's row alone, a reason is that event's.
    let is_of_game = |entry: &&Entry| {
        let reason = text(entry, Field::Reason);
        let is_on_all = || {
            events().nth(1).is_some() && events().all(|event| text(event, Field::Reason) == reason)
        };
        !reason.is_empty()
            && (!entry.is_event() || !text(entry, Field::Winner).is_empty() || is_on_all())
    };
    let last_rows = logged
        .entries()
        .iter()
        .rev()
        .take_while(|entry| !entry.is_event())
        .chain(events().next_back());
    let stated = logged.room.about.iter().chain(last_rows).find(is_of_game);
    let by_type = || Some(Some(Reason::read(text(end_row?, Field::Type))?));
    stated.map(|entry| Reason::read(text(entry, Field::Reason))).or_else(by_type)
}

fn side_of(winner: Colour, game: &Game) -> Standing {
    let table = game.table();
    let is_on_side = |&other: &Colour| other == winner || !table.are_opponents(winner, other);
    let side: ColourList = table.players_in_order().filter(is_on_side).collect();
    if table.options().has_teams() {
        Standing::Team(side.ranked())
    } else {
        Standing::Places(side.ranked())
    }
}
