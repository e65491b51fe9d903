//! What the game does, in the Elm architecture: a [`Model`], a [`Message`] for everything that
//! can happen to it, and an update that answers with [`Effect`]s. It never calls a browser API.

pub mod companion;
pub mod config;
mod date;
pub mod keys;
pub mod motion;
pub mod phrase;
pub mod screens;
mod session;
pub mod settings;
mod speech;
mod start;
pub mod status;
pub mod swipe;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod update;

use crate::board::Direction;
use crate::game::{Game, Seed};
use crate::store::{Entry, SavedGame, Store};
use config::{Config, Setup};
use keys::KeyPress;
use motion::Entrance;
use phrase::Phrase;
use settings::Settings;
use speech::Reading;

pub use date::Date;
pub use start::{OriginalSave, Start};

/// All that an update may ask of the outside.
pub trait World {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// The local date.
    fn today(&self) -> Date;
    fn random(&self) -> u64;
}

pub struct Model {
    pub config: Config,
    pub store: Store,
    pub settings: Settings,
    pub current: SavedGame,
    /// The dialog's pages, the one on show last. Empty while it is closed.
    pub pages: Vec<Page>,
    pub paused: bool,
    celebrating: bool,
    /// The unfinished game that this one replaced, until a move shows that it was meant.
    way_back: Option<u64>,
    notices: Vec<Phrase>,
    /// The player hears that once, however many saves fail.
    told_unsaved: bool,
}

/// One page of the dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub name: String,
    /// The game that it is about, where that is not the current one.
    pub record: Option<String>,
}

impl Page {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), record: None }
    }
}

/// What a player can ask for with a key, a swipe or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    /// A key that is held down.
    KeepMoving(Direction),
    Undo,
    Redo,
    Hint,
    NewGame,
    /// Back to the game that this one replaced.
    GoBack,
    /// Clears the win message and the notices.
    Dismiss,
    Read(Reading),
}

impl Command {
    /// What a button with this `data-action` asks for.
    pub fn named(action: &str) -> Option<Self> {
        Some(match action {
            "new" => Self::NewGame,
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "hint" => Self::Hint,
            "go-back" => Self::GoBack,
            "continue" | "dismiss" => Self::Dismiss,
            _ => Self::Move(Direction::from_name(action)?),
        })
    }
}

pub enum Message {
    /// From the player, who may be paused or in a dialog.
    Input(Command),
    /// From a program, which never is.
    Call(Command),
    /// The player has been given a hint.
    Hinted,
    /// The coach plays a move. A hurried one has no motion and no announcement.
    Autoplay {
        direction: Direction,
        hurried: bool,
    },
    NewGame(Setup),
    /// The game in progress of another size or rule set.
    Choose(Setup),
    Load(Game),
    Resume(u64),
    Open(Page),
    Back,
    Close,
    ScreenFailed,
    Pause(bool),
    /// Everything that storage holds now.
    Stored(Vec<Entry>),
    /// Changes that a screen made to saved data: a value for each key, or none to remove it.
    Amend(Vec<(String, Option<String>)>),
    SaveFailed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// How each cell's tile arrives.
    Animate(Vec<Entrance>),
    ShowGain(u64),
    Nudge(Direction),
    /// For a screen reader.
    Say(Vec<Phrase>),
    /// Show the last of `Model::pages`, or close the dialog.
    TurnPage,
    AskForHint,
    Emit(Event),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Start,
    Move,
    Win,
    Over,
    Change,
}

impl Event {
    pub fn name(self) -> &'static str {
        ["game-start", "game-move", "game-win", "game-over", "game-change"][self as usize]
    }
}

impl Model {
    pub fn game(&self) -> &Game {
        &self.current.game
    }

    pub fn best(&self) -> u64 {
        self.store.best(self.game().variant()).any
    }

    pub fn takes_input(&self) -> bool {
        !self.paused && self.pages.is_empty()
    }

    /// What a key asks for. `None` leaves the key to the browser.
    pub fn meaning_of(&self, press: &KeyPress) -> Option<Command> {
        let is_offered = |command: &Command| match command {
            Command::Undo | Command::Redo => self.config.undo,
            Command::Hint => self.config.coach,
            _ => true,
        };
        let is_switched_off = press.is_character() && self.settings.has("no-letters");
        press.command().filter(is_offered).filter(|_| !is_switched_off)
    }

    pub fn can_undo(&self) -> bool {
        self.config.undo && self.game().position().turn() > self.game().first_turn()
    }

    pub fn can_redo(&self) -> bool {
        self.config.undo && self.game().next_move().is_some()
    }

    /// The other games, the one last played first.
    pub fn earlier_games(&self) -> impl Iterator<Item = SavedGame> {
        let heads = self.store.history().into_iter();
        heads.filter(|&(id, _)| id != self.current.id).filter_map(|(id, _)| self.store.game(id))
    }
}

/// Twelve digits: few enough to read out, too many to meet twice.
fn random_seed(world: &dyn World) -> Seed {
    Seed::from_number(world.random() % 1_000_000_000_000)
}
