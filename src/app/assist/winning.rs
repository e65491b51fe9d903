//! The coach plays to survive, and knows nothing of the goal. But a player who can win with the next
//! move wants to be told so.

use crate::board::{Board, Direction, Tile};
use game_2048_coach::hint::Hint;
use game_2048_coach::question::slid;
use game_2048_coach::reason::{Kind, Reason};
use game_2048_coach::verdict::Grade;

/// Recommends the best graded move that wins, unless the analysis would call it a mistake.
pub fn favour(hint: Hint, board: &Board, goal: Tile) -> Hint {
    let wins = |way| board.top_tile() < Some(goal) && slid(*board, way).top_tile() == Some(goal);
    let grade = |way: &Direction| hint.grades[*way as usize].unwrap_or(Grade::Blunder);
    let winners =
        Direction::ALL.into_iter().filter(|way| grade(way) < Grade::Mistake && wins(*way));
    let (Some(direction), Some(half)) = (winners.min_by_key(grade), board.top_tile()) else {
        return hint;
    };
    // Only one move may be graded best, so the coach's own choice becomes an equal.
    let mut grades = hint.grades.map(|it| it.map(|grade| grade.max(Grade::Equal)));
    grades[direction as usize] = Some(Grade::Best);
    let halves = (0..).zip(board.cells()).filter(|(_, cell)| **cell == Some(half));
    let cells = halves.fold(0, |cells, (index, _)| cells | 1 << index);
    let reason =
        Reason { tile: goal, other: half, cells, ..Reason::plain(Kind::Merges, direction) };
    Hint { grades, reason: Some(reason), ..hint }
}
