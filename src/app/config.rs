//! Turns unchecked text from attributes, URLs and method calls into what the model takes.

use super::phrase::Phrase;
use crate::board::{Board, Direction, GridError, Size, Tile};
use crate::game::{Game, Record, Rules, Seed, SeedError, Variant};
use crate::hash::fnv1a;
use crate::store::DERIVED_KEY;
use crate::text::split;

/// The rules also take 2×2, which is for exact tests and no fun.
pub const SMALLEST_SIDE: usize = 3;
const STORAGE_KEY_LIMIT: usize = 200;
pub const THEMES: [&str; 4] = ["classic", "dark", "high-contrast", "colour-blind"];
const FEATURES: [&str; 4] = ["undo", "coach", "share", "saving"];

/// Looks up an attribute or an option by name.
pub type Source<'a> = &'a dyn Fn(&str) -> Option<String>;

/// What is asked of a new game. What is left out is as before, or random.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub size: Option<Size>,
    pub rules: Option<Rules>,
    pub seed: Option<Seed>,
    pub board: Option<Board>,
}

impl Setup {
    /// Leaves out what is wrong, and adds a phrase for it to `faults`.
    pub fn read(source: Source, faults: &mut Vec<Phrase>) -> Self {
        let size = checked(source("size"), size, faults);
        let board = checked(source("board"), board, faults);
        Self {
            size: board.map(|board| board.size()).or(size),
            rules: checked(source("rules"), rules, faults),
            seed: checked(source("seed"), seed, faults).flatten(),
            board,
        }
    }

    pub fn variant_or(&self, other: Variant) -> Variant {
        Variant { size: self.size.unwrap_or(other.size), rules: self.rules.unwrap_or(other.rules) }
    }

    /// Tells one chosen game from another. `None` if the game is left to chance.
    pub fn fingerprint(&self) -> Option<u64> {
        let seed = self.seed.as_ref().map_or("", Seed::as_str);
        let variant = self.variant_or(Variant::DEFAULT);
        let mut bytes = vec![variant.size.side() as u8, variant.rules as u8];
        for cell in self.board.as_ref().map_or(&[][..], Board::cells) {
            bytes.push(Tile::to_byte(*cell));
        }
        bytes.extend_from_slice(seed.as_bytes());
        (self.seed.is_some() || self.board.is_some()).then(|| fnv1a(&bytes))
    }
}

/// What the element's attributes ask for.
#[derive(Clone, Debug)]
pub struct Config {
    pub setup: Setup,
    pub storage_key: String,
    /// Keys play wherever the focus is, and not only inside the element.
    pub page_keys: bool,
    pub undo: bool,
    pub coach: bool,
    pub share: bool,
    pub saving: bool,
    pub replay: Option<Game>,
}

impl Config {
    pub fn read(attribute: Source, faults: &mut Vec<Phrase>) -> Self {
        // Templates write an empty attribute for a missing value.
        let source = |name: &str| attribute(name).filter(|text| !text.trim().is_empty());
        let setup = Setup::read(&source, faults);
        let derived_key =
            setup.fingerprint().map(|fingerprint| format!("{DERIVED_KEY}{fingerprint}"));
        let without = source("without").unwrap_or_default();
        let mut without = split(&without, b' ');
        without.retain(|name| !name.is_empty());
        if let Some(unknown) = without.iter().find(|name| !FEATURES.contains(name)) {
            faults.push(Phrase::new("bad-without").quoting(unknown));
        }
        if let Some(theme) = source("theme").filter(|theme| !THEMES.contains(&theme.as_str())) {
            faults.push(Phrase::new("bad-theme").quoting(&theme));
        }
        Self {
            setup,
            storage_key: checked(source("storage-key"), storage_key, faults)
                .or(derived_key)
                .unwrap_or_default(),
            page_keys: checked(source("keys"), page_keys, faults).unwrap_or(false),
            undo: !without.contains(&"undo"),
            coach: !without.contains(&"coach"),
            share: !without.contains(&"share"),
            saving: !without.contains(&"saving"),
            replay: checked(source("replay"), game, faults),
        }
    }

    /// Whether the element keeps to its size or rules when another one switches.
    pub fn is_pinned(&self) -> bool {
        let Setup { size, rules, .. } = self.setup;
        self.setup.fingerprint().is_none() && (size.is_some() || rules.is_some())
    }
}

fn checked<T>(
    text: Option<String>,
    parse: fn(&str) -> Result<T, Phrase>,
    faults: &mut Vec<Phrase>,
) -> Option<T> {
    parse(&text?).map_err(|fault| faults.push(fault)).ok()
}

fn size(text: &str) -> Result<Size, Phrase> {
    let side = text.trim().parse::<u64>().ok().and_then(|side| usize::try_from(side).ok());
    let size = side.filter(|&side| side >= SMALLEST_SIDE).and_then(Size::new);
    size.ok_or_else(|| Phrase::new("bad-size").quoting(text))
}

fn rules(text: &str) -> Result<Rules, Phrase> {
    Rules::from_name(text.trim()).ok_or_else(|| Phrase::new("bad-rules").quoting(text))
}

pub fn direction(text: &str) -> Result<Direction, Phrase> {
    Direction::from_name(text).ok_or_else(|| Phrase::new("bad-direction").quoting(text))
}

fn seed(text: &str) -> Result<Option<Seed>, Phrase> {
    match Seed::new(text) {
        Ok(seed) => Ok(Some(seed)),
        Err(SeedError::Empty) => Ok(None),
        Err(SeedError::TooLong) => Err(Phrase::seed_too_long()),
    }
}

pub fn board(text: &str) -> Result<Board, Phrase> {
    let board: Board = text.parse()?;
    playable(board.size()).map(|()| board)
}

pub fn game(text: &str) -> Result<Game, Phrase> {
    let record: Record = text.parse()?;
    playable(record.variant().size)?;
    Ok(record.replay()?)
}

fn playable(size: Size) -> Result<(), Phrase> {
    if size.side() < SMALLEST_SIDE { Err(GridError::RowCount(size.side()).into()) } else { Ok(()) }
}

fn storage_key(text: &str) -> Result<String, Phrase> {
    if text.len() > STORAGE_KEY_LIMIT {
        return Err(Phrase::new("bad-storage-key").number("limit", STORAGE_KEY_LIMIT as u64));
    }
    Ok(text.to_owned())
}

fn page_keys(text: &str) -> Result<bool, Phrase> {
    match text {
        "page" => Ok(true),
        "focus" => Ok(false),
        _ => Err(Phrase::new("bad-keys").quoting(text)),
    }
}
