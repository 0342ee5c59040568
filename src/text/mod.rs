//! Bytes and users' text: decoding it, finding places in it, and showing it safely.

mod decode;
mod encoding;
mod escape;
mod guess;
mod gzip;
mod location;
mod names;
mod signs;
mod stream;
mod words;

pub use encoding::Encoding;
#[cfg(feature = "render")]
pub(crate) use escape::is_control;
pub use escape::printable;
pub(crate) use escape::{is_zero_width, quoted, shortened};
pub(crate) use guess::Guess;
pub(crate) use gzip::gunzipped;
pub(crate) use location::Location;
pub(crate) use names::folded;
#[cfg(feature = "analysis")]
pub(crate) use names::single_spaced;
pub(crate) use signs::{CROSSES, DASHES, is_quote, with_plain_line_breaks, with_plain_signs};
pub(crate) use stream::{Progress, TextStream};
#[cfg(any(feature = "render", feature = "import"))]
pub(crate) use words::capitalised;
pub(crate) use words::{counted, did_you_mean, listed, with_commas};
