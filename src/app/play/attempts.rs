//! A seed or a position that the player comes to: only the first attempt at it counts.

use std::rc::Rc;

use crate::app::{Model, World};
use crate::game::{Game, Origin, Seed, Variant};
use crate::store::{Head, Kind, SavedGame};

/// How the player came to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asked {
    /// By a button, which starts again if the attempt is over.
    Again,
    /// By a link with a seed. Reloading it must find the game that it had.
    Link,
    /// By a link with only a board, which leaves the seed to chance.
    Board,
    /// By a friend's challenge, which is measured against the first attempt even if that is over.
    Challenge,
}

impl Model {
    /// The attempt to go on with, or else `game` as a new one.
    pub(in crate::app) fn attempt(
        &self,
        mut game: Game,
        asked: Asked,
        world: &dyn World,
    ) -> SavedGame {
        let today = world.today();
        let is_dealt = !game.origin().has_chosen_start();
        let is_days =
            |seed: Seed| is_dealt && game.variant() == Variant::DEFAULT && *game.seed() == seed;
        // A friend further east may be a day ahead. A past day cannot mend a streak.
        let (is_todays, is_tomorrows) =
            (is_days(today.daily_seed()), is_days(today.day_after().daily_seed()));
        let is_daily = is_todays || is_tomorrows;

        let mut earlier = if is_daily { self.store.shared_heads() } else { self.store.heads() };
        earlier.retain(|head| self.starts_like(head, &game, asked));
        let reloaded =
            earlier.iter().find(|it| it.id == self.store.last().id && asked != Asked::Again);
        let first = foremost(&earlier).filter(|head| !is_daily || head.kind == Kind::Daily);
        let resumed = match asked {
            // Other practice on these tiles may have begun in the middle of the friend's game.
            Asked::Challenge => {
                first.filter(|head| head.kind.counts() || self.store.rivals(head.id).is_some())
            }
            _ => reloaded.or(first.filter(|head| !head.over)),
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
        self.identify(game, kind, world)
    }

    /// The game that is the day's result.
    pub fn daily_attempt(&self, seed: &Seed) -> Option<Rc<Head>> {
        let mut heads = self.store.shared_heads();
        heads.retain(|head| head.kind == Kind::Daily && head.tail.seed() == seed);
        foremost(&heads).cloned()
    }

    /// The game that the same save of the original has already begun.
    pub(in crate::app) fn taken_over_before(&self, game: &Game) -> Option<SavedGame> {
        let is_it =
            |head: &Head| head.kind == Kind::Own && self.starts_like(head, game, Asked::Board);
        self.store.game(self.store.heads().iter().find(|head| is_it(head))?.id)
    }

    fn starts_like(&self, head: &Head, game: &Game, asked: Asked) -> bool {
        let is_chosen = game.origin().has_chosen_start();
        let start_of = |game: &Game| game.position_at(game.first_turn());
        head.tail.variant() == game.variant()
            && head.tail.origin().has_chosen_start() == is_chosen
            && (asked == Asked::Board || head.tail.seed() == game.seed())
            && (!is_chosen
                || self.store.game(head.id).is_some_and(|it| start_of(&it.game) == start_of(game)))
    }
}

fn foremost(heads: &[Rc<Head>]) -> Option<&Rc<Head>> {
    let played = heads.iter().filter(|head| !head.is_untouched());
    played.reduce(|best, head| if head.precedence() > best.precedence() { head } else { best })
}
