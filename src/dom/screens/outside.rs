//! What a screen can ask of the game's handle and of the browser.

use js_sys::Object;
use wasm_bindgen::prelude::*;

use crate::app::phrase::Phrase;
use crate::board::Board;
use crate::dom::host::set;
use crate::game::Variant;

#[wasm_bindgen]
extern "C" {
    /// `page::Handle`, in the other wasm file.
    pub type GameHandle;

    #[wasm_bindgen(method)]
    pub fn saved(this: &GameHandle) -> JsValue;
    #[wasm_bindgen(method)]
    pub fn record(this: &GameHandle) -> String;
    #[wasm_bindgen(method)]
    pub fn amend(this: &GameHandle, changes: &Object);
    #[wasm_bindgen(method)]
    pub fn choose(this: &GameHandle, options: &Object);
    #[wasm_bindgen(method, js_name = newGame)]
    pub fn new_game(this: &GameHandle, options: &Object);
    #[wasm_bindgen(method)]
    pub fn load(this: &GameHandle, record: &str);
    #[wasm_bindgen(method)]
    pub fn resume(this: &GameHandle, id: f64);
    #[wasm_bindgen(method)]
    pub fn open(this: &GameHandle, name: &str, record: Option<&str>);
    #[wasm_bindgen(method)]
    fn close(this: &GameHandle);
    #[wasm_bindgen(method)]
    pub fn state(this: &GameHandle) -> JsValue;
    #[wasm_bindgen(method)]
    pub fn settings(this: &GameHandle) -> String;
    #[wasm_bindgen(method, js_name = isPaused)]
    pub fn is_paused(this: &GameHandle) -> bool;
    #[wasm_bindgen(method)]
    pub fn act(this: &GameHandle, action: &str);

    /// The browser's slow calls, from `www/screens/platform.ts`. Each answers with an event on
    /// `answers`, so no answer outlives its listener.
    pub type Platform;

    #[wasm_bindgen(method, getter)]
    pub fn site(this: &Platform) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn answers(this: &Platform) -> web_sys::EventTarget;
    /// Answers with `frame`, once however often it is asked.
    #[wasm_bindgen(method)]
    pub fn frame(this: &Platform);
    /// Answers with `report`.
    #[wasm_bindgen(method)]
    pub fn share(this: &Platform, text: &str);
    #[wasm_bindgen(method)]
    pub fn download(this: &Platform, name: &str, text: &str);
    /// Answers with `read`, or with `report`.
    #[wasm_bindgen(method)]
    pub fn read(this: &Platform, file: &web_sys::File);
    /// Answers with `tick`, in place of any that was still to come.
    #[wasm_bindgen(method)]
    pub fn tick(this: &Platform, milliseconds: u32);
}

impl GameHandle {
    /// A game's first events should find the dialog closed and input on.
    pub fn after_closing(&self) -> &Self {
        self.close();
        self
    }
}

pub fn report(outcome: &str) -> Phrase {
    Phrase::new(match outcome {
        "copied" => "copied",
        "unreadable" => "import-unreadable",
        _ => "copy-by-hand",
    })
}

pub fn variant_options(variant: Variant) -> Object {
    let options = Object::new();
    set(&options, "size", &variant.size.side().into());
    set(&options, "rules", &variant.rules.name().into());
    options
}

pub fn daily_options(seed: &str) -> Object {
    let options = variant_options(Variant::DEFAULT);
    set(&options, "seed", &seed.into());
    options
}

pub fn board_options(board: &Board) -> Object {
    let options = Object::new();
    set(&options, "board", &board.to_string().into());
    options
}
