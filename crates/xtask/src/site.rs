//! Builds the plain site: the game's page and every file that it loads, with no edition applied.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::files::{Files, hash};
use crate::tools::Tools;
use crate::{bundle, wasm};

/// Tells Chromium to compile a script while it downloads, and not on the main thread as it runs.
const COMPILE_HINT: &str = "//# allFunctionsCalledOnLoad\n";

/// Files of `www/site` that are copied as they are. Only installing the site needs them.
const ICONS: [&str; 4] = ["icon-192.png", "icon-512.png", "icon-maskable.png", "icon-apple.png"];

pub struct Site {
    pub files: Files,
    /// A hash that changes whenever the page or a file that it loads does.
    pub build_id: String,
    /// The addresses that a player downloads before the game can be played.
    pub until_playable: Vec<String>,
    /// The addresses that the dialogs add to those.
    pub for_dialogs: Vec<String>,
}

pub fn build(tools: &Tools) -> Result<Site> {
    let mut files = Files::default();
    let game_wasm = files.add_hashed("game", "wasm", wasm::read(tools, "game")?);
    let screens_wasm = files.add_hashed("screens", "wasm", wasm::read(tools, "screens")?);
    let edition_wasm = files.add_hashed("edition", "wasm", wasm::read(tools, "edition")?);
    let coach_constants = add_coach(tools, &mut files)?;
    let (texts_folder, translations) = add_translations(tools, &mut files)?;

    let mut add_module = |name, entry, constants: bundle::Constants| {
        bundle::module(tools, entry, constants).map(|script| files.add_hashed(name, "js", script))
    };
    let screens_script = add_module("screens", "www/screens/screens.ts", &coach_constants)?;
    let hosted_script = add_module("hosted", "www/element/storage/hosted.ts", &[])?;
    let framed_script = add_module("framed", "www/site/framed.ts", &[])?;
    let constants = [("EDITION_WASM", format!("./{edition_wasm}"))];
    let edition_script = add_module("edition", "www/editions/applied-edition.ts", &constants)?;

    let constants = [
        ("GAME_WASM", format!("./{game_wasm}")),
        ("SCREENS_WASM", format!("./{screens_wasm}")),
        ("SCREENS_SCRIPT", screens_script.clone()),
        ("HOSTED_SCRIPT", hosted_script.clone()),
        ("EDITION_SCRIPT", edition_script.clone()),
        ("FRAMED_SCRIPT", format!("./{framed_script}")),
        ("TEXTS_FOLDER", format!("./{texts_folder}")),
        ("LANGUAGES", bundle::languages(tools)?),
        // The id is a hash of these very scripts, so it is filled in afterwards.
        ("BUILD", "THIS_BUILD".to_owned()),
    ];
    let element_script = bundle::module(tools, "www/element/game-2048.ts", &constants)?;
    // The site's page has the element and its own code in one script, which starts sooner than two.
    let page_script = bundle::page_module(tools, "www/site/start.ts", &constants)?;
    let page_styles = bundle::styles(tools, "www/site/page.css")?;
    let page = bundle::markup(tools, "www/site/index.html")?.replace("GAME_WASM", &game_wasm);
    let frame_data = bundle::frame_data(tools)?;

    let id = hash(format!("{page}{frame_data}{element_script}{page_script}{page_styles}"));
    // A file with a fixed name ends with the id, by which the game and the service worker can tell
    // when the host has another build's copy of it.
    let stamp = |text: &str| format!("{}/*{id}*/", text.replace("THIS_BUILD", &id));
    files.add("index.html", page.replace("BUILD", &id).replace(r#""FRAME_ASSETS""#, &frame_data));
    files.add("game-2048.js", stamp(&format!("{COMPILE_HINT}{element_script}")));
    files.add(&format!("page-{id}.js"), stamp(&format!("{COMPILE_HINT}{page_script}")));
    files.add("page.css", stamp(&page_styles));
    let mut until_playable =
        vec!["./".to_owned(), game_wasm, format!("page-{id}.js"), format!("page.css?{id}")];
    for name in ["icon.svg", "manifest.webmanifest"] {
        files.add(name, bundle::markup(tools, &format!("www/site/{name}"))?);
        until_playable.push(name.to_owned());
    }
    for name in ICONS {
        files.add(name, tools.shell.read_binary_file(format!("www/site/{name}"))?);
    }

    // The service worker is not for a dialog, but every player has it by the time that one opens.
    let for_dialogs = vec![screens_script.clone(), screens_wasm.clone(), "sw.js".to_owned()];
    let later =
        [screens_script, screens_wasm, framed_script, hosted_script, edition_script, edition_wasm];
    let constants = [
        ("BUILD", id.clone()),
        ("FIRST_FILES", until_playable.join(" ")),
        ("LATER_FILES", [&later[..], &translations].concat().join(" ")),
    ];
    files.add("sw.js", bundle::module(tools, "www/site/sw.ts", &constants)?);
    Ok(Site { files, build_id: id, until_playable, for_dialogs })
}

/// Adds the coach's files, and returns the constants through which its scripts find them.
fn add_coach(tools: &Tools, files: &mut Files) -> Result<Vec<(&'static str, String)>> {
    let weights = tools.shell.read_binary_file(bundle::WEIGHTS)?;
    let puzzles = tools.shell.read_binary_file("www/coach/puzzles.tsv")?;
    Ok(vec![
        ("WEIGHTS_BYTES", weights.len().to_string()),
        ("COACH_WEIGHTS", files.add_hashed("weights", "bin", weights)),
        ("COACH_WASM", files.add_hashed("coach", "wasm", wasm::read(tools, "coach")?)),
        ("COACH_WORKER", files.add_hashed("worker", "js", bundle::coach_worker(tools)?)),
        ("PUZZLE_BANK", files.add_hashed("puzzles", "tsv", puzzles)),
    ])
}

/// Adds the translations in a folder that is named by their hash. Returns it, and their paths.
fn add_translations(tools: &Tools, files: &mut Files) -> Result<(String, Vec<String>)> {
    let mut tables = BTreeMap::new();
    for code in bundle::translations(tools)? {
        let path = format!("www/texts/{code}.json");
        let table: Value = serde_json::from_str(&tools.shell.read_file(&path)?)
            .with_context(|| format!("reading {path}"))?;
        tables.insert(code, table.to_string());
    }
    let folder = format!("texts-{}", hash(format!("{tables:?}")));
    let mut paths = Vec::new();
    for (code, table) in tables {
        let path = format!("{folder}/{code}.json");
        files.add(&path, table);
        paths.push(path);
    }
    Ok((folder, paths))
}
