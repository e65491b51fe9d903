//! The bank of puzzles, `www/coach/puzzles.tsv`. Links name a puzzle by its row number, so rows are
//! never changed or removed.

use game_2048_rules::board::{Board, Direction, Size, Tile};

use crate::question::Puzzle;

/// The first line of the file.
pub const HEADER: &str = "board\tgoal\tmoves\tfirst\ttheme\tgrade";
/// The highest grade.
pub const HARDEST: u8 = 9;

/// A puzzle of the bank, with its solution and its difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// What the player is asked to do.
    pub puzzle: Puzzle,
    /// The one first move that solves it.
    pub first: Direction,
    /// What the first move teaches.
    pub theme: Theme,
    /// How hard it is, from 1 to [`HARDEST`].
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
    /// It merges as much as any other move, but only this side works.
    Side,
}

impl Theme {
    const ALL: [Self; 5] = [Self::Corner, Self::Restraint, Self::Quiet, Self::Order, Self::Side];

    /// The theme as the file spells it.
    pub fn name(self) -> &'static str {
        ["corner", "restraint", "quiet", "order", "side"][self as usize]
    }
}

/// The rows, or the number of the first that is damaged. The header is row 0.
pub fn read(text: &str) -> Result<Vec<Row>, usize> {
    let mut lines = text.lines().map(str::trim_ascii_end);
    if lines.next() != Some(HEADER) {
        return Err(0);
    }
    let lines = lines.filter(|line| !line.is_empty());
    (1..).zip(lines).map(|(number, line)| Row::read(line).ok_or(number)).collect()
}

impl Row {
    fn read(line: &str) -> Option<Self> {
        let [board, goal, moves, first, theme, grade] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let number = |text: &str, most: u8| text.parse().ok().filter(|it| (1..=most).contains(it));
        let board = board.parse::<Board>().ok().filter(|board| board.size() == Size::DEFAULT)?;
        let goal = Tile::from_value(goal.parse().ok()?)?;
        Some(Self {
            puzzle: Puzzle { board, goal, moves: number(moves, 8)? },
            first: Direction::from_name(first)?,
            theme: Theme::ALL.into_iter().find(|it| it.name() == theme)?,
            grade: number(grade, HARDEST)?,
        })
    }

    /// The row as a line of the file, with its line end.
    pub fn line(&self) -> String {
        let Self { puzzle: Puzzle { board, goal, moves }, first, theme, grade } = self;
        format!("{board}\t{}\t{moves}\t{}\t{}\t{grade}\n", goal.value(), first.name(), theme.name())
    }
}
