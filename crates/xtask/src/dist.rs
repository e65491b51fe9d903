//! Runs the steps of a build in order, and writes the results into `dist`.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::site::{self, Site};
use crate::tools::Tools;
use crate::wasm::{self, GLUE_FOLDER, Mode};
use crate::{bundle, npm, publish, sizes, studio};

pub const SITE_FOLDER: &str = "dist/site";

/// Writes all that the scripts in `www` import from [`GLUE_FOLDER`]. The other steps need it.
pub fn compile(tools: &Tools, mode: Mode) -> Result<()> {
    wasm::build_all(tools, mode)?;
    bundle::write_string_modules(tools)
}

/// Writes the site, the one-file game, the zips and the npm package. Returns whether the site is
/// within its size limits.
pub fn write_all(tools: &Tools) -> Result<bool> {
    let (plain, template) = write_site(tools)?;
    let fits = sizes::report(&plain)?;
    publish::write_downloads(tools, &template)?;
    npm::write_contents(tools)?;
    npm::pack(tools)?;
    Ok(fits)
}

/// Writes the site in the edition of `publisher.json`, with the studio and the examples beside it.
/// Returns the plain site, and the [template](publish::template) that was made from it.
pub fn write_site(tools: &Tools) -> Result<(Site, Vec<u8>)> {
    let shell = &tools.shell;
    let plain = site::build(tools)?;
    let template = publish::template(tools, &plain.files)?;
    let published = publish::site(tools, &template)?;
    let studio = studio::build(tools, &template, &plain.build_id)?;

    shell.remove_path(SITE_FOLDER)?;
    published.write_to(shell, SITE_FOLDER)?;
    studio.write_to(shell, &format!("{SITE_FOLDER}/studio"))?;
    for (from, to) in [("www/site/example", "example"), ("www/editions/examples", "editions")] {
        tools.copy_folder(Path::new(from), &Path::new(SITE_FOLDER).join(to))?;
    }
    Ok((plain, template))
}

/// Builds the site again from an edited copy of `www`, for the browser tests of updating.
pub fn write_next_build(tools: &Tools) -> Result<()> {
    const FOLDER: &str = "target/next-build";
    let shell = &tools.shell;
    shell.remove_path(FOLDER)?;
    for sources in ["www", GLUE_FOLDER] {
        tools.copy_folder(Path::new(sources), &Path::new(FOLDER).join(sources))?;
    }
    let root = shell.current_dir();
    let _inside = shell.push_dir(FOLDER);
    for (file, old, new) in [
        ("www/element/game.html", r#"part="frame""#, r#"part="frame" data-next"#),
        ("www/site/page.ts", "const game =", "window.nextPage = true; const game ="),
        ("www/screens/menu.css", ".menu {", ".menu { order: 1;"),
    ] {
        let source = shell.read_file(file)?;
        ensure!(source.contains(old), "{file} no longer holds {old}");
        shell.write_file(file, source.replacen(old, new, 1))?;
    }
    bundle::write_string_modules(tools)?;
    shell.copy_file(root.join("publisher.json"), ".")?;
    let (_, template) = write_site(tools)?;

    // The same copy also tests the downloads of a publisher who has settings of their own.
    shell.copy_file(root.join("tests/data/publisher.json"), ".")?;
    publish::write_downloads(tools, &template)
}
