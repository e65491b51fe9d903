//! What a player has learned: lists of numbers that only ever rise.
//!
//! Two copies of an entry merge by taking the higher of each number, so order and repetition do
//! not matter. The second number is a time, by which the oldest make room.

use super::keys::Namespace;
use super::library::Store;
use super::value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Lesson,
    Puzzle,
    /// A day's puzzle.
    Day,
    /// A position from one of the player's games.
    Moment,
    /// The accuracy of a game.
    Review,
}

impl Shelf {
    const ALL: [Self; 5] = [Self::Lesson, Self::Puzzle, Self::Day, Self::Moment, Self::Review];

    fn prefix(self) -> &'static str {
        ["lesson-", "puzzle-", "day-", "moment-", "review-"][self as usize]
    }

    fn most_entries(self) -> Option<usize> {
        match self {
            Self::Moment => Some(40),
            Self::Review => Some(200),
            Self::Lesson | Self::Puzzle | Self::Day => None,
        }
    }
}

impl Store {
    /// Empty if there is no such entry.
    pub fn progress(&self, shelf: Shelf, name: &str) -> Vec<u64> {
        value::numbers(self.mirror.get(&self.progress_key(shelf, name)))
    }

    /// Every entry, in the order of their names.
    pub fn shelf(&self, shelf: Shelf) -> Vec<(&str, Vec<u64>)> {
        let prefix = self.progress_key(shelf, "");
        let entries = self.mirror.named(&prefix);
        entries.map(|(name, slot)| (name, value::numbers(Some(&slot.value)))).collect()
    }

    pub fn raise_progress(&mut self, shelf: Shelf, name: &str, numbers: &[u64]) {
        self.raise_entry(shelf, name, numbers);
        self.trim(shelf);
    }

    pub fn has_same_progress(&self, other: &Self) -> bool {
        Shelf::ALL.into_iter().all(|shelf| self.shelf(shelf) == other.shelf(shelf))
    }

    pub(super) fn merge_progress(&mut self, other: &Self) {
        for shelf in Shelf::ALL {
            other.shelf(shelf).iter().for_each(|(name, it)| self.raise_entry(shelf, name, it));
            self.trim(shelf);
        }
    }

    fn raise_entry(&mut self, shelf: Shelf, name: &str, numbers: &[u64]) {
        let mut raised = self.progress(shelf, name);
        raised.resize(raised.len().max(numbers.len()), 0);
        raised.iter_mut().zip(numbers).for_each(|(old, new)| *old = *new.max(old));
        self.put(&self.progress_key(shelf, name), &raised);
    }

    fn trim(&mut self, shelf: Shelf) {
        let Some(most) = shelf.most_entries() else { return };
        let entries = self.shelf(shelf).into_iter();
        let mut ages: Vec<_> = entries
            .map(|(name, it)| (it.get(1).copied(), self.progress_key(shelf, name)))
            .collect();
        ages.sort_by_cached_key(|(age, _)| age.unwrap_or(0));
        for (_, key) in &ages[..ages.len().saturating_sub(most)] {
            self.mirror.put(key, None);
        }
    }

    /// The saves of seeds and boards are the same player's as the site's.
    fn progress_key(&self, shelf: Shelf, name: &str) -> String {
        let site = self.namespace.is_shared().then(Namespace::site);
        site.as_ref().unwrap_or(&self.namespace).key("progress-") + shelf.prefix() + name
    }
}
