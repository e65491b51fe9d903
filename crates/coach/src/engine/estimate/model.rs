//! The formula for an estimated chance, and the numbers in it that are fitted.
//!
//! A *risk* here is the negative logarithm of a chance of surviving, so risks add up.

use game_2048_rules::board::Tile;
use game_2048_rules::game::Rules;
use serde::{Deserialize, Serialize};

use super::usual::Adviser;

/// The road ahead is cut into stretches in which the sum grows by this much. Along one, the tiles
/// of this size and larger stay the same.
const STRETCH: u64 = 64;
/// The shortfalls at which a model's slope changes.
const KNOTS: [f32; 6] = [f32::NEG_INFINITY, 0.0, 0.15, 0.5, 1.5, f32::INFINITY];
/// However good a board looks, this share of the road's risk remains.
const LEAST_SHARE: f32 = 0.05;

/// The positions that share a [`Model`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    /// The rules of the game.
    pub rules: Rules,
    /// Where the outlooks come from.
    pub adviser: Adviser,
    /// For classic 4×4, the target or the next tile if that is larger, from 512 to 32768. Other cases are not split by target.
    pub stage: Option<u64>,
}

impl Case {
    pub(super) fn new(rules: Rules, adviser: Adviser, target: Tile) -> Self {
        let is_staged = rules == Rules::Classic && adviser == Adviser::Expert;
        Self { rules, adviser, stage: is_staged.then(|| target.value().clamp(512, 32768)) }
    }
}

/// What an estimate is made from.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Evidence {
    /// Which model applies.
    pub case: Case,
    /// How many cells there are, besides those of tiles that are too large to be part of the target.
    pub(super) area: u32,
    /// The sum of the tiles on those cells.
    pub(super) sum: u64,
    /// How much the new tiles have to add before the target can be made.
    pub(super) missing: u64,
    pub(super) gaps: u32,
    /// The chance of getting through the next few moves.
    pub(super) survival: f32,
    /// The logarithm of the usual outlook over the one that this move has if it gets through them. It
    /// is infinite for a move that must lose.
    pub(super) shortfall: f32,
    /// The chance of making the target within the next few moves.
    pub(super) soon: f32,
}

/// The fitted numbers of one [`Case`]. All are positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Model {
    /// The risk of a stretch whose large tiles leave eight cells free.
    pub stretch_risk: f32,
    /// How many times smaller that risk is for each further free cell.
    pub room_factor: f32,
    /// The risk for each unit of shortfall, in each range from a surplus to a large shortfall.
    pub slopes: [f32; 5],
    /// How quickly a shortfall loses its weight as the board has more gaps.
    pub gap_relief: f32,
}

impl Model {
    /// Where fitting starts.
    pub const FIRST_GUESS: Self = Self {
        stretch_risk: 0.01,
        room_factor: 6.0,
        slopes: [0.3, 0.3, 0.3, 0.3, 0.5],
        gap_relief: 0.05,
    };

    /// The risk of a sound game on the way from a sum of 0 to this one.
    fn road_risk(&self, area: u32, sum: u64) -> f64 {
        let factor = f64::from(self.room_factor);
        let stretch = |large_tiles: u32| {
            let free_cells = area as i32 - large_tiles as i32;
            f64::from(self.stretch_risk) * factor.powi(8 - free_cells)
        };
        // The large tiles of a stretch are the 1 bits of its number. Each 1 bit of the last number
        // stands for a run of earlier stretches, whose lower bits take every possible value.
        let (last, mut risk) = (sum / STRETCH, 0.0);
        for bit in (0..u64::BITS - 1).filter(|bit| last >> bit & 1 == 1) {
            risk += stretch((last >> (bit + 1)).count_ones()) * (1.0 + factor).powi(bit as i32);
        }
        risk + stretch(last.count_ones()) * (sum % STRETCH) as f64 / STRETCH as f64
    }

    fn trouble_risk(&self, shortfall: f32, gaps: u32) -> f32 {
        let in_range = |(slope, range): (&f32, &[f32])| {
            slope * (shortfall.clamp(range[0], range[1]) - 0f32.clamp(range[0], range[1]))
        };
        let risk: f32 = self.slopes.iter().zip(KNOTS.windows(2)).map(in_range).sum();
        risk / (1.0 + self.gap_relief * gaps as f32).powi(2)
    }
}

impl Evidence {
    /// The chance of making the target, from 0 to 1.
    pub fn chance(&self, model: &Model) -> f32 {
        let road = |sum| model.road_risk(self.area, sum);
        let ahead = (road(self.sum + self.missing) - road(self.sum)).max(0.0) as f32;
        let risk = (ahead + model.trouble_risk(self.shortfall, self.gaps)).max(LEAST_SHARE * ahead);
        (self.survival * (-risk).exp()).max(self.soon)
    }
}
