//! The [`Library`] itself: its entries, and the changes that storage has yet to hear of.

use std::rc::Rc;

use super::entry::{Entry, Value};
use super::format::row::row_key;
use super::game_entry::GameEntry;
use super::key::{Key, Section};
use super::kind::Kind;
use super::storage::Row;
use crate::game::Record;

/// All that is saved on this origin. Its methods see the entries of one `storage-key` at a time.
#[derive(Clone, Default)]
pub struct Library {
    /// Sorted by key. Each is boxed, so that an insertion among 50,000 moves only pointers.
    #[expect(clippy::vec_box)]
    pub(super) slots: Vec<Box<Slot>>,
    /// Every game, the one last played at the end. It lets History open without sorting.
    pub(super) by_recency: Vec<Rc<GameEntry>>,
    /// The daily games, so that a streak needs no search through all the others.
    pub(super) daily_games: Vec<Key>,
    /// The `storage-key` in use.
    pub(super) storage_key: String,
    pub(super) is_site: bool,
    pub(super) sync: SyncState,
}

#[derive(Clone)]
pub struct Slot {
    pub key: Key,
    pub entry: Entry,
    /// The checksums of the stored rows that have been merged into it. Its next write replaces them.
    pub rows: Vec<u32>,
    pub is_unsaved: bool,
}

/// How the exchange with storage stands. `sync.rs` drives it.
#[derive(Clone, Default)]
pub struct SyncState {
    pub read: Extent,
    /// What the library will have when the read that is under way has ended.
    pub reading: Option<Extent>,
    /// The reads are to go on until they have covered every row.
    pub wants_everything: bool,
    /// The entries that have changed since the last write.
    pub unsaved: Vec<Key>,
    /// The keys of the rows whose entries have been removed.
    pub obsolete_rows: Vec<String>,
    pub long_game: Option<LongGame>,
    /// Rows that a later release wrote, and that this one cannot read. They are left alone.
    pub unreadable_rows: Vec<Row>,
    /// Tables of figures from a host's text, which are merged after the games' own rows.
    pub tables: Vec<Row>,
    pub has_found_damage: bool,
}

/// How much of what is stored has been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extent {
    #[default]
    Nothing,
    /// The bookmarks, the bests and the settings.
    Bookmarks,
    /// Those, and the games that the bookmarks name. That is enough to play.
    GamesInProgress,
    Everything,
}

/// Writing a long game whole at each move would be slow. So it is written whole now and then, and
/// in between a second row holds only its latest moves. A reader merges the two like any copies.
#[derive(Clone)]
pub struct LongGame {
    pub key: Key,
    /// The position at which the second row starts, as a record without moves.
    pub tail_start: Record,
    /// The checksum of the row that holds the whole game, once that has been written.
    pub whole_row: Option<u32>,
}

impl Library {
    /// Turns to the entries of another `storage-key`.
    pub fn use_storage_key(&mut self, storage_key: &str, is_site: bool) {
        (self.storage_key, self.is_site) = (storage_key.to_owned(), is_site);
    }

    pub fn storage_key(&self) -> &str {
        &self.storage_key
    }

    /// Whether the library has no entry for a game under this `storage-key`.
    pub fn is_unused(&self) -> bool {
        self.section(Section::Game, &self.storage_key).is_empty()
    }

    pub fn settings(&self) -> &str {
        if let Some(Value::Text(text)) = self.value(&Key::settings()) { text } else { "" }
    }

    pub fn set_settings(&mut self, settings: &str, now: u64) {
        self.set(Key::settings(), Value::Text(settings.to_owned()), now);
    }

    pub(super) fn key(&self, section: Section, name: &str) -> Key {
        Key::new(section, &self.storage_key, name)
    }

    pub(super) fn slot(&self, key: &Key) -> Option<&Slot> {
        self.place_by_key(key).ok().map(|index| &*self.slots[index])
    }

    /// The entry must not be changed through this, because the indexes would not follow.
    pub(super) fn slot_mut(&mut self, key: &Key) -> Option<&mut Slot> {
        self.place_by_key(key).ok().map(|index| &mut *self.slots[index])
    }

