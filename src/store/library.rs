//! The [`Store`] itself, and its operations on a single game. Sibling files add the rest.

use super::game_id::GameId;
use super::head::Head;
use super::keys::{self, GameKeys, Namespace, Note};
use super::kind::Kind;
use super::mirror::Mirror;
use super::saved_game::SavedGame;
use super::{games, value};
use crate::game::{Game, Record, Variant};

pub const FORMAT_VERSION: u64 = 1;
const MOST_RIVALS: usize = 10;

/// The saved data of one `storage-key`.
#[derive(Clone, Debug)]
pub struct Store {
    pub mirror: Mirror,
    pub(super) namespace: Namespace,
    /// It keeps to the lower of the two limits.
    pub is_small: bool,
}

impl Store {
    pub fn new(mirror: Mirror, storage_key: &str) -> Self {
        Self { mirror, namespace: Namespace::new(storage_key), is_small: false }
    }

    /// Turns to the saved data of another `storage-key`. The mirror holds that of them all.
    pub fn use_key(&mut self, storage_key: &str) {
        self.namespace = Namespace::new(storage_key);
    }

    pub(super) fn keys(&self, id: GameId) -> GameKeys {
        self.namespace.game_keys(id)
    }

    /// Whether a later release has saved here. If so, this one must write nothing.
    pub fn is_newer(&self) -> bool {
        self.format().is_some_and(|version| version > FORMAT_VERSION)
    }

    pub(super) fn format(&self) -> Option<u64> {
        self.mirror.get(keys::FORMAT)?.parse().ok()
    }

    pub fn head(&self, id: GameId) -> Option<&Head> {
        self.mirror.head(&self.keys(id)).map(|head| &**head)
    }

    /// Without replaying the game.
    pub fn variant_of(&self, id: GameId) -> Option<Variant> {
        self.head(id).filter(|head| !head.deleted).map(|head| head.tail.variant())
    }

    /// Whether nothing was ever saved under this `storage-key`.
    pub fn is_unused(&self) -> bool {
        self.mirror.starting_with(&self.namespace.key("")).is_empty()
    }

    pub fn is_worth_resuming(&self, id: GameId) -> bool {
        self.head(id).is_some_and(|head| !head.over && head.is_listed())
    }

    /// Each id is in a later millisecond than the last, even if the clock has been set back. The
    /// random part tells apart games begun elsewhere in the same instant.
    pub fn new_id(&self, now: u64, random: u64) -> GameId {
        let heads = self.mirror.starting_with(&self.namespace.key("game-"));
        let latest = heads.last().and_then(|slot| slot.head.as_ref()).map_or(0, |it| it.recency());
        self.free_id(GameId::new(now.max(latest.wrapping_add(1)), random))
    }

    pub(super) fn free_id(&self, mut id: GameId) -> GameId {
        while self.mirror.get(&self.keys(id).head()).is_some() {
            id = id.next();
        }
        id
    }

    pub fn game(&self, id: GameId) -> Option<SavedGame> {
        games::read(&self.mirror, &self.keys(id))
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
    pub fn delete(&mut self, id: GameId) {
        if let Some(head) = self.head(id) {
            let deleted = Head { deleted: true, ..head.clone() };
            self.mirror.put(&self.keys(id).head(), Some(deleted.to_value()));
        }
    }

    /// Removes every trace of a game.
    pub fn forget(&mut self, id: GameId) {
        let keys = self.keys(id);
        games::replace(&mut self.mirror, &keys, None);
    }

    /// The scores that friends have made against a game, the latest first, and that one's record.
    pub fn rivals(&self, id: GameId) -> Option<(Vec<u64>, &str)> {
        value::open(self.mirror.get(&self.keys(id).note(Note::Rival))?)
    }

    /// `scores` go before those that the game has.
    pub fn add_rivals(&mut self, id: GameId, scores: Vec<u64>, record: &str) {
        let (known, _) = self.rivals(id).unwrap_or_default();
        let sealed = seal_rivals(scores, known, record);
        self.mirror.put(&self.keys(id).note(Note::Rival), Some(sealed));
    }

    /// Adds the rivals of another copy of the game. Ours stay on top, so that a race under way
    /// keeps its friend.
    pub(super) fn merge_rivals(&mut self, id: GameId, scores: Vec<u64>, record: &str) {
        let (ours, record) = self.rivals(id).unwrap_or((Vec::new(), record));
        let sealed = seal_rivals(ours, scores, record);
        self.mirror.put(&self.keys(id).note(Note::Rival), Some(sealed));
    }

    pub fn settings(&self) -> &str {
        value::text(self.mirror.get(keys::SETTINGS))
    }

    pub fn set_settings(&mut self, settings: &str) {
        self.mirror.put(keys::SETTINGS, Some(value::seal(&[], settings)));
    }

    pub(super) fn put(&mut self, key: &str, numbers: &[u64]) {
        self.mirror.put(key, Some(value::seal(numbers, "")));
    }
}

fn seal_rivals(mut scores: Vec<u64>, mut earlier: Vec<u64>, record: &str) -> String {
    earlier.retain(|score| !scores.contains(score));
    scores.append(&mut earlier);
    scores.truncate(MOST_RIVALS);
    value::seal(&scores, record)
}
