//! `cargo lab strength`: games by the real rules, on one thread.

use std::io;
use std::time::{Duration, Instant};

use clap::Args;
use game_2048_coach::engine::Engine;
use game_2048_coach::question::Effort;
use game_2048_rules::game::{Game, Origin, Position, Seed, Variant};

use crate::dice::Dice;
use crate::games::Games;
use crate::players::Player;
use crate::reporting::{mean_and_error, progress};
use crate::starts::play_until;

/// The part of each game that is played.
#[derive(Args)]
pub struct Stretch {
    /// Start where the tiles have this sum, which the coach gets to without searching
    #[arg(long)]
    from_sum: Option<u64>,
    /// End a game when it has made this tile
    #[arg(long)]
    until_tile: Option<u64>,
    /// End a game after this many moves; on large boards few end by themselves
    #[arg(long, default_value_t = 100_000)]
    most_moves: u64,
}

pub fn report(
    games: &Games,
    variant: Variant,
    effort: Effort,
    stretch: &Stretch,
) -> io::Result<()> {
    let (mut engine, mut time, mut ends) = (games.engine()?, Duration::ZERO, Vec::new());
    for seed in progress("games", games.games.into()).wrap_iter(games.seeds()) {
        let game = stretch.start(&mut engine, variant, seed)?;
        let start = Instant::now();
        let is_end = |position: &Position| stretch.is_end(position);
        ends.push(*Player::Coach(effort).play_on(game, seed, is_end, &mut engine).position());
        time += start.elapsed();
    }

    let scores: Vec<f64> = ends.iter().map(|end| end.score() as f64).collect();
    let (mean, error) = mean_and_error(&scores);
    let moves: u64 = ends.iter().map(Position::turn).sum();
    print!("{} games: mean score {mean:.0} ± {error:.0}", ends.len());
    print!(", {:.4} ms a move", time.as_secs_f64() * 1000.0 / moves as f64);
    let tops: Vec<u64> =
        ends.iter().filter_map(|end| Some(end.board().top_tile()?.value())).collect();
    let highest = tops.iter().copied().max().unwrap_or(0);
    for tile in [highest / 4, highest / 2, highest] {
        print!(", {tile} in {}", tops.iter().filter(|&&top| top >= tile).count());
    }
    println!();
    Ok(())
}

impl Stretch {
    fn start(&self, engine: &mut Engine, variant: Variant, number: u64) -> io::Result<Game> {
        let (Variant { rules, size }, seed) = (variant, Seed::from_number(number));
        let Some(sum) = self.from_sum else {
            return Ok(Game::new(rules, size, seed, Origin::Seeded));
        };
        let dice = &mut Dice::new(number);
        let slid = play_until(engine, variant, 1, dice, |slid, _| slid.sum() >= sum)?;
        Ok(Game::set_up(rules, dice.deal_by(rules, slid), seed))
    }

    fn is_end(&self, position: &Position) -> bool {
        let top = position.board().top_tile().map(|tile| tile.value());
        position.turn() >= self.most_moves || self.until_tile.is_some_and(|tile| top >= Some(tile))
    }
}
