//! The review of a game: the coach judges its moves a batch at a time.

use crate::app::phrase::Text;
use crate::app::tasks::{Asker, Task};
use crate::board::{Board, Direction, Tile};
use crate::coach::question::{Outlooks, Question};
use crate::coach::verdict::{self, Verdict};
use crate::store::SavedGame;

/// Few enough that progress is smooth, and that a hint need not wait long behind them.
const BATCH: u64 = 60;
/// A game that ends this soon after a mistake never got over it.
const LAST_MOVES: u64 = 12;

pub struct Review {
    /// A copy of the game, as it was when the review began.
    pub saved: SavedGame,
    /// One for each move judged so far.
    pub verdicts: Vec<Verdict>,
    pub failure: Option<String>,
    /// Empty until every move is judged.
    pub mistakes: Vec<Mistake>,
    /// The index of the mistake on show.
    pub shown: usize,
}

pub struct Mistake {
    /// The number of moves before it.
    pub turn: u64,
    pub board: Board,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The coach's answer for the next batch.
    Judged(Vec<Outlooks>),
    Failed(String),
    Retry,
    Show(usize),
}

impl Review {
    pub fn new(saved: SavedGame) -> Self {
        Self { saved, verdicts: Vec::new(), failure: None, mistakes: Vec::new(), shown: 0 }
    }

    /// How many moves there are to judge.
    pub fn length(&self) -> usize {
        (self.saved.game.last_turn() - self.saved.game.first_turn()) as usize
    }

    pub fn is_done(&self) -> bool {
        self.verdicts.len() == self.length()
    }

    pub fn task(&self) -> Option<Task> {
        (self.failure.is_none() && !self.is_done()).then(|| Task::Ask {
            asker: Asker::Review,
            question: Question::Review { rules: self.saved.game.rules(), moves: self.next_batch() },
            patient: true,
        })
    }

    pub fn update(&mut self, message: Message) {
        match message {
            Message::Judged(answer) => {
                for (outlooks, (_, played)) in answer.iter().zip(self.next_batch()) {
                    self.verdicts.push(Verdict::new(outlooks, played));
                }
                if self.is_done() {
                    self.find_mistakes();
                }
            }
            Message::Failed(cause) => self.failure = Some(cause),
            Message::Retry => self.failure = None,
            Message::Show(index) => self.shown = index,
        }
    }

    /// The game with its cursor just before the mistake on show.
    pub fn before_mistake(&self) -> Option<SavedGame> {
        let mut saved = self.saved.clone();
        saved.game.seek(self.mistakes.get(self.shown)?.turn);
        Some(saved)
    }

    fn next_batch(&self) -> Vec<(Board, Direction)> {
        let game = &self.saved.game;
        let from = game.first_turn() + self.verdicts.len() as u64;
        game.moves_between(from, game.last_turn().min(from + BATCH))
    }

    fn find_mistakes(&mut self) {
        let game = &self.saved.game;
        let mistake = |index: usize| {
            let turn = game.first_turn() + index as u64;
            let board = game.moves_between(turn, turn + 1)[0].0;
            Mistake { turn, board, verdict: self.verdicts[index] }
        };
        self.mistakes = verdict::mistakes(&self.verdicts).into_iter().map(mistake).collect();
        self.shown = self.turning_point().map_or(0, |(index, _)| index);
    }

    /// The index of the mistake that lost the game, or else of the one that cost most, and a
    /// text that says so.
    pub fn turning_point(&self) -> Option<(usize, Text)> {
        let game = &self.saved.game;
        let last = self.mistakes.len().checked_sub(1)?;
        if game.position().is_over() && self.mistakes[last].turn + LAST_MOVES >= game.last_turn() {
            return Some((last, Text::REVIEW_LOST));
        }
        let loss = |index: usize| self.mistakes[index].verdict.loss();
        let costliest = (0..=last).max_by(|&one, &other| loss(one).total_cmp(&loss(other)));
        costliest.map(|index| (index, Text::REVIEW_COSTLIEST))
    }

    /// The outlook through the game, in at most `count` percentages. Each is the lowest of its
    /// stretch, so that no dip is lost.
    pub fn curve(&self, count: usize) -> Vec<u64> {
        let stretches = self.verdicts.chunks(self.verdicts.len().div_ceil(count).max(1));
        stretches.filter_map(|stretch| stretch.iter().map(|it| percent(it.kept)).min()).collect()
    }
}

pub fn percent(share: f32) -> u64 {
    (share * 100.0 + 0.5) as u64
}

impl Mistake {
    /// A text that says, in a player's terms, what was wrong with the move.
    pub fn reason(&self) -> Text {
        let [played, better] = [self.verdict.played, self.verdict.better].map(|direction| {
            let mut board = self.board;
            board.slide(direction);
            board
        });
        if may_end(&played) && !may_end(&better) {
            Text::WHY_DEAD_END
        } else if is_cornered(&self.board) && is_cornered(&better) && !is_cornered(&played) {
            Text::WHY_CORNER
        } else if gaps(&better) > gaps(&played) {
            Text::WHY_ROOM
        } else if pairs(&better) > pairs(&played) {
            Text::WHY_PAIRS
        } else {
            Text::WHY_LATER
        }
    }
}

fn gaps(board: &Board) -> u32 {
    board.gaps().count_ones()
}

/// How many merges the best next slide would make.
fn pairs(board: &Board) -> u32 {
    let gaps_after = [Direction::Left, Direction::Up].map(|direction| {
        let mut slid = *board;
        slid.slide(direction);
        gaps(&slid)
    });
    gaps_after[0].max(gaps_after[1]) - gaps(board)
}

/// Whether a new 2 would end the game.
fn may_end(slid: &Board) -> bool {
    let mut board = *slid;
    board.spawn(Tile::TWO, 0).is_none() || board.is_stuck()
}

fn is_cornered(board: &Board) -> bool {
    let (cells, side) = (board.cells(), board.size().side());
    [0, side - 1, cells.len() - side, cells.len() - 1]
        .iter()
        .any(|&at| cells[at] == board.top_tile())
}
