//! The daily game: one seed a day for everybody, of which the first attempt counts.

use crate::app::date::Date;
use crate::library::{GameEntry, Library};

/// The result of each day that has one, in the order of the days.
pub struct Results<'library>(Vec<(Date, &'library GameEntry)>);

impl<'library> Results<'library> {
    pub fn new(library: &'library Library) -> Self {
        let mut days: Vec<(Date, &GameEntry)> = Vec::new();
        for entry in library.daily_entries().filter(|entry| !entry.is_untouched()) {
            let Some(date) = entry.start.seed.as_ref().and_then(Date::of_daily_seed) else {
                continue;
            };
            match days.binary_search_by_key(&date, |&(day, _)| day) {
                Ok(index) if entry.precedence() > days[index].1.precedence() => {
                    days[index].1 = entry
                }
                Ok(_) => {}
                Err(index) => days.insert(index, (date, entry)),
            }
        }
        Self(days)
    }

    pub fn on(&self, date: Date) -> Option<&GameEntry> {
        self.0.iter().find(|(day, _)| *day == date).map(|&(_, entry)| entry)
    }

    pub fn first_day(&self) -> Option<Date> {
        self.0.first().map(|&(day, _)| day)
    }

    pub fn streak(&self, today: Date) -> u64 {
        streak(&self.days(), today)
    }

    pub fn longest_streak(&self, today: Date) -> u64 {
        runs(&self.days(), today).map(|(_, run)| run).max().unwrap_or(0)
    }

    fn days(&self) -> Vec<Date> {
        self.0.iter().map(|&(day, _)| day).collect()
    }
}

/// The length of the run of consecutive `days` that ends today. Today may still be played, so a run
/// that ended yesterday counts too. `days` must be in order.
pub fn streak(days: &[Date], today: Date) -> u64 {
    let last = runs(days, today).last();
    last.filter(|&(day, _)| day == today || day.day_after() == today).map_or(0, |(_, run)| run)
}

/// Each of `days` up to `today`, with the length of the run that ends on it.
fn runs(days: &[Date], today: Date) -> impl Iterator<Item = (Date, u64)> {
    let days = days.iter().copied().filter(move |&day| day <= today);
    days.scan((None, 0), |(expected, run), day| {
        *run = if expected.replace(day.day_after()) == Some(day) { *run + 1 } else { 1 };
        Some((day, *run))
    })
}

/// The Daily game page's calendar.
#[derive(Default)]
pub struct Calendar {
    /// The month that the player has turned to. `None` follows the present month.
    pub month: Option<Date>,
    /// The day whose game is unfolded.
    pub day: Option<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Month(Date),
    Day(Date),
}

impl Calendar {
    pub fn update(&mut self, message: Message) {
        match message {
            Message::Month(month) => *self = Self { month: Some(month), day: None },
            Message::Day(day) => self.day = Some(day).filter(|&day| self.day != Some(day)),
        }
    }
}
