//! The dialog: a stack of screens, each a value inside the model.
//!
//! A screen keeps only what is its own, such as a half-typed board. Games, statistics and settings
//! it reads from the live store whenever it is drawn.

pub mod backup;
pub mod daily;
pub mod history;
pub mod links;
mod rare;
pub mod replay;
pub mod set_up;
mod update;

use super::assist::review::Review;
use super::late_box::LateBox;
use super::learn::{Learning, Pick};
use super::phrase::Phrase;
use super::{Effect, Event, Model};
use crate::game::Variant;
use crate::store::SavedGame;
use backup::Backup;
use daily::Calendar;
use history::History;
use replay::Replay;
use set_up::SetUp;

pub use update::Message;

/// What the dialog can be asked to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Menu,
    /// The size of the board, and the rules.
    Variants,
    HowToPlay,
    Daily,
    /// The result of the race on the board.
    Challenge,
    /// The rules, the way in and the table.
    Contest,
    Share(Subject),
    Review(Subject),
    Replay(Subject),
    Autoplay,
    Lessons,
    Puzzles,
    /// One lesson or puzzle after another.
    Exercise(Pick),
    History,
    Statistics,
    SetUp,
    Backup,
    Settings,
    Keys,
}

impl Page {
    /// Its code is fetched when it is first opened, and not with the menu's.
    pub fn is_rare(self) -> bool {
        matches!(self, Self::Review(_) | Self::SetUp | Self::Backup | Self::Contest)
            || self.is_for_learning()
    }

    fn is_for_learning(self) -> bool {
        matches!(self, Self::Lessons | Self::Puzzles | Self::Exercise(_))
    }
}

/// The game that a page is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Current,
    Saved(u64),
    /// The friend's game that the current one races against.
    Rival,
    /// An entry of a contest. Only its replay has it.
    Entry,
}

/// An open page.
pub struct Screen {
    pub page: Page,
    pub state: State,
}

pub enum State {
    /// The page's code has yet to arrive.
    Loading,
    /// The page has nothing of its own to keep.
    Plain,
    /// The variant whose statistics are on show.
    Statistics(Variant),
    Daily(Calendar),
    History(History),
    /// A copy of a game that is not on the board, so that it is replayed only once.
    Share(LateBox<SavedGame>),
    Replay(LateBox<Replay>),
    Review(LateBox<Review>),
    Learning(LateBox<Learning>),
    SetUp(LateBox<SetUp>),
    Backup(LateBox<Backup>),
}

#[derive(Default)]
pub struct Dialog {
    /// The one on show is last. Empty while the dialog is closed.
    screens: Vec<Screen>,
    /// How the last action on it went.
    pub report: Option<Phrase>,
    /// An action on a very long game. It waits until the report that says so has been painted.
    slow_action: Option<LateBox<Message>>,
    /// The page on show is rare, and its code has yet to arrive.
    pub lacks_code: bool,
    /// A contest needs that code whether the dialog is open or not.
    pub(super) awaits_contest: bool,
    /// From then on, only opening a page asks for it again.
    pub(super) has_code_failed: bool,
}

impl Dialog {
    pub fn is_open(&self) -> bool {
        !self.screens.is_empty()
    }

    pub fn depth(&self) -> usize {
        self.screens.len()
    }

    pub fn screen(&self) -> Option<&Screen> {
        self.screens.last()
    }

    pub(super) fn screen_mut(&mut self) -> Option<&mut Screen> {
        self.screens.last_mut()
    }

    /// Whether the page is on show, or under the one that is.
    pub(super) fn has(&self, page: Page) -> bool {
        self.screens.iter().any(|screen| screen.page == page)
    }
}

impl Model {
    pub(super) fn open_page(&mut self, page: Page) {
        if !self.dialog.is_open() {
            self.emit(Event::Dialog(true));
        }
        self.dialog.screens.push(Screen { page, state: State::Loading });
        self.turn_page();
    }

    pub(super) fn turn_back(&mut self) {
        if self.dialog.screens.pop().is_none() {
            return;
        }
        if !self.dialog.is_open() {
            self.emit(Event::Dialog(false));
        }
        self.turn_page();
    }

    pub(super) fn close_dialog(&mut self) {
        while self.dialog.is_open() {
            self.turn_back();
        }
    }

    fn turn_page(&mut self) {
        (self.dialog.report, self.dialog.slow_action) = (None, None);
        self.effects.push(Effect::TurnPage);
    }
}
