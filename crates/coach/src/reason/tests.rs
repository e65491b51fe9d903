//! Each kind of reason is checked on the board itself, without the tracing that found it.

use std::cell::RefCell;
use std::collections::BTreeSet;

use game_2048_rules::board::{Board, Direction, Size, Tile};
use game_2048_rules::game::Rules;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::choosing::{advantage, chain_facts, flaw, merit};
use super::facts::{Kind, Reason};
use super::finding::{self, differences};
use crate::moves::{deals, slid, with_tile};

fn any_board() -> impl Strategy<Value = Board> {
    let cells = |(size, gaps, most): (Size, u32, u8)| {
        let cell = prop_oneof![gaps => Just(0), 12 => 1..=most];
        (Just(size), prop::collection::vec(cell, size.area()))
    };
    let sizes = ["3", "4", "4", "5", "2x4", "3x4", "5x2"].map(|it| it.parse().unwrap());
    (prop::sample::select(sizes.to_vec()), 1..8u32, 4..13u8).prop_flat_map(cells).prop_map(
        |(size, cells)| {
            let mut board = Board::empty(size);
            board
                .cells_mut()
                .iter_mut()
                .zip(cells)
                .for_each(|(it, to)| *it = Tile::from_exponent(to));
            board
        },
    )
}

fn next_boards(after: Board, rules: Rules) -> Vec<(Tile, Board)> {
    deals(&after, rules).into_iter().map(|(cell, it, _)| (it, with_tile(after, cell, it))).collect()
}

/// Where the slide takes the tile of each cell.
fn landing(mut board: Board, direction: Direction, cell: usize) -> usize {
    let mut to = None;
    board.slide_reporting(direction, |it| to = to.or((it.from == cell).then_some(it.to)));
    to.unwrap()
}

fn merges(board: Board, direction: Direction) -> u32 {
    slid(board, direction).gaps().count_ones() - board.gaps().count_ones()
}

/// Whether pressing on makes `tile` from the piece at `cell`, whichever tiles arrive.
fn chains(board: Board, way: Direction, cell: usize, tile: Tile, presses: usize) -> bool {
    let (after, cell) = (slid(board, way), landing(board, way, cell));
    // Only new tiles in the same line matter, since no other line can reach it.
    let side = board.size().columns();
    let is_in_line = |other: usize| match way {
        Direction::Left | Direction::Right => other / side == cell / side,
        Direction::Up | Direction::Down => other % side == cell % side,
    };
    let mut dealt = deals(&after, Rules::Classic).into_iter().filter(|it| is_in_line(it.0));
    after.cells()[cell] == Some(tile)
        || presses > 1
            && chains(after, way, cell, tile, presses - 1)
            && dealt
                .all(|(at, new, _)| chains(with_tile(after, at, new), way, cell, tile, presses - 1))
}

