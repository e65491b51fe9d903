//! What goes into an update, and what comes out of it.

use super::assist::calls::Call;
use super::attributes::Attributes;
use super::devices::cue::Cue;
use super::late_box::LateBox;
use super::menu::Page;
use super::menu::links::Sendable;
use super::options::GameOptions;
use super::phrase::Phrase;
use super::play::motion::Entrance;
use super::play::speech::Reading;
use super::{assist, contest, menu};
use crate::board::Direction;
use crate::game::Game;
use game_2048_coach::question::Outlooks;

/// What a player can ask of the game with a key, a swipe, a button or a gamepad.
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
    /// Back to the player's own game.
    GoHome,
    /// Plays on from where the coach stopped.
    Practise,
    /// Clears the win message.
    KeepGoing,
    /// Clears the notices.
    Dismiss,
    /// Asks again for the screen or the hint that did not load.
    Retry,
    Read(Reading),
    Open(Page),
}

pub enum Message {
    /// The element is in a page, for the first time or again.
    Added(Attributes),
    /// One of these has changed.
    Attributes(Attributes),
    Removed,

    /// From the player. It is ignored during a pause and behind the dialog.
    Input(Command),
    /// From a program, which is always obeyed.
    FromProgram(Command),
    NewGame(GameOptions),
    Load(Game),
    HintCall(Call),
    Pause(bool),

    /// Turns back one page of the dialog.
    Back,
    Close,
    Menu(LateBox<menu::Message>),
    /// It is heard even during a pause.
    Reply(LateBox<Reply>),

    /// Another tab or element has written to storage, under this key if that is known.
    StorageChanged(Option<String>),
    /// Asks for nothing but a store that is up to date.
    Refresh,
    /// Something that the model depends on has changed outside it: the late code or a language has
    /// arrived, the clock has moved on, or a host's storage has begun or ceased to fail.
    Redraw,
    /// The late code did not load, for this cause.
    LateCodeFailed(String),
}

/// From work that goes on beside the player.
pub enum Reply {
    Assist(assist::Message),
    Contest(contest::calls::Call, LateBox<contest::calls::Answer>),
    /// The code of the rare pages did not load, for this cause.
    RareCodeFailed(String),
}

impl Message {
    pub fn reply(reply: Reply) -> Self {
        Self::Reply(LateBox::new(reply))
    }

    pub fn menu(message: menu::Message) -> Self {
        Self::Menu(LateBox::new(message))
    }

    pub fn assist(message: assist::Message) -> Self {
        Self::reply(Reply::Assist(message))
    }
}

/// What happens once, at the end of an update. Work that takes time is a
/// [`Task`](super::tasks::Task).
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// A move, an undo or a redo was possible, and was made.
    Stepped,
    /// How each cell's tile arrives.
    Animate(Vec<Entrance>),
    ShowGain(u64),
    Nudge(Direction),
    /// For a screen reader.
    Say(Vec<Phrase>),
    /// The dialog has opened, closed or changed its page, so the focus moves.
    TurnPage,
    Emit(Event),
    /// The `hint()` with this id has failed for a cause. With none, the board changed first or the
    /// element was removed.
    FailCall(u32, Option<String>),
    LoadLateCode,

    // Only late code has these.
    /// The `hint()` with this id is answered, or refused.
    EndCall(u32, Result<Outlooks, Phrase>),
    Sound(Cue),
    Vibrate(Cue),
    /// For the board of a replay or an exercise.
    AnimateInDialog(Vec<Entrance>),
    /// Through Web Share, or else the clipboard.
    Share(Sendable),
    /// Of what the Share screen shows. Through Web Share, or else as a download.
    SharePicture {
        name: String,
        caption: String,
    },
    Download {
        name: String,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Start,
    Move,
    Win,
    Over,
    Change,
    /// Internal: tells a portal whether the dialog is open.
    Dialog(bool),
    /// Internal: tells other elements on the page, which the `storage` event does not reach.
    Saved,
}

impl Event {
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "game-start",
            Self::Move => "game-move",
            Self::Win => "game-win",
            Self::Over => "game-over",
            Self::Change => "game-change",
            Self::Dialog(_) => "game-2048-dialog",
            Self::Saved => "game-2048-saved",
        }
    }
}
