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
    /// The right moves so far.
    pub played: Vec<Direction>,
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
    /// The day's puzzle was solved on an earlier visit. Its start is shown, with that result.
    SolvedEarlier,
}

impl Phase {
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::SolvedEarlier)
    }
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
        let (played, phase) = (Vec::new(), Phase::Playing);
        let mut exercise = Self { source, board, moves_left, played, phase, marks, replies: None };
        exercise.find_replies();
        exercise
    }

    pub fn moves_made(&self) -> usize {
        self.played.len()
    }

    /// A bit for each cell that holds one of the tiles which a lesson marked at its start.
    pub fn marked_cells(&self) -> u64 {
        let Source::Lesson(_, Unit { lesson, marked, .. }) = self.source else { return 0 };
        let wrong = if let Phase::Wrong { played, .. } = self.phase { Some(played) } else { None };
        let (mut board, mut moves) = (lesson.start(), lesson.moves);
        let mut cells = marked.iter().fold(0, |cells, cell| cells | 1 << cell);
        for way in self.played.iter().copied().chain(wrong) {
            let dealt = lesson.replies(&board, moves)[way as usize].and_then(|reply| reply.tile);
            // The ring around a gap stays where it is.
            let before = cells;
            cells &= board.gaps();
            board.slide_reporting(way, |it| cells |= (before >> it.from & 1) << it.to);
            board = dealt.map_or(board, |(cell, tile)| with_tile(board, cell, tile));
            moves -= 1;
        }
        cells
    }

    /// The position whose replies are still to come from the solver.
    pub fn question(&self) -> Option<Puzzle> {
        let is_wanted = self.replies.is_none() && self.phase != Phase::SolvedEarlier;
        let puzzle = self.source.puzzle().filter(|_| is_wanted)?;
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
        } else {
            self.played.push(played);
            self.moves_left -= 1;
            self.phase = if tile.is_none() { Phase::Solved } else { Phase::Playing };
            if self.phase == Phase::Playing {
                self.find_replies();
            }
        }
        Some(motion::forwards(before, played, &self.board))
    }

    /// Whether the answer to a wrong move has told the player to play this one instead. Only a
    /// lesson's does.
    pub fn advises(&self, direction: Direction) -> bool {
        matches!((self.source, self.phase), (Source::Lesson(..), Phase::Wrong { .. }))
            && self.winners().any(|way| way == direction)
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