fn is_true(reason: Reason, board: Board, rules: Rules, [better, worse]: [Direction; 2]) -> bool {
    let Reason { kind, direction, tile, other, cells, free_cells } = reason;
    let (side, area, after) = (board.size().columns(), board.size().area(), slid(board, direction));
    let rival = if direction == better { worse } else { better };
    let cells: Vec<usize> = (0..64).filter(|cell| cells >> cell & 1 == 1).collect();
    let values: Vec<Tile> = cells.iter().map(|&cell| board.cells()[cell].unwrap()).collect();
    let apart = |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side);
    let is_corner = |cell| [0, side - 1, area - side, area - 1].contains(&cell);
    let lands = |way, index: usize| landing(board, way, cells[index]);
    let gap_after = |way| apart(lands(way, 0), lands(way, 1));
    let is_named = || values == [tile, other] || values == [other, tile];
    let is_top = Some(tile) == board.top_tile();
    let stays = |index: usize| lands(direction, index) == cells[index];
    let is_as_free = u32::from(free_cells) == after.gaps().count_ones();
    // What the better move keeps is true if the worse one has the matching flaw.
    let worse_has =
        |kind| is_true(Reason { kind, direction: worse, ..reason }, board, rules, [better, worse]);
    assert_eq!(direction, if kind.is_flaw() { worse } else { better });
    match kind {
        Kind::DeadEnd => {
            next_boards(after, rules).iter().any(|(new, board)| *new == tile && board.is_stuck())
        }
        Kind::Doomed => next_boards(after, rules).iter().all(|(_, board)| board.is_stuck()),
        Kind::LeavesCorner => {
            let stays = |way| lands(way, 0) == cells[0];
            is_top && values == [tile] && is_corner(cells[0]) && !stays(worse) && stays(better)
        }
        Kind::ForcesOut => {
            let loses = |next: Board| {
                let mut legal = Direction::ALL.into_iter().filter(|&way| next.can_slide(way));
                let is_lost = |it: Board| it.cells()[cells[0]] != it.top_tile();
                !next.is_stuck() && legal.all(|way| is_lost(slid(next, way)))
            };
            is_top && is_corner(cells[0]) && next_boards(after, rules).iter().any(|it| loses(it.1))
        }
        Kind::Traps => {
            let small = lands(worse, values.iter().position(|&it| it == other).unwrap());
            let walls = (0..area).filter(|&it| apart(it, small) == 1);
            let smallest = walls.map(|cell| after.cells()[cell]).min().unwrap();
            after.cells()[small] == Some(other) && smallest == Some(tile) && tile > other.doubled()
        }
        Kind::Parts => {
            is_named()
                && apart(cells[0], cells[1]) == 1
                && gap_after(worse) > 1
                && gap_after(better) <= 1
        }
        Kind::LinesUp => {
            is_named()
                && apart(cells[0], cells[1]) > 1
                && gap_after(better) == 1
                && gap_after(worse) > 1
        }
        Kind::BreaksChain => is_named() && apart(cells[0], cells[1]) == 1 && gap_after(worse) > 1,
        Kind::ShiftsChain => values == [tile] && !stays(0),
        Kind::Survives => next_boards(after, rules).iter().all(|(_, board)| !board.is_stuck()),
        Kind::KeepsCorner => is_top && is_corner(cells[0]) && stays(0),
        Kind::KeepsTogether => worse_has(Kind::Parts),
        Kind::KeepsFree => worse_has(Kind::Traps),
        Kind::JoinsChain => {
            let to = lands(better, 0);
            let is_beside_link = |cell| apart(cell, to) == 1 && after.cells()[cell] >= Some(tile);
            let is_largest = after.top_tile() == Some(tile);
            after.cells()[to] == Some(tile) && (is_largest || (0..area).any(is_beside_link))
        }
        Kind::HoldsChain => {
            let ends = [values.iter().max(), values.iter().min()];
            is_top
                && ends == [Some(&tile), Some(&other)]
                && (0..cells.len()).all(stays)
                && is_as_free
        }
        Kind::RoomBesideChain => is_top && is_as_free,
        Kind::Chain => {
            values.len() > 2
                && values.iter().map(|it| it.value()).sum::<u64>() == tile.value()
                && cells.iter().all(|&cell| chains(board, better, cell, tile, board.size().side()))
        }
        Kind::TakesCorner => {
            let to = lands(better, 0);
            is_corner(to) && [after.cells()[to], after.top_tile()] == [Some(tile); 2]
        }
        Kind::Merges => {
            values == [other; 2]
                && gap_after(better) == 0
                && after.cells()[lands(better, 0)] == Some(tile)
        }
        Kind::Room => merges(board, better) > merges(board, rival),
        Kind::Ready => {
            let ready =
                |way| Direction::ALL.map(|next| merges(slid(board, way), next)).into_iter().max();
            ready(better) > ready(rival)
        }
        Kind::OnlyMove | Kind::Equal | Kind::General => false,
    }
}

#[test]
fn every_kind_of_reason_is_true_of_its_board() {
    let seen = RefCell::new(BTreeSet::new());
    let config = ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..Default::default()
    };
    proptest!(config, |(board in any_board(), is_classic: bool)| {
        let rules = if is_classic { Rules::Classic } else { Rules::Relentless };
        let legal = || Direction::ALL.into_iter().filter(|&it| !is_classic || board.can_slide(it));
        for (better, worse) in legal().flat_map(|one| legal().map(move |other| (one, other))) {
            let about_chain = [(better, false), (worse, true)].into_iter().flat_map(|(way, is_flaw)| {
                chain_facts(&board, way).into_iter().filter(move |it| it.kind.is_flaw() == is_flaw)
            });
            let facts = [finding::merges(&board, better), differences(&board, rules, better, worse)];
            for reason in facts.concat().into_iter().chain(about_chain) {
                prop_assert!(is_true(reason, board, rules, [better, worse]), "{board} {reason:?}");
                seen.borrow_mut().insert(reason.kind as u8);
            }
        }
    });
    assert!(seen.take().into_iter().eq(0..Kind::OnlyMove as u8));
}

