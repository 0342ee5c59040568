//! What a column is for, told by its name.

use std::str::FromStr;

use crate::text::{listed, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Game,
    Colour,
    /// Stands in for the colour where there is none, and otherwise for the name.
    Player,
    Name,
    Roll,
    SecondDie,
    Piece,
    From,
    To,
    Capture,
    Kind,
    Winner,
    /// Stands in for the winner where there is none. It may as well tell what came of one roll.
    Result,
}

/// Each field with its name in `--column`, and the names of its columns, the surest first.
const FIELDS: [(Field, &str, &str); Field::COUNT] = [
    (
        Field::Game,
        "game",
        "game match gid gameuuid matchuuid gamecode gamekey gamename room roomcode table \
         session lobby",
    ),
    (
        Field::Colour,
        "colour",
        "colour color playercolour playercolor piececolour piececolor tokencolour tokencolor \
         seat playerseat playerindex playeridx side slot",
    ),
    (Field::Player, "player", "player currentplayer activeplayer actor mover who by user p"),
    (Field::Name, "name", "playername name username nickname nick displayname"),
    (
        Field::Roll,
        "roll",
        "die1 dice1 d1 roll1 firstdie diea dicevalue dievalue diceroll dieroll rollvalue \
         diceresult rollresult dicevalues dieface diceface dicerolled dice die roll rolled face \
         faces pips throw thrown eyes d6 dicenumber value steps",
    ),
    (Field::SecondDie, "roll2", "die2 dice2 d2 roll2 seconddie dieb"),
    (
        Field::Piece,
        "piece",
        "piece token pawn counter peg marker meeple figure man coin goti movedpiece piecemoved \
         movedtoken tokenmoved movedpawn",
    ),
    (
        Field::From,
        "from",
        "from movefrom movedfrom old previous prev source src origin before start",
    ),
    (
        Field::To,
        "to",
        "to moveto movedto new destination dest dst target after end next landed final",
    ),
    (
        Field::Capture,
        "capture",
        "capture captured captures iscapture didcapture wascapture capturedpiece capturedpieces \
         capturedtoken capturedtokens capturedplayer hit kill killed kills iskill cut knockout \
         knockedout victim",
    ),
    (Field::Kind, "type", "eventtype actiontype movetype type action event kind eventname op"),
    (
        Field::Winner,
        "winner",
        "winnercolour winnercolor winningcolour winningcolor winner winnerseat winnername \
         winnerid winningplayer gamewinner wonby winners",
    ),
    (Field::Result, "result", "gameresult matchresult result outcome"),
];
/// Words that may stand before or after the name of a square's column.
const SQUARE_WORDS: &str = "position pos square sq cell field tile space steps step index idx \
                            location loc place progress";
/// Words that may follow the name of a thing that is numbered.
const NUMBER_WORDS: &str = "id index idx number num no nr";

impl Field {
    pub const COUNT: usize = 13;

    pub fn all() -> [Self; Self::COUNT] {
        FIELDS.map(|known| known.0)
    }

    pub const fn name(self) -> &'static str {
        FIELDS[self as usize].1
    }
}

/// A column that the user has named: `roll=Wurf`. With no name, the field is not read.
#[derive(Clone, Debug)]
pub(crate) struct NamedColumn {
    pub(super) field: Field,
    pub(super) name: String,
}

impl FromStr for NamedColumn {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (field, name) = text.split_once('=').ok_or("write FIELD=NAME, such as roll=Wurf")?;
        let wanted = simplified(field).replace("color", "colour");
        let known = FIELDS.iter().find(|known| known.1 == wanted).ok_or_else(|| {
            format!("{} is not {}", quoted(field), listed(FIELDS.map(|known| known.1), "or"))
        })?;
        Ok(Self { field: known.0, name: name.to_owned() })
    }
}

/// A name without its case, spaces and punctuation.
pub(super) fn simplified(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A column's field, and how sure that is: of two columns for one field, the lower rank is read.
pub(super) fn recognise(name: &str, named: &[NamedColumn]) -> Option<(Field, usize)> {
    let name = Some(name).filter(|name| name.len() <= 200).map(simplified)?;
    if name.is_empty() {
        return None;
    }
    if let Some(column) = named.iter().find(|column| simplified(&column.name) == name) {
        return Some((column.field, 0));
    }
    let is_named = |field| named.iter().any(|column| column.field == field);
    // A column that the user calls the player must not lose to one that looks like a colour.
    let is_taken = |field| is_named(field) || (field == Field::Colour && is_named(Field::Player));
    let found = FIELDS.iter().find_map(|&(field, _, names)| {
        let mut ranked = names.split(' ').zip(1..);
        ranked.find_map(|(stem, rank)| Some((field, 2 * rank + spelling(field, stem, &name)?)))
    });
    let bare_square = ["position", "pos", "square", "cell"].contains(&name.as_str());
    found.or(bare_square.then_some((Field::To, 100))).filter(|found| !is_taken(found.0))
}

/// 0 if the name is the stem, and 1 if it is the stem with a word that adds nothing.
fn spelling(field: Field, stem: &str, name: &str) -> Option<usize> {
    let is_among =
        |words: &str, rest: Option<&str>| words.split(' ').any(|word| Some(word) == rest);
    let (after, before) = (name.strip_prefix(stem), name.strip_suffix(stem));
    let is_padded = after.or(before).is_some()
        && match field {
            Field::From | Field::To => {
                is_among(SQUARE_WORDS, after) || is_among(SQUARE_WORDS, before)
            }
            Field::Game | Field::Colour | Field::Player | Field::Piece | Field::Capture => {
                is_among(NUMBER_WORDS, after)
            }
            _ => false,
        };
    // A bare "start" or "end" is as often a time, so the longer name is the surer.
    let prefers_padded = matches!(field, Field::From | Field::To | Field::Game);
    (name == stem || is_padded).then(|| usize::from(is_padded != prefers_padded))
}

/// One row's text by field. An empty text is an empty or missing cell.
#[derive(Default)]
pub(super) struct Cells([String; Field::COUNT]);

impl Cells {
    pub fn get(&self, field: Field) -> &str {
        &self.0[field as usize]
    }

    pub fn set(&mut self, field: Field, text: &str) {
        let text = super::cells::tidied(text);
        // A data frame writes the id 12 as 12.0.
        let is_id = |id: &&str| field == Field::Game && id.parse::<u64>().is_ok();
        text.strip_suffix(".0")
            .filter(is_id)
            .unwrap_or(text)
            .clone_into(&mut self.0[field as usize]);
    }

    /// Whether any of the cells that tell what happened is filled.
    pub fn has_play(&self) -> bool {
        [Field::Roll, Field::Piece, Field::From, Field::To]
            .iter()
            .any(|&field| !self.get(field).is_empty())
    }
}
