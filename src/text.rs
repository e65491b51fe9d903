//! Small helpers for the parsers. `str`'s pattern searches, and the panic message of its
//! slicing, would each add kilobytes to the download.

pub(crate) fn find(text: &str, separator: u8) -> Option<usize> {
    text.bytes().position(|byte| byte == separator)
}

pub(crate) fn has(text: &str, byte: u8) -> bool {
    find(text, byte).is_some()
}

pub(crate) fn split(mut text: &str, separator: u8) -> Vec<&str> {
    let mut parts = Vec::new();
    while let Some(end) = find(text, separator) {
        parts.extend(text.get(..end));
        text = text.get(end + 1..).unwrap_or_default();
    }
    parts.push(text);
    parts
}

/// The text without what mail programs and editors add to it unseen.
pub(crate) fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&each| !each.is_whitespace() && !matches!(each, '\u{200b}' | '\u{feff}'))
}

/// A number's digits. `to_string` would add a second copy of the routine that `format!` uses.
pub(crate) fn decimal(number: u64) -> String {
    format!("{number}")
}
