//! The extra functions that the wasm exports for `www/studio`.

use wasm_bindgen::prelude::*;

use crate::animation;
use crate::colour::{self, Rgb};
use crate::error::EditionError;
use crate::exports::{Checked, Fault};
use crate::publish::{self, Output, Template};

#[wasm_bindgen]
impl Checked {
    pub fn link(&self, site: &str) -> Option<String> {
        self.0.edition.to_link(site)
    }

    pub fn snippet(&self, address: &str) -> String {
        publish::snippet(&self.0.edition, address)
    }

    /// `output` is an [`Output::name`], such as `site` or `poki`. `now` is in seconds since 1970.
    pub fn publish(&self, template: &[u8], output: &str, now: u32) -> Result<Vec<u8>, Fault> {
        let known = Output::all().find(|it| it.name() == output);
        let output = known.ok_or_else(|| EditionError::damaged_template(output))?;
        Ok(Template::open(template)?.make(&self.0.edition, output, now)?)
    }
}

/// An animated picture as a `data:` URL that is small enough for an edition. Nothing if it is a still.
#[wasm_bindgen(js_name = fittedAnimation)]
pub fn fitted_animation(file: &[u8]) -> Result<Option<String>, Fault> {
    Ok(animation::fitted(file)?)
}

/// Each colour is `0xRRGGBB`.
#[wasm_bindgen]
pub fn contrast(one: u32, other: u32) -> f64 {
    let rgb = |colour: u32| -> Rgb { [16, 8, 0].map(|shift| (colour >> shift) as u8) };
    colour::contrast(rgb(one), rgb(other))
}
