//! Answers questions, a slice at a time, with the best judge that it has for each board.

mod cache;
pub mod grid;
mod hint;
mod judge;
pub mod layouts;
pub mod network;
pub mod packed;
mod reviewing;
mod search;
pub mod solver;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod tidiness;
pub mod weights;

use std::cell::LazyCell;

use super::question::{Answer, Effort, Judged, Outlooks, Question};
use cache::Cache;
use game_2048_rules::board::{Board, Direction};
use game_2048_rules::game::Rules;
use grid::Grid;
use judge::{Judge, Swayed};
use packed::Packed;
use search::{Search, Spent};
use tidiness::{PackedTidiness, Tidiness};
use weights::Networks;

// Work is counted in the nanoseconds of `Judge::cost`, so that no answer depends on a clock.
const SLICE: u64 = 4_000_000;
/// A search by depth stops here, at the deepest depth that it has finished.
const MOST_WORK: u64 = 2_000_000_000;
/// How many moves of a review fill a slice.
const REVIEW_SLICE: usize = 8;

pub struct Engine {
    networks: Option<Networks>,
    tidy_three: LazyCell<PackedTidiness<3>>,
    tidy_four: LazyCell<PackedTidiness<4>>,
    cache: Cache,
}

/// Whose prospects to judge.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Player {
    Expert,
    Ordinary,
}

/// A search that looks one move further each time, for as long as its effort allows.
struct Deepening {
    board: Board,
    rules: Rules,
    player: Player,
    effort: Effort,
    depth: u8,
    outlooks: Outlooks,
    work: u64,
    /// The work that had been done when the depth before the last, and the last, were finished.
    milestones: [u64; 2],
}

/// A question that is being answered. The engine can have only one at a time.
pub struct Job(Stage);

enum Stage {
    Advising(Deepening),
    Reviewing { rules: Rules, moves: Vec<(Board, Direction)>, end: Board, answer: Vec<Judged> },
    Answered(Answer),
}

impl Engine {
    pub fn new() -> Self {
        Self {
            networks: None,
            tidy_three: LazyCell::new(PackedTidiness::new),
            tidy_four: LazyCell::new(PackedTidiness::new),
            cache: Cache::new(),
        }
    }

    /// Takes the file of weights. Returns whether it is whole.
    pub fn learn(&mut self, file: &[u8]) -> bool {
        self.networks = Networks::read(file);
        self.networks.is_some()
    }

    pub fn begin(&mut self, question: Question) -> Job {
        Job(match question {
            Question::Advice { rules, board, effort } => {
                Stage::Advising(self.deepening(board, rules, Player::Expert, effort))
            }
            Question::Review { rules, moves, end } => {
                Stage::Reviewing { rules, moves, end, answer: Vec::new() }
            }
            Question::Hint { rules, board } => Stage::Answered(Answer::Hint(hint::hint(
                &board,
                rules,
                &self.appraise(board, rules),
            ))),
            Question::Puzzle(puzzle) => Stage::Answered(Answer::Puzzle(solver::replies(&puzzle))),
        })
    }

    /// Works for a few milliseconds, and gives the answer once there is one. `elapsed` is the
    /// microseconds since the job began, which a slow device needs to keep to its time.
    pub fn work(&mut self, job: &mut Job, elapsed: u32) -> Option<Answer> {
        match &mut job.0 {
            Stage::Advising(search) => {
                let is_late = matches!(search.effort, Effort::Time(time) if elapsed >= time);
                let is_over = is_late && search.depth > 0 || self.deepen(search);
                is_over.then_some(Answer::Advice(search.outlooks))
            }
            Stage::Reviewing { rules, moves, end, answer } => {
                for index in (answer.len()..moves.len()).take(REVIEW_SLICE) {
                    let next = moves.get(index + 1).map_or(&*end, |(board, _)| board);
                    answer.push(self.judge(moves[index], next, *rules));
                }
                (answer.len() == moves.len()).then(|| Answer::Review(std::mem::take(answer)))
            }
            Stage::Answered(answer) => Some(answer.clone()),
        }
    }

    /// The whole answer at once.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn answer(&mut self, question: Question) -> Answer {
        let mut job = self.begin(question);
        loop {
            if let Some(answer) = self.work(&mut job, 0) {
                return answer;
            }
        }
    }

    fn deepening(
        &mut self,
        board: Board,
        rules: Rules,
        player: Player,
        effort: Effort,
    ) -> Deepening {
        self.cache.forget();
        Deepening {
            board,
            rules,
            player,
            effort,
            depth: 0,
            outlooks: [None; 4],
            work: 0,
            milestones: [0; 2],
        }
    }

    /// Works for one slice. Returns whether the search is over.
    fn deepen(&mut self, search: &mut Deepening) -> bool {
        let (cache, networks, board) = (&mut self.cache, self.networks.as_ref(), search.board);
        match (networks, Packed::<4>::of(&board), Packed::<3>::of(&board)) {
            (Some(networks), Some(packed), _) => match search.player {
                Player::Expert => search.deepen(packed, &networks.expert, cache),
                // A network keeps any jumble going, where a person needs order.
                Player::Ordinary => {
                    search.deepen(packed, &Swayed(&networks.fallible, &*self.tidy_four), cache)
                }
            },
            (Some(networks), _, Some(packed)) => search.deepen(packed, &networks.small, cache),
            (None, Some(packed), _) => search.deepen(packed, &*self.tidy_four, cache),
            (None, _, Some(packed)) => search.deepen(packed, &*self.tidy_three, cache),
            (_, None, None) => search.deepen(board, &Tidiness(board.size()), cache),
        }
    }
}

impl Deepening {
    fn deepen<G: Grid>(&mut self, grid: G, judge: &impl Judge<G>, cache: &mut Cache) -> bool {
        let (deepest, allowed) = match self.effort {
            Effort::Time(microseconds) => (Effort::DEEPEST, u64::from(microseconds) * 1000),
            Effort::Depth(depth) => (depth, MOST_WORK),
        };
        let limit = allowed.min(self.work + SLICE);
        let rules = self.rules.description();
        let mut search = Search { judge, rules, cache, work: self.work, limit };
        loop {
            let found = search.outlooks(grid, self.depth + 1);
            self.work = search.work;
            match found {
                Err(Spent) => return self.work >= allowed,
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

    /// A low guess at the work done by the end of the next depth. A depth left unfinished is
    /// wasted.
    fn forecast(&self, grid: impl Grid) -> u64 {
        let growth = match self.milestones {
            // Each gap may get either tile, and a slide adds a gap or so.
            [0, _] => 4 * (u64::from(grid.gaps().count_ones()) + 1),
            [before, last] => (last / before / 3).clamp(1, 8),
        };
        self.work * growth
    }
}
