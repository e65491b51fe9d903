//! Damaged data is kept aside unchanged, and what is readable still loads.

use super::keys::{self, GameKeys, Namespace};
use super::kind::Kind;
use super::library::{FORMAT_VERSION, Store};
use super::mirror::Slot;
use super::saved_game::SavedGame;
use super::{games, value};
use game_2048_rules::hash::checksum;

impl Store {
    /// Moves damaged values aside, and rebuilds what it can. Returns whether there were any.
    pub fn repair(&mut self, now: u64) -> bool {
        if self.is_newer() {
            return false;
        }
        let is_damaged = |slot: &&Slot| match slot.key.as_str() {
            _ if slot.head.is_some() => false,
            keys::FORMAT => self.format() != Some(FORMAT_VERSION),
            keys::SETTINGS => value::open(&slot.value).is_none(),
            key => Namespace::of(key).0 == self.namespace && value::open(&slot.value).is_none(),
        };
        let slots = self.mirror.starting_with(keys::ROOT).iter();
        let damaged: Vec<String> = slots.filter(is_damaged).map(|slot| slot.key.clone()).collect();
        for key in &damaged {
            self.keep_aside(key);
        }
        for keys in damaged.iter().filter_map(|key| GameKeys::of_head(key)) {
            if let Some(game) = games::join(&games::chunks(&self.mirror, &keys), u64::MAX) {
                // Whose game it was went with the head.
                let saved = SavedGame { id: keys.id, kind: Kind::Loaded, clock: None, game };
                games::write(&mut self.mirror, &keys, &saved, now);
            }
        }
        if !damaged.is_empty() {
            self.heads().iter().for_each(|head| self.note_score(head));
        }
        self.mirror.put(keys::FORMAT, Some(FORMAT_VERSION.to_string()));
        !damaged.is_empty()
    }

    fn keep_aside(&mut self, key: &str) {
        if let Some(stored) = self.mirror.get(key).map(str::to_owned) {
            let aside = keys::kept_aside(Namespace::of(key).1, checksum(stored.as_bytes()));
            self.mirror.put(&aside, Some(stored));
            self.mirror.put(key, None);
        }
    }
}
