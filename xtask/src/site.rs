//! Writes the static site.

use std::hash::{DefaultHasher, Hasher};
use std::io::Write;

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};

use crate::tools::Tools;
use crate::wasm;

pub const FOLDER: &str = "dist/site";
const FIRST_LOAD_LIMIT: usize = 65_000;

pub fn build(tools: &Tools) -> Result<()> {
    let site = Site { tools };
    tools.shell.remove_path(FOLDER)?;

    let screens_wasm = site.add_hashed("screens", "wasm", &wasm::build(tools, "screens")?)?;
    let constants = [
        ("SCREENS_WASM", format!("./{screens_wasm}")),
        ("STYLES", site.bundle("www/screens/screens.css", &[])?),
    ];
    let screens_script = site.bundle("www/screens/screens.ts", &constants)?;
    let screens_script = site.add_hashed("screens", "js", screens_script.as_bytes())?;

    let game_wasm = site.add_hashed("game", "wasm", &wasm::build(tools, "page")?)?;
    let styles = site.bundle("www/styles/game.css", &[])?;
    let markup = tighten(&tools.shell.read_file("www/game.html")?);
    let constants = [
        ("GAME_WASM", format!("./{game_wasm}")),
        ("SCREENS_SCRIPT", format!("./{screens_script}")),
        ("STYLES", styles),
        ("MARKUP", markup),
    ];
    site.add("game-2048.js", site.bundle("www/game-2048.ts", &constants)?.as_bytes())?;
    site.add("page.js", site.bundle("www/site/page.ts", &[])?.as_bytes())?;
    site.add("page.css", site.bundle("www/site/page.css", &[])?.as_bytes())?;
    site.add("icon.svg", tighten(&tools.shell.read_file("www/site/icon.svg")?).as_bytes())?;
    let page = tighten(&tools.shell.read_file("www/site/index.html")?);
    site.add("index.html", page.replace("GAME_WASM", &game_wasm).as_bytes())?;

    site.weigh(&["index.html", "page.css", "page.js", "game-2048.js", &game_wasm, "icon.svg"])
}

struct Site<'tools> {
    tools: &'tools Tools,
}

impl Site<'_> {
    fn add(&self, name: &str, contents: &[u8]) -> Result<()> {
        Ok(self.tools.shell.write_file(format!("{FOLDER}/{name}"), contents)?)
    }

    /// Names a file by its contents, so that no cache can pair it with another build's code.
    fn add_hashed(&self, stem: &str, extension: &str, contents: &[u8]) -> Result<String> {
        let mut hasher = DefaultHasher::new();
        hasher.write(contents);
        let name = format!("{stem}-{:08x}.{extension}", hasher.finish() as u32);
        self.add(&name, contents)?;
        Ok(name)
    }

    /// A script or style sheet with its imports, minified. Constants are those of `build.d.ts`.
    fn bundle(&self, entry: &str, constants: &[(&str, String)]) -> Result<String> {
        let defines = constants.iter().map(|(name, text)| {
            format!("--define:{name}={}", serde_json::Value::from(text.as_str()))
        });
        let esbuild = self.tools.npm_tool("esbuild");
        Ok(esbuild
            .args([entry, "--bundle", "--minify", "--format=esm", "--charset=utf8"])
            .args(["--target=chrome110,firefox115,safari16.4", "--log-level=warning"])
            .args(defines)
            .read()?)
    }

    /// Prints the size of all that the page fetches by itself, and holds it to the limit.
    fn weigh(&self, first_load: &[&str]) -> Result<()> {
        let mut total = 0;
        for name in first_load {
            let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
            gzip.write_all(&self.tools.shell.read_binary_file(format!("{FOLDER}/{name}"))?)?;
            let size = gzip.finish()?.len();
            println!("{size:>7}  {name}");
            total += size;
        }
        println!("{total:>7}  bytes in the first load, gzip -9 (limit {FIRST_LOAD_LIMIT})");
        ensure!(total <= FIRST_LOAD_LIMIT, "the first load is over its limit");
        Ok(())
    }
}

/// Drops the indentation and the comments of markup.
fn tighten(markup: &str) -> String {
    let lines = markup.lines().map(str::trim).filter(|line| !line.starts_with("<!--"));
    lines.collect::<Vec<_>>().join(" ").replace("> <", "><")
}
