//! The one migration: what earlier releases saved in localStorage or a host's text becomes entries.
//!
//! The same data always gives the same entries, and merging those twice changes nothing. So a
//! migration that is cut off, or that two tabs make at once, is simply made again.

use super::entries::Library;
use super::format::v1::{Item, OldData};
use super::storage::Storage;

impl Library {
    pub fn migrate(&mut self, storage: &dyn Storage) {
        for item in OldData::new(storage.old_data()).into_entries() {
            match item {
                Item::Entry(key, entry) => {
                    self.merge(key.clone(), entry);
                    // Another tab may have migrated it too, and then failed to store it.
                    self.mark_unsaved(&key);
                }
                Item::Newer((key, text)) => self.keep_aside(&key, text),
                Item::Damaged((key, text)) => {
                    self.keep_aside(&key, text);
                    self.sync.has_found_damage = true;
                }
            }
        }
        // This comes last, so that a panic above leaves the old data as it was.
        self.flush(storage);
        storage.remove_old_data();
    }
}