#[test]
fn a_merit_says_what_the_best_move_does_for_the_largest_tiles() {
    use Direction::{Down, Left, Right, Up};
    for (board, better, worse, kind, tile) in [
        ("64,64,2,4/8,16,8,2/2,4,2,0/0,0,0,0", Left, Down, Kind::Merges, 128),
        ("0,0,0,0/0,0,0,2/2,0,0,4/256,128,64,64", Left, Down, Kind::Chain, 512),
        ("0,0,2/16,16,0/64,8,4", Left, Down, Kind::Merges, 32),
        ("0,0,0/0,32,0/64,4,32", Right, Left, Kind::LinesUp, 32),
        ("0,0,0/4,0,2/64,8,0", Left, Right, Kind::KeepsCorner, 64),
        ("0,2,0,0/4,0,0,0/8,16,0,0/4096,2048,512,64", Left, Right, Kind::HoldsChain, 4096),
        ("0,0,0,0/0,0,0,0/0,2,32,32/4096,2048,512,128", Right, Up, Kind::Merges, 64),
    ] {
        let reason = merit(&board.parse().unwrap(), Rules::Classic, better, Some(worse)).unwrap();
        assert_eq!(
            (reason.direction, reason.kind, reason.tile.value()),
            (better, kind, tile),
            "{board}"
        );
    }
}

#[test]
fn a_flaw_says_what_the_worse_move_costs_most() {
    use Direction::{Down, Left, Right, Up};
    for (board, better, worse, kind, tile) in [
        ("2,8,4,2/4,16,8,2/128,32,16,8/256,128,32,16", Up, Down, Kind::DeadEnd, 2),
        ("0,0,0/4,4,0/64,8,0", Left, Up, Kind::LeavesCorner, 64),
        ("0,0,0,0/2,0,0,0/0,4,128,256/4096,2048,1024,512", Right, Left, Kind::BreaksChain, 512),
    ] {
        let reason = flaw(&board.parse().unwrap(), Rules::Classic, better, worse).unwrap();
        assert_eq!(
            (reason.direction, reason.kind, reason.tile.value()),
            (worse, kind, tile),
            "{board}"
        );
    }
}

#[test]
fn late_in_a_game_no_reason_is_about_small_tiles() {
    proptest!(crate::engine::tests::cases(1000), |(mut board in any_board())| {
        board.cells_mut()[0] = Tile::from_value(8192);
        let legal = || Direction::ALL.into_iter().filter(|&it| board.can_slide(it));
        for (better, worse) in legal().flat_map(|one| legal().map(move |other| (one, other))) {
            let merit = merit(&board, Rules::Classic, better, Some(worse));
            prop_assert!(merit.is_some_and(|it| it.direction == better), "{board}");
            for reason in merit.into_iter().chain(flaw(&board, Rules::Classic, better, worse)) {
                prop_assert!(reason.kind.is_about_room() || reason.tile.value() >= 32, "{board} {reason:?}");
            }
        }
    });
}

#[test]
fn an_advantage_is_never_something_that_the_worse_move_does_too() {
    use Direction::{Down, Left, Right, Up};
    for (board, better, worse, shared) in [
        ("4,4,16,512/8,8,64,2048/2,32,256,4096/2,0,512,8192", Down, Up, Kind::HoldsChain),
        ("16,2,4,8/2,4,8,16/4,8,16,32/2,32,256,256", Right, Left, Kind::Merges),
    ] {
        let reason = advantage(&board.parse().unwrap(), Rules::Classic, better, worse);
        assert_ne!(reason.map(|it| it.kind), Some(shared), "{board}");
    }
}
