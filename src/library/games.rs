//! Saving, finding and changing single games.

use std::rc::Rc;

use super::entries::{Library, LongGame, Slot};
use super::entry::{Entry, Value};
use super::game_entry::{Figures, GameEntry, NAME_LIMIT, Start};
use super::game_id::GameId;
use super::key::{Key, Section, is_shared};
use super::kind::Kind;
use super::rival::Rival;
use super::saved_game::SavedGame;
use crate::game::{Game, Help, Variant};

/// A game with more moves than this is saved as a [`LongGame`], whose second row holds no more.
const LONG_GAME_MOVES: u64 = 2048;
/// The second row starts this many moves before the cursor, so that an undo seldom passes its start.
const TAIL_MARGIN: u64 = 256;
/// A game that began further ahead of the clock than this was dated by a wrong clock. New games must
/// not take their dates from it.
const LONGEST_LEAD_MS: u64 = 60_000;

impl Library {
    pub fn entry(&self, id: GameId) -> Option<&GameEntry> {
        self.slot(&Key::game(&self.storage_key, id))?.entry.game().map(Rc::as_ref)
    }

    /// Replays a game. `None` if it is deleted, or its moves are on another device.
    pub fn game(&self, id: GameId) -> Option<SavedGame> {
        self.entry(id)?.open()
    }

    /// `None` unless the game can be opened.
    pub fn variant_of(&self, id: GameId) -> Option<Variant> {
        self.entry(id).filter(|entry| entry.has_moves()).map(|entry| entry.start.variant)
    }

    pub fn is_worth_resuming(&self, id: GameId) -> bool {
        self.entry(id).is_some_and(|it| !it.figures.is_over && it.is_listed() && it.has_moves())
    }

    /// Every game, the one last played first. Deleted and untouched ones are among them.
    pub fn entries(&self) -> impl Iterator<Item = &GameEntry> {
        let is_ours = |it: &&GameEntry| {
            it.storage_key == self.storage_key && (self.is_site || !it.is_from_link)
        };
        self.by_recency.iter().rev().map(Rc::as_ref).filter(is_ours)
    }

    /// How many games have an entry, under any `storage-key`.
    pub fn count_games(&self) -> usize {
        self.by_recency.len()
    }

    /// The games to list, the one last played first.
    pub fn history(&self) -> impl Iterator<Item = &GameEntry> {
        self.entries().filter(|entry| entry.is_listed())
    }

    /// The first attempts at daily games, on whichever page they were played.
    pub fn daily_entries(&self) -> impl Iterator<Item = &GameEntry> {
        let is_ours = |key: &&Key| {
            key.storage_key == self.storage_key
                || is_shared(&key.storage_key) && is_shared(&self.storage_key)
        };
        let keys = self.daily_games.iter().filter(is_ours);
        keys.filter_map(|key| self.slot(key)?.entry.game().map(Rc::as_ref))
    }

    /// Whether format 1 dropped any games, whose starts are then unknown.
    pub fn has_dropped_games(&self) -> bool {
        self.entries().any(|entry| entry.is_dropped)
    }

    /// Games that begin in one instant get a millisecond each, so that they keep their order. The
    /// random part tells apart games begun elsewhere in that instant.
    pub fn new_id(&self, now: u64, random: u64) -> GameId {
        let begun = |slot: &Slot| slot.entry.game().map_or(0, |game| game.id.begun());
        let games = self.section(Section::Game, &self.storage_key);
        let past = &games[..games.partition_point(|slot| begun(slot) < now + LONGEST_LEAD_MS)];
        GameId::new(now.max(past.last().map_or(0, |slot| begun(slot) + 1)), random)
    }

    /// The listed game that stands exactly where `game` does, by the same moves.
    pub fn find(&self, game: &Game) -> Option<SavedGame> {
        let (record, figures) = (game.record(), Figures::of(game.position()));
        let mut alike = self.entries().filter(|entry| entry.figures == figures);
        alike.find(|entry| entry.record().is_some_and(|it| it.is_same_game(&record)))?.open()
    }

