//! The clock and the randomness that the pure modules do without.

use crate::app::{Date, World};

pub struct Browser;

impl World for Browser {
    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn today(&self) -> Date {
        let now = js_sys::Date::new_0();
        let [year, month, day] = [now.get_full_year(), now.get_month() + 1, now.get_date()];
        Date { year: year.into(), month: month.into(), day: day.into() }
    }

    fn random(&self) -> u64 {
        // A seed guards nothing, so the clock will do where there is no `crypto`.
        getrandom::u64().unwrap_or_else(|_| self.now())
    }
}
