use game_2048_coach::hint::Hint;
use game_2048_coach::question::{Appraisal, Chances, Outlooks, Question, Terms, Unsolvable, best};
use game_2048_coach::verdict::Grade;

use super::calls::{HintCall, explain};
use super::speed::Speed;
use super::winning;
use crate::app::context::Context;
use crate::app::effect::{Effect, HintError};
use crate::app::phrase::{Phrase, Text};
use crate::app::play::{Play, Situation};
use crate::app::task::{Asker, Task, Timer, Weights};
use crate::board::Direction;

type CallAnswer = Result<(Outlooks, Chances), Unsolvable>;

#[derive(Default)]
pub struct Assist {
    pub advice: Advice,
    /// How much of the coach's weights has arrived, while they are being downloaded.
    pub download_percent: Option<u8>,
    /// The calls of `hint()` that wait for the coach, by their ids.
    calls: Vec<(u32, Question)>,
    /// The game and the position that the advice and the calls are about.
    situation: Option<Situation>,
}

/// What the coach is doing at the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Advice {
    #[default]
    None,
    AwaitingHint,
    Hint {
        hint: Hint,
        /// It was made without the weights, so it is asked for once more when they have arrived.
        may_improve: bool,
    },
    Autoplay {
        speed: Speed,
        /// The coach's answer for the next move. `None` while it is thinking.
        next: Option<Outlooks>,
    },
    /// The coach could not load. This is the browser's error.
    Failed(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The coach's answer for the Hint button.
    Appraised(Appraisal),
    /// The coach's answer for autoplay.
    Advice(Outlooks),
    /// The coach could not load for either of those.
    Failed(String),
    /// The coach's answer for the `hint()` call with this id, or why it could not load.
    CallAnswered(u32, Result<CallAnswer, String>),
    /// The exact solver has done this share of the work for that call.
    CallProgressed(u32, f64),
    /// The caller's signal has aborted that call.
    CallCancelled(u32),
    /// This percentage of the weights has arrived.
    Download(u8),
    /// It is time for autoplay's move.
    PlayAdvice,
    /// The player has pressed or clicked something, whatever it was.
    StopAutoplay,
}

impl Assist {
    pub fn is_at_board(&self) -> bool {
        self.advice != Advice::None
    }

    pub fn is_autoplaying(&self) -> bool {
        matches!(self.advice, Advice::Autoplay { .. })
    }

    /// The arrows and the reason to draw on the board.
    pub fn shown(&self) -> Option<Hint> {
        match &self.advice {
            Advice::Hint { hint, .. } => Some(*hint),
            Advice::Autoplay { speed: Speed::Slow, next: Some(outlooks) } => {
                let (next, _) = best(outlooks)?;
                let grades = Direction::ALL.map(|way| (way == next).then_some(Grade::Best));
                Some(Hint { grades, ..Hint::default() })
            }
            _ => None,
        }
    }

    pub fn ask_for_hint(&mut self) {
        self.advice = Advice::AwaitingHint;
    }

    pub fn start_autoplay(&mut self, speed: Speed, play: &mut Play, cx: &mut Context) {
        if !play.is_over() {
            play.hand_to_coach(cx);
            self.dismiss_if_stale(play, cx);
            self.advice = Advice::Autoplay { speed, next: None };
        }
    }

    /// Queues a call of `hint()` for the coach, or settles it at once if no search is needed.
    pub fn take_call(&mut self, call: HintCall, play: &Play, cx: &mut Context) {
        let question = call.question(play.game().rules(), *play.game().position().board());
        cx.effects.push(match (question, why_unavailable(play)) {
            (Err(error), _) | (_, Some(error)) => {
                Effect::RejectHint(call.id, HintError::Refused(error))
            }
            _ if play.is_over() => {
                let no_moves = Chances { is_exact: true, ..Chances::default() };
                Effect::ResolveHint(call.id, Outlooks::default(), no_moves)
            }
            (Ok(question), None) => return self.calls.push((call.id, question)),
        });
    }

    /// Ends all help if the board has changed since the last call, or the coach is no longer allowed.
    pub fn dismiss_if_stale(&mut self, play: &Play, cx: &mut Context) {
        let situation = Some(play.on_board.situation());
        if self.situation != situation {
            self.situation = situation;
            self.dismiss(&HintError::Aborted, cx);
        }
        if let Some(reason) = why_unavailable(play) {
            self.dismiss(&HintError::Refused(reason), cx);
        }
    }

    /// Ends the hint and autoplay, and rejects every call of `hint()` with `error`.
    pub fn dismiss(&mut self, error: &HintError, cx: &mut Context) {
        self.advice = Advice::None;
        for (id, _) in self.calls.drain(..) {
            cx.effects.push(Effect::RejectHint(id, error.clone()));
        }
    }

