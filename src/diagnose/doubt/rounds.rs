//! Round numbers that skip, repeat, restart or begin late.

use std::collections::HashSet;

use super::{Case, Sign, Tried, first_fault};
use crate::formats::{Draft, RoundNumber, fits};
use crate::game::{Colour, ColourSet, Preset, Rules, Table};
use crate::record::{Claim, Item, Items, Statement};
use crate::replay::{Judgement, Problem, is_illegal_on_every_board};
use crate::sorting::SortOn;

/// A numbered part of the record.
#[derive(Clone, Copy)]
struct Round {
    written: RoundNumber,
    /// The index of the first item after it.
    end: u32,
    /// Where the number would stand, give or take one, had nothing gone wrong.
    expected: i64,
    events: u32,
}

impl Round {
    fn ahead_by(&self) -> i64 {
        i64::from(self.written.number) - self.expected
    }
}

pub(super) fn out_of_order(case: &Case<'_, '_>) -> Tried {
    let rounds = rounds_of(&case.draft);
    let first = rounds.first()?;
    let begins_late = first.ahead_by() > 1 && case.draft.tag("Position").is_none();
    let odd = rounds.windows(2).find(|pair| pair[0].ahead_by() != pair[1].ahead_by());
    let sign = |round: &Round, shows: String, mend: &str| {
        let start = round.written.offset as usize;
        let digits = case.source.text()[start..].bytes().take_while(u8::is_ascii_digit).count();
        Sign::doubtful(start..start + digits + 1, shows, mend)
    };
    let jump = |pair: &[Round], mend: &str| {
        let (before, number) = (pair[0].written.number, pair[1].written.number);
        sign(&pair[1], format!("round {number} follows round {before}"), mend)
    };
    let late = || {
        let shows = format!("the rounds begin at {}", first.written.number);
        sign(first, shows, "add the first rounds, or a Position tag for the board at that point")
    };
    let Some(odd) = odd else {
        return begins_late.then(|| (late(), !case.is_miscount(&case.fault.what)));
    };
    if let Some(back) =
        rounds.windows(2).find(|pair| pair[1].written.number <= pair[0].written.number)
        && let Some(mend) = case.rearrangement_that_fits(&rounds, begins_late)
    {
        return Some((jump(back, mend), true));
    }
    let lost = "add what is missing, or set the board after it with set:\"…\"";
    if begins_late && !case.is_miscount(&case.fault.what) {
        return Some((late(), true));
    }
    match last_loss(&rounds, case.fault.event) {
        Some(pair) => Some((jump(pair, lost), !case.is_miscount(&case.fault.what))),
        None => Some((jump(odd, "check the order of the rounds"), false)),
    }
}

impl Case<'_, '_> {
    /// No lost round can excuse an event that is illegal wherever the other pieces stand.
    fn is_miscount(&self, problem: &Problem<'_>) -> bool {
        let Problem::Refused(refused) = problem else { return false };
        let (event, table) = (&refused.written, refused.referee.game().table());
        // A record with no tags may have lost its rules along with its first rounds.
        let may_have_lost_rules = self.draft.tags.is_empty() && self.settings.rules.is_none();
        let others = Preset::all()
            .filter(|_| may_have_lost_rules)
            .map(|preset| Table::new(Rules::of(preset), table.seats(), table.players()))
            .filter(|other| !other.options().allows_several_moves() && fits(event, other));
        others.chain([*table]).all(|table| is_illegal_on_every_board(event, &table))
    }

    /// What to do with the rounds so that the game is legal, or faulty only after a lost one.
    fn rearrangement_that_fits(&self, rounds: &[Round], begins_late: bool) -> Option<&'static str> {
        let items = Slices::of(&self.draft, rounds);
        let mends = |order: Vec<Round>| {
            let reading = items.arranged(&order);
            let renumbered: Vec<_> =
                (0..).zip(order).map(|(expected, it)| Round { expected, ..it }).collect();
            self.judge(reading, |found| {
                found.is_legal() || is_after_a_loss(self, found, &renumbered, begins_late)
            })
        };
        let firsts = each_once(rounds.iter());
        if firsts.len() == rounds.len() {
            return mends(firsts).then_some("put the rounds in order, one below the other");
        }
        let mut games =
            rounds.chunk_by(|one, next| next.written.number > one.written.number.min(1));
        let is_several = games.clone().nth(1).is_some();
        if is_several && games.all(|game| self.is_legal(items.game_of(game))) {
            return Some("begin each game with its own tags, [LDN \"1\"] first");
        }
        (mends(firsts) || mends(each_once(rounds.iter().rev())))
            .then_some("take out what is written twice")
    }
}

/// The first round with each number, in order of their numbers.
fn each_once<'r>(rounds: impl Iterator<Item = &'r Round>) -> Vec<Round> {
    let mut seen = HashSet::new();
    let mut kept: Vec<_> = rounds.filter(|it| seen.insert(it.written.number)).copied().collect();
    kept.sort_on(|round| round.written.number);
    kept
}

fn is_after_a_loss(
    case: &Case<'_, '_>,
    found: &Judgement<'_>,
    rounds: &[Round],
    begins_late: bool,
) -> bool {
    let fault =
        first_fault(found).filter(|fault| found.error.is_none() && !case.is_miscount(&fault.what));
    let starts_late = begins_late && rounds[0].written.number > 1;
    fault.is_some_and(|fault| starts_late || last_loss(rounds, fault.event).is_some())
}

