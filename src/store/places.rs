//! Where the player left off. While changes are waiting, a place is set even if it is the same,
//! so that it reaches storage after the game that it names.

use super::library::Store;
use super::value;
use crate::game::Variant;

/// The games of one variant. An id of 0 is no game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playing {
    /// The game in progress.
    pub id: u64,
    /// The game that it replaced.
    pub previous: u64,
    /// The player's own game, while the one in progress is of another kind or has no move yet.
    pub home: u64,
}

/// The game last played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Last {
    pub id: u64,
    /// It was played in an element that is tied to a size or rule set.
    pub pinned: bool,
    /// The player's own game, while this one is of another kind or has no move yet.
    pub home: u64,
}

impl Store {
    pub fn playing(&self, variant: Variant) -> Playing {
        let [id, previous, home] =
            value::first(self.mirror.get(&self.namespace.variant_key("playing", variant)));
        Playing { id, previous, home }
    }

    pub fn set_playing(&mut self, variant: Variant, playing: Playing) {
        if self.mirror.has_unsaved() || playing != self.playing(variant) {
            let Playing { id, previous, home } = playing;
            self.put(&self.namespace.variant_key("playing", variant), &[id, previous, home]);
        }
    }

    pub fn last(&self) -> Last {
        let [id, pinned, home] = value::first(self.mirror.get(&self.namespace.key("last")));
        Last { id, pinned: pinned != 0, home }
    }

    pub fn set_last(&mut self, last: Last) {
        if self.mirror.has_unsaved() || last != self.last() {
            self.put(&self.namespace.key("last"), &[last.id, last.pinned.into(), last.home]);
        }
    }

    /// The game that the `seed` and `board` attributes started, unless they have changed since.
    pub fn linked_game(&self, fingerprint: u64) -> Option<u64> {
        let [seen, id] = value::first(self.mirror.get(&self.namespace.key("opened")));
        (seen == fingerprint).then_some(id)
    }

    pub fn set_linked_game(&mut self, fingerprint: u64, id: u64) {
        self.put(&self.namespace.key("opened"), &[fingerprint, id]);
    }
}
