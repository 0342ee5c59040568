//! The dice and the moves in a row's cells.

use super::details::Slot;
use super::entry::{Entry, Mark, Step};
use crate::game::Roll;
use crate::import::layout::Field;
use crate::import::limits::CELL_BYTES;
use crate::import::rows::Row;
use crate::import::values::{
    self, Dice, Faces, Kind, Phrase, PieceId, PlaceCode, Who, is_yes, phrases, whole_number,
};
use crate::text::{counted, quoted};

const PLAY: [Field; 6] = {
    use Field::*;
    [Roll, SecondDie, Piece, From, To, Move]
};

pub(super) struct PlayReader<'a> {
    /// Whether the rules have one die, so that several faces are several rolls.
    pub has_one_die: bool,
    /// Whether a six waits for the next roll before anything moves.
    pub holds_sixes: bool,
    pub entries: &'a mut Vec<Entry>,
    pub details: &'a mut String,
}

impl PlayReader<'_> {
    /// Adds an entry for each roll and each further move. `entry` has all else that the row says.
    #[inline]
    pub fn read(&mut self, row: &Row, entry: Entry) -> Result<(), String> {
        if let Some(plain) = plain_play(row, entry) {
            debug_assert!(self.agrees_on(row, entry, &plain), "{row:?}");
            self.entries.push(plain);
            return Ok(());
        }
        self.read_any(row, entry)
    }

    /// Whether `read_any` would give just this entry. It adds nothing.
    fn agrees_on(&mut self, row: &Row, entry: Entry, plain: &Entry) -> bool {
        let before = self.entries.len();
        self.read_any(row, entry).is_ok() && self.entries.split_off(before) == [*plain]
    }

    #[inline(never)]
    fn read_any(&mut self, row: &Row, mut entry: Entry) -> Result<(), String> {
        if let Some(long) =
            PLAY.iter().map(|&field| row.get(field)).find(|it| it.len() > CELL_BYTES)
        {
            return Err(too_long(long));
        }
        let (first, second) = (row.get(Field::Roll), row.get(Field::SecondDie));
        let mut faces = Faces::default();
        let is_dice = !(row.is_spoken && first.contains('-'))
            && faces.add(first).and_then(|()| faces.add(second)).is_some();
        if !is_dice {
            faces = Faces::default();
            match (
                phrases(first, false).filter(|_| second.is_empty() && !row.has_move()),
                Kind::in_place_of_move(first),
            ) {
                (Some(said), _) if row.is_spoken || first.contains(char::is_alphabetic) => {
                    return self.add_phrases(row, entry, &said);
                }
                (_, Some(kind)) => entry.kind = kind,
                _ => return Err(not_a_roll(first, second)),
            }
        }
        let is_several_rolls = self.has_one_die && faces.known.len() > 1 && !faces.has_unknown;
        if is_several_rolls && self.add_rolls(row, entry, &faces.known)? {
            return Ok(());
        }
        entry.dice = faces.as_dice().ok_or_else(|| not_a_roll(first, second))?;
        self.add_move(row, entry, row.get(Field::Piece))
    }

    /// Sixes and the roll after them in one cell: held, or each with a piece in a list, or all idle.
    fn add_rolls(&mut self, row: &Row, mut entry: Entry, faces: &[u8]) -> Result<bool, String> {
        let pieces: Vec<_> = row
            .get(Field::Piece)
            .split([',', ';', ' ', '/', '+'])
            .filter(|it| !it.is_empty())
            .collect();
        let has_piece_each =
            pieces.len() == faces.len() && !row.has(Field::From) && !self.holds_sixes;
        let Some((_, sixes)) = faces.split_last() else { return Ok(false) };
        if !(self.holds_sixes || has_piece_each)
            || sixes.iter().any(|&face| face != 6)
            || row.has(Field::SecondDie)
        {
            return Ok(false);
        }
        for (at, &face) in faces.iter().enumerate() {
            entry.dice = Roll::new(&[face]).map_or(Dice::Unknown, Dice::Rolled);
            match (has_piece_each, at == sixes.len()) {
                (true, _) => self.add_move(row, entry, pieces[at])?,
                (false, true) => self.add_move(row, entry, row.get(Field::Piece))?,
                (false, false) => self.entries.push(Entry { kind: Kind::Pass, ..entry }),
            }
        }
        Ok(true)
    }

    fn add_move(&mut self, row: &Row, mut entry: Entry, piece: &str) -> Result<(), String> {
        // A word such as `pass` may stand where the piece or a square would.
        let mut or_word = |text: &str, what: &str| {
            let kind = Kind::in_place_of_move(text);
            entry.kind = kind.ok_or_else(|| format!("{} is not {what}", quoted(text)))?;
            Ok::<_, String>(None)
        };
        let mut place = |zone, index| match (row.get(zone), row.get(index)) {
            ("", "" | "?") => Ok(None),
            (zone, index) => match if zone.is_empty() {
                PlaceCode::read(index)
            } else {
                PlaceCode::in_zone(zone, index)
            } {
                None => or_word(
                    if index.is_empty() { zone } else { index },
                    "a square's number, nor a word such as yard or h1",
                ),
                place => Ok(place),
            },
        };
        let (from, to) = (place(Field::FromZone, Field::From)?, place(Field::ToZone, Field::To)?);
        // A cross may be a pass or a smudge, and a blank becomes a pass where nothing can move.
        let is_crossed = from.is_none() && ["x", "X", "×"].contains(&piece);
        let is_unknown =
            is_crossed || [piece, row.get(Field::From), row.get(Field::To)].contains(&"?");
        let has_places = from.is_some() || to.is_some();
        let (id, words) = match values::piece(piece) {
            Some(id) => (id, row.get(Field::Move)),
            // The places tell the move, whatever the piece is called.
            None if is_unknown || from.is_some() => (None, ""),
            None if Kind::in_place_of_move(piece).is_none() && phrases(piece, true).is_some() => {
                (None, piece)
            }
            None => (or_word(piece, "a piece's number or letter")?.and(None), ""),
        };
        entry.step = Step {
            piece: id.map(|id| id.0),
            owner: id.and_then(|id| id.1),
            from,
            to,
            capture: claims_capture(row, &entry),
        };
        if let Some(owner) = entry.step.owner.filter(|_| row.label().is_empty()) {
            entry.who = Some(Who::Colour(owner));
        }
        entry.mark(Mark::Spoken, is_unknown);
        if is_unknown && row.get(Field::From) == "?" && id.is_none() {
            entry.step = Step::default();
        }
        if words.is_empty() || has_places {
            self.entries.push(entry);
            return Ok(());
        } else if words == "?" || whole_number::<i64>(words).is_some() {
            entry.mark(Mark::Spoken, !entry.step.is_given() && words != "0");
            self.entries.push(entry);
            return Ok(());
        }
        let said = phrases(words, entry.dice.is_given() || !row.has(Field::Roll));
        let said = said
            .ok_or_else(|| format!("{} is not a move such as 27-30, out or pass", quoted(words)))?;
        self.add_phrases(row, entry, &said)
    }

    fn add_phrases(&mut self, row: &Row, mut entry: Entry, said: &[Phrase]) -> Result<(), String> {
        entry.mark(Mark::Spoken, true);
        for phrase in said {
            let &Phrase { kind, dice, piece, from, to, capture } = phrase;
            let step = Step {
                piece: piece.or(entry.step.piece),
                from,
                to,
                capture: capture || entry.step.capture,
                ..entry.step
            };
            let dice = if dice.is_given() { dice } else { entry.dice };
            self.entries.push(Entry { kind: kind.unwrap_or(entry.kind), dice, step, ..entry });
            if kind == Some(Kind::End) {
                Slot::Field(Field::Winner).pack(row.label(), self.details);
            }
            entry.dice = Dice::Absent;
            entry.step = Step::default();
        }
        Ok(())
    }
}

