//! Every saved value is numbers, a text and a checksum, joined by dots.

use game_2048_rules::hash::checksum;

pub fn seal(numbers: &[u64], text: &str) -> String {
    let mut body = String::new();
    for number in numbers {
        body += &format!("{number}.");
    }
    body += text;
    format!("{body}.{}", u64::from(checksum(body.as_bytes())))
}

/// The numbers and text of a value, unless it is damaged.
pub fn open(value: &str) -> Option<(Vec<u64>, &str)> {
    let fields = value.split('.').collect::<Vec<_>>();
    let [ref number_fields @ .., text, sum] = fields[..] else { return None };
    let body = &value.as_bytes()[..value.len() - sum.len() - 1];
    if sum.parse() != Ok(u64::from(checksum(body))) {
        return None;
    }
    let mut numbers = Vec::new();
    for field in number_fields {
        numbers.push(field.parse().ok()?);
    }
    Some((numbers, text))
}

/// The numbers of a value: none if it is missing or damaged.
pub fn numbers(value: Option<&str>) -> Vec<u64> {
    value.and_then(open).map(|(numbers, _)| numbers).unwrap_or_default()
}

/// The first numbers of a value, with 0 for those that it lacks.
pub fn first<const COUNT: usize>(value: Option<&str>) -> [u64; COUNT] {
    let mut first = [0; COUNT];
    first.iter_mut().zip(numbers(value)).for_each(|(place, number)| *place = number);
    first
}

/// The text of a value: empty if it is missing or damaged.
pub fn text(value: Option<&str>) -> &str {
    value.and_then(open).map_or("", |(_, text)| text)
}
