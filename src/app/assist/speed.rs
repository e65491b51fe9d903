use game_2048_coach::question::Effort;

/// How fast the coach plays in autoplay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    /// Shows each move as an arrow before playing it.
    Slow,
    Normal,
    Fast,
    FlatOut,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::FlatOut];

    /// The wait between the coach's answer and its move.
    pub(super) fn pause_ms(self) -> u32 {
        match self {
            Self::Slow => 1000,
            Self::Normal => 220,
            Self::Fast => 40,
            Self::FlatOut => 0,
        }
    }

    /// The longest that the coach thinks about a move.
    pub(super) fn effort(self) -> Effort {
        let microseconds = match self {
            Self::Slow | Self::Normal => 50_000,
            Self::Fast => 10_000,
            Self::FlatOut => 500,
        };
        Effort::Time(microseconds)
    }

    /// Whether a person could follow the animations and the announcements.
    pub(super) fn can_be_followed(self) -> bool {
        matches!(self, Self::Slow | Self::Normal)
    }
}
