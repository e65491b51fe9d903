//! Which game an element opens with.

use super::attempts::Route;
use super::notices::Notice;
use super::race::Friend;
use super::state::{Opening, Play};
use crate::app::attributes::Attribute;
use crate::app::config::Config;
use crate::app::context::Context;
use crate::app::effect::Event;
use crate::app::links::Side;
use crate::app::options::{self, GameOptions};
use crate::app::page::{Page, Pick};
use crate::game::{Game, Variant};
use crate::library::{Extent, GameId, SavedGame};

impl Play {
    /// Opens the game that the attributes ask for, as soon as enough has been read. `old` is the
    /// configuration before this one.
    pub(super) fn ask_for_game(&mut self, old: Config, carried: Option<GameId>, cx: &mut Context) {
        self.close_dialog(cx);
        let old = self.opening.take().map_or(old, |waiting| waiting.old);
        self.opening = Some(Box::new(Opening { old, carried }));
        self.open_game_if_loaded(cx);
    }

    pub(super) fn open_game_if_loaded(&mut self, cx: &mut Context) {
        if self.opening.is_some()
            && (!self.config.features.saving || self.has_read_enough(cx))
            && let Some(opening) = self.opening.take()
        {
            if let Some(stored) = self.saving.set_aside.take_if(|_| self.config.features.saving) {
                self.library = stored;
            }
            self.library.use_storage_key(&self.config.storage_key, self.config.is_site);
            self.take_over_original(cx);
            self.open_game(&opening, cx);
        }
    }

    /// Going on with the game in progress needs no history. Whether a link's game was played before
    /// can only be seen from all of it.
    fn has_read_enough(&mut self, cx: &Context) -> bool {
        let needs_history = self.config.options.fingerprint().is_some()
            || self.config.attributes.has(Attribute::Challenge)
            || self.library.storage_key() != self.config.storage_key
            || !self.is_saving()
            || self.new_original_save(cx).is_some();
        let needed = if needs_history { Extent::Everything } else { Extent::GamesInProgress };
        self.stored_library().extent_read() >= needed && !cx.world.storage().has_old_data()
    }

    fn open_game(&mut self, Opening { old, carried }: &Opening, cx: &mut Context) {
        self.notices.remove(|notice| matches!(notice, Notice::BadLink(_)));
        let is_new_link = self.config.has_other_link_than(old);
        let carried = carried.and_then(|id| self.carried_game(id));
        let shared = if carried.is_none() { self.read_record(Attribute::Replay) } else { None };
        let rival = if is_new_link { self.read_record(Attribute::Challenge) } else { None };
        let sent = self.config.attributes.get(Attribute::AnswerTo).and_then(Side::read);
        let answered = rival.as_ref().zip(sent);
        let answered =
            answered.and_then(|(rival, sent)| Some((self.answered_game(rival, sent)?, sent)));
        let of_link = || match answered {
            Some((id, sent)) => self.game_as_sent(id, sent),
            None => is_new_link.then(|| self.linked_game(rival.as_ref(), cx)).flatten(),
        };
        let saved = carried
            .or_else(of_link)
            .or_else(|| self.game_in_progress().filter(|saved| self.may_open(saved.id)))
            .unwrap_or_else(|| self.create_first_game(answered.is_some(), cx));
        let id = saved.id;
        self.put_saved_on_board(saved);
        self.find_previous_game(id, cx);
        self.save_if_new(cx);

        match (rival.map(|game| Friend { game, name: self.name_in_link() }), answered) {
            (Some(friend), Some((id, sent))) => self.show_answer(id, sent, friend, cx),
            (Some(friend), None) => self.race_against(friend, cx),
            (None, _) => {}
        }
        if let Some(game) = shared {
            self.visit(game, cx);
        }
        if self.config.attributes.has(Attribute::Place) {
            self.open_page(Page::Exercise(Pick::Resumed), cx);
        } else if self.config.attributes.get(Attribute::Puzzle).is_some() {
            self.open_page(Page::Exercise(Pick::Link), cx);
        }
        cx.emit(Event::Change);
    }

    /// The game behind an answer's result is the player's own, and not another on the link's seed.
    fn create_first_game(&self, is_answer: bool, cx: &Context) -> SavedGame {
        let plain = GameOptions::default();
        self.create(if is_answer { &plain } else { &self.config.options }, Variant::DEFAULT, cx)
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
        let (library, last) = (&self.library, self.library.last());
        let playing = library.playing(library.variant_of(carried)?);
        let latest = if last.pinned || self.config.is_pinned() { playing.id } else { last.id };
        latest.and_then(|id| library.game(id)).or_else(|| library.game(carried))
    }

    /// The saved game that fits the attributes.
    fn game_in_progress(&self) -> Option<SavedGame> {
        let (library, options, last) =
            (&self.library, &self.config.options, self.library.last().id);
        if let Some(fingerprint) = options.fingerprint() {
            // A seed or a board that an embedded element has not seen before starts a new game.
            let is_known = self.config.is_site || library.linked_game(fingerprint).is_some();
            return library.game(last.filter(|_| is_known)?);
        }
        let fits =
            |&id: &GameId| library.variant_of(id).is_some_and(|it| options.variant_or(it) == it);
        let of_variant = || library.game(library.playing(options.variant_or(Variant::DEFAULT)).id?);
        last.filter(fits).and_then(|id| library.game(id)).or_else(of_variant)
    }

    /// The game whose record is in an attribute. A bad record becomes a notice.
    fn read_record(&mut self, attribute: Attribute) -> Option<Game> {
        let mut game = options::game(self.config.attributes.get(attribute)?);
        if attribute == Attribute::Challenge {
            game = game.and_then(options::rival);
        }
        game.map_err(|error| self.notices.add(Notice::BadLink(error))).ok()
    }

    /// Decides which game "Go back" offers, now that `opened` is on the board.
    fn find_previous_game(&mut self, opened: GameId, cx: &Context) {
        let playing = self.library.playing(self.game().variant());
        let mut previous = if playing.id == Some(opened) { playing.previous } else { playing.id };
        if let Some(fingerprint) =
            self.config.options.fingerprint().filter(|_| !self.config.is_site)
        {
            let is_new = self.library.entry(opened).is_none();
            match self.library.linked_game(fingerprint).filter(|_| !is_new) {
                None => self.library.set_linked_game(fingerprint, opened, cx.world.now()),
                // The player has moved on from the game that the link names, but may have come for it.
                Some(linked) if linked != opened => previous = previous.or(Some(linked)),
                Some(_) => {}
            }
        }
        self.previous_game = previous.filter(|&id| self.library.is_worth_resuming(id));
    }
}
