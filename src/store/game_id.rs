use std::fmt;

/// How many ids each millisecond has. They tell apart games that began in the same instant on two
/// devices, and the two ways in which one game was played on.
const IDS_PER_MILLISECOND: u64 = 1000;

/// Identifies a saved game on every device. It says when the game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub(super) u64);

impl GameId {
    /// The upper half of each millisecond's ids is left free for [`next`](Self::next).
    pub(super) fn new(begun: u64, random: u64) -> Self {
        Self(
            begun
                .wrapping_mul(IDS_PER_MILLISECOND)
                .wrapping_add(random % (IDS_PER_MILLISECOND / 2)),
        )
    }

    /// In milliseconds since 1970.
    pub(super) fn begun(self) -> u64 {
        self.0 / IDS_PER_MILLISECOND
    }

    pub(super) fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }

    /// A saved value holds 0 for no game.
    pub const fn from_saved(number: u64) -> Option<Self> {
        if number == 0 { None } else { Some(Self(number)) }
    }

    pub(super) fn to_saved(id: Option<Self>) -> u64 {
        id.map_or(0, |id| id.0)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
