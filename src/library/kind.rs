/// What a game is for. It is decided when the game begins, and saved with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Own,
    /// The first attempt at a day's seed.
    Daily,
    /// The first attempt at any other seed that a link named.
    Challenge,
    /// An attempt that a contest's server issued.
    Contest,
    Practice,
    /// Practice that came from a record, so somebody else may have played it.
    Loaded,
    /// A game that was played on another site, and imported. It never changes, and has statistics of
    /// its own.
    Elsewhere,
    /// A replay link, or the coach's copy of a game. It is never saved.
    Watching,
}

impl Kind {
    pub const SAVED: [Self; 7] = [
        Self::Own,
        Self::Daily,
        Self::Challenge,
        Self::Contest,
        Self::Practice,
        Self::Loaded,
        Self::Elsewhere,
    ];

    /// For `state.kind`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Own => "own",
            Self::Daily => "daily",
            Self::Challenge => "challenge",
            Self::Contest => "contest",
            Self::Practice | Self::Loaded => "practice",
            Self::Elsewhere => "elsewhere",
            Self::Watching => "watching",
        }
    }

    /// Whether it counts towards bests and statistics.
    pub fn counts(self) -> bool {
        self == Self::Own || self.is_attempt()
    }

    /// Whether its first ending is its result for good.
    pub fn is_attempt(self) -> bool {
        matches!(self, Self::Daily | Self::Challenge | Self::Contest)
    }
}
