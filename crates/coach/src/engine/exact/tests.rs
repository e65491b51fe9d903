use std::collections::HashMap;

use game_2048_rules::board::{Board, Direction, Size, Tile};
use game_2048_rules::game::Rules;
use proptest::prelude::*;

use super::{Solved, Solver, Solving};
use crate::engine::tests::cases;
use crate::question::{Chances, PerMove, Unsolvable, best, deals, slid, with_tile};

fn tile(value: u64) -> Tile {
    Tile::from_value(value).unwrap()
}

/// The answer, and the shares of progress that came before it.
fn solve_with(solver: &mut Solver, board: Board, rules: Rules, target: u64) -> (Chances, Vec<f32>) {
    let (mut solving, mut shares) =
        (Solving::new(&board, rules, tile(target)).unwrap(), Vec::new());
    loop {
        match solver.work(&mut solving).unwrap() {
            Solved::Wholly(chances) => return (chances, shares),
            Solved::Partly(share) => shares.push(share),
        }
    }
}

fn solve(board: &str, target: u64) -> Chances {
    solve_with(&mut Solver::default(), board.parse().unwrap(), Rules::Classic, target).0
}

fn chance_from_the_opening(size: &str, target: u64) -> f64 {
    let (mut solver, empty) = (Solver::default(), Board::empty(size.parse().unwrap()));
    let mut total = 0.0;
    for (cell, first, first_odds) in deals(&empty, Rules::Classic) {
        let one_tile = with_tile(empty, cell, first);
        for (cell, second, odds) in deals(&one_tile, Rules::Classic) {
            let board = with_tile(one_tile, cell, second);
            let (chances, _) = solve_with(&mut solver, board, Rules::Classic, target);
            total += f64::from(first_odds * odds) * f64::from(best(&chances.moves).unwrap().1);
        }
    }
    total
}

fn assert_published(oracles: &[(&str, u64, f64)]) {
    for &(size, target, published) in oracles {
        let chance = chance_from_the_opening(size, target);
        assert!((chance - published).abs() < 0.6e-6, "{target} on {size}: {chance}");
    }
}

#[test]
fn small_boards_have_the_known_chances() {
    assert_published(&[
        ("2x2", 16, 0.962511),
        ("2x2", 32, 0.082887),
        ("2x3", 64, 0.939264),
        ("3x2", 128, 0.056992),
        ("2x4", 256, 0.869756),
        ("4x2", 512, 0.024639),
    ]);
}

#[test]
fn slow_tests_3x3_has_the_known_chances() {
    assert_published(&[("3x3", 512, 0.736774), ("3x3", 1024, 0.011338)]);
}

/// Expectimax on real boards, with no layers, packing or symmetry.
struct PlainSolver {
    rules: Rules,
    target: Tile,
    /// The cells whose tiles must stay until they are merged.
    held: Vec<usize>,
    known: HashMap<Vec<Option<Tile>>, f64>,
}

impl PlainSolver {
    fn new(rules: Rules, target: u64, held: u64) -> Self {
        let held = (0..16).filter(|cell| held >> cell & 1 == 1).collect();
        Self { rules, target: tile(target), held, known: HashMap::new() }
    }

    fn is_legal(&self, board: Board, way: Direction) -> bool {
        board.can_slide(way) || self.rules.description().may_pass && !board.is_stuck()
    }

    fn moves(&mut self, board: Board) -> [Option<f64>; 4] {
        Direction::ALL.map(|way| self.is_legal(board, way).then(|| self.after(board, way)))
    }

    /// The chance after a move, if the move alone decides it.
    fn at_once(&self, board: Board, way: Direction) -> Option<f64> {
        let (mut next, mut is_made) = (board, false);
        next.slide_reporting(way, |it| is_made |= it.merges && it.tile.doubled() == self.target);
        let before_and_after = || self.held.iter().map(|&it| (board.cells()[it], next.cells()[it]));
        if before_and_after().any(|(before, after)| before != after) {
            let starts_chain = before_and_after().all(|(before, after)| {
                after == before || after == before.map(Tile::doubled) && before < Some(self.target)
            });
            return Some(if starts_chain && collapses(next, self.target) { 1.0 } else { 0.0 });
        }
        is_made.then_some(1.0)
    }

    fn after(&mut self, board: Board, way: Direction) -> f64 {
        let next = slid(board, way);
        if let Some(chance) = self.at_once(board, way) {
            return chance;
        }
        if let Some(&chance) = self.known.get(next.cells()) {
            return chance;
        }
        let mut chance = 0.0;
        for (cell, tile, odds) in deals(&next, self.rules) {
            let board = with_tile(next, cell, tile);
            let best = if Direction::ALL.iter().any(|&way| self.at_once(board, way) == Some(1.0)) {
                1.0
            } else {
                self.moves(board).into_iter().flatten().fold(0.0, f64::max)
            };
            chance += f64::from(odds) * best;
        }
        self.known.insert(next.cells().to_vec(), chance);
        chance
    }
}

