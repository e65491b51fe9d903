//! The rules of a lesson. Its texts and the order of the course belong to the page.

use game_2048_rules::board::{Board, Direction, Size, Tile};

use crate::corner::keeps_corner;
use crate::question::{Replies, Reply, slid, with_tile};

/// A small position with a goal, on which the same moves always bring the same tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The 4×4 board to start from, as [`Board`] parses it.
    pub board: &'static str,
    /// What the player has to reach.
    pub goal: Goal,
    /// The most moves that it may take.
    pub moves: u8,
    /// Whether a move that takes the largest tile out of its corner counts as wrong.
    pub keeps_corner: bool,
    /// The cell where a 2 arrives after each move. If that cell is taken, or this is `None`, the 2
    /// goes to the first gap from the top right. With `None`, no tile follows a wrong move, where
    /// it would only distract.
    pub deals_at: Option<usize>,
    /// The wrong first move that the lesson warns of.
    pub mistake: Direction,
}

/// What a lesson asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Merge two tiles into one of this value.
    Make(u64),
    /// Bring a tile to a cell.
    Place {
        /// The tile's value.
        value: u64,
        /// The cell, counted row by row from 0.
        cell: usize,
    },
}

impl Lesson {
    /// The board to start from.
    pub fn start(&self) -> Board {
        self.board.parse().unwrap_or(Board::empty(Size::DEFAULT))
    }

    /// What each move leads to, when `moves` are left.
    pub fn replies(&self, board: &Board, moves: u8) -> Replies {
        Direction::ALL.map(|way| board.can_slide(way).then(|| self.reply(board, way, moves - 1)))
    }

    /// Whether the move is wrong because it takes the largest tile out of its corner.
    pub fn breaks_corner(&self, board: &Board, direction: Direction) -> bool {
        self.keeps_corner && !keeps_corner(board, &slid(*board, direction))
    }

    fn reply(&self, board: &Board, direction: Direction, left: u8) -> Reply {
        let (after, is_allowed) = (slid(*board, direction), !self.breaks_corner(board, direction));
        if is_allowed && self.is_met_by(*board, direction) {
            return Reply { wins: true, is_spoiled: false, tile: None };
        }
        // `cell ^ 3` walks each row from right to left.
        let mut cells = self.deals_at.into_iter().chain((0..16).map(|cell| cell ^ 3));
        let cell = cells.find(|&cell| after.cells()[cell].is_none());
        let can_go_on = |cell| {
            let next = self.replies(&with_tile(after, cell, Tile::TWO), left);
            next.iter().flatten().any(|reply| reply.wins)
        };
        let wins = is_allowed && left > 0 && cell.is_some_and(can_go_on);
        let cell = cell.filter(|_| wins || self.deals_at.is_some());
        Reply { wins, is_spoiled: false, tile: cell.map(|cell| (cell, Tile::TWO)) }
    }

    fn is_met_by(&self, mut board: Board, direction: Direction) -> bool {
        let mut made = 0;
        board.slide_reporting(direction, |it| made |= 2 * it.tile.value() * u64::from(it.merges));
        match self.goal {
            Goal::Make(value) => made & value != 0,
            Goal::Place { value, cell } => board.cells()[cell].map(Tile::value) == Some(value),
        }
    }
}
