//! Where the player left off. While changes are waiting, a place is set even if it is the same,
//! so that it reaches storage after the game that it names.

use super::game_id::GameId;
use super::library::Store;
use super::value;
use crate::game::Variant;

/// The games of one variant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playing {
    /// The game in progress.
    pub id: Option<GameId>,
    /// The game that it replaced.
    pub previous: Option<GameId>,
    /// The player's own game, while the one in progress is of another kind or has no move yet.
    pub home: Option<GameId>,
}

/// The game last played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Last {
    pub id: Option<GameId>,
    /// It was played in an element that is tied to a size or rule set.
    pub pinned: bool,
    /// The player's own game, while this one is of another kind or has no move yet.
    pub home: Option<GameId>,
}

impl Store {
    pub fn playing(&self, variant: Variant) -> Playing {
        let [id, previous, home] =
            value::first(self.mirror.get(&self.namespace.variant_key("playing", variant)))
                .map(GameId::from_saved);
        Playing { id, previous, home }
    }

    pub fn set_playing(&mut self, variant: Variant, playing: Playing) {
        if self.mirror.has_unsaved() || playing != self.playing(variant) {
            let Playing { id, previous, home } = playing;
            self.put(
                &self.namespace.variant_key("playing", variant),
                &[id, previous, home].map(GameId::to_saved),
            );
        }
    }

    pub fn last(&self) -> Last {
        let [id, pinned, home] = value::first(self.mirror.get(&self.namespace.key("last")));
        Last { id: GameId::from_saved(id), pinned: pinned != 0, home: GameId::from_saved(home) }
    }

    pub fn set_last(&mut self, last: Last) {
        if self.mirror.has_unsaved() || last != self.last() {
            let [id, home] = [last.id, last.home].map(GameId::to_saved);
            self.put(&self.namespace.key("last"), &[id, last.pinned.into(), home]);
        }
    }

    /// The game that the `seed` and `board` attributes started, unless they have changed since.
    pub fn linked_game(&self, fingerprint: u64) -> Option<GameId> {
        let [seen, id] = value::first(self.mirror.get(&self.namespace.key("opened")));
        (seen == fingerprint).then_some(GameId(id))
    }

    pub fn set_linked_game(&mut self, fingerprint: u64, id: GameId) {
        self.put(&self.namespace.key("opened"), &[fingerprint, id.0]);
    }

    /// The hash of the last save that was taken over from the original 2048, or 0.
    pub fn original_save(&self) -> u64 {
        let [hash] = value::first(self.mirror.get(&self.namespace.key("original")));
        hash
    }

    pub fn set_original_save(&mut self, hash: u64) {
        self.put(&self.namespace.key("original"), &[hash]);
    }
}
