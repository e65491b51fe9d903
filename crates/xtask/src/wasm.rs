//! Compiles the crate into wasm files and their JavaScript glue.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use regex_lite::Regex;
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::Options;

use crate::bundle::hash;
use crate::glue::{self, FACTORY_TYPE};
use crate::shrink;
use crate::tools::{Tools, WASM_TARGET};

/// Where `www` imports the glue from.
pub const GLUE_FOLDER: &str = "target/glue";

const GAME: &str = "game-2048";

/// All within the baseline: Chrome 110, Firefox 115 and Safari 16.4.
const WASM_FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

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

/// Older compilers do not know it.
const SHORT_COPIES: &str = "-Cllvm-args=-max-store-memcpy=1";

const FOR_SPEED: [&str; 2] = ["-O3", "--enable-simd"];

/// How much of wasm-opt's work a build waits for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    /// What players get.
    Release,
    /// The same program, but larger, and ready several times sooner.
    Draft,
}

/// The game's program, cut up.
pub struct Parts {
    /// It loads at once.
    pub first: Vec<u8>,
    /// What the next two both use.
    pub common: Vec<u8>,
    pub screens: Vec<u8>,
    pub rare: Vec<u8>,
}

pub fn build_game(tools: &Tools, finish: Finish) -> Result<Parts> {
    // Data lies after the stack, and smaller addresses are shorter to write. The cut follows the
    // linker's relocations.
    let mut flags = vec![
        "-Clink-arg=-zstack-size=65536",
        "-Clink-arg=--emit-relocs",
        // Each of these makes the first file smaller: a little more inlining than `opt-level = "z"`
        // does, loops left as they are, and `memory.copy` in place of rows of loads and stores.
        "-Cllvm-args=-inline-instr-cost=3",
        "-Cllvm-args=-disable-lsr",
    ];
    flags.extend(tools.llvm_takes(SHORT_COPIES).then_some(SHORT_COPIES));
    let whole = fs::read(compile(tools, GAME, "page", "small", &flags)?)?;
    let folder = tools.shell.current_dir().join(GLUE_FOLDER);
    let (parts, first) = (folder.join("parts"), folder.join("parts/first.wasm"));
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path) = (&parts, &first);
    let loader = parts.join(options.link_name);
    let cut = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:?}"))?;
    ensure!(cut.split_modules.len() == 3, "the cut made {:?}", cut.split_modules);

    // The loader that the cut writes serves one instance only, so just this list is taken from it.
    let loader = fs::read_to_string(loader)?;
    let shared = Regex::new(r"const \{ (.*), +\} = initSync")?.captures(&loader);
    let shared = shared.context("wasm-split's loader has a new shape")?;
    let shared: Vec<_> = shared[1].split(", ").map(str::to_owned).collect();

    let passes: &[_] = if finish == Finish::Release { &FOR_SIZE } else { &[] };
    let mut first = bind(tools, "game", &first, passes, &shared)?;
    if finish == Finish::Release {
        let (glue, imports) = glue::list_imports(&fs::read_to_string(folder.join("game.js"))?)?;
        fs::write(folder.join("game.js"), glue)?;
        first = shrink::order_for_gzip(&first, &imports)?;
    }
    fs::write(folder.join("game.wasm"), &first)?;
    let late = |name: &str, stem: &str| -> Result<Vec<u8>> {
        let is_named = |path: &&PathBuf| {
            path.iter().next_back().is_some_and(|file| file.to_string_lossy().starts_with(stem))
        };
        let path =
            cut.split_modules.iter().find(is_named).context(format!("no file for {name}"))?;
        let (mut wasm, _) = optimise(tools, name, path, passes)?;
        if finish == Finish::Release {
            wasm = shrink::order_for_gzip(&wasm, &[])?;
        }
        fs::write(folder.join(format!("{name}.wasm")), &wasm)?;
        Ok(wasm)
    };
    Ok(Parts {
        first,
        common: late("common", "chunk")?,
        screens: late("screens", "split_screens")?,
        rare: late("rare", "split_rare")?,
    })
}

pub fn build_coach(tools: &Tools) -> Result<Vec<u8>> {
    let compiled =
        compile(tools, "game-2048-coach", "worker", "fast", &["-Ctarget-feature=+simd128"])?;
    let coach = bind(tools, "coach", &compiled, &FOR_SPEED, &[])?;
    tools.shell.write_file(format!("{GLUE_FOLDER}/coach.wasm"), &coach)?;
    Ok(coach)
}

/// `name` is that of the glue.
pub fn build_editions(tools: &Tools, feature: &str, name: &str) -> Result<Vec<u8>> {
    let compiled = compile(tools, "game-2048-editions", feature, "small", &[])?;
    let wasm = bind(tools, name, &compiled, &["-Oz"], &[])?;
    tools.shell.write_file(format!("{GLUE_FOLDER}/{name}.wasm"), &wasm)?;
    Ok(wasm)
}

