//! The buttons of the frame and of the messages beside the board.

use crate::app::menu::{Page, Subject};
use crate::app::phrase::Text;
use crate::app::{Command, Message};
use crate::board::Direction;

/// What a button with this `data-action` in `www/game.html`, on a card or on an arrow asks for.
pub fn meaning_of(action: &str) -> Option<Message> {
    let command = match action {
        "back" => return Some(Message::Back),
        "close" | "shade" => return Some(Message::Close),
        "new" => Command::NewGame,
        "undo" => Command::Undo,
        "hint" => Command::Hint,
        "menu" => Command::Open(Page::Menu),
        _ => match Button::ALL.into_iter().find(|button| button.action() == action) {
            Some(button) => button.command(),
            None => Command::Move(Direction::from_name(action)?),
        },
    };
    Some(Message::Input(command))
}

/// A button on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Redo,
    GoBack,
    Continue,
    Dismiss,
    Review,
    Share,
    /// For a game that cannot be saved.
    Copy,
}

impl Button {
    const ALL: [Self; 7] = [
        Self::Redo,
        Self::GoBack,
        Self::Continue,
        Self::Dismiss,
        Self::Review,
        Self::Share,
        Self::Copy,
    ];

    pub fn label(self) -> Text {
        match self {
            Self::Redo => Text::REDO,
            Self::GoBack => Text::GO_BACK,
            Self::Continue => Text::CONTINUE,
            Self::Dismiss => Text::DISMISS,
            Self::Review => Text::REVIEW,
            Self::Share => Text::SHARE,
            Self::Copy => Text::COPY,
        }
    }

    /// Its `data-action`.
    pub fn action(self) -> &'static str {
        self.label().key()
    }

    fn command(self) -> Command {
        match self {
            Self::Redo => Command::Redo,
            Self::GoBack => Command::GoBack,
            Self::Continue | Self::Dismiss => Command::Dismiss,
            Self::Review => Command::Open(Page::Review(Subject::Current)),
            Self::Share | Self::Copy => Command::Open(Page::Share(Subject::Current)),
        }
    }
}
