//! Where the player left off.

use super::entries::Library;
use super::entry::Value;
use super::game_entry::GameEntry;
use super::game_id::GameId;
use super::key::{Section, variant_name};
use super::values::Bookmark;
use crate::game::Variant;

pub const LAST: &str = "last";
pub const LINK: &str = "link";
pub const ORIGINAL: &str = "original";

impl Library {
    /// The game in progress with this size and these rules.
    pub fn playing(&self, variant: Variant) -> Bookmark {
        self.bookmark(&variant_name(variant))
    }

    pub fn set_playing(&mut self, variant: Variant, bookmark: Bookmark, now: u64) {
        self.set_bookmark(&variant_name(variant), bookmark, now);
    }

    /// The game last played.
    pub fn last(&self) -> Bookmark {
        self.bookmark(LAST)
    }

    pub fn set_last(&mut self, bookmark: Bookmark, now: u64) {
        self.set_bookmark(LAST, bookmark, now);
    }

    /// The game that the `seed` and `board` attributes started, unless they have changed since.
    pub fn linked_game(&self, fingerprint: u64) -> Option<GameId> {
        let link = self.bookmark(LINK);
        link.id.filter(|_| link.source == fingerprint)
    }

    pub fn set_linked_game(&mut self, source: u64, id: GameId, now: u64) {
        self.set_bookmark(LINK, Bookmark { id: Some(id), source, ..Bookmark::default() }, now);
    }

    /// The hash of the last save that was taken over from the original 2048, or 0.
    pub fn original_save(&self) -> u64 {
        self.bookmark(ORIGINAL).source
    }

    pub fn set_original_save(&mut self, source: u64, now: u64) {
        self.set_bookmark(ORIGINAL, Bookmark { source, ..Bookmark::default() }, now);
    }

    /// Makes another device's game in progress ours, where ours has no moves.
    pub(super) fn offer_to_resume(&mut self, id: GameId, was_last: bool, now: u64) {
        let Some(variant) = self.variant_of(id).filter(|_| self.is_worth_resuming(id)) else {
            return;
        };
        let is_free = |id: Option<GameId>| {
            id.and_then(|id| self.entry(id)).is_none_or(GameEntry::is_untouched)
        };
        let (playing, last) = (self.playing(variant).id, self.last().id);
        let takes_last = was_last && is_free(last);
        let has_ended = playing != last && !playing.is_some_and(|id| self.is_worth_resuming(id));
        let bookmark = Bookmark { id: Some(id), ..Bookmark::default() };
        if takes_last || is_free(playing) || has_ended {
            self.set_playing(variant, bookmark, now);
        }
        if takes_last {
            self.set_last(bookmark, now);
        }
    }

    /// Every game that a bookmark of this save names. Some may come twice.
    pub(super) fn bookmarked_games(&self, storage_key: &str) -> Vec<GameId> {
        let mut games = Vec::new();
        for slot in self.section(Section::Bookmark, storage_key) {
            if let Value::Bookmark(bookmark) = slot.entry.value {
                games.extend(bookmark.games());
            }
        }
        games
    }

    pub(super) fn bookmark(&self, name: &str) -> Bookmark {
        match self.value(&self.key(Section::Bookmark, name)) {
            Some(Value::Bookmark(bookmark)) => *bookmark,
            _ => Bookmark::default(),
        }
    }

    pub(super) fn set_bookmark(&mut self, name: &str, bookmark: Bookmark, now: u64) {
        self.set(self.key(Section::Bookmark, name), Value::Bookmark(bookmark), now);
    }
}
