//! What goes into an update.

use game_2048_coach::question::Answer;

use super::assist::{self, HintCall, Speed};
use super::context::Request;
use super::screens::analysis::{self, playback};
use super::screens::{self, backup, learn};
use super::task::{Asker, Timer};
use super::{contest, play};

/// Everything that can happen to the model. Most messages belong to one of its parts.
#[derive(Clone, Debug)]
pub enum Message {
    Play(play::Message),
    /// For the page that the dialog shows.
    Screen(screens::Message),
    Assist(assist::Message),
    Contest(contest::Message),

    /// Turns back one page of the dialog.
    Back,
    /// Closes the dialog.
    Close,
    /// Closes the dialog and lets the coach play.
    Autoplay(Speed),
    /// These files were dropped on the game.
    FilesDropped(Vec<backup::PickedFile>),
    /// The host page has called `hint()`.
    HintCall(HintCall),
    /// A request of the first screen that was queued, and could not be served at once.
    Request(Request),
    /// The milestone on show has had its time.
    HideMilestone,
    /// Runs the slow message that was waiting for "Opening…" to be painted.
    RunPending,
}

impl Message {
    /// The message for a timer that has run out.
    pub fn from_timer(timer: Timer) -> Self {
        match timer {
            Timer::AutoplayMove => assist::Message::PlayAdvice.into(),
            Timer::PlaybackMove => analysis::Message::Playback(playback::Message::Tick).into(),
            Timer::ClearReport => screens::Message::ClearReport.into(),
            Timer::BackupStep => screens::Message::Backup(backup::Message::Step).into(),
            Timer::Milestone => Self::HideMilestone,
            Timer::PendingMessage => Self::RunPending,
            Timer::Clock | Timer::Countdown => play::Message::Refresh.into(),
            Timer::Reconnect => contest::Message::Reconnect.into(),
        }
    }

    /// The message for the share of its work that the exact solver has done, if the asker shows it.
    pub fn from_progress(asker: Asker, share: f64) -> Option<Self> {
        let Asker::Call(id) = asker else { return None };
        Some(assist::Message::CallProgressed(id, share).into())
    }

    /// The message for the coach's answer, or for the error that kept the coach from loading.
    pub fn from_answer(asker: Asker, answer: Result<Answer, String>) -> Self {
        match asker {
            Asker::Board => match answer {
                Ok(Answer::Appraisal(appraisal)) => assist::Message::Appraised(appraisal).into(),
                Ok(answer) => assist::Message::Advice(answer.advice()).into(),
                Err(cause) => assist::Message::Failed(cause).into(),
            },
            Asker::Call(id) => {
                assist::Message::CallAnswered(id, answer.map(Answer::chances)).into()
            }
            Asker::Judgement | Asker::Endgame | Asker::Appraisal => match answer {
                Ok(Answer::Appraisal(appraisal)) => screens::Message::Appraised(appraisal).into(),
                Ok(Answer::Chances(chances)) => {
                    analysis::Message::Solved(chances.ok().map(|(_, chances)| chances)).into()
                }
                Ok(answer) => analysis::Message::Judged(answer.judgement()).into(),
                Err(cause) => screens::Message::CoachFailed(cause).into(),
            },
            Asker::Puzzle => {
                screens::Message::Learn(learn::Message::SolverAnswered(answer.map(Answer::puzzle)))
                    .into()
            }
        }
    }
}

impl From<play::Message> for Message {
    fn from(message: play::Message) -> Self {
        Self::Play(message)
    }
}

impl From<screens::Message> for Message {
    fn from(message: screens::Message) -> Self {
        Self::Screen(message)
    }
}

impl From<analysis::Message> for Message {
    fn from(message: analysis::Message) -> Self {
        Self::Screen(screens::Message::Analysis(message))
    }
}

impl From<assist::Message> for Message {
    fn from(message: assist::Message) -> Self {
        Self::Assist(message)
    }
}

impl From<contest::Message> for Message {
    fn from(message: contest::Message) -> Self {
        Self::Contest(message)
    }
}
