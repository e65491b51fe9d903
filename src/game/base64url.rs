//! RFC 4648 base64url without padding. The smallest crate for it adds 2.6 KB to the download.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

pub fn encode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len() * 4 / 3 + 2);
    for group in bytes.chunks(3) {
        let bits = group.iter().fold(0, |bits, &byte| bits << 8 | usize::from(byte));
        let bits = bits << (8 * (3 - group.len()));
        for digit in 0..=group.len() {
            text.push(char::from(ALPHABET[bits >> (18 - 6 * digit) & 63]));
        }
    }
    text
}

pub enum DecodeError {
    Character(char),
    /// The last digit holds bits that belong to no byte.
    LooseEnd,
}

pub fn decode(digits: impl Iterator<Item = char>) -> Result<Vec<u8>, DecodeError> {
    let mut bytes = Vec::new();
    let (mut bits, mut count) = (0, 0);
    for digit in digits {
        let value = match digit {
            'A'..='Z' => digit as u32 - 'A' as u32,
            'a'..='z' => digit as u32 - 'a' as u32 + 26,
            '0'..='9' => digit as u32 - '0' as u32 + 52,
            '-' => 62,
            '_' => 63,
            _ => return Err(DecodeError::Character(digit)),
        };
        bits = bits << 6 | value;
        count += 6;
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
            bits &= (1 << count) - 1;
        }
    }
    if bits == 0 && count < 6 { Ok(bytes) } else { Err(DecodeError::LooseEnd) }
}

/// The text without what mail programs and editors add to it unseen.
pub fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&each| !each.is_whitespace() && !matches!(each, '\u{200b}' | '\u{feff}'))
}
