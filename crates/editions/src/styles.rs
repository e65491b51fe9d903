//! Builds the style sheet that applies an edition to the game.

use crate::edition::{Edition, Face};
use crate::palette;

/// A template. `.faced` is replaced by a selector for the tiles that have a picture or words,
/// `.holder` by [`TILE_ELEMENTS`], and `.goal` by a selector for the winning tile.
const FACES: &str = include_str!("faces.css");

/// A title with more characters than this gets a larger share of the header, and the scores less.
const SHORT_TITLE: usize = 8;

impl Edition {
    /// Returns the style sheet. `addresses` has one address for each of [`Self::pictures`], which is
    /// empty while that picture has not loaded. Those in `pixel_art` are enlarged without smoothing.
    pub fn styles(&self, addresses: &[String], pixel_art: &[String], goal: u64) -> String {
        let address = |index: usize| addresses.get(index).filter(|it| !it.is_empty());
        let background = |address: &String| {
            let rendering = if pixel_art.contains(address) { "pixelated" } else { "auto" };
            format!("background-image:url({});image-rendering:{rendering}", quoted(address))
        };
        let mut sheet = self.palette_rules();
        let mut faced = Vec::new();
        for (index, (value, Face { text, .. })) in (1..).zip(&self.tiles) {
            let tile = format!("[data-val='{value}']");
            sheet += &match address(index) {
                Some(it) => format!("{tile}:is({TILE_ELEMENTS})::before{{{}}}", background(it)),
                None if text.is_empty() => continue,
                None => format!("{tile}{{--words:{};--across:{}}}", quoted(text), width(text)),
            };
            faced.push(tile);
        }
        if let Some(logo) = address(0) {
            sheet += &self.logo_rules(&background(logo));
        }
        if address(0).is_some() || self.title.chars().count() > SHORT_TITLE {
            sheet += ".game{--heading-share:0.56}";
        }
        let faced = format!(":is({})", faced.join(","));
        // A number over a photograph is unreadable without a solid colour behind it.
        let backing = format!(".slot>{faced}::first-line{{background-color:inherit}}");
        sheet += if self.hides_numbers { ".frame{--numbers:transparent}" } else { &backing };
        let faces = FACES.replace(".faced", &faced);
        sheet
            + &faces
                .replace(".holder", &format!(":is({TILE_ELEMENTS})"))
                .replace(".goal", &format!("[data-val='{goal}']"))
    }

    /// If the player picks another theme, the logo keeps the background that it was drawn for.
    fn logo_rules(&self, background: &str) -> String {
        let theme = self.theme().unwrap_or("classic");
        let plain = if matches!(theme, "dark" | "high-contrast") { "#000" } else { "#fff" };
        let page = self.palette.get("--page-background").map_or(plain, String::as_str);
        format!(
            "h1{{--logo:calc(var(--heading,var(--header))*.8)}}h1::before{{content:'';{background}}}\
             .frame:not([data-theme='{theme}']) h1::before{{background-color:{page}}}"
        )
    }

    /// The palette's colours apply only in the edition's theme, and its fonts apply in all. So any
    /// other theme that the player picks keeps its own colours.
    fn palette_rules(&self) -> String {
        let (mut own, mut other, mut always) = (String::new(), String::new(), String::new());
        let (mut glows, theme) = (String::new(), self.theme().unwrap_or_default());
        for (name, value) in &self.palette {
            if !palette::is_colour(name) {
                always += &format!("{name}:{value};");
                continue;
            }
            own += &format!("{name}:{value};");
            other += &format!("{name}:initial;");
            // The theme's glow around a tile would not suit the edition's colour, so reset it.
            if let Some(tile) =
                name.strip_prefix("--tile-").and_then(|it| it.strip_suffix("-background"))
            {
                glows += &format!("[data-theme='{theme}'] [data-val='{tile}']{{--glow:initial}}");
            }
        }
        format!(
            ".frame{{{always}}}:where(.frame [data-theme]){{{other}}}[data-theme='{theme}']{{{own}}}{glows}"
        )
    }
}

/// The elements that show a tile. Others, such as the calendar's days, have a `data-val` only to
/// borrow a tile's colour, and must not get its picture.
const TILE_ELEMENTS: &str =
    ".tile,.piece,.ghost,.badge,.sample,.facts dd,.last-board b,.small-board i";

/// Writes text as a CSS string, escaping every character that could end the string.
fn quoted(text: &str) -> String {
    let mut string = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' | '\0'..' ' => string += &format!("\\{:x} ", u32::from(character)),
            _ => string.push(character),
        }
    }
    string + "\""
}

/// Estimates the width of the longest word in tenths of an em, from which the CSS picks a font size.
/// A text of many words counts as wider, so that all of its lines fit in the tile.
fn width(text: &str) -> usize {
    let of_word = |word: &str| {
        let (mut width, mut is_joined) = (0, false);
        for character in word.chars() {
            width += match character {
                _ if is_joined => 0,
                // These take no width: the joiner, accents, the emoji selector, skin tones and flag tags.
                '\u{200d}'
                | '\u{300}'..='\u{36f}'
                | '\u{fe0f}'
                | '\u{1f3fb}'..='\u{1f3ff}'
                | '\u{e0000}'.. => 0,
                '\u{1f1e6}'..='\u{1f1ff}' => 6,
                '\u{2190}'.. | 'm' | 'w' | 'M' | 'W' => 11,
                'i' | 'j' | 'l' | 'I' => 4,
                _ if character.is_ascii_uppercase() || !character.is_ascii() => 8,
                _ => 7,
            };
            is_joined = character == '\u{200d}';
        }
        width
    };
    let widths = text.split(' ').map(of_word);
    // A single symbol may fill the tile, but a short word should be no larger than other words.
    let minimum = if text.chars().filter(|it| it.is_alphabetic()).count() > 1 { 30 } else { 0 };
    widths.clone().chain([minimum]).max().unwrap_or(0).max(widths.count() * 12)
}
