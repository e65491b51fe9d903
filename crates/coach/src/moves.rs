//! The two halves of a turn, the slide and the new tile, as functions from board to board.

use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::Rules;

/// Each tile that the rules may deal on a board that has slid: its cell, the tile and its chance.
pub fn deals(slid: &Board, rules: Rules) -> Vec<(usize, Tile, f32)> {
    let four = rules.description().four_one_in.map_or(0.0, |odds| (odds as f32).recip());
    let (gaps, mut deals) = (slid.gaps().count_ones() as f32, Vec::new());
    for (cell, _) in slid.cells().iter().enumerate().filter(|(_, tile)| tile.is_none()) {
        deals.push((cell, Tile::TWO, (1.0 - four) / gaps));
        deals.extend((four > 0.0).then_some((cell, Tile::FOUR, four / gaps)));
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
