//! Compiles the crates into wasm files and their JavaScript glue.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::files::hash;
use crate::glue;
use crate::tools::{Tools, WASM_TARGET};

/// Each program's `.wasm`, `.js` and `.d.ts` go here, and `www` imports them from here.
pub const GLUE_FOLDER: &str = "target/glue";

/// The features that wasm-opt may use. Chrome 110, Firefox 115 and Safari 16.4 have them all.
/// The coach adds SIMD.
const WASM_FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// A crate that is compiled to wasm.
struct Program {
    /// The name of its files in [`GLUE_FOLDER`].
    name: &'static str,
    package: &'static str,
    feature: &'static str,
    profile: &'static str,
    rustc_flags: &'static [&'static str],
    wasm_opt_flags: &'static [&'static str],
}

const GAME: Program = Program {
    name: "game",
    package: "game-2048",
    feature: "page",
    profile: "small",
    // wasm-split follows the linker's relocations to see which code calls which.
    rustc_flags: &["-Clink-arg=--emit-relocs"],
    wasm_opt_flags: &[
        "-Oz",
        // Many small functions in the order of their names gzip better than a few large ones.
        "--one-caller-inline-max-function-size=30",
        "--reorder-functions-by-name",
        // These passes remove repeated code, but that makes the gzipped file larger.
        "--skip-pass=merge-similar-functions",
        "--skip-pass=local-cse",
        "--skip-pass=memory-packing",
    ],
};

const EDITION_READER: Program = Program {
    name: "edition",
    package: "game-2048-editions",
    feature: "reader",
    profile: "small",
    rustc_flags: &[],
    wasm_opt_flags: &["-Oz"],
};

/// The programs other than the game, each of which is one wasm file.
const UNSPLIT: [Program; 4] = [
    Program {
        name: "coach",
        package: "game-2048-coach",
        feature: "worker",
        profile: "fast",
        rustc_flags: &["-Ctarget-feature=+simd128"],
        wasm_opt_flags: &["-O3", "--enable-simd"],
    },
    Program {
        name: "verify",
        package: "game-2048-verify",
        feature: "",
        profile: "fast",
        rustc_flags: &[],
        wasm_opt_flags: &["-O3"],
    },
    EDITION_READER,
    Program { name: "studio", feature: "studio", profile: "studio", ..EDITION_READER },
];

#[derive(Clone, Copy)]
pub enum Mode {
    /// Every program goes through wasm-opt. Players get this build.
    Release,
    /// The game skips wasm-opt, so its files are larger and ready sooner.
    Draft,
}

/// Writes every program into [`GLUE_FOLDER`].
pub fn build_all(tools: &Tools, mode: Mode) -> Result<()> {
    for program in &UNSPLIT {
        let bound = bind(tools, program.name, &compile(tools, program)?)?;
        optimise(tools, &bound, program.name, program.wasm_opt_flags)?;
    }

    let (first, screens) = split(tools, &compile(tools, &GAME)?)?;
    // The second file calls the browser through the first, so it needs no glue of its own.
    for (name, input) in [(GAME.name, bind(tools, GAME.name, &first)?), ("screens", screens)] {
        match mode {
            Mode::Release => optimise(tools, &input, name, GAME.wasm_opt_flags)?,
            Mode::Draft => tools.shell.copy_file(input, path(name))?,
        }
    }
    Ok(())
}

/// A wasm file that [`build_all`] has written.
pub fn read(tools: &Tools, name: &str) -> Result<Vec<u8>> {
    Ok(tools.shell.read_binary_file(path(name))?)
}

fn path(name: &str) -> String {
    format!("{GLUE_FOLDER}/{name}.wasm")
}

/// The paths of the glue scripts of all programs.
pub fn glue_scripts() -> impl Iterator<Item = String> {
    UNSPLIT.into_iter().chain([GAME]).map(|program| format!("{GLUE_FOLDER}/{}.js", program.name))
}

fn compile(tools: &Tools, program: &Program) -> Result<PathBuf> {
    let Program { package, feature, profile, .. } = program;
    tools
        .wasm_cargo()?
        .args(["rustc", "--package", package])
        .args(["--lib", "--crate-type", "cdylib", "--profile", profile, "--locked"])
        .args(["--target", WASM_TARGET, "--no-default-features", "--features", feature, "--"])
        .args(program.rustc_flags)
        .env("CARGO_ENCODED_RUSTFLAGS", hide_local_paths())
        .run()?;
    let folder = tools.wasm_target_folder().join(WASM_TARGET).join(profile);
    Ok(folder.join(package.replace('-', "_") + ".wasm"))
}

