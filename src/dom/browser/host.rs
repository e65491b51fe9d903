//! What the element gives to Rust. `www/element/host.ts` has the same interfaces in TypeScript.

use js_sys::Function;
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, Element, HtmlElement};

use super::values::to_js;
use crate::app::phrase::{Phrase, Text, Value};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "import('../../www/element/host.ts').Host")]
    pub type Host;

    /// Aborts when the element is removed or crashes. After a crash Rust drops nothing, so this is
    /// what removes its listeners.
    #[wasm_bindgen(method, getter)]
    pub fn signal(this: &Host) -> AbortSignal;

    /// The element's attribute, or the value that its edition gives instead.
    #[wasm_bindgen(method)]
    pub fn attribute(this: &Host, name: &str) -> Option<String>;

    /// Wraps a callback, so that an error or a panic in it is shown to the player.
    #[wasm_bindgen(method)]
    pub fn guard(this: &Host, callback: &JsValue) -> Function;

    #[wasm_bindgen(method)]
    fn text(this: &Host, key: &str, values: JsValue) -> String;

    #[wasm_bindgen(method)]
    fn refusal(this: &Host, key: &str, values: JsValue) -> JsValue;

    /// Applies the theme of a [`Look`](crate::app::settings::Look), and fetches its language.
    /// `Handle::redraw_texts` is called when that has arrived.
    #[wasm_bindgen(method, js_name = showLook)]
    pub fn show_look(this: &Host, look: JsValue);

    /// Fetches the second wasm file, and then calls `Handle::use_screens` or `Handle::screens_failed`.
    #[wasm_bindgen(method, js_name = loadScreens)]
    pub fn load_screens(this: &Host);

    /// The first game has been drawn. The element then calls `Handle::listen`.
    #[wasm_bindgen(method, js_name = notePlayable)]
    pub fn note_playable(this: &Host);

    /// The history has been read too, so the element's members work and `ready` resolves.
    #[wasm_bindgen(method, js_name = noteReady)]
    pub fn note_ready(this: &Host);

    /// Calls the `onProgress` of a `hint()` call.
    #[wasm_bindgen(method, js_name = reportHintProgress)]
    pub fn report_hint_progress(this: &Host, id: u32, share: f64);

    /// Resolves the promise of a `hint()` call.
    #[wasm_bindgen(method, js_name = resolveHint)]
    pub fn resolve_hint(this: &Host, id: u32, hint: JsValue);

    /// Rejects it. With no error, it is rejected with an `AbortError`.
    #[wasm_bindgen(method, js_name = rejectHint)]
    pub fn reject_hint(this: &Host, id: u32, error: Option<JsValue>);

    /// A number that changes whenever the browser begins another frame.
    #[wasm_bindgen(method, js_name = animationFrame)]
    pub fn animation_frame(this: &Host) -> u32;

    /// Prepares keyframes, so that they can be played many times.
    #[wasm_bindgen(method, js_name = createTrack)]
    pub fn create_track(this: &Host, keyframes: JsValue, milliseconds: u32) -> Track;

    /// Finishes all animations after this long, unless it is called again first.
    #[wasm_bindgen(method, js_name = finishAnimationsIn)]
    pub fn finish_animations_in(this: &Host, milliseconds: u32);

    pub type Track;

    /// Animates `element`, and removes `ghost` when that finishes.
    #[wasm_bindgen(method)]
    pub fn play(this: &Track, element: &Element, ghost: Option<&HtmlElement>) -> Playback;

    pub type Playback;

    /// How long it has played, in milliseconds.
    #[wasm_bindgen(method)]
    pub fn time(this: &Playback) -> Option<f64>;

    /// Cancels it, and removes its ghost. Call it only once, because the track then reuses it.
    #[wasm_bindgen(method)]
    pub fn stop(this: &Playback);
}

impl Host {
    /// The phrase in the player's language.
    pub fn say(&self, phrase: &Phrase) -> String {
        self.text(phrase.key.key(), to_js(&Placeholders(phrase)))
    }

    /// A text without placeholders, in the player's language.
    pub fn word(&self, text: Text) -> String {
        self.say(&Phrase::new(text))
    }

    /// The error for a caller's mistake. Unlike any other error, it does not stop the game.
    pub fn refuse(&self, phrase: &Phrase) -> JsValue {
        self.refusal(phrase.key.key(), to_js(&Placeholders(phrase)))
    }
}

/// A phrase's values, as the `Values` of `www/element/texts.ts`.
struct Placeholders<'phrase>(&'phrase Phrase);

#[derive(Serialize)]
#[serde(untagged)]
enum Placeholder<'phrase> {
    Number(f64),
    Text(&'phrase str),
}

impl Serialize for Placeholders<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.values.iter().map(|(name, value)| match value {
            Value::Number(number) => (name, Placeholder::Number(*number as f64)),
            Value::Text(text) => (name, Placeholder::Text(text)),
        }))
    }
}
