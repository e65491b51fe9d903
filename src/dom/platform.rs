//! The browser's slow calls, which `www/screens/platform.ts` wraps. They load late.
//!
//! They are called by name, since a binding of its own would put each into the first download.

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;

use super::host::Host;
use super::listeners::Callback;
use super::values::{call, get};
use crate::app::Model;
use crate::app::attributes::Attribute;
use crate::app::tasks::Weights;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Platform;
}

/// A method that takes a `reply` returns a function that cancels it.
impl Platform {
    /// The page that opens shared links: the one that the host names, or our own. It may be empty.
    pub(super) fn site(&self, model: &Model) -> String {
        let named = model.config.attributes.raw(Attribute::ShareUrl).map(str::to_owned);
        named.or_else(|| get(self, "site").as_string()).unwrap_or_default()
    }

    pub fn wait(&self, milliseconds: u32, reply: &Function) -> JsValue {
        call(self, "wait", &[&milliseconds.into(), reply])
    }

    pub fn next_frame(&self, reply: &Function) -> JsValue {
        call(self, "nextFrame", &[reply])
    }

    /// Replies with the encoded answer, or with the text of an error.
    pub fn ask(&self, question: &[u8], weights: Weights, reply: &Function) -> JsValue {
        let bytes: Array = question.iter().map(|&byte| JsValue::from(byte)).collect();
        call(self, "ask", &[&bytes, &(weights as u8).into(), reply])
    }

    /// Replies with an object that has the bank's `text`, or with the text of an error.
    pub fn load_bank(&self, afresh: bool, reply: &Function) -> JsValue {
        call(self, "loadBank", &[&afresh.into(), reply])
    }

    /// Replies with the status and the JSON. `www/screens/contest-calls.ts` has the shapes.
    pub fn call_contest(&self, request: &JsValue, reply: &Function) -> JsValue {
        call(self, "callContest", &[request, reply])
    }

    /// It never replies. Cancelling it takes the puzzle out of the page's address.
    pub fn keep_puzzle_link(&self) -> JsValue {
        call(self, "keepPuzzleLink", &[])
    }

    /// Replies with a percentage, again and again, while the coach's data comes.
    pub fn watch_download(&self, reply: &Function) -> JsValue {
        call(self, "watchDownload", &[reply])
    }

    /// Replies with the file's text, or with nothing.
    pub fn read(&self, file: &JsValue, reply: &Function) -> JsValue {
        call(self, "read", &[file, reply])
    }

    /// Replies with nothing, or with the text of an error.
    pub fn load_rare_code(&self, reply: &Function) -> JsValue {
        call(self, "loadRareCode", &[reply])
    }

    pub fn catch_back(&self, depth: usize, is_site: bool, reply: &Function) -> JsValue {
        call(self, "catchBack", &[&(depth as u32).into(), &is_site.into(), reply])
    }

    /// If there is no share sheet, replies with whether the clipboard took the text.
    pub fn share(&self, text: &str, caption: &str, reply: &Function) -> JsValue {
        call(self, "share", &[&text.into(), &caption.into(), reply])
    }

    /// Paints `element`, and shares the picture or else downloads it.
    pub fn share_picture(&self, element: &JsValue, name: &str, caption: &str) {
        call(self, "sharePicture", &[element, &name.into(), &caption.into()]);
    }

    /// Scrolls to what `selector` finds, if anything.
    pub fn reveal(&self, within: &JsValue, selector: &str) {
        call(self, "reveal", &[within, &selector.into()]);
    }

    /// For each one that is connected: its left stick's two axes, and a bit for each of 16 buttons.
    pub fn gamepads(&self) -> Vec<f32> {
        numbers(&call(self, "gamepads", &[]))
    }

    pub fn play_note(&self, hertz: f32, delay: f64, length: f64, volume: f32) {
        call(self, "playNote", &[&hertz.into(), &delay.into(), &length.into(), &volume.into()]);
    }

    pub fn vibrate(&self, milliseconds: u32) {
        call(self, "vibrate", &[&milliseconds.into()]);
    }

    pub fn download(&self, name: &str, text: &str) {
        call(self, "download", &[&name.into(), &text.into()]);
    }
}

/// Of an array, typed or not.
fn numbers(list: &JsValue) -> Vec<f32> {
    let items = list.unchecked_ref::<Array>().iter();
    items.map(|item| item.as_f64().unwrap_or(f64::NAN) as f32).collect()
}

/// A call that has yet to reply. Dropping it cancels the call.
pub struct Subscription {
    cancel: JsValue,
    _reply: Callback,
}

impl Subscription {
    pub fn new(
        host: &Host,
        start: impl FnOnce(&Function) -> JsValue,
        reply: impl Fn(JsValue) + 'static,
    ) -> Self {
        let reply = Callback::new(host, Box::new(reply));
        Self { cancel: start(&reply.function), _reply: reply }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        call(&self.cancel, "call", &[]);
    }
}
