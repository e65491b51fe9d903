//! The numbers from which a model tells whether a board can be put in order again.

use game_2048_rules::board::{Board, Tile};

use super::survival::Survival;
use super::usual::Adviser;

/// How many there are.
pub const FEATURES: usize = 11;
/// So many of the first ones fall as the outlook rises. Their weights must be positive, or a better
/// outlook could give a worse chance.
pub const OUTLOOK_FEATURES: usize = 3;
/// Tiles from this size stay on the board for long.
pub(super) const LARGE_TILE: u64 = 64;
/// Tiles from this size usually lie in a chain.
const CHAIN_TILE: u64 = 256;
/// No trials are played on boards of more than sixteen cells, so no count goes beyond what those have.
const HIGHEST_COUNT: usize = 16;

/// The features of a move on `board` that has this outlook and survival.
pub(super) fn features(
    board: &Board,
    adviser: Adviser,
    outlook: f32,
    survival: Survival,
) -> [f32; FEATURES] {
    let (outlook, usual) = (outlook.clamp(f32::MIN_POSITIVE, 1.0), adviser.usual_outlook(board));
    // How far the outlook is below the usual one, apart from the risk of the next few moves.
    let shortfall = (usual * survival.last / outlook).clamp(1.0, 50.0).ln();
    // A risk that is still there in the last two of those moves is likely to go on after them.
    let late_risk = (1.0 - (survival.last + 0.001) / (survival.two_earlier + 0.001)).max(0.0);
    let fewest_large_tiles = (board.sum() / LARGE_TILE).count_ones() as usize;
    let count = |count: usize| count.min(HIGHEST_COUNT) as f32;
    // The small numbers that are added keep each logarithm finite.
    [
        (1.005 - outlook).ln(),
        -(outlook + 0.01).ln(),
        (shortfall + 0.05).ln(),
        survival.last,
        (late_risk + 0.001).ln(),
        usual.ln(),
        count(places_from(board, LARGE_TILE).count()),
        count(board.size().area() - fewest_large_tiles),
        count(breaks_in_chain(board)),
        count(weight_off_the_edges(board)),
        1.0,
    ]
}

/// Each tile of at least this value, with its row and column.
fn places_from(board: &Board, least: u64) -> impl Iterator<Item = (Tile, usize, usize)> {
    let columns = board.size().columns();
    let places = board.cells().iter().enumerate();
    let places =
        places.filter_map(move |(cell, tile)| Some(((*tile)?, cell / columns, cell % columns)));
    places.filter(move |(tile, ..)| tile.value() >= least)
}

/// How many cells lie between each tile of the chain and the next smaller one. A search mends
/// disorder among small tiles far more often than this.
fn breaks_in_chain(board: &Board) -> usize {
    let mut chain: Vec<_> = places_from(board, CHAIN_TILE).collect();
    chain.sort_unstable();
    let between = |pair: &[(Tile, usize, usize)]| {
        pair[0].1.abs_diff(pair[1].1) + pair[0].2.abs_diff(pair[1].2) - 1
    };
    chain.windows(2).map(between).sum()
}

/// Each large tile that touches no edge counts 1, and 1 more for each doubling.
fn weight_off_the_edges(board: &Board) -> usize {
    let (rows, columns) = (1..board.size().rows() - 1, 1..board.size().columns() - 1);
    places_from(board, LARGE_TILE)
        .filter(|(_, row, column)| rows.contains(row) && columns.contains(column))
        .map(|(tile, ..)| 1 + (tile.value() / LARGE_TILE).ilog2() as usize)
        .sum()
}

#[test]
fn disorder_among_the_large_tiles_is_counted() {
    let disorder = |board: &str| {
        let board = board.parse().unwrap();
        (breaks_in_chain(&board), weight_off_the_edges(&board))
    };
    assert_eq!(disorder("4096,2048,1024,512/2,4,8,256/0,0,0,0/0,0,0,0"), (0, 0));
    assert_eq!(disorder("4096,2,2048,1024/2,512,64,4/0,0,0,0/0,0,0,0"), (1 + 2, 4 + 1));
}
