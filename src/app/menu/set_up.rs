//! Setting up a position, by tapping cells or by text. Each way keeps the other up to date.

use crate::app::phrase::{Phrase, Text};
use crate::app::{World, options};
use crate::board::{Board, Size, Tile};

pub struct SetUp {
    pub start: Start,
    pub text: String,
    /// What a tap puts in a cell.
    pub brush: Tile,
    /// What is wrong with the text. The board is then the last one that it spelt.
    pub fault: Option<Phrase>,
    /// Play was pressed with that fault, which is then told beside the button.
    pub was_refused: bool,
    /// What the text spells if its numbers are exponents, and it is no board otherwise.
    pub as_exponents: Option<Board>,
}

#[derive(Clone, Copy)]
pub struct Start {
    pub board: Board,
    /// Only a save of the original has one.
    pub score: Option<u64>,
}

impl Start {
    /// The original's `gameState`, with whatever quotes or name it was copied with.
    pub fn of_original(text: &str, world: &dyn World) -> Option<Result<Self, Phrase>> {
        let json = text.get(text.find('{')?..).filter(|json| json.contains("grid"))?;
        let json: String =
            json.trim_end_matches(|it| it != '}').chars().filter(|&it| it != '\\').collect();
        let position = world.original_save(Some(&json)).position;
        let start = position.map(|(board, score)| Self { board, score: Some(score) });
        Some(start.ok_or(Phrase::new(Text::ORIGINAL_DAMAGED)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Brush(Tile),
    Tap(usize),
    /// Keeps the tiles that fit, from the top left.
    Resize(Size),
    Clear,
    Type(String),
    UseExponents,
    Play,
}

impl SetUp {
    pub fn new(board: Board) -> Self {
        let start = Start { board, score: None };
        let (text, brush) = (spell(&board), Tile::TWO);
        Self { start, text, brush, fault: None, was_refused: false, as_exponents: None }
    }

    /// Whether a text that is pasted should take the place of all that is there. A cell or a row
    /// should not.
    pub fn is_whole_board(text: &str) -> bool {
        let row_ends = text.trim().bytes().filter(|&byte| "\n/]".contains(char::from(byte)));
        row_ends.count() >= 2 || options::board(text).is_ok() || Board::from_exponents(text).is_ok()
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
                let mut resized = Board::empty(size);
                for (new, old) in resized.cells_mut().chunks_mut(size.side()).zip(board.rows()) {
                    new.iter_mut().zip(old).for_each(|(cell, &tile)| *cell = tile);
                }
                self.show(resized);
            }
            Message::Clear => self.show(Board::empty(board.size())),
            Message::Type(text) => {
                (self.text, self.was_refused) = (text, false);
                self.read_text(world);
            }
            Message::UseExponents => self.show(self.as_exponents?),
            Message::Play => {
                let start = self.read_text(world);
                self.was_refused = start.is_none();
                return start;
            }
        }
        None
    }

    fn show(&mut self, board: Board) {
        *self = Self { brush: self.brush, ..Self::new(board) };
    }

    fn read_text(&mut self, world: &dyn World) -> Option<Start> {
        let typed = || options::board(&self.text).map(|board| Start { board, score: None });
        let read = Start::of_original(&self.text, world).unwrap_or_else(typed);
        self.as_exponents = options::as_exponents(&self.text);
        self.fault = read.clone().err();
        // The usual text sends the player here.
        if let Some(fault) = self.fault.as_mut().filter(|fault| fault.key == Text::BOARD_TILE) {
            fault.key = self.as_exponents.map_or(Text::SET_UP_TILE, |_| Text::EXPONENTS_OFFER);
        }
        self.start = read.ok()?;
        Some(self.start)
    }
}

fn spell(board: &Board) -> String {
    let spaced = |character| match character {
        ',' => ' ',
        '/' => '\n',
        other => other,
    };
    board.to_string().chars().map(spaced).collect()
}
