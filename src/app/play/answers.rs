//! A friend's answer to a challenge that this player sent.
//!
//! The answer's link says how the player's game stood when it was sent. So both see the same result,
//! whatever has become of that game since.

use super::race::{Answer, Friend, Race};
use super::state::Play;
use crate::app::context::Context;
use crate::app::links::Side;
use crate::app::page::Page;
use crate::game::Game;
use crate::library::{Figures, GameEntry, GameId, Kind, SavedGame, Start};

impl Play {
    /// The game that the player sent. `None` if the answer was meant for somebody else.
    pub fn answered_game(&self, rival: &Game, sent: Side) -> Option<GameId> {
        let start = Start::of(&rival.again());
        let has_figures =
            |it: &GameEntry| it.figures == sent.figures || it.ending == Some(sent.figures);
        // Without its moves, the seed has to do as proof. Everybody plays a daily game's seed.
        let has_been_there = |it: &GameEntry| match it.has_moves() {
            true => it.find(sent.figures).is_some(),
            false => it.kind != Kind::Daily,
        };
        let mut games = self.library.entries().filter(|it| it.start.has_same_tiles(&start));
        games.find(|it| has_figures(it) || has_been_there(it)).map(|entry| entry.id)
    }

    /// The game, if it stands where it was sent or has been played on from there.
    pub fn game_as_sent(&self, id: GameId, sent: Side) -> Option<SavedGame> {
        self.library.game(id).filter(|SavedGame { game, .. }| {
            let turn = sent.figures.turn;
            (game.first_turn()..=game.position().turn()).contains(&turn)
                && Figures::of(&game.position_at(turn)) == sent.figures
        })
    }

    /// If [`game_as_sent`](Self::game_as_sent) gives a game, put that on the board first.
    pub fn show_answer(&mut self, id: GameId, sent: Side, friend: Friend, cx: &mut Context) {
        if self.game_as_sent(id, sent).is_some() {
            return self
                .start_race(Race { is_settled: sent.figures.is_over, ..Race::new(friend) }, cx);
        }
        self.library.add_rival(id, &friend.game, &friend.name, cx.world.now());
        let kind = self.library.entry(id).map_or(Kind::Own, |entry| entry.kind);
        self.answer = Some(Box::new(Answer { sent, kind, friend }));
        self.open_page(Page::Challenge, cx);
    }
}
