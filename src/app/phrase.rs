//! Things to tell the player. The model names a text and its values, and the page translates it.

use crate::board::{Direction, GridError, Tile};
use crate::game::{Game, Record, RecordError, Rules, Variant};

/// How much of a wrong value a message repeats.
const QUOTED_CHARACTERS: usize = 40;

/// A key of the tables in `www/texts`. `src/build.rs` makes a constant for each English one, and there
/// is no other way to make a `Text`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(&'static str);

include!(concat!(env!("OUT_DIR"), "/text_keys.rs"));

impl Text {
    pub fn key(self) -> &'static str {
        self.0
    }

    pub fn of_direction(direction: Direction) -> Self {
        [Self::LEFT, Self::RIGHT, Self::UP, Self::DOWN][direction as usize]
    }
}

/// What the player is told about a rule set.
pub struct RulesTexts {
    pub name: Text,
    /// Its name with the size of the board.
    pub mode: Text,
    pub about: Text,
    /// Why a game is over.
    pub end: Text,
    /// The line under the board, if the usual tip does not fit these rules.
    pub tip: Option<Text>,
    /// How it differs from the classic rules.
    pub how: Option<Text>,
}

impl RulesTexts {
    pub fn of(rules: Rules) -> Self {
        match rules {
            Rules::Classic => Self {
                name: Text::CLASSIC,
                mode: Text::MODE_CLASSIC,
                end: Text::END_CLASSIC,
                about: Text::CLASSIC_ABOUT,
                tip: None,
                how: None,
            },
            Rules::Relentless => Self {
                name: Text::RELENTLESS,
                mode: Text::MODE_RELENTLESS,
                end: Text::END_RELENTLESS,
                about: Text::RELENTLESS_ABOUT,
                tip: Some(Text::TIP_RELENTLESS),
                how: Some(Text::RELENTLESS_HOW),
            },
            // `Rules` is non-exhaustive, so the test below does the compiler's check.
            _ => Self::of(Rules::Classic),
        }
    }
}

/// A text, and the values for its placeholders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub key: Text,
    pub values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Written as the language writes numbers.
    Number(u64),
    Text(String),
}

impl Phrase {
    pub fn new(key: Text) -> Self {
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

    /// A text with its `{tile}` filled in.
    pub fn of_tile(key: Text, tile: Tile) -> Self {
        Self::new(key).text("tile", tile.value().to_string())
    }

    /// Fills `{name}`. A name may be written from right to left, so two marks keep it from reordering
    /// the words and numbers around it.
    pub fn naming(self, name: &str) -> Self {
        let isolated =
            if name.is_ascii() { name.into() } else { format!("\u{2068}{name}\u{2069}") };
        self.text("name", isolated)
    }

    /// Names a size and a rule set, as in "3×4 Classic".
    pub fn of_variant(Variant { size, rules }: Variant) -> Self {
        let phrase = Self::new(RulesTexts::of(rules).mode).number("rows", size.rows() as u64);
        phrase.number("columns", size.columns() as u64)
    }

    /// Fills `{cause}`. `error` is the browser's own text, which `texts.ts` puts into plain words.
    pub fn because(self, error: &str) -> Self {
        self.text("cause", error.into())
    }

    /// Fills `{value}` with the start of the wrong input that the phrase is about.
    pub fn quoting(self, text: &str) -> Self {
        let mut quoted: String = text.chars().take(QUOTED_CHARACTERS).collect();
        if quoted.len() < text.len() {
            quoted.push('…');
        }
        self.text("value", quoted)
    }
}

impl From<GridError> for Phrase {
    fn from(error: GridError) -> Self {
        match error {
            GridError::TooLong => {
                Self::new(Text::BOARD_TOO_LONG).number("limit", GridError::TEXT_LIMIT as u64)
            }
            GridError::RowCount(rows) => Self::new(Text::BOARD_ROWS).number("rows", rows as u64),
            GridError::CellCount(cells) => {
                Self::new(Text::BOARD_CELLS).number("cells", cells as u64)
            }
            GridError::RowLength { row, cells, .. } => Self::new(Text::BOARD_ROW_LENGTH)
                .number("row", row as u64)
                .number("cells", cells as u64),
            GridError::NotATile { row, text } => {
                Self::new(Text::BOARD_TILE).number("row", row as u64).quoting(&text)
            }
            _ => Self::new(Text::BOARD_EMPTY),
        }
    }
}

impl From<RecordError> for Phrase {
    fn from(error: RecordError) -> Self {
        match error {
            RecordError::TooLong => {
                let phrase =
                    Self::new(Text::RECORD_TOO_LONG).number("count", Game::MOVE_LIMIT as u64);
                phrase.number("limit", Record::TEXT_LIMIT as u64)
            }
            RecordError::Character(character) => {
                Self::new(Text::RECORD_CHARACTER).text("value", character.into())
            }
            RecordError::Several => Self::new(Text::RECORD_SEVERAL),
            RecordError::Newer => Self::new(Text::RECORD_NEWER),
            RecordError::Invalid(field) => Self::new(Text::RECORD_INVALID).quoting(field),
            RecordError::IllegalMove(turn) => Self::new(Text::RECORD_MOVE).number("turn", turn),
            RecordError::ReplayCutShort(turn) => {
                Self::new(Text::REPLAY_CUT_SHORT).number("turn", turn)
            }
            RecordError::ReplayCharacter(turn, character) => Self::new(Text::REPLAY_CHARACTER)
                .number("turn", turn)
                .text("value", character.into()),
            RecordError::OldReplay => Self::new(Text::REPLAY_OLD),
            _ => Self::new(Text::RECORD_DAMAGED),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_set_has_texts_of_its_own() {
        for rules in Rules::ALL {
            assert_eq!(RulesTexts::of(rules).name.key(), rules.name(), "add it to RulesTexts::of");
        }
    }
}
