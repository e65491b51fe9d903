//! What a wrong move in a puzzle has spoilt, in terms that can be seen on the board.
//!
//! The solver has already proved that the move fails. This only looks for the link at which the
//! chain of merges breaks, using the tiles that are there and no later ones.

use game_2048_rules::board::{Board, Direction, Tile};

use crate::question::slid;

/// Why the tiles on a board cannot make a puzzle's goal in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setback {
    /// The goal takes this many merges, one after another, and fewer moves are left.
    TooSlow(u8),
    /// There are moves enough, but two tiles of this value cannot be brought together in them.
    Apart(Tile),
}

impl Setback {
    /// `None` if the tiles could make the goal as long as no new one got in their way, or if they
    /// add up to too little.
    pub fn find(board: &Board, goal: Tile, moves: u8) -> Option<Self> {
        let merges = goal.exponent() - first_link(board, goal)?.exponent();
        if merges > moves {
            return Some(Self::TooSlow(merges));
        }
        furthest_link(board, goal, moves).filter(|&link| link < goal).map(Self::Apart)
    }
}

/// The smallest tile that has to merge, if the goal is made from the largest tiles.
fn first_link(board: &Board, goal: Tile) -> Option<Tile> {
    let mut sum = 0;
    (1..=goal.exponent()).rev().filter_map(Tile::from_exponent).find(|&tile| {
        let count = board.cells().iter().filter(|&&cell| cell == Some(tile)).count();
        sum += tile.value() * count as u64;
        sum >= goal.value()
    })
}

/// The largest first link that any moves reach while the goal is still in time. `None` if it is too
/// late already.
fn furthest_link(board: &Board, goal: Tile, moves: u8) -> Option<Tile> {
    let link = first_link(board, goal).filter(|link| goal.exponent() - link.exponent() <= moves)?;
    let ways = Direction::ALL.into_iter().filter(|&way| link < goal && board.can_slide(way));
    let later = ways.filter_map(|way| furthest_link(&slid(*board, way), goal, moves - 1));
    later.chain([link]).max()
}
