//! How well a counting fits some games, and what its misfits suggest instead.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;

use crate::game::{Code, Colour, Place, Roll, Table};
use crate::import::events::{Context, Reading, Unread, code_of};
use crate::import::fields::Step;
use crate::import::order::{LoggedGame, Turn};
use crate::import::values::{Dice, PlaceCode};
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
    /// The rolls of a player who is near the end of the route. A misfit is one that costs anything.
    pub homeward: Tally,
    /// Whether a move leads from the goal or past it.
    pub passes_goal: bool,
    /// The same for two countings that give the same games, however the board is turned.
    pub fingerprint: u64,
    /// A seat, and the number its `h1` would have.
    pub columns: Votes<(usize, i16)>,
    pub yards: Votes<PlaceCode>,
    pub goals: Votes<PlaceCode>,
    /// How far past its start a piece is put when it leaves the yard.
    pub shifts: Votes<u8>,
}

/// Rolls, and those among them that do not add up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub all: usize,
    pub misfits: usize,
    /// The first misfit's line, dice and move.
    pub first: Option<(u32, Dice, Step)>,
}

impl Tally {
    fn add(&mut self, turn: &Turn, step: Step, is_misfit: bool) {
        self.all += 1;
        self.misfits += usize::from(is_misfit);
        self.first = self.first.or(is_misfit.then_some((turn.line, turn.dice, step)));
    }
}

