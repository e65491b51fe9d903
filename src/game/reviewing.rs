//! A game as the coach is shown it: boards and moves, without the seed.

use super::Game;
use crate::board::{Board, Direction};

impl Game {
    pub fn board_at(&self, turn: u64) -> Board {
        self.position_at(turn).board
    }

    /// The moves between two turns that the game reaches, each with the board that it was made on.
    pub fn moves_between(&self, from: u64, to: u64) -> Vec<(Board, Direction)> {
        let mut position = self.position_at(from);
        let dealer = &mut position.dealer(&self.seed);
        let with_board = |&direction| {
            let board = position.board;
            position.play(self.rules, dealer, direction);
            (board, direction)
        };
        self.moves[self.move_index(from)..self.move_index(to)].iter().map(with_board).collect()
    }
}
