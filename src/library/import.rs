//! Merges a file into the library, a part at a time. The whole file is checked before anything changes.

use std::collections::VecDeque;
use std::rc::Rc;

use super::bookmarks::LAST;
use super::entries::Library;
use super::entry::{Entry, Value};
use super::format::file::{self, File, ImportError};
use super::game_entry::GameEntry;
use super::game_id::GameId;
use super::key::{Key, Section, variant_named};

/// This many take about a fiftieth of a second.
const ENTRIES_A_STEP: usize = 1000;
/// The same goes for replaying this many moves.
const MOVES_A_STEP: u64 = 50_000;

pub struct Import {
    file: File,
    is_checked: bool,
    /// The entries that have been checked, in the order of the file.
    entries: VecDeque<(Key, Entry)>,
    merged: usize,
    /// Whether each game that has changed was listed before. A file may hold a game twice.
    was_listed: Vec<(GameId, bool)>,
    /// The names and the games of the other device's bookmarks.
    in_progress: Vec<(String, GameId)>,
    report: Imported,
}

/// What an import did to the list of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: u64,
    pub changed: u64,
    pub removed: u64,
    /// Entries that only a later release can read.
    pub skipped: u64,
    /// Whether it brought progress in lessons, puzzles or drills, or lines of an analysis.
    pub has_progress: bool,
}

impl Import {
    pub fn new(text: &str, library: &Library) -> Result<Self, ImportError> {
        Ok(Self {
            file: file::read(text, &library.storage_key)?,
            is_checked: false,
            entries: VecDeque::new(),
            merged: 0,
            was_listed: Vec::new(),
            in_progress: Vec::new(),
            report: Imported::default(),
        })
    }

    /// Checking is the first half, and merging the second.
    pub fn percent_done(&self) -> u64 {
        let read = self.entries.len() + self.merged;
        let checked = if self.is_checked { 50 } else { read * 50 / self.file.count.max(read + 1) };
        (checked + self.merged * 50 / read.max(1)) as u64
    }

    /// Does some more. Returns the report when it has finished.
    pub fn step(
        &mut self,
        library: &mut Library,
        now: u64,
    ) -> Result<Option<Imported>, ImportError> {
        if !self.is_checked {
            self.check_some()?;
        }
        if !self.is_checked {
            return Ok(None);
        }
        for _ in 0..ENTRIES_A_STEP {
            let Some((key, entry)) = self.entries.pop_front() else {
                return Ok(Some(self.finish(library, now)));
            };
            self.merge(key, entry, library, now);
            self.merged += 1;
        }
        Ok(None)
    }

    fn check_some(&mut self) -> Result<(), ImportError> {
        let mut replayed = 0;
        for _ in 0..ENTRIES_A_STEP {
            match self.file.entries.next().transpose()? {
                Some(Some((key, entry))) => {
                    replayed += entry.game().map_or(0, |game| game.figures.turn);
                    self.entries.push_back((key, entry));
                }
                Some(None) => self.report.skipped += 1,
                None => self.is_checked = true,
            }
            if self.is_checked || self.file.replays_games && replayed > MOVES_A_STEP {
                break;
            }
        }
        Ok(())
    }

    fn merge(&mut self, key: Key, mut entry: Entry, library: &mut Library, now: u64) {
        match (key.section, &mut entry.value) {
            (Section::Game, Value::Game(game)) => {
                // The file may name the game in another way, such as without its leading zeros.
                let (id, key) = (game.id, Key::game(&library.storage_key, game.id));
                if game.is_from_link {
                    Rc::make_mut(game).is_from_link = false;
                }
                let was_listed = library.entry(id).is_some_and(GameEntry::is_listed);
                if library.merge(key, entry) {
                    self.was_listed.push((id, was_listed));
                }
            }
            (Section::Bookmark, Value::Bookmark(bookmark)) => {
                self.in_progress.extend(bookmark.id.map(|id| (key.name, id)));
            }
            (Section::Settings, Value::Text(settings)) if library.settings().is_empty() => {
                library.set_settings(settings, now);
            }
            (Section::Progress | Section::Note, _) => {
                let key = Key::new(key.section, library.progress_storage_key(), &key.name);
                self.report.has_progress |= library.merge(key, entry);
            }
            (Section::Best | Section::Fastest | Section::Sums, _) => _ = library.merge(key, entry),
            _ => {}
        }
    }

    fn finish(&mut self, library: &mut Library, now: u64) -> Imported {
        library.forget_old_moments();
        for (copy, original) in library.redundant_copies() {
            self.was_listed.push((copy, true));
            library.replace_copy(copy, original, now);
        }
        // The game last played comes first, because it may take the place of its variant too.
        self.in_progress.sort_by_cached_key(|(name, _)| u64::from(name != LAST));
        for (name, id) in &self.in_progress {
            if name == LAST || variant_named(name).is_some() {
                library.offer_to_resume(*id, name == LAST, now);
            }
        }
        let mut report = self.report;
        self.was_listed.sort_by_cached_key(|(id, _)| id.0);
        self.was_listed.dedup_by_key(|(id, _)| *id);
        for &(id, was_listed) in &self.was_listed {
            match (was_listed, library.entry(id).is_some_and(GameEntry::is_listed)) {
                (false, true) => report.added += 1,
                (true, true) => report.changed += 1,
                (true, false) => report.removed += 1,
                (false, false) => {}
            }
        }
        report
    }
}
