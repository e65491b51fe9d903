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
        let mut games = self.counted_games(variant);
        games.retain(|game| since.is_none_or(|since| game.id.begun() >= since));
        let (mut best, mut fastest, mut tally) = match since {
            None => (self.best(variant), self.fastest(variant, goal), self.sums(variant)),
            Some(_) => Default::default(),
        };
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

        let second_attempts = second_attempts(&games);
        games.retain(|game| !second_attempts.contains(&game.id));
        games
    }

    fn sums(&self, variant: Variant) -> Tally {
        match self.value(&self.key(Section::Sums, &variant_name(variant))) {
            Some(Value::Sums(tally)) => tally.clone(),
            _ => Tally::default(),
        }
    }
}

/// Two devices may each have made a first attempt at one seed. These are the ones that are not its
/// result. A contest may give several attempts on one seed, and they all count.
fn second_attempts(games: &[&GameEntry]) -> Vec<GameId> {
    let attempts = games.iter().filter(|game| matches!(game.kind, Kind::Daily | Kind::Challenge));
    let mut others = Vec::new();
    for attempts in by_seed(attempts.copied().collect()) {
        let result = attempts.iter().map(|game| game.precedence()).max();
        others.extend(attempts.iter().filter(|it| Some(it.precedence()) != result).map(|it| it.id));
    }
    others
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
