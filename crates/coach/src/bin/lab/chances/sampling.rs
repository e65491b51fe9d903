//! Which moves of a trial are counted. The choice never looks at what came later, which would bias it.

use game_2048_coach::engine::estimate::{Advised, makes, sum_below};
use game_2048_rules::board::Tile;

use super::trials::Trial;

/// Chances are grouped by the nearest of 0%, 10% and so on to 100%.
pub const TENTHS: usize = 11;
/// A move is routine if its outlook is at least this share of the usual one.
const ROUTINE: f32 = 0.9;
/// Routine moves are nearly all of a game, and much alike, so only one in this many is looked at.
const ROUTINE_INTERVAL: u32 = 16;

/// The moves that are worth the time that an estimate takes, each with the number of moves that it
/// stands for.
pub fn sampled_moves(trial: &Trial) -> impl Iterator<Item = (&Advised, u32)> {
    trial.moves.iter().zip(0..).filter_map(|(it, index)| {
        let is_routine = it.outlook >= ROUTINE * it.adviser.usual_outlook(&it.board);
        let interval = if is_routine { ROUTINE_INTERVAL } else { 1 };
        (index % interval == 0).then_some((it, interval))
    })
}

/// The tiles from 8 up that were smaller targets for a branch's first move, and whether each was made.
pub fn smaller_targets(trial: &Trial) -> impl Iterator<Item = (&Advised, Tile, bool)> {
    let first = trial.moves.first().filter(|_| trial.is_branch);
    first.into_iter().flat_map(move |first| {
        // Otherwise the trial could end with its own target, and leave the smaller one undecided.
        let is_needed = move |&tile: &Tile| {
            first.board.sum() - sum_below(&first.board, tile) < trial.target.value()
        };
        let is_made = move |tile| trial.moves.iter().any(|it| makes(&it.board, it.way, tile));
        let tiles = (3..trial.target.exponent()).filter_map(Tile::from_exponent);
        tiles.filter(is_needed).map(move |tile| (first, tile, is_made(tile)))
    })
}

/// The nearest of 0%, 10% and so on, as an index.
pub fn tenth(chance: f32) -> usize {
    (10.0 * chance).round() as usize
}

/// For each chance of a trial, how many so far were in the same tenth, itself included.
pub fn repeats_in_tenth(chances: impl Iterator<Item = f32>) -> impl Iterator<Item = u32> {
    let mut counts = [0; TENTHS];
    chances.map(move |chance| {
        counts[tenth(chance)] += 1;
        counts[tenth(chance)]
    })
}
