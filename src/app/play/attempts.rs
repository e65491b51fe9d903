//! Daily games and challenges. Only the player's first attempt at such a start counts.

use std::rc::Rc;

use super::state::Play;
use crate::app::context::Context;
use crate::game::{Game, Origin, Seed, Variant};
use crate::store::{Head, Kind, SavedGame};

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

        let mut earlier = if is_daily { self.store.shared_heads() } else { self.store.heads() };
        earlier.retain(|head| self.has_same_start(head, &game, route));
        let first = first_attempt(&earlier).filter(|head| !is_daily || head.kind == Kind::Daily);
        let unfinished = first.filter(|head| !head.over);
        let resumed = match route {
            Route::Button => unfinished,
            Route::SeedLink | Route::BoardLink => {
                earlier.iter().find(|head| Some(head.id) == self.store.last().id).or(unfinished)
            }
            // Practice on these tiles may have begun in the middle of the friend's game, so it is
            // resumed only if it was a race already.
            Route::Challenge => {
                first.filter(|head| head.kind.counts() || self.store.rivals(head.id).is_some())
            }
        };
        if let Some(saved) = resumed.and_then(|head| self.store.game(head.id)) {
            return saved;
        }
        if is_todays {
            game.set_origin(Origin::Daily);
        }
        let kind = match first {
            None if is_daily => Kind::Daily,
            None if is_dealt => Kind::Challenge,
            _ => Kind::Untried,
        };
        self.new_saved_game(game, kind, cx)
    }

    /// The game that is the result of the day with this seed.
    pub fn daily_attempt(&self, seed: &Seed) -> Option<Rc<Head>> {
        let mut heads = self.store.shared_heads();
        heads.retain(|head| head.kind == Kind::Daily && head.tail.seed() == seed);
        first_attempt(&heads).cloned()
    }

    /// The player's own game that began from the same position, for a save of the original 2048
    /// that comes a second time.
    pub fn own_game_starting_like(&self, game: &Game) -> Option<SavedGame> {
        let is_it = |head: &Head| {
            head.kind == Kind::Own && self.has_same_start(head, game, Route::BoardLink)
        };
        self.store.game(self.store.heads().iter().find(|head| is_it(head))?.id)
    }

    fn has_same_start(&self, head: &Head, game: &Game, route: Route) -> bool {
        let is_chosen = game.origin().has_chosen_start();
        let start_of = |game: &Game| game.position_at(game.first_turn());
        let has_same_board = || {
            self.store.game(head.id).is_some_and(|saved| start_of(&saved.game) == start_of(game))
        };
        head.tail.variant() == game.variant()
            && head.tail.origin().has_chosen_start() == is_chosen
            && (route == Route::BoardLink || head.tail.seed() == game.seed())
            && (!is_chosen || has_same_board())
    }
}

/// Among games with the same start, the one that stands as the result.
fn first_attempt(heads: &[Rc<Head>]) -> Option<&Rc<Head>> {
    let played = heads.iter().filter(|head| !head.is_untouched());
    played.reduce(|best, head| if head.precedence() > best.precedence() { head } else { best })
}
