//! Days of the calendar, and the seed of each day's game.

use std::fmt;

use crate::game::Seed;

const DAILY: &str = "daily-";

/// A day in the player's own time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub year: u64,
    pub month: u64,
    pub day: u64,
}

impl Date {
    pub fn daily_seed(self) -> Seed {
        Seed::from_valid(format!("{DAILY}{self}"))
    }

    /// The date in a daily game's seed, as it is written there.
    pub fn text_in(seed: &Seed) -> &str {
        seed.as_str().strip_prefix(DAILY).unwrap_or_default()
    }

    pub fn of_daily_seed(seed: &Seed) -> Option<Self> {
        Self::read(Self::text_in(seed))
    }

    /// Reads a date such as `2026-12-31`.
    pub fn read(text: &str) -> Option<Self> {
        let mut numbers = text.split('-').map(|number| number.parse().ok());
        let date = Self { year: numbers.next()??, month: numbers.next()??, day: numbers.next()?? };
        let is_real = date.year < 10_000
            && (1..=12).contains(&date.month)
            && (1..=date.days_in_month()).contains(&date.day);
        is_real.then_some(date)
    }

    pub fn days_in_month(self) -> u64 {
        let Self { year, month, .. } = self;
        match month {
            2 => 28 + u64::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    pub fn day_after(self) -> Self {
        if self.day < self.days_in_month() {
            Self { day: self.day + 1, ..self }
        } else {
            self.next_month()
        }
    }

    pub fn day_before(self) -> Self {
        if self.day > 1 {
            return Self { day: self.day - 1, ..self };
        }
        let month = self.previous_month();
        Self { day: month.days_in_month(), ..month }
    }

    /// A number that rises with the date. It counts 31 days for every month.
    pub fn ordinal(self) -> u64 {
        (self.year * 12 + self.month) * 31 + self.day
    }

    /// The first day of the month after this one.
    pub fn next_month(self) -> Self {
        Self { year: self.year + self.month / 12, month: self.month % 12 + 1, day: 1 }
    }

    /// The first day of the month before this one.
    pub fn previous_month(self) -> Self {
        let year = self.year.saturating_sub(u64::from(self.month == 1));
        Self { year, month: (self.month + 10) % 12 + 1, day: 1 }
    }

    /// The day of the week, from 0 for Monday. This is Zeller's congruence.
    pub fn weekday(self) -> u64 {
        let (year, month) = match self.month {
            1 | 2 => (self.year + 399, self.month + 12),
            month => (self.year, month),
        };
        (self.day + 13 * (month + 1) / 5 + year + year / 4 - year / 100 + year / 400 + 5) % 7
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counting_on_follows_the_calendar_and_the_week() {
        let start = Date { year: 2000, month: 2, day: 29 };
        let days: Vec<_> =
            std::iter::successors(Some(start), |it| Some(it.day_after())).take(36_832).collect();
        let texts = [10_227, 36_524, 36_525, 36_831].map(|index| days[index].to_string());
        assert_eq!(texts, ["2028-02-29", "2100-02-28", "2100-03-01", "2101-01-01"]);
        for (index, date) in (0..).zip(days) {
            assert_eq!(date.weekday(), (1 + index) % 7, "{date}");
            assert_eq!(Date::of_daily_seed(&date.daily_seed()), Some(date));
            assert_eq!(date.day_after().day_before(), date);
            assert_eq!(date.next_month().previous_month(), Date { day: 1, ..date });
        }
    }
}
