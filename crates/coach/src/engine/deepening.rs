//! Iterative deepening: a search that looks one move further each time, while its effort lasts.
//!
//! Effort is spent in *work*: estimated nanoseconds, which are added up and not measured. So a
//! budget can be finer than a browser's clock, and an answer is the same on every machine, unless the
//! real clock cuts a timed search short. A depth that is interrupted resumes from the cache.

use game_2048_rules::board::Board;
use game_2048_rules::game::Rules;

use super::cache::Cache;
use super::danger::Danger;
use super::evaluator::Evaluator;
use super::grid::Grid;
use super::search::{OutOfWork, Search};
use crate::question::{Effort, Outlooks, best};

/// The work that is done before the caller gets control back.
const SLICE: u64 = 4_000_000;
/// After this much work, a search by depth settles for the last depth that it finished.
const MOST_WORK: u64 = 2_000_000_000;

/// Advice looks this many moves ahead after every move, so that a poor one still gets a fair figure.
/// Further than that it looks only after those that may be the best.
const FULL_WIDTH: u8 = 3;

pub struct Deepening {
    pub board: Board,
    pub rules: Rules,
    pub effort: Effort,
    /// With this, the search saves its time where the board is safe or the best move is plain.
    danger: Option<Danger>,
    /// The last depth that was finished.
    depth: u8,
    /// What the search found at that depth.
    pub outlooks: Outlooks,
    work: u64,
    /// The work that had been done when the depth before the last, and the last, were finished.
    milestones: [u64; 2],
}

impl Deepening {
    pub fn new(board: Board, rules: Rules, effort: Effort, danger: Option<Danger>) -> Self {
        let (outlooks, milestones) = ([None; 4], [0; 2]);
        Self { board, rules, effort, danger, depth: 0, outlooks, work: 0, milestones }
    }

    /// Whether its time budget has passed on the real clock, and it has some answer to give.
    pub fn is_out_of_time(&self, elapsed_microseconds: u32) -> bool {
        self.depth > 0
            && matches!(self.effort, Effort::Time(budget) if elapsed_microseconds >= budget)
    }

    /// Works for one slice. Returns whether the search is over.
    pub fn run_slice<G: Grid, E: Evaluator<G>>(
        &mut self,
        grid: G,
        evaluator: &E,
        cache: &mut Cache,
    ) -> bool {
        let (rules, slice_end) = (self.rules.description(), self.work + SLICE);
        let mut search = Search { evaluator, rules, cache, work: self.work, limit: 0 };
        loop {
            search.limit = self.allowed().min(slice_end);
            let found = if self.danger.is_some() && self.depth >= FULL_WIDTH {
                search.deepen_the_best(grid, self.depth + 1, self.outlooks)
            } else {
                search.outlooks(grid, self.depth + 1)
            };
            self.work = search.work;
            match found {
                Err(OutOfWork) => return self.work >= self.allowed(),
                Ok(outlooks) => (self.outlooks, self.depth) = (outlooks, self.depth + 1),
            }
            self.milestones = [self.milestones[1], self.work];
            let is_over = match self.effort {
                Effort::Depth(depth) => self.depth >= depth,
                Effort::Time(_) => {
                    self.depth >= Effort::DEEPEST
                        || self.is_decided(E::MARGIN)
                        || self.forecast(grid) > self.allowed()
                }
            };
            if is_over {
                return true;
            }
        }
    }

    /// The most work that the whole search may do.
    fn allowed(&self) -> u64 {
        let Effort::Time(microseconds) = self.effort else { return MOST_WORK };
        let budget = u64::from(microseconds) * 1000;
        match (self.danger, best(&self.outlooks)) {
            (Some(danger), Some((_, outlook))) => danger.worth(budget, outlook),
            _ => budget,
        }
    }

    /// Whether only one move is left to choose.
    fn is_decided(&self, margin: f32) -> bool {
        let outlooks = self.outlooks.iter().flatten();
        let Some((_, highest)) = best(&self.outlooks).filter(|_| self.danger.is_some()) else {
            return outlooks.count() <= 1;
        };
        self.depth > FULL_WIDTH
            && outlooks.filter(|&&it| it >= highest * (1.0 - margin)).count() <= 1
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
