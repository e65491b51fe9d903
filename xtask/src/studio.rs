//! Writes the studio and the example editions, beside the site.

use std::path::Path;

use anyhow::Result;

use crate::bundle::{self, Compiled, hash, tighten};
use crate::site::FOLDER;
use crate::tools::Tools;

pub fn write(tools: &Tools, compiled: &Compiled, kit: &[u8], build: &str) -> Result<()> {
    let add = |name: &str, contents: &[u8]| {
        tools.shell.write_file(format!("{FOLDER}/studio/{name}"), contents)
    };
    let add_hashed = |stem: &str, ending: &str, contents: &[u8]| {
        let name = format!("{stem}-{}.{ending}", hash(contents));
        add(&name, contents).map(|()| name)
    };
    let constants = [
        ("STUDIO_WASM", add_hashed("studio", "wasm", &compiled.studio)?),
        ("STUDIO_KIT", add_hashed("kit", "zip", kit)?),
    ];
    let script = bundle::text(tools, "www/studio/studio.ts", &constants)?;
    let styles = bundle::text(tools, "www/studio/studio.css", &[])?;
    let page = tighten(&tools.shell.read_file("www/studio/index.html")?)
        .replace("studio.ts", &add_hashed("studio", "js", script.as_bytes())?)
        .replace("studio.css", &add_hashed("studio", "css", styles.as_bytes())?)
        .replace("BUILD", build);
    add("index.html", page.as_bytes())?;
    tools.copy_folder(Path::new("www/editions"), &Path::new(FOLDER).join("editions"))
}
