//! The builds that need no server: one HTML file, and a zip for each portal.

use std::fs::File;
use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::bundle::{self, tighten};
use crate::tools::Tools;

const SETTINGS: &str = "publisher.json";
const PORTALS: [&str; 3] = ["itch", "crazygames", "poki"];

/// `www/standalone/branded.ts` reads the same file for the rest.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Publisher {
    id: String,
    title: String,
    icon: String,
    #[serde(rename = "theme")]
    _theme: String,
    palette: std::collections::BTreeMap<String, String>,
}

pub fn write(tools: &Tools) -> Result<()> {
    let shell = &tools.shell;
    let publisher: Publisher = serde_json::from_str(&shell.read_file(SETTINGS)?)
        .with_context(|| format!("reading {SETTINGS}"))?;
    ensure!(!publisher.id.trim().is_empty(), "{SETTINGS}: the id is empty");
    if let Some(name) = publisher.palette.keys().find(|name| !name.starts_with("--")) {
        bail!("{SETTINGS}: the palette takes custom properties such as --accent, not {name}");
    }

    shell.write_file(
        "dist/2048.html",
        page(tools, &publisher, "www/standalone/single.ts", "nothing")?,
    )?;
    shell.create_dir("dist/portals")?;
    let (weights_name, weights) = bundle::weights(tools)?;
    for portal in PORTALS {
        let path = shell.current_dir().join(format!("dist/portals/{portal}.zip"));
        let mut zip = ZipWriter::new(File::create(path)?);
        zip.start_file("index.html", SimpleFileOptions::default())?;
        zip.write_all(
            page(tools, &publisher, &format!("www/portals/{portal}.ts"), "page")?.as_bytes(),
        )?;
        zip.start_file(
            &weights_name,
            SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
        )?;
        zip.write_all(&weights)?;
        zip.finish()?;
    }
    println!("Wrote dist/2048.html and dist/portals/");
    Ok(())
}

/// A classic script with everything inside it is the one form that runs from disk and in any
/// sandbox.
fn page(tools: &Tools, publisher: &Publisher, entry: &str, weights_beside: &str) -> Result<String> {
    let script =
        bundle::self_contained(tools, entry, weights_beside)?.arg("--format=iife").read()?;
    let title = publisher.title.replace('&', "&amp;").replace('<', "&lt;");
    let template = tighten(&tools.shell.read_file("www/standalone/index.html")?);
    let (head, body) = template.split_once("<body>").context("the page has no body")?;
    let head = head
        .replace("/*PAGE_STYLES*/", &bundle::text(tools, "www/site/page.css", &[])?)
        .replace("PAGE_ICON", &icon(tools, &publisher.icon)?)
        .replace("PAGE_TITLE", &title);
    // esbuild guards against `</script>`, but a comment's opening also derails an HTML parser.
    let body = body.replace("/*PAGE_SCRIPT*/", &script.replace("<!--", r"<\x21--"));
    Ok(format!("{head}<body>{body}"))
}

fn icon(tools: &Tools, path: &str) -> Result<String> {
    let media_type = match path.rsplit('.').next() {
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => bail!("{SETTINGS}: the icon must be an .svg or .png file, not {path}"),
    };
    let bytes = tools.shell.read_binary_file(path).context(format!("{SETTINGS}: the icon"))?;
    Ok(format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes)))
}
