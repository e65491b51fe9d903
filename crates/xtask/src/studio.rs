//! Writes the studio and the example editions, beside the site.

use std::path::Path;

use anyhow::Result;

use crate::bundle::{self, Compiled, tighten};
use crate::site::{FOLDER, Site};
use crate::tools::Tools;

pub fn write(tools: &Tools, compiled: &Compiled, kit: &[u8], build: &str) -> Result<()> {
    let mut studio = Site::default();
    let constants = [
        ("STUDIO_WASM", studio.add_hashed("studio", "wasm", &compiled.studio)),
        ("STUDIO_KIT", studio.add_hashed("kit", "zip", kit)),
        ("LANGUAGES", bundle::languages(tools)?),
    ];
    let script = bundle::text(tools, "www/studio/studio.ts", &constants)?;
    let styles = bundle::text(tools, "www/studio/studio.css", &[])?;
    let page = tighten(&tools.shell.read_file("www/studio/index.html")?)
        .replace("studio.ts", &studio.add_hashed("studio", "js", script.as_bytes()))
        .replace("studio.css", &studio.add_hashed("studio", "css", styles.as_bytes()))
        .replace("BUILD", build);
    studio.add("index.html", page.as_bytes());
    studio.write_to(tools, &format!("{FOLDER}/studio"))?;
    tools.copy_folder(Path::new("www/editions"), &Path::new(FOLDER).join("editions"))
}
