//! What a row's type says that it is, and why a game ended.

use super::text::{is_among, keywords, simplified, words};

keywords! {
    /// What the user can say that a type of row is.
    RowType {
        Roll = "roll",
        Move = "move",
        Pass = "pass",
        Capture = "capture",
        Timeout = "timeout",
        Reroll = "reroll",
        Resign = "resign",
        Leave = "leave",
        Start = "start",
        Join = "join",
        End = "end",
        Ignore = "ignore",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::import) enum Kind {
    Unstated,
    Roll,
    Move,
    Pass,
    Capture,
    Timeout,
    Reroll,
    Resign,
    /// A resignation, unless the player comes back or had nothing left to give up.
    Leave,
    Start,
    Join,
    End,
    /// A new turn, or a piece picked: it is an event only if its cells make it one.
    Remark,
    /// As a remark, but of a type that we do not know.
    Unknown,
    /// Chat, or what was offered or refused: it is no event, whatever its cells hold.
    Aside,
    /// Its cells cannot be read.
    Bad,
}

/// Parts of a type, in the order they are tried, so that `no_legal_move` is a pass and
/// `roll_timeout` a timeout.
const PARTS: [(Kind, &str); 10] = [
    (Kind::Aside, "chat emoji emote sticker heartbeat reaction spectat warning notif"),
    (Kind::Reroll, "reroll rethrow"),
    (
        Kind::Pass,
        "turnforfeit forfeitturn forfeitedturn sixforfeit sixesforfeit rollforfeit turnlost",
    ),
    (Kind::Resign, "resign forfeit surrender concede quit giveup gaveup abandon"),
    (Kind::Timeout, "timeout timedout timeup expired turnmissed missedturn"),
    (
        Kind::Pass,
        "pass skip nomove nolegal novalid nopossible noavailable cannotmove cantmove blocked stuck",
    ),
    (Kind::Aside, "legalmoves validmoves possible available await prompt reject invalid illegal"),
    (Kind::Capture, "captur kill knock"),
    (Kind::Move, "move enter advance"),
    (Kind::Roll, "roll dice throw"),
];

/// Words that hold one of those parts by chance.
const LOOKALIKES: &str = "skill skills bankroll payroll enroll enrolled scroll scrolled controller \
                          controlled password passcode bypass center centered";
const GAME_WORDS: &str = "game match room table session";
const START_WORDS: &str = "start started starts starting new create created begin began init";
const END_WORDS: &str = "over end ended ends finish finished complete completed result won win \
                         wins winner abort aborted cancel cancelled canceled draw drawn closed \
                         settled terminated";
const LEAVE_WORDS: &str = "left leave leaves leaving exit exited kick kicked removed eliminated \
                           disqualified ejected";
/// With one of these, `left` or `entered` is not said of a player.
const THING_WORDS: &str = "time moves token piece pawn base yard home";
const NEXT_TURN_WORDS: &str = "extra again bonus request requested next changed change switch \
                               switched turn";
const REMARK_WORDS: &str = "turn play step round select selected pick picked choose chosen state \
                            sync snapshot update updated ready home finished goal reached safe six \
                            sixes normal regular spawn release released open opened unlock unlocked \
                            out connect connected reconnect reconnected disconnect disconnected \
                            offline online seed reveal revealed commit committed bet stake payout \
                            score timer tick pause paused resume resumed";

impl Kind {
    /// `has_play` is whether the row has a die, a piece or a square.
    pub fn of(text: &str, has_play: bool) -> Self {
        if !text.contains(char::is_alphabetic) {
            return Self::Unstated;
        }
        let words = words(text);
        let joined: String =
            words.iter().filter(|word| !is_among(LOOKALIKES, word)).cloned().collect();
        let has = |list: &str| words.iter().any(|word| is_among(list, word));
        let holds = |parts: &str| parts.split(' ').any(|part| joined.contains(part));
        let by_part = PARTS.iter().find(|known| holds(known.1)).map(|known| known.0);
        let is_of_game = has(GAME_WORDS) || (words.len() == 1 && !has_play);
        let is_of_player = !has_play && !has(THING_WORDS);
        match by_part {
            Some(Self::Aside) => Self::Aside,
            _ if has("message msg ping pong say error") => Self::Aside,
            _ if is_of_player && has(LEAVE_WORDS) => Self::Leave,
            _ if is_of_player && has("join joined joins seated") => Self::Join,
            _ if is_of_game && has(START_WORDS) => Self::Start,
            _ if holds("gamestart startgame newgame matchstart") => Self::Start,
            _ if (is_of_game && has(END_WORDS)) || holds("gameover gameend playerwon") => Self::End,
            Some(Self::Timeout | Self::Resign) if has(GAME_WORDS) && holds("time abandon") => {
                Self::End
            }
            Some(Self::Roll | Self::Move) if !has_play && has(NEXT_TURN_WORDS) => Self::Remark,
            Some(Self::Roll | Self::Move) if !has_play && holds("extra bonus") => Self::Remark,
            Some(Self::Resign) if has("cancel cancelled canceled declined offer offered") => {
                Self::Unknown
            }
            Some(kind) => kind,
            None if has("afk") => Self::Timeout,
            None if has(REMARK_WORDS) || holds("auto") => Self::Remark,
            None => Self::Unknown,
        }
    }

    /// What a word such as `pass` or `resign` means where a roll or a square should be.
    pub fn in_place_of_move(text: &str) -> Option<Self> {
        let kind = Self::of(text, false);
        matches!(kind, Self::Pass | Self::Resign | Self::Timeout | Self::Reroll).then_some(kind)
    }
}

impl From<RowType> for Kind {
    fn from(stated: RowType) -> Self {
        match stated {
            RowType::Roll => Self::Roll,
            RowType::Move => Self::Move,
            RowType::Pass => Self::Pass,
            RowType::Capture => Self::Capture,
            RowType::Timeout => Self::Timeout,
            RowType::Reroll => Self::Reroll,
            RowType::Resign => Self::Resign,
            RowType::Leave => Self::Leave,
            RowType::Start => Self::Start,
            RowType::Join => Self::Join,
            RowType::End => Self::End,
            RowType::Ignore => Self::Aside,
        }
    }
}

/// For a heading such as `Game 2` or `Rematch`, the id of the game below it, which may be empty.
pub(in crate::import) fn game_heading(text: &str) -> Option<String> {
    if text.contains('?') {
        return None;
    }
    let words: Vec<_> = text.split_whitespace().take(3).map(simplified).collect();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["game" | "match", id] if id.parse::<u32>().is_ok() => Some(id.to_owned()),
        ["new" | "next", "game" | "match"] | ["rematch"] => Some(String::new()),
        _ => None,
    }
}

