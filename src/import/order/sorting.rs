//! Putting a room's rows in the order of play, dropping those that were sent twice, and finding
//! where one game ends and the next begins.
//!
//! A column that is called a sequence number is believed. Any other number or time may be something
//! else, such as each player's own count or the time taken to think, and gives the order only if
//! the rows follow on from each other better by it.

use foldhash::HashMap;

use super::boundaries;
use super::room::{Part, Room};
use super::roughness::{player_of, roughness};
use super::survey::Survey;
use crate::import::fields::{Entry, Mark};
use crate::import::layout::Order;
use crate::import::values::Kind;
use crate::sorting::SortOn;

/// A count that begins again every few rows is a turn's, and not a game's.
const SHORTEST_GAME: usize = 12;

/// A row's entries, with its keys. A row that lacks a key has that of the row above.
#[derive(Clone, Copy)]
struct Keyed<'a> {
    entries: &'a [Entry],
    number: u64,
    time: u64,
}

type Key = fn(&Keyed<'_>) -> u64;
const NUMBER: Key = |row| row.number;
const TIME: Key = |row| row.time;

impl Keyed<'_> {
    fn first(&self) -> &Entry {
        &self.entries[0]
    }

    fn says_the_same(&self, other: &Self) -> bool {
        self.entries.len() == other.entries.len()
            && self.entries.iter().zip(other.entries).all(|(one, other)| one.says_the_same(other))
    }

    /// Among rows with one key, a game's start comes first, and a roll before its move.
    fn rank(&self) -> u8 {
        match self.first().kind {
            Kind::Start | Kind::Join => 0,
            Kind::End => 3,
            Kind::Roll => 1,
            _ => 2,
        }
    }
}

/// Rows that are one game as far as their numbers tell.
struct Run<'a> {
    rows: Vec<Keyed<'a>>,
    is_reordered: bool,
    is_unordered: bool,
}

pub(in crate::import) fn sort(room: &mut Room, stated: Option<Order>, survey: &Survey) {
    if let Some(latest) = room.entries.iter().filter_map(|entry| entry.time).max() {
        room.entries
            .iter_mut()
            .for_each(|it| it.time = it.time.map(|time| time.past_midnight(latest)));
    }
    let has_keys = room.entries.iter().any(|entry| entry.number.is_some() || entry.time.is_some());
    let mut parts = vec![Part { entries: 0..room.entries.len(), ..Part::default() }];
    if has_keys || stated == Some(Order::NewestFirst) {
        let mut sorted = Vec::with_capacity(room.entries.len());
        parts.clear();
        for run in runs(&room.entries, stated) {
            let start = sorted.len();
            sorted.extend(run.rows.iter().flat_map(|row| row.entries));
            if !survey.counts_across_games() && stated != Some(Order::Rows) {
                mark_holes(&mut sorted[start..]);
            }
            let Run { is_reordered, is_unordered, .. } = run;
            parts.push(Part { entries: start..sorted.len(), is_reordered, is_unordered });
        }
        room.entries = sorted;
    }
    room.parts =
        parts.into_iter().flat_map(|part| boundaries::split(&room.entries, part)).collect();
}

fn runs(entries: &[Entry], stated: Option<Order>) -> Vec<Run<'_>> {
    let (mut number, mut time) = (0, 0);
    let rows = entries.chunk_by(|_, next| next.is(Mark::Part)).map(|entries| {
        number = entries[0].number.map_or(number, |own| own.get());
        time = entries[0].time.map_or(time, |own| own.micros() + 1);
        Keyed { entries, number, time }
    });
    let mut run = Run { rows: rows.collect(), is_reordered: false, is_unordered: false };
    let is_newest_first = || [TIME, NUMBER].into_iter().any(|key| run.runs_backwards(key));
    if stated.map_or_else(is_newest_first, |order| order == Order::NewestFirst) {
        run.rows.reverse();
        run.is_reordered = true;
    }
    match stated {
        Some(Order::Rows | Order::NewestFirst) => return vec![run],
        Some(Order::Time) => run.sort_by(TIME, true),
        Some(Order::Sequence) => {}
        None if number == 0 || run.clashes(NUMBER) > 0 || !run.is_sequenced() => {
            run.sort_by(TIME, false)
        }
        None => {}
    }
    let mut runs = run.split_at_restarts();
    for run in &mut runs {
        let is_unique = run.is_unique(NUMBER);
        if stated != Some(Order::Time) && (is_unique || !run.counts_each_players_own()) {
            run.sort_by(NUMBER, stated.is_some() || (is_unique && run.is_sequenced()));
        }
        let key = if number > 0 { NUMBER } else { TIME };
        if run.is_unique(key) {
            run.drop_repeats(key);
        }
    }
    runs
}

