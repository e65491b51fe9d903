//! What a palette may hold: the element's public properties, with values that can add no rule and
//! fetch nothing.

use serde_json::{Map, Value};

use crate::Fault;
use crate::edition::tile_value;

const COLOURS: [&str; 7] = [
    "--page-background",
    "--page-color",
    "--board-background",
    "--accent",
    "--accent-color",
    "--tile-high-background",
    "--tile-high-color",
];
const TYPE: [&str; 2] = ["--font", "--font-size"];
/// A bare bracket, and every function that is allowed. None of them takes an address.
const FUNCTIONS: [&str; 19] = [
    "",
    "rgb",
    "rgba",
    "hsl",
    "hsla",
    "hwb",
    "lab",
    "lch",
    "oklab",
    "oklch",
    "color",
    "color-mix",
    "light-dark",
    "var",
    "calc",
    "min",
    "max",
    "clamp",
    "env",
];

pub fn is_colour(name: &str) -> bool {
    let tile = name.strip_prefix("--tile-");
    let tile = tile.and_then(|it| it.strip_suffix("-background").or(it.strip_suffix("-color")));
    // Spaces and signs are not part of a name.
    let is_tile = |text: &str| tile_value(text).is_some_and(|value| value.to_string() == text);
    COLOURS.contains(&name) || tile.is_some_and(is_tile)
}

fn is_public(name: &str) -> bool {
    is_colour(name) || TYPE.contains(&name)
}

pub fn check(field: &str, name: &str, value: &str) -> Result<(), Fault> {
    if !is_public(name) {
        let names = [&COLOURS[..5], &TYPE].concat().join(", ");
        return Err(Fault::of(
            field,
            format_args!("is none of {names}, --tile-2-background, --tile-2-color and so on"),
        ));
    }
    let is_hex = |digits: &str| {
        [3, 4, 6, 8].contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_hexdigit())
    };
    // A browser would drop these two slips without a word.
    let is_slip =
        is_colour(name) && value.strip_prefix('#').map_or(is_hex(value), |it| !is_hex(it));
    if is_slip || !is_harmless(value) {
        let right = if is_colour(name) { "a colour such as #a0405a" } else { "a plain CSS value" };
        return Err(Fault::must_be(field, right, value));
    }
    Ok(())
}

fn is_harmless(value: &str) -> bool {
    let (mut depth, mut quote, mut word, mut last) = (0, None, String::new(), ' ');
    for letter in value.chars() {
        let is_in_word =
            letter.is_ascii_alphanumeric() || !letter.is_ascii() || "-_".contains(letter);
        match (letter, quote) {
            ('"' | '\'', None) => quote = Some(letter),
            (_, Some(open)) if letter == open => quote = None,
            ('(', None) if FUNCTIONS.contains(&word.as_str()) => depth += 1,
            (')', None) if depth > 0 => depth -= 1,
            ('*', _) if last == '/' => return false,
            _ if is_in_word || " #%.,+*/".contains(letter) => {}
            _ => return false,
        }
        if is_in_word {
            word.push(letter.to_ascii_lowercase())
        } else {
            word.clear()
        }
        last = letter;
    }
    depth == 0 && quote.is_none()
}

/// Takes out the custom properties that are not the element's, and puts their values in the place of
/// any `var()` that names them. Returns the names of those that none did.
pub fn dissolve_own_properties(palette: &mut Map<String, Value>) -> Vec<String> {
    let own = palette.keys().filter(|name| name.starts_with("--") && !is_public(name));
    let mut own: Vec<String> = own.cloned().collect();
    own.retain(|name| {
        let (mention, meaning) = (format!("var({name})"), palette.remove(name).unwrap_or_default());
        let mut is_unused = true;
        for value in palette.values_mut() {
            if let Some(text) = value.as_str().filter(|text| text.contains(&mention)) {
                *value = text.replace(&mention, meaning.as_str().unwrap_or_default()).into();
                is_unused = false;
            }
        }
        is_unused
    });
    own
}
