//! A value in a JSON file together with its path, so that an error can name the field.

use serde_json::Value;

use crate::error::EditionError;

const MAX_ADDRESS_LENGTH: usize = 2000;

/// A field that is left out is `null`, and reads as empty.
pub struct Field<'json> {
    pub path: String,
    pub value: &'json Value,
}

impl<'json> Field<'json> {
    pub fn get(&self, key: &str) -> Self {
        let path = if self.path.is_empty() { key.into() } else { format!("{}.{key}", self.path) };
        Self { path, value: &self.value[key] }
    }

    pub fn entries(&self) -> Result<Vec<(&'json str, Self)>, EditionError> {
        match self.value {
            Value::Object(map) => Ok(map.keys().map(|key| (key.as_str(), self.get(key))).collect()),
            _ if self.path.is_empty() => Err(EditionError::new("not-an-object")),
            Value::Null => Ok(Vec::new()),
            _ => Err(EditionError::in_field("field-not-an-object", &self.path)),
        }
    }

    /// Returns the object, or an error if it has a key that is not in `keys`. Keys such as `$schema`
    /// and `$comment` are for editors and people, and are passed over.
    pub fn only_keys(self, keys: &[&str]) -> Result<Self, EditionError> {
        let is_known = |key: &str| keys.contains(&key) || key.starts_with('$');
        match self.entries()?.into_iter().find(|(key, _)| !is_known(key)) {
            Some((_, unknown)) => Err(EditionError::in_field("unknown-field", &unknown.path)
                .with("allowed", keys.join(", "))),
            None => Ok(self),
        }
    }

    /// `limit` is in characters. A JSON number is accepted as text too.
    pub fn untrimmed_text(&self, limit: usize) -> Result<String, EditionError> {
        let text = match self.value {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            _ => return Err(EditionError::in_field("not-a-text", &self.path)),
        };
        if text.chars().count() > limit {
            return Err(EditionError::in_field("too-long", &self.path).with("limit", limit));
        }
        Ok(text)
    }

    /// The text without the white space around it.
    pub fn text(&self, limit: usize) -> Result<String, EditionError> {
        Ok(self.untrimmed_text(limit)?.trim().to_owned())
    }

    pub fn one_of(&self, words: &[&str]) -> Result<String, EditionError> {
        let word =
            self.text(usize::MAX).unwrap_or_else(|_| self.value.to_string()).to_ascii_lowercase();
        if word.is_empty() || words.contains(&word.as_str()) {
            return Ok(word);
        }
        Err(EditionError::wrong_value("not-a-choice", &self.path, &word)
            .with("allowed", words.join(", ")))
    }

    pub fn address(&self) -> Result<String, EditionError> {
        let address = self.text(usize::MAX)?;
        if is_embedded(&address) {
            return Ok(address);
        }
        let scheme = address.split_once(':').map(|(it, _)| it).filter(|it| !it.contains('/'));
        if !matches!(scheme, None | Some("http" | "https" | "blob")) {
            return Err(EditionError::wrong_value("not-an-address", &self.path, &address));
        }
        self.text(MAX_ADDRESS_LENGTH)
    }
}

/// Whether the address is a `data:` URL, which holds the picture itself.
pub fn is_embedded(address: &str) -> bool {
    address.starts_with("data:image/")
}