/// Why a log says that a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::import) enum Reason {
    OnTheBoard,
    Time,
    Forfeit,
    Agreed,
    Abandoned,
    Ruling,
}

const REASONS: [(Reason, &str); 6] = [
    (Reason::Ruling, "ruling referee admin moderat disqualif cheat fraud banned"),
    (
        Reason::Forfeit,
        "forfeit walkover resign surrender concede quit left leave disconnect afk inactiv missed \
         kick lastplayer laststanding opponent noshow",
    ),
    (Reason::Abandoned, "abandon abort cancel crash error void shutdown"),
    (Reason::Agreed, "agree mutual draw"),
    (Reason::Time, "time clock expir limit"),
    (Reason::OnTheBoard, "normal finish complete home goal win won victory natural regular"),
];

impl Reason {
    pub fn read(text: &str) -> Option<Self> {
        let text = simplified(text);
        let holds = |parts: &str| parts.split(' ').any(|part| text.contains(part));
        REASONS.iter().find(|known| holds(known.1)).map(|known| known.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn types_are_told_by_their_words() {
        for (kind, types) in [
            (Kind::Leave, "player_left PlayerRemoved LEAVE_GAME userKicked"),
            (Kind::Remark, "TurnAdvancedEvent next_turn extra_roll player_disconnected token_home"),
            (Kind::End, "game_over MATCH_ENDED gameover game_abandoned finished matchTimeout"),
            (Kind::Start, "MATCH_CREATED game_start newgame"),
            (Kind::Pass, "TURN_SKIPPED no_legal_move three_sixes_forfeit"),
            (Kind::Reroll, "dice_rerolled RE_ROLL"),
            (Kind::Unknown, "undo power_up skill_rating player_enrolled resign_cancelled"),
        ] {
            for name in types.split(' ') {
                assert_eq!(Kind::of(name, false), kind, "{name}");
            }
        }
    }
}