/// For the npm package's `verify`.
pub fn build_verifier(tools: &Tools) -> Result<()> {
    let compiled = compile(tools, "game-2048-verify", "", "fast", &[])?;
    let wasm = bind(tools, "verify", &compiled, &["-O3"], &[])?;
    Ok(tools.shell.write_file(format!("{GLUE_FOLDER}/verify.wasm"), wasm)?)
}

fn compile(
    tools: &Tools,
    package: &str,
    feature: &str,
    profile: &str,
    flags: &[&str],
) -> Result<PathBuf> {
    tools
        .wasm_cargo()?
        .args(["rustc", "--package", package])
        .args(["--lib", "--crate-type", "cdylib", "--profile", profile, "--locked"])
        .args(["--target", WASM_TARGET, "--no-default-features", "--features", feature, "--"])
        .args(flags)
        .env("CARGO_ENCODED_RUSTFLAGS", hide_local_paths())
        .run()?;
    Ok(tools
        .wasm_target_folder()
        .join(WASM_TARGET)
        .join(profile)
        .join(package.replace('-', "_") + ".wasm"))
}

/// Writes the glue and its types, and returns the wasm that goes with them.
fn bind(
    tools: &Tools,
    name: &str,
    compiled: &Path,
    passes: &[&str],
    shared: &[String],
) -> Result<Vec<u8>> {
    let folder = tools.shell.current_dir().join(GLUE_FOLDER);
    let file = |ending: &str| folder.join(format!("{name}{ending}"));
    Bindgen::new()
        .input_path(compiled)
        .out_name(name)
        .no_modules(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .keep_lld_exports(!shared.is_empty())
        .generate(&folder)?;
    if !shared.is_empty() && !passes.is_empty() {
        fs::write(file("_bg.wasm"), shrink::drop_unused(&fs::read(file("_bg.wasm"))?)?)?;
    }

    let passes = [passes, &["--zero-filled-memory", "--minify-imports-and-exports-and-modules"]];
    let (wasm, renamed) = optimise(tools, name, &file("_bg.wasm"), &passes.concat())?;
    let factory = glue::as_factory(&fs::read_to_string(file(".js"))?, shared)?;
    fs::write(file(".js"), glue::rename(factory, &renamed)?)?;
    fs::write(file(".d.ts"), fs::read_to_string(file(".d.ts"))? + FACTORY_TYPE)?;
    Ok(wasm)
}

/// Returns what wasm-opt wrote and printed. It is the slowest step of a build, so it is left out
/// when nothing has changed.
fn optimise(tools: &Tools, name: &str, input: &Path, passes: &[&str]) -> Result<(Vec<u8>, String)> {
    let shell = &tools.shell;
    let (output, log) = (format!("{GLUE_FOLDER}/{name}.opt"), format!("{GLUE_FOLDER}/{name}.log"));
    let command = tools
        .npm_tool("wasm-opt")
        .args(passes)
        .args(["--strip-debug", "--strip-target-features", "--strip-producers"])
        .args(WASM_FEATURES)
        .arg(input)
        .args(["-o", &output]);
    let (input, lock) = (fs::read(input)?, shell.read_binary_file("package-lock.json")?);
    let stamp = hash(&[input, lock, command.to_string().into_bytes()].concat());
    let earlier = shell.read_file(&log).ok().filter(|_| shell.path_exists(&output));
    if let Some(printed) = earlier.as_deref().and_then(|log| log.strip_prefix(&stamp)) {
        return Ok((shell.read_binary_file(&output)?, printed.to_owned()));
    }
    shell.remove_path(&log)?;
    // It warns of a harmless section that the cut leaves, so its remarks are shown only on failure.
    let run = command.quiet().ignore_status().output()?;
    ensure!(run.status.success(), "wasm-opt: {}", String::from_utf8_lossy(&run.stderr));
    let printed = String::from_utf8(run.stdout)?;
    shell.write_file(log, stamp + &printed)?;
    Ok((shell.read_binary_file(&output)?, printed))
}

/// Panic messages name source files, and must not name the builder's home.
fn hide_local_paths() -> String {
    let home = env::home_dir().unwrap_or_default().join(".cargo");
    let cargo_home = env::var_os("CARGO_HOME").map_or(home, PathBuf::from);
    let registries = cargo_home.join("registry/src").read_dir().into_iter().flatten().flatten();
    let flags = registries.map(|entry| format!("--remap-path-prefix={}=", entry.path().display()));
    flags.collect::<Vec<_>>().join("\x1f")
}
