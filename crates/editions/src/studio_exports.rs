//! The extra functions that the wasm exports for `www/studio`.

use wasm_bindgen::prelude::*;

use crate::colour::{self, Rgb};
use crate::exports::Checked;
use crate::publish::{self, Output, Template};

#[wasm_bindgen]
impl Checked {
    pub fn link(&self, site: &str) -> Option<String> {
        self.0.to_link(site)
    }

    pub fn snippet(&self, address: &str) -> String {
        publish::snippet(&self.0, address)
    }

    /// `output` is an [`Output::name`], such as `site` or `poki`.
    pub fn publish(&self, template: &[u8], output: &str) -> Result<Vec<u8>, JsError> {
        let output = Output::all().find(|it| it.name() == output).ok_or(JsError::new(output))?;
        Ok(Template::open(template)?.make(&self.0, output)?)
    }
}

/// Each colour is `0xRRGGBB`.
#[wasm_bindgen]
pub fn contrast(one: u32, other: u32) -> f64 {
    let rgb = |colour: u32| -> Rgb { [16, 8, 0].map(|shift| (colour >> shift) as u8) };
    colour::contrast(rgb(one), rgb(other))
}
