//! The browser's clock, randomness and storage, as the model's [`World`].

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::original;
use crate::app::date::Date;
use crate::app::world::{OriginalSave, World};
use crate::library::{Change, Health, Row, Storage};

// `Storage` describes these members.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;

    /// The browser's IndexedDB, perhaps with the storage that a host page provides.
    #[wasm_bindgen(typescript_type = "import('../../www/element/storage/backend.ts').Backend")]
    pub type Backend;

    #[wasm_bindgen(method, js_name = read)]
    fn js_read(this: &Backend, prefixes: Array);
    #[wasm_bindgen(method, getter, js_name = isReading)]
    fn js_is_reading(this: &Backend) -> bool;
    #[wasm_bindgen(method, js_name = takeNews)]
    fn js_take_news(this: &Backend) -> Array;
    #[wasm_bindgen(method, js_name = write)]
    fn js_write(this: &Backend, key: &str, text: Option<&str>);
    #[wasm_bindgen(method, getter, js_name = health)]
    fn js_health(this: &Backend) -> String;
    #[wasm_bindgen(method, getter, js_name = hasOldData)]
    fn js_has_old_data(this: &Backend) -> bool;
    #[wasm_bindgen(method, js_name = oldData)]
    fn js_old_data(this: &Backend) -> Array;
    #[wasm_bindgen(method, js_name = removeOldData)]
    fn js_remove_old_data(this: &Backend);
    #[wasm_bindgen(method, getter, js_name = exceededLimit)]
    fn js_exceeded_limit(this: &Backend) -> Option<u32>;
    #[wasm_bindgen(method, js_name = replaceHostText)]
    fn js_replace_host_text(this: &Backend, rows: Array);

    #[wasm_bindgen(method, js_name = originalValue)]
    fn original_value(this: &Backend, key: &str) -> Option<String>;

    /// Notes the player's [`Look`](crate::app::settings::Look) for the next start, whose first
    /// paint comes before the wasm has loaded.
    #[wasm_bindgen(method, js_name = noteLook)]
    pub fn note_look(this: &Backend, look: JsValue);
}

impl Storage for Backend {
    fn read(&self, prefixes: Vec<String>) {
        self.js_read(prefixes.into_iter().map(JsValue::from).collect());
    }

    fn is_reading(&self) -> bool {
        self.js_is_reading()
    }

    fn take_news(&self) -> Vec<Change> {
        changes(self.js_take_news())
    }

    fn write(&self, key: &str, text: Option<&str>) {
        self.js_write(key, text);
    }

    fn health(&self) -> Health {
        match self.js_health().as_str() {
            "saved" => Health::Saved,
            "saving" => Health::Saving,
            "full" => Health::Full,
            "newer" => Health::Newer,
            _ => Health::Failing,
        }
    }

    fn has_old_data(&self) -> bool {
        self.js_has_old_data()
    }

    fn old_data(&self) -> Vec<Row> {
        let rows = changes(self.js_old_data()).into_iter();
        rows.map(|(key, text)| (key, text.unwrap_or_default())).collect()
    }

    fn remove_old_data(&self) {
        self.js_remove_old_data();
    }

    fn exceeded_limit(&self) -> Option<usize> {
        self.js_exceeded_limit().map(|limit| limit as usize)
    }

    fn replace_host_text(&self, rows: Vec<Row>) {
        let pair = |(key, text): Row| Array::of2(&key.into(), &text.into());
        self.js_replace_host_text(rows.into_iter().map(pair).collect());
    }
}

/// From an array of `[key, text]`.
fn changes(pairs: Array) -> Vec<Change> {
    let change = |pair: JsValue| {
        let pair: Array = pair.unchecked_into();
        Some((pair.get(0).as_string()?, pair.get(1).as_string()))
    };
    pairs.into_iter().filter_map(change).collect()
}

pub struct Browser {
    pub backend: Backend,
}

impl World for Browser {
    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn uptime(&self) -> u64 {
        performance_now() as u64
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

    fn original_value(&self, key: &str) -> Option<String> {
        self.backend.original_value(key)
    }

    fn read_original_save(&self, json: &str) -> Option<OriginalSave> {
        original::read(json)
    }
}
