//! Finds the rows of a board among the lines of a text, and cuts them into cells.

use super::error::GridError;
use super::numbers::{CellReader, has_digit, number};
use crate::board::size::Size;

/// A row's cells, still as text.
pub type Row<'text> = Vec<&'text str>;

pub fn find_rows(text: &str, reader: CellReader) -> Result<Vec<Row<'_>>, GridError> {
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

pub fn body_lines(text: &str, reader: CellReader) -> Vec<&str> {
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
        let starts_column =
            ends_in_one_cell && cells.len() == 1 && is_number(first) && is_number(second);
        if starts_column || is_row(&cells, reader) || is_mistyped_row(first, &lines[1..], reader) {
            break;
        }
        lines.remove(0);
    }
    lines
}

/// The text above its last line, if that line is words or a horizontal rule and has numbers above
/// it.
pub fn without_footer(text: &str) -> Option<&str> {
    let text = text.trim_ascii_end();
    let (above, last) = text.rsplit_once('\n')?;
    let is_mark =
        |byte: u8| byte.is_ascii_alphabetic() || !byte.is_ascii() || b"-=_*".contains(&byte);
    let is_footer = last.as_bytes().windows(2).any(|two| is_mark(two[0]) && is_mark(two[1]))
        && !is_row(&fields(last), number)
        && number(last.trim_ascii()).is_none()
        && !is_mistyped_row(last, &body_lines(above, number), number);
    (is_footer && has_digit(above)).then_some(above)
}

/// Whether a line that is mostly words has the shape of the other rows. It must then be reported,
/// because passing over it would give a board with a row too few. Beside a whole square, or with a
/// colon as in `Score: 12`, it is a title or a footer.
fn is_mistyped_row(line: &str, others: &[&str], reader: CellReader) -> bool {
    let cells = fields(line);
    cells.len() > 1
        && cells.len() != others.len()
        && others.first().is_some_and(|other| fields(other).len() == cells.len())
        && cells.iter().any(|cell| !cell.is_empty() && reader(cell).is_some())
        && !line.contains(':')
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

/// Cuts a list of all the cells into rows. They make a square, or else one of the two rectangles that
/// are commonly played.
pub fn into_rows(mut cells: Row<'_>) -> Result<Vec<Row<'_>>, GridError> {
    for cell in &mut cells {
        *cell = cell.trim_ascii();
    }
    let columns = match cells.len() {
        8 | 12 => Some(4),
        count => Size::SIDES.into_iter().find(|side| side * side == count),
    };
    let columns = columns.ok_or(GridError::CellCount(cells.len()))?;
    Ok(cells.chunks(columns).map(<[_]>::to_vec).collect())
}

/// Splits a line into cells at the first of `|`, tab, `;` and `,` that it has, or else at spaces.
/// That order makes `1,024;2` two cells. A bar at both ends is a border.
fn fields(line: &str) -> Row<'_> {
    if let Some(inside) = line.trim_ascii().strip_prefix('|').and_then(|it| it.strip_suffix('|')) {
        return inside.split('|').map(str::trim_ascii).collect();
    }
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
