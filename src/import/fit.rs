//! How well a layout fits a log, and what its misfits suggest instead.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::cells::PlaceCode;
use super::events::{Reading, Unread};
use super::layout::Layout;
use super::rows::{Log, LoggedGame, Row};
use crate::game::{Colour, Fault, Place, Roll, Rules, Table};
use crate::record::{Action, Event};
use crate::replay::Refusal;

/// The cost of a row that a slip would explain, of one that none would, and of one with no meaning.
pub(super) const SLIP: u32 = 1;
const WILD: u32 = 2;
const MEANINGLESS: u32 = 3;
/// How many squares a slip in counting may be off by.
pub(super) const SLIP_SQUARES: u8 = 3;

/// How often the rows point to each value.
pub(super) type Votes<T> = BTreeMap<T, u32>;

#[derive(Clone, Debug, Default)]
pub(super) struct Fit {
    pub cost: u32,
    pub moves: Tally,
    /// The moves that had to turn into the column.
    pub entries: Tally,
    /// The moves that are logged as captures. A misfit is one that captures nothing.
    pub captures: Tally,
    /// The same for two layouts that give the same games, however the board is turned.
    pub fingerprint: u64,
    /// A seat, and the number its `h1` would have.
    pub columns: Votes<(usize, i16)>,
    pub yards: Votes<PlaceCode>,
    pub goals: Votes<PlaceCode>,
    /// How far past its start a piece is put when it leaves the yard.
    pub shifts: Votes<u8>,
}

/// Moves, and those among them whose squares and roll do not add up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub all: usize,
    pub misfits: usize,
    pub first: Option<Row>,
}

impl Tally {
    fn add(&mut self, row: &Row, is_misfit: bool) {
        self.all += 1;
        self.misfits += usize::from(is_misfit);
        self.first = self.first.or(is_misfit.then_some(*row));
    }
}

pub(super) struct Trial<'a> {
    pub log: &'a Log,
    pub games: Vec<&'a LoggedGame>,
    pub rules: Rules,
    /// Without passes the order of turns is full of holes, and tells nothing.
    pub has_passes: bool,
}

impl Trial<'_> {
    /// `None` as soon as the cost is past `bound`.
    pub fn fit(&self, layout: &Layout, bound: u32) -> Option<Fit> {
        let (mut fit, mut hasher) = (Fit::default(), DefaultHasher::new());
        for game in &self.games {
            let Ok(mut reading) = Reading::new(self.log, game, layout, self.rules) else {
                fit.cost += MEANINGLESS * game.len;
                continue;
            };
            let table = *reading.game().table();
            let first_seat = reading.game().turn().map_or(0, |first| table.seats().seat_of(first));
            for row in self.log.rows_of(game) {
                fit.take_votes(&reading, row);
                let event = reading.event(row);
                event.ok().map(|event| as_seen_from(first_seat, &reading, event)).hash(&mut hasher);
                let Some(cost) = self.judge(&mut reading, row, event, &mut fit) else { break };
                fit.cost += cost;
                if fit.cost > bound {
                    return None;
                }
            }
        }
        Some(Fit { fingerprint: hasher.finish(), ..fit })
    }

    /// Plays a row and gives its cost. `None` if the board cannot be followed past it.
    fn judge(
        &self,
        reading: &mut Reading<'_>,
        row: &Row,
        event: Result<Event, Unread>,
        fit: &mut Fit,
    ) -> Option<u32> {
        let table = *reading.game().table();
        let must_turn_in = must_turn_in(reading, row);
        let (cost, is_misfit) = match event {
            Ok(event) => {
                let from = reading.game().origin_of(&event);
                let miss = || miss(&table, event.colour, event.roll()?, from?, event.to()?);
                let played = reading.play(&event);
                if event.is_capture() {
                    let is_false =
                        matches!(played, Err(Refusal::Illegal(Fault::FalseCapture { .. })));
                    fit.captures.add(row, is_false);
                }
                match played {
                    Ok(()) => (0, false),
                    Err(Refusal::Ambiguous | Refusal::HandTooLarge) => return None,
                    Err(Refusal::Illegal(fault)) => {
                        let miss = miss().unwrap_or(0);
                        let cost = match fault {
                            _ if miss > SLIP_SQUARES => WILD,
                            Fault::WrongTurn { .. } if !self.has_passes => {
                                SLIP * u32::from(miss > 0)
                            }
                            Fault::NoPiece | Fault::WrongTurn { .. } => WILD,
                            _ => SLIP,
                        };
                        (cost, miss > 0 || matches!(fault, Fault::HomeEntry { .. }))
                    }
                }
            }
            Err(unread) => {
                if let Ok(short_form) = reading.event(&Row { to: None, ..*row }) {
                    // Whatever the piece's destination is called, the game goes on from there.
                    let _ = reading.play(&short_form);
                }
                let is_just_past_the_end = matches!(unread, Unread::Place(code)
                    if reading.colour(row.who)
                        .and_then(|colour| reading.layout.column_step(&table, colour, code))
                        .is_some_and(|step| step <= (table.board().column_len() + SLIP_SQUARES).into()));
                let cost = if is_just_past_the_end { SLIP } else { MEANINGLESS };
                (cost, matches!(unread, Unread::Place(_)))
            }
        };
        if row.to.is_some() && row.from != row.to {
            fit.moves.add(row, is_misfit);
            if must_turn_in {
                fit.entries.add(row, is_misfit);
            }
        }
        Some(cost)
    }
}

