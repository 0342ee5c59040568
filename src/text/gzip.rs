//! Taking off gzip, and knowing how much of what came out has passed its checksum.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use flate2::bufread::GzDecoder;

type Bytes<'a> = Box<dyn Read + Send + 'a>;

const MAGIC: [u8; 2] = [0x1f, 0x8b];
const BLOCK: usize = 32 << 10;

/// An input with its gzip wrapping taken off, if it has one.
pub(crate) enum Unzipped<'a> {
    Plain(Bytes<'a>),
    Gzip(Members<'a>),
}

/// The input with its gzip wrapping taken off, and whether it had one.
pub(crate) fn gunzipped<'a>(mut input: impl Read + Send + 'a) -> io::Result<(Unzipped<'a>, bool)> {
    let mut magic = Vec::new();
    input.by_ref().take(2).read_to_end(&mut magic)?;
    let is_gzip = magic == MAGIC;
    let whole: Bytes<'a> = Box::new(Cursor::new(magic).chain(input));
    if !is_gzip {
        return Ok((Unzipped::Plain(whole), false));
    }
    let member = Some(Box::new(GzDecoder::new(BufReader::with_capacity(BLOCK, whole))));
    Ok((Unzipped::Gzip(Members { member, has_passed_checksum: false }), true))
}

impl Unzipped<'_> {
    /// Whether all that came before the last read has passed a checksum. It is `true` only right
    /// after the read that met a member's end.
    pub(super) const fn has_passed_checksum(&self) -> bool {
        matches!(self, Self::Gzip(Members { has_passed_checksum: true, .. }))
    }
}

impl Read for Unzipped<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(input) => input.read(buffer),
            Self::Gzip(members) => members.read(buffer),
        }
    }
}

/// Any number of gzip members. Zeros may follow each, as tape and tar tools leave them.
pub(crate) struct Members<'a> {
    /// `None` after the last.
    member: Option<Box<GzDecoder<BufReader<Bytes<'a>>>>>,
    has_passed_checksum: bool,
}

impl Members<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.has_passed_checksum = false;
        while let Some(member) = self.member.as_mut().filter(|_| !buffer.is_empty()) {
            // A member gives its end only once its checksum holds.
            let len = member.read(buffer)?;
            if len > 0 {
                return Ok(len);
            }
            self.has_passed_checksum = true;
            let has_more = skip_zeros(member.get_mut())?;
            let rest = self.member.take().filter(|_| has_more).map(|it| it.into_inner());
            self.member = rest.map(|rest| Box::new(GzDecoder::new(rest)));
        }
        Ok(0)
    }
}

/// Says whether anything follows.
fn skip_zeros(input: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let block = input.fill_buf()?;
        let zeros = block.iter().take_while(|&&byte| byte == 0).count();
        if zeros == 0 {
            return Ok(!block.is_empty());
        }
        input.consume(zeros);
    }
}
