//! Telling a file that was cut short from a move that was wrong.

use super::resolve;
use crate::game::{Colour, Game, Play, Roll, Standing};
use crate::record::{Action, Event, Named, WrittenMove};
use crate::text::with_plain_signs;

/// Whether `written`, the very last text of a game, is the beginning of a longer event or claim
/// that would be right in `game`.
pub(crate) fn begins_right_item(written: &str, game: &Game, has_own_numbering: bool) -> bool {
    let plain: String = with_plain_signs(written).to_lowercase().split_whitespace().collect();
    let is_open_quote = |name: &str| {
        let quotes = plain.replace("\\\\", "").replace("\\\"", "").matches('"').count();
        plain.starts_with(name) && quotes == 1
    };
    // A blank die is cut off if the event would be with some face.
    if plain.split(':').next().is_some_and(|roll| roll.contains('?')) {
        let with = |face| plain.replacen('?', face, 1);
        let faces = ["1", "2", "3", "4", "5", "6"];
        return faces
            .into_iter()
            .any(|face| begins_right_item(&with(face), game, has_own_numbering));
    }
    let own =
        |event: Event| event.map_places(|place| game.table().renumber_to_own(event.colour, place));
    let events = legal_spellings(game)
        .into_iter()
        .map(|event| if has_own_numbering { own(event) } else { event }.to_string());
    is_open_quote("position:\"")
        || is_open_quote("reveal:\"")
        || events
            .chain(true_claims(game, &plain))
            .any(|right| right.len() > plain.len() && right.to_lowercase().starts_with(&plain))
}

/// Every way to write a legal event, but for the short forms, which are beginnings of these.
fn legal_spellings(game: &Game) -> Vec<Event> {
    let mut events: Vec<_> = game.players().map(Event::resign).collect();
    let Some(colour) = game.turn() else { return Vec::new() };
    events.push(Event::timeout(colour, None));
    for roll in Roll::all(game.table().options().dice) {
        events.extend([Event::timeout(colour, Some(roll)), Event::new(colour, Action::Pass(roll))]);
        for play in game.legal_plays(roll) {
            events.extend(move_spellings(game, colour, roll, play));
        }
    }
    events.retain(|event| resolve(game, event).is_ok());
    events
}

fn move_spellings(game: &Game, colour: Colour, roll: Roll, play: Play) -> Vec<Event> {
    let canonical = Event::of_play(game, colour, play);
    let counted_to = play.moves().first().map(|played| played.counted_to);
    let mut events = Vec::new();
    for piece in canonical.from().map(Named::On).into_iter().chain((0..4).map(Named::Letter)) {
        for to in [canonical.to(), counted_to].into_iter().filter(Option::is_some) {
            events.extend([false, true].map(|capture| {
                Event::new(colour, Action::one_move(roll, WrittenMove { piece, to, capture }))
            }));
        }
    }
    events
}

fn true_claims(game: &Game, plain: &str) -> Vec<String> {
    let mut results: Vec<String> = game.turn().map(|_| "*".to_owned()).into_iter().collect();
    let spellings = |colours: &[Colour], joiner: &str| {
        let letters: Vec<_> = colours.iter().map(|colour| colour.letter().to_string()).collect();
        let names: Vec<_> = colours.iter().map(|colour| colour.name()).collect();
        [letters.join(joiner), names.join(joiner)]
    };
    match game.standing() {
        Some(Standing::Places(places)) => {
            let [letters, names] = spellings(&places, ",");
            // A lone winner's letter begins their name, but says no less.
            let is_whole = plain
                .strip_prefix("result:")
                .is_some_and(|rest| rest.eq_ignore_ascii_case(&letters));
            results.extend([letters, names].into_iter().filter(|_| !is_whole));
        }
        Some(Standing::Team(team)) => {
            results.extend([spellings(&team, "+"), spellings(&[team[1], team[0]], "+")].concat())
        }
        None => {}
    }
    let others =
        [format!("hash:{}", game.hash()), "position:\"".to_owned(), "reveal:\"".to_owned()];
    results.iter().map(|result| format!("result:{result}")).chain(others).collect()
}
