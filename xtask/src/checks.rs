//! Everything that CI runs, quickest first.

use anyhow::Result;
use xshell::cmd;

use crate::tools::{Tools, WASM_TARGET};
use crate::{browser, site};

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

pub fn run_all(tools: &Tools) -> Result<()> {
    let shell = &tools.shell;
    cmd!(shell, "cargo fmt --all --check").run()?;
    tools.npm_tool("biome").args(["ci", "--error-on-warnings", "--colors=off"]).run()?;
    cmd!(
        shell,
        "cargo clippy --locked --workspace --all-targets --all-features {DENY_WARNINGS...}"
    )
    .run()?;
    tools
        .wasm_cargo()?
        .args(["clippy", "--locked", "--all-targets", "--all-features", "--target", WASM_TARGET])
        .args(DENY_WARNINGS)
        .run()?;
    cmd!(shell, "cargo test --locked --all-features").run()?;

    // The type checker reads the glue that the build writes.
    site::build(tools)?;
    tools.npm_tool("tsc").run()?;

    browser::set_up(tools)?;
    cmd!(shell, "cargo build --locked -p xtask --bin wasm-test-server --features test-runner")
        .run()?;
    tools
        .wasm_cargo()?
        .args(["test", "--locked", "--lib", "--features", "page", "--target", WASM_TARGET])
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", "node tests/browser/run-wasm.mjs")
        .run()?;
    Ok(tools.npm_tool("playwright").arg("test").run()?)
}
