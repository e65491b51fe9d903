//! The screens behind the menu: a second, small Elm program, for one screen at a time.
//!
//! It works on a copy of the saved data, and asks the game for everything else.

pub mod daily;
pub mod history;
pub mod links;
pub mod replay;
pub mod review;
pub mod set_up;
mod transfer;

use super::companion::tutor::Speed;
use super::phrase::Phrase;
use super::settings::Settings;
use super::{Date, Page, config};
use crate::board::Board;
use crate::coach::question::Question;
use crate::game::{Game, Variant};
use crate::store::Store;
use daily::Daily;
use history::History;
use replay::Replay;
use review::Review;
use set_up::SetUp;

/// How long "Copied" stays. Like any report, it goes with the next message.
const COPIED_MS: u32 = 2500;

/// What a screen knows of the game behind it.
pub struct Context {
    pub store: Store,
    pub current_id: u64,
    /// The game that the page is about.
    pub game: Game,
    pub today: Date,
    /// When the page was opened, in milliseconds since 1970.
    pub now: u64,
    /// Where links lead.
    pub site: String,
    pub undo: bool,
    pub coach: bool,
    pub share: bool,
}

pub struct Model {
    pub context: Context,
    pub screen: Screen,
    /// How the last action went.
    pub report: Option<Phrase>,
}

pub enum Screen {
    Menu(Variant),
    History(History),
    Statistics(Variant),
    Daily(Daily),
    /// With today's result, in case that is the game.
    Share(Daily),
    Settings,
    Keys,
    Replay(Replay),
    Review(Review),
    Autoplay,
    SetUp(SetUp),
    Backup {
        pasted: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Needs no more than passing on.
    Do(Effect),
    Choose(Variant),
    History(history::Message),
    Replay(replay::Message),
    PlayOn,
    Review(review::Message),
    SetUp(set_up::Message),
    Set(Settings),
    Export,
    Paste(String),
    Import(String),
    /// A file was picked that has this many bytes.
    Picked(u64),
    Report(Phrase),
    /// A text went to the clipboard.
    Copied,
    Tick,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Open(Page),
    Choose(Variant),
    /// These four put a game on the board, and close the dialog.
    Resume(u64),
    Load(String),
    PlayBoard(Board),
    PlayDaily(String),
    /// Closes the dialog, and has the coach play.
    Autoplay(Speed),
    /// Answered with a `review::Message`.
    Ask(Question),
    /// Through Web Share, or else the clipboard.
    Share(String),
    Download {
        name: String,
        text: String,
    },
    ReadFile,
    /// Send `Message::Tick` after this many milliseconds.
    Tick(u32),
}

impl Model {
    pub fn open(name: &str, context: Context) -> Self {
        let variant = context.game.variant();
        let screen = match name {
            "history" => Screen::History(History::new(&context.store)),
            "statistics" => Screen::Statistics(variant),
            "daily" => Screen::Daily(Daily::new(&context.store, context.today)),
            "settings" => Screen::Settings,
            "keys" => Screen::Keys,
            "share" => Screen::Share(Daily::new(&context.store, context.today)),
            "replay" => Screen::Replay(Replay::new(context.game.clone())),
            "review" => Screen::Review(Review::default()),
            "autoplay" => Screen::Autoplay,
            "set-up" => Screen::SetUp(SetUp::new(*context.game.position().board())),
            "backup" => Screen::Backup { pasted: String::new() },
            _ => Screen::Menu(variant),
        };
        Self { context, screen, report: None }
    }

    /// Changes to saved data are left in the store's vault, for the caller to pass on.
    pub fn update(&mut self, message: Message) -> Option<Effect> {
        let Self { context, screen, report } = self;
        *report = None;
        match (message, screen) {
            (Message::Do(effect), _) => return Some(effect),
            (Message::Report(phrase), _) => *report = Some(phrase),
            (Message::Copied, _) => {
                *report = Some(Phrase::new("copied"));
                return Some(Effect::Tick(COPIED_MS));
            }
            (Message::Tick, Screen::Replay(replay)) => return replay.update(replay::Message::Tick),
            (Message::Choose(variant), Screen::Menu(chosen)) => {
                *chosen = variant;
                return Some(Effect::Choose(variant));
            }
            (Message::Choose(variant), Screen::Statistics(shown)) => *shown = variant,
            (Message::History(message), Screen::History(history)) => {
                *report = history.update(message, &mut context.store);
            }
            (Message::Replay(message), Screen::Replay(replay)) => return replay.update(message),
            (Message::PlayOn, Screen::Replay(replay)) => {
                return Some(replay::play_on(replay.game.clone(), context));
            }
            (Message::Review(message), Screen::Review(review)) => {
                return review.update(message, context);
            }
            (Message::SetUp(message), Screen::SetUp(set_up)) => return set_up.update(message),
            (Message::Paste(text), Screen::Backup { pasted }) => *pasted = text,
            (Message::Set(settings), _) => context.store.set_settings(&settings.0),
            (Message::Export, _) => return Some(transfer::export(context)),
            (Message::Picked(bytes), _) => match transfer::check_length(bytes) {
                Ok(()) => return Some(Effect::ReadFile),
                Err(fault) => *report = Some(fault),
            },
            (Message::Import(text), _) => match transfer::import(&mut context.store, &text) {
                transfer::Imported::Game(record) => return Some(Effect::Load(record)),
                transfer::Imported::Report(phrase) => *report = Some(phrase),
            },
            _ => {}
        }
        None
    }
}

/// The sides that a player can choose from.
pub fn sides() -> impl Iterator<Item = crate::board::Size> {
    (config::SMALLEST_SIDE..).map_while(crate::board::Size::new)
}
