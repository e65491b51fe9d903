//! A record has no id, so loading one makes a game of its own. When an import then brings the game
//! that the record was made of, the copy goes, so that History lists it once. The same goes for a
//! replay from elsewhere that was imported on both devices.

use super::bookmarks::LAST;
use super::entries::Library;
use super::game_entry::{GameEntry, by_seed};
use super::game_id::GameId;
use super::key::variant_name;
use super::kind::Kind;
use super::saved_game::SavedGame;
use super::values::Bookmark;

impl Library {
    /// The copies that hold nothing but moves of another game, each with that game.
    pub(super) fn redundant_copies(&self) -> Vec<(GameId, GameId)> {
        let mut copies = Vec::new();
        for games in by_seed(self.history().collect()) {
            for copy in games.iter().filter(|game| game.may_be_replaced()) {
                let original =
                    games.iter().filter(|game| game.replaces(copy)).max_by_key(|it| it.claim());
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
        if let Some(copy) = self.entry(copy).filter(|it| it.kind == Kind::Elsewhere).cloned() {
            self.take_over_replay(&copy, original, now);
        }
        self.delete(copy);
    }

    /// Gives the replay that stays whatever only its copy had.
    fn take_over_replay(&mut self, copy: &GameEntry, original: GameId, now: u64) {
        let is_untimed = self.entry(original).is_some_and(|entry| entry.clock.is_none());
        if is_untimed
            && copy.clock.is_some()
            && let Some(timed) = copy.open()
        {
            self.save(&SavedGame { id: original, ..timed }, now);
        }
        self.edit(original, |entry| {
            entry.name = entry.name.clone().max(copy.name.clone());
            entry.star = entry.star.clone().max(copy.star.clone());
        });
    }
}

impl GameEntry {
    /// A loaded record stays once the player has named or starred it. A replay hands those on.
    fn may_be_replaced(&self) -> bool {
        let is_plain_record =
            self.kind == Kind::Loaded && self.name.value.is_empty() && !self.star.value;
        is_plain_record || self.kind == Kind::Elsewhere
    }

    fn replaces(&self, copy: &Self) -> bool {
        let has_fitting_kind = copy.kind != Kind::Elsewhere || self.kind == Kind::Elsewhere;
        has_fitting_kind && self.claim() > copy.claim() && self.holds(copy)
    }

    /// Of two equal games, the one with the higher claim stays. It depends on nothing that a player can
    /// set, because two devices would otherwise each delete the game that the other has kept.
    fn claim(&self) -> (bool, u64, GameId) {
        (self.kind != Kind::Loaded, self.figures.turn, self.id)
    }

    /// Whether this game has every move that `other` has.
    fn holds(&self, other: &Self) -> bool {
        let (Some(ours), Some(theirs)) = (&self.moves, &other.moves) else { return false };
        let mut both = ours.clone();
        both.join(theirs);
        self.has_moves() && self.start.has_same_tiles(&other.start) && both == *ours
    }
}
