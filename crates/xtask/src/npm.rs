//! Builds the npm package.

use std::path::Path;

use anyhow::Result;
use serde_json::{Map, Value};

use crate::bundle;
use crate::tools::Tools;

/// `package.json` points here.
const FOLDER: &str = "dist/element";
const STAGE: &str = "target/npm-package";
const DECLARATIONS: &str = "target/declarations";

/// Writes what the package holds. npm asks for this when it installs from a git URL.
pub fn write_contents(tools: &Tools) -> Result<()> {
    let shell = &tools.shell;
    shell.remove_path(FOLDER)?;
    bundle::self_contained(tools, "www/element/game-2048.ts", "module")?
        .args(["--format=esm", "--splitting", &format!("--outdir={FOLDER}")])
        .run()?;
    bundle::self_contained(tools, "www/npm/verify.ts", "")?
        .args(["--format=esm", &format!("--outdir={FOLDER}")])
        .run()?;
    for name in bundle::WEIGHTS {
        shell.copy_file(bundle::weights_path(name), FOLDER)?;
    }
    shell.copy_file("www/npm/custom-elements.json", FOLDER)?;

    let emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--rootDir", "."];
    tools
        .npm_tool("tsc")
        .args(["--project", "www"])
        .args(emit)
        .args(["--outDir", DECLARATIONS])
        .quiet()
        .run()?;
    for (folder, name, head) in [
        ("element", "game-2048", "import \"./frameworks.js\";\n"),
        ("element", "types", ""),
        ("npm", "verify", ""),
    ] {
        let types = shell.read_file(format!("{DECLARATIONS}/www/{folder}/{name}.d.ts"))?;
        let types = types.replace("../element/", "./").replace("./types.ts", "./types.js");
        shell.write_file(format!("{FOLDER}/{name}.d.ts"), head.to_owned() + &types)?;
    }
    Ok(shell.copy_file("www/npm/frameworks.d.ts", FOLDER)?)
}

/// Packs the tarball. It holds built files, so its `package.json` loses the `prepare` script, and it
/// gets a README that links to no other file of the repository.
pub fn pack(tools: &Tools) -> Result<()> {
    let shell = &tools.shell;
    for folder in [STAGE, "dist/npm"] {
        shell.remove_path(folder)?;
        shell.create_dir(folder)?;
    }
    tools.copy_folder(Path::new(FOLDER), &Path::new(STAGE).join(FOLDER))?;
    for file in ["www/npm/README.md", "LICENSE"] {
        shell.copy_file(file, STAGE)?;
    }
    let mut package: Map<String, Value> = serde_json::from_str(&shell.read_file("package.json")?)?;
    package.retain(|key, _| !["scripts", "devDependencies", "engines"].contains(&key.as_str()));
    shell.write_file(format!("{STAGE}/package.json"), format!("{:#}\n", Value::from(package)))?;
    let arguments = ["pack", &format!("./{STAGE}"), "--silent", "--pack-destination", "dist/npm"];
    println!("Wrote dist/npm/{}", tools.npm().args(arguments).read()?);
    Ok(())
}
