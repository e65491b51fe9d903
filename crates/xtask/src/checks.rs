//! The checks: all that CI runs, and a quick part of them for use between commits.

use std::thread;

use anyhow::{Result, anyhow, ensure};
use xshell::{Cmd, cmd};

use crate::postgres::{self, Postgres};
use crate::tools::{Tools, WASM_TARGET};
use crate::wasm::{self, Mode};
use crate::{browser, dist, hosts};

/// Its default feature links libFuzzer, which needs a C++ compiler, so it is checked by itself.
const FUZZ_PACKAGE: &str = "game-2048-fuzz";
/// Every native command selects the same packages and features. Cargo unifies features across the
/// selection, so a different one would compile the shared dependencies again.
const WORKSPACE: [&str; 5] =
    ["--locked", "--workspace", "--exclude", FUZZ_PACKAGE, "--all-features"];
const WEB_GAME: [&str; 6] =
    ["--locked", "--target", WASM_TARGET, "--no-default-features", "--features", "page"];
const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

pub fn run_quick(tools: &Tools) -> Result<()> {
    println!("Running only the libraries' unit tests and a few of the browser tests");
    check_format(tools)?;
    let native = |tools: &Tools| {
        lint(tools)?;
        Ok(cargo_test(tools).arg("--lib").run()?)
    };
    in_parallel(tools, native, |tools| {
        dist::compile(tools, Mode::Draft)?;
        dist::write_site(tools)?;
        check_scripts(tools)
    })?;
    browser::set_up(tools)?;
    Ok(playwright(tools).args(["--grep", "@quick"]).run()?)
}

pub fn run_all(tools: &Tools, installs: bool) -> Result<()> {
    check_format(tools)?;
    let native = |tools: &Tools| {
        lint(tools)?;
        lint_other_builds(tools)?;
        test_natively(tools)
    };
    in_parallel(tools, native, |tools| {
        dist::compile(tools, Mode::Release)?;
        ensure!(dist::write_all(tools)?, "the site is over a size limit");
        check_scripts(tools)?;
        dist::write_next_build(tools)?;
        browser::set_up(tools)?;
        browser::set_up_other_engines(tools)?;
        hosts::set_up(tools)?;
        Ok(wasm_test(tools)?.arg("--no-run").run()?)
    })?;
    // These need the test server, which the native tests have built.
    wasm_test(tools)?.run()?;

    let mut playwright = playwright(tools);
    if !installs {
        println!("Leaving out the two installs from a git URL: add --installs for them");
        playwright = playwright.args(["--grep-invert", "git URL"]);
    }
    Ok(playwright.run()?)
}

/// Builds the native tests, and with them the contest server that some browser tests start.
pub fn build_native_tests(tools: &Tools) -> Result<()> {
    Ok(cargo_test(tools).arg("--no-run").run()?)
}

/// Runs two jobs at once. Building the wasm mostly uses one core, which leaves another free.
fn in_parallel(
    tools: &Tools,
    native: fn(&Tools) -> Result<()>,
    web: fn(&Tools) -> Result<()>,
) -> Result<()> {
    // A shell cannot be shared between threads, so the other thread sets up its own.
    let root = tools.shell.current_dir();
    let native = thread::spawn(move || native(&Tools::set_up(&root)?));
    let outcome = web(tools);
    native.join().map_err(|_| anyhow!("the native checks panicked"))?.and(outcome)
}

fn check_format(tools: &Tools) -> Result<()> {
    cmd!(tools.shell, "cargo fmt --all --check").run()?;
    Ok(tools.npm_tool("biome").args(["ci", "--error-on-warnings", "--colors=off"]).run()?)
}

/// Checks the scripts' types, and that the oldest supported browsers have all that the scripts and
/// styles use. Both checks read the glue, so the wasm has to have been built.
fn check_scripts(tools: &Tools) -> Result<()> {
    let shell = &tools.shell;
    for project in ["www", "www/site/tsconfig.sw.json"] {
        tools.npm_tool("tsc").args(["--project", project]).run()?;
    }
    let sources = ["www", "crates/editions/src", "crates/server/assets"];
    let glue = wasm::glue_scripts();
    cmd!(shell, "node tests/baseline/check.mjs {sources...} {glue...}").run()?;
    Ok(cmd!(shell, "node tests/baseline/check.test.mjs").run()?)
}

/// Lints the workspace natively, and the web game for wasm32.
fn lint(tools: &Tools) -> Result<()> {
    cmd!(tools.shell, "cargo clippy {WORKSPACE...} --all-targets {DENY_WARNINGS...}").run()?;
    let clippy = tools.wasm_cargo()?.args(["clippy", "--all-targets"]);
    Ok(clippy.args(WEB_GAME).args(DENY_WARNINGS).run()?)
}

/// Lints the fuzz targets, and the library with no features, which must not depend on a browser.
fn lint_other_builds(tools: &Tools) -> Result<()> {
    let shell = &tools.shell;
    let bare = ["--locked", "--no-default-features"];
    cmd!(shell, "cargo clippy {bare...} --package {FUZZ_PACKAGE} {DENY_WARNINGS...}").run()?;
    let clippy = tools.wasm_cargo()?.args(["clippy", "--lib", "--target", WASM_TARGET]);
    clippy.args(bare).args(DENY_WARNINGS).run()?;

    let tree = cmd!(shell, "cargo tree {bare...} --target {WASM_TARGET} --edges no-dev").read()?;
    // Every crate for the browser depends on wasm-bindgen.
    ensure!(!tree.contains("wasm-bindgen"), "the rules alone need a browser:\n{tree}");
    Ok(())
}

fn test_natively(tools: &Tools) -> Result<()> {
    // The server's tests spend most of their time waiting, so more threads than cores help.
    let test = || cargo_test(tools).env("RUST_TEST_THREADS", "4");
    test().run()?;
    // The tests on PostgreSQL are marked as ignored, so that a plain `cargo test` needs no database.
    let database = Postgres::start(tools)?;
    let on_postgres = test().args(["--test", "contests", "--", "--ignored"]);
    Ok(on_postgres.env(postgres::URL_VARIABLE, &database.url).run()?)
}

fn cargo_test(tools: &Tools) -> Cmd<'_> {
    cmd!(tools.shell, "cargo test --quiet {WORKSPACE...}")
}

fn wasm_test(tools: &Tools) -> Result<Cmd<'_>> {
    let test = tools.wasm_cargo()?.args(["test", "--lib"]).args(WEB_GAME);
    Ok(test.env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", "node tests/browser/run-wasm.mjs"))
}

fn playwright(tools: &Tools) -> Cmd<'_> {
    tools.npm_tool("playwright").args(["test", "--config", "tests/browser"])
}
