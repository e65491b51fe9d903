//! The daily game: one seed a day for everybody, of which the first attempt counts.

use crate::app::Date;
use crate::game::Origin;
use crate::store::{Head, Store};

pub struct Daily {
    pub first_attempt: Option<(u64, Head)>,
    /// Days in a row with an attempt, up to today or, until today is played, yesterday.
    pub streak: u64,
}

impl Daily {
    pub fn new(store: &Store, today: Date) -> Self {
        let mut attempts = store.related_heads();
        attempts.retain(|(_, head)| {
            head.tail.origin == Origin::Daily && !head.guest && !head.is_untouched()
        });
        let first_on = |date: Date| {
            let seed = date.daily_seed();
            attempts.iter().find(|(_, head)| head.tail.seed == seed)
        };
        let first_attempt = first_on(today).cloned();
        let earlier = std::iter::successors(Some(today.day_before()), |day| Some(day.day_before()));
        let run = earlier.take_while(|&day| first_on(day).is_some()).count();
        Self { streak: run as u64 + u64::from(first_attempt.is_some()), first_attempt }
    }
}
