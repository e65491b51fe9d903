//! A copy in memory of everything saved, and the changes that storage has yet to take.
//!
//! The game only ever reads and writes this copy, so it plays the same whether storage works,
//! is full or is denied.

use super::keys::is_kept_aside;
use super::storage::{Entry, Storage};

#[derive(Clone, Debug, Default)]
pub struct Mirror {
    /// Sorted by key.
    entries: Vec<Entry>,
    /// In the order in which storage must take them.
    unsaved: Vec<Change>,
    size: usize,
}

/// A key whose value storage has yet to take.
#[derive(Clone, Debug)]
struct Change {
    key: String,
    /// What storage held for it. If that is no longer so, another tab has got there first.
    replaces: Option<String>,
}

impl Mirror {
    pub fn new(stored: Vec<Entry>) -> Self {
        let mut mirror = Self::default();
        for (key, value) in stored {
            mirror.replace(&key, Some(value));
        }
        mirror
    }

    /// Frees the memory of all that storage has too.
    pub fn keep_only_unsaved(&mut self) {
        let unsaved = std::mem::take(&mut self.unsaved);
        let mut kept = Self::default();
        for Change { key, .. } in &unsaved {
            kept.replace(key, self.get(key).map(str::to_owned));
        }
        *self = Self { unsaved, ..kept };
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.search(key).ok().map(|index| self.entries[index].1.as_str())
    }

    pub fn starting_with(&self, prefix: &str) -> &[Entry] {
        let (Ok(first) | Err(first)) = self.search(prefix);
        let rest = &self.entries[first..];
        &rest[..rest.partition_point(|(key, _)| key.starts_with(prefix))]
    }

    /// The characters of all keys and values, apart from damaged data that was kept aside.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Sets a key, or with `None` removes it.
    pub fn put(&mut self, key: &str, value: Option<String>) {
        if let Some(change) = self.change(key, value) {
            self.unsaved.push(change);
        }
    }

    /// As `put`, for a change that makes room: it goes ahead of those that may not fit.
    pub fn put_first(&mut self, key: &str, value: Option<String>) {
        if let Some(change) = self.change(key, value) {
            self.unsaved.insert(0, change);
        }
    }

    pub fn unsaved(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        self.unsaved.iter().map(|Change { key, .. }| (key.as_str(), self.get(key)))
    }

    /// Whether storage holding `stored` under `key` is no news.
    pub fn knows(&self, key: &str, stored: Option<&str>) -> bool {
        let waiting = self.unsaved.iter().find(|change| change.key == key);
        stored == waiting.map_or(self.get(key), |change| change.replaces.as_deref())
    }

    /// Writes the changes in order, stopping at the first that is refused: later ones may depend
    /// on it. Without `may_grow`, that is the first that is no removal. Returns how many it wrote.
    pub fn flush(&mut self, storage: &dyn Storage, may_grow: bool) -> usize {
        let is_written = |&(key, value): &(&str, Option<&str>)| {
            (may_grow || value.is_none()) && storage.write(key, value).is_ok()
        };
        let written = self.unsaved().take_while(is_written).count();
        self.unsaved = self.unsaved.split_off(written);
        written
    }

    /// Returns the change, if storage has yet to take the value. A key that was waiting leaves its
    /// place, so that what names a game still comes after the game.
    fn change(&mut self, key: &str, value: Option<String>) -> Option<Change> {
        let change = match self.unsaved.iter().position(|change| change.key == key) {
            Some(waiting) => self.unsaved.remove(waiting),
            None if self.get(key) == value.as_deref() => return None,
            None => Change { key: key.to_owned(), replaces: self.get(key).map(str::to_owned) },
        };
        self.replace(key, value);
        Some(change)
    }

    fn replace(&mut self, key: &str, value: Option<String>) {
        let weight = |value: Option<&str>| match value {
            Some(value) if !is_kept_aside(key) => key.len() + value.len(),
            _ => 0,
        };
        self.size = self.size - weight(self.get(key)) + weight(value.as_deref());
        match (self.search(key), value) {
            (Ok(index), Some(value)) => self.entries[index].1 = value,
            (Ok(index), None) => drop(self.entries.remove(index)),
            (Err(index), Some(value)) => self.entries.insert(index, (key.to_owned(), value)),
            (Err(_), None) => {}
        }
    }

    fn search(&self, key: &str) -> Result<usize, usize> {
        self.entries.binary_search_by(|(each, _)| each.as_str().cmp(key))
    }
}
