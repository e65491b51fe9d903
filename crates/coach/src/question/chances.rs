//! The answer to a question about the chance of making a tile.

use serde::{Deserialize, Serialize};

/// A number for each of `Direction::ALL` that the rules allow.
pub type PerMove = [Option<f32>; 4];

/// The chance, from 0 to 1, of making a tile after each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chances {
    /// The chance after each move.
    pub moves: PerMove,
    /// Whether they are exact for perfect play. If not, they are estimates for the coach's play.
    pub is_exact: bool,
    /// One bit for each cell whose tile was held in place. The chances are then exact only for play
    /// that keeps those tiles there, and a move that shifts one has none.
    pub held: u64,
}

/// Why there is no exact answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unsolvable {
    /// A side of the board is longer than 4.
    LargeBoard,
    /// Holding the large tiles in place would leave more than eight cells free.
    NoEndgame,
    /// Enough tiles can be held, but those below the target are no chain that is sure to make it.
    NoChain,
    /// Tiles from 32768 up could merge or be made in the free cells.
    LargeTiles,
    /// The solver would need more memory than it may take, or than the browser gives it.
    Memory,
}