/// Whether the target has been made, or a run of moves that each merge large tiles makes it.
fn collapses(board: Board, target: Tile) -> bool {
    let below = board.cells().iter().flatten().filter(|&&it| it < target);
    let merges = |way| { board }.slide(way).gained >= 512 && collapses(slid(board, way), target);
    below.map(|it| it.value()).sum::<u64>() < target.value()
        || Direction::ALL.into_iter().any(merges)
}

fn assert_agree(found: PerMove, plain: [Option<f64>; 4], board: Board) {
    assert_eq!(found.map(|it| it.is_some()), plain.map(|it| it.is_some()), "{board}");
    for (found, plain) in found.into_iter().flatten().zip(plain.into_iter().flatten()) {
        assert!((f64::from(found) - plain).abs() < 1e-6, "{board}: {found}, not {plain}");
    }
}

fn board_of(size: &str, exponents: &[u8]) -> Board {
    let mut board = Board::empty(size.parse::<Size>().unwrap());
    for (cell, &exponent) in board.cells_mut().iter_mut().zip(exponents) {
        *cell = Tile::from_exponent(exponent);
    }
    board
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn it_agrees_with_a_plain_solver_on_whole_boards(
        (size, target) in prop::sample::select(vec![
            ("2x2", 4), ("2x2", 16), ("2x3", 32), ("3x2", 16), ("2x4", 16), ("4x2", 8), ("3x3", 8),
        ]),
        mut exponents in prop::collection::vec(0..=4u8, 9),
        large in prop::sample::select(vec![6, 14, 15, 20]),
        rules in prop::sample::select(Rules::ALL.to_vec()),
    ) {
        exponents[1] = large;
        let board = board_of(size, &exponents);
        let (chances, _) = solve_with(&mut Solver::default(), board, rules, target);
        prop_assert!(chances.is_exact && chances.held == 0);
        assert_agree(chances.moves, PlainSolver::new(rules, target, 0).moves(board), board);
    }

}

proptest! {
    #![proptest_config(cases(20))]

    /// The free cells of a chain hold large tiles too, or the plain solver would take minutes.
    #[test]
    fn it_agrees_with_a_plain_solver_on_endgames(
        (size, held, large, target) in prop::sample::select(vec![
            ("4x4", vec![16, 15, 14, 13, 9, 10, 11, 12], vec![8, 7, 6, 5], 131_072),
            ("4x4", vec![17, 16, 15, 14, 7, 12, 9, 11], vec![], 16),
            ("4x4", vec![16, 15, 14, 13, 9, 10, 11, 20], vec![8, 7, 6, 5], 4096),
            ("3x4", vec![12, 11, 10, 9], vec![5, 6, 7, 8], 8192),
            ("4x3", vec![12, 6, 7, 13], vec![], 16),
        ]),
        small in prop::collection::vec(0..=3u8, 8),
    ) {
        let board = board_of(size, &[held.clone(), large, small].concat());
        let (chances, _) = solve_with(&mut Solver::default(), board, Rules::Classic, target);
        prop_assert_eq!(chances.held, (1 << held.len()) - 1);
        let plain = PlainSolver::new(Rules::Classic, target, chances.held).moves(board);
        assert_agree(chances.moves, plain, board);
    }
}

#[test]
fn a_move_that_shifts_a_held_tile_has_no_chance_and_one_that_starts_the_chain_is_sure() {
    let chances = solve("16384,8192,4096,2048/128,256,512,1024/128,4,2,8/0,2,4,2", 32768);
    let [.., up, down] = chances.moves;
    assert_eq!((up, down, chances.held), (Some(1.0), Some(0.0), 0xff));
}

#[test]
fn the_chain_starts_only_by_tiles_that_double_in_place() {
    let [_, right, ..] = solve("131072,65536,0,0/32768,16384,2,0/2,4,8,16", 65536).moves;
    assert_eq!(right, Some(0.0));
    let two_at_once = "16384,8192,4096,2048/128,256,512,1024/128,256,2,4/2,4,8,16";
    assert_eq!(solve(two_at_once, 32768).moves[Direction::Up as usize], Some(1.0));
}

#[test]
fn an_endgame_is_found_whichever_way_up_it_lies() {
    let [.., up, down] =
        solve("0,2,4,2/128,4,2,8/128,256,512,1024/16384,8192,4096,2048", 32768).moves;
    assert_eq!((up, down), (Some(0.0), Some(1.0)));
}

