//! Games that are only watched, and the way back to the player's own.

use crate::app::menu::{Page, Subject};
use crate::app::options::GameOptions;
use crate::app::{Effect, Event, Model, World};
use crate::game::{Game, Variant};
use crate::store::{Head, Kind, SavedGame};

// No saved game has an id this low.
const VISITED: u64 = 1;
const COACHED: u64 = 2;

impl Model {
    /// The player's own game, if another is on the board and it is known.
    pub(super) fn home(&self) -> Option<u64> {
        if self.current.kind == Kind::Own {
            return None;
        }
        let (playing, last) = (self.store.playing(self.game().variant()), self.store.last());
        let ids = match (self.current.kind, self.config.is_pinned()) {
            // Watching has taken no game's place.
            (Kind::Watching, false) => [last.id, playing.id],
            (Kind::Watching, true) => [
                self.store.playing(self.config.options.variant_or(Variant::DEFAULT)).id,
                playing.id,
            ],
            (_, false) => [last.home, playing.home],
            (_, true) => [playing.home, last.home],
        };
        ids.into_iter().find(|&id| self.may_open(id))
    }

    /// Whether the game is there, and `locked` lets the player turn to it.
    pub fn may_open(&self, id: u64) -> bool {
        let is_allowed = |head: &Head| self.config.allows(head.tail.variant(), head.tail.seed());
        self.store.head(id).is_some_and(|head| !head.deleted && is_allowed(head))
    }

    /// An element that a host began on a position has no other game to go to.
    pub(super) fn has_way_home(&self) -> bool {
        self.current.kind != Kind::Own && (self.config.is_site || self.home().is_some())
    }

    pub(super) fn is_own(&self, id: u64) -> bool {
        self.store.head(id).is_some_and(|head| head.kind == Kind::Own && !head.deleted)
    }

    pub(in crate::app) fn go_home(&mut self, world: &dyn World) {
        let latest = || {
            self.store
                .history()
                .iter()
                .map(|it| it.id)
                .find(|&id| self.is_own(id) && self.may_open(id))
        };
        match self.home().or_else(latest).and_then(|id| self.store.game(id)) {
            Some(saved) => self.switch_to(saved, world),
            None if self.config.locked => self.start_over(world),
            None => self.new_game(&GameOptions::of(Variant::DEFAULT), world),
        }
    }

    /// Shows a shared game for as long as its viewer is open.
    pub(super) fn visit(&mut self, game: Game) {
        self.put_on_board(SavedGame { id: VISITED, kind: Kind::Watching, clock: None, game });
        self.effects.retain(|effect| !matches!(effect, Effect::Emit(Event::Start)));
        self.open_page(Page::Replay(Subject::Current));
    }

    pub(in crate::app) fn end_visit(&mut self, world: &dyn World) {
        if self.current.id == VISITED && !self.dialog.is_open() {
            self.go_home(world);
        }
    }

    /// Gives the coach a copy, so that the player's game stays as it is.
    pub(in crate::app) fn hand_to_coach(&mut self) {
        if self.current.id != COACHED {
            let game = self.game().clone();
            self.put_on_board(SavedGame { id: COACHED, kind: Kind::Watching, clock: None, game });
            self.current.game.forget_redo();
            self.emit(Event::Change);
        }
    }

    /// Makes a game that was being watched the player's to practise on.
    pub(in crate::app) fn take_over(&mut self, world: &dyn World) {
        if self.current.kind == Kind::Watching {
            let kind = if self.current.id == VISITED { Kind::Loaded } else { Kind::Untried };
            self.put_on_board(self.identify(self.game().clone(), kind, world));
            self.way_back = None;
            self.save(world);
            self.emit(Event::Change);
        }
    }
}
