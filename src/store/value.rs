//! Every saved value is numbers, a text and a checksum, joined by dots.

use game_2048_rules::hash::checksum;

pub fn seal(numbers: &[u64], text: &str) -> String {
    let numbers: String = numbers.iter().map(|number| format!("{number}.")).collect();
    let body = numbers + text;
    format!("{body}.{}", checksum(body.as_bytes()))
}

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

/// The numbers of a value: none if it is missing or damaged.
pub fn numbers(value: Option<&str>) -> Vec<u64> {
    value.and_then(open).map(|(numbers, _)| numbers).unwrap_or_default()
}

/// The first numbers of a value, with 0 for those that it lacks.
pub fn first<const COUNT: usize>(value: Option<&str>) -> [u64; COUNT] {
    let numbers = numbers(value);
    std::array::from_fn(|index| numbers.get(index).copied().unwrap_or(0))
}

/// The text of a value: empty if it is missing or damaged.
pub fn text(value: Option<&str>) -> &str {
    value.and_then(open).map_or("", |(_, text)| text)
}