#[test]
fn what_it_cannot_solve_is_refused_before_any_work() {
    for (board, target, cause) in [
        ("2,2,0,0,0/0,0,0,0,0", 8, Unsolvable::LargeBoard),
        ("2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0", 8, Unsolvable::NoEndgame),
        // Seven large tiles, a gap in the chain, a chain out of order, and tiles off the wall.
        ("16384,8192,4096,2048/0,256,512,1024/2,0,0,0/0,0,0,0", 32768, Unsolvable::NoEndgame),
        ("16384,8192,4096,2048/64,256,512,1024/2,0,0,0/0,0,0,0", 32768, Unsolvable::NoChain),
        ("16384,8192,4096,2048/1024,512,256,128/2,0,0,0/0,0,0,0", 32768, Unsolvable::NoChain),
        ("2,0,0,0/16384,8192,4096,2048/128,256,512,1024/0,0,0,0", 64, Unsolvable::NoEndgame),
        ("32768,32768/2,0", 8, Unsolvable::LargeTiles),
        ("16384,16384/2,0", 8, Unsolvable::LargeTiles),
    ] {
        let refusal = Solving::new(&board.parse().unwrap(), Rules::Classic, tile(target)).err();
        assert_eq!(refusal, Some(cause), "{board}");
    }
}

#[test]
fn progress_rises_to_the_end_and_the_rest_of_the_game_takes_no_work() {
    let (mut solver, mut board) = (Solver::default(), "64,8,2/4,2,0/0,0,0".parse().unwrap());
    let (mut chances, shares) = solve_with(&mut solver, board, Rules::Classic, 128);
    assert!(shares.len() > 20 && shares.is_sorted() && shares[0] < 0.1, "{shares:?}");
    assert_eq!(shares.last(), Some(&1.0));
    for turn in 0..15 {
        let next = slid(board, best(&chances.moves).unwrap().0);
        let tiles = deals(&next, Rules::Classic);
        let (cell, tile, _) = tiles[turn % tiles.len()];
        board = with_tile(next, cell, tile);
        let shares;
        (chances, shares) = solve_with(&mut solver, board, Rules::Classic, 128);
        assert!(shares.is_empty(), "{board}");
    }
}

#[test]
fn work_that_was_cancelled_at_any_point_is_taken_up_again_from_any_position() {
    let boards = ["16,8,2/4,2,0", "32,4,0/2,0,0", "4,2,0/0,0,0"];
    let fresh = boards.map(|board| solve(board, 64));
    let first = boards[0].parse().unwrap();
    let slices = solve_with(&mut Solver::default(), first, Rules::Classic, 64).1.len();
    for done in 0..slices {
        for (board, fresh) in boards.iter().zip(fresh) {
            let mut solver = Solver::default();
            let mut cancelled = Solving::new(&first, Rules::Classic, tile(64)).unwrap();
            (0..done).for_each(|_| _ = solver.work(&mut cancelled));
            let (chances, shares) =
                solve_with(&mut solver, board.parse().unwrap(), Rules::Classic, 64);
            assert_eq!(chances, fresh, "{board} after {done} slices");
            assert!(*board != boards[0] || shares.len() <= slices - done);
        }
    }
}

#[test]
fn a_position_that_needs_too_much_memory_is_refused_and_the_next_is_still_solved() {
    let mut solver = Solver::new(2000);
    let opening = "2,0,0/0,0,2".parse().unwrap();
    let mut solving = Solving::new(&opening, Rules::Classic, tile(64)).unwrap();
    let cause = (0..1000).find_map(|_| solver.work(&mut solving).err());
    assert_eq!((cause, solver.has_begun(&solving)), (Some(Unsolvable::Memory), false));
    let late = "32,16,8/2,0,0";
    let (chances, _) = solve_with(&mut solver, late.parse().unwrap(), Rules::Classic, 64);
    assert_eq!(chances, solve(late, 64));
}

#[test]
fn the_boards_of_an_earlier_position_make_room_for_a_later_one() {
    // No board that follows one of these can follow the other.
    let boards = ["512,2,0/0,0,2", "1024,2,0/0,0,2"];
    let solves_alone = |most_boards: &usize| {
        let mut solver = Solver::new(*most_boards);
        let board = boards[0].parse().unwrap();
        let mut solving = Solving::new(&board, Rules::Classic, tile(32)).unwrap();
        (0..1000).all(|_| solver.work(&mut solving).is_ok())
    };
    let mut solver = Solver::new((100..).step_by(100).find(solves_alone).unwrap());
    for board in boards {
        let (chances, _) = solve_with(&mut solver, board.parse().unwrap(), Rules::Classic, 32);
        assert_eq!(chances, solve(board, 32), "{board}");
    }
}
