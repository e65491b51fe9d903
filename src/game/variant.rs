use super::rules::Rules;
use crate::board::Size;

/// A size and a rule set. Scores can be compared only between games of one variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    /// The size of the board.
    pub size: Size,
    /// The rule set.
    pub rules: Rules,
}

impl Variant {
    /// The original game: classic rules on 4×4.
    pub const DEFAULT: Self = Self { size: Size::DEFAULT, rules: Rules::Classic };
}
