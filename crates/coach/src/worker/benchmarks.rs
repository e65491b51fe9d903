//! Encodes questions and decodes answers for the scripts in `tests/bench`.
//!
//! They time the very wasm file that players get, with no page to do the encoding for them.

use game_2048_rules::board::{Board, Size, Tile};
use game_2048_rules::game::Rules;
use wasm_bindgen::prelude::*;

use crate::question::{Answer, Effort, Puzzle, Question, best};
use crate::wire::{decode, encode};

/// A question for advice on a classic board, with a time budget.
#[wasm_bindgen(js_name = adviceQuestion)]
pub fn advice_question(exponents: &[u8], microseconds: u32) -> Result<Vec<u8>, JsError> {
    let effort = Effort::Time(microseconds);
    Ok(encode(&Question::Advice { rules: Rules::Classic, board: board(exponents)?, effort }))
}

/// The best move in an answer to [`advice_question`]: 0 to 3 for left, right, up or down.
#[wasm_bindgen(js_name = bestMove)]
pub fn best_move(answer: &[u8]) -> Result<Option<u8>, JsError> {
    Ok(best(&decode::<Answer>(answer)?.advice()).map(|(direction, _)| direction as u8))
}

/// A question for the replies to the first moves of a puzzle.
#[wasm_bindgen(js_name = puzzleQuestion)]
pub fn puzzle_question(exponents: &[u8], goal_exponent: u8, moves: u8) -> Result<Vec<u8>, JsError> {
    let goal = Tile::from_exponent(goal_exponent).ok_or_else(|| JsError::new("no such tile"))?;
    Ok(encode(&Question::Puzzle(Puzzle { board: board(exponents)?, goal, moves })))
}

/// How many first moves solve the puzzle, in an answer to [`puzzle_question`].
#[wasm_bindgen(js_name = countSolutions)]
pub fn count_solutions(answer: &[u8]) -> Result<usize, JsError> {
    Ok(decode::<Answer>(answer)?.puzzle().iter().flatten().filter(|reply| reply.wins).count())
}

fn board(exponents: &[u8]) -> Result<Board, JsError> {
    let size = Size::new(exponents.len().isqrt()).ok_or_else(|| JsError::new("no such size"))?;
    let mut board = Board::empty(size);
    for (cell, &exponent) in board.cells_mut().iter_mut().zip(exponents) {
        *cell = Tile::from_exponent(exponent);
    }
    Ok(board)
}
