//! Builds and benchmarks the contest server.

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use anyhow::Result;
use xshell::cmd;

use crate::dist::SITE_FOLDER;
use crate::tools::Tools;

const PACKAGE: &str = "game-2048-server";
const FOLDER: &str = "dist/server";

/// Writes the server program with a copy of the site beside it. The site has to have been built.
pub fn write(tools: &Tools) -> Result<()> {
    let shell = &tools.shell;
    cmd!(shell, "cargo build --locked --release --package {PACKAGE}").run()?;
    let target = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    let program = format!("{PACKAGE}{EXE_SUFFIX}");
    // The rest of the folder stays, because it holds the database of anybody who ran it there.
    for old in [&program, "site"] {
        shell.remove_path(format!("{FOLDER}/{old}"))?;
    }
    tools.copy_folder(Path::new(SITE_FOLDER), &Path::new(FOLDER).join("site"))?;
    shell.copy_file(Path::new(&target).join("release").join(&program), FOLDER)?;
    println!("Wrote {FOLDER}/{program}, with the game in {FOLDER}/site/");
    Ok(())
}

pub fn bench(tools: &Tools) -> Result<()> {
    Ok(cmd!(tools.shell, "cargo bench --locked --quiet --package {PACKAGE} --bench load").run()?)
}
