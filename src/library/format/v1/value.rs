//! A key is `game-2048:<storage-key>:<name>`. A value is numbers, a text and a checksum, joined by dots.

use game_2048_rules::hash::checksum;

pub const ROOT: &str = "game-2048:";

/// The numbers and text of a value, unless it is damaged.
pub fn open(value: &str) -> Option<(Vec<u64>, &str)> {
    let (body, sum) = value.rsplit_once('.')?;
    if sum.parse() != Ok(checksum(body.as_bytes())) {
        return None;
    }
    let mut fields = body.split('.');
    let text = fields.next_back()?;
    let numbers = fields.map(|field| field.parse().ok()).collect::<Option<_>>()?;
    Some((numbers, text))
}

/// The first of `numbers`, with 0 for those that it lacks.
pub fn first<const COUNT: usize>(numbers: &[u64]) -> [u64; COUNT] {
    std::array::from_fn(|index| numbers.get(index).copied().unwrap_or(0))
}

/// A `storage-key` may hold colons, but a name never does.
pub fn name_in(key: &str) -> &str {
    key.rsplit(':').next().unwrap_or(key)
}

/// `None` for a key that all saves share, such as that of the settings.
pub fn storage_key_in(key: &str) -> Option<&str> {
    key.strip_prefix(ROOT)?.rsplit_once(':').map(|(storage_key, _)| storage_key)
}
