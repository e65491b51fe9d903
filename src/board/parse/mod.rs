//! Reads a board from text, as people type, paste or export one.

mod error;
mod lines;
mod margins;
mod numbers;
mod packed;

use std::str::FromStr;

use super::cells::Board;
use super::size::Size;
use super::tile::Tile;
pub use error::GridError;
use lines::{Row, find_rows, without_footer};
use margins::drop_margins;
use numbers::{CellReader, base_36, digits, number, plain_number, power_of_two};
use packed::packed_rows;

const LARGEST_TYPED_TILE: u64 = 1 << 30;
/// The most lines of a footer. The limit is low because the text is read again for each.
const FOOTER_LINES: usize = 4;

/// The tile's value that a cell's number stands for.
type ToValue = fn(u64) -> Option<u64>;

impl FromStr for Board {
    type Err = GridError;

    /// Cells may be separated by spaces, commas, semicolons, tabs or bars, and rows by line
    /// ends, slashes or brackets. A title, a footer and a drawn border are passed over. One word,
    /// a word for each row, or an address with a word after `/p/`, is an exponent for each cell in
    /// base 36.
    fn from_str(text: &str) -> Result<Self, GridError> {
        read(text, Some)
    }
}

impl Board {
    /// Reads the layouts that `from_str` does, with each cell an exponent, or 0 for a gap.
    pub fn from_exponents(text: &str) -> Result<Self, GridError> {
        read(text, power_of_two)
    }
}

fn read(text: &str, to_value: ToValue) -> Result<Board, GridError> {
    if text.len() > GridError::TEXT_LIMIT {
        return Err(GridError::TooLong);
    }
    let text: String = without_quoted_commas(text).chars().map(to_ascii).collect();
    let mut body = text.as_str();
    let mut best = read_body(body, to_value);
    // A footer and a mistyped last row look alike. So the text is read with and without its last
    // lines, and the reading that gets through most rows is the one reported.
    for _ in 0..FOOTER_LINES {
        let Some(shorter) = without_footer(body).filter(|_| best.is_err()) else { break };
        body = shorter;
        let reading = read_body(body, to_value);
        if rows_reached(&reading) >= rows_reached(&best) {
            best = reading;
        }
    }
    best
}

/// How far a reading got before it failed.
fn rows_reached(reading: &Result<Board, GridError>) -> usize {
    match reading {
        Ok(_) => usize::MAX,
        Err(GridError::NoTiles) => Size::LARGEST,
        Err(GridError::NotATile { row, .. } | GridError::RowLength { row, .. }) => *row,
        Err(_) => 0,
    }
}

fn read_body(text: &str, to_value: ToValue) -> Result<Board, GridError> {
    if let Some(rows) = packed_rows(text) {
        return fill(&rows?, base_36, power_of_two);
    }
    let read_grid = |reader| {
        let mut rows = find_rows(text, reader)?;
        drop_margins(&mut rows);
        fill(&rows, reader, to_value)
    };
    // Plain numbers are tried first. Otherwise a title such as `25. 12. 2026` or `___ ___ ___`
    // would be read as a row.
    read_grid(plain_number).or_else(|_| read_grid(number))
}

/// A CSV puts quotes around `1,024`, so that its comma does not end the cell.
fn without_quoted_commas(text: &str) -> String {
    let mut plain = String::new();
    for (index, part) in text.split_inclusive('"').enumerate() {
        let is_quoted_number =
            index % 2 == 1 && digits(part.trim_end_matches('"').as_bytes()).is_some();
        plain.extend(part.chars().filter(|&it| !is_quoted_number || it != ','));
    }
    plain
}

/// The ASCII character that does the same job.
fn to_ascii(character: char) -> char {
    match character {
        '\t' | '\n' => character,
        '\r' => '\n',
        '│' | '┃' | '║' | '｜' => '|',
        // The rest of the box-drawing block is corners and horizontal strokes.
        '\u{2500}'..='\u{257f}' => '+',
        '，' | '、' => ',',
        '０'..='９' => char::from(b'0' + (character as u32 - '０' as u32) as u8),
        '(' | '{' => '[',
        ')' | '}' => ']',
        // Programs mark the newest tile as `> 2 <`, and mails quote with `>`.
        '<' | '>' => ' ',
        '"' | '\'' | '`' | '\u{2018}'..='\u{201e}' | '«' | '»' => ' ',
        '\u{200b}' | '\u{feff}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

fn fill(rows: &[Row<'_>], reader: CellReader, to_value: ToValue) -> Result<Board, GridError> {
    if !Size::SIDES.contains(&rows.len()) {
        return Err(GridError::RowCount(rows.len()));
    }
    let size = Size::rectangle(rows.len(), usual_length(rows));
    let mut tiles = Vec::new();
    for (row, texts) in (1..).zip(rows) {
        for text in texts.iter().take(Size::LARGEST) {
            let value =
                reader(text).and_then(to_value).filter(|&value| value <= LARGEST_TYPED_TILE);
            let tile = value.and_then(Tile::from_value);
            if tile.is_none() && value != Some(0) {
                return Err(GridError::NotATile { row, text: (*text).to_owned() });
            }
            tiles.push(tile);
        }
        if Some(texts.len()) != size.map(Size::columns) {
            return Err(GridError::RowLength { row, cells: texts.len(), rows: rows.len() });
        }
    }
    let mut board = Board::empty(size.ok_or(GridError::NoTiles)?);
    board.cells_mut().copy_from_slice(&tiles);
    board.top_tile().map(|_| board).ok_or(GridError::NoTiles)
}

/// The number of cells that most rows have, so that an error blames the odd row. The first row settles
/// a tie.
fn usual_length(rows: &[Row<'_>]) -> usize {
    let rows_with = |length: &usize| rows.iter().filter(|row| row.len() == *length).count();
    rows.iter().map(Vec::len).rev().max_by_key(rows_with).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exponents_are_read_in_every_layout() {
        for text in [
            "1 0 10\n0 0 0\n0 4 30",
            "1,,10/,,/,4,30",
            "[[ 1.  0. 10.]\n [ 0.  0.  0.]\n [ 0.  4. 30.]]",
            "Move 9\n| 1|__|10|\n|__|__|__|\n|__| 4|30|\nScore: 1234",
            "1\n0\n10\n0\n0\n0\n0\n4\n30",
            "10a00004u",
        ] {
            let read = Board::from_exponents(text).map(|board| board.to_string());
            assert_eq!(read.as_deref(), Ok("2,0,1024/0,0,0/0,16,1073741824"), "{text:?}");
        }
    }

    #[test]
    fn an_exponent_stops_at_30() {
        for cell in ["31", "64", "257", "4294967297", "-1", "x"] {
            let error = GridError::NotATile { row: 2, text: cell.to_owned() };
            assert_eq!(Board::from_exponents(&format!("1 0 0/0 {cell} 0/0 0 0")), Err(error));
        }
        assert_eq!(Board::from_exponents("0 0/0 0"), Err(GridError::NoTiles));
    }
}
