//! How a board is to be judged, and what the judge finds.

use game_2048_rules::board::{Board, Direction, Size, Tile};
use game_2048_rules::game::{Rules, Variant};
use serde::{Deserialize, Serialize};

use super::chances::PerMove;
use crate::moves::next_tile;

/// Who decides whether a move is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Judge {
    /// Judges by *safety*: the outlook of a player who slips now and then. An expert recovers from
    /// almost anything while the tiles are small, so a beginner could not follow an expert's advice.
    Gentle,
    /// Judges by the chance of the next tile, for the best play that the coach knows.
    Strongest,
}

impl Judge {
    /// The judge for a player who has got as far as this board. The strongest takes over at 2048, or
    /// at a small board's own goal. On a board larger than 4×4 it would know no more than the gentle one.
    pub fn for_board(board: &Board, rules: Rules) -> Self {
        let size = board.size();
        let has_goal = board.top_tile() >= Some(Variant { size, rules }.goal());
        if has_goal && size.area() <= Size::DEFAULT.area() { Self::Strongest } else { Self::Gentle }
    }
}

/// How boards are to be judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The rules that the game is played by.
    pub rules: Rules,
    /// Who decides. Where the chances are exact, the strongest always does.
    pub judge: Judge,
    /// The tile that the chances are for. With `None` it is each board's next tile.
    pub target: Option<Tile>,
    /// Whether to solve 3×3 exactly, which takes seconds and much memory. Smaller boards always are.
    pub solves_3x3: bool,
}

impl Terms {
    /// The usual terms for a player who has got as far as this board.
    pub fn for_board(board: &Board, rules: Rules) -> Self {
        Self { rules, judge: Judge::for_board(board, rules), target: None, solves_3x3: false }
    }

    /// The tile that the chances on this board are for.
    pub fn target_on(&self, board: &Board) -> Tile {
        self.target.unwrap_or_else(|| next_tile(board))
    }
}

/// How good each move on a board is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    /// Who made it.
    pub judge: Judge,
    /// That judge's outlook after each move. The gentle judge's is shown as safety.
    pub outlooks: PerMove,
    /// The move that the coach itself would play, if the gentle judge has asked a network for it.
    pub expert: Option<Direction>,
    /// The tile that the chances are for. If several moves are sure to make the next tile, the
    /// strongest judge tells them apart by the tile after that.
    pub target: Tile,
    /// The chance of making `target` after each move.
    pub chances: PerMove,
    /// Whether the chances are exact for perfect play. If not, they are estimates for the coach's play.
    pub is_exact: bool,
    /// The chance that a board with the same sum has if it is in good order. It is at least that of
    /// the best move. Losses are measured as shares of it, so that they compare across the stages of a game.
    pub sound_chance: f32,
    /// It comes with the strongest judge's close look at a board that has a chain.
    pub holding: Option<Holding>,
    /// Whether the judge took less than its usual time, as it does for most moves of a long game.
    pub is_quick: bool,
    /// Whether this is only a rough guess, because the weights for this size were not loaded.
    pub is_rough: bool,
}

/// How likely it is that a chain can be kept in place for a while, by a player who wants only that.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Holding {
    /// A bit for each cell of the chain.
    pub cells: u64,
    /// For how many moves after the first.
    pub moves: u8,
    /// The chance after each first move. It is exact.
    pub chances: PerMove,
}

impl Holding {
    /// A smaller difference than this explains no mistake.
    const TELLING: f32 = 0.03;

    /// The chances after both moves, if `better` holds the chain clearly more often. If `worse`
    /// cannot hold it at all, there is a plainer reason.
    pub fn contrast(&self, better: Direction, worse: Direction) -> Option<[f32; 2]> {
        let (higher, lower) = (self.chances[better as usize]?, self.chances[worse as usize]?);
        (higher - lower >= Self::TELLING && lower > 0.0).then_some([higher, lower])
    }
}

/// One move of a game, as the coach has judged it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judged {
    /// How good each move was on that board.
    pub appraisal: Appraisal,
    /// How good the tile that followed was.
    pub luck: Luck,
    /// The safety that the move gave away, unless the board is one for the strongest judge. It is
    /// measured whoever judges the game, so that the accuracy of all games has one scale.
    pub lost_safety: Option<f32>,
    /// If another move would have forced the largest tile to double, the number of moves that
    /// takes. The board is then a [`Puzzle`](super::Puzzle) with exactly one solution.
    pub missed: Option<u8>,
}

/// What the tile that followed a move was worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Luck {
    /// The outlook with the tile that came.
    pub got: f32,
    /// The mean outlook over all the tiles that could have come.
    pub mean: f32,
    /// The chance of a tile that is no better than the one that came.
    pub odds: f32,
}
