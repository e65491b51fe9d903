//! How each tile arrives in its cell. Motion is decoration: the cells are right without it.

use crate::board::{Board, Direction, Tile};
use crate::game::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrance {
    /// The cell is as it was, and whatever is still moving in it carries on.
    Stay,
    /// The cell is empty now, or changes at once.
    Cut,
    Slide {
        from: usize,
    },
    /// Two tiles of half the value travel here, and then the result pops.
    Merge {
        from: [usize; 2],
        halves: Tile,
    },
    Grow,
}

/// The entrances for a move that took `before` to `after`, one for each cell.
pub fn forwards(mut before: Board, direction: Direction, after: &Board) -> Vec<Entrance> {
    let mut entrances = arrivals(after);
    let mut partner = 0;
    before.slide_reporting(direction, |motion| {
        entrances[motion.to] = if motion.merges {
            Entrance::Merge { from: [partner, motion.from], halves: motion.tile }
        } else if motion.from == motion.to {
            Entrance::Stay
        } else {
            Entrance::Slide { from: motion.from }
        };
        partner = motion.from;
    });
    entrances
}

/// Redoes the next move of `game`, if it has one, and returns its entrances.
pub fn step(game: &mut Game) -> Vec<Entrance> {
    let before = *game.position().board();
    let Some(direction) = game.next_move() else { return Vec::new() };
    game.redo();
    forwards(before, direction, game.position().board())
}

/// The entrances that play the move which was just undone in reverse.
pub fn backwards(game: &Game) -> Vec<Entrance> {
    let board = game.position().board();
    let mut entrances = vec![Entrance::Cut; board.cells().len()];
    let undone = game.next_move().map(|direction| forwards(*board, direction, board));
    for (to, entrance) in undone.unwrap_or_default().into_iter().enumerate() {
        let origins = match entrance {
            Entrance::Slide { from } => [from; 2],
            Entrance::Merge { from, .. } => from,
            _ => continue,
        };
        for from in origins.into_iter().filter(|&from| from != to) {
            entrances[from] = Entrance::Slide { from: to };
        }
    }
    entrances
}

/// Every tile of a board grows in its place.
pub fn arrivals(board: &Board) -> Vec<Entrance> {
    board.cells().iter().map(|cell| cell.map_or(Entrance::Cut, |_| Entrance::Grow)).collect()
}
