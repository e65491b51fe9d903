//! Which game an element opens with.

use super::status::Notice;
use crate::app::attributes::Attribute;
use crate::app::options::{self, random_seed};
use crate::app::{Event, Model, World};
use crate::board::Board;
use crate::game::{Game, Variant};
use crate::store::{Best, Last, Playing, SavedGame};

/// What the original 2048 left in storage.
#[derive(Clone, Copy, Debug, Default)]
pub struct OriginalSave {
    pub position: Option<(Board, u64)>,
    pub best: u64,
}

impl Model {
    /// Opens the game that the attributes ask for, or with `carries_on` the one that the element
    /// had when it was removed.
    pub(in crate::app) fn open_game(&mut self, carries_on: bool, world: &dyn World) {
        self.close_dialog();
        self.store.use_key(&self.config.storage_key);
        self.open_storage(world);
        self.repair(world);
        self.take_over_original(world);

        let carried = if carries_on { self.carried_game() } else { None };
        let shared = if carried.is_none() { self.shared_game() } else { None };
        let resumed = carried.or_else(|| self.saved_game());
        let is_new = resumed.is_none();
        self.current = resumed.unwrap_or_else(|| {
            self.identify(self.config.options.create(Variant::DEFAULT, world), false, world)
        });
        self.celebrating = false;
        self.find_way_back(is_new);
        if is_new {
            self.save(world);
        } else {
            self.claim();
        }
        match shared {
            Some(game) => self.visit(game, world),
            None if is_new => self.emit(Event::Start),
            None => {}
        }
        self.emit(Event::Change);
    }

    /// An element that comes back follows whatever the others played while it was away.
    fn carried_game(&self) -> Option<SavedGame> {
        let (store, last) = (&self.store, self.store.last());
        let playing = store.playing(store.variant_of(self.current.id)?);
        let id = if last.pinned || self.config.is_pinned() { playing.id } else { last.id };
        store.game(id).or_else(|| store.game(self.current.id))
    }

    /// The saved game that the attributes ask for, unless they ask for a new one.
    fn saved_game(&self) -> Option<SavedGame> {
        let (store, options, last) = (&self.store, &self.config.options, self.store.last().id);
        if let Some(fingerprint) = options.fingerprint() {
            return store.linked_game(fingerprint).and_then(|_| store.game(last));
        }
        let fitting =
            store.variant_of(last).filter(|&variant| options.variant_or(variant) == variant);
        fitting
            .and_then(|_| store.game(last))
            .or_else(|| store.game(store.playing(options.variant_or(Variant::DEFAULT)).id))
    }

    /// The game in the `replay` attribute.
    fn shared_game(&mut self) -> Option<Game> {
        self.notices.retain(|notice| !matches!(notice, Notice::BadReplay(_)));
        let game = options::game(self.config.attributes.get(Attribute::Replay)?);
        game.map_err(|fault| self.notify(Notice::BadReplay(fault))).ok()
    }

    fn find_way_back(&mut self, is_new: bool) {
        let playing = self.store.playing(self.game().variant());
        let mut way_back = if is_new { playing.id } else { playing.previous };
        if let Some(fingerprint) = self.config.options.fingerprint() {
            match self.store.linked_game(fingerprint).filter(|_| !is_new) {
                None => self.store.set_linked_game(fingerprint, self.current.id),
                // The player has moved on from the game that the link names, and may have come for it.
                Some(id) if id != self.current.id && way_back == 0 => way_back = id,
                Some(_) => {}
            }
        }
        self.way_back = self.store.is_worth_resuming(way_back).then_some(way_back);
    }

    /// Only the site's first run does this: in a host's page, the original may be a neighbour.
    fn take_over_original(&mut self, world: &dyn World) {
        let config = &self.config;
        let is_site = config.saving && config.page_keys && config.storage_key.is_empty();
        if !is_site || !self.store.is_unused() {
            return;
        }
        let OriginalSave { position, best } = world.original_save();
        self.store.raise_best(Variant::DEFAULT, Best { any: best, unaided: best });
        if let Some((board, score)) = position {
            let game = Game::taken_over(board, score, random_seed(world));
            let saved = self.identify(game, false, world);
            self.store.set_playing(saved.game.variant(), Playing { id: saved.id, previous: 0 });
            self.store.set_last(Last { id: saved.id, pinned: false });
            self.store.save(&saved, world.now());
        }
    }
}
