//! One slip of the pen: single changes, at or before a fault, that make the whole record legal.
//!
//! On a sheet that names only pieces, a miscopied die shows many events later, and often on another
//! player's move. The record stays illegal, but the verdict must not point only at that player.

use crate::game::{Game, Roll};
use crate::record::{Action, Claim, Die, Event, Item, Named, Statement, WrittenMove, WrittenRoll};
use crate::replay::{DiceProof, Judgement, Referee, claims};

const MOST_SLIPS: usize = 10;
/// With fewer events than this after the fault, and no end, almost any change would fit.
const ENOUGH_PLAY: usize = 10;
/// How many items before the fault are looked at, and how many a game may have at all.
const LOOK_BACK: usize = 2_000;
const MOST_ITEMS: usize = 20_000;
/// How many items the search may play.
const WORK: usize = 1_200_000;

/// One change to a record that would make all of it legal: a sign that it may be miscopied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub(crate) event: usize,
    pub(crate) change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// A die, a piece, a square or the colour.
    Miscopied {
        written: Event,
        instead: Event,
    },
    Extra(Event),
    Missing(Event),
    /// The event and the next, as written.
    Swapped(Event, Event),
}

impl Slip {
    /// The number of the event that is changed, or that the missing one comes before.
    pub const fn event(&self) -> usize {
        self.event
    }

    /// What the record has, as LDN. It is empty where an event is missing.
    pub fn written(&self) -> String {
        match self.change {
            Change::Miscopied { written, .. } | Change::Extra(written) => written.to_string(),
            Change::Missing(_) => String::new(),
            Change::Swapped(first, second) => format!("{first} {second}"),
        }
    }

    /// What would fit in its place. It is empty where the event should go.
    pub fn instead(&self) -> String {
        match self.change {
            Change::Miscopied { instead, .. } | Change::Missing(instead) => instead.to_string(),
            Change::Extra(_) => String::new(),
            Change::Swapped(first, second) => format!("{second} {first}"),
        }
    }
}

/// The likeliest slips first: a die before any other change, and a late one before an early one.
pub(super) fn find(found: &Judgement<'_>) -> Vec<Slip> {
    let Some(mut search) = Search::of(found) else { return Vec::new() };
    // Dice that a secret proves are not miscopied, and no roll is missing or extra.
    let are_dice_proven = matches!(found.dice, DiceProof::Matches | DiceProof::Weak);
    if !are_dice_proven {
        search.try_each(|_, written, _| other_dice(written));
    }
    search.try_each(|game, written, _| other_moves(game, written));
    if !are_dice_proven {
        search.try_each(other_orders);
    }
    search.slips
}

struct Search<'a> {
    /// Events, claims and endings.
    items: Vec<Item<'a>>,
    /// The game before each of the last items up to the faulty one, which is the last.
    games: Vec<Game>,
    /// The index of the item that the first of `games` comes before.
    first: usize,
    work_left: usize,
    slips: Vec<Slip>,
}

