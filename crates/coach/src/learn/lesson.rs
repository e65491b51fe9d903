//! A lesson: a small position with a goal, on which the same moves always bring the same tiles.

use crate::corner::keeps_corner;
use crate::question::{Replies, Reply, slid, with_tile};
use game_2048_rules::board::{Board, Direction, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub board: &'static str,
    pub goal: Goal,
    pub moves: u8,
    /// A move that takes the largest tile out of its corner is wrong.
    pub keeps_corner: bool,
    /// A 2 arrives here after each move, or else on the first gap from the top right. Without it,
    /// none follows a wrong move, where it would only distract.
    pub deals_at: Option<usize>,
    /// The wrong first move that it is about.
    pub mistake: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Merge two tiles into one of this value.
    Make(u64),
    /// Have this value on this cell.
    Place { value: u64, cell: usize },
}

impl Lesson {
    pub fn start(&self) -> Board {
        self.board.parse().unwrap_or(Board::empty(Size::DEFAULT))
    }

    /// What each move leads to, with this many left.
    pub fn replies(&self, board: &Board, moves: u8) -> Replies {
        Direction::ALL.map(|way| board.can_slide(way).then(|| self.reply(board, way, moves - 1)))
    }

    pub fn breaks_corner(&self, board: &Board, direction: Direction) -> bool {
        self.keeps_corner && !keeps_corner(board, &slid(*board, direction))
    }

    fn reply(&self, board: &Board, direction: Direction, left: u8) -> Reply {
        let (after, is_allowed) = (slid(*board, direction), !self.breaks_corner(board, direction));
        if is_allowed && self.is_met_by(*board, direction) {
            return Reply { wins: true, is_spoiled: false, tile: None };
        }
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
