//! From a JSON record to tags and items. What the tags mean is settled by `Head`, as for LDN.

use super::fields::{EventFields, NoteFields, OpeningFields, Raw, RawList, RecordFields};
use super::refusal::{Read, Refusal, check_version, deeper_cause, malformed, parse, text};
use super::values::{Entries, Few, Many, Text, Word};
use crate::formats::ldn::{is_tag_name, read_result};
use crate::formats::limits::GAME_BYTES;
use crate::formats::{Format, Listed, Source, meaningful_tag};
use crate::game::{Code, Colour};
use crate::record::{Claim, Item};
use crate::text::{Location, quoted, with_plain_line_breaks};

/// The game in one record's JSON, which begins at `start` in its input.
pub(crate) fn translate(json: &str, start: Location) -> Source {
    let mut translation =
        Translation { json, start, located: (0, start), listed: Listed::new(Format::Json) };
    translation.source().unwrap_or_else(|refusal| {
        let Refusal { cause, at, message } = deeper_cause(json).unwrap_or(refusal);
        let kept = (json.len() <= GAME_BYTES).then(|| json.to_owned());
        Source::unreadable(kept, translation.locate(at), cause, message)
    })
}

struct Translation<'a> {
    json: &'a str,
    start: Location,
    /// The offset in `json` that was last located, to go on from there.
    located: (usize, Location),
    listed: Listed,
}

