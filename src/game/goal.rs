//! Which tile wins a game, unless somebody has chosen another.

use super::position::Position;
use super::rules::Rules;
use super::variant::Variant;
use crate::board::Tile;

/// 16. Any smaller tile comes within a few moves.
pub const SMALLEST_GOAL: Tile = Tile::FOUR.doubled().doubled();

impl Variant {
    /// The largest tile that a game from an opening can make, with every new tile in its favour. On the
    /// largest boards it stops at 2^47, which is the largest tile that a record holds.
    pub fn largest_tile(self) -> Tile {
        // The last merge needs a chain that fills the board, and ends in two of the largest new tile.
        let has_fours = self.rules.description().four_one_in.is_some();
        let exponent = self.size.area() as u8 + u8::from(has_fours);
        Tile::from_exponent(exponent.min(Tile::LARGEST_GIVEN_EXPONENT)).unwrap_or(Tile::GOAL)
    }

    /// The tile that wins: 2048, or on a small board half of its largest tile. That is 256 on 2×4 and
    /// 512 on 3×3, which perfect play makes in most games. The largest tile itself takes rare luck.
    pub fn goal(self) -> Tile {
        let half = Tile::from_byte(self.largest_tile().exponent() - 1).unwrap_or(Tile::GOAL);
        half.max(SMALLEST_GOAL).min(Tile::GOAL)
    }
}

/// A position that was set up with its small board's goal already on it is played for 2048.
pub(super) fn usual_goal(rules: Rules, start: &Position) -> Tile {
    let goal = Variant { size: start.board.size(), rules }.goal();
    if start.turn == 0 && start.board.top_tile() >= Some(goal) { Tile::GOAL } else { goal }
}
