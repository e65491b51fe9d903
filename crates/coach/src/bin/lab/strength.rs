//! `cargo lab strength`: whole games by the real rules, on one thread.

use std::ops::Range;
use std::time::Instant;

use game_2048_coach::engine::Engine;
use game_2048_coach::question::Effort;
use game_2048_rules::game::{Position, Variant};

use crate::players::Player;
use crate::reporting::{mean_and_error, progress};

pub fn report(
    engine: &mut Engine,
    variant: Variant,
    effort: Effort,
    seeds: Range<u64>,
    most_moves: u64,
) {
    let (bar, start) = (progress("games", seeds.end - seeds.start), Instant::now());
    let play = |seed| *Player::Coach(effort).play(variant, seed, most_moves, engine).position();
    let ends: Vec<Position> = bar.wrap_iter(seeds).map(play).collect();
    let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
    bar.finish_and_clear();

    let scores: Vec<f64> = ends.iter().map(|end| end.score() as f64).collect();
    let (mean, error) = mean_and_error(&scores);
    let moves: u64 = ends.iter().map(Position::turn).sum();
    print!("{} games: mean score {mean:.0} ± {error:.0}", ends.len());
    print!(", {:.4} ms a move", milliseconds / moves as f64);
    let tops: Vec<u64> =
        ends.iter().filter_map(|end| Some(end.board().top_tile()?.value())).collect();
    let highest = tops.iter().copied().max().unwrap_or(0);
    for tile in [highest / 4, highest / 2, highest] {
        print!(", {tile} in {}", tops.iter().filter(|&&top| top >= tile).count());
    }
    println!();
}
