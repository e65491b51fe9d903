//! What a screen reader is told. It is short, because it comes with every move.

use super::motion::Entrance;
use crate::app::Model;
use crate::app::phrase::{Phrase, Text};
use crate::board::{Board, Tile};

/// What a player can ask to hear. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Row(usize),
    Column(usize),
    Board,
    Score,
}

/// The tiles that merges made, and the new tiles with their places.
pub fn arrivals(board: &Board, entrances: &[Entrance]) -> Vec<Phrase> {
    let side = board.size().side() as u64;
    let (mut phrases, mut merged) = (Vec::new(), String::new());
    for (index, (&cell, entrance)) in (0..).zip(board.cells().iter().zip(entrances)) {
        match entrance {
            Entrance::Merge { .. } => push_tile(&mut merged, cell),
            Entrance::Grow => phrases.push(
                Phrase::new(Text::SAY_SPAWNED)
                    .number("tile", cell.map_or(0, Tile::value))
                    .number("row", index / side + 1)
                    .number("column", index % side + 1),
            ),
            _ => {}
        }
    }
    if !merged.is_empty() {
        phrases.insert(0, Phrase::new(Text::SAY_MERGED).text("tiles", merged));
    }
    phrases
}

impl Model {
    pub(in crate::app) fn read(&self, reading: Reading) -> Vec<Phrase> {
        let position = self.game().position();
        if reading != Reading::Score {
            return lines(position.board(), reading);
        }
        vec![
            Phrase::new(Text::SAY_SCORE)
                .number("score", position.score())
                .number("best", self.best()),
        ]
    }
}

/// A board has no score of its own, so for that it reads all its rows.
pub fn lines(board: &Board, reading: Reading) -> Vec<Phrase> {
    let (cells, side) = (board.cells(), board.size().side());
    let (key, lines, between_lines, between_cells) = match reading {
        Reading::Row(row) => (Text::SAY_ROW, row..side.min(row + 1), side, 1),
        Reading::Column(column) => (Text::SAY_COLUMN, column..side.min(column + 1), 1, side),
        Reading::Board | Reading::Score => (Text::SAY_ROW, 0..side, side, 1),
    };
    let mut phrases = Vec::new();
    for line in lines {
        let mut tiles = String::new();
        for place in 0..side {
            push_tile(&mut tiles, cells[line * between_lines + place * between_cells]);
        }
        phrases.push(Phrase::new(key).number("number", line as u64 + 1).text("tiles", tiles));
    }
    phrases
}

/// A `{tiles}` list is values and commas, with 0 for a gap. The language puts it into words.
fn push_tile(list: &mut String, cell: Option<Tile>) {
    *list += if list.is_empty() { "" } else { "," };
    *list += &cell.map_or(0, Tile::value).to_string();
}
