//! How a hint ranks the four directions.

use crate::board::Direction;
use crate::coach::question::{Outlooks, best};

/// How a direction compares with the best, in a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Weak,
    Risky,
}

pub fn grades(outlooks: &Outlooks) -> [Option<Grade>; 4] {
    let Some((chosen, highest)) = best(outlooks) else { return [None; 4] };
    Direction::ALL.map(|direction| {
        outlooks[direction as usize].map(|outlook| match outlook / highest {
            _ if direction == chosen => Grade::Best,
            0.997.. => Grade::Good,
            0.95.. => Grade::Weak,
            _ => Grade::Risky,
        })
    })
}
