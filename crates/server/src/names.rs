//! Normalises and checks players' names and contests' titles.

use unicode_normalization::UnicodeNormalization;

const NAME_LIMIT: usize = 40;
const TITLE_LIMIT: usize = 80;

pub fn player(text: &str) -> Result<String, String> {
    one_line(text, "name", NAME_LIMIT)
}

/// Cuts a name that the host site has signed down to the limit. Refusing it would lock the player
/// out, because they cannot change it.
pub fn shortened(text: &str) -> Option<String> {
    let text = one_line(text, "name", usize::MAX).ok()?;
    player(&String::from_iter(text.chars().take(NAME_LIMIT))).ok()
}

/// The form in which two names that look alike are equal: plain letters in lower case.
pub fn folded(name: &str) -> String {
    let is_shown = |&it: &char| (it == ' ' || !is_blank(it)) && !it.is_control();
    name.trim().nfkc().filter(is_shown).collect::<String>().to_lowercase()
}

pub fn title(text: &str) -> Result<String, String> {
    one_line(text, "title", TITLE_LIMIT)
}

fn one_line(text: &str, what: &str, limit: usize) -> Result<String, String> {
    let text: String = text.nfc().filter(|&it| !is_invisible_mark(it)).collect();
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some(control) = text.chars().find(|it| it.is_control()) {
        Err(format!("the {what} holds the control character U+{:04X}", u32::from(control)))
    } else if text.chars().all(is_blank) {
        Err(format!("the {what} is empty"))
    } else if text.chars().count() > limit {
        Err(format!("the {what} is over {limit} characters long"))
    } else {
        Ok(text)
    }
}

/// Invisible marks that come along with pasted text. Some would reverse the text around the name.
fn is_invisible_mark(character: char) -> bool {
    matches!(character, '\u{200b}' | '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Joiners and fillers, which scripts and emoji need, but which show nothing by themselves.
fn is_blank(character: char) -> bool {
    matches!(
        character,
        ' ' | '\u{ad}' | '\u{200c}'
            ..='\u{200f}' | '\u{2060}' | '\u{2800}' | '\u{3164}' | '\u{fe0f}'
    )
}
