//! The whole model, on a device whose storage can fill up and is shared between tabs.

mod analysis;
mod assist;
mod attributes;
mod browsing;
mod challenge;
mod clock;
mod contest;
mod cues;
mod daily;
mod device;
mod drills;
mod elsewhere;
mod hosted;
mod keeping;
mod kinds;
mod learning;
mod loading;
mod menu;
mod merging;
mod milestones;
mod original;
mod rectangles;
mod released;
mod saving;
mod status;
mod three_devices;
mod timing;
mod today;
mod transfer;
mod updates;
mod worker;

use self::device::{Connection, Device};
use super::attributes::Attributes;
use super::context::Context;
use super::date::Date;
use super::effect::{Effect, Event};
use super::input::command::Command;
use super::links::Challenge;
use super::message::Message;
use super::model::Model;
use super::options::{GameOptions, OptionTexts};
use super::page::{Page, Subject};
use super::phrase::{Phrase, Text};
use super::play::{Message as PlayMessage, Summary, Topic};
use super::screens::analysis::{Analysis, Message as Study, playback};
use super::screens::{Message as Menu, Screen, history};
use super::streak::KeptDays;
use crate::board::{Direction, Size, Tile};
use crate::game::{Game, Origin, Rules, Seed, Variant};
use crate::library::{GameId, Health, Kind, SavedGame, Tally};

const COMPASS: [Direction; 4] = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
/// The attributes of the site's top-level page.
const SITE: &[(&str, &str)] = &[("data-site", ""), ("keys", "page")];
/// The page that opens shared links.
const ADDRESS: &str = "https://games.example/2048/";

impl Device {
    fn open(&self) -> Tab<'_> {
        self.open_with(&[])
    }

    /// The site, at an address with these parameters.
    fn visit(&self, link: &[(&str, &str)]) -> Tab<'_> {
        self.open_with(&[SITE, link].concat())
    }

    fn open_with(&self, pairs: &[(&str, &str)]) -> Tab<'_> {
        let mut tab = Tab { model: Model::default(), device: self, connection: self.connect() };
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
        Effect::Emit(event) => Some(*event),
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

fn classic_on(size: &str) -> Variant {
    Variant { size: size.parse().unwrap(), rules: Rules::Classic }
}

fn challenge_link(site: &str, game: &Game, kind: Kind) -> Option<String> {
    Challenge { game, kind, from: "", answers: None }.link(site)
}

struct Tab<'device> {
    model: Model,
    device: &'device Device,
    connection: Connection<'device>,
}

impl Tab<'_> {
    fn send(&mut self, message: impl Into<Message>) -> Vec<Effect> {
        let mut effects = self.model.update(message.into(), &self.connection);
        while self.connection.work() {
            effects.extend(self.model.update(PlayMessage::Refresh.into(), &self.connection));
        }
        effects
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

    /// Opens the analysis, also if that marks a game as helped.
    fn analyse(&mut self, subject: Subject) {
        self.show(Page::Analysis(subject));
        self.menu(Menu::Analyse);
    }

    fn analysis(&self) -> &Analysis {
        let Screen::Analysis(_, analysis) = self.screen() else {
            panic!("another page is on show")
        };
        analysis
    }

    /// The turn of the game that the analysis shows, or at which its line leaves the game.
    fn watched_turn(&self) -> u64 {
        self.analysis().copy.game.position().turn()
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

    /// Hears what other tabs have saved.
    fn catch_up(&mut self) -> Vec<Effect> {
        self.send(PlayMessage::Refresh)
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
        self.model.play.new_saved_game(game, kind, &Context::new(&self.connection))
    }

    fn switch_to(&mut self, saved: SavedGame) {
        self.model.play.switch_to(saved, &mut Context::new(&self.connection));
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
        self.model.play.library.statistics(self.game().variant(), Tile::GOAL, None).tally
    }

    /// The kinds of the games in the history, the latest first.
    fn listed(&self) -> Vec<&'static str> {
        self.model.play.library.history().map(|entry| entry.kind.name()).collect()
    }

    /// The key of the banner's name, and whether it leads home. `None` if it names only the mode.
    fn banner(&self) -> Option<(&'static str, bool)> {
        let banner = self.model.play.banner();
        let key = banner.name.key.key();
        (!key.starts_with("mode-")).then_some((key, banner.leads_home))
    }

    fn resume(&mut self, id: GameId) {
        self.show(Page::History);
        self.menu(Menu::Resume(id));
    }

    fn in_history(&mut self, message: history::Message) {
        self.show(Page::History);
        self.menu(Menu::History(message));
        self.send(Message::Close);
    }

    /// Every listed game's entry, the latest first.
    fn history(&self) -> Vec<crate::library::GameEntry> {
        self.model.play.library.history().cloned().collect()
    }

    fn delete(&mut self, id: GameId) {
        self.show(Page::History);
        (0..2).for_each(|_| _ = self.menu(Menu::History(history::Message::Delete(id))));
        self.send(Message::Close);
    }

    fn summary(&self, site: &str) -> Summary {
        self.model.play.summary(site, self.device.today())
    }

    fn kept_days(&self) -> KeptDays {
        KeptDays::new(&self.model.play.library)
    }

    fn streak(&self) -> u64 {
        self.kept_days().streak(self.device.today())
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
