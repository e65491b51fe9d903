//! Questions as bytes and answers as numbers, as they cross to the worker and back.

const REVIEW: u8 = 0;
const ADVICE_BY_TIME: u8 = 1;
const ADVICE_BY_DEPTH: u8 = 2;

/// The page's end.
#[cfg(any(feature = "page", test))]
pub mod asking {
    use super::{ADVICE_BY_DEPTH, ADVICE_BY_TIME, REVIEW};
    use crate::board::Board;
    use crate::coach::question::{Effort, Outlooks, Question, exponent};

    pub fn write_question(question: &Question) -> Vec<u8> {
        let mut bytes = Vec::new();
        match question {
            Question::Advice { rules, board, effort } => {
                let (kind, amount) = match *effort {
                    Effort::Time(microseconds) => (ADVICE_BY_TIME, microseconds),
                    Effort::Depth(depth) => (ADVICE_BY_DEPTH, depth.into()),
                };
                bytes.extend([kind, *rules as u8]);
                bytes.extend(amount.to_le_bytes());
                write_board(&mut bytes, board);
            }
            Question::Review { rules, moves } => {
                bytes.extend([REVIEW, *rules as u8]);
                for (board, played) in moves {
                    bytes.push(*played as u8);
                    write_board(&mut bytes, board);
                }
            }
        }
        bytes
    }

    fn write_board(bytes: &mut Vec<u8>, board: &Board) {
        bytes.push(board.size().side() as u8);
        bytes.extend(board.cells().iter().map(exponent));
    }

    pub fn read_answer(numbers: &[f32]) -> Vec<Outlooks> {
        let read = |four: &[f32; 4]| four.map(|number| (!number.is_nan()).then_some(number));
        numbers.as_chunks().0.iter().map(read).collect()
    }
}

/// The worker's end.
#[cfg(feature = "coach")]
pub mod answering {
    use super::{ADVICE_BY_DEPTH, ADVICE_BY_TIME, REVIEW};
    use crate::board::{Board, Direction, Size, Tile};
    use crate::coach::question::{Effort, Outlooks, Question};
    use crate::game::Rules;

    pub fn read_question(bytes: &[u8]) -> Option<Question> {
        let (&[kind, rules], mut rest) = bytes.split_first_chunk()?;
        let rules = *Rules::ALL.get(usize::from(rules))?;
        if kind == REVIEW {
            let mut moves = Vec::new();
            while let Some(&played) = rest.split_off_first() {
                moves.push((read_board(&mut rest)?, *Direction::ALL.get(usize::from(played))?));
            }
            return Some(Question::Review { rules, moves });
        }
        let amount = u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
        let effort = match kind {
            ADVICE_BY_TIME => Effort::Time(amount),
            ADVICE_BY_DEPTH => Effort::Depth(amount as u8),
            _ => return None,
        };
        Some(Question::Advice { rules, board: read_board(&mut rest)?, effort })
    }

    fn read_board(bytes: &mut &[u8]) -> Option<Board> {
        let side = usize::from(*bytes.split_off_first()?);
        board_of(bytes.split_off(..side * side)?)
    }

    pub fn board_of(exponents: &[u8]) -> Option<Board> {
        let mut board = Board::empty(Size::new(exponents.len().isqrt())?);
        for (cell, &exponent) in board.cells_mut().iter_mut().zip(exponents) {
            *cell = Tile::from_byte(exponent);
        }
        Some(board)
    }

    /// A direction that the rules refuse is NaN.
    pub fn write_answer(answer: &[Outlooks]) -> Vec<f32> {
        answer.as_flattened().iter().map(|outlook| outlook.unwrap_or(f32::NAN)).collect()
    }
}
