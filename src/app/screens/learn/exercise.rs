//! A lesson or a puzzle in play, on a board of its own.

use super::course::Unit;
use super::moments::Moment;
use crate::app::date::Date;
use crate::app::motion::{self, Entrance};
use crate::board::{Board, Direction, Tile};
use game_2048_coach::learn::bank::Row;
use game_2048_coach::question::{Puzzle, Replies, Reply, slid, with_tile};

pub struct Exercise {
    pub source: Source,
    pub board: Board,
    pub moves_left: u8,
    pub phase: Phase,
    /// How the player found each move. There is one for every move that the exercise allows.
    pub marks: Vec<Mark>,
    /// What each move leads to. They are worked out while the player thinks.
    replies: Option<Replies>,
}

/// Where an exercise comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Lesson(usize, &'static Unit),
    /// `day` is set if this is that day's puzzle.
    Bank {
        number: usize,
        row: Row,
        day: Option<Date>,
    },
    Moment(Moment),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The player asked for the move.
    Shown(Direction),
    /// The player made a wrong move on `before`, and the board shows what it led to.
    Wrong {
        before: Board,
        played: Direction,
        /// The new tile and its cell, if the move fails only because of that tile.
        spoiler: Option<(usize, Tile)>,
    },
    Solved,
}

/// How a move was found. Saved as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Found,
    Slipped,
    Shown,
}

impl Mark {
    pub fn are_clean(marks: &[Self]) -> bool {
        marks.iter().all(|&mark| mark == Self::Found)
    }
}

impl Source {
    fn start(&self) -> (Board, u8) {
        match self {
            Self::Lesson(_, Unit { lesson, .. }) => (lesson.start(), lesson.moves),
            Self::Bank { row, .. } => (row.puzzle.board, row.puzzle.moves),
            Self::Moment(moment) => (moment.board, moment.proof().map_or(1, |it| it.moves)),
        }
    }

    /// The puzzle for the solver. `None` for an exercise that is judged without it.
    pub fn puzzle(&self) -> Option<Puzzle> {
        match self {
            Self::Lesson(..) => None,
            Self::Bank { row, .. } => Some(row.puzzle),
            Self::Moment(moment) => moment.proof(),
        }
    }
}

impl Exercise {
    pub fn new(source: Source) -> Self {
        let (board, moves_left) = source.start();
        let marks = vec![Mark::Found; moves_left.into()];
        let mut exercise =
            Self { source, board, moves_left, phase: Phase::Playing, marks, replies: None };
        exercise.find_replies();
        exercise
    }

    pub fn moves_made(&self) -> usize {
        self.marks.len() - usize::from(self.moves_left)
    }

    /// The position whose replies are still to come from the solver.
    pub fn question(&self) -> Option<Puzzle> {
        let puzzle = self.source.puzzle().filter(|_| self.replies.is_none())?;
        Some(Puzzle { board: self.board, moves: self.moves_left, ..puzzle })
    }

    /// Returns whether the solver agrees that the puzzle can be solved as the bank says.
    pub fn take_replies(&mut self, replies: Replies) -> bool {
        self.replies = Some(replies);
        match self.source {
            Source::Bank { row, .. } if self.moves_made() == 0 => self.winners().eq([row.first]),
            _ => self.winners().next().is_some(),
        }
    }

    /// Returns how the tiles arrive, unless the move was refused.
    pub fn play(&mut self, played: Direction) -> Option<Vec<Entrance>> {
        let is_open = matches!(self.phase, Phase::Playing | Phase::Shown(_));
        let Reply { wins, is_spoiled, tile } = self.replies.filter(|_| is_open)?[played as usize]?;
        let (before, after) = (self.board, slid(self.board, played));
        self.board = tile.map_or(after, |(cell, tile)| with_tile(after, cell, tile));
        if !wins {
            self.mark(Mark::Slipped);
            self.phase = Phase::Wrong { before, played, spoiler: tile.filter(|_| is_spoiled) };
        } else if tile.is_none() {
            (self.phase, self.moves_left) = (Phase::Solved, self.moves_left - 1);
        } else {
            (self.phase, self.moves_left) = (Phase::Playing, self.moves_left - 1);
            self.find_replies();
        }
        Some(motion::forwards(before, played, &self.board))
    }

    /// Takes a wrong move back.
    pub fn try_again(&mut self) {
        if let Phase::Wrong { before, .. } = self.phase {
            (self.board, self.phase) = (before, Phase::Playing);
        }
    }

    pub fn show_move(&mut self) {
        self.try_again();
        let winner = self.winners().next();
        if let (Some(direction), Phase::Playing) = (winner, self.phase) {
            self.mark(Mark::Shown);
            self.phase = Phase::Shown(direction);
        }
    }

    /// The moves that still solve the exercise.
    pub fn winners(&self) -> impl Iterator<Item = Direction> + use<> {
        let replies = self.replies.unwrap_or_default();
        Direction::ALL
            .into_iter()
            .filter(move |&way| replies[way as usize].is_some_and(|it| it.wins))
    }

    fn mark(&mut self, mark: Mark) {
        let index = self.moves_made();
        self.marks[index] = self.marks[index].max(mark);
    }

    fn find_replies(&mut self) {
        self.replies = match self.source {
            Source::Lesson(_, unit) => Some(unit.lesson.replies(&self.board, self.moves_left)),
            Source::Moment(moment) if moment.proof().is_none() => Some(moment.estimated_replies()),
            Source::Bank { .. } | Source::Moment(_) => None,
        };
    }
}
