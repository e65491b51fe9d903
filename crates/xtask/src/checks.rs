//! The checks: all that CI runs, and a quick part of them for use between commits.

use std::thread;

use anyhow::{Result, anyhow, ensure};
use xshell::cmd;

use crate::tools::{Tools, WASM_TARGET};
use crate::wasm::{self, Mode};
use crate::{browser, dist, server};

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];
/// It links to libFuzzer, and so needs a C++ compiler, unless its default feature is off.
const FUZZ_PACKAGE: &str = "game-2048-fuzz";

pub fn run_quick(tools: &Tools) -> Result<()> {
    check_format(tools)?;
    println!(
        "Leaving out the tests of the coach's strength and of the server, and most browser tests"
    );
    let native = |tools: &Tools| lint_and_test_natively(tools, &["--skip", "lab::tests"]);
    side_by_side(tools, native, |tools| {
        dist::compile(tools, Mode::Draft)?;
        dist::write_site(tools)?;
        check_types(tools)?;
        check_baseline(tools)
    })?;
    browser::set_up(tools)?;
    Ok(tools.npm_tool("playwright").args(["test", "--grep", "@quick"]).run()?)
}

pub fn run_all(tools: &Tools, installs: bool) -> Result<()> {
    check_format(tools)?;
    let native = |tools: &Tools| {
        lint_and_test_natively(tools, &[])?;
        server::test(tools)?;
        check_other_builds(tools)
    };
    side_by_side(tools, native, |tools| {
        dist::compile(tools, Mode::Release)?;
        ensure!(dist::write_all(tools)?, "the site is over a limit of size");
        check_types(tools)?;
        check_baseline(tools)?;
        dist::write_next_build(tools)?;
        browser::set_up(tools)?;
        browser::set_up_other_engines(tools)?;
        test_in_wasm(tools)
    })?;
    let mut playwright = tools.npm_tool("playwright").arg("test");
    if !installs {
        println!("Leaving out the two installs from a git URL: add --installs for them");
        playwright = playwright.args(["--grep-invert", "git URL"]);
    }
    Ok(playwright.run()?)
}

/// Building the wasm uses one core for the most part, which leaves another free.
fn side_by_side(
    tools: &Tools,
    there: fn(&Tools) -> Result<()>,
    here: fn(&Tools) -> Result<()>,
) -> Result<()> {
    let root = tools.shell.current_dir();
    let other = thread::spawn(move || there(&Tools::set_up(&root)?));
    let outcome = here(tools);
    other.join().map_err(|_| anyhow!("the native checks panicked"))?.and(outcome)
}

fn check_format(tools: &Tools) -> Result<()> {
    cmd!(tools.shell, "cargo fmt --all --check").run()?;
    Ok(tools.npm_tool("biome").args(["ci", "--error-on-warnings", "--colors=off"]).run()?)
}

/// The type checker reads the glue, so this comes after a build.
fn check_types(tools: &Tools) -> Result<()> {
    for project in ["www", "www/site/tsconfig.sw.json"] {
        tools.npm_tool("tsc").args(["--project", project]).run()?;
    }
    Ok(())
}

/// Holds the styles and scripts to the oldest browsers. The glue has the calls that Rust makes.
fn check_baseline(tools: &Tools) -> Result<()> {
    let shell = &tools.shell;
    let glue = wasm::glue_scripts();
    cmd!(
        shell,
        "node tests/baseline/check.mjs www crates/editions/src crates/server/assets {glue...}"
    )
    .run()?;
    Ok(cmd!(shell, "node tests/baseline/check.test.mjs").run()?)
}

fn lint_and_test_natively(tools: &Tools, filter: &[&str]) -> Result<()> {
    let shell = &tools.shell;
    cmd!(
        shell,
        "cargo clippy --locked --workspace --exclude {FUZZ_PACKAGE} --all-targets --all-features
         {DENY_WARNINGS...}"
    )
    .run()?;
    cmd!(shell, "cargo test --locked --quiet --workspace --exclude game-2048 --exclude game-2048-server --exclude {FUZZ_PACKAGE} --all-features -- {filter...}")
        .run()?;
    Ok(cmd!(shell, "cargo test --locked --all-features --quiet -- {filter...}").run()?)
}

/// Each feature by itself, the fuzz targets, and the crate as it would be published.
fn check_other_builds(tools: &Tools) -> Result<()> {
    let shell = &tools.shell;
    let clippy = ["clippy", "--locked", "--no-default-features"];
    for feature in ["", "page"] {
        let targets = if feature == "page" { "--all-targets" } else { "--lib" };
        let build = [targets, "--target", WASM_TARGET, "--features", feature];
        tools.wasm_cargo()?.args(clippy).args(build).args(DENY_WARNINGS).run()?;
    }
    cmd!(shell, "cargo {clippy...} --package {FUZZ_PACKAGE} {DENY_WARNINGS...}").run()?;

    let library = cmd!(
        shell,
        "cargo tree --locked --no-default-features --target {WASM_TARGET} --edges no-dev"
    )
    .read()?;
    // Every browser crate depends on this one.
    ensure!(!library.contains("wasm-bindgen"), "the rules alone need a browser:\n{library}");
    Ok(())
}

fn test_in_wasm(tools: &Tools) -> Result<()> {
    let shell = &tools.shell;
    cmd!(shell, "cargo build --locked -p xtask --bin wasm-test-server --features test-runner")
        .run()?;
    Ok(tools
        .wasm_cargo()?
        .args(["test", "--locked", "--lib", "--target", WASM_TARGET])
        .args(["--no-default-features", "--features", "page"])
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", "node tests/browser/run-wasm.mjs")
        .run()?)
}
