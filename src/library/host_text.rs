//! A host's text that cannot hold everything: choosing what goes into it, and reading its figures back.

use std::rc::Rc;

use super::entries::Library;
use super::entry::{Entry, Value};
use super::format::row::{self, row_key};
use super::format::table::{self, Table};
use super::game_entry::GameEntry;
use super::key::{Key, Section};
use super::progress::Shelf;
use super::storage::{Row, Storage};
use crate::game::Origin;
use game_2048_rules::hash::checksum;

/// The text is filled to this share of its limit, so that play can go on for long before the next choice.
const FILLED_PERCENT: usize = 90;
/// The figures may fill it to this share, which leaves room for the games in progress.
const FIGURES_PERCENT: usize = 85;
/// What JSON adds to a row: four quotes, a colon and a comma.
const PUNCTUATION: usize = 6;
/// More than the key of a table takes, beside the `storage-key` in it.
const TABLE_KEY_LENGTH: usize = 40;

/// The rows that have been chosen so far.
struct Text {
    rows: Vec<Row>,
    length: usize,
    most: usize,
}

impl Text {
    /// Returns whether there was room for it.
    fn add(&mut self, row: Row) -> bool {
        let length = self.length + row.0.len() + row.1.len() + PUNCTUATION;
        if length <= self.most {
            self.length = length;
            self.rows.push(row);
        }
        length <= self.most
    }
}

impl Library {
    /// Takes in the figures that a host's text has brought. It waits for the games' own rows, or else
    /// every game would seem new, and be saved again.
    pub fn merge_tables(&mut self) {
        if self.sync.reading.is_none() {
            for (key, text) in std::mem::take(&mut self.sync.tables) {
                for (key, entry) in table::decode(&key, &text) {
                    self.merge(key, entry);
                }
            }
        }
    }

    /// Fits a host's text into its limit, if it has outgrown that. In order, it gets settings and
    /// progress, every game's figures, the games in progress, the best games, lines and drills, and the newest games.
    pub fn fit_host_text(&mut self, storage: &dyn Storage) {
        // The new text must not lack the figures of a table that it replaces.
        let Some(limit) = storage.exceeded_limit().filter(|_| !self.has_tables()) else { return };
        // The text must hold the very rows that later writes will remove.
        self.compact();
        self.flush(storage);

        let mut text = Text { rows: Vec::new(), length: 0, most: limit / 100 * FILLED_PERCENT };
        let is_beside_games = |key: &&Key| key.section != Section::Game && !can_wait(key);
        for row in self
            .slots
            .iter()
            .map(|slot| &slot.key)
            .filter(is_beside_games)
            .filter_map(|key| self.row(key))
        {
            text.add(row);
        }
        self.add_figures(&mut text, limit / 100 * FIGURES_PERCENT);

        let mut chosen = Vec::new();
        for key in self.games_in_progress().into_iter().chain(self.best_games()) {
            if !chosen.contains(&key) && self.row(&key).is_some_and(|row| text.add(row)) {
                chosen.push(key);
            }
        }
        // This release cannot tell how much these matter, so it puts them before its own older games.
        self.sync.unreadable_rows.iter().for_each(|row| _ = text.add(row.clone()));
        let others = self.slots.iter().map(|slot| &slot.key).filter(|key| can_wait(key));
        others.filter_map(|key| self.row(key)).for_each(|row| _ = text.add(row));

        let newest = self.by_recency.iter().rev().filter(|it| it.is_listed() && it.has_moves());
        let keys = newest.map(|game| Key::game(&game.storage_key, game.id));
        for row in keys.filter(|key| !chosen.contains(key)).filter_map(|key| self.row(&key)) {
            // One long game that does not fit must not keep out all the older ones.
            if !text.add(row) && text.most - text.length < text.most / 20 {
                break;
            }
        }
        storage.replace_host_text(text.rows);
    }

    fn row(&self, key: &Key) -> Option<Row> {
        let text = row::encode(&self.slot(key)?.entry);
        Some((row_key(key, checksum(text.as_bytes())), text))
    }

    /// Adds a table for each `storage-key`. If not all games fit, the oldest are left out.
    fn add_figures(&self, text: &mut Text, most: usize) {
        let mut tables: Vec<(&str, Table)> = Vec::new();
        let mut length = text.length;
        for game in self.by_recency.iter().rev().filter(|game| !game.is_untouched()) {
            let index = tables
                .iter()
                .position(|(storage_key, _)| *storage_key == game.storage_key)
                .unwrap_or_else(|| {
                    // Escaping can make three characters of each byte.
                    length += TABLE_KEY_LENGTH + 3 * game.storage_key.len();
                    tables.push((&game.storage_key, Table::default()));
                    tables.len() - 1
                });
            length += tables[index].1.add(game.id, row::to_fields(&figures_only(game)));
            if length > most {
                break;
            }
        }
        tables
            .into_iter()
            .for_each(|(storage_key, table)| _ = text.add(table.into_row(storage_key)));
    }

    fn games_in_progress(&self) -> Vec<Key> {
        let bookmarks = self.slots.iter().filter(|slot| slot.key.section == Section::Bookmark);
        let mut storage_keys: Vec<&str> =
            bookmarks.map(|slot| slot.key.storage_key.as_str()).collect();
        storage_keys.dedup();
        // The save in use comes first, because a host may have had thousands of others.
        storage_keys.insert(0, &self.storage_key);
        let mut keys = Vec::new();
        for storage_key in storage_keys {
            keys.extend(
                self.bookmarked_games(storage_key).into_iter().map(|id| Key::game(storage_key, id)),
            );
        }
        keys
    }

    /// The game with the highest score of each variant, and the starred games.
    fn best_games(&self) -> Vec<Key> {
        let mut best: Vec<&GameEntry> = Vec::new();
        for game in self.history().filter(|game| game.counts() && game.has_moves()) {
            match best.iter_mut().find(|other| other.start.variant == game.start.variant) {
                Some(other) if game.result().score >= other.result().score => *other = game,
                Some(_) => {}
                None => best.push(game),
            }
        }
        let games = best.into_iter().chain(self.history().filter(|game| game.star.value));
        games.map(|game| Key::game(&game.storage_key, game.id)).collect()
    }
}

/// A game's entry without what the statistics and its line in History can do without.
fn figures_only(game: &GameEntry) -> Entry {
    let mut game = GameEntry { moves: None, rival: Default::default(), ..game.clone() };
    game.start.seed.take_if(|_| game.start.origin == Origin::Random);
    Entry::new(Value::Game(Rc::new(game)))
}

/// These can pile up without a limit, so they must not keep the games in progress out of a host's text.
fn can_wait(key: &Key) -> bool {
    let is_sitting =
        key.section == Section::Progress && key.name.starts_with(Shelf::Drill.prefix());
    is_sitting || matches!(key.section, Section::Damaged | Section::Note)
}
