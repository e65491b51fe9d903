//! The functions that the wasm exports for `www/editions` and `www/studio`.

use wasm_bindgen::prelude::*;

use crate::edition::Edition;

/// An edition that has been checked.
#[wasm_bindgen]
pub struct Checked(pub(crate) Edition);

#[wasm_bindgen]
impl Checked {
    pub fn limit() -> usize {
        Edition::LIMIT
    }

    #[wasm_bindgen(js_name = fromText)]
    pub fn from_text(text: &str) -> Result<Self, JsError> {
        Ok(Self(Edition::read(text)?))
    }

    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(code: &str) -> Result<Self, JsError> {
        Ok(Self(Edition::from_link(code)?))
    }

    pub fn json(&self) -> String {
        self.0.to_json()
    }

    pub fn theme(&self) -> Option<String> {
        self.0.theme().map(str::to_owned)
    }

    pub fn pictures(&self) -> Vec<String> {
        self.0.pictures().cloned().collect()
    }

    pub fn styles(&self, addresses: Vec<String>, goal: u32) -> String {
        self.0.styles(&addresses, goal.into())
    }
}
