//! All that the standings need of one game. Finding it is most of the work, and needs no other game.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::finish::{Finish, finishes, result_of};
use super::status::{LeftOut, Mark};
use crate::analysis::captures::{Offer, offers};
use crate::diagnose::{Finding, Outcome, Settings, Verdict, verify_observed};
use crate::formats::{Head, Labels, Source};
use crate::game::{Colour, EndReason, Game};
use crate::record::Tags;
use crate::replay::{Observer, Seen};
use crate::text::{folded, single_spaced};

/// Two games of the same players do not begin with this many equal events by chance.
const TELLING_EVENTS: usize = 24;

/// A player, who is the same from game to game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Player {
    /// The name is folded.
    Named(String),
    Nameless(Colour),
}

/// One player's part in one game.
#[derive(Clone, Debug)]
pub(crate) struct Seat {
    pub colour: Colour,
    /// The partner's colour, if they play that too.
    pub second_colour: Option<Colour>,
    /// As this record spells it.
    pub name: Option<String>,
    pub(super) player: Player,
    /// `None` in a game that has no result.
    pub finish: Option<Finish>,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// What results call the game.
    pub name: String,
    pub id: Option<String>,
    /// In seat order, or in a game with a result from first to last.
    pub seats: Vec<Seat>,
    /// As in a `result:` claim.
    pub result: Option<String>,
    pub left_out: Option<LeftOut>,
    pub marks: Vec<Mark>,
    /// A hash of its players and its beginning, which copies of it share.
    pub(super) fingerprint: u64,
    pub(super) offers: Vec<Offer>,
}

impl Entry {
    pub fn read(source: &Source, name: String, settings: &Settings, with_offers: bool) -> Self {
        let mut gatherer = Gatherer { with_offers, ..Gatherer::default() };
        let verdict = verify_observed(source, settings, &mut gatherer);
        let mut entry = Self {
            name,
            id: Labels::of(source).ids().find(|id| !id.is_empty()).map(str::to_owned),
            seats: verdict.tags().map(seats).unwrap_or_default(),
            result: None,
            left_out: None,
            marks: Vec::new(),
            fingerprint: 0,
            offers: Vec::new(),
        };
        entry.left_out = entry.settle(&verdict).err();
        entry.fingerprint = entry.fingerprint_after(&gatherer, verdict.tags());
        entry.offers = gatherer.offers;
        entry
    }

    /// Gives each seat its finish, unless the game cannot count.
    fn settle(&mut self, verdict: &Verdict) -> Result<(), LeftOut> {
        let (Outcome::Legal, Some(game), Some(tags)) =
            (verdict.outcome(), &verdict.game, verdict.tags())
        else {
            return Err(not_legal(verdict));
        };
        for (index, seat) in self.seats.iter().enumerate() {
            if self.seats[..index].iter().any(|earlier| earlier.player == seat.player) {
                return Err(LeftOut::SameName(seat.name.clone().unwrap_or_default()));
            }
        }
        let result = result_of(verdict, game)?;
        let finishes = finishes(game, result);
        self.seats.iter_mut().for_each(|seat| seat.finish = Some(finishes[seat.colour]));
        self.seats.sort_by_key(|seat| finishes[seat.colour].place);
        self.result = Some(result.to_string());
        let has_ruling = verdict.warnings().iter().any(Finding::is_ruling)
            || game.ended() == Some(EndReason::Ruling);
        let is_played_out = game.is_decided() || game.is_decided_on_points();
        let marks = [
            verdict.declared.and(game.ended()).map(Mark::Declared),
            has_ruling.then_some(Mark::Ruling),
            (!is_played_out && verdict.declared.is_none()).then_some(Mark::StoppedEarly),
            tags.position.is_some().then_some(Mark::SetPosition),
        ];
        self.marks.extend(marks.into_iter().flatten());
        Ok(())
    }

    fn fingerprint_after(&self, gatherer: &Gatherer, tags: Option<&Tags>) -> u64 {
        let mut hasher = gatherer.beginning.clone();
        self.players().hash(&mut hasher);
        // Short games, such as two forfeits, are alike by chance, so all else must be equal too.
        if gatherer.events < TELLING_EVENTS {
            (&self.id, self.finishes(), tags.map(|tags| &tags.unknown)).hash(&mut hasher);
        }
        hasher.finish()
    }

    /// The result, however it is spelled: of two players, `R` and `R,Y` are the same.
    pub(super) fn finishes(&self) -> Vec<(Colour, Option<Finish>)> {
        self.seats.iter().map(|seat| (seat.colour, seat.finish)).collect()
    }

    /// Who plays each colour.
    pub(super) fn players(&self) -> [Option<&Player>; 4] {
        let plays =
            |seat: &Seat, colour| seat.colour == colour || seat.second_colour == Some(colour);
        Colour::ALL.map(|colour| Some(&self.seats.iter().find(|seat| plays(seat, colour))?.player))
    }
}

fn not_legal(verdict: &Verdict) -> LeftOut {
    let fault = verdict.deciding_fault();
    let message = fault.map(ToString::to_string).unwrap_or_default();
    match verdict.outcome() {
        Outcome::Illegal => {
            LeftOut::Illegal { event: fault.map_or(0, Finding::event), fault: message }
        }
        _ => LeftOut::Unreadable { line: fault.map_or(0, Finding::line), cause: message },
    }
}

/// Someone who plays both colours of a team has one seat.
fn seats(tags: &Tags) -> Vec<Seat> {
    let table = tags.table();
    let mut seats = Vec::<Seat>::new();
    for (colour, written) in tags.named_players() {
        let key = Some(folded(written)).filter(|key| !key.is_empty());
        let name = key.is_some().then(|| single_spaced(written));
        let player = key.map_or(Player::Nameless(colour), Player::Named);
        let is_played_by_partner = name.is_none() && table.roller_for(colour) != colour;
        match seats.iter_mut().find(|seat| table.partner(colour) == Some(seat.colour)) {
            Some(partner) if partner.player == player || is_played_by_partner => {
                partner.second_colour = Some(colour);
            }
            _ => seats.push(Seat { colour, second_colour: None, name, player, finish: None }),
        }
    }
    seats
}

#[derive(Default)]
struct Gatherer {
    with_offers: bool,
    offers: Vec<Offer>,
    /// Of the first position and the first events.
    beginning: DefaultHasher,
    events: usize,
}

impl Observer for Gatherer {
    fn begin(&mut self, _: &Head<'_>, start: &Game) {
        start.position().hash(&mut self.beginning);
    }

    fn see(&mut self, seen: &Seen<'_>) {
        let Some(played) = &seen.played else { return };
        if self.events < TELLING_EVENTS {
            let event = played.event.in_full(played.before, played.play).with_sorted_dice();
            (event.colour, event.action).hash(&mut self.beginning);
            self.events += 1;
        }
        let is_as_written = seen.item.event().is_some_and(|event| !event.has_blank());
        let is_own_choice = !played.event.is_auto() && !played.is_stood;
        if self.with_offers && seen.is_certain && is_as_written && is_own_choice {
            self.offers.extend(offers(played.before, &played.play));
        }
    }
}
