//! The element's attributes, and what a change to them does.

use super::Model;
use super::options::{GameOptions, checked};
use super::phrase::{Phrase, Text};
use super::play::status::Notice;
use super::settings::Theme;
use crate::size_tricks::split;
use crate::store::DERIVED_KEY;

const STORAGE_KEY_LIMIT: usize = 200;

/// `heading` is not among them: the glue shows it before this program has loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    Size,
    Rules,
    Seed,
    Board,
    Replay,
    StorageKey,
    Keys,
    Without,
    Theme,
    Lang,
    Muted,
    ShareUrl,
    /// Internal: the element is the site's top-level page, where links share the one history.
    Site,
    /// Internal: the record in a `#challenge=` link.
    Challenge,
    /// Internal: the number in a `?puzzle=` link.
    Puzzle,
}

impl Attribute {
    /// In the order of the variants.
    const NAMES: [&str; 15] = [
        "size",
        "rules",
        "seed",
        "board",
        "replay",
        "storage-key",
        "keys",
        "without",
        "theme",
        "lang",
        "muted",
        "share-url",
        "data-site",
        "data-challenge",
        "data-puzzle",
    ];

    /// A change to one of these asks for another game.
    const CHOOSING: [Self; 4] = [Self::Size, Self::Rules, Self::Replay, Self::StorageKey];
    /// So does one to these, which name the game.
    const LINKING: [Self; 3] = [Self::Seed, Self::Board, Self::Challenge];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// The attributes' texts, unchecked.
#[derive(Clone, Debug, Default)]
pub struct Attributes(Vec<Option<String>>);

impl Attributes {
    pub fn read(look_up: &dyn Fn(&str) -> Option<String>) -> Self {
        Self(Attribute::NAMES.iter().map(|name| look_up(name)).collect())
    }

    /// The text as it is, even if it is empty.
    pub fn raw(&self, attribute: Attribute) -> Option<&str> {
        self.0.get(attribute as usize)?.as_deref()
    }

    /// Templates write an empty attribute for a missing value, so that counts as none.
    pub fn get(&self, attribute: Attribute) -> Option<&str> {
        self.raw(attribute).filter(|text| !text.trim().is_empty())
    }
}

/// What the attributes ask for. A wrong value is left out.
#[derive(Clone, Debug)]
pub struct Config {
    pub attributes: Attributes,
    /// What is wrong with them.
    faults: Vec<Phrase>,
    pub options: GameOptions,
    pub storage_key: String,
    /// A seed or a board opens a game in the one history, and gets no `storage-key` of its own.
    pub is_site: bool,
    /// Keys play wherever the focus is, and not only inside the element.
    pub page_keys: bool,
    pub theme: Option<Theme>,
    pub muted: bool,
    // Each of these is true unless `without` names it.
    pub undo: bool,
    pub coach: bool,
    pub share: bool,
    pub saving: bool,
    pub learn: bool,
}

impl Config {
    pub fn read(attributes: Attributes) -> Self {
        let mut faults = Vec::new();
        let options =
            GameOptions::read(&|name| attributes.get(name).map(str::to_owned), &mut faults);
        let is_site = attributes.raw(Attribute::Site).is_some()
            && attributes.get(Attribute::StorageKey).is_none();
        let fingerprint = options.fingerprint().filter(|_| !is_site);
        let derived_key = fingerprint.map(|number| format!("{DERIVED_KEY}{number}"));
        let [undo, coach, share, saving, learn] =
            features(attributes.get(Attribute::Without), &mut faults);
        Self {
            options,
            is_site,
            theme: checked(attributes.get(Attribute::Theme), theme, &mut faults),
            storage_key: checked(attributes.get(Attribute::StorageKey), storage_key, &mut faults)
                .or(derived_key)
                .unwrap_or_default(),
            page_keys: checked(attributes.get(Attribute::Keys), page_keys, &mut faults)
                .unwrap_or(false),
            muted: attributes.raw(Attribute::Muted).is_some(),
            undo,
            coach,
            share,
            saving,
            learn,
            faults,
            attributes,
        }
    }

    /// Whether the element keeps to its size or rules when another one switches.
    pub fn is_pinned(&self) -> bool {
        let GameOptions { size, rules, .. } = self.options;
        self.options.fingerprint().is_none() && (size.is_some() || rules.is_some())
    }
}

impl Model {
    /// Takes the attributes as they are now. Returns whether the change asks for another game.
    pub(super) fn configure(&mut self, attributes: Attributes) -> bool {
        let old = std::mem::replace(&mut self.config, Config::read(attributes));
        let faults = &self.config.faults;
        self.notices.retain(|it| !matches!(it, Notice::BadAttribute(it) if !faults.contains(it)));
        for fault in faults.iter().filter(|fault| !old.faults.contains(fault)) {
            self.notices.push(Notice::BadAttribute(fault.clone()));
            self.has_new_notice = true;
        }
        if old.saving != self.config.saving {
            self.switch_saving();
        }
        let has_changed = |&name: &_| old.attributes.raw(name) != self.config.attributes.raw(name);
        self.has_new_link = Attribute::LINKING.iter().any(has_changed);
        self.has_new_link
            || Attribute::CHOOSING.iter().any(has_changed)
            || self.config.saving && !old.saving
    }
}

/// Whether undo, the coach, sharing, saving and learning are on.
fn features(without: Option<&str>, faults: &mut Vec<Phrase>) -> [bool; 5] {
    const NAMES: [&str; 5] = ["undo", "coach", "share", "saving", "learn"];
    let without = split(without.unwrap_or_default(), b' ');
    if let Some(unknown) = without.iter().find(|name| !name.is_empty() && !NAMES.contains(name)) {
        faults.push(Phrase::new(Text::BAD_WITHOUT).quoting(unknown));
    }
    NAMES.map(|name| !without.contains(&name))
}

fn theme(text: &str) -> Result<Theme, Phrase> {
    Theme::from_name(text).ok_or_else(|| Phrase::new(Text::BAD_THEME).quoting(text))
}

fn storage_key(text: &str) -> Result<String, Phrase> {
    if text.len() > STORAGE_KEY_LIMIT {
        return Err(Phrase::new(Text::BAD_STORAGE_KEY).number("limit", STORAGE_KEY_LIMIT as u64));
    }
    Ok(text.to_owned())
}

fn page_keys(text: &str) -> Result<bool, Phrase> {
    match text {
        "page" => Ok(true),
        "focus" => Ok(false),
        _ => Err(Phrase::new(Text::BAD_KEYS).quoting(text)),
    }
}
