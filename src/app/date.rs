use std::fmt;

use crate::game::Seed;

/// A day in the player's own time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: u64,
    pub month: u64,
    pub day: u64,
}

impl Date {
    pub fn daily_seed(self) -> Seed {
        Seed::from_valid(format!("daily-{self}"))
    }

    pub fn day_before(self) -> Self {
        let Self { year, month, day } = self;
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        match (month, day) {
            (1, 1) => Self { year: year.saturating_sub(1), month: 12, day: 31 },
            (3, 1) => Self { year, month: 2, day: 28 + u64::from(is_leap) },
            (5 | 7 | 10 | 12, 1) => Self { year, month: month - 1, day: 30 },
            (_, 1) => Self { year, month: month - 1, day: 31 },
            _ => Self { year, month, day: day - 1 },
        }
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
    fn counting_back_follows_the_calendar() {
        let back = |days| {
            let start = Date { year: 2101, month: 1, day: 1 };
            (0..days).fold(start, |date, _| date.day_before()).to_string()
        };
        assert_eq!(back(307), "2100-02-28");
        assert_eq!(back(26_604), "2028-02-29");
        assert_eq!(back(36_831), "2000-02-29");
    }
}
