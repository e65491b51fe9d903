//! What the coach is asked and what it answers. A question holds boards and rules, never the seed.

use crate::board::{Board, Direction, Tile};
use crate::game::Rules;

/// An outlook for each of [`Direction::ALL`] that the rules allow. An outlook is the chance, from
/// 0 to about 1, that the game goes on for a good while.
pub type Outlooks = [Option<f32>; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// At most about this many microseconds.
    Time(u32),
    /// This many moves ahead. The answer then depends on the board and the rules alone.
    Depth(u8),
}

impl Effort {
    pub const DEEPEST: u8 = 20;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Answered with one [`Outlooks`], for the best play that the coach can find.
    Advice { rules: Rules, board: Board, effort: Effort },
    /// Boards, each with the move that was played on it. Answered with [`Outlooks`] for each,
    /// as they are for an ordinary player.
    Review { rules: Rules, moves: Vec<(Board, Direction)> },
}

pub fn exponent(cell: &Option<Tile>) -> u8 {
    Tile::to_byte(*cell)
}

/// The first of the directions with the highest outlook, and that outlook.
pub fn best(outlooks: &Outlooks) -> Option<(Direction, f32)> {
    let allowed = Direction::ALL.into_iter().filter_map(|it| Some((it, outlooks[it as usize]?)));
    allowed.reduce(|best, other| if other.1 > best.1 { other } else { best })
}
