//! Recognises puzzles that are mirror images or near repeats of each other.

use game_2048_coach::learn::bank::Row;
use game_2048_coach::question::exponent;
use game_2048_rules::board::{Board, Size, Tile};

/// One of the eight ways to turn or mirror a 4×4 board.
pub fn turned(board: &Board, way: usize) -> Board {
    let mut turned = *board;
    for (index, cell) in turned.cells_mut().iter_mut().enumerate() {
        let index = if way & 4 == 0 { index } else { index % 4 * 4 + index / 4 };
        *cell = board.cells()[index ^ [0, 0b0011, 0b1100, 0b1111][way & 3]];
    }
    turned
}

/// Two rows that share either of these fingerprints are too alike. Neither changes when the board
/// is mirrored or all its tiles are doubled.
pub fn fingerprints(row: &Row) -> [Vec<u8>; 2] {
    // Sliding a diagonal of tiles draws the first move as a board, which can then be mirrored.
    let mut wall = Board::empty(Size::DEFAULT);
    for cell in [0, 5, 10, 15] {
        wall.cells_mut()[cell] = Some(Tile::TWO);
    }
    wall.slide(row.first);
    let least = |of: &dyn Fn(usize) -> Vec<u8>| (0..8).map(of).min().unwrap_or_default();
    // All the tiles that could be part of the goal, whatever lies between them.
    let parts = least(&|way| shape(row, way, row.puzzle.moves));
    // The same idea: the largest tiles, with one first move, theme and length.
    let idea = least(&|way| {
        let first = turned(&wall, way).cells().iter().map(exponent).collect();
        [shape(row, way, 3), first, vec![row.theme as u8, row.puzzle.moves]].concat()
    });
    [parts, idea]
}

/// How many doublings each tile is from the goal, or 0 if that is more than `most`.
fn shape(Row { puzzle, .. }: &Row, way: usize, most: u8) -> Vec<u8> {
    let steps = |cell: &Option<Tile>| cell.map(|tile| puzzle.goal.exponent() - tile.exponent());
    let board = turned(&puzzle.board, way);
    board.cells().iter().map(|cell| steps(cell).filter(|&it| it <= most).unwrap_or(0)).collect()
}
