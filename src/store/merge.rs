//! Takes the games of another store into this one. Order and repetition do not matter.

use super::dropped::{Dropped, Outline};
use super::game_id::GameId;
use super::head::Head;
use super::keys::Note;
use super::kind::Kind;
use super::library::Store;
use super::lineage::Version;
use super::places::{Last, Playing};
use super::{games, value};
use crate::board::Tile;
use crate::game::Variant;
use game_2048_rules::hash::fnv1a;

/// Finds the games that may be states of one another, among thousands.
struct BySeed(Vec<Card>);

#[derive(Clone, Copy)]
struct Card {
    seed: u64,
    id: GameId,
    begun: u64,
    is_loaded: bool,
}

impl Card {
    fn of(head: &Head) -> Self {
        let seed = fnv1a(head.tail.seed().as_str().as_bytes());
        Self { seed, id: head.id, begun: head.begun(), is_loaded: head.kind == Kind::Loaded }
    }
}

impl BySeed {
    fn new(store: &Store) -> Self {
        let heads = store.heads().into_iter().filter(|head| !head.is_untouched());
        let mut cards: Vec<Card> = heads.map(|head| Card::of(&head)).collect();
        cards.sort_by_cached_key(|card| card.seed);
        Self(cards)
    }

    fn first(&self, seed: u64) -> usize {
        self.0.partition_point(|card| card.seed < seed)
    }

    fn add(&mut self, card: Card) {
        self.0.insert(self.first(card.seed), card);
    }

    /// The ids may include some that have been replaced since.
    fn kin(&self, of: Card) -> Vec<GameId> {
        let mut ids = Vec::new();
        for card in self.0[self.first(of.seed)..].iter().take_while(|card| card.seed == of.seed) {
            let is_kin = card.begun == of.begun || card.is_loaded || of.is_loaded;
            if is_kin && !ids.contains(&card.id) {
                ids.push(card.id);
            }
        }
        ids
    }
}

/// Where a game of the other store has ended up.
struct Merged {
    id: GameId,
    is_news: bool,
}

impl Store {
    /// Returns how many listed games are new, or have gone further. Without `restores`, games that
    /// have made room here stay away.
    pub(super) fn merge(&mut self, other: &Self, restores: bool) -> usize {
        let mut dropped = Dropped::read(&self.mirror, &self.namespace);
        let (mut ours, mut added) = (BySeed::new(self), 0);
        let places: Vec<_> =
            Variant::all().filter_map(|variant| other.playing(variant).id).collect();
        let last = other.last().id;
        for head in other.heads() {
            if head.is_untouched() || !restores && dropped.accounts_for(&Outline::of(&head)) {
                continue;
            }
            let Merged { id, is_news } = self.merge_game(other, &head, &mut ours);
            added += usize::from(is_news && !head.deleted);
            if Some(head.id) == last || places.contains(&head.id) {
                self.offer_to_resume(id, Some(head.id) == last);
            }
        }
        for outline in Dropped::read(&other.mirror, &other.namespace).0 {
            dropped.merge(outline);
        }
        self.count_once(dropped);

        self.merge_progress(other);
        if self.settings().is_empty() && !other.settings().is_empty() {
            self.set_settings(other.settings());
        }
        for variant in Variant::all() {
            self.raise_best(variant, other.best(variant));
            for goal in (1..).map_while(Tile::from_exponent) {
                self.lower_fastest(variant, goal, other.fastest(variant, goal));
            }
            self.raise_sums(variant, &other.summed(variant));
        }
        added
    }

    /// How many characters the games of `other` would add that are not here in any state.
    pub(super) fn size_of_news(&self, other: &Self, restores: bool) -> usize {
        let (ours, dropped) = (BySeed::new(self), Dropped::read(&self.mirror, &self.namespace));
        let is_news = |head: &Head| {
            ours.kin(Card::of(head)).is_empty()
                && (restores || !dropped.accounts_for(&Outline::of(head)))
        };
        other.size_of_games(is_news)
    }

    /// How many characters the games take here that have made room in `other`.
    pub(super) fn size_dropped_by(&self, other: &Self) -> usize {
        let dropped = Dropped::read(&other.mirror, &other.namespace);
        self.size_of_games(|head| dropped.accounts_for(&Outline::of(head)))
    }

    fn size_of_games(&self, is_counted: impl Fn(&Head) -> bool) -> usize {
        let size = |head: &Head| -> usize {
            let keys = self.keys(head.id);
            let chunks = self.mirror.starting_with(&keys.chunk_prefix());
            let notes = Note::ALL.map(|note| self.mirror.slot(&keys.note(note)));
            let slots = chunks.iter().chain(self.mirror.slot(&keys.head()));
            slots.chain(notes.into_iter().flatten()).map(|slot| slot.size()).sum()
        };
        self.heads().iter().filter(|head| is_counted(head)).map(|head| size(head)).sum()
    }

    pub(super) fn has_same_state(&self, id: GameId, other: &Self, theirs: &Head) -> bool {
        let is_same = |ours: &Head| {
            Head { id: theirs.id, separate: theirs.separate, ..ours.clone() } == *theirs
        };
        self.head(id).is_some_and(is_same) && self.undone(id) == other.undone(theirs.id)
    }

