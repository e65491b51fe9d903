//! Putting another game on the board.

use super::motion;
use super::speech::Reading;
use crate::app::options::GameOptions;
use crate::app::{Effect, Event, Model, World};
use crate::game::{Game, Origin, Variant};
use crate::store::{Clock, Kind, Last, Playing, SavedGame};

impl Model {
    /// The other games, the one last played first.
    pub fn earlier_games(&self) -> impl Iterator<Item = SavedGame> {
        let heads = self.store.history().into_iter();
        heads.filter(|head| head.id != self.current.id).filter_map(|head| self.store.game(head.id))
    }

    pub(in crate::app) fn new_game(&mut self, options: &GameOptions, world: &dyn World) {
        self.switch_to(self.create(options, self.game().variant(), world), world);
    }

    /// What New game does.
    pub(in crate::app) fn start_over(&mut self, world: &dyn World) {
        let options =
            if self.config.locked { self.config.options.clone() } else { GameOptions::default() };
        self.new_game(&options, world);
    }

    /// A new game, or one that a program asks for. A seed counts however often it is played.
    pub(super) fn create(
        &self,
        options: &GameOptions,
        like: Variant,
        world: &dyn World,
    ) -> SavedGame {
        let game = options.create(like, world);
        let kind = match game.origin() {
            Origin::SetUp => Kind::Practice,
            Origin::Daily if self.daily_attempt(game.seed()).is_none() => Kind::Daily,
            _ => Kind::Own,
        };
        self.identify(game, kind, world)
    }

    /// Switches to the variant's game in progress. That replaces nothing.
    pub(in crate::app) fn choose(&mut self, variant: Variant, world: &dyn World) {
        let playing = self.store.playing(variant);
        let is_live = |it: &SavedGame| it.kind == Kind::Own || self.store.is_worth_resuming(it.id);
        match self.store.game(playing.id).filter(is_live).or_else(|| self.store.game(playing.home))
        {
            Some(saved) => self.switch_to(saved, world),
            None => self.new_game(&GameOptions::of(variant), world),
        }
        self.way_back = self.store.is_worth_resuming(playing.previous).then_some(playing.previous);
        self.claim();
    }

    /// The player's own game if the record is one. It moves to the front of `games()`.
    pub(in crate::app) fn load(&mut self, game: Game, world: &dyn World) {
        self.switch_to(self.recognise(game, world), world);
        self.save(world);
    }

    pub(in crate::app) fn recognise(&self, game: Game, world: &dyn World) -> SavedGame {
        self.store.find(&game).unwrap_or_else(|| self.identify(game, Kind::Loaded, world))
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

    pub(in crate::app) fn switch_to(&mut self, saved: SavedGame, world: &dyn World) {
        self.show(saved);
        self.settle(world);
        self.effects.push(Effect::Say(self.read(Reading::Board)));
        self.effects.push(Effect::Animate(motion::deal(self.game())));
        self.emit(Event::Change);
    }

    /// Saves a game that has just come on the board, if it is new. Looking changes no game.
    pub(super) fn settle(&mut self, world: &dyn World) {
        if self.store.head(self.current.id).is_none() {
            self.store.save(&self.current, world.now());
            if self.game().last_turn() == 0 && self.current.kind != Kind::Loaded {
                self.emit(Event::Start);
            }
        }
        self.claim();
    }

    /// Gives a game an id of its own, and a clock unless it has a past.
    pub(in crate::app) fn identify(&self, game: Game, kind: Kind, world: &dyn World) -> SavedGame {
        let has_past = game.last_turn() > 0 || game.origin() == Origin::Imported;
        let clock = (!has_past).then(Clock::default);
        SavedGame { id: self.store.new_id(world.now(), world.random()), kind, clock, game }
    }

    pub(in crate::app) fn show(&mut self, saved: SavedGame) {
        if self.current.kind != Kind::Watching {
            let ways = [self.current.id, self.home().unwrap_or(0)];
            let way = ways.into_iter().find(|&id| self.store.is_worth_resuming(id));
            self.way_back = way.or(self.way_back);
        }
        self.way_back.take_if(|id| *id == saved.id);
        self.put_on_board(saved);
    }

    pub(super) fn put_on_board(&mut self, saved: SavedGame) {
        (self.current, self.clocked_at) = (saved, None);
        (self.celebrating, self.won_at) = (false, None);
    }

    /// Puts the current game in the store, after a change to it.
    pub(in crate::app) fn save(&mut self, world: &dyn World) {
        if self.current.kind != Kind::Watching {
            self.store.save(&self.current, world.now());
            self.claim();
        }
    }

    fn is_untouched(&self, id: u64) -> bool {
        self.store.head(id).is_some_and(|head| head.is_untouched())
    }

    /// Makes the current game the one that a reload, or another tab, finds.
    pub(in crate::app) fn claim(&mut self) {
        if self.current.kind == Kind::Watching {
            return;
        }
        let (id, variant) = (self.current.id, self.game().variant());
        let (playing, last) = (self.store.playing(variant), self.store.last());
        let home_after = |displaced, home| match self.current.kind {
            // Until its first move, New game can be taken back, and then has replaced nothing.
            Kind::Own if self.is_untouched(id) && self.store.is_worth_resuming(home) => home,
            Kind::Own => 0,
            _ if home == 0 && displaced != id && self.is_own(displaced) => displaced,
            _ => home,
        };
        let (home, last_home) =
            (home_after(playing.id, playing.home), home_after(last.id, last.home));
        self.store.set_playing(variant, Playing { id, previous: self.way_back.unwrap_or(0), home });
        let pinned = self.config.is_pinned();
        // Merely being on the page does not make a pinned element's game the one last played.
        if !pinned || self.game().last_turn() > 0 {
            self.store.set_last(Last { id, pinned, home: last_home });
        }
        for left in [playing.id, playing.home] {
            if ![0, id, home].contains(&left) && self.is_untouched(left) {
                self.store.forget(left);
            }
        }
    }
}
