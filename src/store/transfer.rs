//! Export and import. Version 1 of the file is frozen; `docs/saving.md` specifies it.

use super::game_id::GameId;
use super::keys::{DERIVED, GameKeys, Namespace, ROOT, SETTINGS};
use super::library::Store;
use super::mirror::{Mirror, Slot};
use super::room::MARGIN;
use super::value;
use crate::game::base64url::visible;

const SIGNATURE: &str = "game-2048-export-";
const VERSION: u64 = 1;
/// About a twentieth of a second of checking, counted in moves.
const WORK_A_STEP: u64 = 30_000;
/// What a game costs to check beside its moves.
const WORK_A_GAME: u64 = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLong,
    NotAnExport,
    Newer,
    CutShort,
    /// The entry with this name was changed.
    Damaged(String),
    NoRoom,
}

/// An export on its way in. Its games are replayed a few at a time, to check them.
pub struct Import {
    file: Store,
    unchecked: Vec<GameId>,
    games: usize,
}

impl Import {
    pub fn percent_done(&self) -> u64 {
        (100 - self.unchecked.len() * 100 / self.games.max(1)) as u64
    }

    /// Returns whether all are checked now.
    pub fn check_some(&mut self) -> Result<bool, ImportError> {
        let mut work = 0;
        while work < WORK_A_STEP
            && let Some(id) = self.unchecked.pop()
        {
            let damaged = || ImportError::Damaged(format!("game-{id}"));
            let game = self.file.game(id).ok_or_else(damaged)?.game;
            work += WORK_A_GAME + game.last_turn() - game.first_turn();
        }
        Ok(self.unchecked.is_empty())
    }
}

impl Store {
    /// The most bytes that are read as an export: twice the most that one holds.
    pub const IMPORT_LIMIT: usize = 2_000_000;

    pub fn export(&mut self) -> String {
        self.count_exchange();
        let mut all = Self::new(Mirror::default(), "");
        let ours = self.namespace.clone();
        for namespace in self.exported_namespaces() {
            self.namespace = namespace;
            all.merge(self, true);
        }
        self.namespace = ours;

        let mut text = format!("{SIGNATURE}{VERSION};\n");
        let slots = all.mirror.starting_with(ROOT);
        for slot in slots {
            text += &format!("{}={};\n", Namespace::of(&slot.key).1, slot.value);
        }
        text + &format!("end={};\n", slots.len())
    }

    /// Games of a seed or a board may have keys of their own, but are the same player's as the site's.
    fn exported_namespaces(&self) -> Vec<Namespace> {
        let mut namespaces = vec![self.namespace.clone()];
        if self.namespace.is_shared() {
            let derived = self.mirror.starting_with(DERIVED).iter();
            let derived = derived.map(|slot| Namespace::of(&slot.key).0);
            namespaces.extend([Namespace::site()].into_iter().chain(derived));
            namespaces.dedup();
        }
        namespaces
    }

    /// Reads a file, and refuses at once what plainly cannot fit.
    pub fn begin_import(&self, text: &str) -> Result<Import, ImportError> {
        let file = read(text)?;
        if self.mirror.size() + self.size_of_news(&file, false) > self.limit_beside(&file) {
            return Err(ImportError::NoRoom);
        }
        let heads = file.heads().into_iter();
        let strange = heads.filter(|it| !it.deleted && !self.has_same_state(it.id, &file, it));
        let unchecked: Vec<GameId> = strange.map(|head| head.id).collect();
        Ok(Import { file, games: unchecked.len(), unchecked })
    }

    /// Adds what the file has and this store lacks, or else changes nothing. Returns how many
    /// games that was.
    pub fn finish_import(&mut self, Import { file, .. }: &Import) -> Result<usize, ImportError> {
        let restores = self.mirror.size() + self.size_of_news(file, true) <= self.limit() - MARGIN;
        let mut merged = self.clone();
        let added = merged.merge(file, restores);
        if merged.mirror.size() > self.limit_beside(file) {
            return Err(ImportError::NoRoom);
        }
        merged.count_exchange();
        *self = merged;
        Ok(added)
    }

    /// How large an import may make the store, before room is made. Games that have made room on
    /// the other device may do so here too, or two full devices could never exchange.
    fn limit_beside(&self, file: &Self) -> usize {
        self.limit().max(self.mirror.size()) + self.size_dropped_by(file)
    }
}

fn read(text: &str) -> Result<Store, ImportError> {
    if text.len() > Store::IMPORT_LIMIT {
        return Err(ImportError::TooLong);
    }
    let text: String = visible(text).collect();
    let body = text.strip_prefix(SIGNATURE).ok_or(ImportError::NotAnExport)?;
    let lines: Vec<&str> = body.split(';').collect();
    match lines[0].parse::<u64>() {
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(ImportError::Newer),
        _ => return Err(ImportError::NotAnExport),
    }
    let [_, ref entries @ .., end, ""] = lines[..] else { return Err(ImportError::CutShort) };
    if end.strip_prefix("end=") != Some(&entries.len().to_string()) {
        return Err(ImportError::CutShort);
    }
    let namespace = Namespace::site();
    let read_entry = |entry: &&str| {
        let (name, sealed) = entry.split_once('=').unwrap_or((entry, ""));
        if sealed.contains('=') || value::open(sealed).is_none() {
            return Err(ImportError::Damaged(name.to_owned()));
        }
        let key = if name == "settings" { SETTINGS.to_owned() } else { namespace.key(name) };
        Ok((key, sealed.to_owned()))
    };
    let stored = entries.iter().map(read_entry).collect::<Result<_, _>>()?;
    let store = Store::new(Mirror::new(stored), "");
    let heads = store.mirror.starting_with(&namespace.key("game-"));
    let is_whole = |slot: &&Slot| {
        slot.head.is_some() && GameKeys::of_head(&slot.key).is_some_and(|it| it.head() == slot.key)
    };
    match heads.iter().find(|slot| !is_whole(slot)) {
        Some(slot) => Err(ImportError::Damaged(Namespace::of(&slot.key).1.to_owned())),
        None => Ok(store),
    }
}
