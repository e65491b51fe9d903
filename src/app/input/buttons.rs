//! The buttons of the first screen: the toolbar's, those under a message, and a hint's arrows.

use super::command::Command;
use crate::app::page::{Page, Pick, Subject};
use crate::app::phrase::Text;
use crate::board::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Move(Direction),
    New,
    /// Starts a new game after this one has ended.
    Again,
    Undo,
    Redo,
    Hint,
    Menu,
    GoBack,
    Home,
    Practise,
    /// Shows the result of a race against a friend.
    Result,
    Contest,
    Export,
    Import,
    Continue,
    Dismiss,
    Analyse,
    /// Opens the first lesson.
    Lesson,
    Today,
    DailyPuzzle,
    Challenge,
    /// Stands in for `Challenge` when no link can be made.
    Share,
    Retry,
    Update,
    /// Lets the player copy a game that cannot be saved.
    Copy,
}

impl Button {
    const ALL_BUT_MOVES: [Self; 24] = [
        Self::New,
        Self::Again,
        Self::Undo,
        Self::Redo,
        Self::Hint,
        Self::Menu,
        Self::GoBack,
        Self::Home,
        Self::Practise,
        Self::Result,
        Self::Contest,
        Self::Export,
        Self::Import,
        Self::Continue,
        Self::Dismiss,
        Self::Analyse,
        Self::Lesson,
        Self::Today,
        Self::DailyPuzzle,
        Self::Challenge,
        Self::Share,
        Self::Retry,
        Self::Update,
        Self::Copy,
    ];

    pub fn label(self) -> Text {
        match self {
            Self::Move(direction) => Text::of_direction(direction),
            Self::New => Text::NEW,
            Self::Undo => Text::UNDO,
            Self::Redo => Text::REDO,
            Self::Hint => Text::HINT,
            Self::Menu => Text::MENU,
            Self::GoBack => Text::GO_BACK,
            Self::Home => Text::HOME,
            Self::Practise => Text::PRACTISE_HERE,
            Self::Result => Text::RESULT,
            Self::Contest => Text::CONTEST,
            Self::Export => Text::EXPORT,
            Self::Import => Text::IMPORT,
            Self::Continue => Text::CONTINUE,
            Self::Dismiss => Text::DISMISS,
            Self::Analyse => Text::ANALYSE,
            Self::Lesson => Text::TAKE_LESSON,
            Self::Today => Text::TODAY,
            Self::DailyPuzzle => Text::DAILY_PUZZLE,
            Self::Again => Text::PLAY_AGAIN,
            Self::Challenge => Text::SEND_CHALLENGE,
            Self::Share => Text::SHARE,
            Self::Retry => Text::RETRY,
            Self::Update => Text::UPDATE,
            Self::Copy => Text::COPY,
        }
    }

    /// Its `data-action`, which is the key of its label.
    pub fn action(self) -> &'static str {
        self.label().key()
    }

    pub fn from_action(action: &str) -> Option<Self> {
        let other = || Self::ALL_BUT_MOVES.into_iter().find(|button| button.action() == action);
        Direction::from_name(action).map(Self::Move).or_else(other)
    }

    pub fn command(self) -> Command {
        match self {
            Self::Move(direction) => Command::Move(direction),
            Self::New | Self::Again => Command::NewGame,
            Self::Undo => Command::Undo,
            Self::Redo => Command::Redo,
            Self::Hint => Command::Hint,
            Self::Menu => Command::Open(Page::Menu),
            Self::GoBack => Command::GoBack,
            Self::Home => Command::GoHome,
            Self::Practise => Command::Practise,
            Self::Result => Command::Open(Page::Challenge),
            Self::Contest => Command::Open(Page::Contest),
            Self::Export | Self::Import => Command::Open(Page::Backup),
            Self::Continue => Command::KeepGoing,
            Self::Dismiss => Command::Dismiss,
            Self::Retry => Command::Retry,
            Self::Update => Command::Update,
            Self::Analyse => Command::Open(Page::Analysis(Subject::Current)),
            Self::Lesson => Command::Open(Page::Exercise(Pick::Lesson(0))),
            Self::Today => Command::Open(Page::Today),
            Self::DailyPuzzle => Command::Open(Page::Exercise(Pick::Daily)),
            Self::Challenge | Self::Share | Self::Copy => {
                Command::Open(Page::Share(Subject::Current))
            }
        }
    }
}
