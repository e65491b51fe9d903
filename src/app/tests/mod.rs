//! The whole model, on a device whose storage can fill up and is shared between tabs.

mod assist;
mod attributes;
mod challenge;
mod clock;
mod contest;
mod cues;
mod daily;
mod hosted;
mod kinds;
mod learning;
mod limits;
mod loading;
mod menu;
mod merging;
mod original;
mod released;
mod saving;
mod status;
mod transfer;
mod updates;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::attributes::Attributes;
use super::context::Context;
use super::date::Date;
use super::effect::{Effect, Event};
use super::input::command::Command;
use super::message::Message;
use super::model::Model;
use super::options::{GameOptions, OptionTexts};
use super::page::{Page, Subject};
use super::play::{Message as PlayMessage, Topic};
use super::screens::{Message as Menu, Screen, history};
use super::world::{OriginalSave, World};
use crate::board::{Direction, Size, Tile};
use crate::game::{Game, Origin, Rules, Seed, Variant};
use crate::store::{Entry, GameId, Kind, Refused, SavedGame, Storage, Tally};

const COMPASS: [Direction; 4] = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
/// The attributes of the site's top-level page.
const SITE: &[(&str, &str)] = &[("data-site", ""), ("keys", "page")];
/// The page that opens shared links.
const ADDRESS: &str = "https://games.example/2048/";

struct Device {
    storage: RefCell<BTreeMap<String, String>>,
    /// How many more writes storage takes.
    writes_left: Cell<usize>,
    /// How many values have been read.
    reads: Cell<usize>,
    /// Reads are refused. A tab then writes without having seen what another has just written.
    is_unreadable: Cell<bool>,
    /// Writes succeed but are reported as failing, as when a host's `save` rejects later.
    is_failing: Cell<bool>,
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
        game_2048_rules::hash::fnv1a(&self.now().to_le_bytes())
    }

    fn storage(&self) -> &dyn Storage {
        self
    }

    /// The browser parses the real JSON. Here a save is a score, a space and a board.
    fn read_original_save(&self, text: &str) -> Option<OriginalSave> {
        let (score, board) = text.split_once(' ')?;
        Some(OriginalSave { board: board.parse().ok()?, score: score.parse().ok()? })
    }
}

impl Storage for Device {
    fn read_all(&self) -> Result<Vec<Entry>, Refused> {
        self.reads.set(self.reads.get() + self.storage.borrow().len());
        if self.is_unreadable.get() { Err(Refused) } else { Ok(self.stored()) }
    }

    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        self.reads.set(self.reads.get() + 1);
        if self.is_unreadable.get() {
            Err(Refused)
        } else {
            Ok(self.storage.borrow().get(key).cloned())
        }
    }

    fn write(&self, key: &str, value: Option<&str>) -> Result<(), Refused> {
        self.writes_left.set(self.writes_left.get().checked_sub(1).ok_or(Refused)?);
        match value {
            Some(value) => self.storage.borrow_mut().insert(key.to_owned(), value.to_owned()),
            None => self.storage.borrow_mut().remove(key),
        };
        Ok(())
    }

    fn is_failing(&self) -> bool {
        self.is_failing.get()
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
            reads: Cell::new(0),
            is_unreadable: Cell::new(false),
            is_failing: Cell::new(false),
            clock: Cell::new(clock),
            today: Cell::new(Date { year: 2026, month: 12, day: 31 }),
        }
    }

    /// With a key, a tab and a value on each line of `table`.
    fn holding(table: &str) -> Self {
        let entries = table.lines().filter_map(|line| line.split_once('\t'));
        let storage = entries.map(|(key, value)| (key.into(), value.into())).collect();
        Self { storage: RefCell::new(storage), ..Self::new() }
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

    /// The site, at an address with these parameters.
    fn visit(&self, link: &[(&str, &str)]) -> Tab<'_> {
        self.open_with(&[SITE, link].concat())
    }

    /// Lets this many seconds go by.
    fn wait(&self, seconds: u64) {
        self.clock.set(self.clock.get() + seconds * 1000);
    }

    fn open_with(&self, pairs: &[(&str, &str)]) -> Tab<'_> {
        let mut tab = Tab { model: Model::default(), device: self };
        tab.send(PlayMessage::Added(attributes(pairs)));
        tab
    }
}

fn look_up(pairs: &[(&str, &str)], name: &str) -> Option<String> {
    pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
}

fn attributes(pairs: &[(&str, &str)]) -> Attributes {
    Attributes::read(|name| look_up(pairs, name))
}

