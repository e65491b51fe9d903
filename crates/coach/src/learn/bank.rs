//! The bank of puzzles, `www/learn/puzzles.tsv`. Rows are shared by number, so they are only added.

use crate::question::Puzzle;
use game_2048_rules::board::{Board, Direction, Size, Tile};

pub const HEADER: &str = "board\tgoal\tmoves\tfirst\ttheme\tgrade";
pub const HARDEST: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub puzzle: Puzzle,
    /// The one first move that solves it.
    pub first: Direction,
    pub theme: Theme,
    /// From 1 to [`HARDEST`].
    pub grade: u8,
}

/// What the first move teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// It takes the largest tile out of its corner.
    Corner,
    /// It merges nothing, where another move would.
    Restraint,
    /// It merges nothing, and nor would any other.
    Quiet,
    /// It merges less than another move would.
    Order,
    /// It merges as much as any, towards the right side.
    Side,
}

impl Theme {
    const ALL: [Self; 5] = [Self::Corner, Self::Restraint, Self::Quiet, Self::Order, Self::Side];

    pub fn name(self) -> &'static str {
        ["corner", "restraint", "quiet", "order", "side"][self as usize]
    }
}

/// The rows, or the number of the first that is damaged. The header is row 0.
pub fn read(text: &str) -> Result<Vec<Row>, usize> {
    let mut lines = text.split('\n').map(str::trim_ascii_end);
    if lines.next() != Some(HEADER) {
        return Err(0);
    }
    let mut rows = Vec::new();
    for line in lines.filter(|line| !line.is_empty()) {
        rows.push(Row::read(line).ok_or(rows.len() + 1)?);
    }
    Ok(rows)
}

impl Row {
    fn read(line: &str) -> Option<Self> {
        let [board, goal, moves, first, theme, grade] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let number = |text: &str, most: u8| {
            text.parse::<u64>().ok().filter(|it| (1..=most.into()).contains(it)).map(|it| it as u8)
        };
        let board = board.parse::<Board>().ok().filter(|board| board.size() == Size::DEFAULT)?;
        let goal = Tile::from_value(goal.parse().ok()?)?;
        Some(Self {
            puzzle: Puzzle { board, goal, moves: number(moves, 8)? },
            first: Direction::from_name(first)?,
            theme: Theme::ALL.into_iter().find(|it| it.name() == theme)?,
            grade: number(grade, HARDEST)?,
        })
    }

    pub fn line(&self) -> String {
        let Self { puzzle: Puzzle { board, goal, moves }, first, theme, grade } = self;
        format!("{board}\t{}\t{moves}\t{}\t{}\t{grade}\n", goal.value(), first.name(), theme.name())
    }
}
