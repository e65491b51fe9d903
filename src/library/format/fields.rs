//! Named fields, written as a URL's query is: `kind=own&score=2868`.
//!
//! A reader takes out the fields that it knows. What is left came from a later release.

use std::fmt::{self, Display};

/// Far more than any entry has. Finding a field is a search, so a forged entry with more would be slow.
pub const MOST_FIELDS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(pub Vec<(String, String)>);

impl Fields {
    pub fn parse(text: &str) -> Self {
        Self(form_urlencoded::parse(text.as_bytes()).into_owned().take(MOST_FIELDS).collect())
    }

    /// An empty text is left out, since that is what a missing field reads as.
    pub fn put(&mut self, name: &str, text: &str) {
        if !text.is_empty() {
            self.0.push((name.to_owned(), text.to_owned()));
        }
    }

    pub fn put_number(&mut self, name: &str, number: u64) {
        self.put_numbers(name, if number == 0 { &[] } else { std::slice::from_ref(&number) });
    }

    pub fn put_numbers(&mut self, name: &str, numbers: &[u64]) {
        self.put(name, &numbers.iter().map(u64::to_string).collect::<Vec<_>>().join("."));
    }

    pub fn take(&mut self, name: &str) -> String {
        let index = self.0.iter().position(|(found, _)| found == name);
        index.map(|index| self.0.remove(index).1).unwrap_or_default()
    }

    pub fn take_number(&mut self, name: &str) -> u64 {
        self.take(name).parse().unwrap_or(0)
    }

    pub fn take_numbers(&mut self, name: &str) -> Vec<u64> {
        self.take(name).split('.').filter_map(|number| number.parse().ok()).collect()
    }

    /// Adds those of `other` whose names are not here.
    pub fn add_missing(&mut self, mut other: Self) {
        other.0.retain(|(name, _)| self.0.iter().all(|(ours, _)| ours != name));
        self.0.append(&mut other.0);
    }
}

impl Display for Fields {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (name, text)) in self.0.iter().enumerate() {
            let separator = if index == 0 { "" } else { "&" };
            write!(out, "{separator}{}={}", escape(name), escape(text))?;
        }
        Ok(())
    }
}

/// The text with only letters, digits and `*-._+%` in it.
pub fn escape(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

pub fn unescape(text: &str) -> String {
    Fields::parse(text).0.pop().map(|(name, _)| name).unwrap_or_default()
}
