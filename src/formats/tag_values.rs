//! The values of the tags that have a meaning.

use super::ldn::read_event;
use super::{Format, ReadError, Tag, VERSION};
use crate::game::{Code, Colour, ColourList, Seats};
use crate::record::{Action, Direction, Event};
use crate::text::{did_you_mean, listed, quoted};

type Read<T> = Result<T, Box<ReadError>>;

pub(super) fn check_version(tag: &Tag<'_>) -> Read<()> {
    match tag.value.trim() {
        known if (1..=VERSION).any(|version| version.to_string() == known) => Ok(()),
        later
            if later.starts_with(|c| matches!(c, '1'..='9'))
                && !matches!(later, "1.0" | "2.0")
                && later.chars().all(|c| c.is_ascii_digit() || c == '.') =>
        {
            let message = format!(
                "this record is in LDN version {}, and this program reads up to version {VERSION}: a newer ludo-replay is needed",
                quoted(later)
            );
            Err(tag.refused(Code::LaterVersion, message))
        }
        other => Err(tag.refused(
            Code::BadTag,
            format!("{} is not a version of LDN: write [LDN \"1\"]", quoted(other)),
        )),
    }
}

pub(super) fn seats(tag: &Tag<'_>, format: Format) -> Read<Seats> {
    let colours: Option<Vec<Colour>> = words(&tag.value).map(Colour::from_word).collect();
    let order = colours.filter(|colours| colours.len() == 4).map(ColourList::from_iter);
    let (name, example) =
        (format.name("Seats"), format.tag("Seats", &Seats::default().to_string()));
    let message =
        format!("{name} must list all four colours once each, in order of play, as in {example}");
    order.and_then(Seats::new).ok_or_else(|| tag.refused(Code::BadTag, message))
}

pub(super) fn direction(tag: &Tag<'_>, format: Format) -> Read<Direction> {
    one_of(tag, format, Direction::ALL.map(|direction| (direction.name(), direction)))
}

pub(super) fn is_own_numbering(tag: &Tag<'_>) -> Read<bool> {
    one_of(tag, Format::Ldn, [("board", false), ("own", true)])
}

pub(super) fn opening(tag: &Tag<'_>, format: Format) -> Read<Vec<(Colour, u8)>> {
    let example = match format {
        Format::Ldn => "\"R4 Y6\"",
        Format::Json => r#"{"player": "R", "die": 4}"#,
    };
    let refused = |found: &str| {
        let name = format.name("Opening");
        tag.refused(
            Code::BadTag,
            format!(
                "{name} lists one die for each player, such as {example}, but this has {found}"
            ),
        )
    };
    let read = |word| match read_event(word) {
        Ok(Event { colour, action: Action::Pass(roll), .. }) if word.len() == 2 => {
            Ok((colour, roll.sum()))
        }
        _ => Err(refused(&quoted(word))),
    };
    let rolls = words(&tag.value).map(read).collect::<Read<Vec<_>>>()?;
    if rolls.is_empty() { Err(refused("none")) } else { Ok(rolls) }
}

pub(super) fn dice_commit(tag: &Tag<'_>, format: Format) -> Read<[u8; 32]> {
    let mut commit = [0; 32];
    hex::decode_to_slice(tag.value.trim(), &mut commit).map_err(|_| {
        tag.refused(
            Code::BadTag,
            format!("{} must be a SHA-256 hash: 64 hex digits", format.name("DiceCommit")),
        )
    })?;
    Ok(commit)
}

fn words(value: &str) -> impl Iterator<Item = &str> {
    value.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty())
}

fn one_of<T: Copy>(tag: &Tag<'_>, format: Format, values: [(&str, T); 2]) -> Read<T> {
    let (written, names) = (tag.value.trim(), values.map(|value| value.0));
    values
        .iter()
        .find(|value| value.0.eq_ignore_ascii_case(written))
        .map(|value| value.1)
        .ok_or_else(|| {
            let (all, hint) = (listed(names, "or"), did_you_mean(written, names));
            tag.refused(
                Code::BadTag,
                format!(
                    "{} cannot be {}: it takes {all}{hint}",
                    format.name(&tag.name),
                    quoted(written)
                ),
            )
        })
}
