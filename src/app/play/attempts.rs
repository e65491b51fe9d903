//! Daily games and challenges. Only the player's first attempt at such a start counts.

use super::state::Play;
use crate::app::context::Context;
use crate::game::{Game, Origin, Seed, Variant};
use crate::library::{GameEntry, GameId, Kind, SavedGame, Start};

/// How the player came to a start. It decides whether an earlier game with that start is resumed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    /// A button in the menu. It starts again if the earlier game is over.
    Button,
    /// A link with a seed. Reloading it must find the game that it had.
    SeedLink,
    /// A link with only a board. Its seed is random, so any game from that board matches.
    BoardLink,
    /// A friend's challenge. It is measured against the first attempt, even if that is over.
    Challenge,
}

impl Play {
    /// The earlier game to go on with, or else `game` as a new attempt or as practice.
    pub fn attempt(&self, mut game: Game, route: Route, cx: &Context) -> SavedGame {
        let today = cx.world.today();
        let is_dealt = !game.origin().has_chosen_start();
        let has_seed =
            |seed| is_dealt && game.variant() == Variant::DEFAULT && *game.seed() == seed;
        let is_todays = has_seed(today.daily_seed());
        // Tomorrow's seed counts as daily, because a friend further east may be a day ahead. A past
        // day's does not, or it could repair a broken streak.
        let is_daily = is_todays || has_seed(today.day_after().daily_seed());

        let start = Start::of(&game);
        let has_same_start = |entry: &&GameEntry| match route {
            Route::BoardLink => entry.start.has_same_board(&start),
            _ => entry.start.has_same_tiles(&start),
        };
        let earlier: Vec<&GameEntry> = self.library.entries().filter(has_same_start).collect();
        let first = match is_daily {
            true => self.daily_attempt(game.seed()),
            false => first_attempt(&earlier),
        };
        let unfinished = first.filter(|entry| !entry.figures.is_over);
        let resumed = match route {
            Route::Button => unfinished,
            Route::SeedLink | Route::BoardLink => earlier
                .into_iter()
                .find(|entry| Some(entry.id) == self.library.last().id)
                .or(unfinished),
            // Practice on these tiles may have begun in the middle of the friend's game, so it is
            // resumed only if it was a race already.
            Route::Challenge => {
                first.filter(|entry| entry.kind.counts() || !entry.rivals.is_empty())
            }
        };
        if let Some(saved) = resumed.and_then(|entry| self.library.game(entry.id)) {
            return saved;
        }
        if is_todays {
            game.set_origin(Origin::Daily);
        }
        let kind = match first {
            None if is_daily => Kind::Daily,
            None if is_dealt => Kind::Challenge,
            _ => Kind::Practice,
        };
        self.new_saved_game(game, kind, cx)
    }

    /// The game that is the result of the day with this seed.
    pub fn daily_attempt(&self, seed: &Seed) -> Option<&GameEntry> {
        let games = self.library.daily_entries().filter(|it| it.start.seed.as_ref() == Some(seed));
        first_attempt(&games.collect::<Vec<_>>())
    }

    /// The player's own game that began from the same position, for a save of the original 2048
    /// that comes a second time. It may be deleted.
    pub fn own_game_starting_like(&self, game: &Game) -> Option<GameId> {
        let start = Start::of(game);
        let is_it = |it: &&GameEntry| it.kind == Kind::Own && it.start.has_same_board(&start);
        self.library.entries().find(is_it).map(|entry| entry.id)
    }
}

/// Among games with the same start, the one that stands as the result.
fn first_attempt<'library>(games: &[&'library GameEntry]) -> Option<&'library GameEntry> {
    games.iter().copied().filter(|game| !game.is_untouched()).max_by_key(|game| game.precedence())
}
