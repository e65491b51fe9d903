//! Where the player is in a lesson or a puzzle, as a text that lasts through a reload of the tab.

use std::fmt;

use crate::app::date::Date;
use crate::board::Direction;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub start: Start,
    /// The right moves that have been made.
    pub moves: Vec<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// The lesson with this index in the course.
    Lesson(usize),
    /// The puzzle with this number in the bank.
    Puzzle(usize),
    /// The puzzle of this day. It stays that day's after midnight.
    Daily(Date),
}

impl Place {
    /// Reads what [`fmt::Display`] writes, such as `puzzle 12 left down`.
    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let start = match (words.next()?, words.next()?) {
            ("lesson", index) => Start::Lesson(index.parse().ok()?),
            ("puzzle", number) => Start::Puzzle(number.parse().ok()?),
            ("daily", day) => Start::Daily(Date::read(day)?),
            _ => return None,
        };
        Some(Self { start, moves: words.map_while(Direction::from_name).collect() })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.start {
            Start::Lesson(index) => write!(out, "lesson {index}")?,
            Start::Puzzle(number) => write!(out, "puzzle {number}")?,
            Start::Daily(day) => write!(out, "daily {day}")?,
        }
        self.moves.iter().try_for_each(|direction| write!(out, " {}", direction.name()))
    }
}
