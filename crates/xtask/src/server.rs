//! Builds the contests' server, and tests it on both databases.

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use anyhow::Result;
use xshell::cmd;

use crate::dist::SITE_FOLDER;
use crate::postgres::Postgres;
use crate::tools::Tools;

const PACKAGE: &str = "game-2048-server";
const FOLDER: &str = "dist/server";

/// Writes the program with the site beside it, which has to have been built.
pub fn write(tools: &Tools) -> Result<()> {
    let shell = &tools.shell;
    cmd!(shell, "cargo build --locked --release --package {PACKAGE}").run()?;
    let target = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    let program = format!("{PACKAGE}{EXE_SUFFIX}");
    // Not the whole folder: somebody may have run it there, and so keep their database in it.
    for old in [&program, "site"] {
        shell.remove_path(format!("{FOLDER}/{old}"))?;
    }
    tools.copy_folder(Path::new(SITE_FOLDER), &Path::new(FOLDER).join("site"))?;
    shell.copy_file(Path::new(&target).join("release").join(&program), FOLDER)?;
    println!("Wrote {FOLDER}/{program}, with the game in {FOLDER}/site/");
    Ok(())
}

/// In the way that [`test`] does, so that neither has the other compile again.
pub fn build_for_tests(tools: &Tools) -> Result<()> {
    Ok(cmd!(tools.shell, "cargo test --locked --quiet --no-run --package {PACKAGE}").run()?)
}

/// This also builds the program that the browser tests run.
pub fn test(tools: &Tools) -> Result<()> {
    let postgres = Postgres::start(tools)?;
    // They spend their time waiting.
    let test = cmd!(
        tools.shell,
        "cargo test --locked --quiet --package {PACKAGE} -- --include-ignored --test-threads 4"
    );
    Ok(test.env("TEST_POSTGRES_URL", &postgres.url).run()?)
}

pub fn bench(tools: &Tools) -> Result<()> {
    Ok(cmd!(tools.shell, "cargo bench --locked --quiet --package {PACKAGE} --bench load").run()?)
}
