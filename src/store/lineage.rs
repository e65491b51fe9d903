//! Tells an earlier state of a game from another way of playing on in it.
//!
//! One state comes after another if it has been in all of its positions. Undo would lose that
//! evidence, so a game notes the moves that it replaces, once after each export or import. This is
//! a partial order, and a merge keeps what nothing comes after. So the order of files cannot matter.

use super::game_id::GameId;
use super::head::Head;
use super::keys::{EXCHANGES, GameKeys, Note};
use super::kind::Kind;
use super::library::Store;
use super::mirror::Mirror;
use super::{games, value};
use crate::game::Record;

impl Store {
    /// Call it before a move is saved in place of moves that were undone.
    pub fn note_undone(&mut self, id: GameId) {
        let key = self.keys(id).note(Note::Undone);
        let [noted] = value::first(self.mirror.get(&key));
        // It starts at 1, because a save without a count may have been exported too.
        let round = self.exchanges().wrapping_add(1);
        let Some(head) = self.head(id) else { return };
        // A file may end anywhere in a chunk that is about to be opened again.
        let reopens_chunk = head.cursor < head.tail.start().turn();
        if reopens_chunk || noted != round && !head.is_untouched() {
            let mut lines = value::text(self.mirror.get(&key)).to_owned();
            for piece in games::pieces(&self.mirror, &self.keys(id), head) {
                if piece.last_turn() > head.cursor {
                    lines += &format!("{piece},");
                }
            }
            self.mirror.put(&key, Some(value::seal(&[round], &lines)));
        }
    }

    fn exchanges(&self) -> u64 {
        let [count] = value::first(self.mirror.get(EXCHANGES));
        count
    }

    /// Every game, as it stands now, may be in a file.
    pub(super) fn count_exchange(&mut self) {
        self.put(EXCHANGES, &[self.exchanges().wrapping_add(1)]);
    }

    pub(super) fn undone(&self, id: GameId) -> &str {
        value::text(self.mirror.get(&self.keys(id).note(Note::Undone)))
    }
}

/// One state of a game, with all that shows where it has been.
pub struct Version {
    pub head: Head,
    /// Its moves, from the first that is kept.
    pieces: Vec<Record>,
    undone: Vec<Record>,
}

impl Version {
    pub fn read(mirror: &Mirror, keys: &GameKeys, head: &Head) -> Self {
        let undone = value::text(mirror.get(&keys.note(Note::Undone)));
        Self {
            head: head.clone(),
            pieces: games::pieces(mirror, keys, head),
            undone: undone.split(',').filter_map(|line| line.parse().ok()).collect(),
        }
    }

    /// Whether `other`, which has the same seed, adds nothing to this. That goes both ways only
    /// for two copies of one state.
    pub fn replaces(&self, other: &Self) -> bool {
        self.holds(other) && (self.rank() >= other.rank() || !other.holds(self))
    }

    /// Whether this has been in every position that `other` has.
    pub fn holds(&self, other: &Self) -> bool {
        let is_same_game = self.head.begun() == other.head.begun();
        // A record has no identity, so it is whichever game has its moves.
        if !is_same_game && other.head.kind != Kind::Loaded
            || self.head.tail.variant() != other.head.tail.variant()
        {
            return false;
        }
        // Moves that have made room are taken on trust, unless the other game ended among them.
        let first = self.first_turn();
        let trusts = is_same_game && !(other.head.over && other.head.tail.last_turn() < first);
        // The last piece starts from a position, which stands for all the moves before it.
        other.undone.iter().chain([&other.head.tail]).all(|line| {
            let mut unseen = line.positions();
            unseen.retain(|position| !trusts || position.turn() >= first);
            for ours in self.pieces.iter().chain(&self.undone) {
                let start = ours.start().turn();
                if start <= line.last_turn() && line.start().turn() <= ours.last_turn() {
                    let seen = ours.positions();
                    let at = |turn: u64| seen.get(usize::try_from(turn.checked_sub(start)?).ok()?);
                    unseen.retain(|position| at(position.turn()) != Some(position));
                }
            }
            unseen.is_empty()
        })
    }

    fn first_turn(&self) -> u64 {
        self.pieces.first().map_or(0, |piece| piece.start().turn())
    }

    /// Decides between states that have been in the same positions. The last few only break ties.
    fn rank(&self) -> [u64; 10] {
        let head = &self.head;
        [
            (head.kind != Kind::Loaded).into(),
            head.deleted.into(),
            self.undone.len() as u64,
            head.tail.last_turn(),
            u64::MAX - self.first_turn(),
            head.played,
            head.cursor,
            head.score,
            head.tail.marks().help().count() as u64,
            head.begun(),
        ]
    }
}
