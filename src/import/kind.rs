//! What a row's type says that it is.

use super::columns::simplified;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Unstated,
    Roll,
    Move,
    Pass,
    Capture,
    Resign,
    Timeout,
    /// Chat, joining, the result: it is an event only if its cells make it one.
    Other,
    /// What was offered, asked for or refused: it is no event, whatever its cells hold.
    Aside,
}

/// In the order they are tried, so that `no_legal_move` is a pass and `roll_timeout` a timeout.
const KIND_WORDS: [(Kind, &str); 8] = [
    (Kind::Pass, "turnforfeit forfeitturn forfeitedturn sixforfeit sixesforfeit rollforfeit"),
    (Kind::Resign, "resign forfeit surrender concede quit giveup gaveup abandon"),
    (Kind::Timeout, "timeout timedout timeup expired"),
    (
        Kind::Pass,
        "pass skip nomove nolegal novalid nopossible noavailable cannotmove cantmove blocked stuck",
    ),
    (Kind::Aside, "legalmoves validmoves possible available await prompt reject invalid"),
    (Kind::Capture, "captur kill knock"),
    (Kind::Move, "move enter advance"),
    (Kind::Roll, "roll dice throw"),
];
/// With no die and no move, a row of such a type only announces one.
const ANNOUNCING_WORDS: &str = "extra again bonus request";

impl Kind {
    /// `has_play` is whether the row has a die, a piece or a square.
    pub fn of(text: &str, has_play: bool) -> Self {
        if !text.contains(char::is_alphabetic) {
            return Self::Unstated;
        }
        let text = simplified(text);
        let holds = |words: &str| words.split(' ').any(|word| text.contains(word));
        match KIND_WORDS.iter().find(|known| holds(known.1)).map_or(Self::Other, |known| known.0) {
            Self::Roll | Self::Move if !has_play && holds(ANNOUNCING_WORDS) => Self::Other,
            kind => kind,
        }
    }
}

/// Whether a row's type says that a new game begins.
pub(super) fn begins_game(text: &str) -> bool {
    let text = simplified(text);
    ["gamestart", "startgame", "newgame", "matchstart"].iter().any(|word| text.starts_with(word))
}
