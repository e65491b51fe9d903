//! Writes the library to a file, a part at a time.

use super::entries::Library;
use super::format::file;
use super::key::{Key, Section, is_shared};

/// This many take about a fiftieth of a second.
const ENTRIES_A_STEP: usize = 1000;

pub struct Export {
    keys: std::vec::IntoIter<Key>,
    total: usize,
    text: String,
    lines: usize,
}

impl Export {
    /// The site's save and those of links are one player's, so each exports them all.
    pub fn new(library: &Library) -> Self {
        let is_exported = |key: &&Key| match key.section {
            Section::Ticket | Section::Damaged => false,
            Section::Settings => true,
            _ => {
                key.storage_key == library.storage_key
                    || is_shared(&key.storage_key) && is_shared(&library.storage_key)
            }
        };
        let keys: Vec<Key> =
            library.slots.iter().map(|slot| &slot.key).filter(is_exported).cloned().collect();
        Self { total: keys.len(), keys: keys.into_iter(), text: file::first_line(), lines: 0 }
    }

    pub fn percent_done(&self) -> u64 {
        ((self.total - self.keys.len()) * 100 / self.total.max(1)) as u64
    }

    /// Writes some more. Returns the file's text when it is complete.
    pub fn step(&mut self, library: &Library) -> Option<String> {
        for key in self.keys.by_ref().take(ENTRIES_A_STEP) {
            let entry = library.slot(&key).map(|slot| &slot.entry);
            if let Some(entry) = entry.filter(|it| !it.game().is_some_and(|it| it.is_untouched())) {
                self.text += &file::line(&key, entry);
                self.lines += 1;
            }
        }
        let is_complete = self.keys.as_slice().is_empty();
        is_complete.then(|| std::mem::take(&mut self.text) + &file::last_line(self.lines))
    }
}
