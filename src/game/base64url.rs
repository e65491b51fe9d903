//! Base64url without padding (RFC 4648, section 5), in which records and links are written.

use base64ct::{Base64UrlUnpadded, Encoding};

/// Why a text is not base64url.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    /// This is the first character that is not in the alphabet.
    Character(char),
    /// The last character holds bits that belong to no byte, as when a text is cut short.
    LooseEnd,
}

/// The text for these bytes.
pub fn encode(bytes: &[u8]) -> String {
    Base64UrlUnpadded::encode_string(bytes)
}

/// The bytes that these characters stand for. Pass pasted text through [`visible`] first.
pub fn decode(digits: impl Iterator<Item = char>) -> Result<Vec<u8>, DecodeError> {
    let text: String = digits.collect();
    match text.chars().find(|&character| !is_digit(character)) {
        Some(character) => Err(DecodeError::Character(character)),
        None => Base64UrlUnpadded::decode_vec(&text).map_err(|_| DecodeError::LooseEnd),
    }
}

/// Whether the character is one of the 64 in the alphabet.
pub fn is_digit(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '-' || character == '_'
}

/// The text without the white space and zero-width characters that mail programs and editors add.
pub fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&each| !each.is_whitespace() && !matches!(each, '\u{200b}' | '\u{feff}'))
}
