//! What a screen reader is told. It is short, because it comes with every move.

use super::motion::Entrance;
use super::phrase::{Phrase, Text};
use crate::board::{Board, Tile};

/// What a player can ask to hear. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Row(usize),
    Column(usize),
    Board,
    Score,
}

/// Names the tiles that a move has merged, and each new tile with its place.
pub fn arrivals(board: &Board, entrances: &[Entrance]) -> Vec<Phrase> {
    let mut merged = Vec::new();
    let mut phrases = Vec::new();
    for (index, (&cell, entrance)) in board.cells().iter().zip(entrances).enumerate() {
        let (row, column) = board.size().place_of(index);
        match entrance {
            Entrance::Merge { .. } => merged.push(cell),
            Entrance::Grow => phrases.push(
                Phrase::new(Text::SAY_SPAWNED)
                    .number("tile", cell.map_or(0, Tile::value))
                    .number("row", row as u64 + 1)
                    .number("column", column as u64 + 1),
            ),
            _ => {}
        }
    }
    if !merged.is_empty() {
        phrases.insert(0, Phrase::new(Text::SAY_MERGED).text("tiles", list(&merged)));
    }
    phrases
}

/// Reads out one row, one column, or else every row. A line that the board lacks gives nothing.
pub fn lines(board: &Board, reading: Reading) -> Vec<Phrase> {
    let line = |key, index: usize, cells: &[Option<Tile>]| {
        Phrase::new(key).number("number", index as u64 + 1).text("tiles", list(cells))
    };
    let mut rows = board.rows().enumerate().map(|(index, row)| line(Text::SAY_ROW, index, row));
    match reading {
        Reading::Row(index) => rows.nth(index).into_iter().collect(),
        Reading::Column(index) => {
            let cells: Option<Vec<_>> = board.rows().map(|row| row.get(index).copied()).collect();
            cells.map(|cells| line(Text::SAY_COLUMN, index, &cells)).into_iter().collect()
        }
        Reading::Board | Reading::Score => rows.collect(),
    }
}

/// The value of a `{tiles}` placeholder, with 0 for an empty cell. `texts.ts` puts it into words.
fn list(cells: &[Option<Tile>]) -> String {
    let values: Vec<_> = cells.iter().map(|cell| cell.map_or(0, Tile::value).to_string()).collect();
    values.join(",")
}
