//! What the coach is asked and what it answers, as they cross to the worker and back.
//! A question holds boards and rules, and never the seed.

use crate::board::{Board, Direction, Size, Tile};
use crate::game::Rules;

/// An outlook for each of [`Direction::ALL`] that the rules allow. An outlook is the chance, from
/// 0 to about 1, that the game goes on for a good while.
pub type Outlooks = [Option<f32>; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// At most about this many microseconds.
    Time(u32),
    /// This many moves ahead. The answer then depends on the board and the rules alone.
    Depth(u8),
}

impl Effort {
    pub const DEEPEST: u8 = 20;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Answered with one [`Outlooks`], for the best play that the coach can find.
    Advice { rules: Rules, board: Board, effort: Effort },
    /// Boards, each with the move that was played on it. Answered with [`Outlooks`] for each,
    /// as they are for an ordinary player.
    Review { rules: Rules, moves: Vec<(Board, Direction)> },
}

impl Question {
    /// Whether the coach's data helps with it. There is none for the larger boards.
    pub fn uses_weights(&self) -> bool {
        let board = match self {
            Self::Advice { board, .. } => Some(board),
            Self::Review { moves, .. } => moves.first().map(|(board, _)| board),
        };
        board.is_some_and(|board| board.size().side() <= 4)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut push = |numbers: &[u8], board: Option<&Board>| {
            bytes.extend(numbers);
            bytes.extend(board.map(|board| board.size().side() as u8));
            bytes.extend(board.into_iter().flat_map(Board::cells).map(exponent));
        };
        match self {
            Self::Advice { rules, board, effort } => {
                let (kind, amount) = match *effort {
                    Effort::Time(microseconds) => (1, microseconds),
                    Effort::Depth(depth) => (2, depth.into()),
                };
                push(&[kind, *rules as u8], None);
                push(&amount.to_le_bytes(), Some(board));
            }
            Self::Review { rules, moves } => {
                push(&[0, *rules as u8], None);
                moves.iter().for_each(|(board, played)| push(&[*played as u8], Some(board)));
            }
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&[kind, rules], mut rest) = bytes.split_first_chunk()?;
        let rules = *Rules::ALL.get(usize::from(rules))?;
        if kind == 0 {
            let mut moves = Vec::new();
            while let Some(&played) = rest.split_off_first() {
                moves.push((read_board(&mut rest)?, *Direction::ALL.get(usize::from(played))?));
            }
            return Some(Self::Review { rules, moves });
        }
        let amount = u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
        let effort = if kind == 1 { Effort::Time(amount) } else { Effort::Depth(amount as u8) };
        Some(Self::Advice { rules, board: read_board(&mut rest)?, effort })
    }
}

pub fn exponent(cell: &Option<Tile>) -> u8 {
    Tile::to_byte(*cell)
}

pub fn board_of(exponents: &[u8]) -> Option<Board> {
    let mut board = Board::empty(Size::new(exponents.len().isqrt())?);
    for (cell, &exponent) in board.cells_mut().iter_mut().zip(exponents) {
        *cell = Tile::from_byte(exponent);
    }
    Some(board)
}

fn read_board(bytes: &mut &[u8]) -> Option<Board> {
    let side = usize::from(*bytes.split_off_first()?);
    board_of(bytes.split_off(..side * side)?)
}

pub fn write_answer(answer: &[Outlooks]) -> Vec<f32> {
    answer.as_flattened().iter().map(|outlook| outlook.unwrap_or(f32::NAN)).collect()
}

pub fn read_answer(numbers: &[f32]) -> Vec<Outlooks> {
    let read = |four: &[f32; 4]| four.map(|number| (!number.is_nan()).then_some(number));
    numbers.as_chunks().0.iter().map(read).collect()
}

/// The first of the directions with the highest outlook, and that outlook.
pub fn best(outlooks: &Outlooks) -> Option<(Direction, f32)> {
    let allowed = Direction::ALL.into_iter().filter_map(|it| Some((it, outlooks[it as usize]?)));
    allowed.reduce(|best, other| if other.1 > best.1 { other } else { best })
}
