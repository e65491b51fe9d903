//! Answers a question a slice at a time, so that a worker can take messages between slices.

use game_2048_rules::board::{Board, Direction};
use game_2048_rules::game::Rules;

use super::deepening::Deepening;
use super::hint::hint;
use super::searcher::{Player, Searcher};
use super::weights::Networks;
use super::{review, solver};
use crate::question::{Answer, Appraisal, Judged, Question};

/// How many moves of a review fill a slice.
const REVIEW_SLICE: usize = 8;

/// Answers questions. Until it has [learnt](Self::learn) the weights, it plays by a simple formula.
pub struct Engine {
    searcher: Searcher,
}

/// A question that is being answered. Jobs share the engine's cache, so only the latest one may be
/// worked on.
pub struct Job(Progress);

enum Progress {
    Advising(Deepening),
    Reviewing { rules: Rules, moves: Vec<(Board, Direction)>, end: Board, judged: Vec<Judged> },
    Answered(Answer),
}

impl Engine {
    /// An engine without weights.
    pub fn new() -> Self {
        Self { searcher: Searcher::new() }
    }

    /// Loads the file of weights. Returns false if it is damaged.
    pub fn learn(&mut self, file: &[u8]) -> bool {
        self.searcher.networks = Networks::read(file);
        self.searcher.networks.is_some()
    }

    /// Starts on a question. Call [`work`](Self::work) until it returns the answer.
    pub fn begin(&mut self, question: Question) -> Job {
        Job(match question {
            Question::Advice { rules, board, effort } => {
                Progress::Advising(self.searcher.begin(board, rules, effort))
            }
            Question::Review { rules, moves, end } => {
                Progress::Reviewing { rules, moves, end, judged: Vec::new() }
            }
            Question::Hint { rules, board } => {
                Progress::Answered(Answer::Hint(hint(&board, rules, &self.appraise(board, rules))))
            }
            Question::Puzzle(puzzle) => {
                Progress::Answered(Answer::Puzzle(solver::replies(&puzzle)))
            }
        })
    }

    /// Works for a few milliseconds, and returns the answer once there is one. `elapsed` is the
    /// microseconds since the job began. With it, a slow device still keeps to a time budget.
    pub fn work(&mut self, job: &mut Job, elapsed: u32) -> Option<Answer> {
        match &mut job.0 {
            Progress::Advising(search) => {
                let is_over = search.is_out_of_time(elapsed)
                    || self.searcher.run_slice(search, Player::Expert);
                is_over.then_some(Answer::Advice(search.outlooks))
            }
            Progress::Reviewing { rules, moves, end, judged } => {
                for index in (judged.len()..moves.len()).take(REVIEW_SLICE) {
                    let next = moves.get(index + 1).map_or(&*end, |(board, _)| board);
                    judged.push(review::judge(&mut self.searcher, moves[index], next, *rules));
                }
                (judged.len() == moves.len()).then(|| Answer::Review(std::mem::take(judged)))
            }
            Progress::Answered(answer) => Some(answer.clone()),
        }
    }

    /// Answers a question in one go, for callers that can block.
    pub fn answer(&mut self, question: Question) -> Answer {
        let mut job = self.begin(question);
        loop {
            if let Some(answer) = self.work(&mut job, 0) {
                return answer;
            }
        }
    }

    /// The appraisal of a board on which its hint and its review are based.
    pub fn appraise(&mut self, board: Board, rules: Rules) -> Appraisal {
        review::appraise(&mut self.searcher, board, rules)
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}
