//! The browser's side, through web-sys: it turns events into messages, draws the model, and
//! carries out effects and tasks. It decides no rule, and never asks the DOM how the game stands.

// The loop, and what it offers to the glue and takes from it.
mod handle;
mod host;
mod public_values;
mod runtime;
mod world;

// The same rooms as in `app`.
mod assist;
mod banner;
mod contest;
mod devices;
mod ending;
mod menu;
mod play;

// What loads late, apart from those rooms.
mod late;
mod platform;
mod split;
mod tasks;

// Tools.
mod advice;
mod animation;
mod listeners;
mod nodes;
mod original;
mod tiles;
mod tree;
mod values;
mod widgets;

#[cfg(test)]
#[cfg(target_arch = "wasm32")]
mod tests;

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
