//! All the moves that were ever played in a game: its main line, and the lines that those replaced.

use super::trie::{Line, Trie};
use crate::game::{Game, Move, Position, Record};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// The line that undo and redo move along.
    pub main: Record,
    /// In depth-first order. The first one branches off the main line.
    pub lines: Vec<Line>,
}

impl Tree {
    pub fn new(main: Record) -> Self {
        Self { main, lines: Vec::new() }
    }

    pub fn first_turn(&self) -> u64 {
        self.main.start().turn()
    }

    /// How many different moves it holds.
    pub fn size(&self) -> u64 {
        self.lines.iter().fold(self.main.moves().len(), |sum, line| sum + line.moves.len()) as u64
    }

    /// Makes `main` the main line, and keeps the moves that it replaces. It must start on the old
    /// main line. Returns the turn up to which nothing has changed.
    ///
    /// Only the lines beyond that turn are touched, so this is quick in a game of any length.
    pub fn replace_main(&mut self, main: Record) -> u64 {
        let start = main.start().turn();
        let old_moves = moves_after(&self.main, start);
        let pairs = old_moves.iter().zip(main.moves());
        let shared = pairs.take_while(|(old, new)| old.untimed() == new.untimed()).count();
        let fork = start + shared as u64;

        let mut trie = Trie::new(fork);
        trie.add(fork, &old_moves[shared..]);
        let beyond_fork = self.lines_from(fork).len();
        for line in self.lines.drain(..beyond_fork) {
            trie.add(line.from, &line.moves);
        }
        let mut lines = trie.lines_beside(&main.moves()[shared..]);
        lines.append(&mut self.lines);
        *self = Self { main, lines };
        // A game that is past `Game::MOVE_LIMIT` loses its oldest move, and the lines that began there.
        self.lines.truncate(self.lines_from(start).len());
        fork
    }

    /// Adds the moves of another tree, and keeps this main line. Returns false, and changes nothing,
    /// if neither tree passes through the start of the other.
    pub fn join(&mut self, other: &Self) -> bool {
        let is_later = self.first_turn() > other.first_turn();
        let (early, late) = if is_later { (other, &*self) } else { (&*self, other) };
        let Some(path) = early.path_to(late.main.start()) else { return false };

        let mut trie = Trie::new(early.first_turn());
        for (tree, lead_in) in [(early, &[][..]), (late, &path)] {
            trie.add(early.first_turn(), lead_in);
            trie.add(tree.first_turn(), tree.main.moves());
            tree.lines.iter().for_each(|line| trie.add(line.from, &line.moves));
        }
        if is_later {
            let moves = [&path, self.main.moves()].concat();
            self.main = other.main.clone();
            self.main.set_moves(moves);
        }
        self.lines = trie.lines_beside(self.main.moves());
        if self.main.moves().len() > Game::MOVE_LIMIT
            && let Ok(shortened) = self.main.replay()
        {
            self.replace_main(shortened.record());
        }
        true
    }

    /// The part of the tree after `start`, which is a record of a position on the main line.
    pub fn after(&self, start: &Record) -> Self {
        let (mut main, turn) = (start.clone(), start.start().turn());
        main.set_moves(moves_after(&self.main, turn).to_vec());
        Self { main, lines: self.lines_from(turn).to_vec() }
    }

    /// Replays the lines until one has a position at `turn` that `is_wanted` accepts. The game that
    /// it returns ends there.
    pub fn find(&self, turn: u64, is_wanted: &dyn Fn(&Position) -> bool) -> Option<Game> {
        let (mut game, mut lines) = (self.main.replay().ok()?, self.lines.iter());
        loop {
            game.seek(turn);
            if game.position().turn() == turn && is_wanted(game.position()) {
                game.forget_redo();
                return Some(game);
            }
            let line = lines.next()?;
            game.seek(line.from);
            for &each in &line.moves {
                game.play_move(each)?;
            }
        }
    }

    fn path_to(&self, position: &Position) -> Option<Vec<Move>> {
        if self.main.start() == position {
            return Some(Vec::new());
        }
        let game = self.find(position.turn(), &|found| found == position)?;
        (game.first_turn() == self.first_turn()).then(|| game.record().moves().to_vec())
    }

    /// The lines that leave the main line at this turn or later.
    fn lines_from(&self, turn: u64) -> &[Line] {
        &self.lines[..self.lines.iter().take_while(|line| line.from >= turn).count()]
    }
}

fn moves_after(record: &Record, turn: u64) -> &[Move] {
    &record.moves()[(turn - record.start().turn()) as usize..]
}
