//! Questions as bytes and answers as numbers, as they cross to the worker and back.
//!
//! In an answer, NaN stands for a value that is missing.

const REVIEW: u8 = 0;
const ADVICE_BY_TIME: u8 = 1;
const ADVICE_BY_DEPTH: u8 = 2;
const HINT: u8 = 3;
const PUZZLE: u8 = 4;

/// The page's end.
pub mod asking {
    use super::{ADVICE_BY_DEPTH, ADVICE_BY_TIME, HINT, PUZZLE, REVIEW};
    use crate::question::{
        Answer, Appraisal, Effort, Grade, Hint, Judged, Luck, Puzzle, Question, Reply, exponent,
    };
    use game_2048_rules::board::{Board, Direction, Tile};

    use crate::reason::{Kind, Reason};

    pub fn write_question(question: &Question) -> Vec<u8> {
        let mut bytes = Vec::new();
        let last_board = match question {
            Question::Advice { rules, board, effort } => {
                let (kind, amount) = match *effort {
                    Effort::Time(microseconds) => (ADVICE_BY_TIME, microseconds),
                    Effort::Depth(depth) => (ADVICE_BY_DEPTH, depth.into()),
                };
                bytes.extend([kind, *rules as u8]);
                bytes.extend(amount.to_le_bytes());
                board
            }
            Question::Hint { rules, board } => {
                bytes.extend([HINT, *rules as u8]);
                board
            }
            Question::Review { rules, moves, end } => {
                bytes.extend([REVIEW, *rules as u8]);
                for (board, played) in moves {
                    write_board(&mut bytes, board);
                    bytes.push(*played as u8);
                }
                end
            }
            Question::Puzzle(Puzzle { board, goal, moves }) => {
                bytes.extend([PUZZLE, goal.exponent()]);
                bytes.push(*moves);
                board
            }
        };
        write_board(&mut bytes, last_board);
        bytes
    }

    fn write_board(bytes: &mut Vec<u8>, board: &Board) {
        bytes.push(board.size().side() as u8);
        bytes.extend(board.cells().iter().map(exponent));
    }

    pub fn read_answer(question: &Question, numbers: &[f32]) -> Answer {
        let mut reader = Reader(numbers);
        match question {
            Question::Advice { .. } => Answer::Advice(reader.four(Reader::number)),
            Question::Hint { .. } => Answer::Hint(reader.hint()),
            Question::Review { moves, .. } => {
                Answer::Review(moves.iter().map(|_| reader.judged()).collect())
            }
            Question::Puzzle(_) => Answer::Puzzle(reader.four(Reader::reply)),
        }
    }

    struct Reader<'a>(&'a [f32]);

    impl Reader<'_> {
        fn number(&mut self) -> Option<f32> {
            self.0.split_off_first().copied().filter(|number| !number.is_nan())
        }

        fn byte(&mut self) -> Option<u8> {
            self.number().map(|number| number as u8)
        }

        fn four<T>(&mut self, read: fn(&mut Self) -> T) -> [T; 4] {
            [read(self), read(self), read(self), read(self)]
        }

        fn one_of<T: Copy>(&mut self, all: &[T]) -> Option<T> {
            all.get(usize::from(self.byte()?)).copied()
        }

        fn tile(&mut self) -> Option<Tile> {
            Tile::from_byte(self.byte()?)
        }

        fn hint(&mut self) -> Hint {
            let grades =
                self.four(|it| it.one_of(&[Grade::Best, Grade::Equal, Grade::Weak, Grade::Risky]));
            Hint { grades, is_rough: self.byte() == Some(1), reason: self.reason() }
        }

        /// It ends the answer, since its cells are as many as there are.
        fn reason(&mut self) -> Option<Reason> {
            Some(Reason {
                kind: self.one_of(&Kind::ALL)?,
                direction: self.one_of(&Direction::ALL)?,
                tile: self.tile()?,
                other: self.tile()?,
                cells: self.0.iter().fold(0, |cells, &cell| cells | 1 << cell as u8),
            })
        }

        fn appraisal(&mut self) -> Appraisal {
            Appraisal {
                outlooks: self.four(Self::number),
                expert: self.one_of(&Direction::ALL),
                is_rough: self.byte() == Some(1),
            }
        }

        fn judged(&mut self) -> Judged {
            let appraisal = self.appraisal();
            let mut share = || self.number().unwrap_or(0.0);
            let luck = Luck { got: share(), mean: share(), odds: share() };
            Judged { appraisal, luck, missed: self.byte() }
        }

        fn reply(&mut self) -> Option<Reply> {
            let (outcome, cell, tile) = (self.byte(), self.byte(), self.tile());
            let tile = cell.map(usize::from).zip(tile);
            Some(Reply { wins: outcome? == 1, is_spoiled: outcome? == 2, tile })
        }
    }
}

