//! What outlooks mean to a player: which move to recommend, and how much each other one loses.
//!
//! The Hint button and the review both ask here, so they cannot disagree.

use game_2048_rules::board::{Board, Direction};

use super::corner::{is_cornered, keeps_corner};
use super::question::{Appraisal, Outlooks, best, slid};

/// A move that loses this much outlook is a mistake.
pub const MISTAKE: f32 = 0.04;
/// A move that loses this much is a blunder.
const BLUNDER: f32 = 0.12;
/// A loss this small may be the coach's own error.
pub(crate) const DOUBT: f32 = 0.005;
/// How much outlook the coach gives up to keep the largest tile in its corner. To take it to a
/// corner, it gives up half as much.
pub const CORNER: f32 = 0.03;

/// The judgement of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// The move that is judged.
    pub played: Direction,
    /// The move that is recommended.
    pub better: Direction,
    /// The outlook after the recommended move.
    pub best: f32,
    /// The outlook after the move that was played, but no more than `best`.
    pub kept: f32,
    /// The safest of the moves that are not recommended, and its outlook.
    pub runner_up: Option<(Direction, f32)>,
}

impl Verdict {
    /// Judges the move `played` on a board that has been appraised.
    pub fn new(board: &Board, appraisal: &Appraisal, played: Direction) -> Self {
        let mut outlooks = capped(appraisal);
        let (better, best) = recommend(board, appraisal).unwrap_or((played, 0.0));
        // A move that the coach itself would play is no mistake, though it may take skill.
        let own = outlooks[played as usize].filter(|_| appraisal.expert != Some(played));
        outlooks[better as usize] = None;
        let runner_up = self::best(&outlooks);
        Self { played, better, best, kept: own.map_or(best, |own| own.min(best)), runner_up }
    }

    /// How much outlook the move gave away.
    pub fn loss(&self) -> f32 {
        self.best - self.kept
    }

    /// Whether it lost at least [`MISTAKE`].
    pub fn is_mistake(&self) -> bool {
        self.loss() >= MISTAKE
    }

    /// Whether it lost three times as much as a mistake does.
    pub fn is_blunder(&self) -> bool {
        self.loss() >= BLUNDER
    }

    /// By how much the recommended move beats every other. It is 0 for the only move.
    pub fn lead(&self) -> f32 {
        self.runner_up.map_or(0.0, |(_, outlook)| self.best - outlook)
    }
}

/// The safest move, or one that is about as safe and has the largest tile in a corner.
fn recommend(board: &Board, appraisal: &Appraisal) -> Option<(Direction, f32)> {
    let mut outlooks = capped(appraisal);
    let safest = best(&outlooks)?;
    for direction in Direction::ALL {
        outlooks[direction as usize].take_if(|_| !is_orderly(board, direction));
    }
    let worth = if is_cornered(board) { CORNER } else { CORNER / 2.0 };
    // When all outlooks are low, `worth` could be most of what is left. So the orderly move must
    // also keep at least half of the safest outlook.
    let is_close = |&(_, it): &(_, f32)| it > safest.1 - worth && it >= safest.1 / 2.0;
    best(&outlooks).filter(is_close).or(Some(safest))
}

/// Whether the move keeps the largest tile in its corner, or takes it to one.
pub(crate) fn is_orderly(board: &Board, direction: Direction) -> bool {
    let after = slid(*board, direction);
    if is_cornered(board) { keeps_corner(board, &after) } else { is_cornered(&after) }
}

/// The outlooks, limited to 1. A network's estimate of a chance can overshoot.
pub fn capped(appraisal: &Appraisal) -> Outlooks {
    appraisal.outlooks.map(|outlook| outlook.map(|outlook| outlook.min(1.0)))
}
