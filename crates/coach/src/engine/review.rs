//! Judges a board for an ordinary player, and the move and the tile that followed it.

use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::Rules;

use super::packed::Packed;
use super::puzzle_solver::PuzzleSolver;
use super::searcher::{Player, Searcher};
use crate::question::{Appraisal, Effort, Judged, Luck, WeightsFile, best, deals, slid, with_tile};
use crate::verdict::Verdict;

const EFFORT: Effort = Effort::Time(300);
/// With more gaps than this, any new tile is as good as another, and luck is not measured.
const MOST_GAPS: u32 = 16;
/// With this many gaps or fewer, the new tile matters more, and is searched one move deeper.
const FEW_GAPS: u32 = 3;
/// A player is told of a missed merge only if it takes at most this many moves.
const LONGEST_MISS: u8 = 5;
/// The smallest tile for which a missed merge is worth telling.
const SMALLEST_MISS: u64 = 128;

pub fn appraise(searcher: &mut Searcher, board: Board, rules: Rules) -> Appraisal {
    let has_expert = searcher.networks.expert.is_some() && Packed::<4>::new(&board).is_some();
    let expert = has_expert.then(|| searcher.outlooks(board, rules, Player::Expert, EFFORT));
    Appraisal {
        outlooks: searcher.outlooks(board, rules, Player::Ordinary, EFFORT),
        expert: expert.as_ref().and_then(best).map(|(direction, _)| direction),
        is_rough: WeightsFile::for_board(&board).is_some_and(|it| !searcher.networks.has(it)),
    }
}

pub fn judge(
    searcher: &mut Searcher,
    (board, played): (Board, Direction),
    next: &Board,
    rules: Rules,
) -> Judged {
    let appraisal = appraise(searcher, board, rules);
    // A puzzle must not reward a move that a hint would warn of.
    let is_safe = |&(_, first): &_| !Verdict::new(&board, &appraisal, first).is_mistake();
    let missed = missed_merge(&board, played, rules).filter(is_safe);
    Judged {
        appraisal,
        luck: luck(searcher, slid(board, played), next, rules),
        missed: missed.map(|(moves, _)| moves),
    }
}

/// Compares the tile that came with all that could have. Each gets the same search, so luck
/// averages to zero.
fn luck(searcher: &mut Searcher, slid: Board, next: &Board, rules: Rules) -> Luck {
    let gaps = slid.gaps().count_ones();
    if !(1..=MOST_GAPS).contains(&gaps) {
        return Luck::default();
    }
    let effort = Effort::Depth(if gaps <= FEW_GAPS { 2 } else { 1 });
    let mut worth = |board| {
        let outlooks = searcher.outlooks(board, rules, Player::Ordinary, effort);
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
