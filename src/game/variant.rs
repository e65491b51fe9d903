use super::{Game, Record, Rules};
use crate::board::Size;

/// A size and a rule set. Scores compare only within one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Variant {
    pub size: Size,
    pub rules: Rules,
}

impl Variant {
    pub const DEFAULT: Self = Self { size: Size::DEFAULT, rules: Rules::Classic };

    pub fn all() -> impl Iterator<Item = Self> {
        (2..).map_while(Size::new).flat_map(|size| Rules::ALL.map(|rules| Self { size, rules }))
    }
}

impl Game {
    pub(crate) fn variant(&self) -> Variant {
        Variant { size: self.start.board.size(), rules: self.rules }
    }
}

impl Record {
    pub(crate) fn variant(&self) -> Variant {
        Variant { size: self.start.board.size(), rules: self.rules }
    }
}
