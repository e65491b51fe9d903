//! What a player has learned: lists of numbers that only ever rise.
//!
//! Two copies of an entry merge by taking the higher of each number.

use super::entries::{Library, Slot};
use super::entry::{Entry, Value};
use super::key::{Key, Section, is_shared};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Lesson,
    Puzzle,
    /// A day's puzzle.
    Day,
    /// A position from one of the player's games. Its second number is when it was last found.
    Moment,
    /// The accuracy of a game.
    Accuracy,
    /// The attempts at a drill in one sitting.
    Drill,
}

/// Only the latest moments are offered as puzzles, so that they do not pile up.
const MOST_MOMENTS: usize = 40;

impl Shelf {
    pub(super) fn prefix(self) -> &'static str {
        ["lesson-", "puzzle-", "day-", "moment-", "review-", "drill-"][self as usize]
    }
}

impl Library {
    /// Empty if there is no such entry.
    pub fn progress(&self, shelf: Shelf, name: &str) -> Vec<u64> {
        self.slot(&self.progress_key(shelf, name)).map(numbers).unwrap_or_default()
    }

    /// Every entry, in the order of their names.
    pub fn shelf(&self, shelf: Shelf) -> Vec<(&str, Vec<u64>)> {
        let entries = self.section(Section::Progress, self.progress_storage_key()).iter();
        entries
            .filter_map(|slot| Some((slot.key.name.strip_prefix(shelf.prefix())?, numbers(slot))))
            .collect()
    }

    pub fn raise_progress(&mut self, shelf: Shelf, name: &str, numbers: &[u64]) {
        self.merge(self.progress_key(shelf, name), Entry::new(Value::Progress(numbers.to_vec())));
        self.forget_old_moments();
    }

    pub(super) fn forget_old_moments(&mut self) {
        let mut moments = self.shelf(Shelf::Moment);
        moments.sort_by_cached_key(|(_, numbers)| numbers.get(1).copied().unwrap_or(0));
        moments.truncate(moments.len().saturating_sub(MOST_MOMENTS));
        let old: Vec<Key> =
            moments.iter().map(|(name, _)| self.progress_key(Shelf::Moment, name)).collect();
        old.iter().for_each(|key| self.remove(key));
    }

    /// The saves of seeds and boards are the same player's as the site's.
    pub(super) fn progress_storage_key(&self) -> &str {
        if is_shared(&self.storage_key) { "" } else { &self.storage_key }
    }

    fn progress_key(&self, shelf: Shelf, name: &str) -> Key {
        Key::new(Section::Progress, self.progress_storage_key(), &[shelf.prefix(), name].concat())
    }
}

fn numbers(slot: &Slot) -> Vec<u64> {
    if let Value::Progress(numbers) = &slot.entry.value { numbers.clone() } else { Vec::new() }
}
