//! The element's attributes, as unchecked text. `config.rs` checks them and says what they mean.

/// `heading` and `edition` are not here: TypeScript shows those before the wasm has loaded.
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
    /// Internal: the element is on our own site, and is not embedded in another page.
    Site,
    /// Internal: the record in a `#challenge=` link.
    Challenge,
    /// Internal: the `to` of a link that answers a challenge.
    AnswerTo,
    /// Internal: the name of whoever sent the challenge or the answer.
    From,
    /// Internal: the lesson or puzzle that was open before a reload, with the moves made in it.
    Place,
    /// Internal: the number in a `?puzzle=` link.
    Puzzle,
    /// Internal: why the edition cannot be used.
    EditionError,
    /// Internal: the site was started from an iPhone's Home Screen.
    HomeScreen,
    /// Internal: the site has a new version, which a reload would start.
    Update,
    /// Internal: the site is on a contest server. It is `open` if visitors may open a room there.
    Races,
}

const NAMES: [(Attribute, &str); 25] = [
    (Attribute::Size, "size"),
    (Attribute::Rules, "rules"),
    (Attribute::Seed, "seed"),
    (Attribute::Board, "board"),
    (Attribute::Replay, "replay"),
    (Attribute::StorageKey, "storage-key"),
    (Attribute::Keys, "keys"),
    (Attribute::Without, "without"),
    (Attribute::Theme, "theme"),
    (Attribute::Lang, "lang"),
    (Attribute::Muted, "muted"),
    (Attribute::ShareUrl, "share-url"),
    (Attribute::Goal, "goal"),
    (Attribute::Locked, "locked"),
    (Attribute::Contest, "contest"),
    (Attribute::Site, "data-site"),
    (Attribute::Challenge, "data-challenge"),
    (Attribute::AnswerTo, "data-to"),
    (Attribute::From, "data-from"),
    (Attribute::Place, "data-place"),
    (Attribute::Puzzle, "data-puzzle"),
    (Attribute::EditionError, "data-fault"),
    (Attribute::HomeScreen, "data-home-screen"),
    (Attribute::Update, "data-update"),
    (Attribute::Races, "data-races"),
];

/// The attributes that are present, each with its text.
#[derive(Clone, Debug, Default)]
pub struct Attributes(Vec<(Attribute, String)>);

impl Attributes {
    /// `look_up` gives the text of the attribute with a name.
    pub fn read(look_up: impl Fn(&str) -> Option<String>) -> Self {
        Self(
            NAMES
                .iter()
                .filter_map(|&(attribute, name)| Some((attribute, look_up(name)?)))
                .collect(),
        )
    }

    pub fn has(&self, attribute: Attribute) -> bool {
        self.raw(attribute).is_some()
    }

    /// The text as it is, even if it is empty.
    pub fn raw(&self, wanted: Attribute) -> Option<&str> {
        self.0.iter().find(|(attribute, _)| *attribute == wanted).map(|(_, text)| text.as_str())
    }

    /// The text, unless it is blank. Templates write an empty attribute for a missing value.
    pub fn get(&self, attribute: Attribute) -> Option<&str> {
        self.raw(attribute).filter(|text| !text.trim().is_empty())
    }
}
