//! Runs the game while half of it is still being downloaded.
//!
//! The build cuts the program into two wasm files. The first has the first screen, [`Play`]. The
//! second, "the screens", has all the rest of [`Model`] and its views. Until that has arrived,
//! [`Program`] gives `Play` its messages directly, and queues what is meant for the other parts.
//! So `app` never has to ask which of the files has loaded.
//!
//! The same queue waits for the history to be read, so that no screen shows only a part of it.

use crate::app::assist;
use crate::app::context::{Context, Request};
use crate::app::effect::{Effect, HintError};
use crate::app::message::Message;
use crate::app::model::Model;
use crate::app::page::Page;
use crate::app::play::{self, Notice, Play, Situation};
use crate::app::settings::Switch;
use crate::app::world::World;
use crate::library::Kind;

/// [`Model::update`]. The first file must not name that function, or it would have to hold all the
/// code behind it. So the second file hands over a pointer to it.
pub type Update = fn(&mut Model, Message, &dyn World) -> Vec<Effect>;

/// One element's model, with what is waiting for the second file.
#[derive(Default)]
pub struct Program {
    pub model: Model,
    /// `None` until the screens have arrived.
    full_update: Option<Update>,
    /// The screens have arrived and the history has been read, so nothing is queued any more.
    is_complete: bool,
    /// What waits for the screens, oldest first.
    queue: Vec<Message>,
    /// What the player was waiting for when the download last failed. "Try again" queues it again.
    failed: Vec<Message>,
    has_failed_before: bool,
}

impl Program {
    pub fn update(&mut self, message: Message, world: &dyn World) -> Vec<Effect> {
        if let Some(update) = self.full_update.filter(|_| self.is_complete) {
            return update(&mut self.model, message, world);
        }
        let mut effects = self.update_first_screen(message, world);
        effects.append(&mut self.run_queue_if_complete(world));
        effects
    }

    /// Whether something is waiting for the screens, the library needs upkeep, or the first screen
    /// has something to show that only their views can draw.
    pub fn needs_screens(&self) -> bool {
        let play = &self.model.play;
        self.full_update.is_none()
            && (!self.queue.is_empty()
                || has_opponents(play)
                || play.needs_upkeep()
                || play.is_over()
                // Its first move may bring the streak to a milestone.
                || play.on_board.kind() == Kind::Daily
                || play.settings().is_on(Switch::Clock)
                || play.offers_first_lesson())
    }

    /// The screens have arrived.
    pub fn finish_loading(&mut self, update: Update, world: &dyn World) -> Vec<Effect> {
        self.full_update = Some(update);
        self.forget_failure();
        self.run_queue_if_complete(world)
    }

    fn run_queue_if_complete(&mut self, world: &dyn World) -> Vec<Effect> {
        let Some(update) = self.full_update.filter(|_| self.model.play.has_read_history()) else {
            return Vec::new();
        };
        self.is_complete = true;
        let messages = self.queue.drain(..).chain([play::Message::Refresh.into()]);
        messages.flat_map(|message| update(&mut self.model, message, world)).collect()
    }

    /// The download has failed. Gives up what was queued, and tells whoever was waiting for it.
    pub fn fail_loading(&mut self, cause: &str, world: &dyn World) -> Vec<Effect> {
        let mut cx = Context::new(world);
        let mut abandoned = std::mem::take(&mut self.queue);
        reject_hint_calls(&mut abandoned, &HintError::Failed(cause.to_owned()), &mut cx);
        // Every move asks for the screens again, so a player in a contest or a race is told only once.
        if !abandoned.is_empty() || (has_opponents(&self.model.play) && !self.has_failed_before) {
            self.forget_failure();
            self.failed = abandoned;
            self.model.play.notices.add(Notice::ScreenFailed(cause.to_owned()));
        }
        self.has_failed_before = true;
        self.show_queue(&mut cx);
        self.model.play.finish_update(&mut cx);
        cx.effects
    }

    fn update_first_screen(&mut self, message: Message, world: &dyn World) -> Vec<Effect> {
        let mut cx = Context::new(world);
        let play = &mut self.model.play;
        let situation = play.on_board.situation();
        let is_removed = matches!(message, Message::Play(play::Message::Removed));
        match message {
            Message::Play(message) => {
                play.catch_up(&mut cx);
                play.update(message, &mut cx);
            }
            Message::Back | Message::Close => play.close_dialog(&mut cx),
            other => self.queue.push(other),
        }
        self.drop_stale_hints(situation, is_removed, &mut cx);
        for request in std::mem::take(&mut cx.requests) {
            self.queue_request(request);
        }
        self.show_queue(&mut cx);
        self.model.play.finish_update(&mut cx);
        cx.effects
    }

    fn queue_request(&mut self, request: Request) {
        match request {
            Request::OpenPage(_) | Request::Hint => self.queue.push(Message::Request(request)),
            Request::CloseDialog => self.queue.retain(|message| page_of(message).is_none()),
            Request::Retry => {
                self.queue.append(&mut self.failed);
                self.forget_failure();
                self.has_failed_before = false;
            }
        }
    }

    /// A hint is for the position in which it was asked for.
    fn drop_stale_hints(&mut self, before: Situation, is_removed: bool, cx: &mut Context) {
        if is_removed || self.model.play.on_board.situation() != before {
            self.queue.retain(|message| !is_hint_request(message));
            reject_hint_calls(&mut self.queue, &HintError::Aborted, cx);
        }
    }

    /// Has the first screen say "Loading…" where the queued page or hint will appear. If a link's
    /// replay has been closed meanwhile, the player's own game comes back.
    fn show_queue(&mut self, cx: &mut Context) {
        let play = &mut self.model.play;
        play.activity.is_coach_at_board = self.queue.iter().any(is_hint_request);
        play.set_dialog_open(self.queue.iter().any(|message| page_of(message).is_some()), cx);
        play.end_visit_if_closed(cx);
    }

    fn forget_failure(&mut self) {
        self.failed.clear();
        self.model.play.notices.remove(|notice| matches!(notice, Notice::ScreenFailed(_)));
    }
}

/// Whether there is a contest or a race against a friend. Only the screens can show either.
fn has_opponents(play: &Play) -> bool {
    play.named_contest().is_some()
        || play.on_board.kind() == Kind::Contest
        || play.rival().is_some()
}

fn page_of(message: &Message) -> Option<Page> {
    if let Message::Request(Request::OpenPage(page)) = message { Some(*page) } else { None }
}

/// The player's Hint button or key, and not a script's call of `hint()`.
fn is_hint_request(message: &Message) -> bool {
    matches!(message, Message::Request(Request::Hint))
}

/// Takes the calls of `hint()` and their cancellations out of `messages`, and rejects their promises.
fn reject_hint_calls(messages: &mut Vec<Message>, error: &HintError, cx: &mut Context) {
    messages.retain(|message| {
        let Message::HintCall(call) = message else {
            return !matches!(message, Message::Assist(assist::Message::CallCancelled(_)));
        };
        cx.effects.push(Effect::RejectHint(call.id, error.clone()));
        false
    });
}