/// Splits the game at the point that `src/dom/split.rs` marks. Returns the paths of the file that
/// loads first and of the second file, `screens`.
fn split(tools: &Tools, whole: &Path) -> Result<(PathBuf, PathBuf)> {
    let whole = tools.shell.read_binary_file(whole)?;
    let folder = tools.shell.current_dir().join(GLUE_FOLDER).join("parts");
    let first = folder.join("first.wasm");
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (&folder, &first);
    let split = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:?}"))?;
    let [screens] = &split.split_modules[..] else {
        bail!("the page loads one later wasm file, but wasm-split made {:?}", split.split_modules);
    };
    Ok((first, screens.clone()))
}

/// Runs wasm-bindgen, which writes the glue and its types. Returns the path of its wasm file.
fn bind(tools: &Tools, name: &str, compiled: &Path) -> Result<PathBuf> {
    let shell = &tools.shell;
    let folder = shell.current_dir().join(GLUE_FOLDER);
    let mut output = Bindgen::new()
        .input_path(compiled)
        .out_name(name)
        .no_modules(true)?
        .typescript(true)
        .omit_default_module_path(true)
        // wasm-opt needs the functions' names to put them in order. It removes them after that.
        .remove_name_section(false)
        // The game's second file imports the first one's function table, which the linker exports.
        .keep_lld_exports(name == GAME.name)
        .generate_output()?;
    let mut glue = output.js().to_owned();
    for (number, import) in output.wasm_mut().imports.iter_mut().enumerate() {
        glue::shorten_import(&mut import.name, number, &mut glue)?;
    }
    output.emit(&folder)?;
    let [script, types, wasm] =
        [".js", ".d.ts", "_bg.wasm"].map(|ending| folder.join(format!("{name}{ending}")));
    shell.write_file(&script, glue::wrap_script(&glue)?)?;
    shell.write_file(&types, glue::wrap_types(&shell.read_file(&types)?)?)?;
    Ok(wasm)
}

/// Runs wasm-opt. It is slow, so its last output is reused if the input and flags are the same.
fn optimise(tools: &Tools, input: &Path, name: &str, flags: &[&str]) -> Result<()> {
    let shell = &tools.shell;
    let [output, key_file] = ["opt", "key"].map(|ending| format!("{GLUE_FOLDER}/{name}.{ending}"));
    let command = tools
        .npm_tool("wasm-opt")
        .args(flags)
        .args(["--strip-debug", "--strip-target-features", "--strip-producers"])
        .args(WASM_FEATURES)
        .arg(input)
        .args(["-o", &output]);
    // The lock file stands for the version of wasm-opt.
    let (wasm, lock) = (shell.read_binary_file(input)?, shell.read_file("package-lock.json")?);
    let key = hash(wasm) + &hash(format!("{lock}{command}"));
    if !shell.path_exists(&output) || !shell.read_file(&key_file).is_ok_and(|old| old == key) {
        shell.remove_path(&key_file)?;
        // It warns about a harmless section that wasm-split leaves, so only a failure is shown.
        let run = command.quiet().ignore_status().output()?;
        ensure!(run.status.success(), "wasm-opt: {}", String::from_utf8_lossy(&run.stderr));
        shell.write_file(key_file, key)?;
    }
    Ok(shell.copy_file(output, path(name))?)
}

/// Flags that keep the builder's home folder out of the file names in panic messages.
fn hide_local_paths() -> String {
    let home = env::home_dir().unwrap_or_default().join(".cargo");
    let cargo_home = env::var_os("CARGO_HOME").map_or(home, PathBuf::from);
    let registries = cargo_home.join("registry/src").read_dir().into_iter().flatten().flatten();
    let flags = registries.map(|entry| format!("--remap-path-prefix={}=", entry.path().display()));
    // `CARGO_ENCODED_RUSTFLAGS` separates its flags with this character.
    flags.collect::<Vec<_>>().join("\x1f")
}
