//! A copy in memory of everything saved, and the changes that storage has yet to take.
//!
//! The game only ever reads and writes this copy, so it plays the same whether storage works,
//! is full or is denied.

use std::collections::VecDeque;
use std::rc::Rc;

use super::head::Head;
use super::keys::{GameKeys, is_kept_aside};
use super::storage::{Entry, Storage};
use game_2048_rules::hash::fnv1a;

#[derive(Clone, Debug, Default)]
pub struct Mirror {
    /// Sorted by key.
    slots: Vec<Slot>,
    /// In the order in which storage must take them.
    unsaved: Vec<Change>,
    /// The writes of a migration, which storage takes before `unsaved`. Each keeps its value and
    /// its place. In `unsaved`, playing a game would put its copy behind the removal of the original.
    migration: VecDeque<(String, Option<String>)>,
    /// While this is set, changes go to `migration`.
    pub(super) is_migrating: bool,
    size: usize,
}

#[derive(Clone, Debug)]
pub struct Slot {
    pub key: String,
    pub value: String,
    /// What the value says, if it is a game's head. Read once, so that thousands list quickly.
    pub head: Option<Rc<Head>>,
}

/// A key whose value storage has yet to take.
#[derive(Clone, Debug)]
struct Change {
    key: String,
    /// Of the key. An import has thousands of changes, and looks among them for each.
    hash: u64,
    /// What storage held for it. If that is no longer so, another tab has got there first.
    replaces: Option<String>,
}

impl Mirror {
    pub fn new(stored: Vec<Entry>) -> Self {
        Self::default().reread(stored)
    }

    /// A mirror of `stored`, which reads only those heads again that this one lacks.
    pub fn reread(&self, stored: Vec<Entry>) -> Self {
        let mut mirror = Self::default();
        for (key, value) in stored {
            let known = self.slot(&key).filter(|slot| slot.value == value).cloned();
            mirror.place(&key, Some(known.unwrap_or_else(|| Slot::new(&key, value))));
        }
        mirror
    }

    /// Frees the memory of all that storage has too.
    pub fn keep_only_unsaved(&mut self) {
        let unsaved = std::mem::take(&mut self.unsaved);
        let mut kept = Self::default();
        for Change { key, .. } in &unsaved {
            kept.place(key, self.slot(key).cloned());
        }
        *self = Self { unsaved, migration: std::mem::take(&mut self.migration), ..kept };
    }

    pub fn slot(&self, key: &str) -> Option<&Slot> {
        self.search(key).ok().map(|index| &self.slots[index])
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.slot(key).map(|slot| slot.value.as_str())
    }

    pub fn head(&self, keys: &GameKeys) -> Option<&Rc<Head>> {
        self.slot(&keys.head())?.head.as_ref()
    }

    pub fn starting_with(&self, prefix: &str) -> &[Slot] {
        let (Ok(first) | Err(first)) = self.search(prefix);
        let rest = &self.slots[first..];
        &rest[..rest.partition_point(|slot| slot.key.starts_with(prefix))]
    }

    /// The slots that start with `prefix` and are in its namespace, each with the rest of its key.
    /// Another `storage-key` may start as the prefix does, and then the rest has a colon.
    pub fn named(&self, prefix: &str) -> impl Iterator<Item = (&str, &Slot)> + use<'_> {
        let length = prefix.len();
        let slots = self.starting_with(prefix).iter();
        let named = slots.filter_map(move |slot| Some((slot.key.get(length..)?, slot)));
        named.filter(|(name, _)| !name.contains(':'))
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

    /// Takes the value that storage has for a key. No change may be waiting.
    pub fn pull(&mut self, key: &str, storage: &dyn Storage) {
        if let Ok(stored) = storage.get(key)
            && stored.as_deref() != self.get(key)
        {
            self.place(key, stored.map(|value| Slot::new(key, value)));
        }
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty() || self.has_unsaved_migration()
    }

    pub fn has_unsaved_migration(&self) -> bool {
        !self.migration.is_empty()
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
        let mut migrated = 0;
        while let Some((key, value)) = self.migration.front() {
            if storage.write(key, value.as_deref()).is_err() {
                return migrated;
            }
            self.migration.pop_front();
            migrated += 1;
        }
        let is_written = |&(key, value): &(&str, Option<&str>)| {
            (may_grow || value.is_none()) && storage.write(key, value).is_ok()
        };
        let written = self.unsaved().take_while(is_written).count();
        self.unsaved.drain(..written);
        migrated + written
    }

    /// Returns the change, if storage has yet to take the value. A key that was waiting leaves its
    /// place, so that what names a game still comes after the game.
    fn change(&mut self, key: &str, value: Option<String>) -> Option<Change> {
        if self.is_migrating {
            if self.get(key) != value.as_deref() {
                self.migration.push_back((key.to_owned(), value.clone()));
                self.place(key, value.map(|value| Slot::new(key, value)));
            }
            return None;
        }
        let hash = fnv1a(key.as_bytes());
        let change = match self.unsaved.iter().position(|it| it.hash == hash && it.key == key) {
            Some(waiting) => self.unsaved.remove(waiting),
            None if self.get(key) == value.as_deref() => return None,
            None => {
                Change { key: key.to_owned(), hash, replaces: self.get(key).map(str::to_owned) }
            }
        };
        self.place(key, value.map(|value| Slot::new(key, value)));
        Some(change)
    }

    fn place(&mut self, key: &str, slot: Option<Slot>) {
        self.size += slot.as_ref().map_or(0, Slot::size);
        let found = self.search(key);
        self.size -= found.map_or(0, |index| self.slots[index].size());
        match (found, slot) {
            (Ok(index), Some(slot)) => self.slots[index] = slot,
            (Ok(index), None) => drop(self.slots.remove(index)),
            (Err(index), Some(slot)) => self.slots.insert(index, slot),
            (Err(_), None) => {}
        }
    }

    fn search(&self, key: &str) -> Result<usize, usize> {
        self.slots.binary_search_by(|slot| slot.key.as_str().cmp(key))
    }
}

impl Slot {
    fn new(key: &str, value: String) -> Self {
        let head = GameKeys::of_head(key).and_then(|keys| Head::from_value(keys.id, &value));
        Self { key: key.to_owned(), value, head: head.map(Rc::new) }
    }

    pub fn size(&self) -> usize {
        if is_kept_aside(&self.key) { 0 } else { self.key.len() + self.value.len() }
    }
}
