//! Applies the edition in `publisher.json` to the plain build. The studio does the same in a browser.

use std::path::Path;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, bail};
use base64ct::{Base64, Encoding};
use game_2048_editions::Edition;
use game_2048_editions::publish::{self, Output, PORTALS, Template};

use crate::bundle;
use crate::files::Files;
use crate::tools::Tools;

const SETTINGS: &str = "publisher.json";

/// The zip from which every edition is made: the plain site, and the page and scripts of the
/// one-file game and the portals.
pub fn template(tools: &Tools, site: &Files) -> Result<Vec<u8>> {
    let mut files = Files::default();
    let page = bundle::markup(tools, "www/site/standalone/index.html")?
        .replace("/*PAGE_STYLES*/", &bundle::styles(tools, "www/site/page.css")?);
    files.add("standalone/page.html", page);

    let mut entries = vec![
        ("game", "www/element/game-2048.ts".to_owned()),
        ("single", "www/site/standalone/single.ts".to_owned()),
    ];
    entries.extend(PORTALS.map(|name| (name, format!("www/portals/{name}.ts"))));
    for (name, entry) in entries {
        // Only a classic script with everything inside it runs from disk and in every sandbox.
        let script = bundle::self_contained(tools, &entry, "page")?.arg("--format=iife").read()?;
        files.add(&format!("standalone/{name}.js"), script);
    }
    for (name, contents) in &site.0 {
        files.add(&format!("site/{name}"), contents);
    }
    // Nobody unzips the template, and with a fixed date its hash changes only when a file does.
    Ok(publish::zip(&files.0, 0)?)
}

/// The files of the site, in the publisher's edition.
pub fn site(tools: &Tools, template: &[u8]) -> Result<Files> {
    Ok(Files(Template::open(template)?.site(&edition(tools)?)?))
}

/// Writes the one-file game and the zips.
pub fn write_downloads(tools: &Tools, template: &[u8]) -> Result<()> {
    let (edition, mut template) = (edition(tools)?, Template::open(template)?);
    let now = UNIX_EPOCH.elapsed()?.as_secs().try_into()?;
    for output in Output::all() {
        let path = match output {
            Output::Single => "dist/2048.html".to_owned(),
            Output::Site => "dist/site.zip".to_owned(),
            Output::Portal(name) => format!("dist/portals/{name}.zip"),
        };
        tools.shell.write_file(path, template.make(&edition, output, now).context(SETTINGS)?)?;
    }
    println!("Wrote dist/2048.html, dist/site.zip and dist/portals/");
    Ok(())
}

/// Reads the publisher's edition, and replaces the paths of its pictures with `data:` URLs.
fn edition(tools: &Tools) -> Result<Edition> {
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
    Ok(format!("data:image/{kind};base64,{}", Base64::encode_string(&bytes)))
}
