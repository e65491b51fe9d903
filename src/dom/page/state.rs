//! The element's `state`.

use js_sys::JSON;
use wasm_bindgen::JsValue;

use crate::app::Model;
use crate::board::Tile;
use crate::dom::OrReport;
use crate::dom::host::set;
use crate::text::decimal;

/// One parse is several times cheaper than a call into JavaScript for each cell and field.
pub fn snapshot(model: &Model) -> JsValue {
    let (game, position) = (model.game(), model.game().position());
    let board = list(
        &mut position
            .board()
            .rows()
            .map(|row| list(&mut row.iter().map(|cell| decimal(cell.map_or(0, Tile::value))))),
    );
    let helped = list(&mut game.marks().help().map(|help| format!(r#""{}""#, help.name())));
    let state = JSON::parse(&format!(
        r#"{{"size":{},"rules":"{}","seed":"","origin":"{}","helped":{helped},"board":{board},"score":{},"best":{},"moves":{},"won":{},"over":{}}}"#,
        position.board().size().side() as u64,
        game.rules().name(),
        game.origin().name(),
        position.score(),
        model.best(),
        position.turn(),
        position.is_won(),
        position.is_over(),
    )).or_report();
    // The seed is anybody's text, so it stays out of the JSON.
    set(&state, "seed", &game.seed().as_str().into());
    state
}

fn list(items: &mut dyn Iterator<Item = String>) -> String {
    let mut json = String::from("[");
    for item in items {
        json += if json.len() > 1 { "," } else { "" };
        json += &item;
    }
    json + "]"
}
