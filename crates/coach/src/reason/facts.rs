use game_2048_rules::board::{Direction, Tile};
use serde::{Deserialize, Serialize};

/// What a move does. `tile` and `other` are the fields of [`Reason`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// After it, a new `tile` can end the game.
    DeadEnd,
    /// After it, every new tile ends the game.
    Doomed,
    /// It takes `tile`, the largest, out of its corner.
    LeavesCorner,
    /// After it, a new tile can leave only moves that take `tile` out of its corner.
    ForcesOut,
    /// It walls `other` in, and `tile` is the smallest of the walls.
    Traps,
    /// It separates `tile` from `other`, which is its equal or its half.
    Parts,
    /// Played again and again, it merges its way up to `tile`, whatever arrives.
    Chain,
    /// It takes `tile`, the largest, to a corner.
    TakesCorner,
    /// It makes `tile` from two of `other`.
    Merges,
    /// It brings `other` beside `tile`, which is its equal or its double.
    LinesUp,
    /// It merges more pairs.
    Room,
    /// It leaves more pairs that the next move can merge.
    Ready,
    /// No other move is legal.
    OnlyMove,
    /// Every other move is as good.
    Equal,
    /// It is safer, but no simple fact explains why.
    General,
}

/// A fact about a move that a player can check on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    /// What the move does.
    pub kind: Kind,
    /// The move that it is about: the worse one for a flaw, and otherwise the better.
    pub direction: Direction,
    /// The main tile that `kind` speaks of.
    pub tile: Tile,
    /// The second tile, for the kinds that speak of two.
    pub other: Tile,
    /// A bit for each cell that it points at, on the board before the move.
    pub cells: u64,
}

impl Reason {
    /// A reason that is about no tile in particular.
    pub fn plain(kind: Kind, direction: Direction) -> Self {
        Self { kind, direction, tile: Tile::TWO, other: Tile::TWO, cells: 0 }
    }

    /// How much is at stake, in half steps of a tile's exponent.
    pub(super) fn weight(&self) -> u8 {
        let (tile, other) = (2 * self.tile.exponent(), 2 * self.other.exponent());
        match self.kind {
            Kind::DeadEnd | Kind::Doomed => u8::MAX,
            Kind::Chain => tile + 3,
            Kind::LeavesCorner => tile + 4,
            Kind::ForcesOut | Kind::TakesCorner | Kind::Merges => tile,
            Kind::Traps => tile + 1,
            Kind::Parts | Kind::LinesUp if tile == other => tile + 1,
            Kind::Parts | Kind::LinesUp => other - 2,
            Kind::Room => 7,
            Kind::Ready => 5,
            Kind::OnlyMove | Kind::Equal | Kind::General => 0,
        }
    }
}
