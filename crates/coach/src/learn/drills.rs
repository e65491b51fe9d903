//! The drills that come with the game. `cargo lab drills` finds them in games that it plays.

/// What a drill practises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// The chain lacks only its last 64.
    FinishChain,
    /// A small tile has taken the corner, and the largest lies beside it.
    WinBackCorner,
    /// The board is almost full, and one wrong move would cost the game.
    FindRoom,
    /// The chain lacks its last 512, and there is little room to build that in.
    LastStretch,
}

/// A position on 4×4 under the classic rules, from which to make its next tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShippedDrill {
    /// What it practises.
    pub theme: Theme,
    /// The board, as text that `Board` reads.
    pub board: &'static str,
    /// The percentage of its attempts in which the coach made the tile, at its default budget.
    pub coach_percent: u8,
}
