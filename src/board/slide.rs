use super::{Board, Direction, Size, Tile};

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

/// A row or a column, walked from the wall that its tiles slide towards.
struct Line {
    wall: usize,
    step: isize,
}

impl Line {
    fn new(direction: Direction, number: usize, side: usize) -> Self {
        let (wall, step) = match direction {
            Direction::Left => (number * side, 1),
            Direction::Right => (number * side + side - 1, -1),
            Direction::Up => (number, side as isize),
            Direction::Down => (side * (side - 1) + number, -(side as isize)),
        };
        Self { wall, step }
    }

    /// The remainder spares a check of each index, and a long game opens by replaying every slide.
    #[inline(always)]
    fn after(&self, cell: usize) -> usize {
        cell.wrapping_add_signed(self.step) % (Size::LARGEST * Size::LARGEST)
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
        let side = self.size.side();
        let mut slide = Slide::default();
        for number in 0..side {
            self.slide_line(&Line::new(direction, number, side), |motion| {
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

    fn slide_line(&mut self, line: &Line, mut report: impl FnMut(Motion)) {
        // Both start just outside the wall.
        let mut from = line.wall.wrapping_add_signed(-line.step) % self.cells.len();
        let mut to = from;
        // The last tile to settle, unless a merge made it: a tile merges once a move.
        let mut partner = None;
        for _ in 0..self.size.side() {
            from = line.after(from);
            let Some(tile) = self.cells[from] else { continue };
            let merges = partner == Some(tile);
            if merges {
                partner = None;
            } else {
                (partner, to) = (Some(tile), line.after(to));
            }
            self.cells[from] = None;
            self.cells[to] = Some(if merges { tile.doubled() } else { tile });
            report(Motion { tile, from, to, merges });
        }
    }
}
