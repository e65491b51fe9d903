//! How often the player has made a drill's target.
//!
//! Each sitting has an entry of its own, whose counts only rise. So the attempts on two tabs or two
//! devices add up, and importing a file twice counts nothing twice.

use crate::app::page::DrillId;
use crate::app::world::World;
use crate::library::{Library, Shelf};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub attempts: u64,
    pub successes: u64,
}

impl Tally {
    pub fn of(drill: DrillId, library: &Library) -> Self {
        let (prefix, mut tally) = (prefix(drill), Self::default());
        for (name, numbers) in library.shelf(Shelf::Drill) {
            if let (true, &[attempts, successes, ..]) = (name.starts_with(&prefix), &numbers[..]) {
                tally.attempts = tally.attempts.saturating_add(attempts);
                tally.successes = tally.successes.saturating_add(successes.min(attempts));
            }
        }
        tally
    }

    /// `None` before the first attempt.
    pub fn percent(self) -> Option<u64> {
        self.successes
            .saturating_mul(100)
            .saturating_add(self.attempts / 2)
            .checked_div(self.attempts)
    }
}

/// The attempts at one drill since its page was opened.
pub struct Sitting {
    name: String,
    tally: Tally,
}

impl Sitting {
    pub fn new(drill: DrillId, world: &dyn World) -> Self {
        let name = format!("{}{}-{}", prefix(drill), world.now(), world.random() % 1_000_000);
        Self { name, tally: Tally::default() }
    }

    pub fn count(&mut self, is_success: bool, library: &mut Library) {
        self.tally.attempts += 1;
        self.tally.successes += u64::from(is_success);
        library.raise_progress(
            Shelf::Drill,
            &self.name,
            &[self.tally.attempts, self.tally.successes],
        );
    }
}

fn prefix(drill: DrillId) -> String {
    format!("{}-", drill.0)
}
