//! Mirror images and near repeats.

use crate::board::Board;
use crate::coach::question::{Puzzle, exponent};

/// One of the eight ways to turn or mirror a 4×4 board.
pub fn turned(board: &Board, way: usize) -> Board {
    let mut turned = *board;
    for (index, cell) in turned.cells_mut().iter_mut().enumerate() {
        let index = if way & 4 == 0 { index } else { index % 4 * 4 + index / 4 };
        *cell = board.cells()[index ^ [0, 0b0011, 0b1100, 0b1111][way & 3]];
    }
    turned
}

/// Where the tiles lie that could be part of the goal, and how far each is below it. It is the same
/// for a mirror image, for the same shape in larger tiles, and whatever lies between them.
pub fn skeleton(Puzzle { board, goal, moves }: &Puzzle) -> Vec<u8> {
    let below = |cell: &Option<_>| {
        let steps = goal.exponent() - exponent(cell);
        if cell.is_some() && steps <= *moves { steps } else { 0 }
    };
    (0..8)
        .map(|way| turned(board, way).cells().iter().map(below).collect())
        .min()
        .unwrap_or_default()
}
