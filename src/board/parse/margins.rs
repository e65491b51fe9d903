//! Tells the blank cells around a board from the gaps in it. An indent, trailing commas and a
//! spreadsheet's empty rows all leave such margins.

use super::lines::Row;
use super::numbers::number;

pub fn drop_margins(rows: &mut Vec<Row<'_>>) {
    let is_written_gap = |cell: &&str| !cell.is_empty() && number(cell) == Some(0);
    if rows.iter().flatten().any(is_written_gap) {
        // This text writes its gaps out, so what is blank throughout is no part of the board.
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        while let sides @ ((true, _) | (_, true)) = blank_sides(rows) {
            drop_columns(rows, sides);
        }
        return;
    }
    // Here a blank column may be gaps. It counts as a margin only if the rest is a square.
    let (left, right) = blank_sides(rows);
    let columns = rows.first().map_or(0, Vec::len);
    if columns == rows.len() + usize::from(left) + usize::from(right) {
        drop_columns(rows, (left, right));
    }
}

/// Whether every row starts with a blank cell, and whether every row ends with one.
fn blank_sides(rows: &[Row<'_>]) -> (bool, bool) {
    let left = rows.iter().all(|row| row.first() == Some(&""));
    (left, rows.iter().all(|row| row.last() == Some(&"")))
}

fn drop_columns(rows: &mut [Row<'_>], (left, right): (bool, bool)) {
    for row in rows {
        if right {
            row.pop();
        }
        if left && !row.is_empty() {
            row.remove(0);
        }
    }
}
