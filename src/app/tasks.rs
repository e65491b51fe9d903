//! Work that takes time: timers, questions for the coach, calls to a contest, reading a file, and
//! the Back button.
//!
//! The model does not start or stop these. It lists the ones that it wants now, and `dom` keeps
//! exactly those running. So closing a screen or moving a tile cancels what was under way for it.

use super::assist::{self, review};
use super::contest::calls::Call;
use super::learn::{self, Pick};
use super::menu::{self, Page, backup, replay};
use super::{Command, Message, Model};
use crate::board::Board;
use game_2048_coach::question::{Answer, Question, has_weights_for};

/// Long enough for a frame to be painted.
pub const PAINT_MS: u32 = 25;

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Ask {
        asker: Asker,
        question: Question,
        weights: Weights,
    },
    Wait {
        timer: Timer,
        milliseconds: u32,
    },
    /// Reads the file that was last picked, which has this number, and answers with [`file_message`].
    ReadFile(u32),
    /// Fetches the code of the rare pages.
    LoadRareCode,
    /// Fetches the puzzles. `afresh` passes over a copy that was kept.
    LoadBank {
        afresh: bool,
    },
    /// Calls the server of the model's contest.
    Contest(Call),
    /// Leaves `?puzzle=` in the page's address. It goes when this ends.
    KeepPuzzleLink,
    /// Sends [`Message::Back`] for the browser's Back, or a phone's gesture. Each depth of the
    /// dialog hears one. Only the site may use the browser's history for it.
    CatchBack {
        depth: usize,
        is_site: bool,
    },
}

/// What a question does about the coach's data. `www/coach/client.ts` has the same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weights {
    Unused,
    /// It starts their download, and is answered at once.
    Wanted,
    /// It waits until they have come or failed.
    Awaited,
    /// It fails if they do.
    Required,
}

impl Weights {
    pub fn on(self, board: &Board) -> Self {
        if has_weights_for(board) { self } else { Self::Unused }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    /// A hint, or autoplay.
    Board,
    Puzzle,
    /// The `hint()` with this id.
    Call(u32),
    Review,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    Autoplay,
    Replay,
    Report,
    /// The next step of work that shows its progress.
    Work,
    Clock,
    Countdown,
    PutOff(Command),
}

impl Asker {
    /// An error is the cause for which the coach could not load.
    pub fn message(self, answer: Result<Answer, String>) -> Message {
        match self {
            Self::Board => Message::assist(match answer {
                Ok(Answer::Hint(hint)) => assist::Message::Hint(hint),
                answer => assist::Message::Advice(answer.map(Answer::advice)),
            }),
            Self::Call(id) => {
                Message::assist(assist::Message::CallAnswered(id, answer.map(Answer::advice)))
            }
            Self::Review => Message::menu(menu::Message::Review(match answer {
                Ok(answer) => review::Message::Judged(answer.review()),
                Err(cause) => review::Message::Failed(cause),
            })),
            Self::Puzzle => Message::menu(menu::Message::Learn(match answer {
                Ok(answer) => learn::Message::Solved(answer.puzzle()),
                Err(cause) => learn::Message::SolverFailed(cause),
            })),
        }
    }
}

impl Timer {
    pub fn message(self) -> Message {
        match self {
            Self::Autoplay => Message::assist(assist::Message::Tick),
            Self::Replay => Message::menu(menu::Message::Replay(replay::Message::Tick)),
            Self::Report => Message::menu(menu::Message::ClearReport),
            Self::Work => Message::menu(menu::Message::Work),
            Self::Clock => Message::Redraw,
            // It may end an attempt, and so must know what other tabs have done.
            Self::Countdown => Message::Refresh,
            Self::PutOff(command) => Message::FromProgram(command),
        }
    }
}

/// `text` is `None` if the file could not be read.
pub fn file_message(text: Option<String>) -> Message {
    Message::menu(menu::Message::Backup(backup::Message::FileRead(text)))
}

impl Model {
    pub fn tasks(&self) -> Vec<Task> {
        let mut tasks = self.assist_tasks();
        tasks.extend([self.clock_task(), self.put_off_task()].into_iter().flatten());
        tasks.extend(self.dialog.awaits_contest.then_some(Task::LoadRareCode));
        tasks.extend(self.contest.iter().flat_map(|contest| contest.tasks.clone()));
        // The menu takes no messages during a pause, so its tasks wait for the end of it.
        if !self.paused {
            tasks.extend(self.menu_task());
        }
        tasks.extend(self.dialog.has(Page::Exercise(Pick::Link)).then_some(Task::KeepPuzzleLink));
        if self.dialog.is_open() && self.config.page_keys {
            tasks
                .push(Task::CatchBack { depth: self.dialog.depth(), is_site: self.config.is_site });
        }
        tasks
    }
}
