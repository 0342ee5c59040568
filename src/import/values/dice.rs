//! Dice in a cell.

use arrayvec::ArrayVec;

use super::text::whole_number;
use crate::game::Roll;

/// More than any turn holds.
const MOST_FACES: usize = 8;

/// What a row says was rolled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::import) enum Dice {
    #[default]
    Absent,
    /// There was a roll, and the log does not know it.
    Unknown,
    Rolled(Roll),
}

impl Dice {
    pub const fn is_given(self) -> bool {
        !matches!(self, Self::Absent)
    }

    pub const fn roll(self) -> Option<Roll> {
        if let Self::Rolled(roll) = self { Some(roll) } else { None }
    }

    pub fn is_six(self) -> bool {
        self.roll().is_some_and(|roll| roll.faces().contains(&6))
    }
}

/// The faces in a row's cells: one roll, or the several of a turn.
#[derive(Clone, Debug, Default)]
pub(in crate::import) struct Faces {
    pub known: ArrayVec<u8, MOST_FACES>,
    pub has_unknown: bool,
}

impl Faces {
    /// Adds those of a cell such as `6`, `3+5`, `[3,5]` or `?`. `None` if it holds anything else.
    pub fn add(&mut self, cell: &str) -> Option<()> {
        match whole_number(cell) {
            Some(number) => self.add_face(number)?,
            None if cell.is_empty() => {}
            None if cell == "?" => self.has_unknown = true,
            None => {
                let marks = ['+', ',', ';', ' ', '|', '/', '&', '-', ':', '[', ']', '(', ')'];
                for part in cell.split(marks).filter(|part| !part.is_empty()) {
                    self.add_face(whole_number(part)?)?;
                }
            }
        }
        Some(())
    }

    /// Some logs write 0 for no roll.
    fn add_face(&mut self, number: i64) -> Option<()> {
        match number {
            0 => Some(()),
            1..=6 => self.known.try_push(number as u8).ok(),
            _ => None,
        }
    }

    /// The faces as one roll, if they can be one.
    pub fn as_dice(&self) -> Option<Dice> {
        match self.known[..] {
            _ if self.has_unknown => Some(Dice::Unknown),
            [] => Some(Dice::Absent),
            _ => Roll::new(&self.known).map(Dice::Rolled),
        }
    }
}
