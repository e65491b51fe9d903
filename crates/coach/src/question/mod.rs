//! What the coach is asked and what it answers. A question holds boards and rules, never the seed.

mod appraisal;
mod chances;
mod weights_file;

use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::Rules;
use serde::{Deserialize, Serialize};

pub use crate::moves::{deals, exponent, new_tiles, next_tile, slid, with_tile};
pub use appraisal::{Appraisal, Holding, Judge, Judged, Luck, Terms};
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
    /// How good is each move on this board? A mistake on it in a game is judged in just this way.
    Appraisal {
        /// How to judge it.
        terms: Terms,
        /// The board to move on.
        board: Board,
    },
    /// How good was each of these moves, and the tile that followed it?
    Judgement {
        /// How to judge them.
        terms: Terms,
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
            Self::Advice { board, .. }
            | Self::Chances { board, .. }
            | Self::Appraisal { board, .. }
            | Self::Judgement { end: board, .. } => WeightsFile::for_advice(board),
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
    /// The outlook and the chance after each move, as one judge sees them.
    Appraisal(Appraisal),
    /// An entry for each move that was asked about.
    Judgement(Vec<Judged>),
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

    /// The judged moves, or none if this is another kind of answer.
    pub fn judgement(self) -> Vec<Judged> {
        if let Self::Judgement(moves) = self { moves } else { Vec::new() }
    }

    /// The replies, or none if this is another kind of answer.
    pub fn puzzle(self) -> Replies {
        if let Self::Puzzle(replies) = self { replies } else { Replies::default() }
    }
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
