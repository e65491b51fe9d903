//! Builds and benchmarks the contest server.

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use anyhow::Result;
use xshell::cmd;

use crate::postgres::{self, Postgres};
use crate::tools::Tools;

const PACKAGE: &str = "game-2048-server";
const FOLDER: &str = "dist/server";

/// Writes the server program, which holds the site. The site has to have been built.
pub fn write(tools: &Tools) -> Result<()> {
    let shell = &tools.shell;
    cmd!(shell, "cargo build --locked --release --package {PACKAGE}").run()?;
    let target = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    let program = format!("{PACKAGE}{EXE_SUFFIX}");
    // The rest of the folder stays, because it holds the database of anybody who ran it there.
    shell.remove_path(format!("{FOLDER}/{program}"))?;
    shell.create_dir(FOLDER)?;
    shell.copy_file(Path::new(&target).join("release").join(&program), FOLDER)?;
    println!("Wrote {FOLDER}/{program}");
    Ok(())
}

pub fn bench(tools: &Tools) -> Result<()> {
    let database = Postgres::start(tools)?;
    let bench = cmd!(tools.shell, "cargo bench --locked --quiet --package {PACKAGE} --bench load");
    Ok(bench.env(postgres::URL_VARIABLE, &database.url).run()?)
}
