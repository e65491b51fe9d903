//! The library of games: what is saved, under which keys, and within what limits.
//!
//! A [`Store`] reads and writes a [`Mirror`] in memory, and passes its changes on to a [`Storage`].

mod bests;
mod dropped;
mod games;
mod head;
mod keys;
mod kind;
mod lineage;
mod listing;
mod merge;
mod mirror;
mod places;
mod progress;
mod repair;
mod room;
mod statistics;
mod storage;
mod sync;
mod tickets;
mod transfer;
mod value;

pub use bests::Best;
pub use games::SavedGame;
pub use head::Head;
pub use keys::DERIVED_KEY;
pub use kind::{Clock, Kind, Win};
pub use mirror::Mirror;
pub use places::{Last, Playing};
pub use progress::Shelf;
pub use statistics::{Statistics, Tally};
pub use storage::{Entry, Refused, Storage};
pub use tickets::{Stage, Ticket};
pub use transfer::{Import, ImportError};

use crate::game::{Game, Origin, Record, Variant};
use head::IDS_A_MILLISECOND;
use keys::{Namespace, Note};
use mirror::Slot;

const FORMAT_VERSION: u64 = 1;
const MOST_RIVALS: usize = 10;

/// The saved data of one `storage-key`.
#[derive(Clone, Debug)]
pub struct Store {
    pub mirror: Mirror,
    namespace: Namespace,
    /// It is the site's own, and so also lists the games that 0.1.0 kept apart for links.
    is_site: bool,
    /// It keeps to the lower of the two limits.
    pub is_small: bool,
}

impl Store {
    pub fn new(mirror: Mirror, storage_key: &str) -> Self {
        Self { mirror, namespace: Namespace::new(storage_key), is_site: false, is_small: false }
    }

    /// Turns to the saved data of another `storage-key`. The mirror holds that of them all.
    pub fn use_key(&mut self, storage_key: &str, is_site: bool) {
        (self.namespace, self.is_site) = (Namespace::new(storage_key), is_site);
    }

    /// Whether a later release has saved here. If so, this one must write nothing.
    pub fn is_newer(&self) -> bool {
        self.format().is_some_and(|version| version > FORMAT_VERSION)
    }

    fn format(&self) -> Option<u64> {
        self.mirror.get(keys::FORMAT)?.parse().ok()
    }

    pub fn head(&self, id: u64) -> Option<&Head> {
        self.mirror.head(&self.keys(id)).map(|head| &**head)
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
        self.head(id).is_some_and(|head| !head.over && head.is_listed())
    }

    /// Each id is in a later millisecond than the last, even if the clock has been set back. The
    /// random part tells apart games begun elsewhere in the same instant.
    pub fn new_id(&self, now: u64, random: u64) -> u64 {
        let heads = self.mirror.starting_with(&self.namespace.key("game-"));
        let latest = heads.last().and_then(|slot| slot.head.as_ref()).map_or(0, |it| it.recency());
        self.free_id(
            now.max(latest.wrapping_add(1))
                .wrapping_mul(IDS_A_MILLISECOND)
                .wrapping_add(random % 500),
        )
    }

    fn free_id(&self, mut id: u64) -> u64 {
        while self.mirror.get(&self.keys(id).head()).is_some() {
            id = id.wrapping_add(1);
        }
        id
    }

    pub fn game(&self, id: u64) -> Option<SavedGame> {
        let saved = games::read(&self.mirror, &self.keys(id))?;
        Some(SavedGame { kind: self.kind_of(self.head(id)?), ..saved })
    }

    /// To the site, the game that a link of 0.1.0 began in a save of its own is a challenge.
    pub fn kind_of(&self, head: &Head) -> Kind {
        let is_links_own = head.kind == Kind::Own
            && head.tail.origin() == Origin::Seeded
            && self.keys(head.id).namespace != self.namespace;
        if is_links_own { Kind::Challenge } else { head.kind }
    }

    /// The listed game that stands exactly where `game` does, by the same moves.
    pub fn find(&self, game: &Game) -> Option<SavedGame> {
        let record: Record = game.record();
        self.heads()
            .iter()
            .filter(|head| head.tail.seed() == record.seed() && head.cursor == game.last_turn())
            .filter_map(|head| self.game(head.id))
            .find(|saved| saved.kind != Kind::Untried && saved.game.record() == record)
    }

    /// Saves a game, and any best that it sets.
    pub fn save(&mut self, saved: &SavedGame, now: u64) {
        let keys = self.keys(saved.id);
        let head = games::write(&mut self.mirror, &keys, saved, now);
        self.note_score(&head);
    }

    /// Takes a game off the list. It keeps its place in the statistics, and keeps its moves so that
    /// an import can tell it from other games.
    pub fn delete(&mut self, id: u64) {
        if let Some(head) = self.head(id) {
            let deleted = Head { deleted: true, ..head.clone() };
            self.mirror.put(&self.keys(id).head(), Some(deleted.to_value()));
        }
    }

    /// Removes every trace of a game.
    pub fn forget(&mut self, id: u64) {
        let keys = self.keys(id);
        games::replace(&mut self.mirror, &keys, None);
    }

    /// The scores that friends have made against a game, the latest first, and that one's record.
    pub fn rivals(&self, id: u64) -> Option<(Vec<u64>, &str)> {
        value::open(self.mirror.get(&self.keys(id).note(Note::Rival))?)
    }

    /// `scores` go before those that the game has.
    pub fn add_rivals(&mut self, id: u64, mut scores: Vec<u64>, record: &str) {
        let (mut known, _) = self.rivals(id).unwrap_or_default();
        known.retain(|score| !scores.contains(score));
        scores.append(&mut known);
        scores.truncate(MOST_RIVALS);
        self.mirror.put(&self.keys(id).note(Note::Rival), Some(value::seal(&scores, record)));
    }

    pub fn settings(&self) -> &str {
        value::text(self.mirror.get(keys::SETTINGS))
    }

    pub fn set_settings(&mut self, settings: &str) {
        self.mirror.put(keys::SETTINGS, Some(value::seal(&[], settings)));
    }

    fn put(&mut self, key: &str, numbers: &[u64]) {
        self.mirror.put(key, Some(value::seal(numbers, "")));
    }
}
