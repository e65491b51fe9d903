//! The exports of the coach's wasm file. `www/coach/scheduler.ts` calls them in a worker.

mod benchmarks;

use wasm_bindgen::prelude::*;

use crate::engine::{Engine, Job, Progress};
use crate::question::WeightsFile;
use crate::wire;

/// An engine and the question that it is working on.
#[wasm_bindgen]
pub struct Coach {
    engine: Engine,
    job: Option<Job>,
    /// The share of its work that the exact solver had done, if it ran in the last slice.
    #[wasm_bindgen(readonly, js_name = solverProgress)]
    pub solver_progress: Option<f32>,
}

#[wasm_bindgen]
impl Coach {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        console_error_panic_hook::set_once();
        Self { engine: Engine::new(), job: None, solver_progress: None }
    }

    /// Loads the file of weights with this name. Returns false if it is damaged.
    pub fn learn(&mut self, name: &str, bytes: &[u8]) -> bool {
        WeightsFile::from_name(name).is_some_and(|file| self.engine.learn(file, bytes))
    }

    /// Starts on an encoded question, and abandons the previous one.
    pub fn begin(&mut self, question: &[u8]) -> Result<(), JsError> {
        self.job = Some(self.engine.begin(wire::decode(question)?));
        Ok(())
    }

    /// Works for a few milliseconds, and returns the encoded answer once there is one.
    pub fn work(&mut self, elapsed_ms: f64) -> Option<Vec<u8>> {
        let progress = self.engine.work(self.job.as_mut()?, (elapsed_ms * 1000.0) as u32);
        self.solver_progress =
            if let Progress::Solving(share) = progress { Some(share) } else { None };
        if let Progress::Done(answer) = progress { Some(wire::encode(&answer)) } else { None }
    }
}
