//! The daily game: one seed a day for everybody, of which the first attempt counts.

use std::rc::Rc;

use crate::app::Date;
use crate::store::{Head, Kind, Store};

/// The result of each day that has one, the earliest day first.
pub struct Results(Vec<(Date, Rc<Head>)>);

impl Results {
    pub fn new(store: &Store) -> Self {
        let mut days: Vec<(Date, Rc<Head>)> = Vec::new();
        for head in store.shared_heads() {
            if head.kind == Kind::Daily
                && !head.is_untouched()
                && let Some(date) = Date::of_daily_seed(head.tail.seed())
            {
                match days.binary_search_by_key(&date, |day| day.0) {
                    Ok(index) if head.precedence() > days[index].1.precedence() => {
                        days[index].1 = head
                    }
                    Ok(_) => {}
                    Err(index) => days.insert(index, (date, head)),
                }
            }
        }
        Self(days)
    }

    pub fn on(&self, date: Date) -> Option<&Head> {
        self.0.binary_search_by_key(&date, |day| day.0).ok().map(|index| &*self.0[index].1)
    }

    pub fn first_day(&self) -> Option<Date> {
        self.0.first().map(|day| day.0)
    }

    pub fn streak(&self, today: Date) -> u64 {
        streak(&self.days(), today)
    }

    pub fn longest_streak(&self, today: Date) -> u64 {
        runs(&self.days(), today).map(|(_, run)| run).max().unwrap_or(0)
    }

    fn days(&self) -> Vec<Date> {
        self.0.iter().map(|day| day.0).collect()
    }
}

/// How many of `days` are in a row, up to `today` or, until that is among them, the day before.
pub fn streak(days: &[Date], today: Date) -> u64 {
    let last = runs(days, today).last();
    last.filter(|&(day, _)| day == today || day.day_after() == today).map_or(0, |(_, run)| run)
}

/// Each of `days` up to `today`, and how many in a row it ends.
fn runs(days: &[Date], today: Date) -> impl Iterator<Item = (Date, u64)> {
    let days = days.iter().copied().filter(move |&day| day <= today);
    days.scan((None, 0), |(expected, run), day| {
        *run = if expected.replace(day.day_after()) == Some(day) { *run + 1 } else { 1 };
        Some((day, *run))
    })
}

/// What the player has turned to. Until then it is today, whenever that is.
#[derive(Default)]
pub struct Calendar {
    pub month: Option<Date>,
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
