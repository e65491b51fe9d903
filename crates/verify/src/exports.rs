//! What `www/verify/verify.ts` calls.

use wasm_bindgen::prelude::*;

use game_2048_rules::game::Record;

/// The summary, as JSON.
#[wasm_bindgen]
pub fn verify(text: &str) -> Result<String, JsError> {
    Ok(super::summary(&Record::find(text)?.replay()?).to_string())
}
