//! What the game does, in the Elm architecture: one [`Model`], a [`Message`] for everything that
//! can happen to it, and [`Model::update`], which answers with [`Effect`]s.
//!
//! Nothing here calls a browser API. All that it asks of the outside goes through [`World`].

pub mod assist;
pub mod attributes;
pub mod contest;
mod date;
pub mod devices;
pub mod late;
pub mod late_box;
pub mod learn;
pub mod menu;
mod message;
pub mod options;
pub mod phrase;
pub mod play;
pub mod settings;
pub mod tasks;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod update;

use crate::board::Size;
use crate::game::{Game, Origin, Rules, Seed};
use crate::store::{Kind, Mirror, SavedGame, Storage, Store};
use assist::Assist;
use attributes::Config;
use contest::Contest;
use late::{LateUpdates, RareUpdates};
use late_box::LateBox;
use menu::Dialog;
use phrase::{Phrase, Text};
use play::challenge::Rival;
use play::saving::Saving;
use play::start::OriginalSave;
use play::status::Notice;
use settings::Settings;

pub use date::Date;
pub use message::{Command, Effect, Event, Message, Reply};

/// All that an update may ask of the outside.
pub trait World {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// The local date.
    fn today(&self) -> Date;
    fn random(&self) -> u64;
    fn storage(&self) -> &dyn Storage;
    /// Reads what the original 2048 left in storage, or else `pasted` as its `gameState`.
    fn original_save(&self, pasted: Option<&str>) -> OriginalSave;
    /// `None` until the part of the program that loads late has arrived.
    fn late_updates(&self) -> Option<&LateUpdates>;
    /// `None` until the code of the [rare pages](menu::Page::is_rare) has arrived.
    fn rare_updates(&self) -> Option<&RareUpdates>;
}

/// Everything that one `<game-2048>` knows.
pub struct Model {
    /// What the element's attributes ask for.
    pub config: Config,
    /// Every saved game, the bests and the settings.
    pub store: Store,
    /// The game on the board.
    pub current: SavedGame,
    /// The friend's game that it races against.
    rival: Option<Rival>,
    /// The contest that the attribute names, or that the game on the board belongs to.
    pub contest: Option<LateBox<Contest>>,
    pub dialog: Dialog,
    pub assist: Assist,
    /// The host has stopped the player's input, autoplay and sound.
    pub paused: bool,
    saving: Saving,
    /// The last move won the game.
    celebrating: bool,
    /// When that was, in milliseconds since 1970, for as long as the message about it stays.
    won_at: Option<u64>,
    /// The last game in which a win was taken back, for a goal that its record knows nothing of.
    unwon: u64,
    /// The unfinished game that this one replaced, until a move shows that it was meant.
    way_back: Option<u64>,
    notices: Vec<Notice>,
    /// The player has done nothing since the last of them came.
    has_new_notice: bool,
    /// A slow command, which waits until the screen says so.
    put_off: Option<Command>,
    /// What was asked for when the late code did not load.
    failed: Option<Command>,
    /// When the last move was played, in milliseconds since 1970.
    moved_at: u64,
    /// When the game's clock last went on, in seconds since 1970. `None` while it stands.
    clocked_at: Option<u64>,
    /// The attributes name a link whose game has yet to be opened.
    has_new_link: bool,
    /// What the update in progress will answer with.
    effects: Vec<Effect>,
}

/// A model that waits for its first message, [`Message::Added`]. Its game is never shown or saved.
impl Default for Model {
    fn default() -> Self {
        let game = Game::new(Rules::Classic, Size::DEFAULT, Seed::from_number(0), Origin::Random);
        Self {
            config: Config::read(Default::default()),
            store: Store::new(Mirror::default(), ""),
            current: SavedGame { id: 0, kind: Kind::Own, clock: None, game },
            rival: None,
            contest: None,
            dialog: Dialog::default(),
            assist: Assist::default(),
            paused: false,
            saving: Saving::default(),
            celebrating: false,
            won_at: None,
            unwon: 0,
            way_back: None,
            notices: Vec::new(),
            has_new_notice: false,
            put_off: None,
            failed: None,
            moved_at: 0,
            clocked_at: None,
            has_new_link: false,
            effects: Vec::new(),
        }
    }
}

impl Model {
    pub fn game(&self) -> &Game {
        &self.current.game
    }

    pub fn is_won(&self) -> bool {
        self.game().position().board().top_tile() >= Some(self.config.goal)
    }

    /// A text that may name the tile that wins.
    pub fn with_goal(&self, text: Text) -> Phrase {
        Phrase::new(text).text("goal", self.config.goal.value().to_string())
    }

    pub fn has_just_won(&self) -> bool {
        self.celebrating
    }

    pub fn best(&self) -> u64 {
        self.store.best(self.game().variant()).any
    }

    pub fn settings(&self) -> Settings<'_> {
        Settings(self.store.settings())
    }
}
