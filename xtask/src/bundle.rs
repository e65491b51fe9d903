//! Turns the sources in `www` into what a browser loads.

use anyhow::Result;
use serde_json::Value;
use xshell::Cmd;

use crate::tools::Tools;
use crate::wasm::{self, GLUE_FOLDER};

/// Values for the constants of `www/build.d.ts`.
pub type Constants<'a> = &'a [(&'a str, String)];

/// The crate's two wasm files.
pub struct Compiled {
    pub game: Vec<u8>,
    pub screens: Vec<u8>,
}

impl Compiled {
    pub fn build(tools: &Tools) -> Result<Self> {
        embed_markup_and_styles(tools)?;
        Ok(Self { game: wasm::build(tools, "page")?, screens: wasm::build(tools, "screens")? })
    }
}

/// Writes the modules through which the scripts import markup and styles as strings.
pub fn embed_markup_and_styles(tools: &Tools) -> Result<()> {
    for (name, contents) in [
        ("game-markup", tighten(&tools.shell.read_file("www/game.html")?)),
        ("game-styles", text(tools, "www/styles/game.css", &[])?),
        ("screens-styles", text(tools, "www/screens/screens.css", &[])?),
    ] {
        let module = format!("export default {};\n", Value::from(contents));
        tools.shell.write_file(format!("{GLUE_FOLDER}/{name}.ts"), module)?;
    }
    Ok(())
}

/// A module or a style sheet with its imports, minified.
pub fn text(tools: &Tools, entry: &str, constants: Constants) -> Result<String> {
    Ok(esbuild(tools, entry, constants)
        .args(["--format=esm", "--alias:assets=./www/assets/fetched.ts"])
        .read()?)
}

/// The command that bundles a script with the wasm and the texts inside it.
pub fn self_contained<'tools>(tools: &'tools Tools, entry: &str) -> Result<Cmd<'tools>> {
    let constants = [("LANGUAGES", format!("en {}", translations(tools)?.join(" ")))];
    let arguments = ["--alias:assets=./www/assets/bundled.ts", "--loader:.wasm=binary"];
    Ok(esbuild(tools, entry, &constants).args(arguments))
}

/// The codes of the languages other than English.
pub fn translations(tools: &Tools) -> Result<Vec<String>> {
    let files = tools.shell.read_dir("www/texts")?;
    let codes = files.iter().filter_map(|path| path.file_stem()?.to_str());
    Ok(codes.filter(|code| !code.starts_with("en")).map(str::to_owned).collect())
}

fn esbuild<'tools>(tools: &'tools Tools, entry: &str, constants: Constants) -> Cmd<'tools> {
    let define =
        |(name, text): &(&str, String)| format!("--define:{name}={}", Value::from(&**text));
    tools
        .npm_tool("esbuild")
        .args([entry, "--bundle", "--minify", "--charset=utf8", "--log-level=warning"])
        .arg("--target=chrome110,firefox115,safari16.4")
        .args(constants.iter().map(define))
        .quiet()
}

/// Drops the indentation and the comments of markup.
pub fn tighten(markup: &str) -> String {
    let lines = markup.lines().map(str::trim).filter(|line| !line.starts_with("<!--"));
    lines.collect::<Vec<_>>().join(" ").replace("> <", "><")
}
