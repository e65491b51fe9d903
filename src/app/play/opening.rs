//! Which game an element opens with.

use super::attempts::Route;
use super::notices::Notice;
use super::state::Play;
use crate::app::attributes::Attribute;
use crate::app::config::Config;
use crate::app::context::Context;
use crate::app::effect::Event;
use crate::app::options::{self, random_seed};
use crate::app::page::{Page, Pick};
use crate::app::world::OriginalSave;
use crate::game::{Game, Variant};
use crate::store::{Best, GameId, Kind, Last, Playing, SavedGame};
use game_2048_rules::hash::fnv1a;

impl Play {
    /// Reads storage and opens the game that the attributes ask for. `old` is the configuration
    /// before this one. An element that is added to a page again passes its game as `carried`.
    pub(super) fn open_game(&mut self, old: &Config, carried: Option<GameId>, cx: &mut Context) {
        self.close_dialog(cx);
        self.open_store(cx);
        self.notices.remove(|notice| matches!(notice, Notice::BadLink(_)));

        let is_new_link = self.config.has_other_link_than(old);
        let carried = carried.and_then(|id| self.carried_game(id));
        let shared = if carried.is_none() { self.read_record(Attribute::Replay) } else { None };
        let rival = if is_new_link { self.read_record(Attribute::Challenge) } else { None };
        let saved = carried
            .or_else(|| is_new_link.then(|| self.linked_game(rival.as_ref(), cx)).flatten())
            .or_else(|| self.game_in_progress().filter(|saved| self.may_open(saved.id)))
            .unwrap_or_else(|| self.create(&self.config.options, Variant::DEFAULT, cx));
        let id = saved.id;
        self.put_saved_on_board(saved);
        self.find_previous_game(id);
        self.save_if_new(cx);

        if let Some(rival) = rival {
            self.race_against(rival, cx);
        }
        if let Some(game) = shared {
            self.visit(game, cx);
        }
        if self.config.attributes.get(Attribute::Puzzle).is_some() {
            self.open_page(Page::Exercise(Pick::Link), cx);
        }
        cx.emit(Event::Change);
    }

    fn open_store(&mut self, cx: &Context) {
        self.store.use_key(&self.config.storage_key);
        self.open_storage(cx);
        self.repair(cx);
        self.take_over_original(cx);
        if self.config.is_site {
            self.store.migrate_link_games();
        }
    }

    /// The game of a challenge, or of a link to our own site that has a seed or a board.
    fn linked_game(&self, rival: Option<&Game>, cx: &Context) -> Option<SavedGame> {
        if let Some(rival) = rival {
            return Some(self.attempt(rival.again(), Route::Challenge, cx));
        }
        let options = &self.config.options;
        let route = if options.seed.is_some() { Route::SeedLink } else { Route::BoardLink };
        let is_link = self.config.is_site && options.fingerprint().is_some();
        is_link.then(|| self.attempt(options.create(Variant::DEFAULT, cx.world), route, cx))
    }

    /// An element that comes back follows whatever was played elsewhere while it was away.
    fn carried_game(&self, carried: GameId) -> Option<SavedGame> {
        let (store, last) = (&self.store, self.store.last());
        let playing = store.playing(store.variant_of(carried)?);
        let latest = if last.pinned || self.config.is_pinned() { playing.id } else { last.id };
        latest.and_then(|id| store.game(id)).or_else(|| store.game(carried))
    }

    /// The saved game that fits the attributes.
    fn game_in_progress(&self) -> Option<SavedGame> {
        let (store, options, last) = (&self.store, &self.config.options, self.store.last().id);
        if let Some(fingerprint) = options.fingerprint() {
            // A seed or a board that an embedded element has not seen before starts a new game.
            let is_known = self.config.is_site || store.linked_game(fingerprint).is_some();
            return store.game(last.filter(|_| is_known)?);
        }
        let fits =
            |&id: &GameId| store.variant_of(id).is_some_and(|it| options.variant_or(it) == it);
        let of_variant = || store.game(store.playing(options.variant_or(Variant::DEFAULT)).id?);
        last.filter(fits).and_then(|id| store.game(id)).or_else(of_variant)
    }

    /// The game whose record is in an attribute. A bad record becomes a notice.
    fn read_record(&mut self, attribute: Attribute) -> Option<Game> {
        let game = options::game(self.config.attributes.get(attribute)?);
        game.map_err(|error| self.notices.add(Notice::BadLink(error))).ok()
    }

    /// Decides which game "Go back" offers, now that `opened` is on the board.
    fn find_previous_game(&mut self, opened: GameId) {
        let playing = self.store.playing(self.game().variant());
        let mut previous = if playing.id == Some(opened) { playing.previous } else { playing.id };
        if let Some(fingerprint) =
            self.config.options.fingerprint().filter(|_| !self.config.is_site)
        {
            let is_new = self.store.head(opened).is_none();
            match self.store.linked_game(fingerprint).filter(|_| !is_new) {
                None => self.store.set_linked_game(fingerprint, opened),
                // The player has moved on from the game that the link names, but may have come for it.
                Some(linked) if linked != opened => previous = previous.or(Some(linked)),
                Some(_) => {}
            }
        }
        self.previous_game = previous.filter(|&id| self.store.is_worth_resuming(id));
    }

    /// A site that replaces the original 2048 keeps its players' games and best scores. The owner
    /// may put the original back for a while, so this looks at every start. It never changes the
    /// original's keys.
    fn take_over_original(&mut self, cx: &Context) {
        if !self.config.features.saving || !self.config.storage_key.is_empty() {
            return;
        }
        let is_first_run = self.store.is_unused();
        let stored = |key| cx.world.storage().get(key).ok().flatten();
        let best = stored("bestScore").and_then(|text| text.trim().parse().ok());
        if let Some(best) = best.filter(|&best| best < OriginalSave::NUMBER_LIMIT) {
            self.store.raise_best(Variant::DEFAULT, Best { any: best, unaided: best });
        }
        // The original saves a game as soon as it is opened. One without a point is not worth
        // displacing the player's game here.
        if let Some(json) = stored("gameState")
            && let Some(save) = cx.world.read_original_save(&json)
            && (is_first_run || save.score > 0)
        {
            let game = Game::taken_over(save.board, save.score, random_seed(cx.world));
            self.adopt_original_game(game, fnv1a(json.as_bytes()), cx);
        }
    }

    /// Makes it the game in progress, unless it has been taken over before. `hash` is of its save.
    fn adopt_original_game(&mut self, game: Game, hash: u64, cx: &Context) {
        if self.store.original_save() == hash {
            return;
        }
        // Imported files and saves of earlier releases have no hash, so the game itself is looked
        // for. If it may have been deleted or dropped since, it cannot be found, and taking it
        // over would bring it back.
        let may_be_gone = self.store.original_save() == 0 && self.store.has_lost_imported_games();
        if !may_be_gone && self.own_game_starting_like(&game).is_none() {
            let saved = self.new_saved_game(game, Kind::Own, cx);
            let (id, previous) = (Some(saved.id), self.store.playing(Variant::DEFAULT).id);
            self.store.save(&saved, cx.world.now());
            self.store.set_playing(Variant::DEFAULT, Playing { id, previous, home: None });
            self.store.set_last(Last { id, ..Last::default() });
        }
        self.store.set_original_save(hash);
    }
}
