//! Which game an element opens with.

use super::attempts::Asked;
use super::status::Notice;
use crate::app::attributes::Attribute;
use crate::app::learn::Pick;
use crate::app::menu::Page;
use crate::app::options::{self, random_seed};
use crate::app::{Event, Model, World};
use crate::board::Board;
use crate::game::{Game, Variant};
use crate::store::{Best, Kind, Last, Playing, SavedGame};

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
        if self.config.is_site {
            self.store.migrate_link_games();
        }
        self.notices.retain(|notice| !matches!(notice, Notice::BadLink(_)));

        let carried = if carries_on { self.carried_game() } else { None };
        let shared = if carried.is_none() { self.record_in(Attribute::Replay) } else { None };
        let rival = if self.has_new_link { self.record_in(Attribute::Challenge) } else { None };
        let saved = carried.or_else(|| self.linked_game(rival.as_ref(), world));
        let saved = saved.or_else(|| self.saved_game().filter(|it| self.may_open(it.id)));
        self.put_on_board(
            saved.unwrap_or_else(|| self.create(&self.config.options, Variant::DEFAULT, world)),
        );
        self.find_way_back(self.store.head(self.current.id).is_none());
        self.settle(world);
        if let Some(rival) = rival {
            self.race_against(rival, true);
        }
        if let Some(game) = shared {
            self.visit(game);
        }
        if self.config.attributes.get(Attribute::Puzzle).is_some() {
            self.open_page(Page::Exercise(Pick::Link));
        }
        self.emit(Event::Change);
    }

    /// The game of a link that has just been opened.
    fn linked_game(&self, rival: Option<&Game>, world: &dyn World) -> Option<SavedGame> {
        let options = &self.config.options;
        if let Some(rival) = rival {
            return Some(self.attempt(rival.again(), Asked::Challenge, world));
        }
        let asked = if options.seed.is_some() { Asked::Link } else { Asked::Board };
        let is_link = self.has_new_link && self.config.is_site && options.fingerprint().is_some();
        is_link.then(|| self.attempt(options.create(Variant::DEFAULT, world), asked, world))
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
            let is_known = self.config.is_site || store.linked_game(fingerprint).is_some();
            return store.game(last).filter(|_| is_known);
        }
        let fitting =
            store.variant_of(last).filter(|&variant| options.variant_or(variant) == variant);
        fitting
            .and_then(|_| store.game(last))
            .or_else(|| store.game(store.playing(options.variant_or(Variant::DEFAULT)).id))
    }

    fn record_in(&mut self, attribute: Attribute) -> Option<Game> {
        let game = options::game(self.config.attributes.get(attribute)?);
        game.map_err(|fault| self.notify(Notice::BadLink(fault))).ok()
    }

    fn find_way_back(&mut self, is_new: bool) {
        let playing = self.store.playing(self.game().variant());
        let mut way_back =
            if playing.id == self.current.id { playing.previous } else { playing.id };
        if let Some(fingerprint) =
            self.config.options.fingerprint().filter(|_| !self.config.is_site)
        {
            match self.store.linked_game(fingerprint).filter(|_| !is_new) {
                None => self.store.set_linked_game(fingerprint, self.current.id),
                // The player has moved on from the game that the link names, and may have come for it.
                Some(id) if id != self.current.id && way_back == 0 => way_back = id,
                Some(_) => {}
            }
        }
        self.way_back = self.store.is_worth_resuming(way_back).then_some(way_back);
    }

    /// Only a first run does this, and only where the game may have taken the original's place.
    fn take_over_original(&mut self, world: &dyn World) {
        let config = &self.config;
        if !config.saving || !config.storage_key.is_empty() || !self.store.is_unused() {
            return;
        }
        let OriginalSave { position, best } = world.original_save(None);
        self.store.raise_best(Variant::DEFAULT, Best { any: best, unaided: best });
        if let Some((board, score)) = position {
            let game = Game::taken_over(board, score, random_seed(world));
            let saved = self.identify(game, Kind::Own, world);
            self.store
                .set_playing(saved.game.variant(), Playing { id: saved.id, ..Playing::default() });
            self.store.set_last(Last { id: saved.id, ..Last::default() });
            self.store.save(&saved, world.now());
        }
    }
}
