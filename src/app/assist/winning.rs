//! The coach plays to last, and knows nothing of the goal. A player who can win wants to be told.

use crate::board::{Board, Direction, Tile};
use crate::coach::question::{Grade, Hint, slid};
use crate::coach::reason::{Kind, Reason};

/// Recommends the safest move that wins, if there is one that the review would not call a mistake.
pub fn favour(hint: Hint, board: &Board, goal: Tile) -> Hint {
    let wins = |way| board.top_tile() < Some(goal) && slid(*board, way).top_tile() == Some(goal);
    let winner = [Grade::Best, Grade::Equal, Grade::Weak].into_iter().find_map(|grade| {
        Direction::ALL
            .into_iter()
            .find(|&way| hint.grades[way as usize] == Some(grade) && wins(way))
    });
    let (Some(direction), Some(half)) = (winner, board.top_tile()) else { return hint };
    let mut grades = hint.grades;
    for (way, grade) in Direction::ALL.into_iter().zip(&mut grades) {
        if way == direction {
            *grade = Some(Grade::Best);
        } else if *grade == Some(Grade::Best) {
            *grade = Some(Grade::Equal);
        }
    }
    let halves = (0..).zip(board.cells()).filter(|(_, cell)| **cell == Some(half));
    let cells = halves.fold(0, |cells, (index, _)| cells | 1 << index);
    let reason = Reason { kind: Kind::Merges, direction, tile: goal, other: half, cells };
    Hint { grades, reason: Some(reason), ..hint }
}
