//! Keeping the store in step with storage, which other tabs write to as well.

use super::status::Notice;
use crate::app::{Command, Effect, Event, Message, Model, World};
use crate::store::{Best, Kind, Last, Mirror, Refused, Storage};

#[derive(Default)]
pub struct Saving {
    /// It could not be opened. What is there is unknown, and so must never be replaced.
    is_unreadable: bool,
    /// Somebody has written since everything was last read.
    is_stale: bool,
    /// Why the game is not being saved, even if the player has dismissed the notice.
    fault: Option<Notice>,
    /// While saving is off, what the store held before. Play goes on in a copy that is never saved.
    set_aside: Option<Mirror>,
}

/// What the store says of the game on the board, to compare before and after others change it.
pub struct Bookmark {
    last: Last,
    playing: u64,
    /// Every change to a game makes the first later.
    played_and_cursor: Option<(u64, u64)>,
    best: Best,
}

impl Model {
    fn storage<'world>(&self, world: &'world dyn World) -> Option<&'world dyn Storage> {
        (self.config.saving && !self.saving.is_unreadable).then(|| world.storage())
    }

    /// Reads all that storage holds, before a game is opened.
    pub(in crate::app) fn open_storage(&mut self, world: &dyn World) {
        if let Some(storage) = self.storage(world) {
            self.saving.is_unreadable = self.read_all(storage).is_err();
        }
    }

    fn read_all(&mut self, storage: &dyn Storage) -> Result<(), Refused> {
        self.store.reload(storage.read_all()?);
        self.saving.is_stale = false;
        Ok(())
    }

    /// Takes in what others have saved, as far as `message` needs it.
    pub(in crate::app) fn catch_up(&mut self, message: &Message, world: &dyn World) {
        let Some(storage) = self.storage(world) else { return };
        let is_waiting = self.store.mirror.has_unsaved();
        if let (Message::StorageChanged(Some(key)), false) = (message, is_waiting) {
            match world.late_updates() {
                Some(late) => return (late.hear_of)(self, key, storage),
                None => self.effects.push(Effect::LoadLateCode),
            }
        }
        self.saving.is_stale |= matches!(message, Message::StorageChanged(_));
        // A move needs only its own game to be fresh, which is much cheaper than reading all.
        let needs_all = match message {
            // Opening a game reads everything anyway.
            Message::Added(_) => return,
            // Changes that are waiting will be written at the end of this update.
            _ if is_waiting => true,
            Message::Removed | Message::Redraw => return,
            _ if self.dialog.is_open() => true,
            Message::Input(command) | Message::FromProgram(command) => !matches!(
                command,
                Command::Move(_) | Command::KeepMoving(_) | Command::Undo | Command::Redo
            ),
            Message::Reply(_) | Message::StorageChanged(_) => false,
            _ => true,
        };
        if needs_all && self.saving.is_stale || !self.store.is_in_step(&self.current, storage) {
            let bookmark = self.bookmark();
            if self.read_all(storage).is_ok() {
                self.repair(world);
                self.follow(bookmark);
            }
        }
    }

    /// Follows another tab's write to one key, without reading everything.
    pub(in crate::app) fn hear_of(&mut self, key: &str, storage: &dyn Storage) {
        let bookmark = self.bookmark();
        self.store.hear_of(key, &self.current, storage);
        self.follow(bookmark);
    }

    pub(in crate::app) fn bookmark(&self) -> Bookmark {
        Bookmark {
            last: self.store.last(),
            playing: self.store.playing(self.game().variant()).id,
            played_and_cursor: self.store.head(self.current.id).map(|it| (it.played, it.cursor)),
            best: self.store.best(self.game().variant()),
        }
    }

    /// Goes to the game that another tab, or an import, has played since `old`.
    pub(in crate::app) fn follow(&mut self, old: Bookmark) {
        // Two tabs can each write their best before hearing of the other's.
        self.store.raise_best(self.game().variant(), old.best);

        let new = self.bookmark();
        let wanted = if new.last != old.last && !new.last.pinned && !self.config.is_pinned() {
            new.last.id
        } else if new.playing != old.playing {
            new.playing
        } else {
            self.current.id
        };
        if new.best != old.best {
            self.emit(Event::Change);
        }
        if (wanted != self.current.id || new.played_and_cursor != old.played_and_cursor)
            && self.current.kind != Kind::Watching
            && let Some(saved) = self.store.game(wanted)
            && saved != self.current
        {
            self.put_on_board(saved);
            self.way_back = None;
            self.emit(Event::Change);
        }
    }

    pub(super) fn repair(&mut self, world: &dyn World) {
        if self.store.repair(world.now()) {
            self.notify(Notice::Damaged);
        }
    }

    /// Writes the store's changes. The notice that they are not being kept comes and goes with
    /// its cause.
    pub(in crate::app) fn flush(&mut self, world: &dyn World) {
        let mut is_saved = !self.config.saving;
        if let Some(storage) = self.storage(world) {
            if self.store.flush(storage) > 0 {
                // Other elements are up to date by the time that the host hears of the change.
                self.effects.insert(0, Effect::Emit(Event::Saved));
            }
            is_saved = !self.store.mirror.has_unsaved() && !storage.is_failing();
        }
        let fault = match is_saved {
            _ if self.store.is_newer() && self.config.saving => Some(Notice::UnsavedNewer),
            false => Some(Notice::Unsaved),
            true => None,
        };
        if fault != self.saving.fault {
            let old = std::mem::replace(&mut self.saving.fault, fault.clone());
            self.notices.retain(|notice| Some(notice) != old.as_ref());
            if let Some(fault) = fault {
                self.notify(fault);
            }
        }
    }

    /// `without` has switched saving off or on. Nothing that is played in between is ever saved.
    pub(in crate::app) fn switch_saving(&mut self) {
        match self.saving.set_aside.take() {
            Some(mirror) => self.store.mirror = mirror,
            None => self.saving.set_aside = Some(self.store.mirror.clone()),
        }
    }

    /// A removed element may wait long for the garbage collector, and reads storage afresh if it
    /// comes back.
    pub(in crate::app) fn release_memory(&mut self) {
        if self.config.saving && !self.saving.is_unreadable {
            self.store.mirror.keep_only_unsaved();
        }
    }
}
