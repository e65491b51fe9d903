//! The advice for one board: a grade for each move, and a reason for the best.

use game_2048_rules::board::{Board, Direction};
use game_2048_rules::game::Rules;

use crate::question::{Appraisal, best};
use crate::reason::{Kind, Reason, merit};
use crate::verdict::{Grade, Verdict, recommend, worths};

/// What the Hint button shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hint {
    /// A grade for each of [`Direction::ALL`] that the rules allow.
    pub grades: [Option<Grade>; 4],
    /// What the best move does. There is none if the game is over.
    pub reason: Option<Reason>,
    /// The same as [`Appraisal::is_rough`].
    pub is_rough: bool,
}

impl Hint {
    /// The hint for a board that has been appraised.
    pub fn new(board: &Board, rules: Rules, appraisal: &Appraisal) -> Self {
        let worths = worths(appraisal);
        let grade = |way: Direction| Verdict::new(board, appraisal, way).grade;
        let grades = Direction::ALL.map(|way| worths[way as usize].map(|_| grade(way)));
        let is_worse = |way: Direction| grades[way as usize].is_some_and(|it| it > Grade::Equal);
        let worse = Direction::ALL.map(|way| worths[way as usize].filter(|_| is_worse(way)));
        let reason = recommend(board, appraisal).map(|better| {
            // The best of the worse moves is the most tempting.
            let rival = best(&worse).map(|(way, _)| way);
            merit(board, rules, better, rival).unwrap_or_else(|| {
                let kind = match rival {
                    Some(_) => Kind::General,
                    None if grades.contains(&Some(Grade::Equal)) => Kind::Equal,
                    None => Kind::OnlyMove,
                };
                Reason::plain(kind, better)
            })
        });
        Self { grades, reason, is_rough: appraisal.is_rough }
    }

    /// The recommended move, unless the game is over.
    pub fn best(&self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.grades[way as usize] == Some(Grade::Best))
    }
}