/// The fast path, for a row whose die, piece and squares are each a short number or empty.
#[inline(always)]
fn plain_play(row: &Row, entry: Entry) -> Option<Entry> {
    if row.is_spoken
        || row.has_any(&[Field::SecondDie, Field::Move, Field::FromZone, Field::ToZone])
    {
        return None;
    }
    let dice = match row.bytes(Field::Roll) {
        [] => Dice::Absent,
        &[face @ b'1'..=b'6'] => Dice::Rolled(Roll::one(face - b'0')),
        _ => return None,
    };
    let piece = match row.bytes(Field::Piece) {
        [] => None,
        &[id @ b'0'..=b'9'] => Some(PieceId::Number(id - b'0')),
        _ => return None,
    };
    let (from, to) = (plain_place(row.get(Field::From))?, plain_place(row.get(Field::To))?);
    let step = Step { piece, owner: None, from, to, capture: claims_capture(row, &entry) };
    Some(Entry { dice, step, ..entry })
}

/// `Some(None)` is an empty cell.
#[inline(always)]
fn plain_place(cell: &str) -> Option<Option<PlaceCode>> {
    const MOST_DIGITS: usize = 4;
    match cell.len() {
        0 => Some(None),
        1..=MOST_DIGITS => whole_number(cell).map(|number| Some(PlaceCode::Number(number))),
        _ => None,
    }
}

fn claims_capture(row: &Row, entry: &Entry) -> bool {
    entry.kind == Kind::Capture || (row.has(Field::Capture) && is_yes(row.get(Field::Capture)))
}

fn not_a_roll(first: &str, second: &str) -> String {
    format!("{} is not a roll: a die shows 1 to 6", quoted([first, second].join(" ").trim_end()))
}

pub(in crate::import) fn too_long(cell: &str) -> String {
    format!("{} is longer than {}, the limit for a cell", quoted(cell), counted(CELL_BYTES, "byte"))
}
