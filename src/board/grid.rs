//! Reads a board from text, as people type, paste or export one.

use std::{error::Error, fmt, str::FromStr};

use super::{Board, Size, Tile};
use crate::size_tricks::{find, has, split};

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

/// A row's cells, still as text.
type Row<'text> = Vec<&'text str>;

impl FromStr for Board {
    type Err = GridError;

    /// Cells may be separated by spaces, commas, semicolons, tabs or bars, and rows by line
    /// ends, slashes or brackets. A title and a drawn border are passed over.
    fn from_str(text: &str) -> Result<Self, GridError> {
        if text.len() > GridError::TEXT_LIMIT {
            return Err(GridError::TooLong);
        }
        let text: String = text.chars().map(plain).collect();
        let mut rows = find_rows(&text)?;
        drop_margins(&mut rows);
        fill(&rows)
    }
}

/// The ASCII character that does the same job.
fn plain(character: char) -> char {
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

fn find_rows(text: &str) -> Result<Vec<Row<'_>>, GridError> {
    let bracketed = innermost_brackets(text);
    let lines = match bracketed[..] {
        // One pair of brackets around all the cells, on however many lines.
        [all] if fields(all).len() > 2 && has(all, b',') && !has(all, b';') => {
            return fold(fields(all));
        }
        [all] if fields(all).len() > 2 => body_lines(all),
        [_, _, ..] if bracketed.iter().all(|group| fields(group).len() < 2) => {
            return fold(bracketed.into_iter().map(str::trim_ascii).collect());
        }
        [_, _, ..] => without_title(bracketed),
        _ => body_lines(text),
    };
    match lines[..] {
        [] => Err(GridError::NoTiles),
        [line] => split_line(line),
        _ => Ok(lines.into_iter().map(fields).collect()),
    }
}

fn innermost_brackets(text: &str) -> Vec<&str> {
    split(text, b'[').into_iter().skip(1).filter_map(|rest| rest.get(..find(rest, b']')?)).collect()
}

fn body_lines(text: &str) -> Vec<&str> {
    let mut lines = split(text, b'\n');
    lines.retain(|line| !is_blank_or_border(line));
    without_title(lines)
}

/// A line of tabs or commas is neither: it is a row of gaps.
fn is_blank_or_border(line: &str) -> bool {
    let bytes = line.as_bytes();
    let stroke = has(line, b'+') || bytes.windows(2).any(|two| two == b"--" || two == b"==");
    bytes.iter().all(|&byte| byte == b' ' || stroke && has("+-=|:", byte))
}

fn without_title(mut lines: Vec<&str>) -> Vec<&str> {
    while let [first, second, ..] = lines[..] {
        let cells = fields(first);
        // A mistyped first row must be reported, not passed over.
        let completes_square = cells.len() == lines.len() && cells.len() == fields(second).len();
        let numbers =
            cells.iter().filter(|cell| !cell.is_empty() && number(cell).is_some()).count();
        let words = cells.iter().filter(|cell| number(cell).is_none()).count();
        if completes_square || cells.len() > 1 && (words == 0 || numbers > words) {
            break;
        }
        lines.remove(0);
    }
    lines
}

/// The rows of a board that is written on one line.
fn split_line(line: &str) -> Result<Vec<Row<'_>>, GridError> {
    for separator in *b"/;|" {
        let mut rows: Vec<Row> = split(line, separator).into_iter().map(fields).collect();
        rows.retain(|row| !row.is_empty());
        if rows.len() > 1 && rows.iter().any(|row| row.len() > 1) {
            return Ok(rows);
        }
    }
    fold(fields(line))
}

/// Folds a list of all the cells into rows.
fn fold(cells: Row<'_>) -> Result<Vec<Row<'_>>, GridError> {
    match (2..=Size::LARGEST).find(|side| side * side == cells.len()) {
        Some(side) => Ok(cells.chunks(side).map(<[_]>::to_vec).collect()),
        None => Err(GridError::CellCount(cells.len())),
    }
}

/// The strongest separator on a line wins, so that `1,024;2` is two cells.
fn fields(line: &str) -> Row<'_> {
    let candidates = if commas_group_thousands(line) { &b"|\t;"[..] } else { b"|\t;," };
    let separator = candidates.iter().copied().find(|&byte| has(line, byte));
    let mut cells: Row =
        split(line, separator.unwrap_or(b' ')).into_iter().map(str::trim_ascii).collect();
    if separator.is_none() {
        cells.retain(|cell| !cell.is_empty());
    }
    cells
}

/// As in `1,024 512`: there are spaces between cells, and every comma has three digits after it.
fn commas_group_thousands(line: &str) -> bool {
    let digits = |rest: &&str| rest.bytes().take_while(u8::is_ascii_digit).count();
    has(line.trim_ascii(), b' ') && split(line, b',').iter().skip(1).all(|rest| digits(rest) == 3)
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

fn fill(rows: &[Row<'_>]) -> Result<Board, GridError> {
    let side = rows.len();
    let mut board = Board::empty(Size::new(side).ok_or(GridError::RowCount(side))?);
    for (row, (texts, cells)) in (1..).zip(rows.iter().zip(board.cells_mut().chunks_mut(side))) {
        for (text, cell) in texts.iter().zip(cells) {
            let value = number(text).filter(|&value| value <= LARGEST_TYPED_TILE);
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

/// A cell's number, 0 for a gap. No tile ends in 0, so `2.0` and `1.024` cannot be confused.
fn number(cell: &str) -> Option<u64> {
    if ["", ".", "-", "_", "·", "null"].contains(&cell) {
        return Some(0);
    }
    let mut digits = cell.as_bytes();
    if let [whole @ .., b'.', b'0'] | [whole @ .., b'.', b'0', b'0'] = digits {
        digits = whole;
    }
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
