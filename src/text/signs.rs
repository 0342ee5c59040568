//! Signs that keyboards and editors put in place of the plain ones.

/// What is read as `-`, each before any that it begins with.
pub(crate) const DASHES: [&str; 6] = ["->", "-", "–", "—", "−", "→"];

/// What is read as `x`.
pub(crate) const CROSSES: [&str; 3] = ["x", "X", "×"];

#[inline]
pub(crate) const fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '‟')
}

/// The text with LF for each CRLF and CR.
pub(crate) fn with_plain_line_breaks(text: &str) -> std::borrow::Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// The text with the plain spelling of each sign.
pub(crate) fn with_plain_signs(text: &str) -> String {
    let text =
        DASHES.iter().fold(text.replace(is_quote, "\""), |text, dash| text.replace(dash, "-"));
    CROSSES.iter().fold(text, |text, cross| text.replace(cross, "x"))
}
