//! Exact chances on request: for all of 3×3, or for an endgame on a larger board.

use game_2048_coach::engine::check_solvable;
use game_2048_coach::question::{Appraisal, Chances, Effort, Question};

use super::state::Analysis;
use crate::app::task::{Asker, Task, Weights};

/// The area of 3×3, which is the largest board that can be solved whole.
const LARGEST_SOLVED_WHOLE: usize = 9;

/// The exact chances on the board on show, for play that holds its large tiles in place.
pub enum Endgame {
    Solving,
    Solved(Chances),
    /// The solver ran out of memory.
    TooLarge,
}

impl Analysis {
    /// Whether asking for exact chances would give some for the board on show.
    pub fn can_solve(&self) -> bool {
        !self.wants_exact && self.appraisal().is_some_and(|it| self.is_solvable(it))
    }

    fn is_solvable(&self, appraisal: &Appraisal) -> bool {
        !appraisal.is_exact && check_solvable(self.board(), appraisal.target).is_ok()
    }

    /// Whether the board on show is waiting for the solver, which is working through all of 3×3.
    pub fn is_solving_whole(&self) -> bool {
        let is_waiting = self.appraisal().is_none() && !self.shown().position().is_over();
        self.judging.terms.solves_3x3 && is_waiting && self.failure.is_none()
    }

    pub(super) fn is_solved_whole(&self) -> bool {
        self.board().size().area() <= LARGEST_SOLVED_WHOLE
    }

    /// `None` unless the player has asked for exact chances, and the board on show is an endgame.
    pub fn endgame(&self) -> Option<Endgame> {
        match self.last_endgame.filter(|(board, _)| board == self.board()) {
            Some((_, chances)) => Some(chances.map_or(Endgame::TooLarge, Endgame::Solved)),
            None => self.endgame_task().map(|_| Endgame::Solving),
        }
    }

    pub(super) fn endgame_task(&self) -> Option<Task> {
        let (rules, board) = (self.copy.game.rules(), *self.board());
        let is_new = self.last_endgame.is_none_or(|(solved, _)| solved != board);
        let is_wanted = self.wants_exact && is_new && !self.is_solved_whole();
        let target = self.appraisal().filter(|it| is_wanted && self.is_solvable(it))?.target;
        let effort = Effort::Depth(1);
        let question = Question::Chances { rules, board, effort, target, must_be_exact: true };
        Some(Task::Ask { asker: Asker::Endgame, question, weights: Weights::Wanted })
    }
}
