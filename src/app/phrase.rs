//! Something to tell the player, in no language yet. The keys are those of `www/texts`.

use crate::board::GridError;
use crate::game::{Record, RecordError, Seed};

/// How much of a wrong value a message repeats.
const QUOTED_CHARACTERS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub key: &'static str,
    pub values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Written as the language writes numbers.
    Number(u64),
    Text(String),
}

impl Phrase {
    pub fn new(key: &'static str) -> Self {
        Self { key, values: Vec::new() }
    }

    pub fn number(mut self, name: &'static str, number: u64) -> Self {
        self.values.push((name, Value::Number(number)));
        self
    }

    pub fn text(mut self, name: &'static str, text: String) -> Self {
        self.values.push((name, Value::Text(text)));
        self
    }

    /// Names the wrong value that the phrase is about.
    pub fn quoting(self, text: &str) -> Self {
        let mut quoted: String = text.chars().take(QUOTED_CHARACTERS).collect();
        if quoted.len() < text.len() {
            quoted.push('…');
        }
        self.text("value", quoted)
    }

    pub fn seed_too_long() -> Self {
        Self::new("bad-seed").number("limit", Seed::LIMIT as u64)
    }
}

impl From<GridError> for Phrase {
    fn from(error: GridError) -> Self {
        match error {
            GridError::TooLong => {
                Self::new("board-too-long").number("limit", GridError::TEXT_LIMIT as u64)
            }
            GridError::NoTiles => Self::new("board-empty"),
            GridError::RowCount(rows) => Self::new("board-rows").number("rows", rows as u64),
            GridError::CellCount(cells) => Self::new("board-cells").number("cells", cells as u64),
            GridError::RowLength { row, cells, rows } => Self::new("board-row-length")
                .number("row", row as u64)
                .number("cells", cells as u64)
                .number("rows", rows as u64),
            GridError::NotATile { row, text } => {
                Self::new("board-tile").number("row", row as u64).quoting(&text)
            }
        }
    }
}

impl From<RecordError> for Phrase {
    fn from(error: RecordError) -> Self {
        match error {
            RecordError::TooLong => {
                Self::new("record-too-long").number("limit", Record::TEXT_LIMIT as u64)
            }
            RecordError::Character(character) => {
                Self::new("record-character").text("value", character.into())
            }
            RecordError::Damaged => Self::new("record-damaged"),
            RecordError::Newer => Self::new("record-newer"),
            RecordError::Invalid(field) => Self::new("record-invalid").quoting(field),
            RecordError::IllegalMove(turn) => Self::new("record-move").number("turn", turn),
        }
    }
}
