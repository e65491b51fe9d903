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

    /// The coach has given advice on a game with this start, which may be saved as `id`.
    pub fn mark_advised(&mut self, id: Option<GameId>, start: &Start, cx: &mut Context) {
        self.mark(self.helped_by_advice(id, start), cx);
    }

    /// The analysis of `game`, which may be saved as `id`, has been opened.
    pub fn mark_analysed(&mut self, id: Option<GameId>, game: &Game, cx: &mut Context) {
        self.mark(self.helped_by_analysis(id, game), cx);
    }

    /// Whether that analysis would be the first help in a game that could still set a best without any.
    pub fn would_be_first_help(&self, id: Option<GameId>, game: &Game) -> bool {
        let has_stake = |it: &GameEntry| {
            it.counts() && it.is_unaided() && (it.kind != Kind::Own || !it.is_untouched())
        };
        self.helped_by_analysis(id, game)
            .into_iter()
            .any(|id| self.library.entry(id).is_some_and(has_stake))
    }

    /// The game itself if it goes on, and any other unfinished game that has its tiles, or stands where
    /// it starts or ends.
    fn helped_by_analysis(&self, id: Option<GameId>, game: &Game) -> Vec<GameId> {
        let end = game.position_at(game.last_turn());
        let mut helped = self.helped_by_advice(id.filter(|_| !end.is_over()), &Start::of(game));
        let ends = [game.board_at(game.first_turn()), *end.board()];
        let stands_there =
            |it: &&GameEntry| it.board().is_some_and(|it| ends.contains(it)) && is_open_to_help(it);
        helped.extend(self.library.entries().filter(stands_there).map(|it| it.id));
        // An attempt can be analysed only once it has ended, though its board may still have moves.
        helped.retain(|&id| self.library.entry(id).is_some_and(|it| it.kind != Kind::Contest));
        helped
    }

    /// A copy has the same tiles to come, so advice on it helps any unfinished game with these tiles.
    fn helped_by_advice(&self, id: Option<GameId>, start: &Start) -> Vec<GameId> {
        let is_helped = |it: &&GameEntry| {
            // A game from elsewhere was played before any advice here.
            Some(it.id) == id && it.kind != Kind::Elsewhere
                || it.start.has_same_tiles(start) && is_open_to_help(it)
        };
        self.library.entries().filter(is_helped).map(|it| it.id).collect()
    }

    fn mark(&mut self, helped: Vec<GameId>, cx: &mut Context) {
        for id in helped {
            self.library.add_help(id, Help::Hint);
            if self.on_board.id() == Some(id) {
                self.on_board.game_mut().add_help(Help::Hint);
                cx.emit(Event::Change);
            }
        }
    }
}

/// A contest's attempt has no coach, though an earlier attempt may have had the same seed.
fn is_open_to_help(entry: &GameEntry) -> bool {
    entry.kind != Kind::Contest && entry.counts() && !entry.figures.is_over
}
