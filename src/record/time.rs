//! When something happened in a game.

use std::fmt;

/// The time since the game began. It is displayed as seconds: `12.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Time {
    pub millis: u64,
}

impl Time {
    /// With three decimals, such a number is still exact as a JSON number.
    const MOST_WHOLE_DIGITS: usize = 12;

    /// Reads the seconds that a text begins with, up to three decimals, and gives what follows.
    #[inline(always)]
    pub fn read(text: &[u8]) -> Option<(Self, &[u8])> {
        let (mut millis, mut rest) = (0, text);
        while let [digit @ b'0'..=b'9', after @ ..] = rest {
            if text.len() - rest.len() == Self::MOST_WHOLE_DIGITS {
                return None;
            }
            millis = millis * 10 + 1000 * u64::from(digit - b'0');
            rest = after;
        }
        if rest.len() == text.len() {
            return None;
        }
        if let [b'.', b'0'..=b'9', ..] = rest {
            rest = &rest[1..];
            for worth in [100, 10, 1] {
                let [digit @ b'0'..=b'9', after @ ..] = rest else { break };
                millis += worth * u64::from(digit - b'0');
                rest = after;
            }
        }
        Some((Self { millis }, rest))
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (seconds, thousandths) = (self.millis / 1000, self.millis % 1000);
        match thousandths {
            0 => write!(f, "{seconds}"),
            _ if thousandths % 100 == 0 => write!(f, "{seconds}.{}", thousandths / 100),
            _ if thousandths % 10 == 0 => write!(f, "{seconds}.{:02}", thousandths / 10),
            _ => write!(f, "{seconds}.{thousandths:03}"),
        }
    }
}
