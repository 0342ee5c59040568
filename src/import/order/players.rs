//! Who is who in one game. An id stands for the colour that any of the game's rows gives it.

use super::survey::Survey;
use crate::import::fields::{Details, Entry, Mark};
use crate::import::layout::Field;
use crate::import::message::{Cause, Change, Message};
use crate::import::values::{Kind, Who, is_same_label};
use crate::text::quoted;

const MOST_PLAYERS: usize = 4;
/// Enough for an id and a name for each player, and for some who came and went.
const MOST_LABELS: usize = 32;

pub(super) struct Players<'a> {
    details: &'a Details,
    pub labels: Vec<(Who, &'a str)>,
    pub names: Vec<(Who, &'a str)>,
    /// Whether a label such as `2` is a seat's number.
    has_seat_labels: bool,
    /// The latest answers, each by the details that it is for.
    remembered: [(u32, Option<Who>); 8],
}

impl<'a> Players<'a> {
    pub fn of(
        entries: &[Entry],
        about: &[Entry],
        details: &'a Details,
        survey: &Survey,
    ) -> Result<Self, Message> {
        let mut players = Self {
            details,
            labels: Vec::new(),
            names: Vec::new(),
            has_seat_labels: false,
            remembered: Default::default(),
        };
        if details.is_empty() {
            return Ok(players);
        }
        // Rows with the same texts and player as one shortly before have nothing to add.
        let mut seen = [(0, None); 8];
        let mut is_new = |entry: &&Entry| {
            let key = (entry.details, entry.who);
            entry.details > 0
                && std::mem::replace(&mut seen[entry.details as usize % 8], key) != key
        };
        let events = entries.iter().filter(|entry| entry.is_event());
        let others = entries.iter().rev().chain(about).filter(|entry| entry.kind == Kind::Join);
        let telling: Vec<&Entry> = events.chain(others).filter(&mut is_new).collect();
        for entry in telling.iter().filter(|entry| !entry.is(Mark::Labelled)) {
            let labels =
                [Field::Player, Field::Name].map(|field| details.field(entry.details, field));
            labels.into_iter().for_each(|label| players.bind(entry.who, label));
        }
        let labelled = telling.iter().filter(|entry| entry.is(Mark::Labelled) && entry.is_event());
        let unbound: Vec<_> = labelled.filter(|entry| players.bound(entry).is_none()).collect();
        let has_colours =
            entries.iter().any(|it| it.is_event() && !it.is(Mark::Labelled) && it.who.is_some());
        let are_ids = survey.has_ids_for_players() && !has_colours && players.labels.is_empty();
        players.has_seat_labels = !are_ids && unbound.iter().any(|entry| entry.who.is_some());
        for entry in unbound.into_iter().filter(|entry| are_ids || entry.who.is_none()) {
            if players.bound(entry).is_some() {
                continue;
            }
            let label = details.field(entry.details, Field::Player);
            if !are_ids || players.labels.len() == MOST_PLAYERS {
                let why = format!("{} is not a colour or a seat from 0 to 4", quoted(label));
                let message = Message::at(entry.line, Cause::Players, why);
                return Err(
                    message.advise("to say who it is", Change::SeatPlayer(label.to_owned()))
                );
            }
            players.bind(Some(Who::Unseated(players.labels.len() as u8)), label);
        }
        for field in [Field::Name, Field::Player] {
            telling.iter().for_each(|entry| players.add_name(entry, field));
        }
        Ok(players)
    }

    #[inline]
    pub fn who(&mut self, entry: &Entry) -> Option<Who> {
        if entry.is(Mark::Labelled) { self.by_label(entry) } else { entry.who }
    }

    fn by_label(&mut self, entry: &Entry) -> Option<Who> {
        let slot = entry.details as usize % self.remembered.len();
        if self.remembered[slot].0 != entry.details {
            let seat = entry.who.filter(|_| self.has_seat_labels);
            self.remembered[slot] = (entry.details, seat.or_else(|| self.bound(entry)));
        }
        self.remembered[slot].1
    }

    fn bind(&mut self, who: Option<Who>, label: &'a str) {
        let is_new = !label.is_empty() && self.labels.iter().all(|known| known.1 != label);
        if is_new && self.labels.len() < MOST_LABELS {
            self.labels.extend(who.map(|who| (who, label)));
        }
    }

    fn bound(&self, entry: &Entry) -> Option<Who> {
        let label = self.details.field(entry.details, Field::Player);
        self.labels.iter().find(|known| is_same_label(known.1, label)).map(|known| known.0)
    }

    fn add_name(&mut self, entry: &Entry, field: Field) {
        let name = self.details.field(entry.details, field);
        let Some(who) = self.who(entry).filter(|_| !name.is_empty()) else { return };
        let is_name =
            field == Field::Name || matches!(who, Who::Unseated(_)) || Who::read(name).is_none();
        if is_name && self.names.iter().all(|known| known.0 != who) {
            self.names.push((who, name));
        }
    }
}
