//! Which games a store holds.
//!
//! Release 0.1.0 saved the games of `?seed=` and `?board=` links under keys of their own. The site
//! lists and plays them where they are, so that nothing has to be copied or moved.

use std::rc::Rc;

use super::keys::{DERIVED, GameKeys, Namespace};
use super::{Head, Store};

impl Store {
    /// Where a game is saved, or will be.
    pub(super) fn keys(&self, id: u64) -> GameKeys {
        let own = self.namespace.game_keys(id);
        let is_ours = !self.is_site || self.mirror.head(&own).is_some();
        let derived = if is_ours { &[] } else { self.mirror.starting_with(DERIVED) };
        let slot = derived.iter().find(|slot| slot.head.as_ref().is_some_and(|it| it.id == id));
        slot.and_then(|slot| GameKeys::of_head(&slot.key)).unwrap_or(own)
    }

    pub(super) fn can_list(&self, namespace: &Namespace) -> bool {
        *namespace == self.namespace || self.is_site && namespace.is_derived()
    }

    /// Every game, in the order in which they began. Deleted and untouched ones are among them.
    pub fn heads(&self) -> Vec<Rc<Head>> {
        let mut heads = self.heads_in(&self.namespace);
        for (_, head) in self.link_heads() {
            // An import on a link's page left a copy there.
            if let Err(index) = heads.binary_search_by_key(&head.id, |other| other.id) {
                heads.insert(index, head.clone());
            }
        }
        heads
    }

    /// The games to list, the one last played first.
    pub fn history(&self) -> Vec<Rc<Head>> {
        let mut games = self.heads();
        games.retain(|head| head.is_listed());
        let mut games = {
            let mut sorted: Vec<_> = games;
            sorted.sort_by_key(|head| head.recency());
            sorted
        };
        games.reverse();
        games
    }

    /// Every game that may be the player's first attempt at a seed, on whichever page. Some may
    /// come twice.
    pub fn shared_heads(&self) -> Vec<Rc<Head>> {
        if !self.namespace.is_shared() {
            return self.heads();
        }
        let mut heads = self.heads_in(&Namespace::new(""));
        for slot in self.mirror.starting_with(DERIVED) {
            heads.extend(slot.head.clone());
        }
        heads
    }

    fn heads_in(&self, namespace: &Namespace) -> Vec<Rc<Head>> {
        let (prefix, mut heads) = (namespace.key("game-"), Vec::new());
        for slot in self.mirror.starting_with(&prefix) {
            // Another `storage-key` may start as this prefix does.
            if !slot.key.get(prefix.len()..).unwrap_or_default().contains(':') {
                heads.extend(slot.head.clone());
            }
        }
        heads
    }

    /// The games of links, with the keys of their heads. Only the site has any.
    pub(super) fn link_heads(&self) -> impl Iterator<Item = (&str, &Rc<Head>)> {
        let slots = if self.is_site { self.mirror.starting_with(DERIVED) } else { &[] };
        let heads = slots.iter().filter_map(|slot| Some((slot.key.as_str(), slot.head.as_ref()?)));
        heads.filter(|(_, head)| !head.separate)
    }
}
