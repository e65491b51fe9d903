//! Everything that CI runs, quickest first.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::bundle::{self, Compiled};
use crate::tools::{Tools, WASM_TARGET};
use crate::wasm::GLUE_FOLDER;
use crate::{browser, site, standalone};

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

pub fn run_all(tools: &Tools, installs: bool) -> Result<()> {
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
        .args(["clippy", "--locked", "--all-targets", "--target", WASM_TARGET])
        .args(["--no-default-features", "--features", "page,screens,coach"])
        .args(DENY_WARNINGS)
        .run()?;
    cmd!(shell, "cargo test --locked --all-features").run()?;

    cmd!(shell, "cargo package --locked --allow-dirty --quiet").run()?;

    // The type checker reads the glue that the build writes.
    let compiled = Compiled::build(tools)?;
    let first_load = crate::dist(tools, &compiled)?;
    ensure!(first_load <= site::FIRST_LOAD_LIMIT, "the first load is over its limit");
    for project in ["tsconfig.json", "www/site/tsconfig.sw.json"] {
        tools.npm_tool("tsc").args(["--project", project]).run()?;
    }

    write_next_build(tools, &compiled)?;
    browser::set_up(tools)?;
    browser::set_up_other_engines(tools)?;
    cmd!(shell, "cargo build --locked -p xtask --bin wasm-test-server --features test-runner")
        .run()?;
    tools
        .wasm_cargo()?
        .args([
            "test",
            "--locked",
            "--lib",
            "--no-default-features",
            "--features",
            "page",
            "--target",
            WASM_TARGET,
        ])
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", "node tests/browser/run-wasm.mjs")
        .run()?;
    let mut playwright = tools.npm_tool("playwright").arg("test");
    if !installs {
        println!("Leaving out the two installs from a git URL: add --installs for them");
        playwright = playwright.args(["--grep-invert", "git URL"]);
    }
    Ok(playwright.run()?)
}

/// Builds the site again from edited sources, for the tests of updating.
fn write_next_build(tools: &Tools, compiled: &Compiled) -> Result<()> {
    const FOLDER: &str = "target/next-build";
    let shell = &tools.shell;
    shell.remove_path(FOLDER)?;
    for sources in ["www", GLUE_FOLDER] {
        copy_folder(shell, Path::new(sources), &Path::new(FOLDER).join(sources))?;
    }
    let root = shell.current_dir();
    let _inside = shell.push_dir(FOLDER);
    for (file, old, new) in [
        ("www/game.html", r#"part="frame""#, r#"part="frame" data-next"#),
        ("www/site/page.ts", "const game =", "window.nextPage = true; const game ="),
        ("www/screens/controls.css", ".links {", ".links { order: 1;"),
    ] {
        let source = shell.read_file(file)?;
        ensure!(source.contains(old), "{file} no longer holds {old}");
        shell.write_file(file, source.replacen(old, new, 1))?;
    }
    bundle::embed_markup_and_styles(tools)?;
    site::write(tools, compiled)?;

    // The same copy serves to test a publisher's own settings.
    shell.copy_file(root.join("tests/data/publisher.json"), ".")?;
    standalone::write(tools)
}

fn copy_folder(shell: &Shell, from: &Path, to: &Path) -> Result<()> {
    shell.create_dir(to)?;
    for path in shell.read_dir(from)? {
        let copy = to.join(path.file_name().unwrap_or_default());
        if path.is_dir() {
            copy_folder(shell, &path, &copy)?
        } else {
            shell.copy_file(path, copy)?
        }
    }
    Ok(())
}
