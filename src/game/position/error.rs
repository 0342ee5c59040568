//! Why a position is refused.

use crate::game::HouseRule;

/// Why a position cannot stand, in words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub(crate) struct PositionError {
    pub(super) reason: String,
    /// The option under which no position could say such a thing, if that is the reason.
    pub option: Option<&'static HouseRule>,
}

/// Returns an error with a formatted reason, after `under OPTION =>` if one option is to blame.
macro_rules! refuse {
    (under $option:expr => $($reason:tt)*) => {
        return Err(PositionError { reason: format!($($reason)*), option: Some($option) })
    };
    ($($reason:tt)*) => {
        return Err(PositionError { reason: format!($($reason)*), option: None })
    };
}
pub(super) use refuse;
