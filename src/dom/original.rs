//! Reads, and never changes, what the original 2048 saved on this origin.

use js_sys::JSON;
use wasm_bindgen::JsValue;

use crate::app::play::start::OriginalSave;
use crate::board::{Board, Size, Tile};
use crate::dom::values::get;
use crate::store::Storage;

/// Far beyond what 4×4 allows: anything higher is not the original's.
const LARGEST_SCORE: f64 = 1e9;

/// `pasted` stands in for the saved `gameState`.
pub fn read(storage: &dyn Storage, pasted: Option<&str>) -> OriginalSave {
    let stored = |key| storage.get(key).ok().flatten().unwrap_or_default();
    let parsed = |text: &str| JSON::parse(text).unwrap_or(JsValue::NULL);
    OriginalSave {
        position: position(&parsed(pasted.unwrap_or(&stored("gameState")))),
        best: whole_number(&parsed(&stored("bestScore"))).unwrap_or(0),
    }
}

fn position(state: &JsValue) -> Option<(Board, u64)> {
    let grid = get(state, "grid");
    let side = whole_number(&get(&grid, "size"))? as usize;
    let mut board = Board::empty(Size::new(side).filter(|_| side > 2)?);
    let columns = get(&grid, "cells");
    let at = |list: &JsValue, index: usize| get(list, &index.to_string());
    for (index, cell) in board.cells_mut().iter_mut().enumerate() {
        let stored = at(&at(&columns, index % side), index / side);
        if !stored.is_null() {
            *cell = Some(Tile::from_value(whole_number(&get(&stored, "value"))?)?);
        }
    }
    board.top_tile()?;
    Some((board, whole_number(&get(state, "score"))?))
}

fn whole_number(value: &JsValue) -> Option<u64> {
    let number = value.as_f64().filter(|number| (0.0..LARGEST_SCORE).contains(number))?;
    Some(number as u64).filter(|&whole| whole as f64 == number)
}
