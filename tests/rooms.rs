//! The boundaries that `docs/architecture.md` draws between the parts of the source.

use std::fs;
use std::path::{Path, PathBuf};

const BROWSER: [&str; 3] = ["web_sys", "js_sys", "wasm_bindgen"];

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("a folder of the source");
    let paths = entries.map(|entry| entry.expect("its entry").path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Each file in `folder` that holds one of the words, with that word.
fn uses(folder: &str, words: &[&str]) -> Vec<String> {
    let mut found = Vec::new();
    for path in files(Path::new(folder)) {
        let source = fs::read_to_string(&path).expect("source text");
        let used = words.iter().filter(|word| source.contains(**word));
        found.extend(used.map(|word| format!("{}: {word}", path.display()).replace('\\', "/")));
    }
    found
}

#[test]
fn each_room_uses_only_those_below_it() {
    for (room, above) in [
        ("board", &["game", "coach", "learn", "store", "app", "dom"][..]),
        ("game", &["coach", "learn", "store", "app", "dom"]),
        ("coach", &["learn", "store", "app", "dom"]),
        ("learn", &["store", "app", "dom"]),
        ("store", &["coach", "learn", "app", "dom"]),
        ("app", &["dom"]),
        ("lab", &["store", "app", "dom"]),
    ] {
        let paths: Vec<_> = above.iter().map(|other| format!("crate::{other}")).collect();
        // A grouped import would hide its rooms from this search.
        let paths: Vec<_> = paths.iter().map(String::as_str).chain(["crate::{"]).collect();
        assert_eq!(uses(&format!("src/{room}"), &paths), [""; 0]);
    }
}

#[test]
fn only_dom_and_the_files_of_exports_touch_the_browser() {
    for room in ["board", "game", "learn", "store", "app"] {
        assert_eq!(uses(&format!("src/{room}"), &BROWSER), [""; 0]);
    }
    assert_eq!(uses("src/coach", &BROWSER), ["src/coach/engine/exports.rs: wasm_bindgen"]);
    assert_eq!(uses("src/verify", &BROWSER), ["src/verify/exports.rs: wasm_bindgen"]);
}

#[test]
fn dom_changes_the_model_in_one_place() {
    let ways = ["model.borrow_mut()", "&mut Model"];
    assert_eq!(uses("src/dom", &ways), ["src/dom/runtime.rs: model.borrow_mut()"]);
}
