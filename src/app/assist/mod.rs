//! The coach at the board: the hint on show, autoplay, a program's `hint()` and the review.

pub mod autoplay;
pub mod calls;
pub mod review;
mod winning;

use super::menu::{Page, Subject};
use super::tasks::{Asker, Task, Weights};
use super::{Effect, Event, Model, World};
use crate::board::Direction;
use crate::game::{Help, Position};
use autoplay::Speed;
use calls::Call;
use game_2048_coach::question::{Grade, Hint, Outlooks, Question, best};

#[derive(Default)]
pub struct Assist {
    pub stage: Stage,
    pub autoplay: Option<Speed>,
    /// The percentage of the coach's data that has come, while it is on its way.
    pub download: Option<u8>,
    /// The cause of [`Stage::Failed`].
    pub failure: String,
    /// The calls of `hint()` that await their answer.
    pub(super) calls: Vec<Call>,
    /// The game, by its id, and the position that all of this is about.
    about: Option<(u64, Position)>,
}

/// How far a hint, or autoplay's next move, has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Stage {
    #[default]
    Idle,
    Asking,
    /// Autoplay has its move.
    Answered(Outlooks),
    /// A hint that is rough is asked for once more, for when the weights have come.
    Hinted {
        hint: Hint,
        may_improve: bool,
    },
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Hint(Hint),
    /// For autoplay, or why the coach could not load.
    Advice(Result<Outlooks, String>),
    CallAnswered(u32, Result<Outlooks, String>),
    /// The percentage of the coach's data that has come.
    Download(u8),
    /// It is time for autoplay's move.
    Tick,
    /// The player pressed or touched something, whatever it was.
    StopAutoplay,
}

impl Assist {
    pub fn is_at_board(&self) -> bool {
        !matches!(self.stage, Stage::Idle)
    }

    /// The advice to draw on the board.
    pub fn shown(&self) -> Option<Hint> {
        match (&self.stage, self.autoplay) {
            (Stage::Hinted { hint, .. }, _) => Some(*hint),
            (Stage::Answered(outlooks), Some(Speed::Slow)) => {
                let (next, _) = best(outlooks)?;
                let grades = Direction::ALL.map(|way| (way == next).then_some(Grade::Best));
                Some(Hint { grades, ..Hint::default() })
            }
            _ => None,
        }
    }

    fn stop(&mut self, stage: Stage) {
        (self.stage, self.autoplay) = (stage, None);
    }
}

impl Model {
    pub(super) fn ask_for_hint(&mut self) {
        if self.game().position().is_over() {
            // With no move left to suggest, the coach can still say what went wrong.
            self.open_page(Page::Review(Subject::Current));
        } else {
            self.assist.stop(Stage::Asking);
        }
    }

    /// Advice is for one position. Whatever changes that position ends it.
    pub(super) fn drop_stale_advice(&mut self) {
        let about = Some((self.current.id, *self.game().position()));
        if std::mem::replace(&mut self.assist.about, about) != about {
            self.dismiss_coach(None);
        }
    }

    /// Ends the hint, autoplay and every call of `hint()`.
    pub(super) fn dismiss_coach(&mut self, cause: Option<String>) {
        self.assist.stop(Stage::Idle);
        while let Some(call) = self.assist.calls.pop() {
            self.effects.push(Effect::FailCall(call.id, cause.clone()));
        }
    }

    pub(super) fn update_assist(&mut self, message: Message, world: &dyn World) {
        let is_first = matches!(self.assist.stage, Stage::Asking);
        let is_second = matches!(self.assist.stage, Stage::Hinted { may_improve: true, .. });
        match message {
            // Another tab's move can come between the answer and this update.
            Message::Advice(_) | Message::Hint(_) if !is_first && !is_second => {}
            Message::Hint(hint) => {
                let may_improve = is_first && hint.is_rough;
                let hint = winning::favour(hint, self.game().position().board(), self.config.goal);
                self.assist.stage = Stage::Hinted { hint, may_improve };
                self.mark_hinted(world);
            }
            Message::Advice(Err(cause)) => {
                self.assist.stop(Stage::Failed);
                self.assist.failure = cause;
            }
            Message::Advice(Ok(outlooks)) => {
                self.assist.stage = Stage::Answered(outlooks);
                if self.assist.autoplay == Some(Speed::Slow) {
                    self.mark_hinted(world);
                } else if self.assist.autoplay == Some(Speed::FlatOut) {
                    self.play_advice(world);
                }
            }
            Message::CallAnswered(id, answer) => self.answer_call(id, answer, world),
            Message::Download(percent) => self.assist.download = (percent < 100).then_some(percent),
            Message::Tick => self.play_advice(world),
            Message::StopAutoplay if self.assist.autoplay.is_some() => {
                self.assist.stop(Stage::Idle)
            }
            Message::StopAutoplay => {}
        }
    }

    pub(super) fn assist_tasks(&self) -> Vec<Task> {
        let (rules, board) = (self.game().rules(), *self.game().position().board());
        let ask = |asker, question, weights: Weights| Task::Ask {
            asker,
            question,
            weights: weights.on(&board),
        };
        let hint = |weights| ask(Asker::Board, Question::Hint { rules, board }, weights);
        let advice =
            |asker, effort| ask(asker, Question::Advice { rules, board, effort }, Weights::Awaited);
        let at_board = match (self.assist.stage, self.assist.autoplay) {
            (Stage::Asking, None) => Some(hint(Weights::Wanted)),
            (Stage::Hinted { may_improve: true, .. }, _) => Some(hint(Weights::Awaited)),
            (Stage::Asking, Some(speed)) => Some(advice(Asker::Board, speed.effort())),
            (Stage::Answered(_), Some(speed)) if !self.paused => Some(speed.wait()),
            _ => None,
        };
        let of_call = |call: &Call| Some(advice(Asker::Call(call.id), calls::effort(call).ok()?));
        let calls = self.assist.calls.iter().filter_map(of_call);
        at_board.into_iter().chain(calls).collect()
    }

    /// Advice that the player or a program has seen is help, whoever then plays the move.
    fn mark_hinted(&mut self, world: &dyn World) {
        if !self.game().marks().had(Help::Hint) {
            self.current.game.add_help(Help::Hint);
            self.save(world);
            self.emit(Event::Change);
        }
    }
}
