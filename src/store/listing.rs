//! Which games a store holds.

use std::rc::Rc;

use super::head::Head;
use super::keys::{DERIVED, Namespace, TOLD_OF_ROOM};
use super::library::Store;
use crate::game::Origin;

impl Store {
    /// Every game, in the order in which they began. Deleted and untouched ones are among them.
    pub fn heads(&self) -> Vec<Rc<Head>> {
        self.heads_in(&self.namespace)
    }

    /// The games to list, the one last played first.
    pub fn history(&self) -> Vec<Rc<Head>> {
        let mut games = self.heads();
        games.retain(|head| head.is_listed());
        games.sort_by_cached_key(|head| head.recency());
        games.reverse();
        games
    }

    /// Every game that may be the player's first attempt at a seed, on whichever page. Some may
    /// come twice.
    pub fn shared_heads(&self) -> Vec<Rc<Head>> {
        if !self.namespace.is_shared() {
            return self.heads();
        }
        let mut heads = self.heads_in(&Namespace::site());
        heads.extend(self.mirror.starting_with(DERIVED).iter().filter_map(|it| it.head.clone()));
        heads
    }

    /// Whether a game from the original 2048 has been deleted, or may have been dropped for room.
    pub fn has_lost_imported_games(&self) -> bool {
        let is_deleted = |head: &Rc<Head>| head.deleted && head.tail.origin() == Origin::Imported;
        self.mirror.get(TOLD_OF_ROOM).is_some() || self.heads().iter().any(is_deleted)
    }

    pub(super) fn heads_in(&self, namespace: &Namespace) -> Vec<Rc<Head>> {
        let slots = self.mirror.named(&namespace.key("game-"));
        slots.filter_map(|(_, slot)| slot.head.clone()).collect()
    }
}
