//! The facts about a game that its moves do not show. Records store these enums and flags by
//! number, so the numbers must never change.

use crate::board::Tile;

/// Where a game's start came from, and whether its seed dealt all the tiles after that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// A seed that nobody chose.
    Random,
    /// The seed of the day on which it began.
    Daily,
    /// A seed that somebody chose.
    Seeded,
    /// A position that somebody chose.
    SetUp,
    /// A position taken over from the original 2048.
    Imported,
    /// Some of its tiles were given, and not dealt by its seed, as in a contest or in a replay from
    /// another site. A game with a given tile has no other origin.
    Given,
}

impl Origin {
    pub(super) const ALL: [Self; 6] =
        [Self::Random, Self::Daily, Self::Seeded, Self::SetUp, Self::Imported, Self::Given];

    /// Whether the game starts from a position, and not with the tiles that its seed deals.
    pub fn has_chosen_start(self) -> bool {
        matches!(self, Self::SetUp | Self::Imported | Self::Given)
    }

    /// `random`, `daily`, `seeded`, `set-up`, `imported` or `given`.
    pub fn name(self) -> &'static str {
        ["random", "daily", "seeded", "set-up", "imported", "given"][self as usize]
    }

    /// The origin with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|origin| origin.name() == name)
    }
}

/// A kind of help that a player had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Help {
    /// A move was taken back.
    Undo,
    /// A program suggested a move.
    Hint,
    /// A program played a move.
    Autoplay,
}

impl Help {
    const ALL: [Self; 3] = [Self::Undo, Self::Hint, Self::Autoplay];

    /// `undo`, `hint` or `autoplay`.
    pub fn name(self) -> &'static str {
        ["undo", "hint", "autoplay"][self as usize]
    }

    fn bit(self) -> u64 {
        1 << self as u8
    }
}

/// A game's flags: which help the player had, and which wins have been announced.
///
/// A flag is never cleared. Flags that a later release set are kept, though they mean nothing here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks(pub(super) u64);

impl Marks {
    /// Whether the player had this kind of help.
    pub fn had(self, help: Help) -> bool {
        self.0 & help.bit() != 0
    }

    /// Every kind of help that the player had.
    pub fn help(self) -> impl Iterator<Item = Help> {
        Help::ALL.into_iter().filter(move |&help| self.had(help))
    }

    /// Notes that the player had this kind of help.
    pub fn add_help(&mut self, help: Help) {
        self.0 |= help.bit();
    }

    /// The flags that either has.
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The flags as the number that a record holds.
    pub fn bits(self) -> u64 {
        self.0
    }

    /// The flags of a number from [`bits`](Self::bits). A record holds only the lowest 56.
    pub fn from_bits(bits: u64) -> Self {
        Self(bits & ((1 << 56) - 1))
    }

    /// Whether a win at this goal has been announced.
    pub fn has_celebrated(self, goal: Tile) -> bool {
        self.0 & celebration_bit(goal) != 0
    }

    /// Notes that a win has been announced. Returns true the first time only.
    pub(super) fn celebrate(&mut self, goal: Tile) -> bool {
        let first = !self.has_celebrated(goal);
        self.0 |= celebration_bit(goal);
        first
    }
}

/// Bits 0 to 2 are for help, and bit 3 is for 2048. Any other goal from 16 up has the bit of its exponent.
fn celebration_bit(goal: Tile) -> u64 {
    match goal.exponent() {
        _ if goal == Tile::GOAL => 1 << 3,
        exponent @ 4.. => 1 << exponent,
        _ => 0,
    }
}
