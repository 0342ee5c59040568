//! Times in a cell.

use std::num::NonZeroU64;

use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;

const SECOND: u64 = 1_000_000;
const HOUR: u64 = 3_600 * SECOND;
const DAY: u64 = 24 * HOUR;
/// Smaller numbers of seconds count from a game's start, and larger ones from 1970.
const LEAST_DATE: u64 = 100_000_000 * SECOND;
/// Where a time of day with no date is kept: after any game's length and before any date.
const DATELESS: u64 = 1_000 * DAY;

/// What a column's name says of a plain number in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::import) enum TimeUnit {
    /// A clock: `20:05` is hours and minutes.
    Clock,
    /// A stopwatch: `20:05` is minutes and seconds.
    Seconds,
    Milliseconds,
}

/// Microseconds since 1970, or since the game began, plus one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::import) struct Moment(NonZeroU64);

impl Moment {
    pub fn read(text: &str, unit: TimeUnit) -> Option<Self> {
        let micros = match text.parse::<f64>() {
            Ok(number) => of_number(number, unit)?,
            Err(_) => of_date(text).or_else(|| of_clock(text, unit))?,
        };
        NonZeroU64::new(micros.checked_add(1)?).map(Self)
    }

    pub const fn micros(self) -> u64 {
        self.0.get() - 1
    }

    /// Whether it counts from the game's start.
    pub const fn is_elapsed(self) -> bool {
        self.micros() < DATELESS
    }

    /// A time of day with no date, moved to the next day if it is long before `latest`.
    pub fn past_midnight(self, latest: Self) -> Self {
        let is_dateless = (DATELESS..DATELESS + DAY).contains(&self.micros());
        let is_next_day = is_dateless && self.micros() + DAY / 2 < latest.micros();
        if is_next_day { Self(self.0.saturating_add(DAY)) } else { self }
    }
}

/// A date since 1973 tells its own unit by its size.
fn of_number(number: f64, unit: TimeUnit) -> Option<u64> {
    let per_unit = match number {
        _ if !(0.0..1e19).contains(&number) => return None,
        1e17.. => 1e-3,
        1e14.. => 1.0,
        1e11.. => 1e3,
        _ if unit == TimeUnit::Milliseconds => 1e3,
        _ => 1e6,
    };
    Some((number * per_unit).round() as u64)
}

fn of_date(text: &str) -> Option<u64> {
    let text = text.trim_end_matches(" UTC");
    let local = || Offset::UTC.to_timestamp(text.parse::<DateTime>().ok()?).ok();
    if !text.contains(':') || text.as_bytes().get(4) != Some(&b'-') {
        return None;
    }
    let moment = text.parse::<jiff::Timestamp>().ok().or_else(local)?;
    u64::try_from(moment.as_microsecond()).ok().filter(|&micros| micros >= LEAST_DATE)
}

/// `20:05:07.5` or `8:05 pm`, with any date round it. A date counts only if its year comes first,
/// since 01/02 is two days.
fn of_clock(text: &str, unit: TimeUnit) -> Option<u64> {
    let is_clock = |c: char| c.is_ascii_digit() || ":.,".contains(c);
    let clock = text.split(|c| !is_clock(c)).find(|part| part.contains(':'))?;
    let after = text[text.find(clock)? + clock.len()..].trim_start().to_lowercase();
    let parts = clock.trim_matches([':', '.', ',']).split(':');
    let parts: Option<Vec<f64>> = parts.map(|part| part.replace(',', ".").parse().ok()).collect();
    let (hours, minutes, seconds) = match (&parts?[..], unit) {
        (&[hours, minutes, seconds], _) => (hours, minutes, seconds),
        (&[hours, minutes], TimeUnit::Clock) => (hours, minutes, 0.0),
        (&[minutes, seconds], _) => (0.0, minutes, seconds),
        _ => return None,
    };
    let hours = match after.replace('.', "").get(..2) {
        Some("am") => hours % 12.0,
        Some("pm") => hours % 12.0 + 12.0,
        _ => hours,
    };
    let micros = (((hours * 60.0 + minutes) * 60.0 + seconds) * 1e6).round() as u64;
    let day = || {
        let date: Date = text.get(..10)?.replace(['/', '.'], "-").parse().ok()?;
        of_date(&format!("{date}T00:00"))
    };
    let start = if unit == TimeUnit::Clock { day().unwrap_or(DATELESS) } else { 0 };
    start.checked_add(micros)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_gives_the_time_between_two_rows() {
        for (first, second) in [
            ("2026-12-24T20:00:02.5Z", "2026-12-24T21:01:04+01:00"),
            ("2026-12-24 23:59:02.5", "2026/12/25 00:00:04"),
            ("1798142402.5", "1798142464000"),
            ("12/24/26, 12:59:02.5 PM", "12/24/26, 1:00:04\u{202f}p.m."),
            ("23:59:02,5", "0:00:04"),
            ("0", "61.5"),
        ] {
            let [first, second] = [first, second].map(|text| Moment::read(text, TimeUnit::Clock));
            let (first, second) = first.zip(second).unwrap();
            assert_eq!(second.past_midnight(first).micros() - first.micros(), 61_500_000);
        }
        assert_eq!(Moment::read("2026-12-24", TimeUnit::Clock), None);
    }
}
