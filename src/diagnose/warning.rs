//! What is doubtful in a record without breaking a rule, and the words for it.

use std::ops::Range;

use super::Finding;
use crate::formats::Notice;
use crate::game::Code;
use crate::record::Event;
use crate::text::quoted;

pub(super) enum Warning {
    Notice(Notice),
    Unmarked { canonical: Event },
    NoDestinations,
    CutOff,
    Unrevealed,
    Weak,
    NoProof,
}

impl Warning {
    pub fn at(self, event: usize, span: Range<usize>) -> Finding {
        let (code, message) = match self {
            Self::Notice(Notice::SkippedText) => (Code::SkippedText, "the text before the first tag was skipped".to_owned()),
            Self::Notice(Notice::NearMiss { written, meant }) => {
                (Code::NearMiss, format!("the tag {} has no meaning and was not used; did you mean {meant}?", quoted(&written)))
            }
            Self::Unmarked { canonical } if canonical.is_capture() => (Code::Unmarked, format!("this move captures, and in full it is written {canonical}")),
Self::Unmarked { canonical } => (Code::Unmarked, format!("the piece does not stay where this leaves it: in full it is {canonical}")),
            Self::NoDestinations => (Code::NoDestinations, "no move says where it ends, so a miscount cannot be seen in this record".to_owned()),
            Self::CutOff => (Code::CutOff, "the game ends here without even a space, and this may be the beginning of something longer".to_owned()),
            Self::Unrevealed => (Code::Unrevealed, "there is a DiceCommit but no reveal:, so the dice could not be checked".to_owned()),
            Self::Weak => (Code::Weak, "the dice match, but the secret is not 32 to 64 bytes long, so a player may have known them beforehand".to_owned()),
            Self::NoProof => (Code::NoProof, "a dice proof was required, and this game has none that holds".to_owned()),
        };
        Finding::new(code, event, span, message)
    }
}
