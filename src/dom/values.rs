//! Reading and making plain JavaScript values.

use js_sys::{JsString, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// What `String(value)` gives, which a symbol or a bare object can refuse.
    #[wasm_bindgen(js_name = String, catch)]
    fn stringify(value: &JsValue) -> Result<JsString, JsValue>;
}

/// A property of anything: `undefined` if there is no such thing.
pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Sets a property of a plain object, which cannot fail.
pub fn set(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}

/// An attribute, option or argument as text. `None` if it is absent.
pub fn as_text(value: &JsValue, name: &str) -> Option<String> {
    if value.is_null_or_undefined() {
        return None;
    }
    // A board as `state` gives it, in rows.
    let is_rows = name == "board" && value.is_object();
    let text = if is_rows { js_sys::JSON::stringify(value) } else { stringify(value) };
    let text = text.unwrap_or_else(|_| name.into());
    if name == "seed" { text.normalize("NFC") } else { text }.as_string()
}
