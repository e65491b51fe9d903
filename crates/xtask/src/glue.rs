//! Wraps the JavaScript that wasm-bindgen writes in a function that can be called many times.
//!
//! wasm-bindgen's script serves one wasm instance for as long as it lives. After a panic the game
//! needs a fresh instance, so each call of the function runs the whole script again, unchanged.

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
    fn output_of_another_shape_fails_the_build() {
        assert!(wrap_script("export default function init() {}").is_err());
        assert!(wrap_types("export default function init(): void;").is_err());
    }
}
