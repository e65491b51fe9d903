//! The formula for an estimated chance, and the numbers in it that are fitted.

use game_2048_rules::board::Board;
use game_2048_rules::game::Rules;

use super::evidence::{Evidence, Road};
use super::features::{FEATURES, LARGE_TILE};
use super::usual::Adviser;
use crate::question::next_tile;

/// The road ahead is cut into stretches in which the sum grows by this much. Along one, a sound
/// board keeps the same large tiles.
const STRETCH: u64 = LARGE_TILE;

/// The positions that share a [`Model`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    /// The rules of the game.
    pub rules: Rules,
    /// Where the outlooks come from.
    pub adviser: Adviser,
    /// Which of that adviser's boards.
    pub subset: Subset,
}

/// The boards of one adviser are split where they differ much, and there are enough trials.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subset {
    /// Those that no other subset takes.
    Rest,
    /// Those with a side of 2 and no network.
    Narrow,
    /// The expert's under the classic rules, by their next tile, from 512 to 32768.
    Stage(u64),
}

impl Case {
    pub(super) fn new(rules: Rules, adviser: Adviser, board: &Board) -> Self {
        let is_narrow = board.size().rows().min(board.size().columns()) == 2;
        let subset = match (adviser, rules) {
            (Adviser::Expert, Rules::Classic) => {
                Subset::Stage(next_tile(board).value().clamp(512, 32768))
            }
            (Adviser::Tidiness, _) if is_narrow => Subset::Narrow,
            _ => Subset::Rest,
        };
        Self { rules, adviser, subset }
    }
}

/// The fitted numbers of one [`Case`].
///
/// A *risk* here is the negative logarithm of a chance of surviving, so risks add up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Model {
    /// The risk of a stretch whose large tiles leave eight of twelve cells free.
    pub stretch_risk: f32,
    /// How many times smaller that risk is for each further free cell.
    pub room_factor: f32,
    /// How many times larger it is, for the same free cells, with each cell of the board past twelve.
    /// Without a network, the coach cannot make full use of a larger board.
    pub area_factor: f32,
    /// What each feature of the [`Evidence`] adds to the log-odds of not recovering.
    pub weights: [f32; FEATURES],
    /// What each measure of a small target's nearness takes off those log-odds.
    pub relief: [f32; 2],
}

impl Model {
    /// Where fitting starts.
    pub const FIRST_GUESS: Self = Self {
        stretch_risk: 0.01,
        room_factor: 8.0,
        area_factor: 1.0,
        weights: [2.0, 0.5, 0.5, 1.0, 0.2, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        relief: [0.5, 2.0],
    };

    /// The chance of making the target, from 0 to 1.
    pub fn chance(&self, evidence: &Evidence) -> f32 {
        (evidence.survival * self.recovery(evidence) * self.road(&evidence.road)).max(evidence.soon)
    }

    /// The chance that a game which lasts the next few moves gets back to a sound board, or makes a
    /// small target before it is lost.
    fn recovery(&self, evidence: &Evidence) -> f32 {
        let dot = |one: &[f32], other: &[f32]| -> f32 {
            one.iter().zip(other).map(|(one, other)| one * other).sum()
        };
        let against =
            dot(&self.weights, &evidence.features) - dot(&self.relief, &evidence.nearness);
        (1.0 + against.exp()).recip()
    }

    /// The chance that a sound game gets from this sum to the target.
    pub(super) fn road(&self, &Road { area, room, sum, missing }: &Road) -> f32 {
        let risk = self.risk_up_to(sum + missing, room) - self.risk_up_to(sum, room);
        (-risk.max(0.0) * f64::from(self.area_factor).powi(area as i32 - 12)).exp() as f32
    }

    /// The risk of the stretches that a sound game has finished when it has this sum. A stretch's
    /// risk lies at its end, where the small tiles have to merge into a large one.
    fn risk_up_to(&self, sum: u64, room: u32) -> f64 {
        let factor = f64::from(self.room_factor);
        let stretch = |large_tiles: u32| {
            let free_cells = room as i32 - large_tiles as i32;
            f64::from(self.stretch_risk) * factor.powi(8 - free_cells)
        };
        // The large tiles of a stretch are the 1 bits of its number. Each 1 bit of the present number
        // stands for a run of earlier stretches, whose lower bits take every possible value.
        let (present, mut risk) = (sum / STRETCH, 0.0);
        for bit in (0..u64::BITS - 1).filter(|bit| present >> bit & 1 == 1) {
            risk += stretch((present >> (bit + 1)).count_ones()) * (1.0 + factor).powi(bit as i32);
        }
        risk
    }
}
