//! What the TypeScript glue hands to Rust. `www/element/host.ts` declares the same interface.

use js_sys::{Function, Object};
use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, Element, HtmlElement};

use super::values::set;
use crate::app::phrase::{Phrase, Text, Value};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;

    /// Aborts when the element is removed, or crashes and so drops nothing.
    #[wasm_bindgen(method, getter)]
    pub fn signal(this: &Host) -> AbortSignal;

    /// The element's attribute, or what its edition has in its place.
    #[wasm_bindgen(method)]
    pub fn attribute(this: &Host, name: &str) -> JsValue;

    /// A number that changes once the browser has begun another frame.
    #[wasm_bindgen(method)]
    pub fn frame(this: &Host) -> u32;

    /// Starts an animation, from keyframes in JSON, and removes `ghost` when it finishes.
    #[wasm_bindgen(method)]
    pub fn animate(
        this: &Host,
        element: &Element,
        keyframes: &str,
        milliseconds: u32,
        ghost: Option<&HtmlElement>,
    ) -> Motion;

    /// Finishes all Web Animations after this long, unless it is called again first.
    #[wasm_bindgen(method, js_name = endMotionsIn)]
    pub fn end_motions_in(this: &Host, milliseconds: u32);

    /// Wraps a callback so that an error or a panic in it reaches the player.
    #[wasm_bindgen(method)]
    pub fn guard(this: &Host, callback: &JsValue) -> Function;

    #[wasm_bindgen(method)]
    fn text(this: &Host, key: &str, values: &Object) -> String;

    #[wasm_bindgen(method)]
    fn refusal(this: &Host, key: &str, values: &Object) -> JsValue;

    /// Gives the frame its theme, and fetches its language. It answers with `Handle::reword`.
    #[wasm_bindgen(method, js_name = showLook)]
    pub fn show_look(this: &Host, look: &Object);

    /// Answers with `Handle::use_late_code` or `Handle::late_code_failed`.
    #[wasm_bindgen(method, js_name = loadLateCode)]
    pub fn load_late_code(this: &Host);

    /// Settles the promise of a `hint()`, with the hint or with the error.
    #[wasm_bindgen(method, js_name = endCall)]
    pub fn end_call(this: &Host, id: u32, hint: &JsValue, error: &JsValue);

    /// Rejects it. With no cause, the call was aborted.
    #[wasm_bindgen(method, js_name = failCall)]
    pub fn fail_call(this: &Host, id: u32, cause: Option<&str>);

    /// One playing of a Web Animation.
    pub type Motion;

    /// How long it has played, in milliseconds.
    #[wasm_bindgen(method)]
    pub fn time(this: &Motion) -> Option<f64>;

    /// Cancels it, and removes its ghost. Call it once: the animation then serves another motion.
    #[wasm_bindgen(method)]
    pub fn stop(this: &Motion);
}

impl Host {
    /// The phrase in the player's language.
    pub fn say(&self, phrase: &Phrase) -> String {
        self.text(phrase.key.key(), &values(phrase))
    }

    pub fn word(&self, text: Text) -> String {
        self.say(&Phrase::new(text))
    }

    /// The error for a caller who asked for the impossible. It is no crash.
    pub fn refuse(&self, phrase: Phrase) -> JsValue {
        self.refusal(phrase.key.key(), &values(&phrase))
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
