//! Setting up a position, by tapping cells or by text. Each way keeps the other up to date.

use crate::app::options;
use crate::app::phrase::Phrase;
use crate::board::{Board, Size, Tile};

pub struct SetUp {
    pub board: Board,
    pub text: String,
    /// What a tap puts in a cell.
    pub brush: Tile,
    /// What is wrong with the text. The board is then the last one that it spelt.
    pub fault: Option<Phrase>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Brush(Tile),
    Tap(usize),
    /// Keeps the tiles that fit, from the top left.
    Resize(Size),
    Clear,
    Type(String),
    Play,
}

impl SetUp {
    pub fn new(board: Board) -> Self {
        Self { board, text: spell(&board), brush: Tile::TWO, fault: None }
    }

    /// Returns the board once it is to be played.
    pub fn update(&mut self, message: Message) -> Option<Board> {
        match message {
            Message::Brush(tile) => self.brush = tile,
            Message::Tap(index) => {
                let cell = self.board.cells_mut().get_mut(index)?;
                *cell = Some(self.brush).filter(|&brush| *cell != Some(brush));
                self.show(self.board);
            }
            Message::Resize(size) => {
                let mut board = Board::empty(size);
                for (new, old) in board.cells_mut().chunks_mut(size.side()).zip(self.board.rows()) {
                    new.iter_mut().zip(old).for_each(|(cell, &tile)| *cell = tile);
                }
                self.show(board);
            }
            Message::Clear => self.show(Board::empty(self.board.size())),
            Message::Type(text) => {
                self.text = text;
                self.read_text();
            }
            Message::Play => return self.read_text(),
        }
        None
    }

    fn show(&mut self, board: Board) {
        *self = Self { brush: self.brush, ..Self::new(board) };
    }

    fn read_text(&mut self) -> Option<Board> {
        let read = options::board(&self.text);
        self.fault = read.clone().err();
        self.board = read.ok()?;
        Some(self.board)
    }
}

fn spell(board: &Board) -> String {
    board.to_string().replace(',', " ").replace('/', "\n")
}
