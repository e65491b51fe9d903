//! The chance of a target that is nearly made, for a player who goes for it. A board that is about
//! to be lost has an outlook of 0, but may make its tile first.

use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::Rules;

use crate::engine::neighbours::{neighbour, stay_put};
use crate::question::{deals, slid, with_tile};

/// With more gaps than this, there are too many new tiles to try two in a row.
const FEW_GAPS: u32 = 4;

/// Whether this move merges two tiles into `target`.
pub fn makes(board: &Board, way: Direction, target: Tile) -> bool {
    sum_below(&slid(*board, way), target) < sum_below(board, target)
}

/// The chance of making `target` by a chain that is sure to merge, or else with this move or one of
/// the next two. On a roomy board, only the next one is tried.
pub fn chance_soon(board: &Board, way: Direction, rules: Rules, target: Tile) -> f32 {
    let next = slid(*board, way);
    if has_sure_chain(&next, target) {
        return 1.0;
    }
    chance_within(
        board,
        way,
        rules,
        target,
        if next.gaps().count_ones() <= FEW_GAPS { 2 } else { 1 },
    )
}

/// Whether a run of merges makes `target`, whichever new tiles come.
pub(super) fn has_sure_chain(board: &Board, target: Tile) -> bool {
    let cells = || 0..board.size().area();
    let walls: Vec<usize> = cells().filter(|&cell| board.cells()[cell] >= Some(target)).collect();
    // Two equal walls could merge, and so shift the chain.
    let walls_differ =
        (board.sum() - sum_below(board, target)).count_ones() as usize == walls.len();
    let mut halves = cells().filter(|&cell| board.cells()[cell].map(Tile::doubled) == Some(target));
    walls_differ && halves.any(|cell| can_double(board, &walls, cell))
}

/// Whether the tile on `cell` is sure to double, by slides that move neither it nor the `larger` ones.
/// That takes an equal neighbour, or one of half its value that is sure to double first.
fn can_double(board: &Board, larger: &[usize], cell: usize) -> bool {
    let (size, tile, fixed) = (board.size(), board.cells()[cell], [larger, &[cell]].concat());
    let mut ways = Direction::ALL.into_iter().filter(|&way| stay_put(size, &fixed, way));
    ways.any(|way| {
        let feeder = (0..size.area()).find(|&it| neighbour(size, it, way) == Some(cell));
        feeder.is_some_and(|feeder| {
            let other = board.cells()[feeder];
            other == tile || other.map(Tile::doubled) == tile && can_double(board, &fixed, feeder)
        })
    })
}

/// The chance of making `target` with this move or within `more` further ones.
fn chance_within(board: &Board, way: Direction, rules: Rules, target: Tile, more: u8) -> f32 {
    if makes(board, way, target) {
        return 1.0;
    }
    let next = slid(*board, way);
    // A tile doubles at most once in a move, and each move is dealt at most a 4.
    let can_be_part = |tile: &&Tile| **tile < target && tile.value() << more >= target.value();
    let parts: u64 = next.cells().iter().flatten().filter(can_be_part).map(|it| it.value()).sum();
    if more == 0 || parts + 4 * u64::from(more) < target.value() {
        return 0.0;
    }
    let after_deal = |(cell, tile, odds): (usize, Tile, f32)| {
        let board = with_tile(next, cell, tile);
        let ways = Direction::ALL.into_iter().filter(|&way| board.can_slide(way));
        let chances = ways.map(|way| chance_within(&board, way, rules, target, more - 1));
        odds * chances.fold(0.0, f32::max)
    };
    deals(&next, rules).into_iter().map(after_deal).sum::<f32>().min(1.0)
}

/// The sum of the tiles that are smaller than `target`.
pub fn sum_below(board: &Board, target: Tile) -> u64 {
    board.cells().iter().flatten().filter(|&&tile| tile < target).map(|tile| tile.value()).sum()
}
