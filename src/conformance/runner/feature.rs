//! Plain facts about a question, of the kind that one bug's failures have in common.

use std::fmt;

use crate::conformance::kit::protocol::Question;
use crate::conformance::kit::state::Step;
use crate::game::{Board, Colour};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Face(u8),
    Double,
    Player(Colour),
    Players(usize),
    AfterSix,
    SomeoneDone,
    NothingInPlay,
    PieceInYard,
    PieceOnStart,
    PieceInColumn,
    PieceAtEntrance,
    OwnPair,
    OtherPair,
}

impl Feature {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let others = [
            Self::Double,
            Self::AfterSix,
            Self::SomeoneDone,
            Self::NothingInPlay,
            Self::PieceInYard,
            Self::PieceOnStart,
            Self::PieceInColumn,
            Self::PieceAtEntrance,
            Self::OwnPair,
            Self::OtherPair,
        ];
        let faces = (1..=6).map(Self::Face);
        faces.chain(Colour::ALL.map(Self::Player)).chain((2..=4).map(Self::Players)).chain(others)
    }

    pub(super) fn is_in(self, question: &Question, board: Board) -> bool {
        let (state, roll) = (&question.state, question.roll());
        let faces = roll.as_ref().map_or(&[][..], |roll| roll.faces());
        let own = &state.pieces[&question.player];
        let entrance = Step::from(board.entrance_step());
        let column = entrance + 1..=entrance + Step::from(board.column_len());
        let has_pair = |steps: &[Step]| {
            let is_on_track = |step: Step| step != 0 && step <= entrance;
            steps.windows(2).any(|two| two[0] == two[1] && is_on_track(two[0]))
        };
        let reach = Step::from(faces.iter().sum::<u8>());
        match self {
            Self::Face(face) => faces.contains(&face),
            Self::Double => matches!(faces, [one, other] if one == other),
            Self::Player(colour) => question.player.0 == colour,
            Self::Players(count) => state.pieces.len() == count,
            Self::AfterSix => state.sixes > Some(0),
            Self::SomeoneDone => state.done.iter().any(|done| !done.is_empty()),
            Self::NothingInPlay => own.iter().all(|&step| step == 0 || step > *column.end()),
            Self::PieceInYard => own.contains(&0),
            Self::PieceOnStart => own.contains(&1),
            Self::PieceInColumn => own.iter().any(|step| column.contains(step)),
            Self::PieceAtEntrance => {
                own.iter().any(|step| (entrance - reach..=entrance).contains(step))
            }
            Self::OwnPair => has_pair(own),
            Self::OtherPair => {
                state.pieces.iter().any(|(&side, steps)| side != question.player && has_pair(steps))
            }
        }
    }
}

/// It completes "every case …".
impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Face(face) => write!(f, "rolls a {face}"),
            Self::Double => f.write_str("rolls a double"),
            Self::Player(colour) => write!(f, "is played by {}", colour.lower_name()),
            Self::Players(count) => write!(f, "has {count} players"),
            Self::AfterSix => f.write_str("follows a six"),
            Self::SomeoneDone => f.write_str("has a player who is done"),
            Self::NothingInPlay => f.write_str("has no own piece in play"),
            Self::PieceInYard => f.write_str("has an own piece in the yard"),
            Self::PieceOnStart => f.write_str("has an own piece on the start"),
            Self::PieceInColumn => f.write_str("has an own piece in the column"),
            Self::PieceAtEntrance => {
                f.write_str("has an own piece within the roll of its entrance")
            }
            Self::OwnPair => f.write_str("has an own pair on the track"),
            Self::OtherPair => f.write_str("has another colour's pair on the track"),
        }
    }
}
