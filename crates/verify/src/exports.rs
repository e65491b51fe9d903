//! The export that the npm package's `verify` calls.

use game_2048_rules::game::Record;
use wasm_bindgen::prelude::*;

use crate::summary::Summary;

/// Replays the record in `text`, and returns its summary as JSON.
#[wasm_bindgen]
pub fn verify(text: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&Summary::new(&Record::find(text)?.replay()?))?)
}
