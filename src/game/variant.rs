use super::Rules;
use crate::board::Size;

/// A size and a rule set. Scores compare only within one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub size: Size,
    pub rules: Rules,
}

impl Variant {
    pub const DEFAULT: Self = Self { size: Size::DEFAULT, rules: Rules::Classic };
}
