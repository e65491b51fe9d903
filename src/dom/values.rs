//! Reading and making plain JavaScript values.

use js_sys::{Array, Function, JsString, Reflect};
use wasm_bindgen::prelude::*;

use super::OrReport;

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

/// Calls a method by its name.
pub fn call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> JsValue {
    let arguments: Array = arguments.iter().collect();
    get(object, method).unchecked_ref::<Function>().apply(object, &arguments).or_report()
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
