//! Each player's totals, and the order of the table.

use std::cmp::Reverse;

use serde::Serialize;

use super::entry::Entry;
use super::finish::{Finish, PLACE_NAMES};
use super::roster::{Member, Roster, Who};
use super::scale::{Points, Scale};
use super::status::{LeftOut, Mark};

/// What `rank` sorts by after the points, in words.
pub(crate) const TIE_BREAKS: &str =
    "more wins, then the games between those who are tied, then fewer games";

#[derive(Clone, Debug, Serialize)]
pub(crate) struct PlayerRow {
    /// Those whom no tie-break parts have the same. `None` with no name, or no game that counts.
    pub rank: Option<usize>,
    #[serde(flatten)]
    pub who: Who,
    /// Those that count.
    pub games: usize,
    pub wins: usize,
    /// First places that are shared.
    pub draws: usize,
    /// How often they were first, second, third and fourth, alone or not.
    pub places: [usize; PLACE_NAMES.len()],
    pub unplaced: usize,
    pub points: Points,
    pub scale: Scale,
    /// How many of their games have a declared result, and how many a ruling.
    pub declared: usize,
    pub rulings: usize,
    /// Their games that do not count, apart from repeats.
    pub left_out: usize,
    pub other_spellings: Vec<String>,
    /// Another player's name, of which this one may be a misspelling.
    pub similar_name: Option<String>,
    /// Among those with the same points and wins: how often ahead, less how often behind.
    #[serde(skip)]
    lead_over_tied: isize,
}

impl PlayerRow {
    fn new(member: &Member<'_>, roster: &Roster<'_>, scale: Scale) -> Self {
        Self {
            rank: None,
            who: member.who(),
            games: 0,
            wins: 0,
            draws: 0,
            places: Default::default(),
            unplaced: 0,
            points: Points::default(),
            scale,
            declared: 0,
            rulings: 0,
            left_out: 0,
            other_spellings: member.spellings.iter().skip(1).map(|&name| name.into()).collect(),
            similar_name: roster.similar_to(member),
            lead_over_tied: 0,
        }
    }

    fn count(&mut self, finish: Finish, marks: &[Mark]) {
        self.games += 1;
        self.wins += usize::from(finish.is_win());
        self.draws += usize::from(finish.is_draw());
        self.places[finish.place - 1] += usize::from(finish.is_placed);
        self.unplaced += usize::from(!finish.is_placed);
        self.points.add(self.scale.points(finish));
        self.declared += usize::from(marks.iter().any(|mark| matches!(mark, Mark::Declared(_))));
        self.rulings += usize::from(marks.contains(&Mark::Ruling));
    }

    /// A colour may stand for several people, so it is ranked with nobody.
    const fn is_ranked(&self) -> bool {
        self.who.name.is_some() && self.games > 0
    }

    fn score(&self) -> impl Ord + use<> {
        (self.is_ranked(), self.points, self.wins)
    }

    fn merit(&self) -> impl Ord + use<> {
        (self.score(), self.lead_over_tied, Reverse(self.games))
    }
}

/// From first to last.
pub(super) fn table(entries: &[Entry], roster: &Roster<'_>, scale: Scale) -> Vec<PlayerRow> {
    let mut rows: Vec<_> = roster.0.iter().map(|it| PlayerRow::new(it, roster, scale)).collect();
    for entry in entries {
        for seat in &entry.seats {
            let row = &mut rows[roster.number_of(&seat.player)];
            match (&entry.left_out, seat.finish) {
                (None, Some(finish)) => row.count(finish, &entry.marks),
                (Some(LeftOut::Repeat(_)), _) => {}
                _ => row.left_out += 1,
            }
        }
    }
    for entry in entries.iter().filter(|entry| entry.left_out.is_none()) {
        compare_tied(&mut rows, entry, roster);
    }
    rows.retain(|row| row.who.name.is_some() || row.games > 0);
    rank(&mut rows);
    rows
}

fn compare_tied(rows: &mut [PlayerRow], game: &Entry, roster: &Roster<'_>) {
    let seats = game.seats.iter();
    let places = seats.filter_map(|it| Some((roster.number_of(&it.player), it.finish?.place)));
    for (ahead, place) in places.clone() {
        for (behind, _) in places.clone().filter(|&(_, later)| later > place) {
            if rows[ahead].score() == rows[behind].score() {
                rows[ahead].lead_over_tied += 1;
                rows[behind].lead_over_tied -= 1;
            }
        }
    }
}

fn rank(rows: &mut [PlayerRow]) {
    rows.sort_by_key(|row| Reverse(row.merit()));
    let mut next = 1;
    for equals in rows.chunk_by_mut(|one, other| one.merit() == other.merit()) {
        equals.iter_mut().for_each(|row| row.rank = row.is_ranked().then_some(next));
        next += equals.len();
    }
}
