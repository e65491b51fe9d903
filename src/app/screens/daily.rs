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
}

/// The Today page's calendar.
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
