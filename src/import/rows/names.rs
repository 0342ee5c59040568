//! The names that logs give their columns. All are simplified: lower case, with no punctuation.

use crate::import::layout::Field;
use crate::import::values::is_among;

/// The names of each field's column, the surest first.
const NAMES: [(Field, &str); 26] = [
    (
        Field::Game,
        "game match gid gameuuid matchuuid gamecode gamekey gamename room roomcode table \
         session lobby matchcode matchkey roomname episode",
    ),
    (
        Field::Colour,
        "colour color playercolour playercolor piececolour piececolor tokencolour tokencolor \
         seat playerseat playerindex playeridx side slot pawncolour pawncolor",
    ),
    (
        Field::Player,
        "player currentplayer activeplayer actor mover who by user p uid account socket agent",
    ),
    (Field::Name, "playername name username nickname nick displayname"),
    (
        Field::Roll,
        "die1 dice1 d1 roll1 firstdie diea dicevalue dievalue diceroll dieroll rollvalue \
         diceresult rollresult dicevalues dieface diceface dicerolled dice die roll rolled face \
         faces pips throw thrown eyes d6 dicenumber rolledvalue rollednumber dicerolls rolls \
         diceval dicenum value val steps",
    ),
    (Field::SecondDie, "die2 dice2 d2 roll2 seconddie dieb"),
    (
        Field::Piece,
        "piece token pawn counter peg marker meeple figure man coin goti movedpiece piecemoved \
         movedtoken tokenmoved movedpawn pawnmoved selectedtoken selectedpiece chosentoken \
         chosenpiece",
    ),
    (Field::From, "from movefrom movedfrom old previous prev source src origin before start"),
    (Field::To, "to moveto movedto new destination dest dst target after end next landed final"),
    (Field::Move, "move moves"),
    (
        Field::Capture,
        "capture captured captures iscapture didcapture wascapture capturedpiece capturedpieces \
         capturedtoken capturedtokens capturedplayer hit kill killed kills iskill cut iscut knockout \
         knockedout victim",
    ),
    (
        Field::Type,
        "eventtype actiontype movetype type action event kind eventname op msgtype ev evt",
    ),
    (
        Field::Auto,
        "auto isauto automove isautomove automoved autoplay autoplayed isautoplay autoroll \
         autorolled automatic wasauto timedout istimeout timeout",
    ),
    (
        Field::Winner,
        "winnercolour winnercolor winningcolour winningcolor winner winnerseat winnername \
         winnerid winningplayer gamewinner wonby winners winneruserid winnerplayerid",
    ),
    (Field::Result, "gameresult matchresult result outcome"),
    (
        Field::Reason,
        "endreason finishreason winreason endedreason gameoverreason terminationreason \
         termination endtype wintype endedby reason cause",
    ),
    (
        Field::Sequence,
        "seq sequence eventseq moveseq event logid rowid messageid msgid actionid moveid serial \
         ordinal",
    ),
    (Field::Id, "id uuid"),
    (
        Field::Turn,
        "ply eventorder order move action roll step index idx no nr n num turn turncount round",
    ),
    (
        Field::Time,
        "timestamp ts createdat occurredat eventtime playedat movedat loggedat servertime \
         timestampms tsms timestamputc datetime created insertedat sentat time timeutc at when \
         date clock t",
    ),
    (Field::Seconds, "elapsed elapseds elapsedsec elapsedsecs elapsedseconds gametime seconds"),
    (Field::Milliseconds, "elapsedms elapsedmillis gametimems offsetms timems tms ms"),
    (
        Field::Commit,
        "dicecommit dicecommitment serverseedhash hashedserverseed serverseedhashed seedhash \
         secrethash serverseedcommit seedcommit seedcommitment commithash commitmenthash \
         serverhash serverseedsha256 commitment commit",
    ),
    (Field::Seed, "diceseed clientseed publicseed playerseed combinedseed seed"),
    (
        Field::Secret,
        "dicesecret serverseed revealedserverseed serverseedrevealed revealedseed seedreveal \
         serversecret revealedsecret secret reveal",
    ),
    (Field::Nonce, "nonce startnonce firstnonce noncestart dicenonce rollnonce"),
];

/// Words that may stand before or after the name of a square's column.
const SQUARE_WORDS: &str = "position pos square sq cell field tile space steps step index idx \
                            location loc place progress";
const ZONE_WORDS: &str = "zone area region section type kind";
/// Words that may follow the name of a thing that is numbered.
const NUMBER_WORDS: &str = "id index idx number num no nr";
/// With no such word after them, these name something else.
const COUNTED_THINGS: &str = "event move action roll";
/// Less sure than any name in the list.
const LAST_RANK: u16 = 100;

