//! The figures of many games in one row, for a host's text that cannot hold them whole.
//!
//! It has a line for each game, which ends in `;`. A line holds the game's id, and then only the
//! fields that differ from the line before. The names of the fields are listed once, in a first line,
//! so a value is known by its place between the commas. `!` stands for a field that the game lacks.

use super::fields::{Fields, MOST_FIELDS, escape, unescape};
use super::row::from_fields;
use crate::library::entry::Entry;
use crate::library::game_id::GameId;
use crate::library::key::Key;
use crate::library::storage::Row;
use game_2048_rules::hash::checksum;

pub const PREFIX: &str = "figures/";
const MISSING: &str = "!";

/// A table that is being written.
#[derive(Default)]
pub struct Table {
    names: Vec<String>,
    /// The cells of the last line, with nothing left out.
    above: Vec<String>,
    lines: String,
}

impl Table {
    /// Returns how many characters that has added.
    pub fn add(&mut self, id: GameId, fields: Fields) -> usize {
        let mut added = 0;
        let mut cells = vec![MISSING.to_owned(); self.names.len()];
        for (name, value) in fields.0 {
            let name = escape(&name);
            let column = self.names.iter().position(|known| *known == name).unwrap_or_else(|| {
                added += name.len() + 1;
                self.names.push(name);
                self.above.push(MISSING.to_owned());
                cells.push(String::new());
                cells.len() - 1
            });
            cells[column] = escape(&value);
        }
        let mut line = id.to_string();
        for (cell, above) in cells.iter().zip(&self.above) {
            line += ",";
            line += if cell == above { "" } else { cell };
        }
        let line = format!("{};", line.trim_end_matches(','));
        self.lines += &line;
        self.above = cells;
        added + line.len()
    }

    pub fn into_row(self, storage_key: &str) -> Row {
        let text = format!("{};{}", self.names.join(","), self.lines);
        (format!("{PREFIX}{}/#{}", escape(storage_key), checksum(text.as_bytes())), text)
    }
}

/// The games of a table. It gives none if the table is damaged.
pub fn decode(row_key: &str, text: &str) -> Vec<(Key, Entry)> {
    let suffix = format!("/#{}", checksum(text.as_bytes()));
    let Some(storage_key) = row_key.strip_prefix(PREFIX).and_then(|it| it.strip_suffix(&suffix))
    else {
        return Vec::new();
    };
    let mut lines = text.split(';');
    let names: Vec<String> =
        lines.next().unwrap_or_default().split(',').take(MOST_FIELDS).map(unescape).collect();
    let mut cells = vec![MISSING; names.len()];
    let game = |line| {
        let mut changed = str::split(line, ',');
        let key = Key::game(&unescape(storage_key), GameId(changed.next()?.parse().ok()?));
        let mut fields = Fields::default();
        for (name, cell) in names.iter().zip(&mut cells) {
            *cell = changed.next().filter(|new| !new.is_empty()).unwrap_or(cell);
            if *cell != MISSING {
                fields.put(name, &unescape(cell));
            }
        }
        from_fields(&key, fields).map(|entry| (key, entry))
    };
    lines.filter_map(game).collect()
}
