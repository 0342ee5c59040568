//! From bytes as people save them to text: gzip, UTF-16, UTF-8 and Windows-1252.

use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use flate2::read::MultiGzDecoder;

type Input<'a> = Box<dyn Read + Send + 'a>;

const BLOCK: usize = 64 * 1024;

/// The input with its gzip wrapping taken off, and whether it had one.
pub(crate) fn gunzipped<'a>(mut input: impl Read + Send + 'a) -> io::Result<(Input<'a>, bool)> {
    let mut magic = Vec::new();
    input.by_ref().take(2).read_to_end(&mut magic)?;
    let is_gzip = magic == [0x1f, 0x8b];
    let whole = Cursor::new(magic).chain(input);
    Ok((if is_gzip { Box::new(MultiGzDecoder::new(whole)) } else { Box::new(whole) }, is_gzip))
}

/// Reads text a block at a time, whatever its encoding.
pub(super) struct Decoder<'a> {
    input: Input<'a>,
    block: Box<[u8]>,
    /// How many bytes at the start of `block` are read but not yet decoded.
    held: usize,
    utf16: Option<encoding_rs::Decoder>,
}

impl<'a> Decoder<'a> {
    pub fn new(input: impl Read + Send + 'a) -> io::Result<Self> {
        let (mut input, _) = gunzipped(input)?;
        let mut start = Vec::new();
        input.by_ref().take(4).read_to_end(&mut start)?;
        let mut block = vec![0; BLOCK].into_boxed_slice();
        block[..start.len()].copy_from_slice(&start);
        let utf16 = utf16_encoding(&start).map(Encoding::new_decoder_without_bom_handling);
        Ok(Self { input, block, held: start.len(), utf16 })
    }

    /// Appends the next block of text, and says whether there may be more.
    pub fn read_into(&mut self, out: &mut String) -> io::Result<bool> {
        let read = loop {
            match self.input.read(&mut self.block[self.held..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                other => break other?,
            }
        };
        let (bytes, is_last) = (&self.block[..self.held + read], read == 0);
        if let Some(utf16) = &mut self.utf16 {
            out.reserve(utf16.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
            let _ = utf16.decode_to_string(bytes, out, is_last);
            self.held = 0;
        } else {
            let whole = if is_last { bytes.len() } else { whole_characters(bytes) };
            decode_utf8_or_1252(&bytes[..whole], out);
            self.held = bytes.len() - whole;
            self.block.copy_within(whole..whole + self.held, 0);
        }
        Ok(!is_last)
    }
}

/// By its byte order mark, or else by the zeros between its first two letters.
fn utf16_encoding(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127] => Some(UTF_16BE),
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

fn decode_utf8_or_1252(bytes: &[u8], out: &mut String) {
    if let Ok(text) = str::from_utf8(bytes) {
        return out.push_str(text);
    }
    for chunk in bytes.utf8_chunks() {
        out.push_str(chunk.valid());
        out.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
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
        let (mut decoder, mut text) = (Decoder::new(Trickle(bytes)).unwrap(), String::new());
        while decoder.read_into(&mut text).unwrap() {}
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
