//! Reshapes the JavaScript that wasm-bindgen writes. This relies on its exact text, which is why
//! its version is pinned.

use anyhow::{Context, Result, bail};
use regex_lite::{Captures, Regex};
use serde_json::Value;

pub const FACTORY_TYPE: &str = "
export type Exports = typeof wasm_bindgen;
export default function create(): import('../../www/wasm.ts').Glue<Exports>;
";

/// The glue holds one instance for good. As the body of a function it can make another, which is
/// the only way back from a panic. Its many ways of loading go, for `www/wasm.ts` has its own.
///
/// `shared` names what a second wasm file imports from this one.
pub fn as_factory(glue: &str, shared: &[String]) -> Result<String> {
    let body = glue.split_once("document.currentScript.src").and_then(|(_, rest)| {
        Some(rest.split_once('}')?.1.split_once("async function __wbg_load(")?.0)
    });
    let body = body.context("wasm-bindgen's glue has a new shape")?;
    let body = without_fallbacks(body)?;
    let shared: String = shared.iter().map(|name| format!("{name}: wasm.{name},")).collect();
    Ok(format!(
        "export default (exports = {{}}) => {{{body}return {{
            exports,
            imports: __wbg_get_imports(),
            adopt: __wbg_finalize_init,
            shared: () => ({{ __wasm_split: {{ {shared} }} }}),
        }};\n}};\n"
    ))
}

/// Every browser of the baseline has `FinalizationRegistry`, nothing disposes of a handle, and the
/// strings here are too few to gain from a second way of encoding them.
fn without_fallbacks(glue: &str) -> Result<String> {
    let mut glue = glue.to_owned();
    for (pattern, replacement) in [
        (r"\(typeof FinalizationRegistry === 'undefined'\)\s+\? .*\s+: ", ""),
        (r"if \(Symbol\.dispose\) .*", ""),
        // A view of a memory that has since grown has an empty buffer.
        (
            r"cachedDataViewMemory0\.buffer\.detached === true \|\| \(.*?\)\)",
            "!cachedDataViewMemory0.buffer.byteLength)",
        ),
        // These only prepare what is new already, or keep what nothing reads.
        (r"cachedTextDecoder\.decode\(\);", ""),
        (
            r"(?m)^\s*(wasmModule|wasmInstance|cachedDataViewMemory0|cachedUint8ArrayMemory0) = (module|instance|null);$",
            "",
        ),
        (r"(?s)if \(!\('encodeInto' in .*?\n    \}", ""),
        (r"(?s)if \(realloc === undefined\) \{(.*?return ptr;).*?return ptr;", "$1"),
        (r", (wasm\.__wbindgen_)?realloc\)", ")"),
    ] {
        glue = Regex::new(pattern)?.replace_all(&glue, replacement).into_owned();
    }
    Ok(glue)
}

/// Gives the glue the short names that wasm-opt gave the wasm file's imports and exports.
/// The long ones end in hashes, which gzip can do nothing with.
pub fn rename(mut glue: String, report: &str) -> Result<String> {
    let report: Value = serde_json::from_str(report).context("wasm-opt's list of names")?;
    for (kind, pattern) in [("imports", r"( )NAME(:)"), ("exports", r"(\bwasm\.)NAME(\b)")] {
        for names in report[kind].as_array().context("wasm-opt's list of names")? {
            let Some([.., Value::String(long), Value::String(short)]) =
                names.as_array().map(Vec::as_slice)
            else {
                bail!("wasm-opt listed {names} among its {kind}");
            };
            let uses = Regex::new(&pattern.replace("NAME", long))?;
            let shorten = |found: &Captures| format!("{}{short}{}", &found[1], &found[2]);
            glue = uses.replace_all(&glue, shorten).into_owned();
        }
    }
    // All imports now come from one module, called `a`.
    Ok(Regex::new(r#""\./\w+_bg\.js":"#)?.replace(&glue, "a:").into_owned())
}

/// Turns the glue's object of imports into an array, which needs no names, with like beside like.
/// Returns the glue, and the names in the order of the array.
pub fn list_imports(glue: &str) -> Result<(String, Vec<String>)> {
    let object = Regex::new(r"(?s)import0 = \{\s*__proto__: null,(.*?)\n {8}\};")?.captures(glue);
    let object = object.context("wasm-bindgen's imports have a new shape")?;
    let entry = Regex::new(r"(?s)\n {12}([\w$]+): (function.*?\n {12}\}[^\n]*)")?;
    let mut entries: Vec<_> = entry.captures_iter(&object[1]).map(|it| it.extract().1).collect();
    entries.sort_by_key(|&[_, function]| function);
    let functions: String = entries.iter().map(|&[_, function]| function).collect();
    // As arrows, most of them minify to one expression.
    let functions = Regex::new(r"function ?(\(arg0[^)]*\))")?.replace_all(&functions, "$1 =>");
    let names = entries.iter().map(|&[name, _]| name.to_owned()).collect();
    Ok((glue.replace(&object[0], &format!("import0 = [{functions}];")), names))
}
