//! Seeded randomness for simulated games.

use game_2048_coach::engine::grid::{Grid, bits};
use game_2048_rules::board::Tile;
use game_2048_rules::game::Rules;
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

    /// From 0 up to 1.
    pub fn fraction(&mut self) -> f32 {
        self.0.next_u32() as f32 / u32::MAX as f32
    }

    /// Adds a tile by the classic rules, if there is room.
    pub fn deal<G: Grid>(&mut self, grid: G) -> G {
        self.deal_by(Rules::Classic, grid)
    }

    pub fn deal_by<G: Grid>(&mut self, rules: Rules, grid: G) -> G {
        let gaps = grid.gaps();
        let gap = bits(gaps).nth(self.below(gaps.count_ones() as usize));
        let is_four =
            rules.description().four_one_in.is_some_and(|it| self.below(it as usize) == 0);
        gap.map_or(grid, |gap| grid.with(gap, if is_four { Tile::FOUR } else { Tile::TWO }))
    }
}
