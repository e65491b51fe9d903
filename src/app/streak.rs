//! The streak: days in a row on which the player moved in the daily game, or solved the daily puzzle.
//!
//! Nothing is saved for it. It is counted from the saved games and puzzles, so it merges as they do.

use super::date::Date;
use crate::library::{Library, Shelf};

/// The days that have been kept, in order.
pub struct KeptDays(Vec<Date>);

impl KeptDays {
    pub fn new(library: &Library) -> Self {
        let played = library.daily_entries().filter(|entry| !entry.is_untouched());
        let played = played.filter_map(|entry| Date::of_daily_seed(entry.start.seed.as_ref()?));
        let puzzles = library.shelf(Shelf::Day);
        let solved = puzzles.iter().filter(|(_, numbers)| is_solved(numbers));
        let mut days = Vec::from_iter(played.chain(solved.filter_map(|(day, _)| Date::read(day))));
        days.sort_by_cached_key(|day| day.ordinal());
        days.dedup();
        Self(days)
    }

    pub fn has(&self, day: Date) -> bool {
        self.0.binary_search(&day).is_ok()
    }

    pub fn first(&self) -> Option<Date> {
        self.0.first().copied()
    }

    /// The length of the run that ends today. Today may still be played, so a run that ended
    /// yesterday counts too.
    pub fn streak(&self, today: Date) -> u64 {
        let last = self.runs(today).last();
        last.filter(|&(day, _)| day == today || day.day_after() == today).map_or(0, |(_, run)| run)
    }

    pub fn longest_streak(&self, today: Date) -> u64 {
        self.runs(today).map(|(_, run)| run).max().unwrap_or(0)
    }

    /// Each day up to `today`, with the length of the run that ends on it.
    fn runs(&self, today: Date) -> impl Iterator<Item = (Date, u64)> {
        let days = self.0.iter().copied().filter(move |&day| day <= today);
        days.scan((None, 0), |(expected, run), day| {
            *run = if expected.replace(day.day_after()) == Some(day) { *run + 1 } else { 1 };
            Some((day, *run))
        })
    }
}

/// Whether a streak of this many days is one to celebrate.
pub fn is_milestone(days: u64) -> bool {
    matches!(days, 3 | 7 | 14 | 30 | 50)
        || days > 0 && (days.is_multiple_of(100) || days.is_multiple_of(365))
}

pub fn has_solved_puzzle_of(day: Date, library: &Library) -> bool {
    is_solved(&library.progress(Shelf::Day, &day.to_string()))
}

/// The first of a day's saved numbers says whether its puzzle was solved.
fn is_solved(numbers: &[u64]) -> bool {
    numbers.first().is_some_and(|&solved| solved > 0)
}
