//! Iterative deepening: a search that looks one move further each time, while its effort lasts.
//!
//! Effort is spent in *work*: estimated nanoseconds, which are added up and not measured. So a
//! budget can be finer than a browser's clock, and an answer is the same on every machine, unless the
//! real clock cuts a timed search short. A depth that is interrupted resumes from the cache.

use game_2048_rules::board::Board;
use game_2048_rules::game::Rules;

use super::cache::Cache;
use super::evaluator::Evaluator;
use super::grid::Grid;
use super::search::{OutOfWork, Search};
use crate::question::{Effort, Outlooks};

/// The work that is done before the caller gets control back.
const SLICE: u64 = 4_000_000;
/// After this much work, a search by depth settles for the last depth that it finished.
const MOST_WORK: u64 = 2_000_000_000;

pub struct Deepening {
    pub board: Board,
    rules: Rules,
    effort: Effort,
    /// The last depth that was finished.
    depth: u8,
    /// What the search found at that depth.
    pub outlooks: Outlooks,
    work: u64,
    /// The work that had been done when the depth before the last, and the last, were finished.
    milestones: [u64; 2],
}

impl Deepening {
    pub fn new(board: Board, rules: Rules, effort: Effort) -> Self {
        Self { board, rules, effort, depth: 0, outlooks: [None; 4], work: 0, milestones: [0; 2] }
    }

    /// Whether its time budget has passed on the real clock, and it has some answer to give.
    pub fn is_out_of_time(&self, elapsed_microseconds: u32) -> bool {
        self.depth > 0
            && matches!(self.effort, Effort::Time(budget) if elapsed_microseconds >= budget)
    }

    /// Works for one slice. Returns whether the search is over.
    pub fn run_slice<G: Grid>(
        &mut self,
        grid: G,
        evaluator: &impl Evaluator<G>,
        cache: &mut Cache,
    ) -> bool {
        let (deepest, allowed) = match self.effort {
            Effort::Time(microseconds) => (Effort::DEEPEST, u64::from(microseconds) * 1000),
            Effort::Depth(depth) => (depth, MOST_WORK),
        };
        let limit = allowed.min(self.work + SLICE);
        let rules = self.rules.description();
        let mut search = Search { evaluator, rules, cache, work: self.work, limit };
        loop {
            let found = search.outlooks(grid, self.depth + 1);
            self.work = search.work;
            match found {
                Err(OutOfWork) => return self.work >= allowed,
                Ok(outlooks) => (self.outlooks, self.depth) = (outlooks, self.depth + 1),
            }
            self.milestones = [self.milestones[1], self.work];
            let is_timed = matches!(self.effort, Effort::Time(_));
            let is_forced = self.outlooks.iter().flatten().count() <= 1;
            if self.depth >= deepest || is_timed && (is_forced || self.forecast(grid) > allowed) {
                return true;
            }
        }
    }

    /// A low estimate of the work done by the end of the next depth. A depth that cannot be
    /// finished is not worth starting.
    fn forecast(&self, grid: impl Grid) -> u64 {
        let growth = match self.milestones {
            // Each gap may get either tile, and a slide adds a gap or so.
            [0, _] => 4 * (u64::from(grid.gaps().count_ones()) + 1),
            [before, last] => (last / before / 3).clamp(1, 8),
        };
        self.work * growth
    }
}
