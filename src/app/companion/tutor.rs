//! The coach at the board: the hint on show, and autoplay.

use crate::board::{Board, Direction};
use crate::coach::question::{Effort, Outlooks, Question, best};
use crate::game::Rules;

/// Leaves half of a tenth of a second for the rest, on a slow phone too.
const HINT_EFFORT: Effort = Effort::Time(40_000);
/// How often autoplay looks whether a pause is over.
const PAUSED_TICK_MS: u32 = 200;

/// All that the tutor knows of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub board: Board,
    pub rules: Rules,
    pub turn: u64,
    pub over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    /// Shows each hint before playing it.
    Slow,
    Normal,
    Fast,
    FlatOut,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::FlatOut];

    /// Milliseconds between an answer and its move.
    fn wait(self) -> u32 {
        [1000, 220, 40, 0][self as usize]
    }

    fn effort(self) -> Effort {
        Effort::Time([40_000, 30_000, 10_000, 500][self as usize])
    }
}

pub struct Tutor {
    pub sight: Sight,
    pub autoplay: Option<Speed>,
    pub stage: Stage,
    /// The percentage of the coach's data that has come, while it is on its way.
    pub download: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Idle,
    Asking,
    Answered(Outlooks),
    /// Autoplay has made its move, and is about to hear of it.
    Moving,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    Hint,
    Autoplay(Speed),
    /// The player did something, whatever it was.
    Input,
    Changed(Sight),
    Download(u8),
    Answer(Outlooks),
    Failed,
    Tick,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// In place of any earlier question. A patient one waits for the coach's data.
    Ask {
        question: Question,
        patient: bool,
    },
    /// No answer is wanted any more.
    Withdraw,
    MarkHinted,
    /// A hurried move has no motion and no announcement.
    Play {
        direction: Direction,
        hurried: bool,
    },
    Tick(u32),
}

impl Tutor {
    pub fn new(sight: Sight) -> Self {
        Self { sight, autoplay: None, stage: Stage::Idle, download: None }
    }

    /// The advice to draw on the board.
    pub fn shown(&self) -> Option<&Outlooks> {
        match (&self.stage, self.autoplay) {
            (Stage::Answered(outlooks), None | Some(Speed::Slow)) => Some(outlooks),
            _ => None,
        }
    }

    pub fn update(&mut self, message: Message, paused: bool) -> Option<Effect> {
        match (message, self.autoplay) {
            (Message::Hint, _) => self.ask(None),
            (Message::Autoplay(speed), _) => self.ask(Some(speed)),
            (Message::Input, Some(_)) => self.stop(Stage::Idle),
            (Message::Changed(sight), _) if sight != self.sight => {
                let was_own = self.stage == Stage::Moving && sight.turn == self.sight.turn + 1;
                self.sight = sight;
                if was_own { self.ask(self.autoplay) } else { self.stop(Stage::Idle) }
            }
            (Message::Download(percent), _) => {
                self.download = (percent < 100).then_some(percent);
                None
            }
            (Message::Answer(outlooks), autoplay) if self.stage == Stage::Asking => {
                self.stage = Stage::Answered(outlooks);
                match autoplay {
                    None => Some(Effect::MarkHinted),
                    Some(Speed::FlatOut) => self.play(paused),
                    Some(speed) => Some(Effect::Tick(speed.wait())),
                }
            }
            (Message::Tick, Some(_)) => self.play(paused),
            (Message::Failed, _) => self.stop(Stage::Failed),
            _ => None,
        }
    }

    fn ask(&mut self, autoplay: Option<Speed>) -> Option<Effect> {
        let Sight { board, rules, over, .. } = self.sight;
        if over {
            return self.stop(Stage::Idle);
        }
        (self.autoplay, self.stage) = (autoplay, Stage::Asking);
        let effort = autoplay.map_or(HINT_EFFORT, Speed::effort);
        let question = Question::Advice { rules, board, effort };
        Some(Effect::Ask { question, patient: autoplay.is_some() })
    }

    fn play(&mut self, paused: bool) -> Option<Effect> {
        let Stage::Answered(outlooks) = self.stage else { return None };
        if paused {
            return Some(Effect::Tick(PAUSED_TICK_MS));
        }
        self.stage = Stage::Moving;
        let hurried = matches!(self.autoplay, Some(Speed::Fast | Speed::FlatOut));
        best(&outlooks).map(|(direction, _)| Effect::Play { direction, hurried })
    }

    fn stop(&mut self, stage: Stage) -> Option<Effect> {
        (self.autoplay, self.download) = (None, None);
        (std::mem::replace(&mut self.stage, stage) != Stage::Idle).then_some(Effect::Withdraw)
    }
}
