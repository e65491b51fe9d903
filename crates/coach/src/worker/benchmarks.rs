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
pub fn advice_question(
    exponents: &[u8],
    columns: usize,
    microseconds: u32,
) -> Result<Vec<u8>, JsError> {
    let effort = Effort::Time(microseconds);
    Ok(encode(&Question::Advice {
        rules: Rules::Classic,
        board: board(exponents, columns)?,
        effort,
    }))
}

/// The best move in an answer to [`advice_question`]: 0 to 3 for left, right, up or down.
#[wasm_bindgen(js_name = bestMove)]
pub fn best_move(answer: &[u8]) -> Result<Option<u8>, JsError> {
    Ok(best(&decode::<Answer>(answer)?.advice()).map(|(direction, _)| direction as u8))
}

/// A question for the exact chances of a tile on a classic board.
#[wasm_bindgen(js_name = exactQuestion)]
pub fn exact_question(
    exponents: &[u8],
    columns: usize,
    target_exponent: u8,
) -> Result<Vec<u8>, JsError> {
    Ok(encode(&Question::Chances {
        rules: Rules::Classic,
        board: board(exponents, columns)?,
        effort: Effort::Depth(1),
        target: tile(target_exponent)?,
        must_be_exact: true,
    }))
}

/// The best move in an answer to [`exact_question`], numbered as [`best_move`] does, and its chance.
#[wasm_bindgen(js_name = bestChance)]
pub fn best_chance(answer: &[u8]) -> Result<Option<Vec<f32>>, JsError> {
    let chances = decode::<Answer>(answer)?.chances();
    let (_, chances) = chances.map_err(|cause| JsError::new(&format!("{cause:?}")))?;
    Ok(best(&chances.moves).map(|(direction, chance)| vec![f32::from(direction as u8), chance]))
}

/// A question for the replies to the first moves of a puzzle.
#[wasm_bindgen(js_name = puzzleQuestion)]
pub fn puzzle_question(exponents: &[u8], goal_exponent: u8, moves: u8) -> Result<Vec<u8>, JsError> {
    let goal = tile(goal_exponent)?;
    Ok(encode(&Question::Puzzle(Puzzle { board: board(exponents, 4)?, goal, moves })))
}

/// How many first moves solve the puzzle, in an answer to [`puzzle_question`].
#[wasm_bindgen(js_name = countSolutions)]
pub fn count_solutions(answer: &[u8]) -> Result<usize, JsError> {
    Ok(decode::<Answer>(answer)?.puzzle().iter().flatten().filter(|reply| reply.wins).count())
}

fn tile(exponent: u8) -> Result<Tile, JsError> {
    Tile::from_exponent(exponent).ok_or_else(|| JsError::new("no such tile"))
}

fn board(exponents: &[u8], columns: usize) -> Result<Board, JsError> {
    let size = Size::rectangle(exponents.len() / columns, columns)
        .ok_or_else(|| JsError::new("no such size"))?;
    let mut board = Board::empty(size);
    for (cell, &exponent) in board.cells_mut().iter_mut().zip(exponents) {
        *cell = Tile::from_exponent(exponent);
    }
    Ok(board)
}
