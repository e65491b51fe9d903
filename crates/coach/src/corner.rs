//! The strategy that hints and lessons teach: keep the largest tile in a corner.

use game_2048_rules::board::{Board, Tile};

/// A bit for each corner that holds the largest tile. A 2 or a 4 needs no corner.
pub(crate) fn held_corners(board: &Board) -> u64 {
    let (cells, columns) = (board.cells(), board.size().columns());
    let top = board.top_tile().max(Some(Tile::FOUR.doubled()));
    let corners = [0, columns - 1, cells.len() - columns, cells.len() - 1];
    corners.iter().fold(0, |held, &cell| held | u64::from(cells[cell] == top) << cell)
}

/// Whether a corner holds the largest tile.
pub fn is_cornered(board: &Board) -> bool {
    held_corners(board) != 0
}

/// Whether one and the same corner holds the largest tile on both boards.
pub fn keeps_corner(before: &Board, after: &Board) -> bool {
    held_corners(before) & held_corners(after) != 0
}
