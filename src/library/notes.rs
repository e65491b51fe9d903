//! What a player has made or typed, such as lines, drills and their own name, each as a text under a name.
//!
//! Of two copies of a note, the later one wins. An empty note stands for one that was deleted, so that
//! an older copy cannot bring it back.

use super::entries::Library;
use super::entry::Value;
use super::key::{Key, Section};

impl Library {
    /// Empty if there is no such note.
    pub fn note(&self, name: &str) -> &str {
        if let Some(Value::Text(text)) = self.value(&self.note_key(name)) { text } else { "" }
    }

    /// The name and the text of each note whose name starts with `prefix`, in the order of their names.
    pub fn notes(&self, prefix: &str) -> Vec<(&str, &str)> {
        let slots = self.section(Section::Note, self.progress_storage_key()).iter();
        let named = slots.filter(|slot| slot.key.name.starts_with(prefix));
        let notes = named.filter_map(|slot| match &slot.entry.value {
            Value::Text(text) if !text.is_empty() => Some((slot.key.name.as_str(), text.as_str())),
            _ => None,
        });
        notes.collect()
    }

    pub fn set_note(&mut self, name: &str, text: String, now: u64) {
        if self.note(name) != text {
            self.set(self.note_key(name), Value::Text(text), now);
        }
    }

    pub fn delete_note(&mut self, name: &str, now: u64) {
        self.set_note(name, String::new(), now);
    }

    fn note_key(&self, name: &str) -> Key {
        Key::new(Section::Note, self.progress_storage_key(), name)
    }
}
