//! Reads the number in one cell.

/// The number in a cell, 0 for a gap.
pub type CellReader = fn(&str) -> Option<u64>;

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

pub fn base_36(cell: &str) -> Option<u64> {
    cell.chars().next()?.to_digit(36).map(u64::from)
}

pub fn power_of_two(exponent: u64) -> Option<u64> {
    match exponent {
        0 => Some(0),
        1..64 => Some(1 << exponent),
        _ => None,
    }
}

/// A number that may be padded with underscores, or written as numpy or a spreadsheet does: `2.`,
/// `2.048e+03` or `2E+00`.
pub fn number(cell: &str) -> Option<u64> {
    let bytes = cell.trim_matches('_').as_bytes();
    match bytes {
        [mantissa @ .., b'e' | b'E', b'+', b'0', power]
        | [mantissa @ .., b'e' | b'E', b'+', power] => {
            scientific(mantissa, char::from(*power).to_digit(10)?)
        }
        [whole @ .., b'.'] => digits(whole),
        _ => plain_number(cell).or(digits(bytes)),
    }
}

/// The mantissa times ten to the power, if that is a whole number.
fn scientific(mantissa: &[u8], power: u32) -> Option<u64> {
    let (first, decimals) = match mantissa {
        [first] => (*first, &[][..]),
        [first, b'.' | b',', decimals @ ..] => (*first, decimals),
        _ => return None,
    };
    let (whole, fraction) = decimals.split_at(decimals.len().min(power as usize));
    let value = digits(&[&[first], whole].concat())? * 10_u64.pow(power - whole.len() as u32);
    (digits(fraction)? == 0).then_some(value)
}

/// A cell's number, 0 for a gap. No tile ends in 0, so `2.0` and `1.024` cannot be confused.
pub fn plain_number(cell: &str) -> Option<u64> {
    if ["", ".", "-", "_", "·", "null"].contains(&cell) {
        return Some(0);
    }
    let whole = cell.strip_suffix(".0").or(cell.strip_suffix(".00")).unwrap_or(cell);
    digits(whole.as_bytes())
}

/// A whole number, which may have a comma, a point or a space between its thousands.
pub fn digits(digits: &[u8]) -> Option<u64> {
    let mut value: u64 = 0;
    for (index, &byte) in digits.iter().enumerate() {
        let groups_thousands = index > 0 && (digits.len() - index).is_multiple_of(4);
        match byte {
            b'0'..=b'9' => value = value.saturating_mul(10).saturating_add((byte - b'0').into()),
            b',' | b'.' | b' ' if groups_thousands => {}
            _ => return None,
        }
    }
    Some(value)
}
