/// A rule set. Tiles slide and merge in the same way in all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The original's rules. Two tiles open the game, one new tile in ten is a 4, a press that
    /// moves nothing does nothing, and the score is the sum of all tiles made by merging.
    Classic,
    /// Every press is a turn and brings a 2; one that leaves no room for it ends the game. One
    /// tile opens the game, and the score is the sum of the tiles on the board.
    Relentless,
}

impl Rules {
    pub(crate) const ALL: [Self; 2] = [Self::Classic, Self::Relentless];

    /// `classic` or `relentless`.
    pub fn name(self) -> &'static str {
        ["classic", "relentless"][self as usize]
    }

    /// The rule set with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rules| rules.name() == name)
    }
}
