//! The two halves of a turn, the slide and the new tile, as functions from board to board.

use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::Rules;

/// Each tile that the rules deal, with its chance.
#[inline(always)]
pub fn new_tiles(rules: Rules) -> impl Iterator<Item = (Tile, f64)> {
    let four = rules.description().four_one_in.map_or(0.0, |odds| f64::from(odds).recip());
    [(Tile::TWO, 1.0 - four), (Tile::FOUR, four)].into_iter().filter(|(_, odds)| *odds > 0.0)
}

/// Each tile that the rules may deal on a board that has slid: its cell, the tile and its chance.
pub fn deals(slid: &Board, rules: Rules) -> Vec<(usize, Tile, f32)> {
    let (gaps, mut deals) = (slid.gaps().count_ones() as f32, Vec::new());
    for (cell, _) in slid.cells().iter().enumerate().filter(|(_, tile)| tile.is_none()) {
        deals.extend(new_tiles(rules).map(|(tile, odds)| (cell, tile, odds as f32 / gaps)));
    }
    deals
}

/// The board after a slide, before its new tile.
pub fn slid(mut board: Board, direction: Direction) -> Board {
    board.slide(direction);
    board
}

/// The board with a tile put on a cell.
pub fn with_tile(mut board: Board, cell: usize, tile: Tile) -> Board {
    board.cells_mut()[cell] = Some(tile);
    board
}

/// The exponent of a cell's tile, or 0 for an empty cell.
pub fn exponent(cell: &Option<Tile>) -> u8 {
    Tile::to_byte(*cell)
}

/// Twice the board's largest tile.
pub fn next_tile(board: &Board) -> Tile {
    board.top_tile().unwrap_or(Tile::TWO).doubled()
}
