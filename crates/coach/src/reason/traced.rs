//! A board after some slides, with the cells that each of its tiles came from.

use game_2048_rules::board::{Board, Direction, Tile};

#[derive(Clone)]
pub struct Traced {
    pub board: Board,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Piece {
    pub cell: usize,
    pub tile: Tile,
    /// A bit for each cell of the first board that went into it.
    pub sources: u64,
}

impl Piece {
    pub fn is_merged(&self) -> bool {
        self.sources.count_ones() > 1
    }
}

impl Traced {
    pub fn new(board: Board) -> Self {
        let mut pieces = Vec::new();
        for (cell, tile) in board.cells().iter().enumerate() {
            pieces.extend(tile.map(|tile| Piece { cell, tile, sources: 1 << cell }));
        }
        Self { board, pieces }
    }

    pub fn slid(&self, direction: Direction) -> Self {
        let (mut board, mut pieces) = (self.board, Vec::<Piece>::new());
        board.slide_reporting(direction, |motion| {
            let sources = self.at(motion.from).map_or(0, |piece| piece.sources);
            match pieces.last_mut().filter(|_| motion.merges) {
                Some(last) => {
                    (last.tile, last.sources) = (last.tile.doubled(), last.sources | sources)
                }
                None => pieces.push(Piece { cell: motion.to, tile: motion.tile, sources }),
            }
        });
        Self { board, pieces }
    }

    pub fn at(&self, cell: usize) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.cell == cell)
    }

    /// The piece that these cells of the first board went into.
    pub fn holding(&self, sources: u64) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.sources & sources != 0)
    }

    /// Whether two cells are one, or share a side.
    pub fn touch(&self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|cell| self.board.size().place_of(cell));
        one.0.abs_diff(other.0) + one.1.abs_diff(other.1) <= 1
    }

    /// Whether the two have merged, or lie side by side, on this board.
    pub fn has_together(&self, one: &Piece, other: &Piece) -> bool {
        let both = self.holding(one.sources).zip(self.holding(other.sources));
        both.is_some_and(|(one, other)| self.touch(one.cell, other.cell))
    }

    /// The smallest neighbour of a piece, if every neighbour is at least four times its value.
    pub fn smallest_wall(&self, piece: &Piece) -> Option<&Piece> {
        let mut smallest: Option<&Piece> = None;
        for cell in 0..self.board.cells().len() {
            if cell != piece.cell && self.touch(cell, piece.cell) {
                let wall = self.at(cell).filter(|wall| wall.tile > piece.tile.doubled())?;
                smallest = smallest.filter(|other| other.tile <= wall.tile).or(Some(wall));
            }
        }
        smallest
    }
}
