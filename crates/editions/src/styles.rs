//! The style sheet that dresses the game in an edition.

use crate::edition::Face;
use crate::{Edition, palette};

/// In it, `.faced` stands for the tiles that have a picture or words.
const FACES: &str = include_str!("faces.css");

/// A longer one takes room from the scores.
const SHORT_TITLE: usize = 8;

impl Edition {
    /// `addresses` go with [`Self::pictures`], and are empty for those that have not arrived.
    pub fn styles(&self, addresses: &[String], goal: u64) -> String {
        let address = |index: usize| addresses.get(index).filter(|it| !it.is_empty());
        let mut sheet = self.palette_rules();
        let mut faced = Vec::new();
        for (index, (value, Face { text, .. })) in (1..).zip(&self.tiles) {
            let tile = format!("[data-val='{value}']");
            sheet += &match address(index) {
                Some(it) => {
                    format!("{tile}:is({HOLDERS})::before{{background-image:url({})}}", quoted(it))
                }
                None if text.is_empty() => continue,
                None => format!("{tile}{{--words:{};--across:{}}}", quoted(text), width(text)),
            };
            faced.push(tile);
        }
        if let Some(logo) = address(0) {
            sheet += &self.logo_rules(logo);
        }
        if address(0).is_some() || self.title.chars().count() > SHORT_TITLE {
            sheet += ".game{--heading-share:0.56}";
        }
        let faced = format!(":is({})", faced.join(","));
        // A photograph would swallow a number that had no colour behind it.
        let backing = format!(".slot>{faced}::first-line{{background-color:inherit}}");
        sheet += if self.hides_numbers { ".frame{--numbers:transparent}" } else { &backing };
        let faces = FACES.replace(".faced", &faced);
        sheet
            + &faces
                .replace(".holder", &format!(":is({HOLDERS})"))
                .replace(".goal", &format!("[data-val='{goal}']"))
    }

    /// In another theme the logo keeps the colour that it was drawn for behind it.
    fn logo_rules(&self, address: &str) -> String {
        let theme = self.theme().unwrap_or("classic");
        let plain = if matches!(theme, "dark" | "high-contrast") { "#000" } else { "#fff" };
        let page = self.palette.get("--page-background").map_or(plain, String::as_str);
        format!(
            "h1{{--logo:calc(var(--heading,var(--header))*.8)}}h1::before{{content:'';background-image:url({})}}\
             .frame:not([data-theme='{theme}']) h1::before{{background-color:{page}}}",
            quoted(address)
        )
    }

    /// The colours hold only in their own theme. Any other that the player picks is whole.
    fn palette_rules(&self) -> String {
        let (mut own, mut other, mut always) = (String::new(), String::new(), String::new());
        let (mut rims, theme) = (String::new(), self.theme().unwrap_or_default());
        for (name, value) in &self.palette {
            if !palette::is_colour(name) {
                always += &format!("{name}:{value};");
                continue;
            }
            own += &format!("{name}:{value};");
            other += &format!("{name}:initial;");
            // The theme's rims were chosen for its own colours.
            if let Some(tile) =
                name.strip_prefix("--tile-").and_then(|it| it.strip_suffix("-background"))
            {
                rims += &format!("[data-theme='{theme}'] [data-val='{tile}']{{--glow:initial}}");
            }
        }
        format!(
            ".frame{{{always}}}:where(.frame [data-theme]){{{other}}}[data-theme='{theme}']{{{own}}}{rims}"
        )
    }
}

/// What shows a tile. The calendar, for one, only borrows the colours.
const HOLDERS: &str = ".tile,.piece,.ghost,.badge,.sample,.facts dd,.last-board b,.small-board i";

/// A CSS string, from which no text can get out.
fn quoted(text: &str) -> String {
    let mut string = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' | '\0'..' ' => string += &format!("\\{:x} ", u32::from(letter)),
            _ => string.push(letter),
        }
    }
    string + "\""
}

/// About how wide the longest word is, in tenths of the size of its type. Many words count as wider,
/// so that their lines fit too.
fn width(text: &str) -> usize {
    let of_word = |word: &str| {
        let (mut width, mut is_joined) = (0, false);
        for letter in word.chars() {
            width += match letter {
                _ if is_joined => 0,
                // A joiner, accents, a choice of style, skin tones, and the letters of a region's flag.
                '\u{200d}'
                | '\u{300}'..='\u{36f}'
                | '\u{fe0f}'
                | '\u{1f3fb}'..='\u{1f3ff}'
                | '\u{e0000}'.. => 0,
                '\u{1f1e6}'..='\u{1f1ff}' => 6,
                '\u{2190}'.. | 'm' | 'w' | 'M' | 'W' => 11,
                'i' | 'j' | 'l' | 'I' => 4,
                _ if letter.is_ascii_uppercase() || !letter.is_ascii() => 8,
                _ => 7,
            };
            is_joined = letter == '\u{200d}';
        }
        width
    };
    let widths = text.split(' ').map(of_word);
    // Short words are no larger than the others, as a single sign is.
    let least = if text.chars().filter(|it| it.is_alphabetic()).count() > 1 { 30 } else { 0 };
    widths.clone().chain([least]).max().unwrap_or(0).max(widths.count() * 12)
}
