//! Keeps the model's vault in step with real storage, which other tabs write to as well.

use std::cell::Cell;

use js_sys::Object;
use wasm_bindgen::prelude::*;

use crate::app::{Message, Model};
use crate::dom::browser::Browser;
use crate::dom::host::{Shelf, entries, get, properties, set};
use crate::store::{Entry, Vault};

/// The `storage` event reaches other tabs only. This one is for other elements on the page.
pub const SAVED_EVENT: &str = "game-2048-saved";

pub struct Storage {
    /// `None` if saving is off, or if what is there cannot be read and so must not be replaced.
    shelf: Option<Shelf>,
    /// Somebody has written since everything was last read.
    stale: Cell<bool>,
}

impl Storage {
    pub fn open(shelf: Option<Shelf>) -> (Self, Vault) {
        let stored = shelf.as_ref().and_then(|shelf| shelf.read().ok());
        let storage = Self { shelf: shelf.filter(|_| stored.is_some()), stale: Cell::new(false) };
        (storage, Vault::new(stored.as_ref().map(entries).unwrap_or_default()))
    }

    pub fn mark_stale(&self) {
        self.stale.set(true);
    }

    /// Asks storage itself, because a frozen tab misses events.
    pub fn is_in_step(&self, model: &Model) -> bool {
        let Some(shelf) = &self.shelf else { return true };
        model.store.watched_keys(&model.current).iter().all(|key| match shelf.get(key) {
            Ok(stored) => model.store.vault.knows(key, stored.as_deref()),
            Err(_) => true,
        })
    }

    /// Everything stored, if that may differ from what the model has.
    pub fn news(&self, model: &Model) -> Option<Vec<Entry>> {
        let has_news = self.stale.replace(false) || !self.is_in_step(model);
        Some(entries(&self.shelf.as_ref().filter(|_| has_news)?.read().ok()?))
    }

    /// Writes what the model has changed. Returns whether anything was written.
    pub fn flush(&self, model: &mut Model) -> bool {
        let mut wrote = false;
        let complete = model.store.flush(&mut |key, value| {
            let taken = self.shelf.as_ref().is_some_and(|shelf| shelf.write(key, value).is_ok());
            wrote |= taken;
            taken
        });
        if !complete && model.config.saving {
            model.update(Message::SaveFailed, &Browser);
        }
        wrote
    }
}

pub fn everything(model: &Model) -> Object {
    let entries = model.store.vault.starting_with("").iter();
    pack(model, &mut entries.map(|(key, value)| (key.as_str(), Some(value.as_str()))))
}

pub fn carry(model: &Model) -> Object {
    pack(model, &mut model.store.vault.unsaved())
}

fn pack(model: &Model, entries: &mut dyn Iterator<Item = (&str, Option<&str>)>) -> Object {
    let (packed, values) = (Object::new(), Object::new());
    for (key, value) in entries {
        set(&values, key, &value.into());
    }
    set(&packed, "entries", &values);
    set(&packed, "storageKey", &model.config.storage_key.as_str().into());
    set(&packed, "undo", &model.config.undo.into());
    set(&packed, "coach", &model.config.coach.into());
    set(&packed, "share", &model.config.share.into());
    set(&packed, "game", &(model.current.id as f64).into());
    packed
}

/// Puts back what [`carry`] took out, and returns its game.
pub fn unpack(carried: &JsValue, vault: &mut Vault) -> Option<u64> {
    let entries = Some(get(carried, "entries")).filter(JsValue::is_object)?;
    for (key, value) in properties(entries.unchecked_ref()) {
        vault.put(&key, value);
    }
    get(carried, "game").as_f64().map(|id| id as u64)
}
