//! Bundles the scripts and styles in `www` with esbuild.
//!
//! The scripts import three aliases, `assets`, `coach-assets` and `frame-assets`. Each build points
//! them at files in `www/element/assets` that either fetch the assets or have them inside.

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use xshell::Cmd;

use crate::tools::Tools;
use crate::wasm::GLUE_FOLDER;

/// The name and the value of a constant that `www/element/build.d.ts` declares.
pub type Constant = (&'static str, String);
pub type Constants<'a> = &'a [Constant];

/// The names of the coach's files of weights.
pub const WEIGHTS: [&str; 3] = ["weights", "weights-late", "weights-3x4"];

pub fn weights_path(name: &str) -> String {
    format!("www/coach/{name}.bin")
}

/// The value of `WEIGHTS_BYTES`.
pub fn weights_sizes(tools: &Tools) -> Result<String> {
    let mut sizes = serde_json::Map::new();
    for name in WEIGHTS {
        sizes.insert(name.into(), tools.shell.read_binary_file(weights_path(name))?.len().into());
    }
    Ok(serde_json::to_string(&sizes)?)
}

/// Writes the modules through which the scripts import markup, styles and the coach's worker as
/// strings. The wasm has to have been built.
pub fn write_string_modules(tools: &Tools) -> Result<()> {
    for (name, contents) in [
        ("game-markup", markup(tools, "www/element/game.html")?),
        ("game-styles", styles(tools, "www/styles/game.css")?),
        ("screens-styles", styles(tools, "www/screens/screens.css")?),
        ("coach-worker", coach_worker(tools)?),
    ] {
        let module = format!("export default {};\n", Value::from(contents));
        tools.shell.write_file(format!("{GLUE_FOLDER}/{name}.ts"), module)?;
    }
    Ok(())
}

/// The JSON that the site's page carries in a `<script>`, for `frame-in-page.ts` to read.
pub fn frame_data(tools: &Tools) -> Result<String> {
    let english: Value = serde_json::from_str(&tools.shell.read_file("www/texts/en.json")?)?;
    let markup = markup(tools, "www/element/game.html")?;
    let styles = styles(tools, "www/styles/game.css")?;
    let data = json!({ "english": english, "markup": markup, "styles": styles }).to_string();
    ensure!(
        !data.contains("</script") && !data.contains("<!--"),
        "the game's markup, styles and texts must not hold `</script` or `<!--`"
    );
    Ok(data)
}

/// A file of markup without its comments, and without the white space between its tags, which
/// would show as gaps.
pub fn markup(tools: &Tools, path: &str) -> Result<String> {
    let source = tools.shell.read_file(path)?;
    let lines = source.lines().map(str::trim).filter(|line| !line.starts_with("<!--"));
    Ok(lines.collect::<Vec<_>>().join(" ").replace("> <", "><"))
}

pub fn styles(tools: &Tools, entry: &str) -> Result<String> {
    Ok(esbuild(tools, entry, &[]).read()?)
}

pub fn coach_worker(tools: &Tools) -> Result<String> {
    script(tools, "www/coach/worker.ts")
}

/// A classic script, which is not a module.
pub fn script(tools: &Tools, entry: &str) -> Result<String> {
    Ok(esbuild(tools, entry, &[]).arg("--format=iife").read()?)
}

/// A module of the site, which fetches its wasm and texts from files beside it.
pub fn module(tools: &Tools, entry: &str, constants: Constants) -> Result<String> {
    site_module(tools, entry, constants, "frame-bundled")
}

/// Like [`module`], but it takes the game's markup and styles from the page's [`frame_data`].
pub fn page_module(tools: &Tools, entry: &str, constants: Constants) -> Result<String> {
    site_module(tools, entry, constants, "frame-in-page")
}

fn site_module(tools: &Tools, entry: &str, constants: Constants, frame: &str) -> Result<String> {
    let aliases = aliases("fetched", "coach-fetched", frame);
    Ok(esbuild(tools, entry, constants).arg("--format=esm").args(aliases).read()?)
}

/// The command that bundles a script with the wasm and the texts inside it. `weights_beside` is
/// the value of `WEIGHTS_BESIDE`.
pub fn self_contained<'tools>(
    tools: &'tools Tools,
    entry: &str,
    weights_beside: &str,
) -> Result<Cmd<'tools>> {
    let constants = [
        ("LANGUAGES", languages(tools)?),
        ("WEIGHTS_BYTES", weights_sizes(tools)?),
        ("WEIGHTS_BESIDE", weights_beside.to_owned()),
    ];
    Ok(esbuild(tools, entry, &constants)
        .args(aliases("bundled", "coach-bundled", "frame-bundled"))
        .args(["--loader:.wasm=binary", "--loader:.tsv=text"])
        .arg("--log-override:empty-import-meta=silent"))
}

/// The value of `LANGUAGES`.
pub fn languages(tools: &Tools) -> Result<String> {
    Ok(format!("en {}", translations(tools)?.join(" ")))
}

/// The codes of the languages other than English.
pub fn translations(tools: &Tools) -> Result<Vec<String>> {
    let files = tools.shell.read_dir("www/texts")?;
    let codes = files.iter().filter_map(|path| path.file_stem()?.to_str());
    Ok(codes.filter(|code| !code.starts_with("en")).map(str::to_owned).collect())
}

fn aliases(assets: &str, coach: &str, frame: &str) -> [String; 3] {
    [("assets", assets), ("coach-assets", coach), ("frame-assets", frame)]
        .map(|(alias, file)| format!("--alias:{alias}=./www/element/assets/{file}.ts"))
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
