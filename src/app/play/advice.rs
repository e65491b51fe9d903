//! Advice that was seen is help, whoever then plays the moves.

use super::state::Play;
use crate::app::context::Context;
use crate::app::effect::Event;
use crate::game::{Game, Help};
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

    /// The analysis of `game` has been opened, which may be saved as `id`. That helps the game itself
    /// if it goes on, and any other unfinished game that has its tiles or stands where it ends.
    pub fn mark_analysed(&mut self, id: Option<GameId>, game: &Game, cx: &mut Context) {
        let end = game.position_at(game.last_turn());
        let is_attempt = |id| self.library.entry(id).is_some_and(|it| it.kind == Kind::Contest);
        let unfinished = id.filter(|&id| !end.is_over() && !is_attempt(id));
        self.mark_advised(unfinished, &Start::of(game), cx);

        let stands_there = |it: &&GameEntry| it.board() == Some(end.board()) && !it.figures.is_over;
        let alike = self.library.entries().filter(stands_there).filter(|it| it.counts());
        let alike = alike.filter(|it| it.kind != Kind::Contest).map(|it| (it.id, it.start.clone()));
        for (id, start) in Vec::from_iter(alike) {
            self.mark_advised(Some(id), &start, cx);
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