fn events(effects: &[Effect]) -> Vec<Event> {
    let event = |effect: &Effect| match effect {
        Effect::Emit(event) if *event != Event::Saved => Some(*event),
        _ => None,
    };
    effects.iter().filter_map(event).collect()
}

const fn game_id(number: u64) -> GameId {
    GameId::from_saved(number).unwrap()
}

fn classic(side: usize) -> Variant {
    Variant { size: Size::new(side).unwrap(), rules: Rules::Classic }
}

struct Tab<'device> {
    model: Model,
    device: &'device Device,
}

impl Tab<'_> {
    fn send(&mut self, message: impl Into<Message>) -> Vec<Effect> {
        self.model.update(message.into(), self.device)
    }

    fn press(&mut self, command: Command) -> Vec<Effect> {
        self.send(PlayMessage::Input(command))
    }

    fn menu(&mut self, message: Menu) -> Vec<Effect> {
        self.send(message)
    }

    /// Opens the dialog afresh, at this page.
    fn show(&mut self, page: Page) {
        self.send(Message::Close);
        self.press(Command::Open(page));
    }

    fn page(&self) -> Option<Page> {
        self.model.dialog.page()
    }

    fn screen(&self) -> &Screen {
        self.model.dialog.screen().unwrap()
    }

    fn choose(&mut self, variant: Variant) {
        self.show(Page::Menu);
        self.menu(Menu::Choose(variant));
        self.send(Message::Close);
    }

    /// Gives the element these attributes in place of all that it had.
    fn set_attributes(&mut self, pairs: &[(&str, &str)]) -> Vec<Effect> {
        self.send(PlayMessage::AttributesChanged(attributes(pairs)))
    }

    fn new_game(&mut self, options: &[(&str, &str)]) {
        let get = |name| options.iter().find(|pair| pair.0 == name).map(|pair| pair.1);
        let texts = OptionTexts {
            size: get("size"),
            rules: get("rules"),
            seed: get("seed"),
            board: get("board"),
        };
        let options = GameOptions::read(texts, &mut Vec::new());
        self.send(PlayMessage::NewGame(options));
    }

    /// Plays this many turns, or until the game ends.
    fn play(&mut self, turns: u64) {
        assert!(self.page().is_none() && !self.model.play.is_paused(), "no move would be taken");
        let goal = self.turn().saturating_add(turns);
        let mut directions = COMPASS.iter().cycle();
        while self.turn() < goal && !self.game().position().is_over() {
            self.press(Command::Move(*directions.next().unwrap()));
        }
    }

    /// Hears the `storage` event, and reads everything.
    fn catch_up(&mut self) -> Vec<Effect> {
        [self.send(PlayMessage::StorageChanged(None)), self.send(PlayMessage::Refresh)].concat()
    }

    fn game(&self) -> &Game {
        self.model.play.game()
    }

    /// The saved game on the board.
    fn saved(&self) -> &SavedGame {
        self.model.play.on_board.saved().unwrap()
    }

    fn id(&self) -> GameId {
        self.saved().id
    }

    /// Wraps a game that the test has made as a `SavedGame` with a new id.
    fn adopt(&self, game: Game, kind: Kind) -> SavedGame {
        self.model.play.new_saved_game(game, kind, &Context::new(self.device))
    }

    fn switch_to(&mut self, saved: SavedGame) {
        self.model.play.switch_to(saved, &mut Context::new(self.device));
    }

    fn turn(&self) -> u64 {
        self.game().position().turn()
    }

    fn score(&self) -> u64 {
        self.game().position().score()
    }

    fn kind(&self) -> &'static str {
        self.model.play.on_board.kind().name()
    }

    /// Of the variant on the board.
    fn tally(&self) -> Tally {
        self.model.play.store.statistics(self.game().variant(), Tile::GOAL).tally
    }

    /// The kinds of the games in the history, the latest first.
    fn listed(&self) -> Vec<&'static str> {
        self.model.play.store.history().iter().map(|head| head.kind.name()).collect()
    }

    /// The key of the banner's name, and whether it leads home. `None` if it names only the mode.
    fn banner(&self) -> Option<(&'static str, bool)> {
        let banner = self.model.play.banner();
        let key = banner.name.key.key();
        (!key.starts_with("mode-")).then_some((key, banner.leads_home))
    }

    fn delete(&mut self, id: GameId) {
        self.show(Page::History);
        (0..2).for_each(|_| _ = self.menu(Menu::History(history::Message::Delete(id))));
        self.send(Message::Close);
    }

    fn notices(&self) -> Vec<&str> {
        self.model.play.notices.all().iter().map(|notice| notice.phrase().key.key()).collect()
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
