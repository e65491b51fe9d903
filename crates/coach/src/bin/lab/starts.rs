//! Positions from the middle of games, so that a late stage can be studied without the rest.

use std::io;

use game_2048_coach::engine::Engine;
use game_2048_coach::question::{Effort, Question, best, slid};
use game_2048_rules::board::Board;
use game_2048_rules::game::Variant;

use crate::dice::Dice;

/// After a loss, the coach takes back up to this many moves, and plays on.
const MOST_TAKEN_BACK: usize = 1500;
/// It gives up after this many, with those taken back.
const MOST_MOVES: u32 = 5_000_000;

/// Has the coach play from the opening with a search of this depth, until a board that has slid
/// `is_wanted`. That is also given the board's outlook.
pub fn play_until(
    engine: &mut Engine,
    Variant { size, rules }: Variant,
    depth: u8,
    dice: &mut Dice,
    mut is_wanted: impl FnMut(&Board, f32) -> bool,
) -> io::Result<Board> {
    let mut line = vec![dice.deal_by(rules, Board::empty(size))];
    for _ in 0..MOST_MOVES {
        let board = dice.deal_by(rules, line[line.len() - 1]);
        let answer = engine.answer(Question::Advice { rules, board, effort: Effort::Depth(depth) });
        match best(&answer.advice()) {
            Some((direction, outlook)) => {
                let next = slid(board, direction);
                if is_wanted(&next, outlook) {
                    return Ok(next);
                }
                line.push(next);
            }
            None => line.truncate(line.len().saturating_sub(dice.below(MOST_TAKEN_BACK)).max(1)),
        }
    }
    Err(io::Error::other(format!("the coach did not get that far on {size} in {MOST_MOVES} moves")))
}
