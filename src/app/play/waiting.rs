//! What the player asked for and cannot have at once: a very long game, or code that did not come.

use super::status::Notice;
use crate::app::menu::Page;
use crate::app::phrase::{Phrase, Text};
use crate::app::tasks::{PAINT_MS, Task, Timer};
use crate::app::{Command, Model, World};

/// A game with more moves takes over a tenth of a second to replay.
const LONG_GAME: u64 = 50_000;

impl Model {
    pub(in crate::app) fn is_long(&self, id: u64) -> bool {
        self.store.head(id).is_some_and(|head| head.cursor > LONG_GAME)
    }

    /// Holds back a return to a long game until the sign of work has been painted.
    pub(in crate::app) fn puts_off(&mut self, command: Command) -> bool {
        let game = match command {
            Command::GoHome => self.home(),
            Command::GoBack => self.way_back,
            _ => None,
        };
        self.put_off = game.is_some_and(|id| self.is_long(id)).then_some(command);
        self.put_off.is_some()
    }

    pub(in crate::app) fn put_off_task(&self) -> Option<Task> {
        self.put_off.map(|it| Task::Wait { timer: Timer::PutOff(it), milliseconds: PAINT_MS })
    }

    pub(in crate::app) fn fail_late_code(&mut self, cause: String) {
        let page = self.dialog.screen().map(|screen| Command::Open(screen.page));
        if let Some(wanted) = page.or(self.assist.is_at_board().then_some(Command::Hint)) {
            self.withdraw_failure();
            self.failed = Some(wanted);
            self.notify(Notice::ScreenFailed(cause.clone()));
        }
        self.close_dialog();
        self.dismiss_coach(Some(cause));
    }

    /// Asks for the code of a contest, unless that has failed and the player has been told.
    pub(in crate::app) fn await_contest(&mut self) {
        // An element that was added again has to be given that code again.
        self.contest = None;
        self.dialog.awaits_contest = self.wants_contest() && !self.dialog.has_code_failed;
    }

    pub(in crate::app) fn fail_rare_code(&mut self, cause: &str) {
        self.dialog.has_code_failed = true;
        if !self.dialog.lacks_code && self.offers(Page::Contest) {
            self.open_page(Page::Contest);
        }
        self.dialog.report = Some(Phrase::new(Text::SCREEN_FAILED).because(cause));
    }

    /// Takes down the notice that the late code failed. Returns what it was wanted for.
    pub(in crate::app) fn withdraw_failure(&mut self) -> Option<Command> {
        self.notices.retain(|notice| !matches!(notice, Notice::ScreenFailed(_)));
        self.failed.take()
    }

    /// Without a notice, it is the coach that failed.
    pub(in crate::app) fn retry(&mut self, world: &dyn World) {
        let wanted = self.withdraw_failure().unwrap_or(Command::Hint);
        self.obey(wanted, world);
    }
}
