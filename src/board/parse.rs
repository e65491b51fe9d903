//! Reads a board from text, as people type, paste or export one.

use std::{error::Error, fmt, str::FromStr};

use super::cells::Board;
use super::size::Size;
use super::tile::Tile;

/// Why a text is not a board. Rows count from 1, without titles, borders and blank lines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridError {
    /// The text is longer than [`GridError::TEXT_LIMIT`].
    TooLong,
    /// There is no tile in it.
    NoTiles,
    /// It has this many rows, and no board does.
    RowCount(usize),
    /// It is one line of this many cells, which make no square.
    CellCount(usize),
    /// A row does not have as many cells as the board has rows.
    RowLength {
        /// Which row.
        row: usize,
        /// How many cells it has.
        cells: usize,
        /// How many rows there are.
        rows: usize,
    },
    /// A cell is neither a gap nor a power of two from 2 to 2^30.
    NotATile {
        /// Which row.
        row: usize,
        /// What the cell holds.
        text: String,
    },
}

impl GridError {
    /// The most bytes of text that are read as a board.
    pub const TEXT_LIMIT: usize = 10_000;
}

impl fmt::Display for GridError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => write!(out, "the board is over {} bytes long", Self::TEXT_LIMIT),
            Self::NoTiles => write!(out, "the board has no tiles"),
            Self::RowCount(rows) => write!(out, "no board has {rows} rows"),
            Self::CellCount(cells) => write!(out, "no board has {cells} cells"),
            Self::RowLength { row, cells, rows } => {
                write!(out, "row {row} has {cells} cells, but the board has {rows} rows")
            }
            Self::NotATile { row, text } => {
                write!(out, "row {row}: \"{text}\" is not a power of two from 2 to 2^30")
            }
        }
    }
}

impl Error for GridError {}

const LARGEST_TYPED_TILE: u64 = 1 << 30;
/// The most lines of a footer. The limit is low because the text is read again for each.
const FOOTER_LINES: usize = 4;

/// A row's cells, still as text.
type Row<'text> = Vec<&'text str>;

/// The number in a cell, 0 for a gap.
type CellReader = fn(&str) -> Option<u64>;

/// The tile's value that a cell's number stands for.
type ToValue = fn(u64) -> Option<u64>;

impl FromStr for Board {
    type Err = GridError;

    /// Cells may be separated by spaces, commas, semicolons, tabs or bars, and rows by line
    /// ends, slashes or brackets. A title, a footer and a drawn border are passed over. One word,
    /// or an address with one after `/p/`, is an exponent for each cell in base 36.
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
    let text: String = text.chars().map(to_ascii).collect();
    let mut body = text.as_str();
    let mut best = read_body(body, to_value);
    // A footer and a mistyped last row look alike. So the text is read with and without its last
    // lines, and the reading that gets through most rows is the one reported.
    for _ in 0..FOOTER_LINES {
        let Some(shorter) = without_footer(body) else { break };
        body = shorter;
        let reading = read_body(body, to_value);
        if rows_reached(&reading) > rows_reached(&best) {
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

/// The text above its last line, if that line is words or a horizontal rule and has numbers above
/// it.
fn without_footer(text: &str) -> Option<&str> {
    let text = text.trim_ascii_end();
    let (above, last) = text.rsplit_once('\n')?;
    let is_mark =
        |byte: u8| byte.is_ascii_alphabetic() || !byte.is_ascii() || b"-=_*".contains(&byte);
    let is_footer = last.as_bytes().windows(2).any(|two| is_mark(two[0]) && is_mark(two[1]))
        && !is_row(&fields(last), number)
        && number(last.trim_ascii()).is_none();
    (is_footer && has_digit(above)).then_some(above)
}

fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

fn read_body(text: &str, to_value: ToValue) -> Result<Board, GridError> {
    let read_grid = |reader| {
        let mut rows = find_rows(text, reader)?;
        drop_margins(&mut rows);
        fill(&rows, reader, to_value)
    };
    // Plain numbers are tried first. Otherwise a title such as `25. 12. 2026` or `___ ___ ___`
    // would be read as a row.
    read_grid(plain_number).or_else(|_| match packed_cells(text) {
        Some(cells) => fill(&into_rows(cells)?, base_36, power_of_two),
        None => read_grid(number),
    })
}

/// The characters of a board that is one word, alone or after `/p/` in an address.
fn packed_cells(text: &str) -> Option<Row<'_>> {
    let [line] = body_lines(text, number)[..] else { return None };
    let line = line.trim_ascii();
    let in_address =
        line.match_indices('/').find_map(|(at, _)| line.get(at..)?.strip_prefix("/p/"));
    let word = in_address.unwrap_or(line);
    let length = word.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let (cells, rest) = word.split_at_checked(length)?;
    let alone = matches!(rest, "" | ".");
    // Neither `something` nor `2048` is meant as a board.
    let is_tile = !word.starts_with('0') && number(word).is_some_and(u64::is_power_of_two);
    let cells = cells.matches(|it: char| it.is_ascii_alphanumeric()).collect();
    (in_address.is_some() || alone && has_digit(word) && !is_tile).then_some(cells)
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
        '"' | '\'' | '`' | '\u{200b}' | '\u{feff}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

fn find_rows(text: &str, reader: CellReader) -> Result<Vec<Row<'_>>, GridError> {
    let bracketed = innermost_brackets(text);
    let lines = match bracketed[..] {
        // One pair of brackets around all the cells, on however many lines.
        [all] if fields(all).len() > 2 && all.contains(',') && !all.contains(';') => {
            return into_rows(fields(all));
        }
        [all] if fields(all).len() > 2 => body_lines(all, reader),
        [_, _, ..] if bracketed.iter().all(|group| fields(group).len() < 2) => {
            return into_rows(bracketed);
        }
        [_, _, ..] => without_title(bracketed, reader),
        _ => body_lines(text, reader),
    };
    match lines[..] {
        [] => Err(GridError::NoTiles),
        [line] => split_line(line),
        // One number a line.
        [first, ..] if fields(first).len() == 1 => into_rows(lines),
        _ => Ok(lines.into_iter().map(fields).collect()),
    }
}

fn innermost_brackets(text: &str) -> Vec<&str> {
    text.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0)).collect()
}

