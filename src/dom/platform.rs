//! The browser's slow calls, which `www/screens/platform.ts` wraps. They load late.

use js_sys::{Float32Array, Function};
use wasm_bindgen::prelude::*;

use super::host::Host;
use super::listeners::Callback;

#[wasm_bindgen]
extern "C" {
    /// A method that takes a `reply` returns a function that cancels it.
    #[derive(Clone)]
    pub type Platform;

    /// The page that opens shared links, unless the host names another. It may be empty.
    #[wasm_bindgen(method, getter)]
    pub fn site(this: &Platform) -> String;

    #[wasm_bindgen(method)]
    pub fn wait(this: &Platform, milliseconds: u32, reply: &Function) -> Function;

    #[wasm_bindgen(method, js_name = nextFrame)]
    pub fn next_frame(this: &Platform, reply: &Function) -> Function;

    /// Replies with the answer's numbers, or with the text of an error.
    #[wasm_bindgen(method)]
    pub fn ask(
        this: &Platform,
        question: Vec<u8>,
        uses_weights: bool,
        patient: bool,
        reply: &Function,
    ) -> Function;

    /// Replies with a percentage, again and again, while the coach's data comes.
    #[wasm_bindgen(method, js_name = watchDownload)]
    pub fn watch_download(this: &Platform, reply: &Function) -> Function;

    /// Replies with the file's text, or with nothing.
    #[wasm_bindgen(method)]
    pub fn read(this: &Platform, file: &JsValue, reply: &Function) -> Function;

    /// Replies with nothing, or with the text of an error.
    #[wasm_bindgen(method, js_name = loadRareCode)]
    pub fn load_rare_code(this: &Platform, reply: &Function) -> Function;

    #[wasm_bindgen(method, js_name = catchBack)]
    pub fn catch_back(this: &Platform, depth: usize, is_site: bool, reply: &Function) -> Function;

    /// Paints `element`, and shares the picture or else downloads it.
    #[wasm_bindgen(method, js_name = sharePicture)]
    pub fn share_picture(this: &Platform, element: &JsValue, name: &str, caption: &str);

    /// If there is no share sheet, replies with whether the clipboard took the text.
    #[wasm_bindgen(method)]
    pub fn share(this: &Platform, text: &str, caption: &str, reply: &Function) -> Function;

    /// Scrolls to what `selector` finds, if anything.
    #[wasm_bindgen(method)]
    pub fn reveal(this: &Platform, within: &JsValue, selector: &str);

    /// For each one that is connected: its left stick's two axes, and a bit for each of 16 buttons.
    #[wasm_bindgen(method)]
    pub fn gamepads(this: &Platform) -> Float32Array;

    #[wasm_bindgen(method, js_name = playNote)]
    pub fn play_note(this: &Platform, hertz: f32, delay: f64, length: f64, volume: f32);

    #[wasm_bindgen(method)]
    pub fn vibrate(this: &Platform, milliseconds: u32);

    #[wasm_bindgen(method)]
    pub fn download(this: &Platform, name: &str, text: &str);
}

/// A call that has yet to reply. Dropping it cancels the call.
pub struct Subscription {
    cancel: Function,
    _reply: Callback,
}

impl Subscription {
    pub fn new(
        host: &Host,
        call: impl FnOnce(&Function) -> Function,
        reply: impl Fn(JsValue) + 'static,
    ) -> Self {
        let reply = Callback::new(host, Box::new(reply));
        Self { cancel: call(&reply.function), _reply: reply }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let _ = self.cancel.call0(&JsValue::UNDEFINED);
    }
}
