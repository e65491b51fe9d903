//! The browser's side, through web-sys. It turns events into messages, draws the model, and carries
//! out effects and tasks. It decides no rule, and never asks the DOM how the game stands.

// The entry point, and the loop that runs each update.
mod handle;
mod public_values;
mod runtime;

// What the second wasm file adds to that loop, and where the build makes the cut.
mod layers;
mod split;
mod tasks;

// Views and listeners, divided as `app` is.
mod assist;
mod contest;
mod play;
mod screens;

// Tools for all of them.
mod browser;
mod markup;

/// This allocator is smaller and faster in wasm than the standard library's.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(test)]
mod tests;