fn body_lines(text: &str, reader: CellReader) -> Vec<&str> {
    let lines = text.lines().filter(|line| !is_blank_or_border(line)).collect();
    without_title(lines, reader)
}

/// A line of only tabs or commas does not count as blank, because it is a row of empty cells.
fn is_blank_or_border(line: &str) -> bool {
    let is_stroke = |character| matches!(character, '+' | '-' | '=' | '|' | ':');
    let has_rule =
        line.contains('+') || line.as_bytes().windows(2).any(|two| two == b"--" || two == b"==");
    line.chars().all(|character| character == ' ' || has_rule && is_stroke(character))
}

fn without_title(mut lines: Vec<&str>, reader: CellReader) -> Vec<&str> {
    let is_number = |line: &str| number(line.trim_ascii()).is_some();
    let ends_in_one_cell = lines.last().is_some_and(|last| fields(last).len() == 1);
    while let [first, second, ..] = lines[..] {
        let cells = fields(first);
        // A mistyped first row must be reported, not passed over.
        let completes_square = cells.len() == lines.len() && cells.len() == fields(second).len();
        let starts_column =
            ends_in_one_cell && cells.len() == 1 && is_number(first) && is_number(second);
        if completes_square || starts_column || is_row(&cells, reader) {
            break;
        }
        lines.remove(0);
    }
    lines
}

fn is_row(cells: &[&str], reader: CellReader) -> bool {
    let numbers = cells.iter().filter(|cell| !cell.is_empty() && reader(cell).is_some()).count();
    let words = cells.iter().filter(|cell| reader(cell).is_none()).count();
    cells.len() > 1 && (words == 0 || numbers > words)
}

/// The rows of a board that is written on one line.
fn split_line(line: &str) -> Result<Vec<Row<'_>>, GridError> {
    for separator in ['/', ';', '|'] {
        let mut rows: Vec<Row> = line.split(separator).map(fields).collect();
        rows.retain(|row| !row.is_empty());
        if rows.len() > 1 && rows.iter().any(|row| row.len() > 1) {
            return Ok(rows);
        }
    }
    into_rows(fields(line))
}

