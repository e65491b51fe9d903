//! What the coach is asked and what it answers. A question holds boards and rules, never the seed.

mod chances;
mod weights_file;

use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::Rules;
use serde::{Deserialize, Serialize};

pub use crate::moves::{deals, exponent, new_tiles, slid, with_tile};
use crate::reason::Reason;
pub use chances::{Chances, PerMove, Unsolvable};
pub use weights_file::{LATE_SUM, WeightsFile};

/// An outlook for each of [`Direction::ALL`] that the rules allow. An outlook is the chance, from
/// 0 to about 1, that the game goes on for a good while.
pub type Outlooks = PerMove;

/// How long a search may go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effort {
    /// At most about this many microseconds. Advice takes far less where there is no danger.
    Time(u32),
    /// This many moves ahead. The answer then depends on the board and the rules alone.
    Depth(u8),
}

impl Effort {
    /// The most moves that a search looks ahead.
    pub const DEEPEST: u8 = 20;
}

/// What the coach can be asked. Each is answered by the [`Answer`] of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// Which move is best for a perfect player?
    Advice {
        /// The rules that the game is played by.
        rules: Rules,
        /// The board to move on.
        board: Board,
        /// How long to search.
        effort: Effort,
    },
    /// The same, and what is the chance of making a tile after each move?
    Chances {
        /// The rules that the game is played by.
        rules: Rules,
        /// The board to move on.
        board: Board,
        /// How long to search.
        effort: Effort,
        /// The tile to make, by a merge. One that is on the board already does not count.
        target: Tile,
        /// Whether to wait for the exact chances, however long they take.
        must_be_exact: bool,
    },
    /// Which move is best for an ordinary player, and why? The board is judged exactly as a review
    /// would judge it.
    Hint {
        /// The rules that the game is played by.
        rules: Rules,
        /// The board to move on.
        board: Board,
    },
    /// How good was each of these moves, and the tile that followed it?
    Review {
        /// The rules that the game is played by.
        rules: Rules,
        /// Each board, with the move that was played on it.
        moves: Vec<(Board, Direction)>,
        /// The board that the last move led to.
        end: Board,
    },
    /// Which moves solve this puzzle, and which tile follows each?
    Puzzle(Puzzle),
}

impl Question {
    /// The files of weights that help to answer it.
    pub fn weights_files(&self) -> Vec<WeightsFile> {
        match self {
            Self::Advice { board, .. } | Self::Chances { board, .. } => {
                WeightsFile::for_advice(board)
            }
            Self::Hint { board, .. } | Self::Review { end: board, .. } => {
                Vec::from_iter(WeightsFile::for_board(board))
            }
            Self::Puzzle(_) => Vec::new(),
        }
    }
}

/// The answer to the [`Question`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The outlook after each move.
    Advice(Outlooks),
    /// The outlook and the chance after each move.
    Chances(Result<(Outlooks, Chances), Unsolvable>),
    /// A grade for each move, and a reason for the best.
    Hint(Hint),
    /// An entry for each move that was asked about.
    Review(Vec<Judged>),
    /// What happens after each move.
    Puzzle(Replies),
}

impl Answer {
    /// The outlooks, or none if this is another kind of answer.
    pub fn advice(self) -> Outlooks {
        if let Self::Advice(outlooks) = self { outlooks } else { Outlooks::default() }
    }

    /// The outlooks and the chances, or none if this is another kind of answer.
    pub fn chances(self) -> Result<(Outlooks, Chances), Unsolvable> {
        if let Self::Chances(chances) = self { chances } else { Ok(Default::default()) }
    }

    /// The hint, or an empty one if this is another kind of answer.
    pub fn hint(self) -> Hint {
        if let Self::Hint(hint) = self { hint } else { Hint::default() }
    }

    /// The judged moves, or none if this is another kind of answer.
    pub fn review(self) -> Vec<Judged> {
        if let Self::Review(moves) = self { moves } else { Vec::new() }
    }

    /// The replies, or none if this is another kind of answer.
    pub fn puzzle(self) -> Replies {
        if let Self::Puzzle(replies) = self { replies } else { Replies::default() }
    }
}

/// What the Hint button shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// A grade for each of [`Direction::ALL`] that the rules allow.
    pub grades: [Option<Grade>; 4],
    /// Why the best move is best. There is none if the game is over.
    pub reason: Option<Reason>,
    /// The same as [`Appraisal::is_rough`].
    pub is_rough: bool,
}

impl Hint {
    /// The recommended move, unless the game is over.
    pub fn best(&self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.grades[way as usize] == Some(Grade::Best))
    }
}

/// How a direction compares with the one that is recommended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// It is the recommended move.
    Best,
    /// It is as good.
    Equal,
    /// It is worse, but not by enough to be a mistake.
    Weak,
    /// The review would call it a mistake.
    Risky,
}

/// How good each move on a board is for an ordinary player, who slips now and then.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    /// The outlook after each move.
    pub outlooks: Outlooks,
    /// The move that the expert network would play, if there is one for this board.
    pub expert: Option<Direction>,
    /// Whether this is only a rough guess, because the weights for this size were not loaded.
    pub is_rough: bool,
}

/// One move of a review.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Judged {
    /// How good each move was on that board.
    pub appraisal: Appraisal,
    /// How good the tile that followed was.
    pub luck: Luck,
    /// If another move would have forced the largest tile to double, the number of moves that
    /// takes. The board is then a [`Puzzle`] with exactly one solution.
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

/// Make `goal` on a 4×4 board within `moves`, whatever tiles arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The board to start from.
    pub board: Board,
    /// The tile to make.
    pub goal: Tile,
    /// The most moves that it may take.
    pub moves: u8,
}

/// A reply for each of [`Direction::ALL`] that moves a tile.
pub type Replies = [Option<Reply>; 4];

/// What follows a move in a puzzle or a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    /// Whether the move still forces the goal.
    pub wins: bool,
    /// Whether the move fails with some new tiles only, so that `tile` is what made it fail.
    pub is_spoiled: bool,
    /// The new tile and its cell: the hardest one after a right move, and one that defeats a wrong
    /// move. There is none after the last move.
    pub tile: Option<(usize, Tile)>,
}

/// The first of the directions with the highest outlook, and that outlook.
pub fn best(outlooks: &Outlooks) -> Option<(Direction, f32)> {
    let allowed = Direction::ALL.into_iter().filter_map(|it| Some((it, outlooks[it as usize]?)));
    allowed.reduce(|best, other| if other.1 > best.1 { other } else { best })
}
