//! Seeded randomness for simulated games.

use game_2048_coach::engine::grid::{Grid, bits};
use game_2048_rules::board::Tile;
use rand_core::Rng;
use rand_pcg::Pcg32;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 2048))
    }

    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    pub fn chance(&mut self, odds: f32) -> bool {
        (self.0.next_u32() as f32) < odds * u32::MAX as f32
    }

    /// Adds a tile by the classic rules, if there is room.
    pub fn deal<G: Grid>(&mut self, grid: G) -> G {
        let gaps = grid.gaps();
        let gap = bits(gaps).nth(self.below(gaps.count_ones() as usize));
        let tile = if self.below(10) == 0 { Tile::FOUR } else { Tile::TWO };
        gap.map_or(grid, |gap| grid.with(gap, tile))
    }
}
