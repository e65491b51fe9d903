//! The review of a game: the coach judges its moves a batch at a time.

use super::{Context, Effect, replay};
use crate::board::{Board, Direction, Tile};
use crate::coach::question::{Outlooks, Question};
use crate::coach::verdict::{self, Verdict};
use crate::game::Game;

/// Few enough that progress is smooth, and that a hint need not wait long behind them.
const BATCH: u64 = 60;
/// A game that ends this soon after a mistake never got over it.
const LAST_MOVES: u64 = 12;

#[derive(Default)]
pub struct Review {
    /// One for each move judged so far.
    pub verdicts: Vec<Verdict>,
    /// The percentage of the coach's data that has come, while it is on its way.
    pub download: Option<u8>,
    pub failed: bool,
    /// Empty until every move is judged.
    pub mistakes: Vec<Mistake>,
    /// The index of the mistake on show.
    pub shown: usize,
    asked: Vec<Direction>,
}

pub struct Mistake {
    /// The number of moves before it.
    pub turn: u64,
    pub board: Board,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Asks for the moves that are not judged yet.
    Continue,
    Download(u8),
    Answer(Vec<Outlooks>),
    Failed,
    Show(usize),
    TryAgain,
}

pub fn length(game: &Game) -> usize {
    (game.last_turn() - game.first_turn()) as usize
}

impl Review {
    pub fn update(&mut self, message: Message, context: &mut Context) -> Option<Effect> {
        match message {
            Message::Continue => return self.go_on(&context.game),
            Message::Download(percent) => self.download = (percent < 100).then_some(percent),
            Message::Answer(answer) => {
                let judged = answer.iter().zip(self.asked.drain(..));
                self.verdicts
                    .extend(judged.map(|(outlooks, played)| Verdict::new(outlooks, played)));
                return self.go_on(&context.game);
            }
            Message::Failed => self.failed = true,
            Message::Show(index) => self.shown = index,
            Message::TryAgain => {
                let mut game = context.game.clone();
                game.seek(self.mistakes.get(self.shown)?.turn);
                return Some(replay::play_on(game, context));
            }
        }
        None
    }

    fn go_on(&mut self, game: &Game) -> Option<Effect> {
        self.failed = false;
        let from = game.first_turn() + self.verdicts.len() as u64;
        let moves = game.moves_between(from, game.last_turn().min(from + BATCH));
        if !moves.is_empty() {
            self.asked = moves.iter().map(|&(_, played)| played).collect();
            return Some(Effect::Ask(Question::Review { rules: game.rules(), moves }));
        }
        let mistake = |index: usize| {
            let turn = game.first_turn() + index as u64;
            Mistake {
                turn,
                board: game.moves_between(turn, turn + 1)[0].0,
                verdict: self.verdicts[index],
            }
        };
        self.mistakes = verdict::mistakes(&self.verdicts).into_iter().map(mistake).collect();
        self.shown = self.turning_point(game).map_or(0, |(index, _)| index);
        None
    }

    /// The index of the mistake that lost the game, or else of the one that cost most, and the
    /// key of a text that says so.
    pub fn turning_point(&self, game: &Game) -> Option<(usize, &'static str)> {
        let last = self.mistakes.len().checked_sub(1)?;
        if game.position().is_over() && self.mistakes[last].turn + LAST_MOVES >= game.last_turn() {
            return Some((last, "review-lost"));
        }
        let loss = |index: usize| self.mistakes[index].verdict.loss();
        let costliest = (0..=last).max_by(|&one, &other| loss(one).total_cmp(&loss(other)));
        costliest.map(|index| (index, "review-costliest"))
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
    /// The key of a text that says, in a player's terms, what was wrong with the move.
    pub fn reason(&self) -> &'static str {
        let [played, better] = [self.verdict.played, self.verdict.better].map(|direction| {
            let mut board = self.board;
            board.slide(direction);
            board
        });
        if may_end(&played) && !may_end(&better) {
            "why-dead-end"
        } else if is_cornered(&self.board) && is_cornered(&better) && !is_cornered(&played) {
            "why-corner"
        } else if gaps(&better) > gaps(&played) {
            "why-room"
        } else if pairs(&better) > pairs(&played) {
            "why-pairs"
        } else {
            "why-later"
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
