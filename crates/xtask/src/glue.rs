//! Wraps the JavaScript that wasm-bindgen writes in a function that can be called many times, and
//! shortens the names of its imports.
//!
//! wasm-bindgen's script serves one wasm instance for as long as it lives. After a panic the game
//! needs a fresh instance, so each call of the function runs the whole script again.

use anyhow::{Result, ensure};

/// Turns wasm-bindgen's `no-modules` script into a module whose default export is `create()`.
pub fn wrap_script(script: &str) -> Result<String> {
    ensure!(
        script.trim_start().starts_with("let wasm_bindgen = "),
        "wasm-bindgen's script no longer starts by declaring `wasm_bindgen`"
    );
    // The script starts by resolving the address of `document.currentScript`, which we never use.
    // That throws for an inline script in a `srcdoc` or `blob:` frame, so `document` is hidden
    // until the script has run.
    Ok(format!(
        "export default function create() {{
let document;
{script}
document = globalThis.document;
return wasm_bindgen;
}}
"
    ))
}

/// Renames one import to `i<number>`, in both the wasm file and the script.
///
/// wasm-bindgen ends each name in a hash, which does not compress. The game has over 200 imports, so
/// their names would be 6 KB of its first download.
pub fn shorten_import(name: &mut String, number: usize, script: &mut String) -> Result<()> {
    if name.starts_with("__wbg_") {
        ensure!(script.contains(name.as_str()), "wasm-bindgen's script does not define {name}");
        let short = format!("i{number}");
        *script = script.replace(name.as_str(), &short);
        *name = short;
    }
    Ok(())
}

/// Adds the type of `create()` to wasm-bindgen's declarations.
pub fn wrap_types(types: &str) -> Result<String> {
    ensure!(
        types.contains("declare function wasm_bindgen"),
        "wasm-bindgen's types no longer declare `wasm_bindgen`"
    );
    Ok(format!(
        "{types}
/** Call it to instantiate the wasm file. After that, its properties are the crate's exports. */
export type Glue = typeof wasm_bindgen;
export default function create(): Glue;
"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_script_is_wrapped_unchanged() {
        let script = "let wasm_bindgen = (function(exports) { return exports; })({});";
        assert!(wrap_script(script).unwrap().contains(script));
    }

    #[test]
    fn an_import_gets_the_same_short_name_on_both_sides() {
        let (mut name, mut script) = ("__wbg_now_1f".to_owned(), "{ __wbg_now_1f: f }".to_owned());
        shorten_import(&mut name, 7, &mut script).unwrap();
        assert_eq!([name.as_str(), &script], ["i7", "{ i7: f }"]);
        assert!(shorten_import(&mut "__wbg_other_2e".to_owned(), 8, &mut script).is_err());
    }

    #[test]
    fn output_of_another_shape_fails_the_build() {
        assert!(wrap_script("export default function init() {}").is_err());
        assert!(wrap_types("export default function init(): void;").is_err());
    }
}
