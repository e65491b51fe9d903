//! What `www/editions` and `www/studio` call.

use wasm_bindgen::prelude::*;

use crate::Edition;

/// An edition that has been checked.
#[wasm_bindgen]
pub struct Checked(Edition);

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

#[cfg(feature = "studio")]
mod studio {
    use super::*;
    use crate::colour::{self, Rgb};
    use crate::publish::{self, Output, Template};

    #[wasm_bindgen]
    impl Checked {
        pub fn link(&self, site: &str) -> Option<String> {
            self.0.to_link(site)
        }

        pub fn snippet(&self, address: &str) -> String {
            publish::snippet(&self.0, address)
        }

        /// `output` is the name of one, such as `site` or `poki`.
        pub fn publish(&self, template: &[u8], output: &str) -> Result<Vec<u8>, JsError> {
            let output =
                Output::all().find(|it| it.name() == output).ok_or(JsError::new(output))?;
            Ok(Template::open(template)?.make(&self.0, output)?)
        }
    }

    /// Each colour is `0xRRGGBB`.
    #[wasm_bindgen]
    pub fn contrast(one: u32, other: u32) -> f64 {
        let rgb = |colour: u32| -> Rgb { [16, 8, 0].map(|shift| (colour >> shift) as u8) };
        colour::contrast(rgb(one), rgb(other))
    }
}