/// The worker's end.
pub mod answering {
    use super::{ADVICE_BY_DEPTH, ADVICE_BY_TIME, HINT, PUZZLE, REVIEW};
    use crate::question::{Answer, Appraisal, Effort, Hint, Judged, Puzzle, Question, Reply};
    use game_2048_rules::board::{Board, Direction, Size, Tile};
    use game_2048_rules::game::Rules;

    pub fn read_question(bytes: &[u8]) -> Option<Question> {
        let (&[kind, second], mut rest) = bytes.split_first_chunk()?;
        if kind == PUZZLE {
            let (goal, moves) = (Tile::from_byte(second)?, *rest.split_off_first()?);
            return Some(Question::Puzzle(Puzzle { board: read_board(&mut rest)?, goal, moves }));
        }
        let rules = *Rules::ALL.get(usize::from(second))?;
        let effort = match kind {
            HINT => return Some(Question::Hint { rules, board: read_board(&mut rest)? }),
            REVIEW => return read_review(rules, rest),
            ADVICE_BY_TIME => Effort::Time(read_amount(&mut rest)?),
            ADVICE_BY_DEPTH => Effort::Depth(read_amount(&mut rest)? as u8),
            _ => return None,
        };
        Some(Question::Advice { rules, board: read_board(&mut rest)?, effort })
    }

    fn read_review(rules: Rules, mut bytes: &[u8]) -> Option<Question> {
        let (mut moves, mut end) = (Vec::new(), read_board(&mut bytes)?);
        while let Some(&played) = bytes.split_off_first() {
            moves.push((end, *Direction::ALL.get(usize::from(played))?));
            end = read_board(&mut bytes)?;
        }
        Some(Question::Review { rules, moves, end })
    }

    fn read_amount(bytes: &mut &[u8]) -> Option<u32> {
        Some(u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?))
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

    pub fn write_answer(answer: &Answer) -> Vec<f32> {
        let numbers: Vec<Option<f32>> = match answer {
            Answer::Advice(outlooks) => outlooks.into(),
            Answer::Hint(hint) => of_hint(hint),
            Answer::Review(moves) => moves.iter().flat_map(of_judged).collect(),
            Answer::Puzzle(replies) => replies.iter().flat_map(of_reply).collect(),
        };
        numbers.into_iter().map(|number| number.unwrap_or(f32::NAN)).collect()
    }

    fn of_hint(hint: &Hint) -> Vec<Option<f32>> {
        let mut bytes = Vec::from(hint.grades.map(|grade| grade.map(|grade| grade as u8)));
        bytes.push(Some(hint.is_rough.into()));
        if let Some(it) = hint.reason {
            let facts =
                [it.kind as u8, it.direction as u8, it.tile.exponent(), it.other.exponent()];
            bytes.extend(
                facts.into_iter().chain((0..64).filter(|cell| it.cells >> cell & 1 == 1)).map(Some),
            );
        }
        bytes.into_iter().map(|byte| byte.map(f32::from)).collect()
    }

    fn of_appraisal(appraisal: &Appraisal) -> impl Iterator<Item = Option<f32>> {
        let bytes = [appraisal.expert.map(|way| way as u8), Some(appraisal.is_rough.into())];
        appraisal.outlooks.into_iter().chain(bytes.map(|byte| byte.map(f32::from)))
    }

    fn of_judged(Judged { appraisal, luck, missed }: &Judged) -> impl Iterator<Item = Option<f32>> {
        let luck = [luck.got, luck.mean, luck.odds].map(Some);
        of_appraisal(appraisal).chain(luck).chain([missed.map(f32::from)])
    }

    fn of_reply(reply: &Option<Reply>) -> [Option<f32>; 3] {
        let (cell, tile) = reply.and_then(|reply| reply.tile).unzip();
        [
            reply.map(|it| u8::from(it.wins) + 2 * u8::from(it.is_spoiled)),
            cell.map(|cell| cell as u8),
            tile.map(Tile::exponent),
        ]
        .map(|byte| byte.map(f32::from))
    }
}
