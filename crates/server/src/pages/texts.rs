//! The pages' words, in the game's languages. The translations in `texts` are model-made.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::LazyLock;

use axum::extract::{FromRequestParts, Query};
use axum::http::request::Parts;
use maud::{Markup, Render, html};
use rust_embed::Embed;
use serde::Deserialize;

type Table = HashMap<String, String>;

#[derive(Embed)]
#[folder = "texts"]
struct Files;

static TABLES: LazyLock<HashMap<String, Table>> = LazyLock::new(|| {
    let read = |name: &str| serde_json::from_slice(&Files::get(name)?.data).ok();
    let table = |name: &str| (name.replace(".json", ""), read(name).expect("a table of texts"));
    Files::iter().map(|name| table(&name)).collect()
});

/// A handler with this argument gets the first language in `?lang=de-AT,en` that there is.
#[derive(Clone, Copy)]
pub struct Texts {
    pub language: &'static str,
    table: &'static Table,
}

#[derive(Deserialize)]
struct Wanted {
    lang: String,
}

impl<State: Sync> FromRequestParts<State> for Texts {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &State) -> Result<Self, Infallible> {
        let wanted = Query::<Wanted>::try_from_uri(&parts.uri).map(|it| it.lang.to_lowercase());
        let wanted = wanted.unwrap_or_default() + ",en";
        let mut codes = wanted.split(',').filter_map(|tag| tag.split(['-', '_']).next());
        let known = codes.find_map(|code| TABLES.get_key_value(code));
        let (language, table) = known.expect("there is a table for English");
        Ok(Self { language, table })
    }
}

impl Texts {
    pub fn languages() -> Vec<&'static str> {
        let mut codes: Vec<_> = TABLES.keys().map(String::as_str).collect();
        codes.sort_unstable();
        codes
    }

    /// A test checks that every key in the source has a text in every language.
    pub fn word(self, key: &'static str) -> &'static str {
        self.table.get(key).map_or(key, String::as_str)
    }

    /// A text with markup in the place of each `{name}`.
    pub fn say(self, key: &'static str, values: &[(&str, &dyn Render)]) -> Markup {
        html! {
            @for (index, part) in self.word(key).split(['{', '}']).enumerate() {
                @match values.iter().find(|(name, _)| index % 2 == 1 && *name == part) {
                    Some((_, value)) => (value.render()),
                    None => (part),
                }
            }
        }
    }

    /// A text with one placeholder, for an attribute, which can hold no markup.
    pub fn plain(self, key: &'static str, name: &str, value: &str) -> String {
        self.word(key).replace(&format!("{{{name}}}"), value)
    }
}
