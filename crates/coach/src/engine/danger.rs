//! How much of its time budget a piece of advice deserves.
//!
//! Most moves of a 4×4 game are safe whichever sound move is played, and a game is decided in a few
//! hundred of its 15,000. Saving time on the rest is what lets those be searched deeply.

use game_2048_rules::board::Board;

use super::estimate::Adviser;

/// Shares are taken of at least this many nanoseconds, and then capped at the budget. A small budget
/// has nothing to spare even on a safe board.
const FULL_BUDGET: u64 = 50_000_000;
/// Tiles from this size stay on the board for long, and so take room away.
const LARGE_TILE: u64 = 64;
/// The share of the budget for a board with none to eight large tiles.
const SHARES: [f32; 9] = [0.005, 0.005, 0.005, 0.008, 0.02, 0.05, 0.15, 0.5, 1.0];
/// A board whose outlook is this much below the usual one gets the whole budget.
const DEEP_TROUBLE: f32 = 0.2;
/// With more gaps than this, a poor outlook is about the distant future, which no search reaches.
const FEW_GAPS: u32 = 4;

#[derive(Clone, Copy)]
pub struct Danger {
    /// The share for the room that the large tiles leave.
    share_for_room: f32,
    /// The usual outlook, if the board is crowded enough for trouble to be near.
    usual_outlook: Option<f32>,
}

impl Danger {
    pub fn new(board: &Board, adviser: Adviser) -> Self {
        // A smaller board is always short of room, and the formula knows too little to tell.
        if !matches!(adviser, Adviser::Expert | Adviser::Late) {
            return Self { share_for_room: 1.0, usual_outlook: None };
        }
        let large = board.cells().iter().flatten().filter(|it| it.value() >= LARGE_TILE).count();
        let is_crowded = board.gaps().count_ones() <= FEW_GAPS;
        Self {
            share_for_room: SHARES[large.min(SHARES.len() - 1)],
            usual_outlook: is_crowded.then(|| adviser.usual_outlook(board)),
        }
    }

    /// How much of a budget to spend, given the best outlook that the search has found so far.
    /// Both are in nanoseconds.
    pub fn worth(self, budget: u64, outlook: f32) -> u64 {
        let shortfall = self.usual_outlook.map_or(0.0, |usual| (1.0 - outlook / usual).max(0.0));
        let share = (shortfall / DEEP_TROUBLE).powi(2).max(self.share_for_room);
        budget.min((budget.max(FULL_BUDGET) as f32 * share) as u64)
    }
}
