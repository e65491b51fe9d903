//! Finds or fetches the wasm32 toolchain and the npm packages.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Cmd, Shell, cmd};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// Vite, which the tests use, needs Node.js 20.19 or a later 20, or else 22.12 or later.
const OLDEST_NODES: [(u32, u32); 2] = [(20, 19), (22, 12)];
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

    /// Cargo's output folder for wasm32. The second toolchain has its own, because two compilers
    /// that shared one would rebuild each other's work.
    pub fn wasm_target_folder(&self) -> PathBuf {
        let usual = self.root.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
        if self.conda.is_some() { usual.join("conda") } else { usual }
    }

    pub fn copy_folder(&self, from: &Path, to: &Path) -> Result<()> {
        self.shell.create_dir(to)?;
        for path in self.shell.read_dir(from)? {
            let copy = to.join(path.file_name().unwrap_or_default());
            if path.is_dir() {
                self.copy_folder(&path, &copy)?
            } else {
                self.shell.copy_file(path, copy)?
            }
        }
        Ok(())
    }

    pub fn is_root(&self) -> bool {
        cmd!(self.shell, "id -u").read().is_ok_and(|id| id == "0")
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

/// Runs a command silently, and returns whether it succeeded.
pub fn succeeds(command: Cmd<'_>) -> bool {
    command.quiet().ignore_stdout().ignore_stderr().run().is_ok()
}

fn is_new_enough(node: &str) -> bool {
    let mut numbers = node.trim_start_matches('v').split('.').map(|it| it.parse().unwrap_or(0));
    let version = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0));
    let [older, newer] = OLDEST_NODES;
    version >= newer || version.0 == older.0 && version >= older
}

fn install_npm_packages(shell: &Shell) -> Result<()> {
    let advice = "install Node.js 20.19, or 22.12 or later, from https://nodejs.org";
    let version = cmd!(shell, "node --version").read().context(advice)?;
    ensure!(is_new_enough(&version), "Node.js is {version}: {advice}");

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

#[cfg(test)]
mod tests {
    #[test]
    fn node_must_be_one_that_vite_runs_on() {
        let versions =
            ["v18.20.4", "v20.0.0", "v20.19.0", "v21.7.3", "v22.11.0", "v22.12.0", "v24.0.0"];
        assert_eq!(
            versions.map(super::is_new_enough),
            [false, false, true, false, false, true, true]
        );
    }
}
