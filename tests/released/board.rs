//! The module `board`, as released.

use std::{error::Error, fmt::Display, hash::Hash, str::FromStr};

use game_2048::board::{Board, Direction, GridError, Motion, Size, Slide, Tile};

use crate::has_auto_traits;

implements!(Board: Copy + Hash + Display + FromStr<Err = GridError>);
const _: fn(Size) -> Board = Board::empty;
const _: fn(&Board) -> Size = Board::size;
const _: fn(&Board) -> &[Option<Tile>] = Board::cells;
const _: fn(&mut Board) -> &mut [Option<Tile>] = Board::cells_mut;
const _: fn(&Board) -> Option<Tile> = Board::top_tile;
const _: fn(&Board) -> u64 = Board::sum;
const _: fn(&mut Board, Tile, u32) -> Option<usize> = Board::spawn;
const _: fn(&Board) -> bool = Board::is_stuck;
const _: fn(&mut Board, Direction) -> Slide = Board::slide;
const _: fn(&Board, Direction) -> bool = Board::can_slide;

implements!(Direction: Copy + Hash);
const _: [Direction; 4] = Direction::ALL;
const _: fn(Direction) -> &'static str = Direction::name;
const _: fn(&str) -> Option<Direction> = Direction::from_name;

implements!(GridError: Error);
const _: usize = GridError::TEXT_LIMIT;
const _: GridError = GridError::TooLong;
const _: GridError = GridError::NoTiles;
const _: fn(usize) -> GridError = GridError::RowCount;
const _: fn(usize) -> GridError = GridError::CellCount;
const _: fn(usize, usize, usize) -> GridError =
    |row, cells, rows| GridError::RowLength { row, cells, rows };
const _: fn(usize, String) -> GridError = |row, text| GridError::NotATile { row, text };

implements!(Motion: Copy);
const _: fn(Motion) -> (Tile, bool) = |Motion { tile, merges, .. }| (tile, merges);
const _: fn(Motion) -> (usize, usize) = |Motion { from, to, .. }| (from, to);

implements!(Size: Copy + Hash);
const _: Size = Size::DEFAULT;
const _: fn(usize) -> Option<Size> = Size::new;
const _: fn(Size) -> usize = Size::side;
const _: fn(Size) -> usize = Size::area;

implements!(Slide: Copy + Default);
const _: fn(Slide) -> (bool, u64) = |Slide { moved, gained, .. }| (moved, gained);

implements!(Tile: Copy + Hash + Ord);
const _: [Tile; 3] = [Tile::TWO, Tile::FOUR, Tile::GOAL];
const _: fn(u64) -> Option<Tile> = Tile::from_value;
const _: fn(u8) -> Option<Tile> = Tile::from_exponent;
const _: fn(Tile) -> u64 = Tile::value;
const _: fn(Tile) -> u8 = Tile::exponent;

#[test]
fn constants_keep_their_values() {
    assert_eq!(GridError::TEXT_LIMIT, 10_000);
    // As patterns, which a hand-written `PartialEq` would not allow.
    assert!(matches!(Size::new(4), Some(Size::DEFAULT)));
    assert!(matches!(
        [2, 4, 2048].map(Tile::from_value),
        [Some(Tile::TWO), Some(Tile::FOUR), Some(Tile::GOAL)]
    ));
}

#[test]
fn there_are_four_directions_with_their_numbers_and_names() {
    // No wildcard: a fifth direction would break every match like this one.
    let released = |direction| match direction {
        Direction::Left => (0, "left"),
        Direction::Right => (1, "right"),
        Direction::Up => (2, "up"),
        Direction::Down => (3, "down"),
    };
    for (index, direction) in Direction::ALL.into_iter().enumerate() {
        assert_eq!((direction as usize, direction.name()), released(direction));
        assert_eq!(direction as usize, index);
    }
}

#[test]
fn tiles_are_ordered_by_value_and_the_default_slide_does_nothing() {
    assert!(Tile::TWO < Tile::FOUR && Tile::FOUR < Tile::GOAL);
    let Slide { moved, gained, .. } = Slide::default();
    assert_eq!((moved, gained), (false, 0));
}

#[test]
fn rows_are_slices_of_the_board() {
    fn rows(board: &Board) -> impl Iterator<Item = &[Option<Tile>]> {
        Board::rows(board)
    }
    let board: Board = "2,0/0,4".parse().unwrap();
    has_auto_traits(&board.rows());
    let expected = [[Some(Tile::TWO), None], [None, Some(Tile::FOUR)]];
    assert_eq!(rows(&board).collect::<Vec<_>>(), expected);
}

#[test]
fn a_slide_reports_to_any_closure() {
    // Generic, so that a further bound on the closure does not compile.
    fn slide(board: &mut Board, direction: Direction, report: impl FnMut(Motion)) -> Slide {
        Board::slide_reporting(board, direction, report)
    }
    let (mut board, mut motions) = ("2,2/0,0".parse().unwrap(), Vec::new());
    slide(&mut board, Direction::Left, |motion| motions.push((motion.from, motion.to)));
    assert_eq!(motions, [(0, 0), (1, 0)]);
}
