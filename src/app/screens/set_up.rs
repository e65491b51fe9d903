//! Setting up a position, by tapping cells or by text. Each way keeps the other up to date.

use crate::app::options;
use crate::app::phrase::{Phrase, Text};
use crate::app::world::World;
use crate::board::{Board, Size, Tile};

#[derive(Clone)]
pub struct SetUp {
    pub start: Start,
    pub text: String,
    /// What a tap puts in a cell.
    pub brush: Tile,
    /// What is wrong with the text. The board then stays as it last was.
    pub error: Option<Phrase>,
    /// Play was pressed despite that error, which is then shown beside the button.
    pub was_refused: bool,
    /// The board that the text describes if its numbers are read as exponents. It is offered only
    /// when they cannot be tiles.
    pub as_exponents: Option<Board>,
    /// The board with the tiles that a smaller size has cut off. They return with a larger size.
    canvas: Board,
}

/// A position to play from.
#[derive(Clone, Copy)]
pub struct Start {
    pub board: Board,
    /// Only a save of the original has one.
    pub score: Option<u64>,
}

impl Start {
    /// Reads the original 2048's `gameState`, with whatever quotes or name it was copied with.
    /// `None` if the text does not look like one at all.
    pub fn of_original(text: &str, world: &dyn World) -> Option<Result<Self, Phrase>> {
        let json = text.get(text.find('{')?..).filter(|json| json.contains("grid"))?;
        let json: String =
            json.trim_end_matches(|it| it != '}').chars().filter(|&it| it != '\\').collect();
        let save = world.read_original_save(&json);
        let start = save.map(|save| Self { board: save.board, score: Some(save.score) });
        Some(start.ok_or(Phrase::new(Text::ORIGINAL_DAMAGED)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Brush(Tile),
    Tap(usize),
    /// Shows the tiles that fit, from the top left.
    Resize(Size),
    Clear,
    /// Starts again from this board.
    Replace(Board),
    Type(String),
    UseExponents,
    Play,
}

impl SetUp {
    pub fn new(board: Board) -> Self {
        let start = Start { board, score: None };
        let (text, brush) = (as_text(&board), Tile::TWO);
        Self {
            start,
            text,
            brush,
            error: None,
            was_refused: false,
            as_exponents: None,
            canvas: board,
        }
    }

    /// Whether pasted text is a whole board, which then replaces all that is in the field.
    pub fn is_whole_board(text: &str) -> bool {
        let row_ends = text.trim().matches(['\n', '/', ']']).count();
        row_ends >= 2 || options::board(text).is_ok() || Board::from_exponents(text).is_ok()
    }

    /// Returns the position once it is to be played.
    pub fn update(&mut self, message: Message, world: &dyn World) -> Option<Start> {
        let mut board = self.start.board;
        match message {
            Message::Brush(tile) => self.brush = tile,
            Message::Tap(index) => {
                let cell = board.cells_mut().get_mut(index)?;
                *cell = Some(self.brush).filter(|&brush| *cell != Some(brush));
                self.show(board);
            }
            Message::Resize(size) => {
                let whole = with_tiles_of(&self.canvas, Board::empty(Size::LARGEST_SQUARE));
                let canvas = with_tiles_of(&board, whole);
                self.show(with_tiles_of(&canvas, Board::empty(size)));
                self.canvas = canvas;
            }
            Message::Clear => self.start_again(Board::empty(board.size())),
            Message::Replace(board) => self.start_again(board),
            Message::Type(text) => {
                (self.text, self.was_refused) = (text, false);
                self.read_text(world);
                self.canvas = self.start.board;
            }
            Message::UseExponents => self.start_again(self.as_exponents?),
            Message::Play => {
                let start = self.read_text(world);
                // A finished game of the original still has its score to keep.
                let chosen = start.filter(|start| start.score.is_none());
                if chosen.is_some_and(|it| it.board.is_stuck()) {
                    self.error = Some(Phrase::new(Text::END_CLASSIC));
                }
                self.was_refused = self.error.is_some();
                return start.filter(|_| !self.was_refused);
            }
        }
        None
    }

    fn show(&mut self, board: Board) {
        *self = Self { brush: self.brush, canvas: self.canvas, ..Self::new(board) };
    }

    fn start_again(&mut self, board: Board) {
        self.canvas = board;
        self.show(board);
    }

    fn read_text(&mut self, world: &dyn World) -> Option<Start> {
        let typed = || options::board(&self.text).map(|board| Start { board, score: None });
        let read = Start::of_original(&self.text, world).unwrap_or_else(typed);
        self.as_exponents = options::as_exponents(&self.text);
        self.error = read.clone().err();
        // The usual message for a bad tile sends the player to this page, where they already are.
        if let Some(error) = self.error.as_mut().filter(|error| error.key == Text::BOARD_TILE) {
            error.key = self.as_exponents.map_or(Text::SET_UP_TILE, |_| Text::EXPONENTS_OFFER);
        }
        self.start = read.ok()?;
        Some(self.start)
    }
}

/// Copies the cells that fit, from the top left.
fn with_tiles_of(source: &Board, mut board: Board) -> Board {
    let columns = board.size().columns();
    for (new, old) in board.cells_mut().chunks_mut(columns).zip(source.rows()) {
        new.iter_mut().zip(old).for_each(|(cell, &tile)| *cell = tile);
    }
    board
}

/// Writes a board with a line for each row.
fn as_text(board: &Board) -> String {
    board.to_string().replace(',', " ").replace('/', "\n")
}
