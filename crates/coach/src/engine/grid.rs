//! What the search needs of a board. Any [`Board`] will do; a packed one is much faster.

use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::hash::fnv1a;

use crate::question::{exponent, slid, with_tile};

/// A board that can be searched.
pub trait Grid: Copy + Eq {
    /// The board after a slide in each of [`Direction::ALL`].
    fn slides(&self) -> [Self; 4];

    /// One bit for each empty cell.
    fn gaps(&self) -> u64;

    /// With `tile` on the cell that one bit of [`gaps`](Self::gaps) stands for.
    fn with(&self, gap: u64, tile: Tile) -> Self;

    /// Tells boards apart, well enough for a cache.
    fn key(&self) -> u64;

    /// Roughly the nanoseconds that a slide takes in wasm.
    fn cost(&self) -> u64;
}

/// Splits a mask into masks of one bit each, from the lowest up.
pub fn bits(mut mask: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = mask & mask.wrapping_neg();
        mask ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

impl Grid for Board {
    fn slides(&self) -> [Self; 4] {
        Direction::ALL.map(|direction| slid(*self, direction))
    }

    fn gaps(&self) -> u64 {
        Board::gaps(self)
    }

    fn with(&self, gap: u64, tile: Tile) -> Self {
        with_tile(*self, gap.trailing_zeros() as usize, tile)
    }

    fn key(&self) -> u64 {
        let mut exponents = [0; 64];
        for (byte, cell) in exponents.iter_mut().zip(self.cells()) {
            *byte = exponent(cell);
        }
        fnv1a(&exponents[..self.cells().len()])
    }

    fn cost(&self) -> u64 {
        12 * self.size().area() as u64
    }
}
