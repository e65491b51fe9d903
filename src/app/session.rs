//! Replacing the current game, saving it, and following another tab to the game that it plays.

use super::config::Setup;
use super::phrase::Phrase;
use super::settings::Settings;
use super::speech::Reading;
use super::{Effect, Event, Model, Page, World, motion, random_seed};
use crate::game::{Game, Origin, Variant};
use crate::store::{Last, Playing, SavedGame, Store, Vault};

impl Model {
    pub(super) fn new_game(&mut self, setup: &Setup, world: &dyn World) -> Vec<Effect> {
        let game = create(setup, self.game().variant(), world);
        let id = self.store.new_id(world.now(), world.random());
        let mut effects = self.switch_to(SavedGame { id, guest: false, game }, world);
        effects.insert(0, Effect::Emit(Event::Start));
        effects
    }

    /// Switches to the variant's game in progress. That replaces nothing.
    pub(super) fn choose(&mut self, setup: &Setup, world: &dyn World) -> Vec<Effect> {
        let playing = self.store.playing(setup.variant_or(self.game().variant()));
        let effects = match self.store.game(playing.id) {
            Some(saved) => self.switch_to(saved, world),
            None => self.new_game(setup, world),
        };
        self.way_back = self.store.is_worth_resuming(playing.previous).then_some(playing.previous);
        self.claim();
        effects
    }

    /// The player's own game if the record is one, and otherwise a guest.
    pub(super) fn recognise(&self, game: Game, world: &dyn World) -> SavedGame {
        self.store.find(&game).unwrap_or_else(|| SavedGame {
            id: self.store.new_id(world.now(), world.random()),
            guest: true,
            game,
        })
    }

    pub(super) fn switch_to(&mut self, saved: SavedGame, world: &dyn World) -> Vec<Effect> {
        self.show(saved);
        self.save(world);
        let deal = Effect::Animate(motion::deal(self.game()));
        vec![Effect::Say(self.read(Reading::Board)), deal, Effect::Emit(Event::Change)]
    }

    /// Shows a shared game. It takes no game's place until it is played on.
    pub(super) fn visit(&mut self, game: Game, world: &dyn World) {
        self.show(self.recognise(game, world));
        self.store.save(&self.current, world.now());
        self.pages.push(Page::named("replay"));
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

    pub(super) fn save(&mut self, world: &dyn World) {
        if self.store.save(&self.current, world.now()) {
            self.notify(Phrase::new("saved-shortened"));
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

    /// Takes in what others have saved, and follows them to the game that they play.
    pub(super) fn follow(
        &mut self,
        take_in: Box<dyn FnOnce(&mut Vault)>,
        world: &dyn World,
    ) -> Vec<Effect> {
        let (id, variant) = (self.current.id, self.game().variant());
        let seen = |store: &Store| (store.last(), store.playing(variant).id, store.head(id));
        let ((old_last, old_playing, old_head), old_best) =
            (seen(&self.store), self.store.best(variant));
        take_in(&mut self.store.vault);
        if self.store.repair(world.now()) {
            self.notify(Phrase::new("saved-damaged"));
        }
        self.settings = Settings(self.store.settings().to_owned());
        // Two tabs can each write their best before hearing of the other's.
        self.store.raise_best(variant, old_best);

        let (last, playing, head) = seen(&self.store);
        let wanted = if last != old_last && !last.pinned && !self.config.is_pinned() {
            last.id
        } else if playing != old_playing {
            playing
        } else {
            id
        };
        let mut changed = self.store.best(variant) != old_best;
        if (wanted != id || head != old_head)
            && let Some(saved) = self.store.game(wanted)
            && saved != self.current
        {
            (self.current, self.celebrating, self.way_back) = (saved, false, None);
            changed = true;
        }
        if changed { vec![Effect::Emit(Event::Change)] } else { Vec::new() }
    }
}

pub(super) fn create(setup: &Setup, current: Variant, world: &dyn World) -> Game {
    let variant = setup.variant_or(current);
    let origin = match &setup.seed {
        None => Origin::Random,
        Some(seed)
            if variant == Variant::DEFAULT && seed.as_str() == world.today().daily_seed() =>
        {
            Origin::Daily
        }
        Some(_) => Origin::Seeded,
    };
    let seed = setup.seed.clone().unwrap_or_else(|| random_seed(world));
    match setup.board {
        Some(board) => Game::set_up(variant.rules, board, seed),
        None => Game::new(variant.rules, variant.size, seed, origin),
    }
}
