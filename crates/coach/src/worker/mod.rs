//! The exports of the coach's wasm file. `www/coach/scheduler.ts` calls them in a worker.

mod benchmarks;

use wasm_bindgen::prelude::*;

use crate::engine::{Engine, Job};
use crate::wire;

/// An engine and the question that it is working on.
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

    /// Loads the file of weights. Returns false if it is damaged.
    pub fn learn(&mut self, file: &[u8]) -> bool {
        self.engine.learn(file)
    }

    /// Starts on an encoded question, and abandons the previous one.
    pub fn begin(&mut self, question: &[u8]) -> Result<(), JsError> {
        self.job = Some(self.engine.begin(wire::decode(question)?));
        Ok(())
    }

    /// Works for a few milliseconds, and returns the encoded answer once there is one.
    pub fn work(&mut self, elapsed_ms: f64) -> Option<Vec<u8>> {
        let answer = self.engine.work(self.job.as_mut()?, (elapsed_ms * 1000.0) as u32)?;
        Some(wire::encode(&answer))
    }
}
