//! Putting another game on the board.

use super::motion;
use super::speech::Reading;
use super::status::Notice;
use crate::app::menu::{Page, Subject};
use crate::app::options::GameOptions;
use crate::app::{Effect, Event, Model, World};
use crate::game::{Game, Variant};
use crate::store::{Last, Playing, SavedGame};

impl Model {
    /// The other games, the one last played first.
    pub fn earlier_games(&self) -> impl Iterator<Item = SavedGame> {
        let heads = self.store.history().into_iter();
        heads.filter(|&(id, _)| id != self.current.id).filter_map(|(id, _)| self.store.game(id))
    }

    pub(in crate::app) fn new_game(&mut self, options: &GameOptions, world: &dyn World) {
        let game = options.create(self.game().variant(), world);
        self.emit(Event::Start);
        self.switch_to(self.identify(game, false, world), world);
    }

    /// Switches to the variant's game in progress. That replaces nothing.
    pub(in crate::app) fn choose(&mut self, variant: Variant, world: &dyn World) {
        let playing = self.store.playing(variant);
        match self.store.game(playing.id) {
            Some(saved) => self.switch_to(saved, world),
            None => self.new_game(&GameOptions::of(variant), world),
        }
        self.way_back = self.store.is_worth_resuming(playing.previous).then_some(playing.previous);
        self.claim();
    }

    pub(in crate::app) fn load(&mut self, game: Game, world: &dyn World) {
        self.switch_to(self.recognise(game, world), world);
    }

    pub(in crate::app) fn resume(&mut self, id: u64, world: &dyn World) {
        if let Some(saved) = self.store.game(id) {
            self.switch_to(saved, world);
        }
    }

    pub(in crate::app) fn go_back(&mut self, world: &dyn World) {
        self.resume(self.way_back.unwrap_or(0), world);
        self.way_back = None;
        self.claim();
    }

    /// Shows a shared game. It takes no game's place until it is played on.
    pub(super) fn visit(&mut self, game: Game, world: &dyn World) {
        self.show(self.recognise(game, world));
        self.store.save(&self.current, world.now());
        self.open_page(Page::Replay(Subject::Current));
    }

    pub(in crate::app) fn switch_to(&mut self, saved: SavedGame, world: &dyn World) {
        self.show(saved);
        self.save(world);
        self.effects.push(Effect::Say(self.read(Reading::Board)));
        self.effects.push(Effect::Animate(motion::deal(self.game())));
        self.emit(Event::Change);
    }

    /// Gives a game an id of its own.
    pub(in crate::app) fn identify(&self, game: Game, guest: bool, world: &dyn World) -> SavedGame {
        SavedGame { id: self.store.new_id(world.now(), world.random()), guest, game }
    }

    /// The player's own game if the record is one, and otherwise a guest.
    fn recognise(&self, game: Game, world: &dyn World) -> SavedGame {
        self.store.find(&game).unwrap_or_else(|| self.identify(game, true, world))
    }

    fn show(&mut self, saved: SavedGame) {
        let was_only_visited = self.store.playing(self.game().variant()).id != self.current.id;
        if !was_only_visited && self.store.is_worth_resuming(self.current.id) {
            self.way_back = Some(self.current.id);
        }
        self.way_back.take_if(|id| *id == saved.id);
        self.current = saved;
        self.celebrating = false;
    }

    /// Puts the current game in the store.
    pub(in crate::app) fn save(&mut self, world: &dyn World) {
        if self.store.save(&self.current, world.now()) {
            self.notify(Notice::Shortened);
        }
        self.claim();
    }

    /// Makes the current game the one that a reload, or another tab, finds.
    pub(super) fn claim(&mut self) {
        let (id, variant) = (self.current.id, self.game().variant());
        let displaced = self.store.playing(variant).id;
        self.store.set_playing(variant, Playing { id, previous: self.way_back.unwrap_or(0) });
        let pinned = self.config.is_pinned();
        // Merely being on the page does not make a pinned element's game the one last played.
        if !pinned || self.game().last_turn() > 0 {
            self.store.set_last(Last { id, pinned });
        }
        if displaced != id && self.store.head(displaced).is_some_and(|head| head.is_untouched()) {
            self.store.forget(displaced);
        }
    }
}
