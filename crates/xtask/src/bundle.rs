//! Turns the sources in `www` into what a browser loads.

use std::hash::{DefaultHasher, Hasher};

use anyhow::{Result, ensure};
use regex_lite::Regex;
use serde_json::{Value, json};
use xshell::Cmd;

use crate::tools::Tools;
use crate::wasm::{self, Finish, GLUE_FOLDER, Parts};

/// Values for the constants of `www/build.d.ts`.
pub type Constants<'a> = &'a [(&'a str, String)];

/// The two files that can stand for the import `frame-assets`.
pub const FRAME_BUNDLED: &str = "./www/assets/frame-bundled.ts";
pub const FRAME_IN_PAGE: &str = "./www/assets/frame-in-page.ts";

const FRAME_DATA: &str = "frame-data.json";

pub const WEIGHTS: &str = "www/coach/weights.bin";

/// The wasm files, and the script of the coach's worker.
pub struct Compiled {
    pub game: Parts,
    pub coach: Vec<u8>,
    pub worker: String,
    /// The two builds of `editions`.
    pub edition: Vec<u8>,
    pub studio: Vec<u8>,
}

impl Compiled {
    pub fn build(tools: &Tools, finish: Finish) -> Result<Self> {
        embed_markup_and_styles(tools)?;
        let coach = wasm::build_coach(tools)?;
        let worker = esbuild(tools, "www/coach/worker.ts", &[]).arg("--format=iife").read()?;
        embed(tools, "coach-worker", &worker)?;
        wasm::build_verifier(tools)?;
        let edition = wasm::build_editions(tools, "reader", "edition")?;
        let studio = wasm::build_editions(tools, "studio", "studio")?;
        Ok(Self { game: wasm::build_game(tools, finish)?, coach, worker, edition, studio })
    }
}

/// Writes the modules through which the scripts import markup and styles as strings, and the same
/// for the site's page.
pub fn embed_markup_and_styles(tools: &Tools) -> Result<()> {
    let markup = pare(&tighten(&tools.shell.read_file("www/game.html")?))?;
    let styles = squeeze(&text(tools, "www/styles/game.css", &[])?);
    write_frame_data(tools, &markup, &styles)?;
    for (name, contents) in [
        ("game-markup", markup),
        ("game-styles", styles),
        ("screens-styles", text(tools, "www/screens/screens.css", &[])?),
        ("rare-styles", text(tools, "www/rare/rare.css", &[])?),
    ] {
        embed(tools, name, &contents)?;
    }
    Ok(())
}

fn write_frame_data(tools: &Tools, markup: &str, styles: &str) -> Result<()> {
    let english: Value = serde_json::from_str(&tools.shell.read_file("www/texts/en.json")?)?;
    let data = json!({ "english": english, "markup": markup, "styles": styles }).to_string();
    ensure!(
        !data.contains("</script") && !data.contains("<!--"),
        "the frame would end its <script>"
    );
    Ok(tools.shell.write_file(format!("{GLUE_FOLDER}/{FRAME_DATA}"), data)?)
}

/// The JSON that [`FRAME_IN_PAGE`] reads, fit to stand in a `<script>`.
pub fn frame_data(tools: &Tools) -> Result<String> {
    Ok(tools.shell.read_file(format!("{GLUE_FOLDER}/{FRAME_DATA}"))?)
}

fn embed(tools: &Tools, name: &str, contents: &str) -> Result<()> {
    let module = format!("export default {};\n", Value::from(contents));
    Ok(tools.shell.write_file(format!("{GLUE_FOLDER}/{name}.ts"), module)?)
}

/// The coach's weights, and a name for them that changes when they do.
pub fn weights(tools: &Tools) -> Result<(String, Vec<u8>)> {
    let bytes = tools.shell.read_binary_file(WEIGHTS)?;
    Ok((format!("weights-{}.bin", hash(&bytes)), bytes))
}

/// A module or a style sheet with its imports, minified.
pub fn text(tools: &Tools, entry: &str, constants: Constants) -> Result<String> {
    module(tools, entry, FRAME_BUNDLED, constants)
}

fn module(tools: &Tools, entry: &str, frame: &str, constants: Constants) -> Result<String> {
    Ok(esbuild(tools, entry, constants)
        .arg(format!("--alias:frame-assets={frame}"))
        .args(["--format=esm", "--alias:assets=./www/assets/fetched.ts"])
        .arg("--alias:coach-assets=./www/assets/coach-fetched.ts")
        .read()?)
}

/// As [`text`], for a script that the game cannot start without. terser is slow, but saves 2%.
pub fn smallest_text(
    tools: &Tools,
    entry: &str,
    frame: &str,
    constants: Constants,
) -> Result<String> {
    let terser = tools.npm_tool("terser").args(["--module", "--compress", "passes=3", "--mangle"]);
    Ok(terser
        .args(["--ecma", "2022"])
        .stdin(module(tools, entry, frame, constants)?)
        .quiet()
        .read()?)
}

/// The command that bundles a script with the wasm and the texts inside it. `weights_beside` is
/// as `www/build.d.ts` says.
pub fn self_contained<'tools>(
    tools: &'tools Tools,
    entry: &str,
    weights_beside: &str,
) -> Result<Cmd<'tools>> {
    let (_, bytes) = weights(tools)?;
    let constants = [
        ("LANGUAGES", languages(tools)?),
        ("WEIGHTS_BYTES", bytes.len().to_string()),
        ("WEIGHTS_BESIDE", weights_beside.to_owned()),
    ];
    Ok(esbuild(tools, entry, &constants)
        .arg(format!("--alias:frame-assets={FRAME_BUNDLED}"))
        .args([
            "--alias:assets=./www/assets/bundled.ts",
            "--loader:.wasm=binary",
            "--loader:.tsv=text",
        ])
        .args([
            "--alias:coach-assets=./www/assets/coach-bundled.ts",
            "--log-override:empty-import-meta=silent",
        ]))
}

/// The value of `LANGUAGES` in `www/build.d.ts`.
pub fn languages(tools: &Tools) -> Result<String> {
    Ok(format!("en {}", translations(tools)?.join(" ")))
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

/// esbuild leaves these spaces in custom properties. No string in the styles holds one.
fn squeeze(styles: &str) -> String {
    styles.replace(", ", ",").replace(": ", ":").replace(" * ", "*").replace(" / ", "/")
}

/// Drops the indentation and the comments of markup.
pub fn tighten(markup: &str) -> String {
    let lines = markup.lines().map(str::trim).filter(|line| !line.starts_with("<!--"));
    lines.collect::<Vec<_>>().join(" ").replace("> <", "><")
}

/// Drops the quotes that HTML does not need, and the type of buttons that no form holds.
fn pare(markup: &str) -> Result<String> {
    let markup = markup.replace(r#" type="button""#, "");
    Ok(Regex::new(r#"="([\w-]+)"([ >])"#)?.replace_all(&markup, "=$1$2").into_owned())
}

pub fn hash(contents: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(contents);
    format!("{:08x}", hasher.finish() as u32)
}
