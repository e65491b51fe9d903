//! Keeps the library and storage in step, while other tabs write to storage too.
//!
//! Nothing in storage is ever overwritten. To save an entry, a tab adds a new row and removes the
//! rows that it has merged into that entry. If two tabs save at once, both rows stay, and whoever
//! reads them merges them. So a write needs no read and no lock, and cannot destroy unseen moves.

use std::rc::Rc;

use super::entries::{Extent, Library};
use super::entry::{Entry, Value};
use super::format::row::{self, RowError, prefix, row_key};
use super::format::table;
use super::game_entry::GameEntry;
use super::key::{Key, Section};
use super::moves::Moves;
use super::storage::Storage;
use crate::game::Record;
use game_2048_rules::hash::checksum;

/// The sections that the first screen needs. They do not grow with the number of games.
const FIRST_SECTIONS: [Section; 4] =
    [Section::Bookmark, Section::Best, Section::Ticket, Section::Settings];

impl Library {
    pub fn extent_read(&self) -> Extent {
        self.sync.read
    }

    /// Starts to read storage: first what is needed to play, and then the history.
    pub fn start_reading(&mut self, storage: &dyn Storage) {
        self.sync.wants_everything = true;
        self.read_games_in_progress(storage);
    }

    /// Reads only the bookmarks and their games. A tab that slept may have missed changes to them.
    pub fn read_games_in_progress(&mut self, storage: &dyn Storage) {
        self.sync.wants_everything |= self.sync.reading == Some(Extent::Everything);
        self.sync.reading = Some(Extent::Bookmarks);
        storage.read(FIRST_SECTIONS.into_iter().map(row::section_prefix).collect());
    }

    /// Merges what has been read and what others have saved, and starts the next read.
    pub fn receive(&mut self, storage: &dyn Storage) {
        for (key, text) in storage.take_news() {
            match text {
                Some(text) => self.receive_row(key, text),
                None => self.note_removed_row(&key),
            }
        }
        if self.sync.reading.is_some() && !storage.is_reading() {
            self.finish_read(storage);
        }
    }

    /// Whether a host's text has brought tables of figures that are yet to be merged.
    pub fn has_tables(&self) -> bool {
        !self.sync.tables.is_empty()
    }

    /// Whether damaged data has been kept aside since the last call.
    pub fn take_news_of_damage(&mut self) -> bool {
        std::mem::take(&mut self.sync.has_found_damage)
    }

    /// Writes the entries that have changed.
    pub fn flush(&mut self, storage: &dyn Storage) {
        let unsaved = std::mem::take(&mut self.sync.unsaved);
        let obsolete = std::mem::take(&mut self.sync.obsolete_rows);
        obsolete.iter().for_each(|key| storage.write(key, None));
        unsaved.iter().for_each(|key| self.write(key, storage));
    }

    /// Has each entry that is spread over several rows written as one.
    pub(super) fn compact(&mut self) {
        self.sync.long_game = None;
        for slot in &mut self.slots {
            if slot.rows.len() > 1 && !slot.is_unsaved {
                slot.is_unsaved = true;
                self.sync.unsaved.push(slot.key.clone());
            }
        }
    }

    /// Keeps data that cannot be read as it is, in case somebody can mend it.
    pub(super) fn keep_aside(&mut self, key: &str, text: String) {
        let name = format!("{key}-{}", checksum(text.as_bytes()));
        self.merge(Key::new(Section::Damaged, "", &name), Entry::new(Value::Text(text)));
    }

    fn finish_read(&mut self, storage: &dyn Storage) {
        let Some(finished) = self.sync.reading.take() else { return };
        self.sync.read = self.sync.read.max(finished);
        match finished {
            Extent::Bookmarks => {
                self.sync.reading = Some(Extent::GamesInProgress);
                let games = self.bookmarked_games(&self.storage_key).into_iter();
                storage.read(games.map(|id| prefix(&Key::game(&self.storage_key, id))).collect());
            }
            Extent::GamesInProgress if self.sync.wants_everything => {
                self.sync.wants_everything = false;
                self.sync.reading = Some(Extent::Everything);
                storage.read(vec![String::new()]);
            }
            Extent::Nothing | Extent::GamesInProgress => {}
            Extent::Everything => self.compact(),
        }
    }

    fn receive_row(&mut self, stored_key: String, text: String) {
        if stored_key.starts_with(table::PREFIX) {
            return self.sync.tables.push((stored_key, text));
        }
        let parsed = row::parse_key(&stored_key);
        if let Ok((key, sum)) = &parsed
            && self.slot(key).is_some_and(|slot| slot.rows.contains(sum))
        {
            return;
        }
        match parsed.and_then(|(key, sum)| Ok((row::decode(&key, sum, &text)?, key, sum))) {
            Ok((entry, key, sum)) => {
                let slot = self.absorb(&key, entry);
                slot.rows.push(sum);
                // The other row may still hold the moves of a game that has been deleted for good.
                if slot.rows.len() > 1 && slot.entry.game().is_some_and(|game| game.is_deleted()) {
                    self.mark_unsaved(&key);
                }
            }
            Err(RowError::Newer) => {
                if self.sync.unreadable_rows.iter().all(|(known, _)| *known != stored_key) {
                    self.sync.unreadable_rows.push((stored_key, text));
                }
            }
            Err(RowError::Damaged) => {
                self.keep_aside(&stored_key, text);
                self.sync.obsolete_rows.push(stored_key);
                self.sync.has_found_damage = true;
            }
        }
    }

    fn note_removed_row(&mut self, stored_key: &str) {
        let Ok((key, sum)) = row::parse_key(stored_key) else { return };
        let Some(slot) = self.slot_mut(&key) else { return };
        slot.rows.retain(|&row| row != sum);
        // A row that was replaced has its successor before it in the news, so this entry was removed.
        if slot.rows.is_empty() && !slot.is_unsaved {
            self.take(&key);
        }
    }

    fn write(&mut self, key: &Key, storage: &dyn Storage) {
        let Some(slot) = self.slot(key).filter(|slot| slot.is_unsaved) else { return };
        let long_game = self.sync.long_game.as_ref().filter(|long| long.key == *key);
        let whole_row = long_game.and_then(|long| long.whole_row);
        let text = match long_game.filter(|_| whole_row.is_some()) {
            Some(long) => row::encode(&tail(&slot.entry, &long.tail_start)),
            None => row::encode(&slot.entry),
        };
        let sum = checksum(text.as_bytes());
        storage.write(&row_key(key, sum), Some(&text));

        let mut kept = vec![sum];
        kept.extend(whole_row);
        for replaced in slot.rows.iter().filter(|row| !kept.contains(row)) {
            storage.write(&row_key(key, *replaced), None);
        }
        if let Some(slot) = self.slot_mut(key) {
            (slot.rows, slot.is_unsaved) = (kept, false);
        }
        if let Some(long) = self.sync.long_game.as_mut().filter(|long| long.key == *key) {
            long.whole_row.get_or_insert(sum);
        }
    }
}

/// A copy of a game's entry that has only the moves after `start`.
fn tail(entry: &Entry, start: &Record) -> Entry {
    let shorten = |game: &Rc<GameEntry>| {
        let moves = game.moves.as_ref()?;
        let moves = Moves::new(moves.board, vec![moves.trees().first()?.after(start)]);
        Some(Value::Game(Rc::new(GameEntry { moves: Some(moves), ..GameEntry::clone(game) })))
    };
    let value = entry.game().and_then(shorten).unwrap_or_else(|| entry.value.clone());
    Entry { value, set_at: entry.set_at, unknown: entry.unknown.clone() }
}
