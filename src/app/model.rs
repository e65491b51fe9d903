//! The model joins five parts, and hands each message to the part that it is for.
//!
//! The parts depend on each other in one direction only:
//!
//! ```text
//! contest ──→ screens ──→ play ←── assist, milestones
//! ```

use super::assist::Assist;
use super::contest::{self, Contest};
use super::context::{Context, Request};
use super::effect::{Effect, HintError};
use super::input::command::Command;
use super::message::Message;
use super::milestones::Milestones;
use super::phrase::{Phrase, Text};
use super::play::{self, Activity, Play};
use super::screens::Dialog;
use super::task::{PAINT_MS, Task, Timer};
use super::world::World;

/// Replaying a game with more moves than this takes over a tenth of a second.
const LONG_GAME_MOVES: u64 = 50_000;

/// Everything that one `<game-2048>` knows.
#[derive(Default)]
pub struct Model {
    /// The first screen: the game on the board, and the saved games behind it.
    pub play: Play,
    /// The pages that are open on top of it.
    pub dialog: Dialog,
    /// The coach's help at the board.
    pub assist: Assist,
    /// What the game on the board has just achieved.
    pub milestones: Milestones,
    /// The contest that the host names, or that the game on the board belongs to.
    pub contest: Option<Contest>,
    /// A message that opens a very long game. It waits until the screen has said so, because the
    /// page would otherwise seem to hang.
    pending: Option<Message>,
}

impl Model {
    /// Reads what other tabs have saved, acts on the message, brings all the parts into agreement,
    /// and saves.
    pub fn update(&mut self, message: Message, world: &dyn World) -> Vec<Effect> {
        let mut cx = Context::new(world);
        self.play.catch_up(&mut cx);
        self.play.merge_other_formats(&mut cx);
        // Another tab may have moved, and an answer about the old position must then be ignored.
        self.assist.dismiss_if_stale(&self.play, &mut cx);
        if !self.ignores(&message) {
            self.handle_or_delay(message, &mut cx);
        }
        if self.play.is_playable() {
            self.reconcile(&mut cx);
        }
        self.play.finish_update(&mut cx);
        self.play.fit_host_text(&cx);
        cx.effects
    }

    /// The work that should be running now.
    pub fn tasks(&self) -> Vec<Task> {
        let mut tasks = self.assist.tasks(&self.play);
        tasks.extend(self.play.task());
        tasks.extend(self.milestones.task());
        tasks.extend(self.contest.iter().flat_map(Contest::tasks));
        tasks.extend(self.dialog.tasks(&self.play));
        if self.pending.is_some() && !self.play.is_paused() {
            tasks.push(Task::Wait { timer: Timer::PendingMessage, milliseconds: PAINT_MS });
        }
        tasks
    }

    /// A pause blocks all that the player does, and the dialog blocks the board behind it.
    fn ignores(&self, message: &Message) -> bool {
        match message {
            Message::Play(play::Message::Input(_)) => !self.play.takes_input(),
            Message::Screen(_)
            | Message::Autoplay(_)
            | Message::Contest(contest::Message::Act(_)) => self.play.is_paused(),
            Message::FilesDropped(_) => !self.play.takes_dropped_files(),
            _ => false,
        }
    }

    fn handle_or_delay(&mut self, message: Message, cx: &mut Context) {
        if self.is_slow(&message) {
            self.pending = Some(message);
            self.dialog.report = Some(Phrase::new(Text::OPENING));
            return;
        }
        if changes_mind(&message) {
            self.pending = None;
        }
        self.handle(message, cx);
    }

    fn is_slow(&self, message: &Message) -> bool {
        let game = match message {
            Message::Play(play::Message::Input(command)) => self.play.game_opened_by(*command),
            Message::Screen(message) => message.opened_game(&self.play.library),
            _ => None,
        };
        let entry = game.and_then(|id| self.play.library.entry(id));
        entry.is_some_and(|entry| entry.figures.turn > LONG_GAME_MOVES)
    }

    fn handle(&mut self, message: Message, cx: &mut Context) {
        let Self { play, dialog, assist, milestones, contest, pending } = self;
        match message {
            Message::Play(message) => self.update_play(message, cx),
            Message::Screen(message) => dialog.update(message, play, cx),
            Message::Assist(message) => assist.update(message, play, cx),
            Message::Contest(message) => {
                if let Some(contest) = contest {
                    contest.update(message, play, dialog, cx);
                }
            }
            Message::Back => dialog.pop(play, cx),
            Message::Close => dialog.close(play, cx),
            Message::Autoplay(speed) => {
                dialog.close(play, cx);
                assist.start_autoplay(speed, play, cx);
            }
            Message::FilesDropped(files) => dialog.import(files, play, cx),
            Message::HintCall(call) => assist.take_call(call, play, cx),
            Message::Request(request) => cx.requests.push(request),
            Message::HideMilestone => milestones.hide_shown(),
            Message::RunPending => {
                if let Some(message) = pending.take() {
                    self.handle(message, cx);
                }
            }
        }
    }

    fn update_play(&mut self, message: play::Message, cx: &mut Context) {
        let Self { play, dialog, assist, contest, .. } = self;
        match message {
            play::Message::Input(Command::NewGame)
                if contest.as_ref().is_some_and(|contest| contest.replaces_new_game(play)) =>
            {
                return contest::show_page(play, dialog, cx);
            }
            // An element that is added to a page again looks its contest up again.
            play::Message::Added(_) => *contest = None,
            play::Message::Woken { .. } => {
                if let Some(contest) = contest {
                    contest.update(contest::Message::Reconnect, play, dialog, cx);
                }
            }
            play::Message::Removed => {
                assist.dismiss(&HintError::Aborted, cx);
                assist.download_percent = None;
            }
            _ => {}
        }
        play.update(message, cx);
    }

    /// Lets every part react to what the message did to the others.
    fn reconcile(&mut self, cx: &mut Context) {
        // This comes before the requests, or it would dismiss a hint that has just been asked for.
        self.assist.dismiss_if_stale(&self.play, cx);
        self.serve_requests(cx);
        self.play.end_visit_if_closed(cx);
        contest::reconcile(&mut self.contest, &mut self.play, &mut self.dialog, cx);
        self.play.activity.has_contest = self.contest.is_some();
        self.dialog.close_unavailable_pages(&mut self.play, cx);
        // The steps above may have put another game on the board.
        self.assist.dismiss_if_stale(&self.play, cx);
        self.milestones.follow(&self.play, cx);
        self.play.activity = Activity {
            is_coach_at_board: self.assist.is_at_board(),
            is_opening_long_game: self.pending.is_some() && !self.dialog.is_open(),
            ..self.play.activity
        };
    }

    fn serve_requests(&mut self, cx: &mut Context) {
        for request in std::mem::take(&mut cx.requests) {
            match request {
                Request::OpenPage(page) if self.dialog.page() == Some(page) => {}
                Request::OpenPage(page) => self.dialog.open(page, &mut self.play, cx),
                Request::CloseDialog => self.dialog.clear(),
                // Here "Try again" can only follow a failed hint. `loading.rs` retries downloads.
                Request::Hint | Request::Retry => self.assist.ask_for_hint(),
            }
        }
    }
}

/// Whether the message shows that the player no longer wants the pending one.
fn changes_mind(message: &Message) -> bool {
    use play::Message::{FromProgram, Input, Removed};
    match message {
        Message::Screen(message) => !message.is_from_coach(),
        Message::Play(Input(_) | FromProgram(_) | Removed) | Message::Back | Message::Close => true,
        _ => false,
    }
}
