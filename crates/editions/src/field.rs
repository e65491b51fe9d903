//! A part of a JSON file that knows its own path, so that a fault can name it.

use serde_json::Value;

use crate::Fault;

const LONGEST_ADDRESS: usize = 2000;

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

    pub fn entries(&self) -> Result<Vec<(&'json str, Self)>, Fault> {
        match self.value {
            Value::Object(map) => Ok(map.keys().map(|key| (key.as_str(), self.get(key))).collect()),
            _ if self.path.is_empty() => Err(Fault::new("It must be an object, in { }.")),
            Value::Null => Ok(Vec::new()),
            _ => Err(Fault::of(&self.path, "must be an object, in { }")),
        }
    }

    /// The same object, if it has no other keys.
    pub fn with_only(self, keys: &[&str]) -> Result<Self, Fault> {
        match self.entries()?.into_iter().find(|(key, _)| !keys.contains(key)) {
            Some((_, stray)) => {
                Err(Fault::of(&stray.path, format_args!("is none of {}", keys.join(", "))))
            }
            None => Ok(self),
        }
    }

    /// `limit` is in characters. A whole number counts as its digits.
    pub fn exact_text(&self, limit: usize) -> Result<String, Fault> {
        let text = match self.value {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            _ => return Err(Fault::of(&self.path, "must be a text")),
        };
        if text.chars().count() > limit {
            return Err(Fault::of(
                &self.path,
                format_args!("is too long: the limit is {limit} characters"),
            ));
        }
        Ok(text)
    }

    /// Without the spaces around it.
    pub fn text(&self, limit: usize) -> Result<String, Fault> {
        Ok(self.exact_text(limit)?.trim().to_owned())
    }

    pub fn one_of(&self, words: &[&str]) -> Result<String, Fault> {
        let word =
            self.text(usize::MAX).unwrap_or_else(|_| self.value.to_string()).to_ascii_lowercase();
        if word.is_empty() || words.contains(&word.as_str()) {
            return Ok(word);
        }
        Err(Fault::must_be(&self.path, &words.join(" or "), &word))
    }

    pub fn address(&self) -> Result<String, Fault> {
        let address = self.text(usize::MAX)?;
        if is_inside(&address) {
            return Ok(address);
        }
        let scheme = address.split_once(':').map(|(it, _)| it).filter(|it| !it.contains('/'));
        if !matches!(scheme, None | Some("http" | "https" | "blob")) {
            return Err(Fault::must_be(&self.path, "the address of a picture", &address));
        }
        self.text(LONGEST_ADDRESS)
    }
}

/// Whether the address holds the picture itself.
pub fn is_inside(address: &str) -> bool {
    address.starts_with("data:image/")
}
