//! Export and import. Version 1 of the file is frozen; `docs/saving.md` specifies it.

use super::keys::{GameKeys, Namespace, ROOT, SETTINGS};
use super::trim::TRIM_ABOVE;
use super::{Head, Mirror, Playing, Store, games, value};
use crate::game::base64url::visible;
use crate::game::{Game, Variant};
use crate::size_tricks::{decimal, split};

const SIGNATURE: &str = "game-2048-export-";
const VERSION: u64 = 1;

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

impl Store {
    /// The most bytes that are read as an export: twice the most that one holds.
    pub const IMPORT_LIMIT: usize = 2_000_000;

    pub fn export(&self) -> String {
        let mut all = Self::new(Mirror::default(), "");
        for namespace in self.related_namespaces() {
            all.merge(&Self { mirror: self.mirror.clone(), namespace });
        }
        let mut text = format!("{SIGNATURE}{VERSION};\n");
        let entries = all.mirror.starting_with(ROOT);
        for (key, stored) in entries {
            text += &format!("{}={stored};\n", Namespace::of(key).1);
        }
        text + &format!("end={};\n", entries.len())
    }

    /// Adds what the file has and this store lacks, or else changes nothing. Returns how many
    /// games that was.
    pub fn import(&mut self, text: &str) -> Result<usize, ImportError> {
        let mut merged = self.clone();
        let added = merged.merge(&read(text)?);
        if merged.mirror.size() > TRIM_ABOVE {
            return Err(ImportError::NoRoom);
        }
        *self = merged;
        Ok(added)
    }

    /// The heads of this store and of those related to it, oldest first.
    pub fn related_heads(&self) -> Vec<(u64, Head)> {
        let namespaces = self.related_namespaces();
        let heads = games::heads(&self.mirror, ROOT).into_iter();
        let related = heads.filter(|(keys, _)| namespaces.contains(&keys.namespace));
        let mut heads: Vec<_> = related.map(|(keys, head)| (keys.id, head)).collect();
        heads.sort_by_key(|&(id, _)| id);
        heads
    }

    /// Games opened from `?seed=` and `?board=` links have keys of their own, but are the same
    /// player's as the site's.
    fn related_namespaces(&self) -> Vec<Namespace> {
        let is_sites =
            |namespace: &Namespace| *namespace == Namespace::new("") || namespace.is_derived();
        let mut namespaces = vec![self.namespace.clone()];
        for (key, _) in self.mirror.starting_with(ROOT) {
            let (namespace, _) = Namespace::of(key);
            if is_sites(&self.namespace) && is_sites(&namespace) && !namespaces.contains(&namespace)
            {
                namespaces.push(namespace);
            }
        }
        namespaces
    }

    fn merge(&mut self, other: &Self) -> usize {
        let mut added = 0;
        for (id, head) in other.heads() {
            match other.game(id) {
                Some(saved) if !head.is_untouched() => {
                    added += usize::from(self.merge_game(saved, head.played));
                }
                None if head.deleted && self.head(id).is_none() => {
                    games::replace(&mut self.mirror, &self.namespace.game_keys(id), Some(&head));
                }
                _ => {}
            }
        }
        if self.settings().is_empty() && !other.settings().is_empty() {
            self.set_settings(other.settings());
        }
        for variant in Variant::all() {
            self.raise_best(variant, other.best(variant));
            self.merge_retired(other, variant);
            let (ours, theirs) = (self.playing(variant).id, other.playing(variant).id);
            if !self.is_worth_resuming(ours) && self.is_worth_resuming(theirs) {
                self.set_playing(variant, Playing { id: theirs, previous: 0 });
            }
        }
        if !self.is_worth_resuming(self.last().id) && self.is_worth_resuming(other.last().id) {
            self.set_last(other.last());
        }
        added
    }

    /// A game that went further replaces its earlier self. One that went another way is added.
    fn merge_game(&mut self, mut saved: games::SavedGame, played: u64) -> bool {
        while let Some(ours) = self.game(saved.id) {
            if holds(&ours.game, &saved.game) {
                return false;
            }
            if holds(&saved.game, &ours.game) {
                break;
            }
            saved.id = saved.id.wrapping_add(1);
        }
        self.forget(saved.id);
        games::write(&mut self.mirror, &self.namespace.game_keys(saved.id), &saved, played);
        true
    }

    /// Takes the higher of each count, so that importing a file twice counts nothing twice.
    fn merge_retired(&mut self, other: &Self, variant: Variant) {
        let (mut ours, theirs) = (self.retired(variant), other.retired(variant));
        ours.tops.resize(ours.tops.len().max(theirs.tops.len()), 0);
        for (count, &other_count) in ours.tops.iter_mut().zip(&theirs.tops) {
            *count = other_count.max(*count);
        }
        if ours.scores.is_empty() {
            ours.scores = theirs.scores;
        }
        ours.write(&mut self.mirror, &self.namespace, variant);
    }
}

/// Whether every move of `part` is in `whole`.
fn holds(whole: &Game, part: &Game) -> bool {
    let (first, last) = (part.first_turn(), part.last_turn());
    whole.first_turn() <= first && last <= whole.last_turn() && {
        let (ours, theirs) = (whole.excerpt(first, last), part.excerpt(first, last));
        (ours.rules, ours.seed, ours.start, ours.moves)
            == (theirs.rules, theirs.seed, theirs.start, theirs.moves)
    }
}

fn read(text: &str) -> Result<Store, ImportError> {
    if text.len() > Store::IMPORT_LIMIT {
        return Err(ImportError::TooLong);
    }
    let text: String = visible(text).collect();
    let lines = split(text.strip_prefix(SIGNATURE).ok_or(ImportError::NotAnExport)?, b';');
    match lines[0].parse::<u64>() {
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(ImportError::Newer),
        _ => return Err(ImportError::NotAnExport),
    }
    let [_, ref entries @ .., end, ""] = lines[..] else { return Err(ImportError::CutShort) };
    if end.strip_prefix("end=") != Some(&decimal(entries.len() as u64)) {
        return Err(ImportError::CutShort);
    }
    let namespace = Namespace::new("");
    let mut stored = Vec::new();
    for entry in entries {
        match split(entry, b'=')[..] {
            [name, sealed] if value::open(sealed).is_some() => {
                let key =
                    if name == "settings" { SETTINGS.to_owned() } else { namespace.key(name) };
                stored.push((key, sealed.to_owned()));
            }
            ref parts => return Err(ImportError::Damaged(parts[0].to_owned())),
        }
    }
    stored.sort();
    let store = Store { mirror: Mirror::new(stored), namespace };
    for (key, _) in store.mirror.starting_with(&store.namespace.key("game-")) {
        let id = GameKeys::of_head(key).map(|keys| keys.id);
        let is_whole =
            |id| store.head(id).is_some_and(|head| head.deleted) || store.game(id).is_some();
        if !id.is_some_and(is_whole) {
            return Err(ImportError::Damaged(Namespace::of(key).1.to_owned()));
        }
    }
    Ok(store)
}
