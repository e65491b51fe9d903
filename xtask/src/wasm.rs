//! Compiles the crate into a wasm file and its JavaScript glue.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use regex_lite::{Captures, Regex};
use serde_json::Value;
use wasm_bindgen_cli_support::Bindgen;

use crate::tools::{Tools, WASM_TARGET};

/// Where `www` imports the glue from.
pub const GLUE_FOLDER: &str = "target/glue";

/// All within the baseline: Chrome 110, Firefox 115 and Safari 16.4.
const WASM_FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

const FACTORY_TYPE: &str = "
export type Exports = typeof wasm_bindgen;
export default function create(): import('../../www/engine.ts').Glue<Exports>;
";

/// What a wasm file is optimised for.
#[derive(Clone, Copy)]
pub enum Aim {
    Size,
    Speed,
}

const FOR_SIZE: [&str; 14] = [
    "-Oz",
    "--flatten",
    "--rereloop",
    "-Oz",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--low-memory-unused",
    // Many small functions in name order gzip better than a few large ones.
    "--one-caller-inline-max-function-size=30",
    "--reorder-functions-by-name",
    // These remove repetition that gzip removes better.
    "--skip-pass=merge-similar-functions",
    "--skip-pass=local-cse",
    "--skip-pass=memory-packing",
];

/// Builds the crate with one feature, writes `<feature>.js` and returns the wasm file's bytes.
pub fn build(tools: &Tools, feature: &str, aim: Aim) -> Result<Vec<u8>> {
    let shell = &tools.shell;
    let (profile, compiler_flag, passes) = match aim {
        // Data lies after the stack, and smaller addresses are shorter to write.
        Aim::Size => ("small", "-Clink-arg=-zstack-size=65536", &FOR_SIZE[..]),
        Aim::Speed => ("fast", "-Ctarget-feature=+simd128", &["-O3", "--enable-simd"][..]),
    };
    tools
        .wasm_cargo()?
        .args(["rustc", "--lib", "--crate-type", "cdylib", "--profile", profile, "--locked"])
        .args(["--target", WASM_TARGET, "--no-default-features", "--features", feature])
        .args(["--", compiler_flag])
        .env("CARGO_ENCODED_RUSTFLAGS", hide_local_paths())
        .run()?;

    let folder = shell.current_dir().join(GLUE_FOLDER);
    Bindgen::new()
        .input_path(
            tools.wasm_target_folder().join(WASM_TARGET).join(profile).join("game_2048.wasm"),
        )
        .out_name(feature)
        .no_modules(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(&folder)?;

    let optimised = folder.join(format!("{feature}.wasm"));
    let renamed = tools
        .npm_tool("wasm-opt")
        .args(passes)
        .args(["--zero-filled-memory", "--strip-debug", "--strip-target-features"])
        .arg("--minify-imports-and-exports-and-modules")
        .args(WASM_FEATURES)
        .arg(folder.join(format!("{feature}_bg.wasm")))
        .arg("-o")
        .arg(&optimised)
        .read()?;

    let (script, types) =
        (folder.join(format!("{feature}.js")), folder.join(format!("{feature}.d.ts")));
    shell.write_file(&script, as_factory(&rename(shell.read_file(&script)?, &renamed)?)?)?;
    shell.write_file(&types, shell.read_file(&types)? + FACTORY_TYPE)?;
    Ok(shell.read_binary_file(optimised)?)
}

/// The glue holds one instance for good. As the body of a function it can make another, which
/// is the only way back from a panic. Its many ways of loading go, for `www/engine.ts` has its own.
fn as_factory(glue: &str) -> Result<String> {
    let body = glue.split_once("document.currentScript.src").and_then(|(_, rest)| {
        Some(rest.split_once('}')?.1.split_once("async function __wbg_load(")?.0)
    });
    let body = body.context("wasm-bindgen's glue has a new shape")?;
    let result = "{ exports, imports: __wbg_get_imports(), adopt: __wbg_finalize_init }";
    Ok(format!("export default (exports = {{}}) => {{{body}return {result};\n}};\n"))
}

/// Gives the glue the short names that wasm-opt gave the wasm file's imports and exports.
/// The long ones end in hashes, which gzip can do nothing with.
fn rename(mut glue: String, report: &str) -> Result<String> {
    let report: Value = serde_json::from_str(report).context("wasm-opt's list of names")?;
    for (kind, pattern) in [("imports", r"( )NAME(:)"), ("exports", r"(\bwasm\.)NAME(\b)")] {
        for names in report[kind].as_array().context("wasm-opt's list of names")? {
            let Some([.., Value::String(long), Value::String(short)]) =
                names.as_array().map(Vec::as_slice)
            else {
                bail!("wasm-opt listed {names} among its {kind}");
            };
            let uses = Regex::new(&pattern.replace("NAME", long))?;
            let shorten = |found: &Captures| format!("{}{short}{}", &found[1], &found[2]);
            glue = uses.replace_all(&glue, shorten).into_owned();
        }
    }
    // All imports now come from one module, called `a`.
    Ok(Regex::new(r#""\./\w+_bg\.js":"#)?.replace(&glue, "a:").into_owned())
}

/// Panic messages name source files, and must not name the builder's home.
fn hide_local_paths() -> String {
    let home = env::home_dir().unwrap_or_default().join(".cargo");
    let cargo_home = env::var_os("CARGO_HOME").map_or(home, PathBuf::from);
    let registries = cargo_home.join("registry/src").read_dir().into_iter().flatten().flatten();
    let flags = registries.map(|entry| format!("--remap-path-prefix={}=", entry.path().display()));
    flags.collect::<Vec<_>>().join("\x1f")
}
