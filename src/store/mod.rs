//! The library of games: what is saved, under which keys, and within what limits.
//!
//! A [`Store`] reads and writes a [`Mirror`] in memory, and passes its changes on to a [`Storage`].

mod games;
mod keys;
mod mirror;
mod repair;
mod statistics;
mod storage;
mod sync;
mod transfer;
mod trim;
mod value;

pub use games::{Head, SavedGame};
pub use keys::DERIVED_KEY;
pub use mirror::Mirror;
pub use statistics::{Statistics, Tally};
pub use storage::{Entry, Refused, Storage};
pub use transfer::ImportError;

use crate::game::{Game, Record, Variant};
use crate::size_tricks::sorted_by_key;
use keys::Namespace;

const FORMAT_VERSION: u64 = 1;

/// The highest scores of one variant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Best {
    pub any: u64,
    pub unaided: u64,
}

/// A variant's game in progress, and the one that it replaced. An id of 0 is no game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playing {
    pub id: u64,
    pub previous: u64,
}

/// The game last played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Last {
    pub id: u64,
    /// It was played in an element that is tied to a size or rule set.
    pub pinned: bool,
}

/// The saved data of one `storage-key`.
#[derive(Clone, Debug)]
pub struct Store {
    pub mirror: Mirror,
    namespace: Namespace,
}

impl Store {
    pub fn new(mirror: Mirror, storage_key: &str) -> Self {
        Self { mirror, namespace: Namespace::new(storage_key) }
    }

    /// Turns to the saved data of another `storage-key`. The mirror holds that of them all.
    pub fn use_key(&mut self, storage_key: &str) {
        self.namespace = Namespace::new(storage_key);
    }

    /// Whether a later release has saved here. If so, this one must write nothing.
    pub fn is_newer(&self) -> bool {
        self.format().is_some_and(|version| version > FORMAT_VERSION)
    }

    fn format(&self) -> Option<u64> {
        self.mirror.get(keys::FORMAT)?.parse().ok()
    }

    pub fn head(&self, id: u64) -> Option<Head> {
        Head::read(&self.mirror, &self.namespace.game_keys(id))
    }

    /// Without replaying the game.
    pub fn variant_of(&self, id: u64) -> Option<Variant> {
        self.head(id).filter(|head| !head.deleted).map(|head| head.tail.variant())
    }

    /// Whether nothing was ever saved under this `storage-key`.
    pub fn is_unused(&self) -> bool {
        self.mirror.starting_with(&self.namespace.key("")).is_empty()
    }

    pub fn is_worth_resuming(&self, id: u64) -> bool {
        self.head(id).is_some_and(|head| !head.over && !head.deleted && !head.is_untouched())
    }

    /// Ids grow with time. The random part tells apart games begun elsewhere in the same instant.
    pub fn new_id(&self, now: u64, random: u64) -> u64 {
        let mut id = now * 1000 + random % 500;
        if self.last().id / 1000 == now {
            id = self.last().id;
        }
        while self.mirror.get(&self.namespace.game_keys(id).head()).is_some() {
            id += 1;
        }
        id
    }

    /// Every game's id and head, oldest first. Deleted games are among them.
    pub fn heads(&self) -> Vec<(u64, Head)> {
        let mut heads = Vec::new();
        for (keys, head) in games::heads(&self.mirror, &self.namespace.key("game-")) {
            if keys.namespace == self.namespace {
                heads.push((keys.id, head));
            }
        }
        heads
    }

    /// The games worth listing, the one last played first.
    pub fn history(&self) -> Vec<(u64, Head)> {
        let mut games = self.heads();
        games.retain(|(_, head)| !head.deleted && !head.is_untouched());
        let mut games = sorted_by_key(games, |(_, head)| head.played);
        games.reverse();
        games
    }

    pub fn game(&self, id: u64) -> Option<SavedGame> {
        games::read(&self.mirror, &self.namespace.game_keys(id))
    }

    /// The saved game that stands exactly where `game` does, by the same moves.
    pub fn find(&self, game: &Game) -> Option<SavedGame> {
        let record: Record = game.record();
        self.heads()
            .iter()
            .filter(|(_, head)| head.tail.seed == record.seed && head.cursor == game.last_turn())
            .filter_map(|&(id, _)| self.game(id))
            .find(|saved| saved.game.record() == record)
    }

    /// Saves a game and any best that it sets. Returns whether games lost moves to make room.
    pub fn save(&mut self, saved: &SavedGame, now: u64) -> bool {
        let keys = self.namespace.game_keys(saved.id);
        let head = games::write(&mut self.mirror, &keys, saved, now);
        self.note_score(&head);
        trim::make_room(&mut self.mirror, &keys)
    }

    /// Removes a game's moves. It keeps its place in the statistics.
    pub fn delete(&mut self, id: u64) {
        match self.head(id) {
            Some(head) if head.counts() => {
                games::strip(&mut self.mirror, &self.namespace.game_keys(id), true)
            }
            _ => self.forget(id),
        }
    }

    /// Removes every trace of a game.
    pub fn forget(&mut self, id: u64) {
        games::replace(&mut self.mirror, &self.namespace.game_keys(id), None);
    }

    pub fn best(&self, variant: Variant) -> Best {
        let [any, unaided] =
            value::pair(self.mirror.get(&self.namespace.variant_key("best", variant)));
        Best { any, unaided }
    }

    fn note_score(&mut self, head: &Head) {
        if head.counts() {
            let unaided = if head.tail.marks.help().next().is_none() { head.score } else { 0 };
            self.raise_best(head.tail.variant(), Best { any: head.score, unaided });
        }
    }

    pub fn raise_best(&mut self, variant: Variant, to: Best) {
        let old = self.best(variant);
        if to.any > old.any || to.unaided > old.unaided {
            let best = [old.any.max(to.any), old.unaided.max(to.unaided)];
            self.put(&self.namespace.variant_key("best", variant), &best);
        }
    }

    pub fn playing(&self, variant: Variant) -> Playing {
        let [id, previous] =
            value::pair(self.mirror.get(&self.namespace.variant_key("playing", variant)));
        Playing { id, previous }
    }

    pub fn set_playing(&mut self, variant: Variant, playing: Playing) {
        self.put(&self.namespace.variant_key("playing", variant), &[playing.id, playing.previous]);
    }

    pub fn last(&self) -> Last {
        let [id, pinned] = value::pair(self.mirror.get(&self.namespace.key("last")));
        Last { id, pinned: pinned != 0 }
    }

    pub fn set_last(&mut self, last: Last) {
        self.put(&self.namespace.key("last"), &[last.id, last.pinned.into()]);
    }

    pub fn settings(&self) -> &str {
        self.mirror.get(keys::SETTINGS).and_then(value::open).map_or("", |(_, text)| text)
    }

    pub fn set_settings(&mut self, settings: &str) {
        self.mirror.put(keys::SETTINGS, Some(value::seal(&[], settings)));
    }

    /// The game that the `seed` and `board` attributes started, unless they have changed since.
    pub fn linked_game(&self, fingerprint: u64) -> Option<u64> {
        let [seen, id] = value::pair(self.mirror.get(&self.namespace.key("opened")));
        (seen == fingerprint).then_some(id)
    }

    pub fn set_linked_game(&mut self, fingerprint: u64, id: u64) {
        self.put(&self.namespace.key("opened"), &[fingerprint, id]);
    }

    fn put(&mut self, key: &str, numbers: &[u64]) {
        self.mirror.put(key, Some(value::seal(numbers, "")));
    }
}
