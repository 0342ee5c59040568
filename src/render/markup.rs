//! Users' text in SVG and HTML.

use crate::text::{printable, shortened};

/// Users' text, cut to `limit` characters, with nothing left in it that XML forbids or that would
/// reorder the text round it. The templates escape the rest.
pub(super) fn shown(text: &str, limit: usize) -> String {
    printable(&shortened(text, limit)).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
