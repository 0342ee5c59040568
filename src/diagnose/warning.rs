//! The words for what is doubtful in a record without breaking a rule.

use super::{Finding, message};
use crate::formats::{Format, Notice};
use crate::game::{Code, EndReason};
use crate::replay::proof::Weakness;
use crate::replay::{Found, Warning};
use crate::text::quoted;

pub(crate) const DOUBTFUL_ENCODING: &str = "this text is not UTF-8, and does not look like Windows-1252 \
    either, so names and comments may be garbled: name its encoding, as in --encoding windows-1251";

pub(super) fn explain(found: &Found<Warning>, format: Format) -> Finding {
    let plain = |code, message: &str| (code, message.to_owned());
    let (code, message) = match &found.what {
        Warning::Ruling(ruling) => {
            let mut finding = message::of_ruling(ruling, found.event, found.span.clone());
            finding.0.code = Code::Ruling;
            return finding;
        }
        Warning::Notice(Notice::SkippedText) => {
            plain(Code::SkippedText, "the text before the first tag was skipped")
        }
        Warning::Notice(Notice::DoubtfulEncoding) => plain(Code::Encoding, DOUBTFUL_ENCODING),
        Warning::Notice(Notice::NearMiss { written, meant }) => {
            let meant = match format {
                Format::Ldn => (*meant).to_owned(),
                Format::Json => format!("the field {}", format.name(meant)),
            };
            let unused = format!("the tag {} has no meaning and was not used", quoted(written));
            (Code::NearMiss, format!("{unused}; did you mean {meant}?"))
        }
        Warning::Unmarked { canonical } if canonical.is_capture() => {
            (Code::Unmarked, format!("this move captures, and in full it is written {canonical}"))
        }
        Warning::Unmarked { canonical } => (
            Code::Unmarked,
            format!("the piece does not stay where this leaves it: in full it is {canonical}"),
        ),
        Warning::NoDestinations => plain(
            Code::NoDestinations,
            "no move says where it ends, so a miscount cannot be seen in this record",
        ),
        Warning::CutOff => plain(
            Code::CutOff,
            "the game ends here without even a space, and this may be the beginning of something \
             longer",
        ),
        Warning::CommentedRound => plain(
            Code::CommentedRound,
            "# begins a comment, so these events were not checked: a round's number is written \
             with a full stop, as in 4.",
        ),
        Warning::Ended(reason) => {
            (Code::Ended, format!("{}, and not on the board", ending(*reason)))
        }
        Warning::TimeOrder { before } => {
            (Code::TimeOrder, format!("this time is lower than the one before it, {before}"))
        }
        Warning::Blank => plain(
            Code::Gap,
            "the record has a blank, so it shows only that the game can have been legal",
        ),
        Warning::OmitsPasses => plain(
            Code::Gap,
            "the record leaves out passes, so it shows only that the game can have been legal",
        ),
        Warning::Unrevealed => {
            let (commit, reveal) = (format.name("DiceCommit"), format.note("reveal"));
            let lack = format!("there is a {commit} but no {reveal}");
            (Code::Unrevealed, format!("{lack}, so the dice could not be checked"))
        }
        Warning::Weak(Weakness::SecretLength) => plain(
            Code::Weak,
            "the dice match, but the secret is not 32 to 64 bytes long, so a player may have known \
             them beforehand",
        ),
        Warning::Weak(Weakness::Nonce(first)) => (
            Code::Weak,
            format!(
                "the dice match from die number {first} on, but a server that chose that number \
                 after the seed chose the dice; if you knew it beforehand, give --trust-nonce"
            ),
        ),
        Warning::NoProof => {
            plain(Code::NoProof, "a dice proof was required, and this game has none that holds")
        }
    };
    Finding::new(code, found.event, found.span.clone(), message)
}

fn ending(reason: EndReason) -> String {
    format!("the game {}", message::describe_ending(reason))
}
