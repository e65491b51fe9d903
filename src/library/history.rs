//! Filtering and sorting the list of games.

use super::entries::Library;
use super::game_entry::GameEntry;
use super::kind::Kind;
use crate::game::Variant;

/// What is `None` or false filters nothing out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub variant: Option<Variant>,
    /// `Practice` also finds the games that came from records.
    pub kind: Option<Kind>,
    pub only_starred: bool,
    pub order: Order,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Newest,
    Oldest,
    HighestScore,
}

impl Query {
    fn accepts(&self, entry: &GameEntry) -> bool {
        self.variant.is_none_or(|variant| variant == entry.start.variant)
            && self.kind.is_none_or(|kind| kind.name() == entry.kind.name())
            && (entry.star.value || !self.only_starred)
    }
}

impl Library {
    /// Each size and rule set that History has a game of.
    pub fn listed_variants(&self) -> Vec<Variant> {
        let mut variants = Vec::new();
        for entry in self.history() {
            if !variants.contains(&entry.start.variant) {
                variants.push(entry.start.variant);
            }
        }
        variants
    }

    /// The first `count` games that the query finds. In the default order, it looks at no more.
    pub fn search(&self, query: Query, count: usize) -> Vec<&GameEntry> {
        let found = self.history().filter(|entry| query.accepts(entry));
        if query.order == Order::Newest {
            return found.take(count).collect();
        }
        let mut found: Vec<&GameEntry> = found.collect();
        if query.order == Order::Oldest {
            found.reverse();
        } else {
            found.sort_by_cached_key(|entry| u64::MAX - entry.result().score);
        }
        found.truncate(count);
        found
    }
}
