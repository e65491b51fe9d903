//! Published figures that only correct rules reproduce.

use std::collections::{HashMap, HashSet};

use game_2048::board::{Board, Direction, Size, Tile};
use game_2048::game::Rules;
use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::support::seeded;

/// Every board that a new classic tile can make of `board`, with its probability.
fn spawns(board: Board) -> Vec<(Board, f64)> {
    let empty = board.cells().iter().filter(|cell| cell.is_none()).count() as u64;
    let mut outcomes = Vec::new();
    for nth in 0..empty {
        for (tile, odds) in [(Tile::TWO, 0.9), (Tile::FOUR, 0.1)] {
            let mut next = board;
            next.spawn(tile, (nth << 32).div_ceil(empty) as u32).unwrap();
            outcomes.push((next, odds / empty as f64));
        }
    }
    outcomes
}

/// Solves 2×2 exactly, for the reward that a slide earns.
struct Solver {
    reward: fn(u64) -> f64,
    values: HashMap<Board, f64>,
}

impl Solver {
    fn solve(reward: fn(u64) -> f64) -> (f64, HashSet<Board>) {
        let mut solver = Self { reward, values: HashMap::new() };
        let first_tiles = spawns(Board::empty(Size::new(2).unwrap()));
        let value = first_tiles.iter().map(|&(board, odds)| odds * solver.expected(board)).sum();
        (value, solver.values.into_keys().collect())
    }

    fn expected(&mut self, board: Board) -> f64 {
        spawns(board).into_iter().map(|(next, odds)| odds * self.best(next)).sum()
    }

    fn best(&mut self, board: Board) -> f64 {
        if let Some(&value) = self.values.get(&board) {
            return value;
        }
        let mut best: f64 = 0.0;
        for direction in Direction::ALL {
            let mut next = board;
            let slide = next.slide(direction);
            if slide.moved {
                best = best.max((self.reward)(slide.gained) + self.expected(next));
            }
        }
        self.values.insert(board, best);
        best
    }
}

/// Lees-Miller, and Yamashita et al.
#[test]
fn two_by_two_matches_its_published_solution() {
    let (score, positions) = Solver::solve(|gained| gained as f64);
    assert_eq!(positions.len(), 662);
    assert!((score - 66.964_149).abs() < 1e-6, "{score}");
    // Four cells hold one 32 at most, and no other slide gains as much.
    let (odds, _) = Solver::solve(|gained| f64::from(gained >= 32));
    assert!((odds - 0.082_887).abs() < 1e-6, "{odds}");
}

/// Measured on the original over 40,000 games: mean 1,094, sd 535, 118.3 moves.
#[test]
fn random_play_scores_as_it_does_in_the_original() {
    const GAMES: u32 = 20_000;
    let mut player = Pcg32::new(2048, 1);
    let (mut scores, mut squares, mut turns) = (0.0, 0.0, 0.0);
    for seed in 0..GAMES {
        let mut game = seeded(Rules::Classic, 4, &seed.to_string());
        while !game.position().is_over() {
            game.play(Direction::ALL[player.next_u32() as usize % 4]);
        }
        let score = game.position().score() as f64;
        scores += score;
        squares += score * score;
        turns += game.position().turn() as f64;
    }
    let [mean, mean_square, moves] = [scores, squares, turns].map(|sum| sum / f64::from(GAMES));
    let deviation = (mean_square - mean * mean).sqrt();
    // About four standard errors each.
    assert!((mean - 1094.0).abs() < 16.0, "{mean}");
    assert!((deviation - 535.0).abs() < 14.0, "{deviation}");
    assert!((moves - 118.3).abs() < 1.1, "{moves}");
}
