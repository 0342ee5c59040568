//! Telling a file that was cut short from a move that was wrong.

use super::resolve;
use crate::game::{Colour, Game, Move, MoveByMove, Piece, Place, Roll, Standing};
use crate::record::{Action, Event, Named, WrittenMove};
use crate::sorting::SortOn;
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
    if matches!(plain.as_bytes(), [_, b'?', ..] | [_, _, b'+', b'?', ..]) && !plain.starts_with('?')
    {
        let with = |face| plain.replacen('?', face, 1);
        let faces = ["1", "2", "3", "4", "5", "6"];
        return faces
            .into_iter()
            .any(|face| begins_right_item(&with(face), game, has_own_numbering));
    }
    let own = |event: Event| event.in_own_numbers(game.table());
    let events = legal_spellings(game)
        .into_iter()
        .map(|event| if has_own_numbering { own(event) } else { event }.to_string());
    is_open_quote("position:\"")
        || begins_right_moves(&plain, game, has_own_numbering)
        || is_open_quote("reveal:\"")
        || events
            .chain(true_claims(game, &plain))
            .any(|right| right.len() > plain.len() && right.to_lowercase().starts_with(&plain))
}

/// Every way to write a legal event that plays no move.
fn legal_spellings(game: &Game) -> Vec<Event> {
    let mut events: Vec<_> = game.players().map(Event::resign).collect();
    let Some(colour) = game.turn() else { return Vec::new() };
    events.push(Event::timeout(colour, None));
    for roll in Roll::all(game.table().options().dice) {
        let actions = [Action::Timeout(Some(roll)), Action::Pass(roll), Action::Reroll(roll)];
        events.extend(actions.map(|action| Event::new(colour, action)));
        if let Some(piece) = game.penalty(roll) {
            for named in [Named::On(game.place_of(piece)), Named::Letter(piece.index)] {
                let penalty = WrittenMove::new(named, Some(Place::YARD), false);
                events.push(Event::new(colour, Action::one_move(roll, penalty)));
            }
        }
    }
    events.retain(|event| resolve(game, event).is_ok());
    events
}

/// Whether the text is the beginning of a longer legal event that has moves.
fn begins_right_moves(plain: &str, game: &Game, has_own_numbering: bool) -> bool {
    let Some(player) = game.turn() else { return false };
    Roll::all(game.table().options().dice).any(|roll| {
        let head = format!("{}{roll}:", player.letter()).to_lowercase();
        let rest = plain.strip_prefix(&head).or(head.starts_with(plain).then_some(""));
        let begun = rest.and_then(|_| MoveByMove::begin(game, roll));
        rest.zip(begun)
            .is_some_and(|(rest, mut begun)| goes_on(rest, &mut begun, player, has_own_numbering))
    })
}

/// The same for the text that follows the moves made so far.
fn goes_on(text: &str, roll: &mut MoveByMove, player: Colour, has_own_numbering: bool) -> bool {
    roll.choices().into_iter().any(|choice| {
        let spellings = move_spellings(roll.board(), player, &choice, has_own_numbering);
        spellings.into_iter().any(|(spelling, piece)| {
            if !roll.make(Move { piece, ..choice }) {
                return false;
            }
            let is_begun = match text.strip_prefix(&spelling) {
                None => spelling.starts_with(text),
                Some("") => roll.play().is_none(),
                Some(rest) => rest
                    .strip_prefix('/')
                    .is_some_and(|next| goes_on(next, roll, player, has_own_numbering)),
            };
            roll.take_back();
            is_begun
        })
    })
}

/// Every way to write a legal move, in lower case, each with the piece that it names.
fn move_spellings(
    game: &Game,
    player: Colour,
    made: &Move,
    has_own_numbering: bool,
) -> Vec<(String, Piece)> {
    let (table, owner) = (game.table(), made.piece.colour);
    let name = |at: Place| if has_own_numbering { table.renumber_to_own(owner, at) } else { at };
    let named = table.options().allows_partner_moves().then(|| format!("{}:", owner.letter()));
    let unnamed = (game.usual_colour_of(player) == owner).then(String::new);
    let by_letter = game.pieces_of(owner).filter(|&piece| game.place_of(piece) == made.from);
    let mut pieces = vec![(name(made.from).to_string(), made.piece)];
    pieces.extend(by_letter.map(|piece| (piece.letter().to_string(), piece)));
    let mut endings = vec![String::new()];
    for to in [game.destination_of(made), made.counted_to] {
        endings.push(format!("-{}", name(to)));
    }
    for to in [made.to, made.counted_to].into_iter().filter(|_| made.captures.any()) {
        endings.push(format!("x{}", name(to)));
    }
    endings.sort_on(Clone::clone);
    endings.dedup();
    let mut spellings = Vec::new();
    for prefix in named.into_iter().chain(unnamed) {
        for (word, piece) in &pieces {
            let spell = |ending| (format!("{prefix}{word}{ending}").to_lowercase(), *piece);
            spellings.extend(endings.iter().map(spell));
        }
    }
    spellings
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
