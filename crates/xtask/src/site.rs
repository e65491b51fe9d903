//! Builds the plain site: the game's page and every file that it loads, with no edition applied.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use game_2048_editions::publish::FILE_LIST;
use serde_json::{Value, json};

use crate::files::{Files, hash};
use crate::tools::Tools;
use crate::{bundle, wasm};

/// Tells Chromium to compile a script while it downloads, and not on the main thread as it runs.
const COMPILE_HINT: &str = "//# allFunctionsCalledOnLoad\n";

/// Files of `www/site` that are copied as they are. Only installing the site needs them.
const ICONS: [&str; 4] = ["icon-192.png", "icon-512.png", "icon-maskable.png", "icon-apple.png"];

/// Files of `www/site` that keep their names, because an owner may edit them on the host.
const EDITABLE: [&str; 2] = ["icon.svg", "manifest.webmanifest"];

pub struct Site {
    pub files: Files,
    /// A hash that changes whenever the page or a file that it loads does.
    pub build_id: String,
    /// The files that a player downloads before the game can be played.
    pub until_playable: Vec<String>,
    /// The files that the dialogs add to those.
    pub for_dialogs: Vec<String>,
}

pub fn build(tools: &Tools) -> Result<Site> {
    let mut files = Files::default();
    let game_wasm = files.add_hashed("game", "wasm", wasm::read(tools, "game")?);
    let screens_wasm = files.add_hashed("screens", "wasm", wasm::read(tools, "screens")?);
    let edition_wasm = files.add_hashed("edition", "wasm", wasm::read(tools, "edition")?);
    let (coach_constants, coach_files) = add_coach(tools, &mut files)?;
    let page_styles = files.add_hashed("page", "css", bundle::styles(tools, "www/site/page.css")?);
    let sketch_script =
        files.add_hashed("sketch", "js", bundle::script(tools, "www/site/paint-sketch.ts")?);
    let worker = bundle::module(tools, "www/site/sw.ts", &[])?;
    // A browser asks for a new address afresh, whatever the host says about the file's date.
    let worker_address = format!("sw.js?{}", hash(&worker));
    files.add("sw.js", worker);
    let (texts_folder, translations) = add_translations(tools, &mut files)?;

    let mut add_module = |name, entry, constants: bundle::Constants| {
        bundle::module(tools, entry, constants).map(|script| files.add_hashed(name, "js", script))
    };
    let screens_script = add_module("screens", "www/screens/screens.ts", &coach_constants)?;
    let hosted_script = add_module("hosted", "www/element/storage/hosted.ts", &[])?;
    let framed_script = add_module("framed", "www/site/framed.ts", &[])?;
    let updates_script =
        add_module("updates", "www/site/updates.ts", &[("WORKER", worker_address)])?;
    let constants = [("EDITION_WASM", format!("./{edition_wasm}"))];
    let edition_script = add_module("edition", "www/editions/applied-edition.ts", &constants)?;

    let constants = [
        ("GAME_WASM", format!("./{game_wasm}")),
        ("SCREENS_WASM", format!("./{screens_wasm}")),
        ("SCREENS_SCRIPT", screens_script.clone()),
        ("HOSTED_SCRIPT", hosted_script.clone()),
        ("EDITION_SCRIPT", edition_script.clone()),
        ("FRAMED_SCRIPT", format!("./{framed_script}")),
        ("UPDATES_SCRIPT", format!("./{updates_script}")),
        ("TEXTS_FOLDER", format!("./{texts_folder}")),
        ("LANGUAGES", bundle::languages(tools)?),
        // The id is a hash of these very scripts, so it is filled in afterwards.
        ("BUILD", "THIS_BUILD".to_owned()),
    ];
    let element_script = bundle::module(tools, "www/element/game-2048.ts", &constants)?;
    // The site's page has the element and its own code in one script, which starts sooner than two.
    let page_script = bundle::page_module(tools, "www/site/start.ts", &constants)?;
    let page = bundle::markup(tools, "www/site/index.html")?
        .replace("GAME_WASM", &game_wasm)
        .replace("SKETCH_SCRIPT", &sketch_script)
        .replace("page.css", &page_styles);
    let frame_data = bundle::frame_data(tools)?;

    let id = hash(format!("{page}{frame_data}{element_script}{page_script}"));
    // A script ends with the id, by which the game can tell when the host has another build.
    let stamp = |text: &str| format!("{COMPILE_HINT}{}/*{id}*/", text.replace("THIS_BUILD", &id));
    files.add("index.html", page.replace("BUILD", &id).replace(r#""FRAME_ASSETS""#, &frame_data));
    files.add("game-2048.js", stamp(&element_script));
    files.add(&format!("page-{id}.js"), stamp(&page_script));
    for name in EDITABLE {
        files.add(name, bundle::markup(tools, &format!("www/site/{name}"))?);
    }
    for name in ICONS {
        files.add(name, tools.shell.read_binary_file(format!("www/site/{name}"))?);
    }

    let first = [game_wasm, format!("page-{id}.js"), sketch_script, page_styles];
    let dialogs = [screens_script, screens_wasm, updates_script];
    let others = [framed_script, hosted_script, edition_script, edition_wasm];
    let needed = [&first[..], &dialogs, &others].concat();
    let optional = [coach_files, translations].concat();
    let lengths = |names: &[String]| -> Result<Value> {
        names.iter().map(|name| Ok((name.clone(), files.get(name)?.len()))).collect()
    };
    let editable: Value = EDITABLE.into_iter().map(|name| (name, 1)).collect();
    let list = json!({ "needed": lengths(&needed)?, "optional": lengths(&optional)?, "editable": editable });
    files.add(FILE_LIST, list.to_string());

    let fixed = ["index.html"].into_iter().chain(EDITABLE).map(str::to_owned);
    let until_playable = fixed.chain(first).collect();
    // The service worker is not for a dialog, but every player has it by the time that one opens.
    let for_dialogs = dialogs.into_iter().chain(["sw.js".to_owned()]).collect();
    Ok(Site { files, build_id: id, until_playable, for_dialogs })
}

/// Adds the coach's files. Returns the constants through which its scripts find them, and the names
/// of all but the weights, which are too large to download before they are wanted.
fn add_coach(tools: &Tools, files: &mut Files) -> Result<(Vec<bundle::Constant>, Vec<String>)> {
    let mut weights = Vec::new();
    for name in bundle::WEIGHTS {
        let bytes = tools.shell.read_binary_file(bundle::weights_path(name))?;
        weights.push(files.add_hashed(name, "bin", bytes));
    }
    let puzzles = tools.shell.read_binary_file("www/coach/puzzles.tsv")?;
    let wasm = files.add_hashed("coach", "wasm", wasm::read(tools, "coach")?);
    let worker = files.add_hashed("worker", "js", bundle::coach_worker(tools)?);
    let puzzles = files.add_hashed("puzzles", "tsv", puzzles);
    let names = vec![wasm.clone(), worker.clone(), puzzles.clone()];
    let constants = vec![
        ("WEIGHTS_BYTES", bundle::weights_sizes(tools)?),
        ("COACH_WEIGHTS", weights.join(" ")),
        ("COACH_WASM", wasm),
        ("COACH_WORKER", worker),
        ("PUZZLE_BANK", puzzles),
    ];
    Ok((constants, names))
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
