//! The coach plays on in a copy of the game on the board.

use super::Stage;
use crate::app::tasks::{Task, Timer};
use crate::app::{Effect, Model, World};
use crate::game::Help;
use game_2048_coach::question::{Effort, best};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    /// Shows each move before playing it.
    Slow,
    Normal,
    Fast,
    FlatOut,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::FlatOut];

    /// The wait between an answer and its move.
    pub(super) fn wait(self) -> Task {
        Task::Wait { timer: Timer::Autoplay, milliseconds: [1000, 220, 40, 0][self as usize] }
    }

    pub(super) fn effort(self) -> Effort {
        Effort::Time([40_000, 30_000, 10_000, 500][self as usize])
    }
}

impl Model {
    pub(in crate::app) fn start_autoplay(&mut self, speed: Speed) {
        if !self.game().position().is_over() {
            self.hand_to_coach();
            self.drop_stale_advice();
            (self.assist.stage, self.assist.autoplay) = (Stage::Asking, Some(speed));
        }
    }

    /// Plays the best move of the answer, and asks about the next.
    pub(super) fn play_advice(&mut self, world: &dyn World) {
        let (Stage::Answered(outlooks), Some(speed), false) =
            (self.assist.stage, self.assist.autoplay, self.paused)
        else {
            return;
        };
        let Some((direction, _)) = best(&outlooks) else { return self.assist.stop(Stage::Idle) };
        self.current.game.add_help(Help::Autoplay);
        self.play(direction, world);
        if matches!(speed, Speed::Fast | Speed::FlatOut) {
            // Nobody could follow the motion or the announcements.
            let is_show =
                |it: &_| matches!(it, Effect::Animate(_) | Effect::ShowGain(_) | Effect::Say(_));
            self.effects.retain(|effect| !is_show(effect));
        }
        self.start_autoplay(speed);
    }
}
