use game_2048_rules::board::{Direction, Tile};

/// What a move does. `tile` and `other` are the fields of [`Reason`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// It separates `tile` from `other`, its neighbour in the chain.
    BreaksChain,
    /// It moves `tile`, the largest of the chain that it moves.
    ShiftsChain,
    /// After it, no new tile can end the game.
    Survives,
    /// It keeps `tile`, the largest, in its corner.
    KeepsCorner,
    /// It keeps `other` beside `tile`, which is its equal or its double.
    KeepsTogether,
    /// It keeps `other` from being walled in.
    KeepsFree,
    /// It adds `tile` to the chain.
    JoinsChain,
    /// It moves no tile of the chain, which runs from `tile` to `other`, and leaves `free_cells`.
    HoldsChain,
    /// It leaves `free_cells` beside the chain of `tile`.
    RoomBesideChain,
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

impl Kind {
    /// Whether it is about the room on the board, or the lack of it, and not about certain tiles.
    pub fn is_about_room(self) -> bool {
        matches!(self, Self::DeadEnd | Self::Doomed | Self::Survives | Self::Room | Self::Ready)
    }

    /// Whether it says what is wrong with a move.
    pub fn is_flaw(self) -> bool {
        matches!(
            self,
            Self::DeadEnd
                | Self::Doomed
                | Self::LeavesCorner
                | Self::ForcesOut
                | Self::Traps
                | Self::Parts
                | Self::BreaksChain
                | Self::ShiftsChain
        )
    }
}

/// A fact about a move that a player can check on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    /// What the move does.
    pub kind: Kind,
    /// The move that it is about.
    pub direction: Direction,
    /// The main tile that `kind` speaks of.
    pub tile: Tile,
    /// The second tile, for the kinds that speak of two.
    pub other: Tile,
    /// A bit for each cell that it points at, on the board before the move.
    pub cells: u64,
    /// How many cells are empty after the slide, for the kinds that speak of that.
    pub free_cells: u8,
}

impl Reason {
    /// A reason that is about no tile in particular.
    pub fn plain(kind: Kind, direction: Direction) -> Self {
        Self { kind, direction, tile: Tile::TWO, other: Tile::TWO, cells: 0, free_cells: 0 }
    }

    /// Whether it says as much for its own move as `other` does for another.
    pub(super) fn matches(&self, other: &Self) -> bool {
        (self.kind, self.tile) == (other.kind, other.tile)
            && self.other <= other.other
            && self.free_cells >= other.free_cells
    }

    /// How much is at stake, in half steps of a tile's exponent. What a move only keeps as it was
    /// weighs little, because that soon becomes obvious.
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
            Kind::BreaksChain => other + 2,
            Kind::JoinsChain => tile - 1,
            Kind::Survives => 13,
            Kind::KeepsTogether => other.min(10) - 2,
            Kind::KeepsFree => 6,
            Kind::HoldsChain | Kind::RoomBesideChain | Kind::ShiftsChain => 8,
            Kind::KeepsCorner | Kind::Room => 7,
            Kind::Ready => 5,
            Kind::OnlyMove | Kind::Equal | Kind::General => 0,
        }
    }
}
