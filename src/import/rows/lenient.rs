//! JSON as it is found, made strict.
//!
//! Comments and Markdown fences become spaces, Python's quotes and words become JSON's, a number too
//! long for 64 bits becomes a string, and half a surrogate pair becomes U+FFFD.

/// The most digits that always fit in 64 bits.
const SAFE_DIGITS: usize = 18;
const ESCAPE_LEN: usize = r"\ud83c".len();
const REPLACEMENT: &[u8] = br"\ufffd";

#[derive(Default)]
pub(super) struct Lenient {
    state: State,
    /// A bare word, or the escapes that may be a surrogate pair, until its end shows.
    held: Vec<u8>,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Between,
    /// Each with the quote that will close the string.
    InString(u8),
    InEscape(u8),
    InComment,
}

pub(super) fn strict(text: &str) -> Vec<u8> {
    let (mut lenient, mut out) = (Lenient::default(), Vec::with_capacity(text.len()));
    lenient.push(text.as_bytes(), &mut out);
    lenient.finish(&mut out);
    out
}

impl Lenient {
    pub fn push(&mut self, text: &[u8], out: &mut Vec<u8>) {
        text.iter().for_each(|&byte| self.push_byte(byte, out));
    }

    pub fn finish(&mut self, out: &mut Vec<u8>) {
        self.end_word(out);
    }

    fn push_byte(&mut self, byte: u8, out: &mut Vec<u8>) {
        match (self.state, byte) {
            (State::InEscape(quote), _) => self.push_escaped(quote, byte, out),
            (State::Between, b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'.' | b'+' | b'-') => {
                self.held.push(byte);
            }
            (State::Between, _) | (_, b'\n') => {
                self.end_word(out);
                let (state, written) = match byte {
                    b'"' | b'\'' => (State::InString(byte), b'"'),
                    b'/' | b'#' | b'`' => (State::InComment, b' '),
                    _ => (State::Between, byte),
                };
                self.state = state;
                out.push(written);
            }
            (State::InComment, _) => out.push(b' '),
            (State::InString(quote), b'\\') => {
                self.state = State::InEscape(quote);
                self.held.push(byte);
            }
            (State::InString(quote), _) if byte == quote => {
                self.state = State::Between;
                out.push(b'"');
            }
            (State::InString(_), b'"') => out.extend(br#"\""#),
            (State::InString(_), _) => out.push(byte),
        }
    }

    fn end_word(&mut self, out: &mut Vec<u8>) {
        let is_long = self.held.len() > SAFE_DIGITS && self.held.iter().all(u8::is_ascii_digit);
        match &self.held[..] {
            b"NaN" | b"nan" | b"None" | b"undefined" | b"Infinity" | b"-Infinity" => {
                out.extend(b"null")
            }
            b"True" | b"False" => out.extend(self.held.to_ascii_lowercase()),
            digits if is_long => out.extend([b"\"", digits, b"\""].concat()),
            word => out.extend(word),
        }
        self.held.clear();
    }

    fn push_escaped(&mut self, quote: u8, byte: u8, out: &mut Vec<u8>) {
        self.held.push(byte);
        let (first, second) = self.held.split_at(ESCAPE_LEN.min(self.held.len()));
        let may_be_low =
            second.iter().zip(br"\ud").all(|(found, due)| found.eq_ignore_ascii_case(due));
        let (written, used) = match (first, surrogate(first)) {
            ([_, b'\''], _) => (&first[1..], first.len()),
            ([_, b'u', ..], _) if first.len() < ESCAPE_LEN => return,
            (_, None) => (first, first.len()),
            (_, Some(Half::High)) if surrogate(second) == Some(Half::Low) => {
                (&self.held[..], self.held.len())
            }
            (_, Some(Half::High)) if may_be_low && second.len() < ESCAPE_LEN => return,
            (_, Some(_)) => (REPLACEMENT, ESCAPE_LEN),
        };
        out.extend(written);
        self.state = State::InString(quote);
        let rest = self.held.split_off(used);
        self.held.clear();
        self.push(&rest, out);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Half {
    High,
    Low,
}

fn surrogate(escape: &[u8]) -> Option<Half> {
    match escape.to_ascii_lowercase()[..] {
        [b'\\', b'u', b'd', b'8' | b'9' | b'a' | b'b', _, _] => Some(Half::High),
        [b'\\', b'u', b'd', b'c'..=b'f', _, _] => Some(Half::Low),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn loose_json_keeps_its_meaning() {
        for (loose, strict) in [
            (r#"["\ud83c\udfb2 \ud83c", "\udfb2\n"]"#, r#"["\ud83c\udfb2 \ufffd", "\ufffd\n"]"#),
            (r#""\ud83c\ud83c\udfb2\ud83c\"""#, r#""\ufffd\ud83c\udfb2\ufffd\"""#),
            (r#"{'a': None, 'b\'"': [True, NaN]}"#, r#"{"a": null, "b'\"": [true, null]}"#),
            ("[20261225092110000001, 1.5e3] // 1", r#"["20261225092110000001", 1.5e3]     "#),
        ] {
            assert_eq!(String::from_utf8(super::strict(loose)).unwrap(), strict);
        }
    }
}
