//! Notes that point away from the player, to the record or to the way it was checked.

use crate::formats::Format;
use crate::record::Event;
use crate::replay::mending::Mend;
use crate::text::{counted, with_commas};

pub(in crate::diagnose) const BARE_ROLL: &str =
    "a roll with nothing after it is read as no move: if a piece did move, write that too";

pub(in crate::diagnose) const HASH_FOR_DIGEST: &str = "the digits given are this game's state hash, \
    which names only its last position; `hash --digest` gives the digest";

/// `None` where the hints have said it already.
pub(in crate::diagnose) fn of_mend(mend: Mend, goes_on: bool) -> Option<String> {
    let (what, event) = match mend {
        Mend::Instead(meant) => ("this one may be miswritten", meant),
        Mend::Before(missing) if goes_on => ("it may have come before this one", missing),
        Mend::Before(_) => return None,
    };
    let sequel = if goes_on { ", and the replay goes on from there" } else { "" };
    Some(format!("the later events fit {event}, so {what}{sequel}"))
}

pub(in crate::diagnose) const EXPLAINED_FROM_ONE_GAME: &str = "the record has a gap: no way of \
    filling it gets past this point, and the fault is explained from the way that comes nearest";

pub(in crate::diagnose) const CANNOT_STAND: &str = "the ruling that follows cannot let this stand: \
    it must be a pass, or give both places of a piece that is there, by a player who is still \
    playing; otherwise leave the event out, and set the board";

pub(in crate::diagnose) fn of_blank(written: &Event, nearest: &Event) -> String {
    format!("no value makes {written} legal; it is read here as {nearest}")
}

pub(in crate::diagnose) fn of_cut_digits(longer: String) -> String {
    format!("this is the last event, and {longer} would be legal, so the file may have been cut")
}

/// A forged roll differs alone. Where most do, the record is out of step with the secret.
pub(in crate::diagnose) fn of_many_wrong_dice(
    wrong: usize,
    from_here: usize,
    has_seed: bool,
    format: Format,
) -> Option<String> {
    let seed =
        format!("a {} {}", if has_seed { "mistyped" } else { "missing" }, format.name("DiceSeed"));
    (wrong > 2 && 2 * wrong > from_here).then(|| {
        format!(
            "{} of the {} from here on differ, which {seed}, a roll left out of the record, or dice \
             numbered from 1 ({}) would explain",
            with_commas(wrong),
            counted(from_here, "roll"), format.note_with("nonce", "1")
        )
    })
}
