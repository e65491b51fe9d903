//! What makes a puzzle interesting, and how hard it is, by what simple players would do.

use game_2048_coach::corner::{is_cornered, keeps_corner};
use game_2048_coach::engine::packed::Packed;
use game_2048_coach::engine::puzzle_solver::PuzzleSolver;
use game_2048_coach::learn::bank::{HARDEST, Theme};
use game_2048_coach::question::{Puzzle, slid, with_tile};
use game_2048_rules::board::{Board, Direction};

fn gain(mut board: Board, direction: Direction) -> u64 {
    board.slide(direction).gained
}

fn legal(board: &Board) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().filter(|&way| board.can_slide(way))
}

fn stays(board: &Board, direction: Direction) -> bool {
    !is_cornered(board) || keeps_corner(board, &slid(*board, direction))
}

pub fn theme(board: &Board, first: Direction) -> Theme {
    let most = legal(board).map(|way| gain(*board, way)).max().unwrap_or(0);
    match gain(*board, first) {
        _ if !stays(board, first) && legal(board).any(|way| stays(board, way)) => Theme::Corner,
        0 if most > 0 => Theme::Restraint,
        0 => Theme::Quiet,
        gained if gained < most => Theme::Order,
        _ => Theme::Side,
    }
}

/// Whether some other move looks at least as good, by the corner first and then by what it merges.
pub fn is_tempting(board: &Board, first: Direction) -> bool {
    let looks = |way| (stays(board, way), gain(*board, way));
    legal(board).any(|way| way != first && looks(way) >= looks(first))
}

/// Each grade is solved about 0.45 times as often as the one before it.
pub fn grade(puzzle: &Puzzle, solver: &mut PuzzleSolver) -> u8 {
    let grade = -solving_chance(puzzle, solver).log2() / 1.15;
    (grade as u8).clamp(1, HARDEST)
}

/// The chance that a simple player solves the puzzle: one who likes the corner and the largest
/// merge, and always sees a goal that is one move away.
fn solving_chance(puzzle: &Puzzle, solver: &mut PuzzleSolver) -> f64 {
    let Puzzle { board, moves, .. } = *puzzle;
    let Some(packed) = Packed::new(&board).filter(|_| moves > 1) else { return 1.0 };
    let most = legal(&board).map(|way| gain(board, way)).max();
    let liking = |way| {
        let merges_most = Some(gain(board, way)) == most;
        f64::from((1 + 3 * u8::from(merges_most)) * (1 + 2 * u8::from(stays(&board, way))))
    };
    let mut chance = 0.0;
    for (way, reply) in Direction::ALL.into_iter().zip(solver.replies(packed, moves)) {
        let Some(reply) = reply.filter(|reply| reply.wins) else { continue };
        let go_on = |(cell, tile)| {
            let board = with_tile(slid(board, way), cell, tile);
            solving_chance(&Puzzle { board, moves: moves - 1, ..*puzzle }, solver)
        };
        chance += liking(way) * reply.tile.map_or(1.0, go_on);
    }
    chance / legal(&board).map(liking).sum::<f64>()
}
