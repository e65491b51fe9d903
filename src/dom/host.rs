//! What the TypeScript glue hands to Rust. `www/host.ts` declares the same interfaces.

use js_sys::{Function, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::AbortSignal;

use crate::app::phrase::{Phrase, Value};
use crate::store::Entry;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;

    /// Aborts when the mount ends, even if it ends in a panic and nothing is dropped.
    #[wasm_bindgen(method, getter)]
    pub fn signal(this: &Host) -> AbortSignal;

    /// Wraps a listener so that an error or a panic in it reaches the player.
    #[wasm_bindgen(method)]
    pub fn guard(this: &Host, listener: &JsValue) -> Function;

    #[wasm_bindgen(method)]
    fn text(this: &Host, key: &str, values: &Object) -> String;

    #[wasm_bindgen(method)]
    fn refusal(this: &Host, key: &str, values: &Object) -> JsValue;

    /// Mounts one of the screens behind the menu, or with no name unmounts it.
    #[wasm_bindgen(method, js_name = showScreen)]
    pub fn show_screen(this: &Host, name: Option<&str>, record: Option<&str>);

    /// Gives the frame the theme and language that the settings ask for.
    #[wasm_bindgen(method, js_name = applySettings)]
    pub fn apply_settings(this: &Host, settings: &str);

    /// Has the tutor show a hint.
    #[wasm_bindgen(method, js_name = showHint)]
    pub fn show_hint(this: &Host);

    /// What `String(value)` gives, which a symbol or a bare object can refuse.
    #[wasm_bindgen(js_name = String, catch)]
    fn stringify(value: &JsValue) -> Result<js_sys::JsString, JsValue>;

    /// Where saved data lives.
    pub type Shelf;

    #[wasm_bindgen(method, catch)]
    pub fn read(this: &Shelf) -> Result<Object, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub fn get(this: &Shelf, key: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub fn write(this: &Shelf, key: &str, value: Option<&str>) -> Result<(), JsValue>;
}

impl Host {
    /// The phrase in the player's language.
    pub fn say(&self, phrase: &Phrase) -> String {
        self.text(phrase.key, &values(phrase))
    }

    pub fn word(&self, key: &str) -> String {
        self.text(key, &Object::new())
    }

    /// Refuses options that are there, but are no object.
    pub fn check_options(&self, options: &JsValue) -> Result<(), JsValue> {
        let wrong = as_text(options, "options").filter(|_| !options.is_object());
        wrong.map_or(Ok(()), |text| Err(self.refuse(Phrase::new("bad-options").quoting(&text))))
    }

    /// The error to throw at a caller who gave a bad argument.
    pub fn refuse(&self, phrase: Phrase) -> JsValue {
        self.refusal(phrase.key, &values(&phrase))
    }
}

fn values(phrase: &Phrase) -> Object {
    let object = Object::new();
    for (name, value) in &phrase.values {
        match value {
            Value::Number(number) => set(&object, name, &(*number as f64).into()),
            Value::Text(text) => set(&object, name, &text.into()),
        }
    }
    object
}

/// A property of anything: `undefined` if there is no such thing.
pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Sets a property of a plain object, which cannot fail.
pub fn set(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}

/// An object's properties, with `None` for those that are not text.
pub fn properties(object: &Object) -> impl Iterator<Item = (String, Option<String>)> {
    let names = Object::keys(object).into_iter().filter_map(|name| name.as_string());
    names.map(|name| {
        let value = get(object, &name).as_string();
        (name, value)
    })
}

pub fn entries(object: &Object) -> Vec<Entry> {
    properties(object).filter_map(|(key, value)| Some((key, value?))).collect()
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
