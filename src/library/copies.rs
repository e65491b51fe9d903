//! A record has no id, so loading one makes a game of its own. When an import then brings the game
//! that the record was made of, the copy goes, so that History lists it once. The same goes for a
//! replay from elsewhere that was imported on both devices.

use super::bookmarks::LAST;
use super::entries::Library;
use super::game_entry::{GameEntry, by_seed};
use super::game_id::GameId;
use super::key::variant_name;
use super::kind::Kind;
use super::values::Bookmark;

impl Library {
    /// The copies that hold nothing but moves of another game, each with that game.
    pub(super) fn redundant_copies(&self) -> Vec<(GameId, GameId)> {
        let mut copies = Vec::new();
        for games in by_seed(self.history().collect()) {
            for copy in games.iter().filter(|game| game.is_plain_copy()) {
                // Of two equal copies, every device keeps the same one.
                let rank = |game: &GameEntry| {
                    (game.kind != Kind::Loaded, game.star.value, game.figures.turn, game.id)
                };
                let may_replace = |game: &&&GameEntry| {
                    rank(game) > rank(copy) && (copy.kind == Kind::Loaded || game.kind == copy.kind)
                };
                let original = games.iter().filter(may_replace).find(|game| game.holds(copy));
                copies.extend(original.map(|original| (copy.id, original.id)));
            }
        }
        copies
    }

    pub(super) fn replace_copy(&mut self, copy: GameId, original: GameId, now: u64) {
        let names = self.variant_of(copy).map(variant_name).into_iter().chain([LAST.to_owned()]);
        for name in names {
            let old = self.bookmark(&name);
            let follow = |id| if id == Some(copy) { Some(original) } else { id };
            let new = Bookmark { id: follow(old.id), previous: follow(old.previous), ..old };
            self.set_bookmark(&name, new, now);
        }
        if self.entry(original).is_some_and(|entry| entry.name.value.is_empty())
            && let Some(name) = self.entry(copy).map(|entry| entry.name.value.clone())
            && !name.is_empty()
        {
            self.set_name(original, &name, now);
        }
        self.delete(copy);
    }
}

impl GameEntry {
    /// Whether it came from a record or a replay, and has nothing of the player's. A replay's name is
    /// that of its file.
    fn is_plain_copy(&self) -> bool {
        let is_unnamed_record = self.kind == Kind::Loaded && self.name.value.is_empty();
        (is_unnamed_record || self.kind == Kind::Elsewhere) && !self.star.value
    }

    /// Whether this game has every move that `other` has.
    fn holds(&self, other: &Self) -> bool {
        let (Some(ours), Some(theirs)) = (&self.moves, &other.moves) else { return false };
        let mut both = ours.clone();
        both.join(theirs);
        self.has_moves() && self.start.has_same_tiles(&other.start) && both == *ours
    }
}
