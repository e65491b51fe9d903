//! Merges a file into the library, a part at a time. The whole file is checked before anything changes.

use std::collections::VecDeque;
use std::rc::Rc;

use super::bookmarks::LAST;
use super::entries::Library;
use super::entry::{Entry, Value};
use super::format::file::{self, File, ImportError};
use super::game_entry::{GameEntry, by_seed};
use super::game_id::GameId;
use super::key::{Key, Section, variant_name, variant_named};
use super::kind::Kind;
use super::values::Bookmark;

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
    /// Whether it brought progress in lessons or puzzles.
    pub has_progress: bool,
}

impl Import {
    pub fn new(text: &str, library: &Library) -> Result<Self, ImportError> {
        Ok(Self {
            file: file::read(text, &library.save)?,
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
                let (id, key) = (game.id, Key::game(&library.save, game.id));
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
            (Section::Progress, _) => {
                let key = Key::new(Section::Progress, library.progress_save(), &key.name);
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

impl Library {
    /// Makes another device's game in progress ours, where ours has no moves.
    fn offer_to_resume(&mut self, id: GameId, was_last: bool, now: u64) {
        let Some(variant) = self.variant_of(id).filter(|_| self.is_worth_resuming(id)) else {
            return;
        };
        let is_free = |id: Option<GameId>| {
            id.and_then(|id| self.entry(id)).is_none_or(GameEntry::is_untouched)
        };
        let (playing, last) = (self.playing(variant).id, self.last().id);
        let takes_last = was_last && is_free(last);
        let has_ended = playing != last && !playing.is_some_and(|id| self.is_worth_resuming(id));
        let bookmark = Bookmark { id: Some(id), ..Bookmark::default() };
        if takes_last || is_free(playing) || has_ended {
            self.set_playing(variant, bookmark, now);
        }
        if takes_last {
            self.set_last(bookmark, now);
        }
    }

    /// A record has no id, so loading one makes a game of its own. This finds those that hold nothing
    /// but moves of another game, and gives each with that game.
    fn redundant_copies(&self) -> Vec<(GameId, GameId)> {
        let mut copies = Vec::new();
        for games in by_seed(self.history().collect()) {
            for copy in games.iter().filter(|game| game.is_plain_copy()) {
                // Of two equal copies, every device keeps the same one.
                let rank =
                    |game: &GameEntry| (game.kind != Kind::Loaded, game.figures.turn, game.id);
                let original =
                    games.iter().find(|game| rank(game) > rank(copy) && game.holds(copy));
                copies.extend(original.map(|original| (copy.id, original.id)));
            }
        }
        copies
    }

    fn replace_copy(&mut self, copy: GameId, original: GameId, now: u64) {
        let names = self.variant_of(copy).map(variant_name).into_iter().chain([LAST.to_owned()]);
        for name in names {
            let old = self.bookmark(&name);
            let follow = |id| if id == Some(copy) { Some(original) } else { id };
            let new = Bookmark { id: follow(old.id), previous: follow(old.previous), ..old };
            self.set_bookmark(&name, new, now);
        }
        self.delete(copy);
    }
}

impl GameEntry {
    /// Whether it came from a record, and the player has given it no name or star.
    fn is_plain_copy(&self) -> bool {
        self.kind == Kind::Loaded && self.name.value.is_empty() && !self.star.value
    }

    /// Whether this game has every move that `other` has.
    fn holds(&self, other: &Self) -> bool {
        let (Some(ours), Some(theirs)) = (&self.moves, &other.moves) else { return false };
        let mut both = ours.clone();
        both.join(theirs);
        self.has_moves() && self.start.has_same_tiles(&other.start) && both == *ours
    }
}
