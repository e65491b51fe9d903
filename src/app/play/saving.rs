//! Keeping the library in step with storage, which other tabs write to as well.

use super::notices::Notice;
use super::state::Play;
use crate::app::context::Context;
use crate::app::effect::Event;
use crate::game::Marks;
use crate::library::{Best, Extent, Figures, GameId, Health, Library};

/// What the library says about the game on the board. Comparing two of these shows what another tab,
/// or an import, has changed.
pub struct Snapshot {
    /// The games that the two bookmarks name. A bookmark can arrive before its game, and counts only
    /// from then on.
    last: Option<GameId>,
    playing: Option<GameId>,
    /// When the game was last played, and how it stands.
    game: Option<(u64, Figures, Marks)>,
    best: Best,
}

impl Play {
    /// Whether the library on show is the stored one, and not a copy to play in without saving.
    pub(super) fn is_saving(&self) -> bool {
        self.saving.set_aside.is_none()
    }

    /// Whether storage has nothing more to give, though old data may still have to be migrated.
    pub fn has_read_history(&self) -> bool {
        !self.is_saving() || self.library.extent_read() == Extent::Everything
    }

    /// Whether a game is on the board, and every other one is known too.
    pub fn is_ready(&self) -> bool {
        self.is_playable() && self.has_read_history()
    }

    /// Whether `merge_other_formats` or `fit_host_text` has work to do.
    pub fn needs_upkeep(&self) -> bool {
        self.saving.needs_upkeep
    }

    pub(super) fn stored_library(&mut self) -> &mut Library {
        self.saving.set_aside.as_mut().unwrap_or(&mut self.library)
    }

    /// Reads all that storage holds, for the first time or again.
    pub(super) fn read_storage(&mut self, cx: &Context) {
        if self.config.features.saving {
            self.stored_library().start_reading(cx.world.storage());
        }
    }

    /// Takes in what has been read, and what other tabs have saved. Every update starts with this.
    pub fn catch_up(&mut self, cx: &mut Context) {
        if self.is_in_page {
            let before = self.snapshot();
            self.stored_library().receive(cx.world.storage());
            self.follow_changes(before, cx);
            self.open_game_if_loaded(cx);
        }
    }

    /// Brings in what does not come as rows: the figures in a host's text, and what an earlier release
    /// saved. Both wait until all rows have been read.
    pub fn merge_other_formats(&mut self, cx: &mut Context) {
        self.stored_library().merge_tables();
        let storage = cx.world.storage();
        if self.config.features.saving
            && self.stored_library().extent_read() == Extent::Everything
            && storage.has_old_data()
        {
            let before = self.snapshot();
            self.stored_library().migrate(storage);
            self.follow_changes(before, cx);
            self.open_game_if_loaded(cx);
        }
    }

    pub fn fit_host_text(&mut self, cx: &Context) {
        if self.is_saving() && self.is_ready() {
            self.library.fit_host_text(cx.world.storage());
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let entry = self.on_board.id().and_then(|id| self.library.entry(id));
        let has_arrived = |&id: &GameId| self.library.entry(id).is_some();
        Snapshot {
            last: self.library.last().id.filter(has_arrived),
            playing: self.library.playing(self.game().variant()).id.filter(has_arrived),
            game: entry.map(|entry| (entry.played, entry.figures, entry.marks)),
            best: self.library.best(self.game().variant()),
        }
    }

    /// Shows the game that another tab, or an import, has played since `old` was taken.
    pub fn follow_changes(&mut self, old: Snapshot, cx: &mut Context) {
        let new = self.snapshot();
        let follows_last = !self.library.last().pinned && !self.config.is_pinned();
        let wanted = if new.last != old.last && follows_last {
            new.last
        } else if new.playing != old.playing {
            new.playing
        } else {
            self.on_board.id()
        };
        if new.best != old.best && self.is_playable() {
            cx.emit(Event::Change);
        }
        if let Some(current) = self.on_board.saved()
            && (wanted != Some(current.id) || new.game != old.game)
            && let Some(saved) = wanted.and_then(|id| self.library.game(id))
            && saved != *current
        {
            self.put_saved_on_board(saved);
            self.previous_game = None;
            cx.emit(Event::Change);
        }
    }

    /// Writes the library's changes to storage, and shows a notice for as long as that fails.
    pub(super) fn flush(&mut self, cx: &Context) {
        let (storage, is_saving) = (cx.world.storage(), self.is_saving());
        if is_saving {
            self.library.flush(storage);
        }
        if self.library.take_news_of_damage() {
            self.notices.add(Notice::Damaged);
        }
        self.saving.needs_upkeep = self.config.features.saving
            && (storage.has_old_data()
                || self.library.has_tables()
                || storage.exceeded_limit().is_some());
        let problem = match is_saving.then(|| storage.health()) {
            None | Some(Health::Saved | Health::Saving) => None,
            Some(Health::Full) => Some(Notice::StorageFull),
            Some(Health::Failing) => Some(Notice::Unsaved),
            Some(Health::Newer) => Some(Notice::UnsavedNewer),
        };
        if problem != self.saving.problem {
            let old = std::mem::replace(&mut self.saving.problem, problem.clone());
            self.notices.remove(|notice| Some(notice) == old.as_ref());
            if let Some(problem) = problem {
                self.notices.add(problem);
            }
        }
    }

    /// The host has switched saving off. Play goes on in a copy of the library that is never saved.
    pub(super) fn stop_saving(&mut self) {
        if self.is_saving() {
            self.saving.set_aside = Some(self.library.clone());
        }
    }
}
