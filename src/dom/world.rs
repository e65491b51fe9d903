//! The clock, the randomness and the storage that the pure modules do without.

use std::cell::Cell;

use js_sys::Object;
use wasm_bindgen::prelude::*;

use super::original;
use super::split::RareCode;
use super::values::get;
use crate::app::late::{LateUpdates, RareUpdates};
use crate::app::play::start::OriginalSave;
use crate::app::{Date, World};
use crate::store::{Entry, Refused, Storage};

#[wasm_bindgen]
extern "C" {
    /// localStorage or a host's own, as `www/element/storage/backend.ts` declares it.
    pub type Backend;

    #[wasm_bindgen(method, catch, js_name = read)]
    fn entries(this: &Backend) -> Result<Object, JsValue>;

    #[wasm_bindgen(method, catch, js_name = get)]
    fn get_item(this: &Backend, key: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(method, catch, js_name = write)]
    fn set_item(this: &Backend, key: &str, value: Option<&str>) -> Result<(), JsValue>;

    #[wasm_bindgen(method, getter, js_name = isFailing)]
    fn failing(this: &Backend) -> bool;

    /// Notes the player's look for the next start, which paints before this program has loaded.
    #[wasm_bindgen(method, js_name = noteLook)]
    pub fn note_look(this: &Backend, look: &Object);
}

impl Storage for Backend {
    fn read_all(&self) -> Result<Vec<Entry>, Refused> {
        let entries = self.entries().map_err(|_| Refused)?;
        let entry = |key: JsValue| {
            let key = key.as_string()?;
            get(&entries, &key).as_string().map(|value| (key, value))
        };
        Ok(Object::keys(&entries).into_iter().filter_map(entry).collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        self.get_item(key).map_err(|_| Refused)
    }

    fn write(&self, key: &str, value: Option<&str>) -> Result<(), Refused> {
        self.set_item(key, value).map_err(|_| Refused)
    }

    fn is_failing(&self) -> bool {
        self.failing()
    }
}

pub struct Browser {
    pub backend: Backend,
    pub late_updates: Cell<Option<&'static LateUpdates>>,
    pub rare_code: Cell<Option<&'static RareCode>>,
}

impl World for Browser {
    fn now(&self) -> u64 {
        now()
    }

    fn today(&self) -> Date {
        today()
    }

    fn random(&self) -> u64 {
        // A seed guards nothing, so it needs no `crypto`.
        (js_sys::Math::random() * (1u64 << f64::MANTISSA_DIGITS) as f64) as u64
    }

    fn storage(&self) -> &dyn Storage {
        &self.backend
    }

    fn original_save(&self, pasted: Option<&str>) -> OriginalSave {
        original::read(&self.backend, pasted)
    }

    fn rare_updates(&self) -> Option<&RareUpdates> {
        self.rare_code.get().map(|code| &code.updates)
    }

    fn late_updates(&self) -> Option<&LateUpdates> {
        self.late_updates.get()
    }
}

pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    let [year, month, day] = [now.get_full_year(), now.get_month() + 1, now.get_date()];
    Date { year: year.into(), month: month.into(), day: day.into() }
}
