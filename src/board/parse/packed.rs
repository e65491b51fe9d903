//! Boards that are written with one character for each cell: its exponent, in base 36.

use super::error::GridError;
use super::lines::{Row, body_lines, into_rows};
use super::numbers::{has_digit, number};
use crate::board::size::Size;

/// The rows, or `None` if the text is not written in this way.
pub fn packed_rows(text: &str) -> Option<Result<Vec<Row<'_>>, GridError>> {
    word_for_each_row(text).map(Ok).or_else(|| one_word(text).map(into_rows))
}

/// As in `0001/0023/0145/2678`, or the same on four lines.
fn word_for_each_row(text: &str) -> Option<Vec<Row<'_>>> {
    let mut words: Vec<&str> = text.split(['/', '\n']).map(str::trim_ascii).collect();
    words.retain(|word| !word.is_empty());
    let is_row = |word: &&str| {
        Size::SIDES.contains(&word.len())
            && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && has_digit(word)
    };
    // Words that are mostly tiles are a list of cells with a mistake in it.
    let tiles = words.iter().filter(|word| is_tile(word)).count();
    let is_board =
        Size::SIDES.contains(&words.len()) && words.iter().all(is_row) && 2 * tiles <= words.len();
    is_board.then(|| words.into_iter().map(characters).collect())
}

/// The cells of a board that is one word, alone or after `/p/` in an address.
fn one_word(text: &str) -> Option<Row<'_>> {
    let [line] = body_lines(text, number)[..] else { return None };
    let line = line.trim_ascii();
    let in_address =
        line.match_indices('/').find_map(|(at, _)| line.get(at..)?.strip_prefix("/p/"));
    let word = in_address.unwrap_or(line);
    let length = word.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let (cells, rest) = word.split_at_checked(length)?;
    let alone = matches!(rest, "" | ".");
    // Neither `something` nor `2048` is meant as a board.
    (in_address.is_some() || alone && has_digit(word) && !is_tile(word)).then(|| characters(cells))
}

fn is_tile(word: &str) -> bool {
    !word.starts_with('0') && number(word).is_some_and(u64::is_power_of_two)
}

fn characters(word: &str) -> Row<'_> {
    word.matches(|it: char| it.is_ascii_alphanumeric()).collect()
}
