//! Published figures that only correct rules reproduce.

use std::collections::{BTreeMap, HashMap, HashSet};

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

/// Solves a tiny board exactly, for the reward that a slide earns.
struct Solver {
    reward: fn(u64) -> f64,
    values: HashMap<Board, f64>,
}

impl Solver {
    fn solve(size: &str, reward: fn(u64) -> f64) -> (f64, HashSet<Board>) {
        let mut solver = Self { reward, values: HashMap::new() };
        let first_tiles = spawns(Board::empty(size.parse().unwrap()));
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
    let (score, positions) = Solver::solve("2", |gained| gained as f64);
    assert_eq!(positions.len(), 662);
    assert!((score - 66.964_149).abs() < 1e-6, "{score}");
    // Four cells hold one 32 at most, and no other slide gains as much.
    let (odds, _) = Solver::solve("2", |gained| f64::from(gained >= 32));
    assert!((odds - 0.082_887).abs() < 1e-6, "{odds}");
}

/// A small board's exponents at four bits a cell, turned and mirrored to give the lowest number.
fn canonical(board: &Board) -> u32 {
    let exponents = board.cells().iter().map(|&cell| u32::from(Tile::to_byte(cell)));
    let number =
        |exponents: &mut dyn Iterator<Item = u32>| exponents.fold(0, |all, it| all << 4 | it);
    let row_bits = 4 * board.size().columns();
    let swap_rows = |all: u32| all >> row_bits | (all & ((1 << row_bits) - 1)) << row_bits;
    let (forwards, backwards) = (number(&mut exponents.clone()), number(&mut exponents.rev()));
    forwards.min(backwards).min(swap_rows(forwards)).min(swap_rows(backwards))
}

/// Counts the positions that two rows of this length can reach, up to symmetry. Each turn adds 2 or 4 to
/// the sum of the tiles, so only three sums are in memory at a time.
fn count_positions(columns: usize) -> usize {
    let empty = Board::empty(Size::rectangle(2, columns).unwrap());
    let mut by_sum = BTreeMap::<u64, Vec<u32>>::new();
    let add_spawns = |by_sum: &mut BTreeMap<u64, Vec<u32>>, board| {
        for (next, _) in spawns(board) {
            by_sum.entry(next.sum()).or_default().push(canonical(&next));
        }
    };
    spawns(empty).into_iter().for_each(|(first, _)| add_spawns(&mut by_sum, first));
    let mut count = 0;
    while let Some((_, mut layer)) = by_sum.pop_first() {
        layer.sort_unstable();
        layer.dedup();
        count += layer.len();
        for number in layer {
            let mut board = empty;
            for (index, cell) in board.cells_mut().iter_mut().enumerate() {
                *cell = Tile::from_byte((number >> (4 * index) & 15) as u8);
            }
            for direction in Direction::ALL {
                let mut slid = board;
                if slid.slide(direction).moved {
                    add_spawns(&mut by_sum, slid);
                }
            }
        }
    }
    count
}

/// The counts include lost boards, and come from independent solutions.
#[test]
fn rectangles_reach_exactly_their_published_number_of_positions() {
    assert_eq!([3, 4].map(count_positions), [21_752, 4_980_767]);
}

#[test]
fn two_by_three_and_three_by_two_have_the_same_mean_score_under_perfect_play() {
    for size in ["2x3", "3x2"] {
        let (score, _) = Solver::solve(size, |gained| gained as f64);
        assert!((score - 480.2583).abs() < 1e-4, "{score}");
    }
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
