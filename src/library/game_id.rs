use std::fmt;

/// How many ids each millisecond has. They tell apart games that began in the same instant in two
/// tabs or on two devices.
pub(super) const IDS_PER_MILLISECOND: u64 = 1000;

/// Identifies a saved game on every device. It says when the game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub(super) u64);

impl GameId {
    /// It leaves the upper half of each millisecond's ids free for the games that format 1 dropped.
    pub fn new(begun: u64, random: u64) -> Self {
        let number = random % (IDS_PER_MILLISECOND / 2);
        Self(begun.wrapping_mul(IDS_PER_MILLISECOND).wrapping_add(number))
    }

    /// In milliseconds since 1970.
    pub fn begun(self) -> u64 {
        self.0 / IDS_PER_MILLISECOND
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
