//! Checks an edition's palette. It may set only the element's public CSS properties. Editions come
//! from strangers, so a value must not be able to add a CSS rule or make a request.

use serde_json::{Map, Value};

use crate::error::EditionError;
use crate::tile::tile_value;

const COLOURS: [&str; 7] = [
    "--page-background",
    "--page-color",
    "--board-background",
    "--accent",
    "--accent-color",
    "--tile-high-background",
    "--tile-high-color",
];
const FONT_PROPERTIES: [&str; 2] = ["--font", "--font-size"];
/// The CSS functions that a value may call. None of them takes a URL. The empty name allows plain
/// parentheses, as in `calc((1rem + 2px) * 2)`.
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
    // `tile_value` also parses " 2" and "+2", which are not valid in a property's name.
    let is_tile = |text: &str| tile_value(text).is_some_and(|value| value.to_string() == text);
    COLOURS.contains(&name) || tile.is_some_and(is_tile)
}

fn is_public(name: &str) -> bool {
    is_colour(name) || FONT_PROPERTIES.contains(&name)
}

pub fn check(field: &str, name: &str, value: &str) -> Result<(), EditionError> {
    if !is_public(name) {
        let names = [&COLOURS[..5], &FONT_PROPERTIES].concat().join(", ");
        let allowed = format!("{names}, --tile-2-background, --tile-2-color, …");
        return Err(EditionError::in_field("unknown-field", field).with("allowed", allowed));
    }
    let is_hex = |digits: &str| {
        [3, 4, 6, 8].contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_hexdigit())
    };
    // A browser silently ignores a hex colour with no `#` or with bad digits, so report those.
    let is_typo =
        is_colour(name) && value.strip_prefix('#').map_or(is_hex(value), |it| !is_hex(it));
    if is_typo || !is_safe_css(value) {
        return Err(wrong_value(name, value));
    }
    Ok(())
}

pub fn wrong_value(name: &str, value: &str) -> EditionError {
    let key = if is_colour(name) { "not-a-colour" } else { "not-css" };
    EditionError::wrong_value(key, &format!("palette.{name}"), value)
}

/// Allows only words, numbers, closed strings and balanced calls of [`FUNCTIONS`], and no comment.
fn is_safe_css(value: &str) -> bool {
    let (mut depth, mut quote, mut word, mut last) = (0, None, String::new(), ' ');
    for character in value.chars() {
        let is_in_word =
            character.is_ascii_alphanumeric() || !character.is_ascii() || "-_".contains(character);
        match (character, quote) {
            ('"' | '\'', None) => quote = Some(character),
            (_, Some(open)) if character == open => quote = None,
            ('(', None) if FUNCTIONS.contains(&word.as_str()) => depth += 1,
            (')', None) if depth > 0 => depth -= 1,
            ('*', _) if last == '/' => return false,
            _ if is_in_word || " #%.,+*/".contains(character) => {}
            _ => return false,
        }
        if is_in_word {
            word.push(character.to_ascii_lowercase())
        } else {
            word.clear()
        }
        last = character;
    }
    depth == 0 && quote.is_none()
}

/// Removes the custom properties that the element does not know, and substitutes their values for
/// each `var()` that names them. Returns the names of those that no `var()` used.
pub fn inline_custom_properties(palette: &mut Map<String, Value>) -> Vec<String> {
    let own = palette.keys().filter(|name| name.starts_with("--") && !is_public(name));
    let mut own: Vec<String> = own.cloned().collect();
    own.retain(|name| {
        let (reference, replacement) =
            (format!("var({name})"), palette.remove(name).unwrap_or_default());
        let mut is_unused = true;
        for value in palette.values_mut() {
            if let Some(text) = value.as_str().filter(|text| text.contains(&reference)) {
                *value = text.replace(&reference, replacement.as_str().unwrap_or_default()).into();
                is_unused = false;
            }
        }
        is_unused
    });
    own
}