/// The two rounds between which the numbers last skip before an event.
fn last_loss(rounds: &[Round], event: usize) -> Option<&[Round]> {
    let (mut events_before, mut loss) = (0, None);
    for pair in rounds.windows(2) {
        events_before += pair[0].events as usize;
        if events_before >= event + usize::from(pair[1].events == 0) {
            break;
        }
        if pair[1].ahead_by() > pair[0].ahead_by() {
            loss = Some(pair);
        }
    }
    loss
}

/// A number that is out of step alone is only miswritten, since the next one is right again.
fn correct_lone_numbers(rounds: &mut [Round]) {
    for index in 0..rounds.len().saturating_sub(1) {
        // The first has no number before it, and a 0 there may be where the counting began.
        let usual = if rounds[0].written.number == 0 { 0 } else { 1 };
        let before = index.checked_sub(1).map_or(usual, |before| rounds[before].ahead_by());
        if before == rounds[index + 1].ahead_by()
            && let Ok(right) = (rounds[index].expected + before).try_into()
        {
            rounds[index].written.number = right;
        }
    }
}

/// People number lines, rounds, turns or events. The count that the numbers follow best is taken
/// for the one that was meant.
fn rounds_of(draft: &Draft) -> Vec<Round> {
    let numbers = &draft.round_numbers;
    let mut counts: Vec<[u32; 4]> = Vec::with_capacity(numbers.len());
    let mut counter = Counter::default();
    let mut rounds: Vec<Round> = Vec::with_capacity(numbers.len());
    let mut events = 0;
    for (index, item) in (0..).zip(draft.items.iter()) {
        if let Some(&written) = numbers.get(rounds.len()).filter(|number| number.item == index) {
            // Events before the first number count as that round's.
            let carried = if rounds.is_empty() { events } else { 0 };
            rounds.push(Round { written, end: index, expected: 0, events: carried });
        }
        if let Item::Event(event) = &item {
            counter.add(event.colour());
            events += 1;
        }
        if let Some(round) = rounds.last_mut() {
            round.end = index + 1;
            round.events += u32::from(item.event().is_some());
        }
        if counts.len() < rounds.len() {
            let Counter { rounds: full, turns, .. } = counter;
            let [full, turns, events] = [full, turns, events].map(|count| count.saturating_sub(1));
            // Rounds that have no number before the first that has one count as lines too.
            let lines = counts.last().map_or(full, |before| before[0] + 1);
            counts.push([lines, full, turns, events]);
        }
    }
    let agreement = |kind: usize| {
        let ahead_by =
            |index: usize| i64::from(rounds[index].written.number) - i64::from(counts[index][kind]);
        let steady =
            (1..rounds.len()).filter(|&index| ahead_by(index) == ahead_by(index - 1)).count();
        // One step that happens to fit proves no other way of numbering.
        if kind > 0 && steady < 2 { 0 } else { steady }
    };
    let kind = (0..4).rev().max_by_key(|&kind| agreement(kind)).unwrap_or(0);
    for (round, counts) in rounds.iter_mut().zip(&counts) {
        round.expected = counts[kind].into();
    }
    correct_lone_numbers(&mut rounds);
    rounds
}

/// Counts the rounds and the turns that have begun.
#[derive(Clone, Copy, Default)]
struct Counter {
    rounds: u32,
    turns: u32,
    roller: Option<Colour>,
    have_rolled: ColourSet,
}

impl Counter {
    fn add(&mut self, colour: Colour) {
        if self.roller.replace(colour) == Some(colour) {
            return;
        }
        self.turns += 1;
        if self.rounds == 0 || self.have_rolled.contains(colour) {
            self.rounds += 1;
            self.have_rolled = ColourSet::EMPTY;
        }
        self.have_rolled.insert(colour);
    }
}

/// A record's items by round, to put them in another order.
struct Slices<'a> {
    draft: &'a Draft,
    /// For every `STRIDE`th item, the items from there on.
    shortcuts: Vec<Items<'a>>,
    first_round: u32,
}

const STRIDE: usize = 16;

impl<'a> Slices<'a> {
    fn of(draft: &'a Draft, rounds: &[Round]) -> Self {
        let skip = |items: &Items<'a>| {
            let mut rest = items.clone();
            rest.nth(STRIDE - 1).map(|_| rest)
        };
        let shortcuts = std::iter::successors(Some(draft.items.iter()), skip).collect();
        Self { draft, shortcuts, first_round: rounds[0].written.item }
    }

    fn between(&self, start: u32, end: u32) -> impl Iterator<Item = Item<'a>> + Clone + use<'a> {
        let (start, end) = (start as usize, end as usize);
        self.shortcuts[start / STRIDE].clone().skip(start % STRIDE).take(end - start)
    }

    fn game_of(&self, rounds: &[Round]) -> Draft {
        let items = rounds.iter().flat_map(|round| self.between(round.written.item, round.end));
        let is_first = rounds[0].written.item == self.first_round;
        let preface = self.between(0, if is_first { self.first_round } else { 0 });
        self.draft.with_items(preface.chain(items))
    }

    /// What closes a game stays at its end, whichever round it was written after.
    fn arranged(&self, rounds: &[Round]) -> Draft {
        let closes = |item: &Item<'_>| match item {
            Item::Claim(claim) => claim.is_result() || matches!(claim, Claim::Reveal(_)),
            item => matches!(item, Item::Statement(Statement::End(..))),
        };
        let items = rounds.iter().flat_map(|round| self.between(round.written.item, round.end));
        let all = self.between(0, self.first_round).chain(items.filter(|item| !closes(item)));
        self.draft.with_items(all.chain(self.draft.items.iter().filter(closes)))
    }
}
