//! Judges the moves of a game, and the tiles that followed them.

use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::Rules;

use super::appraising::{CLOSE_BUDGET, ExactChances, Unfinished, appraise};
use super::exact::Solver;
use super::progress::Progress;
use super::puzzle_solver::PuzzleSolver;
use super::searcher::{Player, Searcher};
use crate::question::{
    Answer, Appraisal, Effort, Judge, Judged, Luck, PerMove, Terms, best, deals, slid, with_tile,
};
use crate::verdict::{DOUBT, MISTAKE, Verdict};

/// A long game has no time for a close look at every move. So the strongest judge tries these
/// budgets first, in microseconds, and stops at the first that finds less than the loss beside it.
const QUICK_LOOKS: [(u32, f32); 3] = [(400, 2.0 * DOUBT), (4000, MISTAKE), (30_000, 1.5 * MISTAKE)];
/// How many moves fill a slice.
const SLICE: usize = 4;
/// With more gaps than this, any new tile is as good as another, and luck is not measured.
const MOST_GAPS: u32 = 16;
/// With this many gaps or fewer, the new tile matters more, and is searched one move deeper.
const FEW_GAPS: u32 = 3;
/// A player is told of a missed merge only if it takes at most this many moves.
const LONGEST_MISS: u8 = 5;
/// The smallest tile for which a missed merge is worth telling.
const SMALLEST_MISS: u64 = 128;

pub struct JudgingJob {
    terms: Terms,
    moves: Vec<(Board, Direction)>,
    /// The board that the last move led to.
    end: Board,
    judged: Vec<Judged>,
    /// For the move that is next.
    exact: Option<ExactChances>,
}

impl JudgingJob {
    pub fn new(terms: Terms, moves: Vec<(Board, Direction)>, end: Board) -> Self {
        Self { terms, moves, end, judged: Vec::new(), exact: None }
    }

    /// Works for one slice.
    pub fn work(&mut self, searcher: &mut Searcher, solver: &mut Solver) -> Progress {
        for index in (self.judged.len()..self.moves.len()).take(SLICE) {
            let (board, played) = self.moves[index];
            let solving = self.exact.get_or_insert_with(|| ExactChances::new(&board, &self.terms));
            let exact = match solving.work(solver) {
                Ok(exact) => exact,
                Err(Unfinished(share)) => return Progress::Solving(share),
            };
            self.exact = None;
            let next = self.moves.get(index + 1).map_or(&self.end, |(board, _)| board);
            self.judged.push(judge(searcher, (board, played), next, &self.terms, exact));
        }
        if self.judged.len() < self.moves.len() {
            return Progress::Searching;
        }
        Progress::Done(Answer::Judgement(std::mem::take(&mut self.judged)))
    }
}

fn judge(
    searcher: &mut Searcher,
    (board, played): (Board, Direction),
    next: &Board,
    terms: &Terms,
    exact: Option<PerMove>,
) -> Judged {
    let (rules, appraisal) = (terms.rules, appraise_move(searcher, (board, played), terms, exact));
    // A puzzle must not reward a move that a hint would warn of.
    let is_safe = |&(_, first): &_| !Verdict::new(&board, &appraisal, first).is_mistake();
    let missed = missed_merge(&board, played, rules).filter(is_safe);
    let lost_safety = (Judge::for_board(&board, rules) == Judge::Gentle).then(|| {
        let gentle = match appraisal.judge {
            Judge::Gentle => appraisal,
            Judge::Strongest => {
                appraise(searcher, board, &Terms { judge: Judge::Gentle, ..*terms }, None, 0)
            }
        };
        Verdict::new(&board, &gentle, played).loss()
    });
    let player = if appraisal.judge == Judge::Gentle { Player::Ordinary } else { Player::Coach };
    Judged {
        appraisal,
        luck: luck(searcher, player, slid(board, played), next, rules),
        lost_safety,
        missed: missed.map(|(moves, _)| moves),
    }
}

/// Looks at a board as closely as it takes to be sure of the move that was played.
fn appraise_move(
    searcher: &mut Searcher,
    (board, played): (Board, Direction),
    terms: &Terms,
    exact: Option<PerMove>,
) -> Appraisal {
    if terms.judge == Judge::Strongest && exact.is_none() {
        for (look, (budget, harmless_loss)) in QUICK_LOOKS.into_iter().enumerate() {
            let appraisal = appraise(searcher, board, terms, None, budget);
            let verdict = Verdict::new(&board, &appraisal, played);
            // Games are decided where they are in trouble, so such a board always gets a second look.
            if verdict.loss() < harmless_loss && (look > 0 || !verdict.is_in_trouble()) {
                return appraisal;
            }
        }
    }
    appraise(searcher, board, terms, exact, CLOSE_BUDGET)
}

/// Compares the tile that came with all that could have. Each gets the same search, so luck
/// averages to zero.
fn luck(searcher: &mut Searcher, player: Player, slid: Board, next: &Board, rules: Rules) -> Luck {
    let gaps = slid.gaps().count_ones();
    if !(1..=MOST_GAPS).contains(&gaps) {
        return Luck::default();
    }
    let effort = Effort::Depth(if gaps <= FEW_GAPS { 2 } else { 1 });
    let mut worth = |board| {
        let outlooks = searcher.outlooks(board, rules, player, effort);
        best(&outlooks).map_or(0.0, |(_, outlook)| outlook.min(1.0))
    };
    let mut luck = Luck { got: worth(*next), mean: 0.0, odds: 0.0 };
    for (cell, tile, chance) in deals(&slid, rules) {
        let other = worth(with_tile(slid, cell, tile));
        luck.mean += chance * other;
        luck.odds += if other <= luck.got { chance } else { 0.0 };
    }
    luck
}

/// Another first move that would have forced the largest tile to double, and in how many moves.
fn missed_merge(board: &Board, played: Direction, rules: Rules) -> Option<(u8, Direction)> {
    let goal = board.top_tile().filter(|_| rules == Rules::Classic).map(Tile::doubled);
    let goal = goal.filter(|it| it.value() >= SMALLEST_MISS)?;
    let (mut solver, packed) = PuzzleSolver::new(board, goal)?;
    let (moves, first) = solver.only_solution(packed, LONGEST_MISS)?;
    (first != played).then_some((moves, first))
}
