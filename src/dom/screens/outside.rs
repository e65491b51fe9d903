//! What a screen can ask of the game's handle and of the browser.

use js_sys::{Array, Float32Array, Object, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, Event};

use crate::app::companion::tutor::Sight;
use crate::app::phrase::Phrase;
use crate::app::screens::Message;
use crate::board::Board;
use crate::coach::question::{self, Outlooks, Question};
use crate::dom::OrReport;
use crate::dom::host::{get, set};
use crate::game::{Rules, Variant};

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
    #[wasm_bindgen(method)]
    pub fn hinted(this: &GameHandle);
    #[wasm_bindgen(method)]
    pub fn autoplay(this: &GameHandle, direction: &str, hurried: bool);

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
    /// Answers with `download` while the coach's data comes, and with `answer` or `unanswered`.
    /// It withdraws the question before.
    #[wasm_bindgen(method)]
    fn ask(this: &Platform, request: &JsValue, patient: bool);
    #[wasm_bindgen(method)]
    pub fn withdraw(this: &Platform);
    /// Has the tutor play, at this index of `Speed::ALL`.
    #[wasm_bindgen(method)]
    pub fn autoplay(this: &Platform, speed: usize);
}

impl Platform {
    pub fn consult(&self, question: &Question, patient: bool) {
        self.ask(&request(question), patient);
    }
}

/// A `Request` of `www/coach/coach.ts`.
pub fn request(question: &Question) -> JsValue {
    let request = Object::new();
    set(&request, "question", &Uint8Array::from(&question.to_bytes()[..]));
    set(&request, "usesWeights", &question.uses_weights().into());
    request.into()
}

pub fn detail(event: &Event) -> JsValue {
    event.unchecked_ref::<CustomEvent>().detail()
}

pub fn percentage(download: &Event) -> u8 {
    detail(download).as_f64().unwrap_or(100.0) as u8
}

pub fn answer(event: &Event) -> Vec<Outlooks> {
    question::read_answer(&detail(event).unchecked_into::<Float32Array>().to_vec())
}

/// The value of each cell in the element's `state`.
pub fn tiles(state: &JsValue) -> Vec<u64> {
    let rows = get(state, "board").dyn_into::<Array>().unwrap_or_default();
    rows.flat(1).iter().filter_map(|value| Some(value.as_f64()? as u64)).collect()
}

pub fn sight(state: &JsValue) -> Sight {
    let exponents: Vec<u8> = tiles(state).iter().map(|value| value.max(&1).ilog2() as u8).collect();
    Sight {
        board: question::board_of(&exponents).or_report(),
        rules: get(state, "rules").as_string().and_then(|it| Rules::from_name(&it)).or_report(),
        turn: get(state, "moves").as_f64().or_report() as u64,
        over: get(state, "over").is_truthy(),
    }
}

impl GameHandle {
    /// A game's first events should find the dialog closed and input on.
    pub fn after_closing(&self) -> &Self {
        self.close();
        self
    }
}

pub fn report(outcome: &str) -> Message {
    match outcome {
        "copied" => Message::Copied,
        "unreadable" => Message::Report(Phrase::new("import-unreadable")),
        _ => Message::Report(Phrase::new("copy-by-hand")),
    }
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
