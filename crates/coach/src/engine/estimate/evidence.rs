//! What an estimate knows of a move.

use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::Rules;
use serde::{Deserialize, Serialize};

use super::features::{FEATURES, LARGE_TILE, features};
use super::soon::{chance_soon, sum_below};
use super::survival::survival;
use super::usual::Adviser;
use crate::question::{next_tile, slid};

/// A move, with what the search found for it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Advised {
    /// The rules of the game.
    pub rules: Rules,
    /// The board before the move.
    pub board: Board,
    /// The move.
    pub way: Direction,
    /// Where the outlook comes from.
    pub adviser: Adviser,
    /// The outlook after the move.
    pub outlook: f32,
}

/// What lies between a board and a target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Road {
    /// How many cells the board has.
    pub area: u32,
    /// How many of them are left when the tiles that are too large to be part of the target have
    /// merged as far as they can.
    pub room: u32,
    /// The sum of the other tiles.
    pub sum: u64,
    /// How much the new tiles have to add before the target can be made.
    pub missing: u64,
}

impl Road {
    pub fn new(board: &Board, target: Tile) -> Self {
        let (area, sum) = (board.size().area() as u32, sum_below(board, target));
        let room = area - (board.sum() - sum).count_ones();
        Self { area, room, sum, missing: missing(board, target) }
    }
}

/// What an estimate is made from.
#[derive(Clone, Copy, Debug)]
pub struct Evidence {
    pub(super) road: Road,
    /// The chance of getting through the next few moves.
    pub(super) survival: f32,
    /// The chance of making the target within three moves, or by a chain that is sure to merge.
    pub(super) soon: f32,
    pub(super) features: [f32; FEATURES],
    /// Two measures of how much sooner the target comes than the board's next tile. A small target
    /// can be made on a board that never recovers. Both are 0 for the next tile and beyond.
    pub(super) nearness: [f32; 2],
}

impl Evidence {
    /// What is known of the chance of making `target` after this move.
    pub fn new(advised: &Advised, target: Tile) -> Self {
        let Advised { rules, ref board, way, adviser, outlook } = *advised;
        let survival = survival(&slid(*board, way), rules);
        Self {
            road: Road::new(board, target),
            // An outlook of 0 means that the move must lose, however far ahead that is.
            survival: if outlook > 0.0 { survival.last } else { 0.0 },
            soon: chance_soon(board, way, rules, target),
            features: features(board, adviser, outlook, survival),
            nearness: nearness(board, target),
        }
    }
}

fn missing(board: &Board, target: Tile) -> u64 {
    target.value().saturating_sub(sum_below(board, target))
}

fn nearness(board: &Board, target: Tile) -> [f32; 2] {
    let next = next_tile(board);
    if target >= next {
        return [0.0; 2];
    }
    // A board that is not going to recover is mostly lost before it has made another large tile, so
    // what is missing beyond that makes little difference.
    let exposure = |tile| {
        let missing = (missing(board, tile) + 4) as f32;
        missing / (missing + LARGE_TILE as f32)
    };
    [(exposure(next) / exposure(target)).ln(), 4.0 / (target.value() as f32).sqrt()]
}
