use super::cells::Board;
use super::direction::Direction;
use super::tile::Tile;

/// What a slide did to the board as a whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slide {
    /// Whether any tile moved or merged.
    pub moved: bool,
    /// The sum of the tiles that merges made.
    pub gained: u64,
}

/// Where a slide took one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Motion {
    /// The tile as it was before the slide.
    pub tile: Tile,
    /// The cell that it left.
    pub from: usize,
    /// The cell that it reached: `from` again, if it stayed.
    pub to: usize,
    /// Whether it merged into the tile reported just before it.
    pub merges: bool,
}

/// The tiles of a row or a column, from the wall that they slide towards.
///
/// It steps from tile to tile and not from cell to cell: a long game opens by replaying every
/// slide, and most of a large board is empty.
struct Line {
    /// A bit for each tile's cell.
    tiles: u64,
    /// The cell that the first tile slides to.
    wall: usize,
    /// What to add to a cell's number to get one cell further from the wall.
    step: isize,
}

impl Iterator for Line {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let last = self.tiles.checked_ilog2()?;
        let cell = if self.step > 0 { self.tiles.trailing_zeros() } else { last };
        self.tiles ^= 1 << cell;
        Some(cell as usize)
    }
}

impl Board {
    /// Slides every tile as far as it goes, merging equal tiles that meet.
    pub fn slide(&mut self, direction: Direction) -> Slide {
        self.slide_reporting(direction, |_| {})
    }

    /// Slides as [`slide`](Self::slide) does, and tells `report` about every tile.
    pub fn slide_reporting(
        &mut self,
        direction: Direction,
        mut report: impl FnMut(Motion),
    ) -> Slide {
        let (rows, columns, tiles) = (self.size().rows(), self.size().columns(), self.occupied());
        let (first_row, first_column) = self.size().first_row_and_column();
        let (first_line, lines, apart, wall, step) = match direction {
            Direction::Left => (first_row, rows, columns, 0, 1),
            Direction::Right => (first_row, rows, columns, columns - 1, -1),
            Direction::Up => (first_column, columns, 1, 0, columns as isize),
            Direction::Down => {
                (first_column, columns, 1, columns * (rows - 1), -(columns as isize))
            }
        };
        let mut slide = Slide::default();
        for number in 0..lines {
            let shift = number * apart;
            let line = Line { tiles: tiles & first_line << shift, wall: wall + shift, step };
            self.slide_line(line, |motion| {
                slide.moved |= motion.from != motion.to;
                if motion.merges {
                    slide.gained += motion.tile.doubled().value();
                }
                report(motion);
            });
        }
        slide
    }

    /// Whether a slide that way would change the board.
    pub fn can_slide(&self, direction: Direction) -> bool {
        let mut trial = *self;
        trial.slide(direction).moved
    }

    fn slide_line(&mut self, line: Line, mut report: impl FnMut(Motion)) {
        let step = line.step;
        // `to` starts one step outside the board, so that the first tile lands against the wall.
        let mut to = line.wall.wrapping_add_signed(-step);
        // The tile that the next one may merge with. A tile merges only once in a move.
        let mut partner = None;
        for from in line {
            let Some(tile) = self.cells[from].take() else { continue };
            if partner == Some(tile) {
                (partner, self.cells[to]) = (None, Some(tile.doubled()));
                report(Motion { tile, from, to, merges: true });
            } else {
                to = to.wrapping_add_signed(step) % self.cells.len();
                (partner, self.cells[to]) = (Some(tile), Some(tile));
                report(Motion { tile, from, to, merges: false });
            }
        }
    }
}
