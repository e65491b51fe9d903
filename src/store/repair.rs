//! Damaged data is kept aside unchanged, and what is readable still loads.

use super::keys::{self, GameKeys, Namespace};
use super::{FORMAT_VERSION, Kind, SavedGame, Slot, Store, games, value};
use game_2048_rules::hash::checksum;

impl Store {
    /// Moves damaged values aside, and rebuilds what it can. Returns whether there were any.
    pub fn repair(&mut self, now: u64) -> bool {
        if self.is_newer() {
            return false;
        }
        let mut damaged = Vec::new();
        for Slot { key, value: stored, head } in self.mirror.starting_with(keys::ROOT) {
            let is_damaged = match key.as_str() {
                _ if head.is_some() => false,
                keys::FORMAT => self.format() != Some(FORMAT_VERSION),
                keys::SETTINGS => value::open(stored).is_none(),
                _ => self.can_list(&Namespace::of(key).0) && value::open(stored).is_none(),
            };
            if is_damaged {
                damaged.push(key.clone());
            }
        }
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