/// Cuts a list of all the cells into the rows of a square.
fn into_rows(mut cells: Row<'_>) -> Result<Vec<Row<'_>>, GridError> {
    for cell in &mut cells {
        *cell = cell.trim_ascii();
    }
    match (2..=Size::LARGEST).find(|side| side * side == cells.len()) {
        Some(side) => Ok(cells.chunks(side).map(<[_]>::to_vec).collect()),
        None => Err(GridError::CellCount(cells.len())),
    }
}

/// Splits a line into cells at the first of `|`, tab, `;` and `,` that it has, or else at spaces.
/// That order makes `1,024;2` two cells.
fn fields(line: &str) -> Row<'_> {
    let candidates = if commas_group_thousands(line) { "|\t;" } else { "|\t;," };
    match candidates.chars().find(|&separator| line.chars().any(|it| it == separator)) {
        Some(separator) => line.split(separator).map(str::trim_ascii).collect(),
        None => line.split(' ').map(str::trim_ascii).filter(|cell| !cell.is_empty()).collect(),
    }
}

/// As in `1,024 512`: there are spaces between cells, and every comma has three digits after it.
fn commas_group_thousands(line: &str) -> bool {
    let digits = |rest: &str| rest.bytes().take_while(u8::is_ascii_digit).count();
    line.trim_ascii().contains(' ') && line.split(',').skip(1).all(|rest| digits(rest) == 3)
}

/// Drops the empty columns that outer bars, an indent or trailing commas leave. Where either
/// side could be the margin, both stay, and the rows are reported as too long.
fn drop_margins(rows: &mut [Row<'_>]) {
    let Some(extra) = rows.first().and_then(|row| row.len().checked_sub(rows.len())) else {
        return;
    };
    let left = rows.iter().all(|row| row.first() == Some(&""));
    let right = rows.iter().all(|row| row.last() == Some(&""));
    if extra == usize::from(left) + usize::from(right) {
        for row in rows {
            if right {
                row.pop();
            }
            if left && !row.is_empty() {
                row.remove(0);
            }
        }
    }
}

fn fill(rows: &[Row<'_>], reader: CellReader, to_value: ToValue) -> Result<Board, GridError> {
    let side = rows.len();
    let mut board = Board::empty(Size::new(side).ok_or(GridError::RowCount(side))?);
    for (row, (texts, cells)) in (1..).zip(rows.iter().zip(board.cells_mut().chunks_mut(side))) {
        for (text, cell) in texts.iter().zip(cells) {
            let value =
                reader(text).and_then(to_value).filter(|&value| value <= LARGEST_TYPED_TILE);
            *cell = value.and_then(Tile::from_value);
            if cell.is_none() && value != Some(0) {
                return Err(GridError::NotATile { row, text: (*text).to_owned() });
            }
        }
        if texts.len() != side {
            return Err(GridError::RowLength { row, cells: texts.len(), rows: side });
        }
    }
    board.top_tile().map(|_| board).ok_or(GridError::NoTiles)
}

fn base_36(cell: &str) -> Option<u64> {
    cell.chars().next()?.to_digit(36).map(u64::from)
}

fn power_of_two(exponent: u64) -> Option<u64> {
    match exponent {
        0 => Some(0),
        1..64 => Some(1 << exponent),
        _ => None,
    }
}

/// A number that may be padded with underscores, or written as numpy does: `2.` or `2.048e+03`.
fn number(cell: &str) -> Option<u64> {
    let bytes = cell.trim_matches('_').as_bytes();
    match bytes {
        [first, b'.', decimals @ .., b'e' | b'E', b'+', b'0', power @ b'0'..=b'9'] => {
            let (whole, fraction) = decimals.split_at_checked((power - b'0').into())?;
            let value = whole.iter().fold(digits(&[*first])?, |value, _| value * 10);
            (digits(fraction)? == 0).then_some(value + digits(whole)?)
        }
        [whole @ .., b'.'] => digits(whole),
        _ => plain_number(cell).or(digits(bytes)),
    }
}

/// A cell's number, 0 for a gap. No tile ends in 0, so `2.0` and `1.024` cannot be confused.
fn plain_number(cell: &str) -> Option<u64> {
    if ["", ".", "-", "_", "·", "null"].contains(&cell) {
        return Some(0);
    }
    let whole = cell.strip_suffix(".0").or(cell.strip_suffix(".00")).unwrap_or(cell);
    digits(whole.as_bytes())
}

/// A whole number, which may have a comma, a point or a space between its thousands.
fn digits(digits: &[u8]) -> Option<u64> {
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