    /// Of the states of one game, keeps those that no other replaces.
    fn merge_game(&mut self, other: &Self, theirs: &Head, index: &mut BySeed) -> Merged {
        let kin = index.kin(Card::of(theirs));
        let merged = match kin[..] {
            [] => Merged { id: self.free_id(theirs.id), is_news: true },
            [id] if self.has_same_state(id, other, theirs) => Merged { id, is_news: false },
            _ => self.compare(&Version::read(&other.mirror, &other.keys(theirs.id), theirs), &kin),
        };
        if merged.is_news {
            self.copy_game(other, theirs, merged.id);
            index.add(Card { id: merged.id, ..Card::of(theirs) });
        }
        if let Some((scores, record)) = other.rivals(theirs.id) {
            self.merge_rivals(merged.id, scores, record);
        }
        merged
    }

    /// Removes those of `kin` that are replaced, and finds the place for `theirs`.
    fn compare(&mut self, theirs: &Version, kin: &[GameId]) -> Merged {
        let read = |&id: &GameId| Some(Version::read(&self.mirror, &self.keys(id), self.head(id)?));
        let mut ours: Vec<Version> = kin.iter().filter_map(read).collect();
        // Old saves can hold several copies of one state.
        for index in (0..ours.len()).rev() {
            let old = ours.remove(index);
            match ours.iter().find(|new| new.replaces(&old)) {
                Some(new) => self.give_way(&old.head, new.head.id),
                None => ours.insert(index, old),
            }
        }
        if let Some(same) = ours.iter().find(|ours| ours.replaces(theirs)) {
            return Merged { id: same.head.id, is_news: false };
        }
        ours.retain(|old| theirs.replaces(old));
        let earlier = ours.iter().find(|old| old.head.begun() == theirs.head.begun());
        let id = earlier.map_or_else(|| self.free_id(theirs.head.id), |old| old.head.id);
        for old in ours.iter().filter(|old| old.head.id != id) {
            self.give_way(&old.head, id);
        }
        Merged { id, is_news: true }
    }

    /// Removes a game, and points all that led to it at its successor.
    fn give_way(&mut self, old: &Head, new: GameId) {
        let follow = |id: Option<GameId>| if id == Some(old.id) { Some(new) } else { id };
        let (variant, last) = (old.tail.variant(), self.last());
        let Playing { id, previous, home } = self.playing(variant);
        let playing = Playing { id: follow(id), previous: follow(previous), home: follow(home) };
        self.set_playing(variant, playing);
        self.set_last(Last { id: follow(last.id), home: follow(last.home), ..last });
        // Last in the queue, so that a save which is cut off leaves a copy too many.
        let keys = self.keys(old.id);
        for key in [keys.head()].into_iter().chain(Note::ALL.map(|note| keys.note(note))) {
            self.mirror.put(&key, None);
        }
        self.remove_chunks_but(old.id, &[]);
    }

    /// The head comes last, as in any save.
    fn copy_game(&mut self, other: &Self, head: &Head, id: GameId) {
        let (from, to) = (other.keys(head.id), self.keys(id));
        let mut chunks = Vec::new();
        for chunk in other.mirror.starting_with(&from.chunk_prefix()) {
            let key = to.chunk_like(&chunk.key);
            self.mirror.put(&key, Some(chunk.value.clone()));
            chunks.push(key);
        }
        let undone = Some(other.undone(head.id)).filter(|lines| !lines.is_empty());
        self.mirror.put(&to.note(Note::Undone), undone.map(|lines| value::seal(&[], lines)));
        let separate = self.head(id).map_or(to.namespace.is_derived(), |old| old.separate);
        let stored = match other.mirror.get(&from.head()) {
            Some(stored) if separate == head.separate => stored.to_owned(),
            _ => Head { separate, ..head.clone() }.to_value(),
        };
        self.mirror.put(&to.head(), Some(stored));
        self.remove_chunks_but(id, &chunks);
    }

    fn remove_chunks_but(&mut self, id: GameId, kept: &[String]) {
        let chunks = self.mirror.starting_with(&self.keys(id).chunk_prefix());
        let keys: Vec<String> = chunks.iter().map(|chunk| chunk.key.clone()).collect();
        for key in keys.iter().filter(|key| !kept.contains(key)) {
            self.mirror.put(key, None);
        }
    }

    /// Makes another device's game in progress ours, where ours has no moves.
    fn offer_to_resume(&mut self, id: GameId, was_last: bool) {
        let Some(variant) = self.variant_of(id).filter(|_| self.is_worth_resuming(id)) else {
            return;
        };
        let head = |id: Option<GameId>| self.head(id?);
        let is_free = |id| head(id).is_none_or(|head| head.is_untouched() && head.cursor == 0);
        let (playing, last) = (self.playing(variant).id, self.last().id);
        let takes_last = was_last && is_free(last);
        if takes_last
            || is_free(playing)
            || playing != last && !playing.is_some_and(|id| self.is_worth_resuming(id))
        {
            self.set_playing(variant, Playing { id: Some(id), ..Playing::default() });
        }
        if takes_last {
            self.set_last(Last { id: Some(id), ..Last::default() });
        }
    }

    /// A game that one device has dropped and another still has is kept in its later state.
    pub(super) fn count_once(&mut self, mut dropped: Dropped) {
        for head in self.heads().iter().filter(|head| !head.is_untouched()) {
            let game = Outline::of(head);
            for index in dropped.begun_at(game.begun).rev() {
                let outline = dropped.0[index];
                if outline.comes_after(&game) {
                    let keys = self.keys(head.id);
                    games::replace(&mut self.mirror, &keys, None);
                } else if outline.is_same_state(&game) || game.comes_after(&outline) {
                    dropped.0.remove(index);
                    if outline.deleted && outline.is_same_state(&game) {
                        self.delete(head.id);
                    }
                }
            }
        }
        dropped.write(&mut self.mirror, &self.namespace);
    }
}
