//! The model with its store, against a storage that can fill up and that tabs share.

mod coaching;
mod limits;
mod saving;
mod screens;
mod transfer;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::config::{Config, Setup};
use super::{Command, Date, Effect, Message, Model, Start, World};
use crate::board::{Direction, Size};
use crate::game::{Game, Origin, Rules, Seed};
use crate::store::{Entry, Vault};

const COMPASS: [Direction; 4] = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];

struct Device {
    storage: RefCell<BTreeMap<String, String>>,
    /// How many more writes storage takes.
    writes_left: Cell<usize>,
    clock: Cell<u64>,
    today: Cell<Date>,
}

impl World for Device {
    fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1)
    }

    fn today(&self) -> Date {
        self.today.get()
    }

    fn random(&self) -> u64 {
        crate::hash::fnv1a(&self.now().to_le_bytes())
    }
}

impl Device {
    fn new() -> Self {
        Self::at(1_798_200_000_000)
    }

    fn at(clock: u64) -> Self {
        Self {
            storage: RefCell::default(),
            writes_left: Cell::new(usize::MAX),
            clock: Cell::new(clock),
            today: Cell::new(Date { year: 2026, month: 12, day: 31 }),
        }
    }

    fn stored(&self) -> Vec<Entry> {
        self.storage.borrow().clone().into_iter().collect()
    }

    fn size(&self) -> usize {
        self.storage.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }

    fn open(&self) -> Tab<'_> {
        self.open_with(&[])
    }

    fn open_with(&self, attributes: &[(&str, &str)]) -> Tab<'_> {
        let mut faults = Vec::new();
        let config = Config::read(&|name| look_up(attributes, name), &mut faults);
        let vault = Vault::new(self.stored());
        let start =
            Start { config, faults, vault, carried_game: None, original: Default::default() };
        let mut tab = Tab { model: Model::start(start, self).0, device: self };
        tab.flush();
        tab
    }
}

fn look_up(pairs: &[(&str, &str)], name: &str) -> Option<String> {
    pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
}

struct Tab<'device> {
    model: Model,
    device: &'device Device,
}

impl Tab<'_> {
    fn send(&mut self, message: Message) -> Vec<Effect> {
        let effects = self.model.update(message, self.device);
        self.flush();
        effects
    }

    fn flush(&mut self) {
        let Device { storage, writes_left, .. } = self.device;
        let complete = self.model.store.flush(&mut |key, value| {
            let Some(left) = writes_left.get().checked_sub(1) else { return false };
            writes_left.set(left);
            match value {
                Some(value) => storage.borrow_mut().insert(key.to_owned(), value.to_owned()),
                None => storage.borrow_mut().remove(key),
            };
            true
        });
        if !complete {
            self.model.update(Message::SaveFailed, self.device);
        }
    }

    fn press(&mut self, command: Command) -> Vec<Effect> {
        self.send(Message::Input(command))
    }

    fn new_game(&mut self, options: &[(&str, &str)]) {
        self.send(Message::NewGame(Setup::read(&|name| look_up(options, name), &mut Vec::new())));
    }

    /// Plays this many turns, or until the game ends.
    fn play(&mut self, turns: u64) {
        let goal = self.turn().saturating_add(turns);
        let mut directions = COMPASS.iter().cycle();
        while self.turn() < goal && !self.game().position().is_over() {
            self.press(Command::Move(*directions.next().unwrap()));
        }
    }

    fn catch_up(&mut self) -> Vec<Effect> {
        self.send(Message::Stored(self.device.stored()))
    }

    fn game(&self) -> &Game {
        self.model.game()
    }

    fn turn(&self) -> u64 {
        self.game().position().turn()
    }

    fn notices(&self) -> Vec<&str> {
        self.model.notices.iter().map(|notice| notice.key).collect()
    }
}

fn long_game(seed: &str, turns: u64) -> Game {
    let (size, seed) = (Size::new(8).unwrap(), Seed::new(seed).unwrap());
    let mut game = Game::new(Rules::Relentless, size, seed, Origin::Seeded);
    for turn in 0..turns {
        game.play(COMPASS[turn as usize % 4]).unwrap();
    }
    game
}
