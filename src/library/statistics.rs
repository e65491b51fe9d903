//! Statistics are counted from the saved games each time, so they cannot disagree with them.

use super::clock::Time;
use super::entries::Library;
use super::entry::Value;
use super::game_entry::{GameEntry, by_seed};
use super::game_id::GameId;
use super::key::{Section, variant_name};
use super::kind::Kind;
use super::values::{Best, Tally};
use crate::board::Tile;
use crate::game::Variant;

/// With fewer finished games than this, a trend would only be luck.
const FEWEST_FOR_TREND: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    pub best: Best,
    /// The fastest that the goal was made without help.
    pub fastest: Option<Time>,
    pub tally: Tally,
    /// When the first and the last game began, in milliseconds since 1970.
    pub span: Option<(u64, u64)>,
    /// The mean score of the finished games.
    pub mean: Option<u64>,
    /// By how many percent the later half of the finished games outscored the earlier half.
    pub trend: Option<i64>,
    /// From the smallest tile up.
    pub times: Vec<TileTimes>,
}

/// How many seconds it took to make a tile, in the games that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileTimes {
    pub tile: Tile,
    pub fastest: u64,
    pub mean: u64,
}

impl Library {
    /// Counts the games that began at `since` or later, which is in milliseconds since 1970. Without
    /// it, the figures also include what has no date, such as a best from the original 2048.
    pub fn statistics(&self, variant: Variant, goal: Tile, since: Option<u64>) -> Statistics {
        let undated = match since {
            None => (self.best(variant), self.fastest(variant, goal), self.sums(variant)),
            Some(_) => Default::default(),
        };
        count(self.counted_games(variant), goal, since, undated)
    }

    /// The same for the games from elsewhere, which are dated by their import. Unlike the player's own
    /// games, one that is deleted no longer counts: it may never have been theirs.
    pub fn statistics_elsewhere(
        &self,
        variant: Variant,
        goal: Tile,
        since: Option<u64>,
    ) -> Statistics {
        let is_counted =
            |it: &&GameEntry| it.kind == Kind::Elsewhere && it.start.variant == variant;
        let mut games: Vec<&GameEntry> = self.history().filter(is_counted).collect();
        games.sort_by_cached_key(|game| game.id.0);
        count(without_repeats(games), goal, since, Default::default())
    }

    /// The fewest seconds in which any game that counts has made the tile, apart from `except`.
    pub fn fastest_to(&self, tile: Tile, variant: Variant, except: GameId) -> Option<u64> {
        let others = self.entries().filter(|it| it.start.variant == variant && it.id != except);
        others.filter(|it| it.counts()).filter_map(|it| Some(it.time_to(tile)?.seconds)).min()
    }

    /// The games that count and have a move, each once, in the order in which they began.
    fn counted_games(&self, variant: Variant) -> Vec<&GameEntry> {
        let mut games: Vec<&GameEntry> = self.entries().collect();
        games.retain(|game| game.start.variant == variant && game.counts() && !game.is_untouched());
        games.sort_by_cached_key(|game| game.id.0);

        // A game that format 1 dropped on one device may have come whole from another.
        games.dedup_by(|later, earlier| {
            let is_same =
                later.is_dropped && !earlier.is_dropped && later.id.begun() == earlier.id.begun();
            if is_same && later.result().score > earlier.result().score {
                *earlier = later;
            }
            is_same
        });
        without_repeats(games)
    }

    fn sums(&self, variant: Variant) -> Tally {
        match self.value(&self.key(Section::Sums, &variant_name(variant))) {
            Some(Value::Sums(tally)) => tally.clone(),
            _ => Tally::default(),
        }
    }
}

/// `games` are in the order in which they began. `undated` holds the figures to start from.
fn count(
    mut games: Vec<&GameEntry>,
    goal: Tile,
    since: Option<u64>,
    undated: (Best, Option<Time>, Tally),
) -> Statistics {
    games.retain(|game| since.is_none_or(|since| game.id.begun() >= since));
    let (mut best, mut fastest, mut tally) = undated;
    for game in &games {
        let result = game.result();
        tally.count_top(result.top.exponent().into(), 1);
        tally.scores.push(result.score);
        best = best.higher(game.as_best()).higher(Best { any: result.score, unaided: 0 });
        let unaided_time = game.time_to(goal).filter(|_| game.is_unaided());
        fastest = fastest.into_iter().chain(unaided_time).min();
    }
    let finished = games.iter().filter(|game| game.ending.is_some());
    let scores: Vec<u64> = finished.map(|game| game.result().score).collect();
    let begun = |game: &&GameEntry| game.id.begun();
    Statistics {
        best,
        fastest,
        tally,
        span: games.first().map(begun).zip(games.last().map(begun)),
        mean: mean(&scores),
        trend: trend(&scores),
        times: tile_times(&games),
    }
}

/// Two devices may each have made a first attempt at one seed, or imported one replay. Only one of
/// those games counts. A contest may give several attempts on one seed, and they all count.
fn without_repeats(mut games: Vec<&GameEntry>) -> Vec<&GameEntry> {
    let is_single =
        |it: &&GameEntry| matches!(it.kind, Kind::Daily | Kind::Challenge | Kind::Elsewhere);
    let mut repeats: Vec<GameId> = Vec::new();
    for alike in by_seed(games.iter().copied().filter(is_single).collect()) {
        let result = alike.iter().map(|game| game.precedence()).max();
        repeats.extend(alike.iter().filter(|it| Some(it.precedence()) != result).map(|it| it.id));
    }
    games.retain(|game| !repeats.contains(&game.id));
    games
}

pub fn mean(numbers: &[u64]) -> Option<u64> {
    let sum = numbers.iter().fold(0u64, |sum, &number| sum.saturating_add(number));
    sum.checked_div(numbers.len() as u64)
}

fn trend(scores: &[u64]) -> Option<i64> {
    let half = Some(scores.len() / 2).filter(|_| scores.len() >= FEWEST_FOR_TREND)?;
    let (earlier, later) = (mean(&scores[..half])?, mean(&scores[scores.len() - half..])?);
    let percent = later.saturating_mul(100).saturating_add(earlier / 2).checked_div(earlier)?;
    Some(i64::try_from(percent).ok()? - 100)
}

fn tile_times(games: &[&GameEntry]) -> Vec<TileTimes> {
    let mut seconds = vec![Vec::new(); usize::from(u8::MAX) + 1];
    for (tile, time) in games.iter().flat_map(|game| &game.clock).flat_map(|clock| &clock.tiles) {
        seconds[usize::from(tile.exponent())].push(time.seconds);
    }
    let times = (0..=u8::MAX).zip(seconds).filter_map(|(exponent, seconds)| {
        let tile = Tile::from_exponent(exponent)?;
        Some(TileTimes { tile, fastest: *seconds.iter().min()?, mean: mean(&seconds)? })
    });
    times.collect()
}
