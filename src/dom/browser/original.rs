//! Reads the JSON that the original 2048 saves as `gameState`.
//!
//! Every first visit may need this, so it uses the browser's parser and not serde_json's, which is
//! several times as large as the rest of this file.

use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;

use crate::app::world::OriginalSave;
use crate::board::{Board, Size, Tile};

// The text can be anything, so each getter gives a `JsValue` that still has to be checked.
#[wasm_bindgen]
extern "C" {
    type GameState;
    #[wasm_bindgen(method, getter)]
    fn grid(this: &GameState) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn score(this: &GameState) -> JsValue;

    type Grid;
    #[wasm_bindgen(method, getter)]
    fn size(this: &Grid) -> JsValue;
    /// An array of columns, with `null` for an empty cell.
    #[wasm_bindgen(method, getter)]
    fn cells(this: &Grid) -> JsValue;

    type Cell;
    #[wasm_bindgen(method, getter)]
    fn value(this: &Cell) -> JsValue;
}

pub fn read(json: &str) -> Option<OriginalSave> {
    let state: GameState = object(JSON::parse(json).ok()?)?;
    let grid: Grid = object(state.grid())?;
    let side = whole_number(&grid.size()).filter(|&side| side > 2)? as usize;
    let columns: Array = grid.cells().dyn_into().ok()?;
    let mut board = Board::empty(Size::new(side)?);
    for (index, tile) in board.cells_mut().iter_mut().enumerate() {
        let column: Array = columns.get((index % side) as u32).dyn_into().ok()?;
        let cell = column.get((index / side) as u32);
        if !cell.is_null() {
            *tile = Some(Tile::from_value(whole_number(&object::<Cell>(cell)?.value())?)?);
        }
    }
    board.top_tile()?;
    Some(OriginalSave { board, score: whole_number(&state.score())? })
}

fn object<T: JsCast>(value: JsValue) -> Option<T> {
    value.is_object().then(|| value.unchecked_into())
}

fn whole_number(value: &JsValue) -> Option<u64> {
    let number = value.as_f64().filter(|number| *number >= 0.0 && number.fract() == 0.0)? as u64;
    (number < OriginalSave::NUMBER_LIMIT).then_some(number)
}
