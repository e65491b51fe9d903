//! Advice that was seen is help, whoever then plays the moves.

use super::state::Play;
use crate::app::context::Context;
use crate::app::effect::Event;
use crate::game::Help;
use crate::library::{GameEntry, GameId, Kind, Start};

impl Play {
    /// The coach has given advice on the game on the board.
    pub fn mark_hinted(&mut self, cx: &mut Context) {
        if !self.game().marks().had(Help::Hint) {
            self.on_board.game_mut().add_help(Help::Hint);
            self.mark_advised(self.on_board.id(), &Start::of(self.game()), cx);
            cx.emit(Event::Change);
        }
    }

    /// The coach has given advice on a game with this start, which may be saved as `id`. A copy has
    /// the same tiles to come, so any unfinished game with these tiles has had that help too.
    pub fn mark_advised(&mut self, id: Option<GameId>, start: &Start, cx: &mut Context) {
        // A contest's attempt has no coach, though an earlier attempt may have had the same seed.
        let is_helped = |it: &&GameEntry| {
            let has_same_tiles = it.kind != Kind::Contest && it.start.has_same_tiles(start);
            // A game from elsewhere was played before any advice here.
            Some(it.id) == id && it.kind != Kind::Elsewhere
                || has_same_tiles && it.counts() && !it.figures.is_over
        };
        let helped: Vec<GameId> =
            self.library.entries().filter(is_helped).map(|it| it.id).collect();
        for id in helped {
            self.library.add_help(id, Help::Hint);
            if self.on_board.id() == Some(id) {
                self.on_board.game_mut().add_help(Help::Hint);
                cx.emit(Event::Change);
            }
        }
    }
}
