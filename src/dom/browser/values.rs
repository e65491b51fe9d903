//! Converting between Rust's values and JavaScript's.

use js_sys::JsString;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use super::report::OrReport;

#[wasm_bindgen]
extern "C" {
    /// `String(value)`. It throws for an object that has no `toString`.
    #[wasm_bindgen(js_name = String, catch)]
    fn stringify(value: &JsValue) -> Result<JsString, JsValue>;
}

/// Makes a plain object, as `JSON.parse` would.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).or_report()
}

/// Whatever a caller has passed, as text. `None` for `null` and `undefined`.
pub fn to_text(value: &JsValue) -> Option<String> {
    let text = || stringify(value).map_or_else(|_| "[object]".to_owned(), String::from);
    (!value.is_null_or_undefined()).then(text)
}

/// Puts a seed in Unicode NFC, so that it deals the same tiles however its accents were typed.
pub fn normalize_seed(seed: &str) -> String {
    JsString::from(seed).normalize("NFC").into()
}
