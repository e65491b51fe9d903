//! What the coach is asked and what it answers. A question holds boards and rules, never the seed.

use super::reason::Reason;
use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::Rules;
use serde::{Deserialize, Serialize};

/// An outlook for each of [`Direction::ALL`] that the rules allow. An outlook is the chance, from
/// 0 to about 1, that the game goes on for a good while.
pub type Outlooks = [Option<f32>; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effort {
    /// At most about this many microseconds.
    Time(u32),
    /// This many moves ahead. The answer then depends on the board and the rules alone.
    Depth(u8),
}

impl Effort {
    pub const DEEPEST: u8 = 20;
}

/// Each is answered by the [`Answer`] of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// For the best play that the coach can find.
    Advice {
        rules: Rules,
        board: Board,
        effort: Effort,
    },
    /// For an ordinary player. The board is judged exactly as a review would judge it.
    Hint {
        rules: Rules,
        board: Board,
    },
    /// Boards, each with the move that was played on it, and the board that the last move led to.
    Review {
        rules: Rules,
        moves: Vec<(Board, Direction)>,
        end: Board,
    },
    Puzzle(Puzzle),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Advice(Outlooks),
    Hint(Hint),
    Review(Vec<Judged>),
    Puzzle(Replies),
}

/// Each of these is empty for an answer of another kind.
impl Answer {
    pub fn advice(self) -> Outlooks {
        if let Self::Advice(outlooks) = self { outlooks } else { Outlooks::default() }
    }

    pub fn hint(self) -> Hint {
        if let Self::Hint(hint) = self { hint } else { Hint::default() }
    }

    pub fn review(self) -> Vec<Judged> {
        if let Self::Review(moves) = self { moves } else { Vec::new() }
    }

    pub fn puzzle(self) -> Replies {
        if let Self::Puzzle(replies) = self { replies } else { Replies::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// For each of [`Direction::ALL`] that the rules allow.
    pub grades: [Option<Grade>; 4],
    pub reason: Option<Reason>,
    /// As in [`Appraisal`].
    pub is_rough: bool,
}

impl Hint {
    pub fn best(&self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.grades[way as usize] == Some(Grade::Best))
    }
}

/// How a direction compares with the one that is recommended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    Best,
    Equal,
    Weak,
    /// The review would call it a mistake.
    Risky,
}

/// A board as it is for an ordinary player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    pub outlooks: Outlooks,
    /// What the coach would play itself, where it has an expert.
    pub expert: Option<Direction>,
    /// The board's size has weights, and they were not there.
    pub is_rough: bool,
}

/// One move of a review.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Judged {
    pub appraisal: Appraisal,
    pub luck: Luck,
    /// The board is a sound [`Puzzle`] of this many moves, and another move solves it.
    pub missed: Option<u8>,
}

/// What the tile that followed a move was worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Luck {
    /// The outlook with that tile, and the mean over all that could have come.
    pub got: f32,
    pub mean: f32,
    /// The chance of a tile that is no better.
    pub odds: f32,
}

/// Make `goal` on a 4×4 board within `moves`, whatever tiles arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub board: Board,
    pub goal: Tile,
    pub moves: u8,
}

/// One for each of [`Direction::ALL`] that moves a tile.
pub type Replies = [Option<Reply>; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    /// Whether the move still forces the goal.
    pub wins: bool,
    /// Whether it fails with some tiles only, so that the one below is to blame.
    pub is_spoiled: bool,
    /// The hardest tile, or one that spoils a wrong move, with its cell. None follows the last move.
    pub tile: Option<(usize, Tile)>,
}

pub fn exponent(cell: &Option<Tile>) -> u8 {
    Tile::to_byte(*cell)
}

/// The first of the directions with the highest outlook, and that outlook.
pub fn best(outlooks: &Outlooks) -> Option<(Direction, f32)> {
    let allowed = Direction::ALL.into_iter().filter_map(|it| Some((it, outlooks[it as usize]?)));
    allowed.reduce(|best, other| if other.1 > best.1 { other } else { best })
}

/// Whether the coach's data helps on this board. There is none for the larger ones.
pub fn has_weights_for(board: &Board) -> bool {
    board.size().side() <= 4
}

/// Each tile that the rules may deal on a board that has slid: its cell, the tile and its chance.
pub fn deals(slid: &Board, rules: Rules) -> Vec<(usize, Tile, f32)> {
    let four = rules.description().four_one_in.map_or(0.0, |odds| (odds as f32).recip());
    let (gaps, mut deals) = (slid.gaps().count_ones() as f32, Vec::new());
    for (cell, _) in slid.cells().iter().enumerate().filter(|(_, tile)| tile.is_none()) {
        deals.push((cell, Tile::TWO, (1.0 - four) / gaps));
        deals.extend((four > 0.0).then_some((cell, Tile::FOUR, four / gaps)));
    }
    deals
}

pub fn slid(mut board: Board, direction: Direction) -> Board {
    board.slide(direction);
    board
}

pub fn with_tile(mut board: Board, cell: usize, tile: Tile) -> Board {
    board.cells_mut()[cell] = Some(tile);
    board
}