    pub(super) fn value(&self, key: &Key) -> Option<&Value> {
        self.slot(key).map(|slot| &slot.entry.value)
    }

    /// The entries of one section and one save, in the order of their names.
    pub(super) fn section(&self, section: Section, storage_key: &str) -> &[Box<Slot>] {
        let (Ok(first) | Err(first)) = self.place_by_key(&Key::new(section, storage_key, ""));
        let rest = &self.slots[first..];
        &rest[..rest.partition_point(|slot| {
            slot.key.section == section && slot.key.storage_key == storage_key
        })]
    }

    /// Sets a value of which the latest wins. It wins even if the clock has been set back.
    pub(super) fn set(&mut self, key: Key, value: Value, now: u64) {
        let old = self.slot(&key).map(|slot| &slot.entry);
        if old.is_none_or(|old| old.value != value) {
            let set_at = now.max(old.map_or(0, |old| old.set_at).saturating_add(1));
            self.merge(key, Entry { set_at, ..Entry::new(value) });
        }
    }

    /// Merges an entry into the library. Returns whether that changed it, and so has to be saved.
    pub(super) fn merge(&mut self, key: Key, entry: Entry) -> bool {
        let old = self.slot(&key).map(|slot| slot.entry.clone());
        let is_changed = Some(&self.absorb(&key, entry).entry) != old.as_ref();
        if is_changed {
            self.mark_unsaved(&key);
        }
        is_changed
    }

    /// Merges an entry into the library, without saving the result.
    pub(super) fn absorb(&mut self, key: &Key, entry: Entry) -> &mut Slot {
        let slot = match self.take(key) {
            Some(mut slot) => {
                slot.entry.merge(entry);
                slot
            }
            None => Box::new(Slot { key: key.clone(), entry, rows: Vec::new(), is_unsaved: false }),
        };
        self.insert(slot)
    }

    pub(super) fn mark_unsaved(&mut self, key: &Key) {
        if let Some(slot) = self.slot_mut(key).filter(|slot| !slot.is_unsaved) {
            slot.is_unsaved = true;
            self.sync.unsaved.push(key.clone());
        }
    }

    /// Removes an entry here and from storage. It comes back if another copy is merged in.
    pub(super) fn remove(&mut self, key: &Key) {
        for row in self.take(key).map(|slot| slot.rows).unwrap_or_default() {
            self.sync.obsolete_rows.push(row_key(key, row));
        }
    }

    /// Takes a slot out of the library and its indexes, so that it can be changed and inserted again.
    pub(super) fn take(&mut self, key: &Key) -> Option<Box<Slot>> {
        let slot = self.slots.remove(self.place_by_key(key).ok()?);
        self.sync.long_game.take_if(|long| long.key == *key);
        if let Some(game) = slot.entry.game() {
            if let Ok(index) = self.place_by_recency(game) {
                self.by_recency.remove(index);
            }
            if game.kind == Kind::Daily {
                self.daily_games.retain(|daily| daily != key);
            }
        }
        Some(slot)
    }

    pub(super) fn insert(&mut self, slot: Box<Slot>) -> &mut Slot {
        if let Some(game) = slot.entry.game() {
            let (Ok(index) | Err(index)) = self.place_by_recency(game);
            self.by_recency.insert(index, game.clone());
            if game.kind == Kind::Daily {
                self.daily_games.push(slot.key.clone());
            }
        }
        let (Ok(index) | Err(index)) = self.place_by_key(&slot.key);
        self.slots.insert(index, slot);
        &mut self.slots[index]
    }

    fn place_by_key(&self, key: &Key) -> Result<usize, usize> {
        self.slots.binary_search_by(|slot| slot.key.cmp(key))
    }

    fn place_by_recency(&self, game: &GameEntry) -> Result<usize, usize> {
        let wanted = (game.played, game.id, &game.storage_key);
        self.by_recency.binary_search_by(|it| (it.played, it.id, &it.storage_key).cmp(&wanted))
    }
}
