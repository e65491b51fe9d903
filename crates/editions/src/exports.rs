//! The functions that the wasm exports for `www/editions` and `www/studio`.

use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::edition::{Edition, Reading};
use crate::error::EditionError;

/// An [`EditionError`] as JavaScript gets it. Functions that fail throw one.
#[wasm_bindgen(getter_with_clone)]
pub struct Fault {
    /// In English.
    pub message: String,
    /// Names the message, for translating it.
    pub key: String,
    /// The values for its placeholders, as a JSON object.
    pub values: String,
}

impl From<EditionError> for Fault {
    fn from(error: EditionError) -> Self {
        let (message, key) = (error.to_string(), error.key.to_owned());
        Self { message, key, values: Value::from_iter(error.values).to_string() }
    }
}

/// An edition that has been checked.
#[wasm_bindgen]
pub struct Checked(pub(crate) Reading);

#[wasm_bindgen]
impl Checked {
    pub fn limit() -> usize {
        Edition::LIMIT
    }

    #[wasm_bindgen(js_name = fromText)]
    pub fn from_text(text: &str) -> Result<Self, Fault> {
        Ok(Self(Reading::of_file(text)?))
    }

    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(code: &str) -> Result<Self, Fault> {
        Ok(Self(Reading::of_link(code)?))
    }

    /// Leaves out an entry of the palette that the browser does not understand.
    #[wasm_bindgen(js_name = skipProperty)]
    pub fn skip_property(&mut self, name: &str) {
        self.0.skip_property(name);
    }

    /// What is wrong with each entry of the palette that was left out.
    pub fn skipped(&self) -> Vec<Fault> {
        self.0.skipped.iter().cloned().map(Fault::from).collect()
    }

    pub fn json(&self) -> String {
        self.0.edition.to_json()
    }

    pub fn theme(&self) -> Option<String> {
        self.0.edition.theme().map(str::to_owned)
    }

    pub fn pictures(&self) -> Vec<String> {
        self.0.edition.pictures().cloned().collect()
    }

    pub fn styles(&self, addresses: Vec<String>, pixel_art: Vec<String>, goal: u32) -> String {
        self.0.edition.styles(&addresses, &pixel_art, goal.into())
    }
}
