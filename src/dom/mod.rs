//! The browser's side: views of the models, listeners, and carrying out effects, through
//! web-sys. It decides no rule and reads no state back from the DOM.

mod animation;
mod browser;
mod host;
mod listeners;
mod nodes;
#[cfg(feature = "page")]
mod page;
#[cfg(feature = "screens")]
mod screens;
mod tiles;

use wasm_bindgen::prelude::*;

/// For calls into the DOM that fail only if the page or the browser is broken.
///
/// No caller could do anything about that, so the error is thrown on to the host's guard, which
/// stops the game, tells the player and offers a fresh start. Calls that a browser may refuse,
/// such as storage, are handled where they are made.
trait OrReport<T> {
    fn or_report(self) -> T;
}

impl<T> OrReport<T> for Result<T, JsValue> {
    fn or_report(self) -> T {
        self.unwrap_or_else(|error| wasm_bindgen::throw_val(error))
    }
}

impl<T> OrReport<T> for Option<T> {
    fn or_report(self) -> T {
        self.unwrap_or_else(|| wasm_bindgen::throw_str("a part of the page is missing"))
    }
}

/// A third of the size of the default allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn log_panics() {
    console_error_panic_hook::set_once();
}