impl Fit {
    /// Notes what the row's codes would have to mean for its count to be right.
    fn take_votes(&mut self, reading: &Reading<'_>, row: &Row) {
        let (Some(colour), Some(roll), Some(code)) = (reading.colour(row.who), row.roll, row.to)
        else {
            return;
        };
        let (game, layout) = (reading.game(), reading.layout);
        let table = game.table();
        let (from, to) = (origin(reading, row), layout.place(table, colour, code, false));
        if let Some(code) = row.from
            && from
                .is_none_or(|from| game.piece_on(colour, from).is_none() || code == PlaceCode::Home)
            && table.routes(colour, Place::YARD, roll).iter().any(|route| route.end() == to)
        {
            *self.yards.entry(code).or_default() += 1;
        }
        let Some(from) = from else { return };
        let is_off_track = to.is_none_or(|to| !to.is_track());
        for end in table.routes(colour, from, roll).iter().filter_map(|route| route.end()) {
            if end == Place::GOAL && is_off_track {
                *self.goals.entry(code).or_default() += 1;
            }
            if let (Some(step), PlaceCode::Number(number)) = (end.column_square(), code)
                && from.is_track()
                && is_off_track
            {
                let first = number.saturating_sub(i16::from(step) - 1);
                *self.columns.entry((table.seats().seat_of(colour), first)).or_default() += 1;
            }
            if let (Place::YARD, Some(due), Some(put)) =
                (from, end.track_square(), to.and_then(Place::track_square))
            {
                let track = table.board().track_len();
                *self.shifts.entry((put + track - due) % track).or_default() += 1;
            }
        }
    }
}

fn origin(reading: &Reading<'_>, row: &Row) -> Option<Place> {
    let colour = reading.colour(row.who)?;
    Some(reading.origin(reading.named(row, colour).ok()??, colour))
}

fn must_turn_in(reading: &Reading<'_>, row: &Row) -> bool {
    let (Some(colour), Some(roll), Some(from)) =
        (reading.colour(row.who), row.roll, origin(reading, row).filter(|from| from.is_track()))
    else {
        return false;
    };
    let routes = reading.game().table().routes(colour, from, roll);
    let mut allowed = routes.into_iter().filter(|&route| reading.game().may_take(colour, route));
    allowed.all(|route| route.end().is_none_or(|end| !end.is_track()))
}

/// By how many squares a move misses the nearest count of its roll, whatever else is on the board.
fn miss(table: &Table, colour: Colour, roll: Roll, from: Place, to: Place) -> Option<u8> {
    let (track, reached) = (table.board().track_len(), table.steps(colour, to));
    let misses = table.routes(colour, from, roll).into_iter().map(|route| match route.end() {
        Some(end) if end == to || table.jump_from(colour, end) == Some(to) => 0,
        Some(end) => {
            let gap = table.steps(colour, end).abs_diff(reached);
            if end.is_track() && to.is_track() { gap.min(track - gap) } else { gap.max(1) }
        }
        None => (table.steps(colour, from) + route.count()).abs_diff(reached),
    });
    misses.min()
}

/// An event without what depends on how the board is turned or the pieces are lettered.
fn as_seen_from(first_seat: usize, reading: &Reading<'_>, event: Event) -> impl Hash + use<> {
    let table = reading.game().table();
    let own = |place| table.renumber_to_own(event.colour, place);
    (
        (table.seats().seat_of(event.colour) + 4 - first_seat) % 4,
        matches!(event.action, Action::Move(..)),
        reading.game().origin_of(&event).map(own),
        event.to().map(own),
    )
}
