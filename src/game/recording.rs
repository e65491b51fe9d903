//! Turns a game into a record, and a record back into a game.

use super::record::{Record, RecordError};
use super::timeline::Game;

impl Game {
    /// The game up to the cursor, for storing or sharing.
    pub fn record(&self) -> Record {
        self.excerpt(self.first_turn(), self.position().turn)
    }

    /// The moves between two turns, as a record that starts at the first of them.
    ///
    /// # Panics
    ///
    /// If a turn is outside [`first_turn`](Self::first_turn) to [`last_turn`](Self::last_turn).
    pub fn excerpt(&self, from: u64, to: u64) -> Record {
        Record {
            rules: self.rules(),
            seed: self.seed().clone(),
            origin: self.origin(),
            marks: self.marks,
            goal: self.goal(),
            start: self.position_at(from),
            given_opening: self.given_opening.filter(|_| from == 0),
            moves: self.moves(from, to).to_vec(),
        }
    }

    /// Whether `excerpt` starts exactly where the cursor stands, so that it can be appended.
    pub fn leads_to(&self, excerpt: &Record) -> bool {
        *self.position() == excerpt.start && *self.seed() == excerpt.seed
    }

    /// Plays an excerpt's moves from the cursor, and adds its marks to the game's.
    pub fn append(&mut self, excerpt: &Record) -> Result<(), RecordError> {
        let dealer = &mut self.position().dealer(self.seed());
        for &each in &excerpt.moves {
            self.play_dealt(each, dealer)
                .ok_or(RecordError::IllegalMove(self.position().turn + 1))?;
        }
        self.marks = self.marks.union(excerpt.marks);
        Ok(())
    }
}

impl Record {
    /// Plays the moves, and returns the game at its last one.
    pub fn replay(&self) -> Result<Game, RecordError> {
        let mut game = Game::from_start(self.rules, self.start, self.seed.clone(), self.origin);
        game.set_goal(self.goal);
        game.given_opening = self.given_opening;
        game.append(self)?;
        Ok(game)
    }
}