    /// An answer that nobody waits for any more is ignored. Another tab's move can make it stale.
    pub fn update(&mut self, message: Message, play: &mut Play, cx: &mut Context) {
        match (message, &mut self.advice) {
            (Message::Appraised(it), Advice::AwaitingHint) => self.show(&it, it.is_rough, play, cx),
            (Message::Appraised(it), Advice::Hint { .. }) => self.show(&it, false, play, cx),
            (Message::Advice(outlooks), Advice::Autoplay { speed, next }) => {
                *next = Some(outlooks);
                match speed {
                    Speed::Slow => play.mark_hinted(cx),
                    Speed::FlatOut => self.play_advice(play, cx),
                    Speed::Normal | Speed::Fast => {}
                }
            }
            (Message::Failed(_), Advice::None) => {}
            (Message::Failed(cause), _) => self.advice = Advice::Failed(cause),
            (Message::CallAnswered(id, answer), _) => self.settle_call(id, answer, play, cx),
            (Message::CallProgressed(id, share), _) => {
                cx.effects.push(Effect::ReportHintProgress(id, share))
            }
            (Message::CallCancelled(id), _) => self.calls.retain(|(waiting, _)| *waiting != id),
            (Message::Download(percent), _) => {
                self.download_percent = Some(percent).filter(|&it| it < 100)
            }
            (Message::PlayAdvice, _) => self.play_advice(play, cx),
            (Message::StopAutoplay, Advice::Autoplay { .. }) => self.advice = Advice::None,
            (Message::Appraised(_) | Message::Advice(_) | Message::StopAutoplay, _) => {}
        }
    }

    pub fn tasks(&self, play: &Play) -> Vec<Task> {
        let (rules, board) = (play.game().rules(), *play.game().position().board());
        let ask = |asker, question, weights| Task::Ask { asker, question, weights };
        let terms = Terms::for_board(&board, rules);
        let hint = |weights| ask(Asker::Board, Question::Appraisal { terms, board }, weights);
        let at_board = match self.advice {
            Advice::AwaitingHint => Some(hint(Weights::Wanted)),
            Advice::Hint { may_improve: true, .. } => Some(hint(Weights::Awaited)),
            Advice::Autoplay { speed, next: None } => {
                let question = Question::Advice { rules, board, effort: speed.effort() };
                Some(ask(Asker::Board, question, Weights::Awaited))
            }
            Advice::Autoplay { speed, .. } if !play.is_paused() => {
                Some(Task::Wait { timer: Timer::AutoplayMove, milliseconds: speed.pause_ms() })
            }
            _ => None,
        };
        let calls = self
            .calls
            .iter()
            .map(|(id, question)| ask(Asker::Call(*id), question.clone(), Weights::Awaited));
        at_board.into_iter().chain(calls).collect()
    }

    fn show(
        &mut self,
        appraisal: &Appraisal,
        may_improve: bool,
        play: &mut Play,
        cx: &mut Context,
    ) {
        let (rules, board) = (play.game().rules(), play.game().position().board());
        let hint = winning::favour(Hint::new(board, rules, appraisal), board, play.goal());
        self.advice = Advice::Hint { hint, may_improve };
        play.mark_hinted(cx);
    }

    /// Plays the best move of the coach's answer, and asks about the next one.
    fn play_advice(&mut self, play: &mut Play, cx: &mut Context) {
        let Advice::Autoplay { speed, next: Some(outlooks) } = self.advice else { return };
        if play.is_paused() {
            return;
        }
        self.advice = Advice::None;
        let Some((direction, _)) = best(&outlooks) else { return };
        play.play_coachs_move(direction, cx);
        if !speed.can_be_followed() {
            cx.effects.retain(|it| {
                !matches!(it, Effect::Animate(_) | Effect::ShowGain(_) | Effect::Say(_))
            });
        }
        self.start_autoplay(speed, play, cx);
    }

    fn settle_call(
        &mut self,
        id: u32,
        answer: Result<CallAnswer, String>,
        play: &mut Play,
        cx: &mut Context,
    ) {
        let Some(index) = self.calls.iter().position(|&(waiting, _)| waiting == id) else { return };
        self.calls.remove(index);
        let effect = match answer {
            Ok(Ok((outlooks, chances))) => {
                play.mark_hinted(cx);
                cx.effects.extend(chances.is_exact.then_some(Effect::ReportHintProgress(id, 1.0)));
                Effect::ResolveHint(id, outlooks, chances)
            }
            Ok(Err(cause)) => Effect::RejectHint(id, HintError::Refused(explain(cause))),
            Err(cause) => Effect::RejectHint(id, HintError::Failed(cause)),
        };
        cx.effects.push(effect);
    }
}

fn why_unavailable(play: &Play) -> Option<Phrase> {
    if !play.config.features.coach {
        Some(Phrase::new(Text::NO_COACH))
    } else {
        play.is_competing().then(|| Phrase::new(Text::NO_COACH_IN_CONTEST))
    }
}