    /// The listed game from elsewhere that has these moves and tiles. Its seed is a hash of them.
    pub fn find_replay(&self, game: &Game) -> Option<&GameEntry> {
        let (start, figures) = (Start::of(game), Figures::of(game.position()));
        let mut replays = self.history().filter(|entry| entry.kind == Kind::Elsewhere);
        replays.find(|entry| entry.figures == figures && entry.start.has_same_tiles(&start))
    }

    /// Saves a game as it stands on the board, and any best that it sets.
    pub fn save(&mut self, saved: &SavedGame, now: u64) {
        let (key, game) = (Key::game(&self.storage_key, saved.id), &saved.game);
        if self.slot(&key).is_none() {
            let figures = Figures::of(game.position());
            let entry =
                GameEntry::new(saved.id, &self.storage_key, saved.kind, Start::of(game), figures);
            self.absorb(&key, Entry::new(Value::Game(Rc::new(entry))));
        }
        let long_game = self.sync.long_game.take().filter(|long| long.key == key);
        let unchanged = self.edit(saved.id, |entry| entry.update(saved, now)).unwrap_or(0);
        let tail_has_all_changes = |long: &LongGame| {
            let start = long.tail_start.start().turn();
            start <= unchanged.min(game.position().turn())
                && game.last_turn() - start <= LONG_GAME_MOVES
        };
        self.sync.long_game =
            long_game.filter(tail_has_all_changes).or_else(|| new_long_game(key, game));
        self.note_score(saved.id);
    }

    /// Removes a game's moves, name and rivals. Its figures stay in the statistics.
    pub fn delete(&mut self, id: GameId) {
        self.edit(id, GameEntry::delete);
    }

    /// Removes every trace of a game. It is for one in which no move was made.
    pub fn forget(&mut self, id: GameId) {
        self.remove(&Key::game(&self.storage_key, id));
    }

    pub fn set_name(&mut self, id: GameId, name: &str, now: u64) {
        self.edit(id, |entry| entry.name.set(name.chars().take(NAME_LIMIT).collect(), now));
    }

    /// Names a game that has never had a name. Any name that a player types, on any device, wins over this.
    pub fn suggest_name(&mut self, id: GameId, name: &str) {
        if self.entry(id).is_some_and(|entry| entry.name.set_at == 0) {
            self.set_name(id, name, 0);
        }
    }

    pub fn set_star(&mut self, id: GameId, is_starred: bool, now: u64) {
        self.edit(id, |entry| entry.star.set(is_starred, now));
    }

    /// Marks a game as helped, and leaves its place in the history.
    pub fn add_help(&mut self, id: GameId, help: Help) {
        if self.entry(id).is_some_and(|entry| !entry.marks.had(help)) {
            self.edit(id, |entry| entry.marks.add_help(help));
        }
    }

    /// Keeps a friend's game beside the one that it races against, unless that is deleted.
    pub fn add_rival(&mut self, id: GameId, rival: &Game, name: &str, now: u64) {
        if self.entry(id).is_some_and(|entry| !entry.is_deleted()) {
            self.edit(id, |entry| {
                let latest = Rival { score: rival.position().score(), name: name.to_owned() };
                let earlier = std::mem::replace(&mut entry.rivals, vec![latest]);
                entry.add_earlier_rivals(&earlier);
                entry.rival.set(rival.record().untimed().to_string(), now);
            });
        }
    }

    /// Changes a game's entry, and has it saved. `None` if there is no such game.
    pub(super) fn edit<T>(
        &mut self,
        id: GameId,
        change: impl FnOnce(&mut GameEntry) -> T,
    ) -> Option<T> {
        let key = Key::game(&self.storage_key, id);
        let mut slot = self.take(&key)?;
        let result = match &mut slot.entry.value {
            Value::Game(game) => Some(change(Rc::make_mut(game))),
            _ => None,
        };
        self.insert(slot);
        self.mark_unsaved(&key);
        result
    }
}

fn new_long_game(key: Key, game: &Game) -> Option<LongGame> {
    let start = game.position().turn().checked_sub(TAIL_MARGIN)?;
    let is_long = start > game.first_turn() + LONG_GAME_MOVES;
    is_long.then(|| LongGame { key, tail_start: game.excerpt(start, start), whole_row: None })
}