impl<'a> Translation<'a> {
    fn source(&mut self) -> Read<'a, Source> {
        let record: RecordFields<'a> = parse(self.json)?;
        record.ldn.map(check_version).transpose()?;
        let at = self.json;
        let refused = |message: &str| Refusal { cause: Code::Syntax, at, message: message.into() };
        if record.text.is_some() || record.damage.is_some() {
            if record.has_game_fields() {
                return Err(refused(
                    "text stands for a whole game, so it cannot go with other fields",
                ));
            }
            return self.kept_text(record);
        }
        let events = record.events.as_ref().ok_or_else(|| refused("a record needs events"))?;
        self.listed.places.reserve(events.0.len() + 16);
        self.listed.places.push(self.start);
        self.listed.push_tag("LDN", "1".to_owned());
        self.tags(&record)?;
        self.notes(record.preface.as_ref())?;
        for &raw in &events.0 {
            let fields: EventFields<'a> = parse(raw.get())?;
            let event = fields.event().map_err(|reason| malformed(raw, reason))?;
            self.item(raw, Item::Event(event))?;
            self.notes(fields.notes.as_ref())?;
        }
        let listed = std::mem::replace(&mut self.listed, Listed::new(Format::Json));
        // LDN is shorter than JSON, so only a large record can be past its limit.
        if self.json.len() > GAME_BYTES / 2 && listed.text().len() > GAME_BYTES {
            return Err(too_large(self.json));
        }
        Ok(Source::listed(listed, self.start))
    }

    /// A game that was unreadable when it was converted.
    fn kept_text(&mut self, record: RecordFields<'a>) -> Read<'a, Source> {
        let text: Option<String> = record.text.map(|text| parse(text.get())).transpose()?;
        let location = self.locate(record.text.map_or(self.json, |text| text.get()));
        if text.as_ref().is_some_and(|text| text.len() > GAME_BYTES) {
            return Err(too_large(self.json));
        }
        if let Some(damage) = record.damage {
            return Ok(Source::unreadable(text, location, damage.code.0, damage.message.0.into()));
        }
        Ok(Source::embedded(&text.unwrap_or_default(), location))
    }

    fn tags(&mut self, record: &RecordFields<'a>) -> Read<'a> {
        self.tag("Id", record.id, text)?;
        record.tags.map(|tags| self.unknown_tags(tags)).transpose()?;
        record.players.map(|players| self.players(players)).transpose()?;
        self.tag("Rules", record.rules, super::rules::read)?;
        self.tag("Seats", record.seats, |raw| {
            let Few::<Word<Colour>, 4>(seats) = parse(raw.get())?;
            Ok(seats.iter().map(|seat| seat.0.lower_name()).collect::<Vec<_>>().join(" "))
        })?;
        self.tag("Direction", record.direction, text)?;
        self.tag("Position", record.position, text)?;
        self.tag("Opening", record.opening, |raw| {
            let Many::<OpeningFields, { 1 << 15 }>(rolls) = parse(raw.get())?;
            let words =
                rolls.iter().map(|roll| format!("{}{}", roll.player.0.letter(), roll.die.0.0));
            Ok(words.collect::<Vec<_>>().join(" "))
        })?;
        self.tag("DiceCommit", record.dice_commit, text)?;
        self.tag("DiceSeed", record.dice_seed, |raw| {
            exact(text(raw)?).map_err(|reason| malformed(raw, reason))
        })
    }

    fn tag(
        &mut self,
        name: &str,
        raw: Option<Raw<'a>>,
        read: impl FnOnce(Raw<'a>) -> Read<'a, String>,
    ) -> Read<'a> {
        let Some(raw) = raw else { return Ok(()) };
        self.listed.push_tag(name.to_owned(), with_plain_line_breaks(&read(raw)?).into_owned());
        self.mark(raw);
        Ok(())
    }

    fn unknown_tags(&mut self, tags: Raw<'a>) -> Read<'a> {
        for (Text(name), value) in parse::<Entries<_, Raw<'a>>>(tags.get())?.0 {
            let reason = if !is_tag_name(&name) {
                "a name begins with a letter, and holds only letters, digits, _ and -"
            } else if meaningful_tag(&name).is_some() {
                "that name has a meaning in LDN, and tags is for those that have none"
            } else {
                self.tag(&name, Some(value), text)?;
                continue;
            };
            return Err(malformed(value, format!("{} cannot be a tag: {reason}", quoted(&name))));
        }
        Ok(())
    }

    fn players(&mut self, players: Raw<'a>) -> Read<'a> {
        if players.get().starts_with('[') {
            let Few::<Word<Colour>, 4>(colours) = parse(players.get())?;
            let nameless = |_| Ok(String::new());
            return colours
                .iter()
                .try_for_each(|at| self.tag(at.0.name(), Some(players), nameless));
        }
        let Entries::<Word<Colour>, Raw<'a>>(names) = parse(players.get())?;
        names.iter().try_for_each(|(colour, name)| self.tag(colour.0.name(), Some(*name), text))
    }

    fn notes(&mut self, notes: Option<&RawList<'a>>) -> Read<'a> {
        notes.iter().flat_map(|notes| &notes.0).try_for_each(|&raw| {
            let item = note(parse(raw.get())?).map_err(|reason| malformed(raw, reason))?;
            self.item(raw, item)
        })
    }

    fn item(&mut self, raw: Raw<'a>, item: Item<'_>) -> Read<'a> {
        if !item.is_comment() {
            self.mark(raw);
        }
        self.listed.items.push(item);
        if self.listed.items.len() > GAME_BYTES / 3 { Err(too_large(raw.get())) } else { Ok(()) }
    }

    /// Notes where the next tag or item is in the input.
    fn mark(&mut self, raw: Raw<'a>) {
        let location = self.locate(raw.get());
        self.listed.places.push(location);
    }

    /// Where a part of the record's text begins in the input.
    fn locate(&mut self, part: &str) -> Location {
        let offset = part.as_ptr().addr() - self.json.as_ptr().addr();
        let (from, location) =
            if self.located.0 <= offset { self.located } else { (0, self.start) };
        self.located = (offset, location.after(&self.json[from..offset]));
        self.located.1
    }
}

fn too_large(at: &str) -> Refusal<'_> {
    let message = "as LDN, the game is larger than the limit of 16 MiB".to_owned();
    Refusal { cause: Code::TooLarge, at, message }
}

/// LDN writes a CR as a line break, which would make an honest dice proof fail.
fn exact(text: String) -> Result<String, String> {
    if text.contains('\r') {
        Err("a seed or secret cannot hold a carriage return".into())
    } else {
        Ok(text)
    }
}

fn note(fields: NoteFields<'_>) -> Result<Item<'_>, String> {
    Ok(Item::Claim(match fields {
        NoteFields::Comment(Text(comment)) => {
            return Ok(Item::Comment(with_plain_line_breaks(comment.trim()).into_owned().into()));
        }
        NoteFields::Result(Text(result)) => read_result(&result)?,
        NoteFields::Hash(Text(digits)) => {
            Claim::hash(&digits).ok_or("a hash is 8 to 64 hex digits")?
        }
        NoteFields::Position(Text(position)) => {
            Claim::Position(position.parse().map_err(|error| format!("{error}"))?)
        }
        NoteFields::Reveal(Text(secret)) => Claim::Reveal(exact(secret.into_owned())?),
    }))
}
