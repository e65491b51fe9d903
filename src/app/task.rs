//! Work that takes time, such as a timer or a question for the coach.
//!
//! The model never starts or cancels a task. It lists the tasks that it wants now, and `dom` keeps
//! exactly those running. So closing a screen or moving a tile cancels what was under way for it.
//! `src/dom/tasks.rs` turns each finished task into a message.

use game_2048_coach::question::Question;

/// A wait that is long enough for the browser to paint a frame.
pub const PAINT_MS: u32 = 25;

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Wait {
        timer: Timer,
        milliseconds: u32,
    },
    /// Puts a question to the coach's worker.
    Ask {
        asker: Asker,
        question: Question,
        weights: Weights,
    },
    /// Reads the picked or dropped file that `dom` has given this number.
    ReadFile(usize),
    /// Fetches the bank of puzzles.
    LoadPuzzles {
        skips_cache: bool,
    },
    /// Works out a contest's full address from its link or its id.
    LocateContest(String),
    CallContest(HttpRequest),
    /// Holds a WebSocket open, and reports each message. It finishes when the socket closes.
    ContestSocket(SocketRequest),
    /// Keeps `?puzzle=` in the page's address. It never finishes, and cancelling it removes that.
    KeepPuzzleLink,
    /// Has a reload of this tab come back to a lesson or a puzzle. It never finishes, and cancelling
    /// it forgets the place.
    KeepPlace(String),
    /// Finishes when the player uses the browser's Back button or a phone's back gesture.
    CatchBack {
        /// How many pages the dialog has open. Each depth catches Back once.
        depth: usize,
        /// Only our own site may add entries to the browser's history for this.
        is_site: bool,
    },
}

/// What a wait is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    AutoplayMove,
    PlaybackMove,
    /// Hides "Copied".
    ClearReport,
    /// The next step of an import or an export.
    BackupStep,
    /// The message that had to wait until "Opening…" was painted.
    PendingMessage,
    /// Hides the milestone that is on show.
    Milestone,
    /// Updates the time played.
    Clock,
    /// Updates the time left in a contest.
    Countdown,
    /// The pause before a contest's socket is opened again.
    Reconnect,
}

/// Who gets the coach's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    /// The Hint button, or autoplay.
    Board,
    /// The `hint()` call with this id.
    Call(u32),
    Puzzle,
    /// The analysis, about a batch of its game's moves.
    Judgement,
    /// The analysis, about the exact chances in an endgame.
    Endgame,
    /// The analysis or a drill, about one board.
    Appraisal,
}

/// How much a question needs the coach's trained weights, which are a large download. A question
/// that no weights help with never waits for any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Weights {
    /// Starts the download, but answers at once without it.
    Wanted,
    /// Waits for the download, and answers without it if it fails.
    Awaited,
    /// Fails if the download does.
    Required,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct HttpRequest {
    pub method: &'static str,
    pub address: String,
    /// Sent as a bearer token.
    pub token: Option<String>,
    /// JSON.
    pub body: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct SocketRequest {
    /// It differs for each socket, so that a new one to the same address is a new task.
    pub number: u32,
    pub address: String,
    /// The first message to send.
    pub hello: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HttpResponse {
    pub status: u16,
    pub body: String,
}
