//! The element's attributes, and what a change to them does.

use super::Model;
use super::options::{GameOptions, checked};
use super::phrase::{Phrase, Text};
use super::play::status::Notice;
use super::settings::Theme;
use crate::board::Tile;
use crate::game::{Seed, Variant};
use crate::store::DERIVED_KEY;

const STORAGE_KEY_LIMIT: usize = 200;
/// Any smaller tile comes within a few moves.
const SMALLEST_GOAL: u64 = 16;

/// `heading` and `edition` are not among them: the glue shows those before this program has loaded.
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
    Goal,
    Locked,
    Contest,
    /// Internal: the element is the site's top-level page, where links share the one history.
    Site,
    /// Internal: the record in a `#challenge=` link.
    Challenge,
    /// Internal: the number in a `?puzzle=` link.
    Puzzle,
    /// Internal: why the edition cannot be used.
    EditionFault,
    /// Internal: the portal holds less saved data than others do.
    SmallSaves,
}

impl Attribute {
    /// In the order of the variants.
    const NAMES: [&str; 20] = [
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
        "goal",
        "locked",
        "contest",
        "data-site",
        "data-challenge",
        "data-puzzle",
        "data-fault",
        "data-small",
    ];

    /// A change to one of these asks for another game.
    const CHOOSING: [Self; 5] =
        [Self::Size, Self::Rules, Self::Replay, Self::StorageKey, Self::Locked];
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
    /// The tile that wins. Records and statistics know only [`Tile::GOAL`].
    pub goal: Tile,
    /// The player stays in the game that `options` describe.
    pub locked: bool,
    // Each of these is true unless `without` names it.
    pub undo: bool,
    pub coach: bool,
    pub share: bool,
    pub saving: bool,
    pub learn: bool,
    pub new: bool,
}

impl Config {
    pub fn read(attributes: Attributes) -> Self {
        let mut faults = Vec::new();
        let mut options =
            GameOptions::read(&|name| attributes.get(name).map(str::to_owned), &mut faults);
        let locked = attributes.raw(Attribute::Locked).is_some();
        if locked {
            let Variant { size, rules } = options.variant_or(Variant::DEFAULT);
            (options.size, options.rules) = (Some(size), Some(rules));
        }
        if let Some(fault) = attributes.get(Attribute::EditionFault) {
            faults.push(Phrase::new(Text::BAD_EDITION).text("value", fault.to_owned()));
        }
        let is_site = attributes.raw(Attribute::Site).is_some()
            && attributes.get(Attribute::StorageKey).is_none();
        let fingerprint = options.fingerprint().filter(|_| !is_site);
        let derived_key = fingerprint.map(|number| format!("{DERIVED_KEY}{number}"));
        let [undo, coach, share, saving, learn, new, _menu] =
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
            goal: checked(attributes.get(Attribute::Goal), goal, &mut faults).unwrap_or(Tile::GOAL),
            locked,
            undo,
            coach,
            share,
            saving,
            learn: learn && !locked,
            new,
            faults,
            attributes,
        }
    }

    /// Whether the player may turn to such a game. Calls to the element's members always may.
    pub fn allows(&self, variant: Variant, seed: &Seed) -> bool {
        !self.locked
            || self.options.variant_or(variant) == variant
                && self.options.seed.as_ref().is_none_or(|ours| ours == seed)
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
        self.store.is_small = self.config.attributes.raw(Attribute::SmallSaves).is_some();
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

/// Whether each is on. `toolbar.css` hides the last two's buttons, from the first paint.
fn features(without: Option<&str>, faults: &mut Vec<Phrase>) -> [bool; 7] {
    const NAMES: [&str; 7] = ["undo", "coach", "share", "saving", "learn", "new", "menu"];
    let without = without.unwrap_or_default().split(' ').collect::<Vec<_>>();
    if let Some(unknown) = without.iter().find(|name| !name.is_empty() && !NAMES.contains(name)) {
        faults.push(Phrase::new(Text::BAD_WITHOUT).quoting(unknown));
    }
    NAMES.map(|name| !without.contains(&name))
}

fn theme(text: &str) -> Result<Theme, Phrase> {
    Theme::from_name(text).ok_or_else(|| Phrase::new(Text::BAD_THEME).quoting(text))
}

fn goal(text: &str) -> Result<Tile, Phrase> {
    let value = text.trim().parse().ok().filter(|&value| value >= SMALLEST_GOAL);
    value.and_then(Tile::from_value).ok_or_else(|| Phrase::new(Text::BAD_GOAL).quoting(text))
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
