//! The outlook that a sound board has, for the sum of its tiles.

use game_2048_rules::board::{Board, Tile};
use serde::{Deserialize, Serialize};

use super::usual_outlooks::{EXPERT, LATE, SMALL, THREE_BY_FOUR};
use crate::engine::evaluator::Evaluator;
use crate::engine::packed::Packed;
use crate::engine::tidiness::Tidiness;
use crate::question::LATE_SUM;

/// The tables of usual outlooks have an entry for each so much of the sum.
pub const BUCKET: u64 = 64;

/// The evaluator behind a piece of advice. Each has its own scale of outlooks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Adviser {
    /// The network for most of a 4×4 game.
    Expert,
    /// The network for the last stretch before 32768.
    Late,
    /// The network for 3×3.
    Small,
    /// The network for 3×4.
    ThreeByFour,
    /// The formula that needs no weights.
    Tidiness,
}

impl Adviser {
    /// The sum at which its table of usual outlooks begins.
    pub fn first_sum(self) -> u64 {
        if self == Self::Late { LATE_SUM.into() } else { 0 }
    }

    /// The outlook that it usually gives in the coach's own games, when the tiles have this sum.
    pub fn usual_outlook(self, board: &Board) -> f32 {
        let table = match self {
            Self::Expert => EXPERT,
            Self::Late => LATE,
            Self::Small => SMALL,
            Self::ThreeByFour => THREE_BY_FOUR,
            Self::Tidiness => return Tidiness(board.size()).outlook(&in_perfect_order(board)),
        };
        // A 4×4 network sees the largest tiles lowered, and so a smaller sum.
        let sum = Packed::<4>::new(board).map_or(board.sum(), |packed| packed.sum().into());
        // Each entry stands for the middle of its bucket, and sums between two get a blend.
        let offset = sum.saturating_sub(self.first_sum() + BUCKET / 2);
        let entry = |index: u64| table[index.min(table.len() as u64 - 1) as usize];
        let (lower, upper) = (entry(offset / BUCKET), entry(offset / BUCKET + 1));
        lower + (upper - lower) * (offset % BUCKET) as f32 / BUCKET as f32
    }
}

/// The same sum in the fewest tiles, laid row by row from the largest down.
fn in_perfect_order(board: &Board) -> Board {
    let exponents = (1..u64::BITS as u8).rev().filter(|exponent| board.sum() >> exponent & 1 == 1);
    let mut ordered = Board::empty(board.size());
    for (cell, exponent) in ordered.cells_mut().iter_mut().zip(exponents) {
        *cell = Tile::from_byte(exponent);
    }
    ordered
}
