//! What a game is for, and how long it has taken.

use crate::game::{Help, Origin, Record};

/// Decided when a game begins, and saved with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Own,
    /// The first attempt at a day's seed.
    Daily,
    /// The first attempt at any other seed that a link named.
    Challenge,
    Practice,
    /// Practice that came from a record, so somebody else may have played it.
    Loaded,
    /// Practice without a move yet. It outlasts a reload, but is not listed.
    Untried,
    /// An attempt that a contest's server issued.
    Contest,
    /// A replay link, or the coach's copy of a game. It is never saved.
    Watching,
}

impl Kind {
    /// The saved kinds. A head holds the index plus one.
    pub(super) const SAVED: [Self; 7] = [
        Self::Own,
        Self::Daily,
        Self::Challenge,
        Self::Practice,
        Self::Loaded,
        Self::Untried,
        Self::Contest,
    ];

    /// For `state.kind`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Own => "own",
            Self::Daily => "daily",
            Self::Challenge => "challenge",
            Self::Practice | Self::Loaded | Self::Untried => "practice",
            Self::Contest => "contest",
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

    /// The kind of a game whose head has none, which makes it count as it did when it was saved.
    pub(super) fn of_old_game(is_guest: bool, record: &Record) -> Self {
        match record.origin() {
            _ if is_guest => Self::Loaded,
            Origin::Daily => Self::Daily,
            origin if origin == Origin::SetUp || record.marks().had(Help::Autoplay) => {
                Self::Practice
            }
            _ => Self::Own,
        }
    }
}

/// The time that a game has been played, without its idle spells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    pub seconds: u64,
    pub win: Option<Win>,
}

/// When a game first made 2048. The lesser of two is the faster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Win {
    pub seconds: u64,
    pub turn: u64,
}

impl Win {
    /// A turn of 0 is no win.
    pub(super) fn from_numbers([seconds, turn]: [u64; 2]) -> Option<Self> {
        (turn > 0).then_some(Self { seconds, turn })
    }
}
