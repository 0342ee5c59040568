//! From bytes as people save them to text, a block at a time.

use std::io::{self, Read};

use super::encoding::{Decode, Encoding, utf16};
use super::guess::decode_each_sequence;
use super::gzip::{Unzipped, gunzipped};

const BLOCK: usize = 64 * 1024;

pub(super) struct Decoder<'a> {
    input: Unzipped<'a>,
    block: Box<[u8]>,
    /// The bytes of `block` that are read but not yet decoded.
    held: std::ops::Range<usize>,
    /// For an encoding that is known: UTF-16, or one that was named.
    known: Option<Decode>,
}

/// What one read gave.
pub(super) struct Block<'a> {
    /// `None` if the encoding is known, so that nothing is left to guess.
    pub bytes: Option<&'a [u8]>,
    pub is_last: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(input: impl Read + Send + 'a, named: Option<Encoding>) -> io::Result<Self> {
        let (mut input, _) = gunzipped(input)?;
        let mut start = Vec::new();
        input.by_ref().take(4).read_to_end(&mut start)?;
        let mut block = vec![0; BLOCK].into_boxed_slice();
        block[..start.len()].copy_from_slice(&start);
        // A byte order mark is surer than a name that was given for many files.
        let named = named.filter(|_| !start.starts_with("\u{feff}".as_bytes()));
        let known = utf16_decoder(&start).or_else(|| named.map(Encoding::decoder));
        Ok(Self { input, block, held: 0..start.len(), known })
    }

    pub const fn is_gzip(&self) -> bool {
        matches!(self.input, Unzipped::Gzip(_))
    }

    /// Whether all that came before the last block has just passed a checksum.
    pub const fn has_passed_checksum(&self) -> bool {
        self.input.has_passed_checksum()
    }

    /// Appends the next block of text.
    pub fn read_into(&mut self, out: &mut String) -> io::Result<Block<'_>> {
        let held = self.held.len();
        self.block.copy_within(std::mem::replace(&mut self.held, 0..held), 0);
        let read = loop {
            match self.input.read(&mut self.block[held..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                other => break other?,
            }
        };
        let (bytes, is_last) = (&self.block[..held + read], read == 0);
        if let Some(known) = &mut self.known {
            known(bytes, out, is_last);
            self.held = 0..0;
            return Ok(Block { bytes: None, is_last });
        }
        let whole = if is_last { bytes.len() } else { whole_characters(bytes) };
        self.held = whole..bytes.len();
        match str::from_utf8(&bytes[..whole]) {
            Ok(text) => out.push_str(text),
            Err(_) => decode_each_sequence(&bytes[..whole], out),
        }
        Ok(Block { bytes: Some(&bytes[..whole]), is_last })
    }
}

/// By its byte order mark, or else by the zeros between its first two letters.
fn utf16_decoder(start: &[u8]) -> Option<Decode> {
    match start {
        [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0] => Some(utf16(u16::from_le_bytes)),
        [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127] => Some(utf16(u16::from_be_bytes)),
        _ => None,
    }
}

/// The length without a last character that the next block may complete.
fn whole_characters(bytes: &[u8]) -> usize {
    let lead = bytes.iter().rev().take(3).position(|&byte| byte >= 0xc0);
    match lead.map(|from_end| bytes.len() - 1 - from_end) {
        Some(at)
            if str::from_utf8(&bytes[at..]).is_err_and(|error| error.error_len().is_none()) =>
        {
            at
        }
        _ => bytes.len(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands over one byte at a time, so that every character is split between blocks.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.by_ref().take(1).read(buffer)
        }
    }

    fn decoded(bytes: &[u8]) -> String {
        let (mut decoder, mut text) = (Decoder::new(Trickle(bytes), None).unwrap(), String::new());
        while !decoder.read_into(&mut text).unwrap().is_last {}
        text
    }

    #[test]
    fn characters_survive_block_boundaries() {
        let text = "[Red \"Søren 🎲\"] R4:1→5";
        assert_eq!(decoded(text.as_bytes()), text);
        assert_eq!(
            decoded(&text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
            text
        );
        assert_eq!(
            decoded(&text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()),
            text
        );
    }

    #[test]
    fn bytes_that_are_not_utf8_are_windows_1252() {
        assert_eq!(decoded(b"\x93S\xf8ren\x94 \xc3\xb8 \xe9"), "“Søren” ø é");
    }
}
