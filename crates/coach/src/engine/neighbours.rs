//! Which cells lie next to which, and so which tiles a slide cannot move.

use game_2048_rules::board::{Direction, Size};

/// Whether each of `cells` has only others of them between it and the wall in this direction.
pub fn stay_put(size: Size, cells: &[usize], direction: Direction) -> bool {
    cells.iter().all(|&cell| neighbour(size, cell, direction).is_none_or(|it| cells.contains(&it)))
}

/// The next cell in this direction, unless the wall is there.
pub fn neighbour(size: Size, cell: usize, direction: Direction) -> Option<usize> {
    let (row, column) = (cell / size.columns(), cell % size.columns());
    match direction {
        Direction::Left => (column > 0).then(|| cell - 1),
        Direction::Right => (column + 1 < size.columns()).then(|| cell + 1),
        Direction::Up => (row > 0).then(|| cell - size.columns()),
        Direction::Down => (row + 1 < size.rows()).then(|| cell + size.columns()),
    }
}
