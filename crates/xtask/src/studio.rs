//! Builds the studio, the page on which a site owner makes an edition.

use anyhow::Result;

use crate::files::Files;
use crate::tools::Tools;
use crate::{bundle, wasm};

/// `template` is the zip from which the studio makes its downloads.
pub fn build(tools: &Tools, template: &[u8], build_id: &str) -> Result<Files> {
    let mut files = Files::default();
    let constants = [
        ("STUDIO_WASM", files.add_hashed("studio", "wasm", wasm::read(tools, "studio")?)),
        ("STUDIO_TEMPLATE", files.add_hashed("template", "zip", template)),
        ("LANGUAGES", bundle::languages(tools)?),
    ];
    let script = bundle::module(tools, "www/studio/studio.ts", &constants)?;
    let styles = bundle::styles(tools, "www/studio/studio.css")?;
    let page = bundle::markup(tools, "www/studio/index.html")?
        .replace("studio.ts", &files.add_hashed("studio", "js", script))
        .replace("studio.css", &files.add_hashed("studio", "css", styles))
        .replace("BUILD", build_id);
    files.add("index.html", page);
    Ok(files)
}
