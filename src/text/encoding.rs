//! The encodings other than UTF-8.
//!
//! Any use of encoding_rs brings all its tables, which would be a third of the smallest
//! WebAssembly. So it is reached only by naming an encoding, and the two that are told from the
//! bytes do without it.

use std::str::FromStr;

/// Appends the text of an input's next bytes, given whether they are its last.
pub(super) type Decode = Box<dyn FnMut(&[u8], &mut String, bool) + Send>;

/// An encoding that the user has named, by any of its names on the web: `windows-1251`, `koi8-r`.
#[derive(Clone, Copy, Debug)]
pub struct Encoding {
    which: &'static encoding_rs::Encoding,
    /// A pointer, so that a program which names no encoding does not link the decoders.
    new_decoder: fn(&'static encoding_rs::Encoding) -> Decode,
}

impl FromStr for Encoding {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let which = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes())
            .ok_or("name an encoding such as windows-1251, windows-1250, koi8-r or gbk")?;
        Ok(Self { which, new_decoder: named })
    }
}

impl Encoding {
    pub(super) fn decoder(self) -> Decode {
        (self.new_decoder)(self.which)
    }
}

fn named(encoding: &'static encoding_rs::Encoding) -> Decode {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    Box::new(move |bytes, out, is_last| {
        out.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        let _ = decoder.decode_to_string(bytes, out, is_last);
    })
}

/// What is no character becomes U+FFFD.
pub(super) fn utf16(unit_of: fn([u8; 2]) -> u16) -> Decode {
    let mut held = Vec::new();
    Box::new(move |bytes, out, is_last| {
        held.extend_from_slice(bytes);
        let mut pairs = held.as_chunks().0;
        if let [whole @ .., last] = pairs
            && (0xd800..0xdc00).contains(&unit_of(*last))
        {
            // It is the first half of a character.
            pairs = whole;
        }
        let decoded = char::decode_utf16(pairs.iter().copied().map(unit_of));
        out.extend(decoded.map(|found| found.unwrap_or(char::REPLACEMENT_CHARACTER)));
        held.drain(..size_of_val(pairs));
        if is_last && !std::mem::take(&mut held).is_empty() {
            out.push(char::REPLACEMENT_CHARACTER);
        }
    })
}

pub(super) fn windows_1252(bytes: &[u8]) -> impl Iterator<Item = char> {
    /// The bytes from 0x80. Every other byte is the character with its number.
    const SIGNS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    bytes.iter().map(|&byte| {
        let sign = byte.checked_sub(0x80).and_then(|index| SIGNS.chars().nth(index.into()));
        sign.unwrap_or(byte.into())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(mut decode: Decode, bytes: &[u8], block: usize) -> String {
        let mut text = String::new();
        bytes.chunks(block).for_each(|chunk| decode(chunk, &mut text, false));
        decode(&[], &mut text, true);
        text
    }

    #[test]
    fn windows_1252_is_that_of_the_web() {
        let bytes = Vec::from_iter(0..=u8::MAX);
        let wanted = decoded(named(encoding_rs::WINDOWS_1252), &bytes, 256);
        assert_eq!(windows_1252(&bytes).collect::<String>(), wanted);
    }

    #[test]
    fn damaged_utf16_reads_as_on_the_web() {
        let units = [0x41, 0xd83c, 0xdfb2, 0xd83c, 0x42, 0xdfb2, 0xd83c, 0xd83c, 0xdfb2, 0xf8];
        let bytes: Vec<u8> = units.into_iter().flat_map(u16::to_le_bytes).collect();
        for (len, block) in (0..=bytes.len()).flat_map(|len| [(len, 1), (len, 3), (len, 64)]) {
            let wanted = decoded(named(encoding_rs::UTF_16LE), &bytes[..len], 64);
            assert_eq!(decoded(utf16(u16::from_le_bytes), &bytes[..len], block), wanted);
        }
    }
}
