//! Puts an edition's title and icon into the pages.

use std::collections::BTreeMap;

use base64ct::{Base64, Encoding};
use serde_json::{Value, json};

use super::archive::File;
use crate::edition::Edition;
use crate::error::EditionError;

pub const DEFAULT_TITLE: &str = "2048";

fn title(edition: &Edition) -> &str {
    if edition.title.is_empty() { DEFAULT_TITLE } else { &edition.title }
}

/// The HTML of an iframe that embeds the game at `address`. It shrinks to fit a phone on its side.
pub fn snippet(edition: &Edition, address: &str) -> String {
    let (page, hash) = address.split_at(address.find('#').unwrap_or(address.len()));
    let separator = if page.contains('?') { '&' } else { '?' };
    format!(
        r#"<iframe src="{}" title="{}" width="420" height="620" style="max-width: 100%; max-height: 90svh; border: 0" allow="clipboard-write; web-share"></iframe>"#,
        escape(&format!("{page}{separator}keys=focus{hash}")),
        escape(title(edition)),
    )
}

/// Builds the site's page. The last three are addresses: of the list of files, of the edition file
/// and of the owner's icon.
pub fn site(
    page: &str,
    edition: &Edition,
    list: &str,
    file: Option<&str>,
    icon: Option<&str>,
) -> Result<String, EditionError> {
    let heading = format!("<title>{}</title>", escape(title(edition)));
    let mut changes = vec![("<title>2048</title>", heading)];
    if file.is_some() {
        let about = edition.texts.values().find_map(|texts| texts.get("tip"));
        let about = about.map_or("Slide equal tiles together.", String::as_str);
        changes.push(("Slide equal tiles together to make 2048.", escape(about)));
    }
    changes.push(("FILE_LIST", list.into()));
    if let Some(icon) = icon {
        changes.extend([("icon.svg", icon.into()), ("icon-apple.png", icon.into())]);
    }
    if let Some(file) = file {
        let preload = format!(r#"<link rel="preload" href="{file}" as="fetch" crossorigin>"#);
        let preview = format!(r#"<meta property="og:title" content="{}">"#, escape(title(edition)));
        changes.push(("</head>", format!("{preload}{preview}</head>")));
        changes.push(("<game-2048 ", format!(r#"<game-2048 edition="{file}" "#)));
    }
    fill(page, &changes)
}

/// Adds the edition file's address and the owner's icon to the template's list of files.
pub fn file_list(
    text: &str,
    file: Option<&str>,
    icon: Option<&File>,
) -> Result<String, EditionError> {
    let mut list: BTreeMap<String, BTreeMap<String, usize>> =
        serde_json::from_str(text).map_err(EditionError::damaged_template)?;
    let file = file.map(|address| (address.to_owned(), 1));
    let icon = icon.map(|(name, bytes)| (name.clone(), bytes.len()));
    for (group, entry) in [("editable", file), ("optional", icon)] {
        list.entry(group.into()).or_default().extend(entry);
    }
    serde_json::to_string(&list).map_err(EditionError::damaged_template)
}

pub fn manifest(text: &str, edition: &Edition, icon: Option<&str>) -> Result<String, EditionError> {
    let mut manifest: Value = serde_json::from_str(text).map_err(EditionError::damaged_template)?;
    manifest["name"] = title(edition).into();
    if let Some(icon) = icon {
        manifest["icons"] = json!([{ "src": icon, "sizes": "any" }]);
    }
    if let Some(colour) = edition.palette.get("--page-background") {
        manifest["background_color"] = colour.as_str().into();
        manifest["theme_color"] = colour.as_str().into();
    }
    // Sorting gives the same text with or without serde_json's `preserve_order` feature.
    manifest.sort_all_objects();
    Ok(manifest.to_string())
}

/// Builds the page of the one-file game or a portal. `json` is the edition file, if one is needed.
/// `www/site/standalone/branded.ts` reads the settings that this writes.
pub fn standalone(
    template: &str,
    edition: &Edition,
    json: Option<String>,
    default_icon: &[u8],
    weights: &str,
    scripts: &[String],
) -> Result<String, EditionError> {
    let icon = match edition.icon.as_str() {
        "" => format!("data:image/svg+xml;base64,{}", Base64::encode_string(default_icon)),
        own => escape(own),
    };
    let id = if edition.id.trim().is_empty() { title(edition) } else { &edition.id };
    let settings = format!(
        r#"{{"id":{},"gamedistribution":{},"edition":{}}}"#,
        Value::from(id),
        Value::from(edition.gamedistribution.as_str()),
        json.as_deref().unwrap_or("null"),
    );
    // esbuild escapes `</script>` but not `<!--`, which also changes how HTML parses a script.
    let scripts = scripts.join(";").replace("<!--", r"<\x21--");
    fill(
        template,
        &[
            ("PAGE_TITLE", escape(title(edition))),
            ("PAGE_WEIGHTS", weights.into()),
            ("PAGE_ICON", icon),
            ("\"PAGE_SETTINGS\"", settings.replace('<', r"\u003c")),
            ("/*PAGE_SCRIPT*/", scripts),
        ],
    )
}

/// Replaces each marker with its text. The markers must be in the template's order. Inserted text is
/// not searched, so a title that contains a marker does no harm.
fn fill(mut template: &str, changes: &[(&str, String)]) -> Result<String, EditionError> {
    let mut filled = String::new();
    for (marker, text) in changes {
        let (before, after) =
            template.split_once(marker).ok_or_else(|| EditionError::damaged_template(marker))?;
        filled = filled + before + text;
        template = after;
    }
    Ok(filled + template)
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
