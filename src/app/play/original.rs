//! A site that replaces the original 2048 keeps its players' games and best scores.
//!
//! The owner may put the original back for a while, so this looks at every start. It never changes
//! the original's keys.

use super::state::Play;
use crate::app::context::Context;
use crate::app::options::random_seed;
use crate::app::world::OriginalSave;
use crate::game::{Game, Variant};
use crate::library::{Best, Bookmark, Kind};
use game_2048_rules::hash::fnv1a;

impl Play {
    pub(super) fn take_over_original(&mut self, cx: &Context) {
        let best = self.original_value("bestScore", cx).and_then(|text| text.trim().parse().ok());
        if let Some(best) = best.filter(|&best| best < OriginalSave::NUMBER_LIMIT) {
            self.library.raise_best(Variant::DEFAULT, Best { any: best, unaided: best });
        }
        let Some((save, hash)) = self.new_original_save(cx) else { return };
        // The original saves a game as soon as it is opened. One without a point is not worth
        // displacing the player's game here.
        if self.library.is_unused() || save.score > 0 {
            self.adopt(Game::taken_over(save.board, save.score, random_seed(cx.world)), cx);
        }
        self.library.set_original_save(hash, cx.world.now());
    }

    /// The original's game in progress, with a hash of it, unless that has been looked at before.
    pub(super) fn new_original_save(&self, cx: &Context) -> Option<(OriginalSave, u64)> {
        let json = self.original_value("gameState", cx)?;
        let hash = Some(fnv1a(json.as_bytes())).filter(|&it| it != self.library.original_save())?;
        Some((cx.world.read_original_save(&json)?, hash))
    }

    fn original_value(&self, key: &str, cx: &Context) -> Option<String> {
        let is_heir = self.config.features.saving && self.config.storage_key.is_empty();
        is_heir.then(|| cx.world.original_value(key)).flatten()
    }

    /// Makes it the game in progress, unless it has been taken over before.
    fn adopt(&mut self, game: Game, cx: &Context) {
        // Imported files and saves of earlier releases have no hash, so the game itself is looked
        // for. If format 1 may have dropped it, it cannot be found, and would be counted twice.
        let may_be_dropped = self.library.original_save() == 0 && self.library.has_dropped_games();
        if !may_be_dropped && self.own_game_starting_like(&game).is_none() {
            let (saved, now) = (self.new_saved_game(game, Kind::Own, cx), cx.world.now());
            let last = Bookmark { id: Some(saved.id), ..Bookmark::default() };
            let previous = self.library.playing(Variant::DEFAULT).id;
            self.library.save(&saved, now);
            self.library.set_playing(Variant::DEFAULT, Bookmark { previous, ..last }, now);
            self.library.set_last(last, now);
        }
    }
}
