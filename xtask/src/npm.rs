//! The npm package.

use anyhow::Result;

use crate::bundle;
use crate::tools::Tools;

/// `package.json` points here.
const FOLDER: &str = "dist/element";
const DECLARATIONS: &str = "target/declarations";

/// Writes what the package holds. npm asks for this when it installs from a git URL.
pub fn write_contents(tools: &Tools) -> Result<()> {
    let shell = &tools.shell;
    shell.remove_path(FOLDER)?;
    bundle::self_contained(tools, "www/element/game-2048.ts", "module")?
        .args(["--format=esm", "--splitting", &format!("--outdir={FOLDER}")])
        .run()?;
    shell.copy_file(bundle::WEIGHTS, FOLDER)?;
    shell.copy_file("www/custom-elements.json", FOLDER)?;

    let emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--rootDir", "."];
    tools.npm_tool("tsc").args(emit).args(["--outDir", DECLARATIONS]).quiet().run()?;
    for name in ["game-2048.d.ts", "types.d.ts"] {
        let types = shell.read_file(format!("{DECLARATIONS}/www/element/{name}"))?;
        shell.write_file(format!("{FOLDER}/{name}"), types.replace("./types.ts", "./types.js"))?;
    }
    Ok(())
}

pub fn pack(tools: &Tools) -> Result<()> {
    tools.shell.remove_path("dist/npm")?;
    tools.shell.create_dir("dist/npm")?;
    let arguments = ["pack", "--ignore-scripts", "--silent", "--pack-destination", "dist/npm"];
    println!("Wrote dist/npm/{}", tools.npm().args(arguments).read()?);
    Ok(())
}
