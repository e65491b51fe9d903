//! Work that takes time: timers, questions for the coach, reading a file, and the Back button.
//!
//! The model does not start or stop these. It lists the ones that it wants now, and `dom` keeps
//! exactly those running. So closing a screen or moving a tile cancels what was under way for it.

use super::assist::{self, review};
use super::menu::{self, backup, replay};
use super::{Command, Message, Model};
use crate::coach::question::{Outlooks, Question};

/// Long enough for a frame to be painted.
pub const PAINT_MS: u32 = 25;

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// A patient question waits for the coach's data.
    Ask {
        asker: Asker,
        question: Question,
        patient: bool,
    },
    Wait {
        timer: Timer,
        milliseconds: u32,
    },
    /// Reads the file that was last picked, which has this number, and answers with [`file_message`].
    ReadFile(u32),
    /// Fetches the code of the rare pages.
    LoadRareCode,
    /// Sends [`Message::Back`] for the browser's Back, or a phone's gesture. Each depth of the
    /// dialog hears one. Only the site may use the browser's history for it.
    CatchBack {
        depth: usize,
        is_site: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    /// A hint, or autoplay.
    Board,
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
    PutOff(Command),
}

/// Outlooks for each board of the question, or why there are none.
pub type Answer = Result<Vec<Outlooks>, String>;

impl Asker {
    pub fn message(self, answer: Answer) -> Message {
        let first = |answer: Answer| answer.map(|all| all.first().copied().unwrap_or_default());
        match self {
            Self::Board => Message::Assist(assist::Message::Advice(first(answer))),
            Self::Call(id) => Message::Assist(assist::Message::CallAnswered(id, first(answer))),
            Self::Review => Message::Menu(menu::Message::Review(match answer {
                Ok(outlooks) => review::Message::Judged(outlooks),
                Err(cause) => review::Message::Failed(cause),
            })),
        }
    }
}

impl Timer {
    pub fn message(self) -> Message {
        match self {
            Self::Autoplay => Message::Assist(assist::Message::Tick),
            Self::Replay => Message::Menu(menu::Message::Replay(replay::Message::Tick)),
            Self::Report => Message::Menu(menu::Message::ClearReport),
            Self::Work => Message::Menu(menu::Message::Work),
            Self::Clock => Message::Redraw,
            Self::PutOff(command) => Message::FromProgram(command),
        }
    }
}

/// `text` is `None` if the file could not be read.
pub fn file_message(text: Option<String>) -> Message {
    Message::Menu(menu::Message::Backup(backup::Message::FileRead(text)))
}

impl Model {
    pub fn tasks(&self) -> Vec<Task> {
        let mut tasks = self.assist_tasks();
        tasks.extend([self.clock_task(), self.put_off_task()].into_iter().flatten());
        // The menu takes no messages during a pause, so its tasks wait for the end of it.
        if !self.paused {
            tasks.extend(self.menu_task());
        }
        if self.dialog.is_open() && self.config.page_keys {
            tasks
                .push(Task::CatchBack { depth: self.dialog.depth(), is_site: self.config.is_site });
        }
        tasks
    }
}
