//! The coach's wasm file. `www/coach/scheduler.ts` drives it.

use wasm_bindgen::prelude::*;

use super::{Engine, Job};
use crate::wire::answering::{read_question, write_answer};

#[wasm_bindgen]
pub struct Coach {
    engine: Engine,
    job: Option<Job>,
}

#[wasm_bindgen]
impl Coach {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        console_error_panic_hook::set_once();
        Self { engine: Engine::new(), job: None }
    }

    /// Takes the file of weights. Returns whether it is whole.
    pub fn learn(&mut self, file: &[u8]) -> bool {
        self.engine.learn(file)
    }

    /// Takes a question in place of the last.
    pub fn begin(&mut self, question: &[u8]) {
        self.job = read_question(question).map(|question| self.engine.begin(question));
    }

    /// Works for a few milliseconds, and gives the answer once there is one.
    pub fn work(&mut self, elapsed_ms: f64) -> Option<Vec<f32>> {
        let Some(job) = &mut self.job else { return Some(Vec::new()) };
        self.engine.work(job, (elapsed_ms * 1000.0) as u32).map(|answer| write_answer(&answer))
    }
}
