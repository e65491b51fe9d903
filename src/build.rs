//! Gives each key of the English texts a constant, so that the compiler checks every use of one.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=src/build.rs");
    #[cfg(feature = "page")]
    write_text_keys()?;
    Ok(())
}

/// `"new-best"` becomes `Text::NEW_BEST`, with the English as its documentation.
#[cfg(feature = "page")]
fn write_text_keys() -> Result<(), Box<dyn std::error::Error>> {
    use std::{env, fs, path::Path};

    // The markup and the glue name some keys that Rust does not.
    let mut code = String::from("#[allow(dead_code)]\nimpl Text {\n");
    for path in ["www/texts/en.json", "www/texts/en-screens.json"] {
        println!("cargo::rerun-if-changed={path}");
        let table: serde_json::Map<_, _> = serde_json::from_str(&fs::read_to_string(path)?)
            .map_err(|error| format!("{path}: {error}"))?;
        for (key, english) in table {
            let name = key.to_uppercase().replace('-', "_");
            code += &format!("/// `{english}`\npub const {name}: Self = Self({key:?});\n");
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("text_keys.rs"), code + "}\n")?)
}
