//! The browser's clock, randomness and storage, as the model's [`World`].

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::original;
use crate::app::date::Date;
use crate::app::world::{OriginalSave, World};
use crate::store::{Entry, Refused, Storage};

#[wasm_bindgen]
extern "C" {
    /// localStorage, or the storage that a host page provides.
    #[wasm_bindgen(typescript_type = "import('../../www/element/storage/backend.ts').Backend")]
    pub type Backend;

    #[wasm_bindgen(method, catch, js_name = read)]
    fn entries(this: &Backend) -> Result<Object, JsValue>;

    #[wasm_bindgen(method, catch, js_name = get)]
    fn get_item(this: &Backend, key: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(method, catch, js_name = write)]
    fn set_item(this: &Backend, key: &str, value: Option<&str>) -> Result<(), JsValue>;

    #[wasm_bindgen(method, getter, js_name = isFailing)]
    fn failing(this: &Backend) -> bool;

    /// Notes the player's [`Look`](crate::app::settings::Look) for the next start, whose first
    /// paint comes before the wasm has loaded.
    #[wasm_bindgen(method, js_name = noteLook)]
    pub fn note_look(this: &Backend, look: JsValue);
}

impl Storage for Backend {
    fn read_all(&self) -> Result<Vec<Entry>, Refused> {
        let entry = |pair: JsValue| {
            let pair: Array = pair.unchecked_into();
            Some((pair.get(0).as_string()?, pair.get(1).as_string()?))
        };
        let entries = self.entries().map_err(|_| Refused)?;
        Ok(Object::entries(&entries).into_iter().filter_map(entry).collect())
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
}

impl World for Browser {
    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn today(&self) -> Date {
        let now = js_sys::Date::new_0();
        let [year, month, day] = [now.get_full_year(), now.get_month() + 1, now.get_date()];
        Date { year: year.into(), month: month.into(), day: day.into() }
    }

    fn random(&self) -> u64 {
        getrandom::u64().unwrap_or_else(|_| wasm_bindgen::throw_str("the browser has no `crypto`"))
    }

    fn storage(&self) -> &dyn Storage {
        &self.backend
    }

    fn read_original_save(&self, json: &str) -> Option<OriginalSave> {
        original::read(json)
    }
}
