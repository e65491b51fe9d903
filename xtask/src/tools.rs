//! Finds or fetches the wasm32 toolchain and the npm packages.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Cmd, Shell, cmd};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const OLDEST_NODE: u32 = 20;
/// A release for which conda-forge builds the wasm32 target.
const CONDA_RUST: &str = "1.96";
const CONDA_FOLDER: &str = "target/tools/rust";

pub struct Tools {
    pub shell: Shell,
    root: PathBuf,
    /// A second toolchain, where the installed one cannot build for wasm32.
    conda: Option<PathBuf>,
}

impl Tools {
    pub fn set_up(root: &Path) -> Result<Self> {
        let shell = Shell::new()?;
        shell.change_dir(root);
        install_npm_packages(&shell)?;
        Ok(Self { conda: find_wasm_toolchain(&shell)?, root: shell.current_dir(), shell })
    }

    /// `cargo`, from a toolchain that has the wasm32 target.
    pub fn wasm_cargo(&self) -> Result<Cmd<'_>> {
        let command = match &self.conda {
            None => self.shell.cmd("cargo"),
            Some(folder) => {
                let (bin, path) = (folder.join("bin"), env::var_os("PATH").unwrap_or_default());
                let path =
                    env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&path)));
                self.shell.cmd(bin.join("cargo")).env("PATH", path?).env_remove("CARGO")
            }
        };
        Ok(command.env("CARGO_TARGET_DIR", self.wasm_target_folder()))
    }

    /// Two compilers that shared a folder would rebuild each other's work.
    pub fn wasm_target_folder(&self) -> PathBuf {
        let usual = self.root.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
        if self.conda.is_some() { usual.join("conda") } else { usual }
    }

    pub fn npm(&self) -> Cmd<'_> {
        self.shell.cmd(script("npm"))
    }

    /// A program from one of the npm packages.
    pub fn npm_tool(&self, name: &str) -> Cmd<'_> {
        self.shell.cmd(self.root.join("node_modules/.bin").join(script(name)))
    }
}

/// On Windows, npm and its programs are batch files.
fn script(name: &str) -> String {
    if cfg!(windows) { format!("{name}.cmd") } else { name.to_owned() }
}

/// Runs a command whose failure is an answer and not an error.
pub fn succeeds(command: Cmd<'_>) -> bool {
    command.quiet().ignore_stdout().ignore_stderr().run().is_ok()
}

fn install_npm_packages(shell: &Shell) -> Result<()> {
    let advice = format!("install Node.js {OLDEST_NODE} or later, from https://nodejs.org");
    let version = cmd!(shell, "node --version").read().context(advice.clone())?;
    let major = version.trim_start_matches('v').split('.').next().and_then(|n| n.parse().ok());
    ensure!(major >= Some(OLDEST_NODE), "Node.js is {version}: {advice}");

    let stamp = "node_modules/.installed-from";
    let lock = shell.read_file("package-lock.json")?;
    if shell.read_file(stamp).ok().as_ref() != Some(&lock) {
        eprintln!("Installing the npm packages into node_modules/");
        let npm = script("npm");
        cmd!(shell, "{npm} ci --include=dev --ignore-scripts --no-audit --no-fund").run()?;
        shell.write_file(stamp, lock)?;
    }
    Ok(())
}

fn find_wasm_toolchain(shell: &Shell) -> Result<Option<PathBuf>> {
    let has_target = |rustc: &Path| {
        let libraries = cmd!(shell, "{rustc} --print target-libdir --target {WASM_TARGET}");
        libraries.ignore_stderr().read().is_ok_and(|folder| Path::new(&folder).is_dir())
    };
    let (installed, conda) = (Path::new("rustc"), shell.current_dir().join(CONDA_FOLDER));
    if has_target(installed) {
        return Ok(None);
    }
    if has_target(&conda.join("bin/rustc")) {
        return Ok(Some(conda));
    }
    eprintln!("Rust's {WASM_TARGET} target is missing: asking rustup for it");
    if succeeds(cmd!(shell, "rustup target add {WASM_TARGET}")) && has_target(installed) {
        return Ok(None);
    }
    eprintln!("rustup could not add it: asking micromamba for a toolchain in {CONDA_FOLDER}/");
    let create = cmd!(
        shell,
        "micromamba create --yes --quiet --prefix {conda} --channel conda-forge
         rust={CONDA_RUST} rust-std-{WASM_TARGET}={CONDA_RUST}"
    );
    if create.run().is_ok() && has_target(&conda.join("bin/rustc")) {
        return Ok(Some(conda));
    }
    bail!(
        "install Rust's {WASM_TARGET} target, with `rustup target add {WASM_TARGET}` or from \
         your system's packages; or install micromamba, and this command will fetch it"
    )
}
