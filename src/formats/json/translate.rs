//! From a JSON record to tags and items. What the tags mean is settled by `Head`, as for LDN.

use super::event::EventFields;
use super::fields::{OpeningFields, Raw, RawList, RecordFields, is_doubt};
use super::letters::Letters;
use super::note::{NoteFields, exact};
use super::refusal::{Read, Refusal, deeper_cause, malformed, parse, read_version, text};
use super::values::{Entries, Few, Many, Text, Word};
use crate::formats::ldn::{Writer, is_tag_name, write_tag};
use crate::formats::limits::GAME_BYTES;
use crate::formats::{Format, Listed, Source, meaningful_tag};
use crate::game::{Code, Colour, Rules, Seats};
use crate::record::Item;
use crate::text::{Location, quoted, with_plain_line_breaks};

/// The game in one record's JSON, which begins at `start` in its input.
pub(crate) fn translate(json: &str, start: Location) -> Source {
    let mut translation = Translation::new(json, start);
    translation.source().unwrap_or_else(|refusal| {
        translation.listed = Listed::new(Format::Json);
        let Refusal { cause, at, message } = deeper_cause(json).unwrap_or(refusal);
        let kept = (json.len() <= GAME_BYTES).then(|| json.to_owned());
        Source::unreadable(kept, translation.locate(at), cause, message)
    })
}

pub(super) struct Translation<'a> {
    json: &'a str,
    start: Location,
    /// The offset in `json` that was last located, to go on from there.
    pub located: (usize, Location),
    pub listed: Listed,
    pub letters: Letters,
    /// LDN is shorter than JSON, so only a large record is measured against its limit.
    size: Option<SizeAsLdn>,
}

/// Counts the bytes of a game as LDN, and holds only the last item's.
struct SizeAsLdn {
    writer: Writer,
    last: String,
    bytes: usize,
}

impl SizeAsLdn {
    fn add(&mut self, write: impl FnOnce(&mut Writer, &mut String)) -> usize {
        self.last.clear();
        write(&mut self.writer, &mut self.last);
        self.bytes += self.last.len();
        self.bytes
    }
}

impl<'a> Translation<'a> {
    pub fn new(json: &'a str, start: Location) -> Self {
        let size = (json.len() > GAME_BYTES / 2).then(|| SizeAsLdn {
            writer: Writer::new(Seats::default()),
            last: String::new(),
            bytes: 0,
        });
        let letters = Letters::new(&Rules::default());
        Self { json, start, located: (0, start), listed: Listed::new(Format::Json), letters, size }
    }

    fn source(&mut self) -> Read<'a, Source> {
        let record: RecordFields<'a> = parse(self.json)?;
        record.ldn.map(read_version).transpose()?;
        let at = self.json;
        let refused = |message: &str| Refusal { cause: Code::Syntax, at, message: message.into() };
        if record.text.is_some() || record.damage.is_some() {
            let is_doubted = record.damage.as_ref().is_some_and(|damage| is_doubt(damage.code.0));
            if record.has_game_fields() && !is_doubted {
                return Err(refused(
                    "text stands for a whole game, so it cannot go with other fields: leave out either",
                ));
            }
            return self.kept_text(record);
        }
        let events = record.events.as_ref().ok_or_else(|| refused("a record needs events"))?;
        self.listed.places.reserve(events.0.len());
        self.heading(&record)?;
        events.0.iter().try_for_each(|&raw| self.event(raw))?;
        let listed = std::mem::replace(&mut self.listed, Listed::new(Format::Json));
        Ok(Source::listed(listed, self.start))
    }

    /// Adds all that comes before the events.
    pub fn heading(&mut self, record: &RecordFields<'a>) -> Read<'a> {
        let version = record.ldn.map_or(Ok(1), read_version)?;
        self.listed.places.push(self.start);
        self.listed.push_tag("LDN", version.to_string());
        self.tags(record)?;
        self.notes(record.preface.as_ref())
    }

    /// Adds an event with its notes.
    pub fn event(&mut self, raw: Raw<'a>) -> Read<'a> {
        let fields: EventFields<'a> = parse(raw.get())?;
        let event = fields.event().map_err(|reason| malformed(raw, reason))?;
        self.item(raw, Item::Event(event))?;
        self.notes(fields.notes.as_ref())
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
        if let Some(raw) = record.rules {
            let rules = super::rules::read(raw)?;
            self.letters = Letters::new(&rules.parse().unwrap_or_default());
            self.tag("Rules", Some(raw), |_| Ok(rules))?;
        }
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
        let value = with_plain_line_breaks(&read(raw)?).into_owned();
        self.measure(raw, |_, ldn| write_tag(ldn, name, &value))?;
        self.listed.push_tag(name.to_owned(), value);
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
            let fields: NoteFields<'a> = parse(raw.get())?;
            let item = fields.item().map_err(|reason| malformed(raw, reason))?;
            self.item(raw, item)
        })
    }

    fn item(&mut self, raw: Raw<'a>, mut item: Item<'_>) -> Read<'a> {
        self.letters.follow(&mut item);
        if !item.is_comment() {
            self.mark(raw);
        }
        self.measure(raw, |writer, ldn| _ = writer.item(ldn, &item))?;
        self.listed.items.push(item);
        Ok(())
    }

    fn measure(&mut self, raw: Raw<'a>, write: impl FnOnce(&mut Writer, &mut String)) -> Read<'a> {
        let is_too_large = self.size.as_mut().is_some_and(|size| size.add(write) >= GAME_BYTES);
        if is_too_large { Err(too_large(raw.get())) } else { Ok(()) }
    }

    /// Notes where the next tag or item is in the input.
    fn mark(&mut self, raw: Raw<'a>) {
        let location = self.locate(raw.get());
        self.listed.places.push(location);
    }

    /// Where a part of the record's text begins in the input.
    pub fn locate(&mut self, part: &str) -> Location {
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
