//! The error for an edition that cannot be read or published.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

/// The English for each key. The studio imports this file too, and has translations of it.
const MESSAGES: &str = include_str!("../../../www/editions/faults.json");
/// How much of a wrong value or name a message repeats.
const QUOTED_CHARACTERS: usize = 40;
/// A library's error can have any length, and the message must still fit in the game's notice.
const DETAIL_CHARACTERS: usize = 200;

/// What is wrong with an edition, for whoever made it. It prints in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditionError {
    /// Names a message in [`MESSAGES`].
    pub(crate) key: &'static str,
    /// The values for that message's placeholders.
    pub(crate) values: BTreeMap<&'static str, String>,
}

impl EditionError {
    pub(crate) fn new(key: &'static str) -> Self {
        Self { key, values: BTreeMap::new() }
    }

    /// `field` is a path such as `tiles.2.image`.
    pub(crate) fn in_field(key: &'static str, field: &str) -> Self {
        Self::new(key).with("field", shortened(field, QUOTED_CHARACTERS))
    }

    pub(crate) fn wrong_value(key: &'static str, field: &str, found: &str) -> Self {
        Self::in_field(key, field).with("found", shortened(found, QUOTED_CHARACTERS))
    }

    pub(crate) fn with(mut self, placeholder: &'static str, value: impl Display) -> Self {
        self.values.insert(placeholder, shortened(&value.to_string(), DETAIL_CHARACTERS));
        self
    }

    /// The template is at fault, rather than the edition.
    #[cfg(feature = "publish")]
    pub(crate) fn damaged_template(cause: impl Display) -> Self {
        Self::new("damaged-template").with("detail", cause)
    }
}

fn shortened(text: &str, limit: usize) -> String {
    let start: String = text.chars().take(limit).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

impl Display for EditionError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let messages: serde_json::Value = serde_json::from_str(MESSAGES).map_err(|_| fmt::Error)?;
        let message = messages[self.key].as_str().unwrap_or(self.key);
        for part in message.split_inclusive('}') {
            let placeholder = part.trim_end_matches('}').split_once('{');
            match placeholder.and_then(|(text, name)| Some((text, self.values.get(name)?))) {
                Some((text, value)) => write!(out, "{text}{value}")?,
                None => out.write_str(part)?,
            }
        }
        Ok(())
    }
}

impl std::error::Error for EditionError {}
