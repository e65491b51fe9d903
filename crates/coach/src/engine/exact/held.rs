//! Which tiles of an endgame are held in place, so that few enough cells are left to solve it.

use game_2048_rules::board::{Board, Direction, Size, Tile};

use crate::engine::neighbours::{neighbour, stay_put};
use crate::question::Unsolvable;

/// The most cells that an endgame may leave free. Each further one takes about ten times as long.
const MOST_FREE_CELLS: usize = 8;

/// The cells of the fewest large tiles that make `board` an endgame, with the largest tile's first.
///
/// They are one tile of each of the largest values, and are packed into a corner. Any that are
/// smaller than `target` form a chain that is sure to make it, as soon as one of them has doubled.
pub fn held_cells(board: &Board, target: Tile) -> Result<Vec<usize>, Unsolvable> {
    let (size, mut choices, mut last) = (board.size(), vec![Vec::new()], None);
    let mut cause = Unsolvable::NoEndgame;
    let is_below = |tile: &&Tile, last: Option<Tile>| last.is_none_or(|last| **tile < last);
    while let Some(&tile) = board.cells().iter().flatten().filter(|it| is_below(it, last)).max() {
        // Where a value is on the board twice, either tile may be the one to hold.
        let cells = (0..size.area()).filter(|&cell| board.cells()[cell] == Some(tile));
        choices = cells
            .flat_map(|cell| choices.iter().map(move |held| [held, &[cell][..]].concat()))
            .collect();
        last = Some(tile);
        for held in &choices {
            if size.area() - held.len() <= MOST_FREE_CELLS && is_in_corner(size, held) {
                if chain_collapses(board, held, target) {
                    return Ok(held.clone());
                }
                cause = Unsolvable::NoChain;
            }
        }
    }
    Err(cause)
}

/// Whether one horizontal and one vertical slide can never move the `held` cells.
fn is_in_corner(size: Size, held: &[usize]) -> bool {
    let is_safe = |&direction: &Direction| stay_put(size, held, direction);
    [Direction::Left, Direction::Right].iter().any(is_safe)
        && [Direction::Up, Direction::Down].iter().any(is_safe)
}

/// Whether the held tiles below `target` merge one into the next, whichever new tiles come.
fn chain_collapses(board: &Board, held: &[usize], target: Tile) -> bool {
    let walls = held.iter().take_while(|&&cell| board.cells()[cell] >= Some(target)).count();
    (walls..held.len()).all(|link| {
        let halvings = (link - walls + 1) as u8;
        let wanted = target.exponent().checked_sub(halvings).and_then(Tile::from_exponent);
        let merges_into_larger = |direction| {
            neighbour(board.size(), held[link], direction) == Some(held[link - 1])
                && stay_put(board.size(), &held[..link], direction)
        };
        board.cells()[held[link]] == wanted
            && (link == walls || Direction::ALL.into_iter().any(merges_into_larger))
    })
}
