//! What goes out in the edition of `publisher.json`. The studio makes the same from the same kit.

use std::path::Path;

use anyhow::{Context, Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use game_2048_editions::Edition;
use game_2048_editions::publish::{self, File, Kit, Output, PORTALS};

use crate::bundle::{self, tighten};
use crate::tools::Tools;

const SETTINGS: &str = "publisher.json";

/// Zips the plain site with the parts of the builds that need no server.
///
/// A classic script with everything inside it is the one form that runs from disk and in any sandbox.
pub fn kit(tools: &Tools, site: &[File]) -> Result<Vec<u8>> {
    let page = tighten(&tools.shell.read_file("www/standalone/index.html")?)
        .replace("/*PAGE_STYLES*/", &bundle::text(tools, "www/site/page.css", &[])?);
    let mut files = vec![("standalone/page.html".to_owned(), page.into_bytes())];
    let own = [("game", "element/game-2048"), ("single", "standalone/single")]
        .map(|(name, it)| (name, it.to_owned()));
    for (name, entry) in own.into_iter().chain(PORTALS.map(|it| (it, format!("portals/{it}")))) {
        let script = bundle::self_contained(tools, &format!("www/{entry}.ts"), "page")?;
        files.push((format!("standalone/{name}.js"), script.arg("--format=iife").read()?.into()));
    }
    files.extend(site.iter().map(|(name, contents)| (format!("site/{name}"), contents.clone())));
    Ok(publish::zip(&files)?)
}

/// Writes the one-file game and the zips.
pub fn write(tools: &Tools, kit: &[u8]) -> Result<()> {
    let (edition, mut kit) = (edition(tools)?, Kit::open(kit)?);
    for output in Output::all() {
        let path = match output {
            Output::Single => "dist/2048.html".to_owned(),
            Output::Site => "dist/site.zip".to_owned(),
            Output::Portal(name) => format!("dist/portals/{name}.zip"),
        };
        tools.shell.write_file(path, kit.make(&edition, output).context(SETTINGS)?)?;
    }
    println!("Wrote dist/2048.html, dist/site.zip and dist/portals/");
    Ok(())
}

/// With its pictures inside it.
pub fn edition(tools: &Tools) -> Result<Edition> {
    let (mut edition, unused) =
        Edition::read_publisher(&tools.shell.read_file(SETTINGS)?).context(SETTINGS)?;
    for name in unused {
        eprintln!("warning: {SETTINGS}: the game has no property {name}");
    }
    for (field, address) in edition.outside_pictures() {
        *address = data_url(tools, address).with_context(|| format!("{SETTINGS}: “{field}”"))?;
    }
    Ok(edition)
}

fn data_url(tools: &Tools, path: &str) -> Result<String> {
    let ending = Path::new(path).extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let kind = match ending.as_str() {
        "svg" => "svg+xml",
        "jpg" => "jpeg",
        kind @ ("png" | "jpeg" | "webp" | "gif" | "avif") => kind,
        _ => bail!("{path} is not an SVG, PNG, JPEG, WebP, GIF or AVIF file"),
    };
    let bytes = tools.shell.read_binary_file(path)?;
    Ok(format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
}
