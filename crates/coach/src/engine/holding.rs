//! Whether a late board has the room to keep its chain in place for the next few moves.
//!
//! Most mistakes late in a game change no large tile. They take away that room, and this shows it.

use std::collections::HashMap;

use game_2048_rules::board::{Board, Direction};
use game_2048_rules::game::Rules;

use crate::question::{Holding, PerMove, deals, slid, with_tile};
use crate::reason::large_links;

const MOST_MOVES: u8 = 10;
/// The search looks no further once it has seen this many boards.
const ENOUGH_BOARDS: usize = 15_000;

/// Holds those of the chain's large tiles that `best` leaves in place. `None` if there are none.
pub fn holding(board: &Board, rules: Rules, best: Direction) -> Option<Holding> {
    let after = slid(*board, best);
    let stays = |&cell: &usize| after.cells()[cell] == board.cells()[cell];
    let held: Vec<usize> = large_links(board).into_iter().take_while(stays).collect();
    let cells = held.iter().map(|cell| 1 << cell).reduce(|all, bit| all | bit)?;
    let mut search = Search { rules, held, known: HashMap::new() };
    let mut found = None;
    for moves in 2..=MOST_MOVES {
        found = Some(Holding { cells, moves, chances: search.chances(board, moves) });
        if search.known.len() >= ENOUGH_BOARDS {
            break;
        }
    }
    found
}

struct Search {
    rules: Rules,
    held: Vec<usize>,
    /// The chance on a board that has slid, by the number of moves that are still to be made.
    known: HashMap<(Board, u8), f32>,
}

impl Search {
    fn chances(&mut self, board: &Board, moves: u8) -> PerMove {
        Direction::ALL.map(|way| board.can_slide(way).then(|| self.chance(board, way, moves)))
    }

    /// The chance that `way` and this many more moves can all be made without shifting a held tile.
    fn chance(&mut self, board: &Board, way: Direction, moves: u8) -> f32 {
        let (mut after, mut shifts) = (*board, false);
        after.slide_reporting(way, |it| shifts |= it.from != it.to && self.held.contains(&it.from));
        if shifts || after == *board {
            return 0.0;
        }
        if moves == 0 {
            return 1.0;
        }
        if let Some(&known) = self.known.get(&(after, moves)) {
            return known;
        }
        // Adding up the risk keeps a certain chance at exactly 1, which ends the search for a better move.
        let mut risk = 0.0;
        for (cell, tile, odds) in deals(&after, self.rules) {
            risk += odds * (1.0 - self.best_chance(&with_tile(after, cell, tile), moves - 1));
        }
        let chance = (1.0 - risk).max(0.0);
        self.known.insert((after, moves), chance);
        chance
    }

    fn best_chance(&mut self, board: &Board, moves: u8) -> f32 {
        let mut best = 0.0_f32;
        for way in Direction::ALL {
            if best < 1.0 {
                best = best.max(self.chance(board, way, moves));
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chance_is_that_of_a_new_tile_that_leaves_a_move_beside_the_chain() {
        let board = "8,4,16,16/4,64,128,2/8,16,8,4/4096,2048,1024,512".parse().unwrap();
        let mut search =
            Search { rules: Rules::Classic, held: vec![12, 13, 14, 15], known: HashMap::new() };
        // After left, only a 2 has a partner, and after right only a 4.
        let chances = search.chances(&board, 1).map(|chance| chance.map(|it| (it * 100.0).round()));
        assert_eq!(chances, [Some(90.0), Some(10.0), None, None]);
    }

    #[test]
    fn a_move_that_shifts_the_chain_cannot_hold_it() {
        let board = "0,0,0,0/0,0,0,0/0,2,0,0/4096,2048,1024,0".parse().unwrap();
        let Holding { cells, chances: [left, right, ..], .. } =
            holding(&board, Rules::Classic, Direction::Left).unwrap();
        assert!(cells == 0b111 << 12 && left > Some(0.9) && right == Some(0.0), "{left:?}");
    }
}