impl<'a> Run<'a> {
    fn is_sequenced(&self) -> bool {
        self.rolls().all(|row| row.first().is(Mark::Sequenced))
    }

    fn rolls(&self) -> impl Iterator<Item = &Keyed<'a>> + Clone {
        self.rows.iter().filter(|row| row.first().dice.is_given())
    }

    /// How often a key falls from one row to the next, and how often it rises.
    fn falls_and_rises(&self, key: Key) -> (usize, usize) {
        let steps = self.rows.windows(2).map(|pair| (key(&pair[0]), key(&pair[1])));
        let falls = steps.clone().filter(|step| step.1 < step.0).count();
        (falls, steps.filter(|step| step.1 > step.0).count())
    }

    fn runs_backwards(&self, key: Key) -> bool {
        let (falls, rises) = self.falls_and_rises(key);
        // A clock may also count down.
        let is_believed = || self.falls_and_rises(NUMBER).0 == falls && self.is_sequenced();
        falls > 3 * rises
            && (is_believed() || rough(self.rows.iter().rev()) <= rough(self.rows.iter()))
    }

    /// How many rolls have the key of a different roll.
    fn clashes(&self, key: Key) -> usize {
        let is_rising = self.rolls().is_sorted_by(|one, other| key(one) < key(other));
        let mut first_with = HashMap::default();
        let clashes = |row: &&Keyed<'_>| {
            let roll = (player_of(row.first()), row.first().dice);
            *first_with.entry(key(row)).or_insert(roll) != roll
        };
        if is_rising { 0 } else { self.rolls().filter(clashes).count() }
    }

    /// Whether each roll has a key of its own, but for the odd one. Two sixes with one turn's number
    /// are two rolls, so a number of unknown kind must be seen to rise within a turn.
    fn is_unique(&self, key: Key) -> bool {
        let is_sequence = self.is_sequenced() && self.rows.iter().all(|row| key(row) == row.number);
        let pairs = self.rolls().zip(self.rolls().skip(1));
        let mut in_turn =
            pairs.filter(|pair| player_of(pair.0.first()) == player_of(pair.1.first()));
        match is_sequence {
            true => self.clashes(key) * 20 <= self.rows.len(),
            false => self.clashes(key) == 0 && in_turn.any(|pair| key(pair.0) != key(pair.1)),
        }
    }

    /// Whether no player's own numbers ever fall, though the rows' do.
    fn counts_each_players_own(&self) -> bool {
        let mut latest = HashMap::default();
        self.rolls()
            .all(|row| latest.insert(player_of(row.first()), row.number) <= Some(row.number))
    }

    fn sort_by(&mut self, key: Key, is_believed: bool) {
        if self.rows.is_sorted_by_key(key) {
            return;
        }
        let (falls, rises) = self.falls_and_rises(key);
        let is_shuffled = 4 * falls > rises;
        let mut sorted = self.rows.clone();
        match is_shuffled {
            true => sorted.sort_on(|row| (key(row), row.number, row.time, row.rank())),
            false => sorted.sort_on(key),
        }
        let (before, after) = (rough(self.rows.iter()), rough(sorted.iter()));
        let is_clock = self
            .rolls()
            .all(|row| key(row) == row.time && row.first().time.is_some_and(|it| !it.is_elapsed()));
        let is_taken = is_believed || after < before || (after == before && is_clock);
        if is_taken {
            self.rows = sorted;
            self.is_reordered = true;
        }
        // Where either order is about as good, a fault may be one of the order.
        let is_close = after.abs_diff(before) <= 2 + before / 8;
        let has_ties =
            is_shuffled && self.clashes(key) > 0 && self.clashes(|row| row.number ^ row.time) > 0;
        self.is_unordered = (is_taken && has_ties) || (!is_believed && is_close);
    }

    fn drop_repeats(&mut self, key: Key) {
        let mut kept: Vec<Keyed<'a>> = Vec::with_capacity(self.rows.len());
        for row in &self.rows {
            let has_own_key =
                row.first().number.is_some() || (row.number == 0 && row.first().time.is_some());
            let mut tied =
                kept.iter().rev().take(SHORTEST_GAME).take_while(|known| key(known) == key(row));
            if !(has_own_key && tied.any(|known| known.says_the_same(row))) {
                kept.push(*row);
            }
        }
        self.rows = kept;
    }

    /// A room that served several games has numbers that rise, and begin again.
    fn split_at_restarts(self) -> Vec<Self> {
        let (falls, rises) = self.falls_and_rises(NUMBER);
        let is_rare = falls <= 2 || falls * SHORTEST_GAME <= self.rows.len();
        if falls == 0
            || falls > rises
            || !is_rare
            || (!self.is_sequenced() && self.counts_each_players_own())
        {
            return vec![self];
        }
        // Numbers are kept one higher, so 2 is the number 1.
        let lowest =
            self.rows.iter().map(NUMBER).filter(|&number| number > 0).min().unwrap_or(0).max(2);
        let restarts =
            |last: &Keyed<'_>, next: &Keyed<'_>| next.number < last.number && next.number <= lowest;
        let has_players = |rows: &[Keyed<'_>]| {
            rows.iter().any(|row| player_of(row.first()) != player_of(rows[0].first()))
        };
        if !self.rows.chunk_by(|last, next| !restarts(last, next)).take(1).all(has_players) {
            return vec![self];
        }
        let mut runs: Vec<Self> = Vec::new();
        for rows in self.rows.chunk_by(|last, next| !restarts(last, next)) {
            match runs.last_mut().filter(|run| run.is_continued_by(rows)) {
                Some(run) => run.rows.extend(rows),
                None => runs.push(Self { rows: rows.to_vec(), ..self }),
            }
        }
        runs
    }

    /// Whether rows with low numbers are this game's, sent again or late.
    fn is_continued_by(&self, rows: &[Keyed<'a>]) -> bool {
        let joined = Self { rows: [&self.rows, rows].concat(), ..*self };
        let own_clashes =
            self.clashes(NUMBER) + Self { rows: rows.to_vec(), ..*self }.clashes(NUMBER);
        let highest = rows.iter().map(NUMBER).max().unwrap_or(0);
        let leaves_hole =
            rows[0].number <= 2 && self.rows.iter().all(|row| row.number > highest + 1);
        joined.clashes(NUMBER) <= own_clashes && !leaves_hole
    }
}

fn rough<'a, 'b: 'a>(rows: impl Iterator<Item = &'a Keyed<'b>> + Clone) -> usize {
    roughness(rows.flat_map(|row| row.entries))
}

/// Where numbers rise by one nearly everywhere, marks the places at which they do not.
fn mark_holes(entries: &mut [Entry]) {
    let numbered = entries.iter().enumerate().filter(|it| !it.1.is(Mark::Part));
    let numbered =
        numbered.filter_map(|(at, entry)| Some((at, entry.number?.get(), entry.dice.is_given())));
    let (mut steady, mut odd) = (0, Vec::new());
    for (last, next) in numbered.clone().zip(numbered.skip(1)) {
        match next.1.checked_sub(last.1) {
            Some(1) => steady += 1,
            Some(0) if last.2 && next.2 && entries[next.0].is(Mark::Sequenced) => {
                odd.push((next.0, Mark::Clashes))
            }
            Some(0) | None => {}
            Some(_) => odd.push((next.0, Mark::FollowsHole)),
        }
    }
    if odd.len() < steady && odd.len() <= 2.max(steady / 10) {
        odd.into_iter().for_each(|(at, mark)| entries[at].mark(mark, true));
    }
}