impl<'a> Search<'a> {
    fn of(found: &Judgement<'a>) -> Option<Self> {
        let head = found.head.as_ref().filter(|_| !found.has_gap)?;
        let counts = |item: &Item<'_>| {
            !item.is_comment() && !matches!(item, Item::Statement(Statement::Nonce(_)))
        };
        let items: Vec<_> = head.body.clone().items().filter(counts).take(MOST_ITEMS + 1).collect();
        let has_ruling = |item: &Item<'_>| {
            matches!(item, Item::Statement(Statement::Stands(_) | Statement::Set(_)))
        };
        if items.len() > MOST_ITEMS || items.iter().any(has_ruling) {
            return None;
        }
        let mut referee = Referee::new(head.start().ok()?);
        let mut games = Vec::new();
        let fault = items.iter().position(|item| {
            games.push(referee.game().clone());
            !take(&mut referee, item)
        })?;
        let events_after = items[fault + 1..].iter().filter_map(Item::event).count();
        let names_winner = |item: &Item<'_>| matches!(item, Item::Claim(Claim::Result(Some(_))));
        let ends_on_board = items[fault..].iter().any(names_winner)
            && !items.iter().any(|item| matches!(item, Item::Statement(_)));
        let first = fault.saturating_sub(LOOK_BACK);
        games.drain(..first);
        (events_after >= ENOUGH_PLAY || (ends_on_board && fault >= ENOUGH_PLAY)).then_some(Self {
            items,
            games,
            first,
            work_left: WORK,
            slips: Vec::new(),
        })
    }

    /// `changes` is given the game, an event in it, and the item after that if it is an event.
    fn try_each(&mut self, changes: impl Fn(&Game, Event, Option<Event>) -> Vec<Change>) {
        let last = self.first + self.games.len();
        let mut number = self.items[..last].iter().filter_map(Item::event).count();
        for index in (self.first..last).rev() {
            let Some(written) = self.items[index].event() else { continue };
            if self.slips.len() == MOST_SLIPS || self.work_left == 0 {
                return;
            }
            let next = self.items.get(index + 1).and_then(Item::event);
            let is_listed = self.slips.iter().any(|slip| slip.event == number);
            let changes = changes(&self.games[index - self.first], written, next);
            // One change for an event is enough to send the reader to it.
            if !is_listed && let Some(change) = changes.into_iter().find(|it| self.mends(index, it))
            {
                self.slips.push(Slip { event: number, change });
            }
            number -= 1;
        }
    }

    fn mends(&mut self, index: usize, change: &Change) -> bool {
        let (events, resume) = match change {
            Change::Miscopied { instead, .. } => ([Some(instead), None], index + 1),
            Change::Extra(_) => ([None, None], index + 1),
            Change::Missing(missing) => ([Some(missing), None], index),
            Change::Swapped(first, second) => ([Some(second), Some(first)], index + 2),
        };
        self.work_left = self.work_left.saturating_sub(1);
        let mut referee = Referee::new(self.games[index - self.first].clone());
        events.into_iter().flatten().all(|event| referee.try_play(event).is_ok())
            && (resume..self.items.len()).all(|at| {
                // Once the game is again what it was without the change, it has the same fault.
                let is_as_before = self
                    .games
                    .get(at - self.first)
                    .is_some_and(|it| it.has_state_of(referee.game()));
                self.work_left = self.work_left.saturating_sub(1);
                !is_as_before && self.work_left > 0 && take(&mut referee, &self.items[at])
            })
    }
}

/// Whether the item is legal or true.
fn take(referee: &mut Referee, item: &Item<'_>) -> bool {
    match item {
        Item::Event(event) => referee.try_play(event).is_ok(),
        Item::Claim(claim) => claims::fault_of(claim, referee.game()).is_none(),
        Item::Statement(Statement::End(reason, _)) => referee.end(*reason),
        Item::Statement(_) | Item::Comment(_) => true,
    }
}

fn other_dice(written: Event) -> Vec<Change> {
    let Some((roll, after)) = written.action.halves() else { return Vec::new() };
    let with_one_blank = [
        Some(WrittenRoll { first: Die::Unknown, ..roll }),
        roll.second.map(|_| WrittenRoll { second: Some(Die::Unknown), ..roll }),
    ];
    let rolls = with_one_blank.into_iter().flatten().flat_map(WrittenRoll::candidates);
    miscopies(
        written,
        rolls.map(|roll| Event { action: Action::of(roll.into(), after), ..written }),
    )
}

/// Another colour, piece or square.
fn other_moves(game: &Game, written: Event) -> Vec<Change> {
    let mut events: Vec<_> =
        game.turn().map(|colour| Event { colour, ..written }).into_iter().collect();
    let legal = written.roll().map(|roll| game.legal_events(roll)).unwrap_or_default();
    for (index, own) in written.moves().iter().enumerate() {
        let mut add = |other| {
            let mut event = written;
            event.moves_mut()[index] = other;
            events.push(event);
        };
        for right in legal.iter().filter_map(|legal| legal.moves().get(index)) {
            if own.to.is_some() {
                add(WrittenMove { piece: own.piece, ..*right });
            }
            if !own.piece.is_letter() {
                add(WrittenMove { piece: right.piece, ..*own });
            }
        }
        for letter in (0..4).filter(|_| own.piece.is_letter()) {
            add(WrittenMove { piece: Named::Letter(letter), ..*own });
        }
    }
    miscopies(written, events.into_iter())
}

fn miscopies(written: Event, others: impl Iterator<Item = Event>) -> Vec<Change> {
    others
        .filter(|other| *other != written)
        .map(|instead| Change::Miscopied { written, instead })
        .collect()
}

/// The event dropped, swapped with the next, or with another before it.
fn other_orders(game: &Game, written: Event, next: Option<Event>) -> Vec<Change> {
    let rolls = Roll::distinct(game.table().options().dice);
    let missing = rolls.flat_map(|roll| game.legal_events(roll)).map(Change::Missing);
    let swapped = next.map(|next| Change::Swapped(written, next));
    [Change::Extra(written)].into_iter().chain(swapped).chain(missing).collect()
}
