//! Turns the outlook of a move into the chance that the coach goes on to make a tile.
//!
//! Three risks add up. One is that of losing within the next few moves, which is worked out. One lies
//! in the road ahead: the more large tiles a sum needs, the less room there is. The last is the
//! disorder that remains after those moves, which shows in how far the outlook falls short of the usual
//! one for its sum. A [`Model`] weighs the last two, and `cargo lab calibrate` fits one for each
//! [`Case`] to games that the coach really played.

mod fitted;
mod model;
mod survival;
#[cfg(test)]
mod tests;
mod usual;
mod usual_outlooks;

use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::Rules;

use crate::question::{Outlooks, PerMove, deals, slid, with_tile};
use fitted::MODELS;
pub use model::{Case, Evidence, Model};
pub use survival::survival;
pub use usual::{Adviser, BUCKET};

/// The formula never quite reaches 0, not even for a tile that the board is too small for.
const NEGLIGIBLE: f32 = 1e-9;
/// How many further moves are tried for a target that is nearly made.
const LOOKAHEAD: u8 = 2;
/// With more gaps than this, no board is lost within those moves, and trying them would be slow.
const FEW_GAPS: u32 = 4;

/// The chance of making `target` after each move that has an outlook.
pub fn chances(
    board: &Board,
    rules: Rules,
    adviser: Adviser,
    outlooks: &Outlooks,
    target: Tile,
) -> PerMove {
    Direction::ALL.map(|way| {
        let evidence = Evidence::new(board, rules, adviser, way, outlooks[way as usize]?, target);
        let chance = evidence.chance(evidence.case.model());
        Some(if chance < NEGLIGIBLE { 0.0 } else { chance })
    })
}

impl Case {
    /// The model that was fitted to this case, or else to the most similar one.
    pub fn model(self) -> &'static Model {
        let likeness =
            |case: &Self| (case.adviser == self.adviser, case.rules == self.rules, *case == self);
        let nearest = MODELS.iter().max_by_key(|(case, _)| likeness(case));
        nearest.map_or(&Model::FIRST_GUESS, |(_, model)| model)
    }
}

impl Evidence {
    /// What is known of one move, whose search gave this outlook.
    pub fn new(
        board: &Board,
        rules: Rules,
        adviser: Adviser,
        way: Direction,
        outlook: f32,
        target: Tile,
    ) -> Self {
        let walls = sum_from(board, target);
        let parts = board.sum() - walls;
        let next_tile = board.top_tile().map_or(target, Tile::doubled);
        let survival = survival(&slid(*board, way), rules);
        Self {
            case: Case::new(rules, adviser, target.max(next_tile)),
            area: board.size().area() as u32 - walls.count_ones(),
            sum: parts,
            missing: target.value().saturating_sub(parts),
            gaps: board.gaps().count_ones(),
            survival,
            shortfall: (adviser.usual_outlook(board) * survival.max(f32::MIN_POSITIVE) / outlook)
                .ln(),
            soon: chance_within(board, way, rules, target, LOOKAHEAD),
        }
    }
}

/// Whether this move merges two tiles into `target`.
pub fn makes(board: &Board, way: Direction, target: Tile) -> bool {
    sum_from(&slid(*board, way), target) > sum_from(board, target)
}

/// The chance of making `target` with this move or within `more` further ones. A board that is
/// about to be lost has no outlook, but may make its tile first.
fn chance_within(board: &Board, way: Direction, rules: Rules, target: Tile, more: u8) -> f32 {
    if makes(board, way, target) {
        return 1.0;
    }
    let next = slid(*board, way);
    let can_be_part = |tile: &&Tile| **tile < target && tile.value() << more >= target.value();
    let parts: u64 = next.cells().iter().flatten().filter(can_be_part).map(|it| it.value()).sum();
    if parts < target.value() || next.gaps().count_ones() > FEW_GAPS {
        return 0.0;
    }
    let after_deal = |(cell, tile, odds): (usize, Tile, f32)| {
        let board = with_tile(next, cell, tile);
        let ways = Direction::ALL.into_iter().filter(|&way| board.can_slide(way));
        odds * ways
            .map(|way| chance_within(&board, way, rules, target, more - 1))
            .fold(0.0, f32::max)
    };
    deals(&next, rules).into_iter().map(after_deal).sum::<f32>().min(1.0)
}

/// The sum of the tiles that are `least` or larger.
fn sum_from(board: &Board, least: Tile) -> u64 {
    board.cells().iter().flatten().filter(|&&tile| tile >= least).map(|tile| tile.value()).sum()
}
