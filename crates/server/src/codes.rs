//! The codes that people type at `/join`. They are digits, which every keyboard in the world has.

use unicode_normalization::UnicodeNormalization;

use crate::secrets;

pub const ROOM_DIGITS: usize = 6;
pub const TRANSFER_DIGITS: usize = game_2048_contest::Transfer::DIGITS;
/// The zeros of the scripts of the game's languages: Latin, Arabic, Persian and Devanagari.
const ZEROS: [u32; 4] = [0x30, 0x660, 0x6f0, 0x966];

pub fn random(digits: usize) -> String {
    format!("{:0digits$}", secrets::number() % 10u64.pow(digits as u32))
}

/// The digits of a code as it was typed or pasted: in any of those scripts, and with any separators.
pub fn read(typed: &str) -> String {
    let digit = |character: char| {
        let values = ZEROS.iter().filter_map(|zero| u32::from(character).checked_sub(*zero));
        char::from_digit(values.min()?, 10)
    };
    typed.rsplit("join/").next().unwrap_or_default().nfkc().filter_map(digit).collect()
}

/// A code in groups of three digits, which are easier to copy.
pub fn grouped(code: &str) -> String {
    let digits: Vec<char> = code.chars().collect();
    digits.chunks(3).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_code_is_read_as_people_type_it() {
        let link = "http://192.168.1.20:2048/join/012345";
        for typed in ["012345", " 012 345\n", "012-345.", "０１２３４５", "٠١٢٣٤٥", "०१२३४५", link]
        {
            assert_eq!(super::read(typed), "012345", "{typed}");
        }
    }
}
