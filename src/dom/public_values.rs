//! What programs get from the element: its `state`, and the answer to `hint()`.

use js_sys::{JSON, Object};
use wasm_bindgen::JsValue;

use crate::app::Model;
use crate::app::phrase::Phrase;
use crate::board::{Direction, Tile};
use crate::dom::OrReport;
use crate::dom::host::Host;
use crate::dom::values::set;
use game_2048_coach::question::{Outlooks, best};

/// One parse is several times cheaper than a call into JavaScript for each cell and field.
pub fn snapshot(model: &Model) -> JsValue {
    let (game, position) = (model.game(), model.game().position());
    let board = list(
        &mut position
            .board()
            .rows()
            .map(|row| list(&mut row.iter().map(|cell| cell.map_or(0, Tile::value).to_string()))),
    );
    let helped = list(&mut game.marks().help().map(|help| format!(r#""{}""#, help.name())));
    let state = JSON::parse(&format!(
        r#"{{"size":{},"rules":"{}","seed":"","origin":"{}","kind":"{}","helped":{helped},"board":{board},"score":{},"best":{},"moves":{},"won":{},"over":{}}}"#,
        position.board().size().side() as u64,
        game.rules().name(),
        game.origin().name(),
        model.current.kind.name(),
        position.score(),
        model.best(),
        position.turn(),
        model.is_won(),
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

pub fn end_call(host: &Host, id: u32, outcome: &Result<Outlooks, Phrase>) {
    match outcome {
        Ok(outlooks) => host.end_call(id, &hint(outlooks), &JsValue::UNDEFINED),
        Err(fault) => host.end_call(id, &JsValue::UNDEFINED, &host.refuse(fault.clone())),
    }
}

fn hint(outlooks: &Outlooks) -> JsValue {
    let (hint, values) = (Object::new(), Object::new());
    for direction in Direction::ALL {
        if let Some(outlook) = outlooks[direction as usize] {
            set(&values, direction.name(), &outlook.into());
        }
    }
    set(&hint, "best", &best(outlooks).map_or(JsValue::NULL, |(it, _)| it.name().into()));
    set(&hint, "values", &values);
    hint.into()
}
