//! What comes out of an update.

use game_2048_coach::question::{Chances, Outlooks};

use super::cue::Cue;
use super::links::Sendable;
use super::motion::Entrance;
use super::phrase::Phrase;
use crate::board::Direction;

/// Something that happens once, when an update ends. Work that takes time is a
/// [`Task`](super::task::Task) instead.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// A move, an undo or a redo was made. The element's methods return whether this happened.
    Stepped,
    /// Animates the board. It has one entrance for each cell.
    Animate(Vec<Entrance>),
    /// Animates the board of the analysis, a drill or an exercise.
    AnimateInDialog(Vec<Entrance>),
    /// Floats these points up from the score.
    ShowGain(u64),
    /// Shakes the board, because no tile can move that way.
    Nudge(Direction),
    /// The same for the board in the dialog.
    NudgeInDialog(Direction),
    /// Announces this to a screen reader.
    Say(Vec<Phrase>),
    Sound(Cue),
    Vibrate(Cue),
    /// The dialog has opened, closed or changed its page, so the focus has to move.
    PageChanged,
    Emit(Event),
    /// Writes this to the console, for the host page's developer.
    Warn(String),
    /// Sends this over the contest's open socket.
    SendToContest(String),
    /// Tells the `hint()` call with this id what share of the exact solver's work is done.
    ReportHintProgress(u32, f64),
    /// Resolves the promise of the `hint()` call with this id.
    ResolveHint(u32, Outlooks, Chances),
    RejectHint(u32, HintError),
    /// Opens the system's share sheet, or else copies to the clipboard.
    Share(Sendable),
    /// Shares the picture on the Share screen, or else downloads it under `name`.
    SharePicture {
        name: String,
        caption: String,
    },
    Download {
        name: String,
        bytes: Vec<u8>,
    },
}

/// Why a `hint()` call has no answer.
#[derive(Clone, Debug, PartialEq)]
pub enum HintError {
    /// The caller asked for something that is not allowed.
    Refused(Phrase),
    /// The coach could not load. This is the browser's error.
    Failed(String),
    /// The board changed first, or the element was removed.
    Aborted,
}

/// An event that the element fires. `docs/embedding.md` describes the public ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Start,
    Move,
    Win,
    Over,
    Change,
    /// Internal: tells a portal whether the dialog is open.
    Dialog(bool),
    /// Internal: asks the site's page to start its new version.
    Update,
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
            Self::Update => "game-2048-update",
        }
    }
}
