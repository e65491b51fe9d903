//! What the host page asks for with the element's attributes. `docs/embedding.md` lists them.

use super::attributes::{Attribute, Attributes};
use super::options::{GameOptions, OptionTexts, checked};
use super::phrase::{Phrase, Text};
use super::settings::Theme;
use crate::board::Tile;
use crate::game::{SMALLEST_GOAL, Variant};
use crate::library::{LINK_SAVE, Start};

const STORAGE_KEY_LIMIT: usize = 200;

/// The checked attributes. One with a wrong value counts as absent, and is named in `errors`.
#[derive(Clone, Debug)]
pub struct Config {
    pub attributes: Attributes,
    pub errors: Vec<Phrase>,
    pub options: GameOptions,
    pub storage_key: String,
    /// This is our own site. A link with a seed or a board then opens its game in the player's one
    /// history. Anywhere else such a game is saved under a `storage_key` of its own.
    pub is_site: bool,
    /// Keys play wherever the focus is, and not only inside the element.
    pub page_keys: bool,
    pub theme: Option<Theme>,
    pub muted: bool,
    /// The tile that wins, if the host has chosen one.
    pub goal: Option<Tile>,
    /// The player must stay in the game that `options` describe.
    pub locked: bool,
    pub features: Features,
}

/// Each of these is on unless the `without` attribute names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Features {
    pub undo: bool,
    pub coach: bool,
    pub share: bool,
    pub saving: bool,
    pub learn: bool,
    pub new_game: bool,
}

impl Config {
    pub fn read(attributes: Attributes) -> Self {
        let errors = &mut Vec::new();
        let texts = OptionTexts {
            size: attributes.get(Attribute::Size),
            rules: attributes.get(Attribute::Rules),
            seed: attributes.get(Attribute::Seed),
            board: attributes.get(Attribute::Board),
        };
        let mut options = GameOptions::read(texts, errors);
        let locked = attributes.has(Attribute::Locked);
        if locked {
            let variant = options.variant_or(Variant::DEFAULT);
            options.size = Some(variant.size);
            options.rules = Some(variant.rules);
        }
        if let Some(error) = attributes.get(Attribute::EditionError) {
            errors.push(Phrase::new(Text::BAD_EDITION).text("value", error.to_owned()));
        }
        let mut features = Features::read(attributes.get(Attribute::Without), errors);
        features.learn &= !locked;

        let named_key = attributes.get(Attribute::StorageKey);
        let is_site = attributes.has(Attribute::Site) && named_key.is_none();
        let fingerprint = options.fingerprint().filter(|_| !is_site);
        let derived_key = fingerprint.map(|number| format!("{LINK_SAVE}{number}"));
        Self {
            theme: checked(attributes.get(Attribute::Theme), theme, errors),
            storage_key: checked(named_key, storage_key, errors)
                .or(derived_key)
                .unwrap_or_default(),
            page_keys: checked(attributes.get(Attribute::Keys), page_keys, errors).unwrap_or(false),
            goal: checked(attributes.get(Attribute::Goal), goal, errors),
            muted: attributes.has(Attribute::Muted),
            errors: std::mem::take(errors),
            options,
            is_site,
            locked,
            features,
            attributes,
        }
    }

    /// Whether `locked` lets the player turn to such a game. The element's methods always may.
    pub fn allows(&self, start: &Start) -> bool {
        let is_the_locked_game = self.options.variant_or(start.variant) == start.variant
            && (self.options.seed.is_none() || self.options.seed == start.seed);
        !self.locked || is_the_locked_game
    }

    /// Whether the host has fixed the size or the rules. Such an element keeps to them when the
    /// player switches to another variant in some other tab.
    pub fn is_pinned(&self) -> bool {
        let options = &self.options;
        options.fingerprint().is_none() && (options.size.is_some() || options.rules.is_some())
    }

    /// Whether the attributes now name another seed, board or challenge than `old` did.
    pub fn has_other_link_than(&self, old: &Self) -> bool {
        self.differs_from(old, &[Attribute::Seed, Attribute::Board, Attribute::Challenge])
    }

    /// Whether the change from `old` means that another game has to be opened.
    pub fn asks_for_other_game_than(&self, old: &Self) -> bool {
        use Attribute::{Locked, Replay, Rules, Size, StorageKey};
        self.has_other_link_than(old)
            || self.differs_from(old, &[Size, Rules, Replay, StorageKey, Locked])
            || (self.features.saving && !old.features.saving)
    }

    fn differs_from(&self, old: &Self, attributes: &[Attribute]) -> bool {
        attributes.iter().any(|&it| self.attributes.raw(it) != old.attributes.raw(it))
    }
}

impl Features {
    fn read(without: Option<&str>, errors: &mut Vec<Phrase>) -> Self {
        let mut features = Self {
            undo: true,
            coach: true,
            share: true,
            saving: true,
            learn: true,
            new_game: true,
        };
        let mut unknown = None;
        for name in without.unwrap_or_default().split(' ') {
            match name {
                "undo" => features.undo = false,
                "coach" => features.coach = false,
                "share" => features.share = false,
                "saving" => features.saving = false,
                "learn" => features.learn = false,
                "new" => features.new_game = false,
                // `toolbar.css` hides the menu's button, and nothing else depends on it.
                "menu" | "" => {}
                _ => unknown = unknown.or(Some(name)),
            }
        }
        errors.extend(unknown.map(|name| Phrase::new(Text::BAD_WITHOUT).quoting(name)));
        features
    }
}

fn theme(text: &str) -> Result<Theme, Phrase> {
    Theme::from_name(text).ok_or_else(|| Phrase::new(Text::BAD_THEME).quoting(text))
}

fn goal(text: &str) -> Result<Tile, Phrase> {
    let tile = text.trim().parse().ok().and_then(Tile::from_value);
    tile.filter(|&tile| tile >= SMALLEST_GOAL)
        .ok_or_else(|| Phrase::new(Text::BAD_GOAL).quoting(text))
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