/// What usually holds rows or games in JSON.
const HOLDERS: &str = "events moves rows log logs history turns rounds actions data records entries \
                       items plays rolls steps game games match matches movelog movehistory gamelog \
                       eventlog result results payload response replay move submoves movesmade";
/// Parts of names for what could have happened, or for how things stand.
const ASIDES: &str = "legal valid possible available movable options choices state board \
                      tokens pieces pawns positions rules settings config standings ranking";

/// A column's field, and how sure that is: of two columns for one field, the lower rank is read.
pub(super) fn field_of(name: &str) -> Option<(Field, u16)> {
    let found = NAMES.iter().find_map(|&(field, names)| {
        let mut ranked = names.split(' ').zip(1..);
        ranked.find_map(|(stem, rank)| Some((field, 2 * rank + spelling(field, stem, name)?)))
    });
    let zone = || {
        let stem = ZONE_WORDS.split(' ').find_map(|word| name.strip_suffix(word))?;
        let names = |field| NAMES.iter().any(|known| known.0 == field && is_among(known.1, stem));
        zone_of([Field::From, Field::To].into_iter().find(|&field| names(field))?)
    };
    let bare_square = is_among("position pos square cell", name).then_some(Field::To);
    found.or_else(|| Some((zone().or(bare_square)?, LAST_RANK)))
}

/// 0 if the name is the stem, and 1 if it is the stem with a word that adds nothing.
fn spelling(field: Field, stem: &str, name: &str) -> Option<u16> {
    use Field::*;
    let is_word = |words: &str, rest: Option<&str>| rest.is_some_and(|rest| is_among(words, rest));
    let after = name.strip_prefix(stem);
    let is_padded = match field {
        From | To => is_word(SQUARE_WORDS, after) || is_word(SQUARE_WORDS, name.strip_suffix(stem)),
        Game | Colour | Player | Piece | Capture | Sequence | Turn => is_word(NUMBER_WORDS, after),
        _ => false,
    };
    let needs_padding = matches!(field, Sequence | Turn) && is_among(COUNTED_THINGS, stem);
    // A bare "start" or "end" is as often a time, so the longer name is the surer.
    let prefers_padded = matches!(field, From | To | Game);
    (is_padded || (name == stem && !needs_padding)).then(|| u16::from(is_padded != prefers_padded))
}

const fn zone_of(place: Field) -> Option<Field> {
    match place {
        Field::From => Some(Field::FromZone),
        Field::To => Some(Field::ToZone),
        _ => None,
    }
}

/// The field of a key in an object that stands for `outer`, as `index` in `"from": {"index": 5}`.
pub(super) fn field_within(outer: Field, key: &str) -> Option<(Field, u16)> {
    use Field::*;
    let own = field_of(key);
    let is_one_of = |fields: &[Field]| own.filter(|own| fields.contains(&own.0));
    let is_number = is_among(NUMBER_WORDS, key) || is_among("uuid value", key);
    let itself = Some((outer, LAST_RANK));
    match outer {
        From | To if is_among(ZONE_WORDS, key) || is_among("state status row r y", key) => {
            Some((zone_of(outer)?, LAST_RANK))
        }
        From | To if is_among(SQUARE_WORDS, key) || is_among("col column c x offset", key) => {
            Some((outer, LAST_RANK - 1))
        }
        From | To if is_number || key == "n" => itself,
        From | To => None,
        Piece | Player | Colour | Game if is_number => itself,
        Piece => is_one_of(&[Piece, Colour, From, To]),
        Player | Colour => is_one_of(&[Colour, Name]),
        Game => is_one_of(&[Game, Winner, Reason, Commit, Seed, Secret, Nonce]),
        Winner if is_number => itself,
        Winner => is_one_of(&[Colour, Name, Player]).map(|own| (Winner, own.0 as u16)),
        Time if is_among("seconds date", key) => itself,
        Time | Capture => None,
        Commit | Secret | Seed if key == "hash" => Some((Commit, LAST_RANK)),
        Roll if is_among("result values number", key) => itself,
        Type if key == "name" => itself,
        _ => own.filter(|own| own.0 != Id),
    }
}

/// The number in `dice3` or `d6`. Beside a third, `dice1` and `dice2` are no two dice, but two of
/// the columns that each mark one face.
pub(super) fn die_number(name: &str) -> Option<u8> {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    name[stem.len()..].parse().ok().filter(|_| is_among("die dice d roll", stem))
}

pub(super) fn is_holder(key: &str) -> bool {
    is_among(HOLDERS, key)
}

pub(super) fn is_aside(key: &str) -> bool {
    !is_holder(key) && ASIDES.split(' ').any(|word| key.contains(word))
}

pub(super) fn lists_players(key: &str) -> bool {
    is_among("players seats participants names colors colours", key)
}
