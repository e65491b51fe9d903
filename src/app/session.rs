//! Which game is the current one: at the start, when it is replaced, and when another tab plays.

use super::config::{Config, Setup};
use super::phrase::Phrase;
use super::settings::Settings;
use super::speech::Reading;
use super::{Effect, Event, Model, OriginalSave, Page, World, motion, random_seed};
use crate::game::{Game, Origin, Variant};
use crate::store::{Best, Last, Playing, SavedGame, Store, Vault};

/// What a model starts from.
pub struct Start {
    pub config: Config,
    /// What was wrong with the attributes.
    pub faults: Vec<Phrase>,
    pub vault: Vault,
    /// The game that the element showed before it was moved.
    pub carried_game: Option<u64>,
    pub original: OriginalSave,
}

impl Model {
    pub fn start(start: Start, world: &dyn World) -> (Self, Vec<Effect>) {
        let Start { config, faults, vault, carried_game, original } = start;
        let mut store = Store::new(vault, &config.storage_key);
        let was_damaged = store.repair(world.now());
        if store.is_unused() {
            take_over(&mut store, original, world);
        }
        let carried = carried_game.and_then(|id| carry_on(&store, &config, id));
        let was_carried = carried.is_some();
        let resumed = carried.or_else(|| resume(&store, &config));
        let is_new = resumed.is_none();
        let current = resumed.unwrap_or_else(|| {
            let game = create(&config.setup, Variant::DEFAULT, world);
            SavedGame { id: store.new_id(world.now(), world.random()), guest: false, game }
        });
        let playing = store.playing(current.game.variant());
        let mut way_back = if is_new { playing.id } else { playing.previous };
        if let Some(fingerprint) = config.setup.fingerprint() {
            match store.linked_game(fingerprint).filter(|_| !is_new) {
                None => store.set_linked_game(fingerprint, current.id),
                // The player has moved on from the game that the link names, and may have come for it.
                Some(id) if id != current.id && way_back == 0 => way_back = id,
                Some(_) => {}
            }
        }
        let mut model = Self {
            way_back: store.is_worth_resuming(way_back).then_some(way_back),
            settings: Settings(store.settings().to_owned()),
            config,
            store,
            current,
            pages: Vec::new(),
            paused: false,
            celebrating: false,
            notices: faults,
            told_unsaved: false,
        };
        if was_damaged {
            model.notify(Phrase::new("saved-damaged"));
        }
        let mut effects = Vec::new();
        if is_new {
            model.save(world);
            effects.push(Effect::Emit(Event::Start));
        } else {
            model.claim();
        }
        if let Some(game) = model.config.replay.take().filter(|_| !was_carried) {
            model.visit(game, world);
            effects = vec![Effect::TurnPage];
        }
        effects.push(Effect::Emit(Event::Change));
        (model, effects)
    }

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
    fn visit(&mut self, game: Game, world: &dyn World) {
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

/// An element that comes back follows whatever the others played while it was away.
fn carry_on(store: &Store, config: &Config, carried: u64) -> Option<SavedGame> {
    let (last, variant) = (store.last(), store.variant_of(carried)?);
    let id = if last.pinned || config.is_pinned() { store.playing(variant).id } else { last.id };
    store.game(id).or_else(|| store.game(carried))
}

/// The saved game that the attributes ask for, unless they ask for a new one.
fn resume(store: &Store, config: &Config) -> Option<SavedGame> {
    let last = store.last().id;
    if let Some(fingerprint) = config.setup.fingerprint() {
        return store.linked_game(fingerprint).and_then(|_| store.game(last));
    }
    let fitting =
        store.variant_of(last).filter(|&variant| config.setup.variant_or(variant) == variant);
    fitting
        .and_then(|_| store.game(last))
        .or_else(|| store.game(store.playing(config.setup.variant_or(Variant::DEFAULT)).id))
}

fn create(setup: &Setup, current: Variant, world: &dyn World) -> Game {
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

fn take_over(store: &mut Store, original: OriginalSave, world: &dyn World) {
    store.raise_best(Variant::DEFAULT, Best { any: original.best, unaided: original.best });
    if let Some((board, score)) = original.position {
        let id = store.new_id(world.now(), world.random());
        let game = Game::taken_over(board, score, random_seed(world));
        store.set_playing(game.variant(), Playing { id, previous: 0 });
        store.set_last(Last { id, pinned: false });
        store.save(&SavedGame { id, guest: false, game }, world.now());
    }
}
