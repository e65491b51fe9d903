//! Which game an element opens with.

use super::config::Config;
use super::phrase::Phrase;
use super::session::create;
use super::settings::Settings;
use super::{Effect, Event, Model, World, random_seed};
use crate::board::Board;
use crate::game::{Game, Variant};
use crate::store::{Best, Last, Playing, SavedGame, Store, Vault};

/// What the original 2048 left in storage.
#[derive(Clone, Copy, Debug, Default)]
pub struct OriginalSave {
    pub position: Option<(Board, u64)>,
    pub best: u64,
}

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
