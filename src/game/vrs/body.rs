//! Tells a replay's moves from the words that follow them.
//!
//! A replay has no end mark, and letters are among its digits. So a word such as `lol` can be a legal move,
//! and only the shape of the text can say where the replay ends.

use super::entry::is_digit;

/// In characters. A longer piece that holds one of the replay's non-ASCII digits is taken for moves.
const LONGEST_WORD: usize = 24;

/// Text between white space.
struct Piece<'text> {
    text: &'text str,
    /// The white space and the mail's `>` before it.
    gap: &'text str,
}

/// Cuts the text after a header into the moves, which may be wrapped over lines, and all that follows them.
pub fn split_body(text: &str) -> (&str, &str) {
    let mut rest = text.trim_start_matches(|it| !is_gap(it));
    let mut width = text.chars().take_while(|&it| !is_gap(it)).count();
    // If the last piece fills its line, this is the gap that the text was wrapped with.
    let mut wrapping_gap = None;
    while let Some((piece, after)) = next_piece(rest) {
        if wrapping_gap != Some(piece.gap) && !piece.looks_like_moves() {
            break;
        }
        let length = piece.text.chars().count();
        wrapping_gap = (length >= width).then_some(piece.gap);
        (rest, width) = (after, length);
    }
    (text.strip_suffix(rest).unwrap_or(text), rest)
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || character == '>'
}

fn next_piece(text: &str) -> Option<(Piece<'_>, &str)> {
    let (gap, rest) = text.split_at_checked(text.find(|it| !is_gap(it))?)?;
    let (text, rest) = rest.split_at_checked(rest.find(is_gap).unwrap_or(rest.len()))?;
    Some((Piece { text, gap }, rest))
}

impl Piece<'_> {
    fn looks_like_moves(&self) -> bool {
        let text = self.text.trim_end_matches(|it| !is_digit(it));
        if text.chars().count() > LONGEST_WORD && text.contains(is_accent) {
            return true;
        }
        // A word is a letter and then lower-case ones. Moves mix digits and both cases at random.
        let mut letters = text.chars();
        let is_word = letters.next().is_none_or(|first| !first.is_ascii_digit())
            && letters.all(|it| matches!(it, 'a'..='z' | 'ß'..='ÿ'));
        self.gap.contains('\n') && text.chars().all(is_digit) && !is_word
    }
}

fn is_accent(character: char) -> bool {
    !character.is_ascii() && is_digit(character)
}
