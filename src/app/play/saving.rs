//! Keeping the store in step with storage, which other tabs write to as well.

use super::notices::Notice;
use super::state::Play;
use crate::app::context::Context;
use crate::app::effect::{Effect, Event};
use crate::store::{Best, GameId, Last, Refused, Storage};

/// How much of what other tabs have saved an update has to know. Reading everything is slow with a
/// long history, so a move reads only the few keys of its own game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Freshness {
    Nothing,
    CurrentGame,
    Everything,
}

/// What the store says about the game on the board. Comparing two of these shows what another tab,
/// or an import, has changed.
pub struct Snapshot {
    last: Last,
    playing: Option<GameId>,
    /// When the game last changed, and its cursor.
    revision: Option<(u64, u64)>,
    best: Best,
}

impl Play {
    /// `None` while saving is switched off or impossible.
    fn storage<'world>(&self, cx: &Context<'world>) -> Option<&'world dyn Storage> {
        (self.config.features.saving && !self.saving.is_unreadable).then(|| cx.world.storage())
    }

    /// Reads all that storage holds.
    pub(super) fn open_storage(&mut self, cx: &Context) {
        if let Some(storage) = self.storage(cx) {
            self.saving.is_unreadable = self.read_all(storage).is_err();
        }
    }

    fn read_all(&mut self, storage: &dyn Storage) -> Result<(), Refused> {
        self.store.reload(storage.read_all()?);
        self.saving.is_stale = false;
        Ok(())
    }

    /// Takes in what other tabs have saved. Every update starts with this.
    pub fn catch_up(&mut self, needed: Freshness, cx: &mut Context) {
        let Some(storage) = self.storage(cx).filter(|_| self.is_in_page) else { return };
        let needs_everything = match needed {
            // Our unsaved changes are written when this update ends. Everything is read first, so
            // that they do not overwrite another tab's.
            _ if self.store.mirror.has_unsaved() => true,
            Freshness::Nothing => return,
            Freshness::CurrentGame => self.is_dialog_open(),
            Freshness::Everything => true,
        };
        let is_behind = (needs_everything && self.saving.is_stale)
            || !self.store.is_in_step(self.on_board.id(), self.game().variant(), storage);
        if is_behind {
            let before = self.snapshot();
            if self.read_all(storage).is_ok() {
                self.repair(cx);
                self.follow_changes(before, cx);
            }
        }
    }

    /// Follows another tab's write. If its key is known, nothing else has to be read.
    pub(super) fn follow_write(&mut self, key: Option<&str>, cx: &mut Context) {
        let Some(storage) = self.storage(cx) else { return };
        match key.filter(|_| !self.store.mirror.has_unsaved()) {
            Some(key) => {
                let before = self.snapshot();
                self.store.hear_of(
                    key,
                    self.on_board.id(),
                    self.on_board.game().variant(),
                    storage,
                );
                self.follow_changes(before, cx);
            }
            None => {
                self.saving.is_stale = true;
                self.catch_up(Freshness::CurrentGame, cx);
            }
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let head = self.on_board.id().and_then(|id| self.store.head(id));
        Snapshot {
            last: self.store.last(),
            playing: self.store.playing(self.game().variant()).id,
            revision: head.map(|head| (head.played, head.cursor)),
            best: self.store.best(self.game().variant()),
        }
    }

    /// Shows the game that another tab, or an import, has played since `old` was taken.
    pub fn follow_changes(&mut self, old: Snapshot, cx: &mut Context) {
        // Two tabs can each write their best before hearing of the other's. The higher must stay.
        self.store.raise_best(self.game().variant(), old.best);

        let new = self.snapshot();
        let wanted = if new.last != old.last && !new.last.pinned && !self.config.is_pinned() {
            new.last.id
        } else if new.playing != old.playing {
            new.playing
        } else {
            self.on_board.id()
        };
        if new.best != old.best {
            cx.emit(Event::Change);
        }
        if let Some(current) = self.on_board.saved()
            && (wanted != Some(current.id) || new.revision != old.revision)
            && let Some(saved) = wanted.and_then(|id| self.store.game(id))
            && saved != *current
        {
            self.put_saved_on_board(saved);
            self.previous_game = None;
            cx.emit(Event::Change);
        }
    }

    pub(super) fn repair(&mut self, cx: &Context) {
        if self.store.repair(cx.world.now()) {
            self.notices.add(Notice::Damaged);
        }
    }

    /// Keeps the saved data within its limit, and warns the player before games are dropped.
    pub fn make_room(&mut self) {
        if self.config.features.saving && self.store.should_tell_of_room() {
            self.notices.add(Notice::NearlyFull);
        }
        if self.store.is_full() && self.store.make_room(self.on_board.id()) {
            self.notices.add(Notice::Shortened);
        }
    }

    /// Writes the store's changes to storage, and shows a notice for as long as that fails.
    pub(super) fn flush(&mut self, cx: &mut Context) {
        let mut is_saved = false;
        if let Some(storage) = self.storage(cx) {
            if self.store.flush(storage) > 0 {
                // It goes first, so that other elements are up to date when the host hears of this.
                cx.effects.insert(0, Effect::Emit(Event::Saved));
            }
            is_saved = !self.store.mirror.has_unsaved() && !storage.is_failing();
        }
        let problem = if !self.config.features.saving {
            None
        } else if self.store.is_newer() {
            Some(Notice::UnsavedNewer)
        } else {
            (!is_saved).then_some(Notice::Unsaved)
        };
        if problem != self.saving.problem {
            let old = std::mem::replace(&mut self.saving.problem, problem.clone());
            self.notices.remove(|notice| Some(notice) == old.as_ref());
            if let Some(problem) = problem {
                self.notices.add(problem);
            }
        }
    }

    /// The host has switched saving off or on. Nothing that is played in between is ever saved.
    pub(super) fn toggle_saving(&mut self) {
        match self.saving.set_aside.take() {
            Some(mirror) => self.store.mirror = mirror,
            None => self.saving.set_aside = Some(self.store.mirror.clone()),
        }
    }

    /// A removed element may wait long for the garbage collector, so it lets go of the store now.
    /// It reads storage afresh if it comes back.
    pub(super) fn release_memory(&mut self) {
        if self.config.features.saving && !self.saving.is_unreadable {
            self.store.mirror.keep_only_unsaved();
        }
    }
}