impl Fit {
    /// `None` as soon as the cost is past `bound`.
    pub fn of(context: Context<'_>, games: &[LoggedGame<'_>], bound: u32) -> Option<Self> {
        let (mut fit, mut hasher) = (Self::default(), FixedState::default().build_hasher());
        for game in games {
            let Some(mut reading) = Reading::new(context, game, &game.turns) else {
                fit.cost += MEANINGLESS * game.turns.len() as u32;
                continue;
            };
            let table = *reading.game().table();
            let first_seat = reading.game().turn().map_or(0, |first| table.seats().seat_of(first));
            let mut start = 0;
            for (at, turn) in game.turns.iter().enumerate() {
                // The rows that follow a game's end may be another game.
                if reading.game().turn().is_none()
                    && turn.dice.is_given()
                    && let Some(next) = Reading::new(context, game, &game.turns[at..])
                {
                    reading = next;
                    start = at;
                    fit.cost += WILD;
                }
                game.steps_of(turn).iter().for_each(|step| fit.take_votes(&reading, turn, step));
                let Some(event) = reading.event(at - start).transpose() else { continue };
                event.ok().map(|event| as_seen_from(first_seat, &reading, event)).hash(&mut hasher);
                let Some(cost) = fit.judge(&mut reading, turn, game.steps_of(turn), event) else {
                    break;
                };
                fit.cost += cost;
                if fit.cost > bound {
                    return None;
                }
            }
        }
        Some(Self { fingerprint: hasher.finish(), ..fit })
    }

    /// Plays a turn and gives its cost. `None` if the board cannot be followed past it.
    fn judge(
        &mut self,
        reading: &mut Reading<'_>,
        turn: &Turn,
        steps: &[Step],
        event: Result<Event, Unread>,
    ) -> Option<u32> {
        let table = *reading.game().table();
        let step = steps.first().copied().unwrap_or_default();
        let must_turn_in = steps.len() == 1 && must_turn_in(reading, turn, &step);
        let is_homeward = is_homeward(reading, turn, steps);

        let (cost, is_misfit) = match event {
            Ok(event) => {
                let from = reading.game().origin_of(&event);
                let miss = || {
                    miss(&table, event.colour, event.roll()?, from?, event.to()?)
                        .filter(|_| steps.len() == 1)
                };
                let refused = match reading.board.play(&event) {
                    Err(Refusal::Ambiguous) => return None,
                    played => played.err().map(code_of),
                };
                // Where the board is not known, only the count can be judged.
                let refused = refused.filter(|_| {
                    !reading.board.is_lost || (event.from().is_some() && miss() > Some(0))
                });
                if event.is_capture() {
                    self.captures.add(turn, step, refused == Some(Code::FalseCapture));
                }
                self.passes_goal |= refused == Some(Code::Overshoot)
                    || (refused.is_some() && from == Some(Place::GOAL));
                match (refused, refused.and_then(|_| miss()).unwrap_or(0)) {
                    (None, _) => (0, false),
                    (Some(Code::NoPiece | Code::WrongTurn), miss) => (WILD, miss > 0),
                    (Some(Code::HomeEntry | Code::WrongDistance), ..=SLIP_SQUARES) => (SLIP, true),
                    (_, miss) => (if miss > SLIP_SQUARES { WILD } else { SLIP }, miss > 0),
                }
            }
            Err(unread) => {
                // Whatever the piece's destination is called, the game goes on from there.
                if let Some(short_form) = reading.short_form(turn, &step) {
                    let _ = reading.board.play(&short_form);
                }
                let is_just_past_the_end = matches!(unread, Unread::Place(code)
                    if reading.colour(turn.who)
                        .and_then(|colour| reading.context.counting.column_step(&table, colour, code))
                        .is_some_and(|step| step <= (table.board().column_len() + SLIP_SQUARES).into()));
                self.passes_goal |= is_just_past_the_end;
                (
                    if is_just_past_the_end { SLIP } else { MEANINGLESS },
                    matches!(unread, Unread::Place(_)),
                )
            }
        };
        if step.to.is_some() && step.from != step.to {
            self.moves.add(turn, step, is_misfit);
            if must_turn_in {
                self.entries.add(turn, step, is_misfit);
            }
        }
        if is_homeward {
            self.homeward.add(turn, step, cost > 0);
        }
        Some(cost)
    }

    /// Notes what a move's codes would have to mean for its count to be right.
    fn take_votes(&mut self, reading: &Reading<'_>, turn: &Turn, step: &Step) {
        let (Some(colour), Some(roll), Some(code)) =
            (reading.colour(turn.who), turn.dice.roll(), step.to)
        else {
            return;
        };
        let (game, colour) = (reading.game(), reading.moves().mover(step, colour));
        let table = game.table();
        let (from, to) = (
            origin(reading, turn, step),
            reading.context.counting.place(table, colour, code, false),
        );
        if let Some(code) = step.from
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

fn origin(reading: &Reading<'_>, turn: &Turn, step: &Step) -> Option<Place> {
    let colour = reading.moves().mover(step, reading.colour(turn.who)?);
    Some(reading.moves().origin(reading.moves().named(turn, step, colour).ok()?, colour))
}

fn must_turn_in(reading: &Reading<'_>, turn: &Turn, step: &Step) -> bool {
    let from = origin(reading, turn, step).filter(|from| from.is_track());
    let (Some(colour), Some(roll), Some(from)) = (reading.colour(turn.who), turn.dice.roll(), from)
    else {
        return false;
    };
    let routes = reading.game().table().routes(colour, from, roll);
    let mut allowed = routes.into_iter().filter(|&route| reading.game().may_take(colour, route));
    allowed.all(|route| route.end().is_none_or(|end| !end.is_track()))
}

/// Whether a turn moves a piece past its entrance, or passes with one in the column.
fn is_homeward(reading: &Reading<'_>, turn: &Turn, steps: &[Step]) -> bool {
    let (Some(colour), Some(roll)) = (reading.colour(turn.who), turn.dice.roll()) else {
        return false;
    };
    let table = reading.game().table();
    let is_near =
        |from: Place| table.steps(colour, from) + roll.sum() > table.board().entrance_step();
    match steps {
        [] => reading.game().pieces(colour).iter().any(|place| place.is_column()),
        _ => steps.iter().any(|step| origin(reading, turn, step).is_none_or(is_near)),
    }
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
