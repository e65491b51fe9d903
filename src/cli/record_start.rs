//! Recognises the start of a record, even of one that is damaged or cut short.

use game_2048::game::base64url::is_digit;

/// What comes just before the record in a link.
pub const LINK_KEYS: [&str; 2] = ["record=", "challenge="];

/// Whether a link or a record starts anywhere in the text.
pub fn begins_record(text: &str) -> bool {
    // A record's first four characters encode its version, its rule set and its number of rows.
    let is_head =
        |word: &str| matches!(word.as_bytes(), [b'A', b'Q' | b'g', b'A' | b'E', b'C'..=b'I', ..]);
    text.contains("://")
        || LINK_KEYS.iter().any(|key| text.contains(key))
        || text.split(|each| !is_digit(each)).any(is_head)
}
