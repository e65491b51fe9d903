//! Answers a question a slice at a time, so that a worker can take messages between slices.

use game_2048_rules::board::Board;

use super::appraising::{CLOSE_BUDGET, ExactChances, Unfinished, appraise};
use super::chances::ChancesJob;
use super::deepening::Deepening;
use super::estimate::Adviser;
use super::exact::Solver;
use super::judging::JudgingJob;
use super::progress::Progress;
use super::puzzle_solver;
use super::searcher::Searcher;
use crate::question::{Answer, Appraisal, Question, Terms, WeightsFile};

/// Answers questions. Until it has [learnt](Self::learn) the weights, it plays by a simple formula.
pub struct Engine {
    searcher: Searcher,
    solver: Solver,
}

/// A question that is being answered. Jobs share the engine's cache, so only the latest one may be
/// worked on.
pub struct Job(Work);

enum Work {
    Advising(Deepening),
    FindingChances(Box<ChancesJob>),
    Appraising { terms: Terms, board: Board, exact: ExactChances },
    Judging(JudgingJob),
    Answered(Answer),
}

impl Engine {
    /// An engine without weights.
    pub fn new() -> Self {
        Self { searcher: Searcher::new(), solver: Solver::default() }
    }

    /// Loads a file of weights. Returns false if it is damaged.
    pub fn learn(&mut self, file: WeightsFile, bytes: &[u8]) -> bool {
        self.searcher.networks.load(file, bytes).is_some()
    }

    /// Starts on a question. Call [`work`](Self::work) until it returns the answer.
    pub fn begin(&mut self, question: Question) -> Job {
        Job(match question {
            Question::Advice { rules, board, effort } => {
                Work::Advising(self.searcher.begin_advice(board, rules, effort))
            }
            Question::Chances { rules, board, effort, target, must_be_exact } => {
                let search = self.searcher.begin_advice(board, rules, effort);
                match ChancesJob::new(search, target, must_be_exact, &self.solver) {
                    Ok(job) => Work::FindingChances(Box::new(job)),
                    Err(cause) => Work::Answered(Answer::Chances(Err(cause))),
                }
            }
            Question::Appraisal { terms, board } => {
                Work::Appraising { terms, board, exact: ExactChances::new(&board, &terms) }
            }
            Question::Judgement { terms, moves, end } => {
                Work::Judging(JudgingJob::new(terms, moves, end))
            }
            Question::Puzzle(puzzle) => {
                Work::Answered(Answer::Puzzle(puzzle_solver::replies(&puzzle)))
            }
        })
    }

    /// Works for a few milliseconds. `elapsed` is the microseconds since the job began. With it, a
    /// slow device still keeps to a time budget.
    pub fn work(&mut self, job: &mut Job, elapsed: u32) -> Progress {
        match &mut job.0 {
            Work::Advising(search) => {
                if self.searcher.advise(search, elapsed) {
                    return Progress::Done(Answer::Advice(search.outlooks));
                }
                Progress::Searching
            }
            Work::FindingChances(job) => job.work(&mut self.searcher, &mut self.solver, elapsed),
            Work::Appraising { terms, board, exact } => match exact.work(&mut self.solver) {
                Ok(exact) => {
                    let found = appraise(&mut self.searcher, *board, terms, exact, CLOSE_BUDGET);
                    Progress::Done(Answer::Appraisal(found))
                }
                Err(Unfinished(share)) => Progress::Solving(share),
            },
            Work::Judging(job) => job.work(&mut self.searcher, &mut self.solver),
            Work::Answered(answer) => Progress::Done(answer.clone()),
        }
    }

    /// Answers a question in one go, for callers that can block.
    pub fn answer(&mut self, question: Question) -> Answer {
        let mut job = self.begin(question);
        loop {
            if let Progress::Done(answer) = self.work(&mut job, 0) {
                return answer;
            }
        }
    }

    /// The evaluator that advice on this board comes from.
    pub fn adviser(&self, board: &Board) -> Adviser {
        self.searcher.adviser(board)
    }

    /// Estimates as [`Question::Appraisal`] does, but with this many times the strongest judge's budget.
    pub fn appraise(&mut self, board: Board, terms: &Terms, times_the_budget: u32) -> Appraisal {
        appraise(&mut self.searcher, board, terms, None, times_the_budget * CLOSE_BUDGET)
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}
