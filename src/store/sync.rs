//! Keeping the mirror and storage in step, while other tabs write to storage too.

use super::game_id::GameId;
use super::games::{self, CHUNK_MOVES};
use super::keys::{self, GameKeys};
use super::library::Store;
use super::storage::{Entry, Refused, Storage};
use crate::game::Variant;

impl Store {
    /// Writes the unsaved changes, as far as storage takes them. Returns how many that was.
    pub fn flush(&mut self, storage: &dyn Storage) -> usize {
        let may_grow = self.mirror.size() < self.limit();
        if self.is_newer() { 0 } else { self.mirror.flush(storage, may_grow) }
    }

    /// Takes what storage holds now, and then makes our waiting changes again.
    ///
    /// Where another tab has changed the same key meanwhile, its value stands. If both have played
    /// on in one game, ours is kept as a game of its own.
    pub fn reload(&mut self, stored: Vec<Entry>) {
        let new = self.mirror.reread(stored);
        let old = std::mem::replace(&mut self.mirror, new);
        if old.has_unsaved_migration() {
            // Another tab may have migrated, or played in a link's game, so it is planned afresh.
            self.migrate_link_games();
        }
        let overtaken: Vec<GameKeys> = old
            .unsaved()
            .filter(|(key, _)| !old.knows(key, self.mirror.get(key)))
            .filter_map(|(key, _)| GameKeys::of_head(key))
            .collect();
        for (key, value) in old.unsaved() {
            let is_overtaken = overtaken.iter().any(|game| key.starts_with(&game.chunk_prefix()));
            if !is_overtaken && old.knows(key, self.mirror.get(key)) {
                self.mirror.put(key, value.map(str::to_owned));
            }
        }
        for mut keys in overtaken {
            if let (Some(head), Some(saved)) = (old.head(&keys), games::read(&old, &keys)) {
                while self.mirror.get(&keys.head()).is_some() {
                    keys.id = keys.id.next();
                }
                games::write(&mut self.mirror, &keys, &saved, head.played);
            }
        }
    }

    /// Takes in another tab's write to one key, at a cost that does not grow with the history.
    ///
    /// Storage may be ahead of its events, so the games that could come on the board are read too.
    pub fn hear_of(
        &mut self,
        key: &str,
        current: Option<GameId>,
        variant: Variant,
        storage: &dyn Storage,
    ) {
        if !key.starts_with(keys::ROOT) {
            return;
        }
        self.mirror.pull(key, storage);
        for id in [current, self.last().id, self.playing(variant).id].into_iter().flatten() {
            let keys = self.keys(id);
            self.mirror.pull(&keys.head(), storage);
            let sealed =
                self.mirror.head(&keys).map_or(0, |it| it.tail.start().turn() / CHUNK_MOVES);
            for number in sealed.saturating_sub(2)..sealed {
                self.mirror.pull(&keys.chunk(number), storage);
            }
        }
    }

    /// Whether nobody else has touched this game or the settings. It asks storage itself, because
    /// a frozen tab misses events.
    pub fn is_in_step(
        &self,
        game: Option<GameId>,
        variant: Variant,
        storage: &dyn Storage,
    ) -> bool {
        let head = game.map(|id| self.keys(id).head());
        let watched = [
            keys::FORMAT,
            keys::SETTINGS,
            &self.namespace.key("last"),
            &self.namespace.variant_key("playing", variant),
            &self.namespace.variant_key("best", variant),
        ];
        watched.into_iter().chain(head.as_deref()).all(|key| match storage.get(key) {
            Ok(stored) => self.mirror.knows(key, stored.as_deref()),
            Err(Refused) => true,
        })
    }
}
