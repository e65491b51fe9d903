//! The facts about a game that its moves do not show. Records store these enums and flags by
//! number, so the numbers must never change.

/// Where a game's start came from.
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
}

impl Origin {
    pub(super) const ALL: [Self; 5] =
        [Self::Random, Self::Daily, Self::Seeded, Self::SetUp, Self::Imported];

    /// Whether the game starts from a position, and not with the tiles that its seed deals.
    pub fn has_chosen_start(self) -> bool {
        matches!(self, Self::SetUp | Self::Imported)
    }

    /// `random`, `daily`, `seeded`, `set-up` or `imported`.
    pub fn name(self) -> &'static str {
        ["random", "daily", "seeded", "set-up", "imported"][self as usize]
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

/// A game's flags: which help the player had, and whether the win has been announced.
///
/// A flag is never cleared. Flags that a later release set are kept, though they mean nothing here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks(pub(super) u64);

impl Marks {
    const CELEBRATED: u64 = 1 << 3;

    /// Whether the player had this kind of help.
    pub fn had(self, help: Help) -> bool {
        self.0 & help.bit() != 0
    }

    /// Every kind of help that the player had.
    pub fn help(self) -> impl Iterator<Item = Help> {
        Help::ALL.into_iter().filter(move |&help| self.had(help))
    }

    pub(super) fn add_help(&mut self, help: Help) {
        self.0 |= help.bit();
    }

    pub(super) fn add_all(&mut self, other: Self) {
        self.0 |= other.0;
    }

    /// Notes that the win has been announced. Returns true the first time only.
    pub(super) fn celebrate(&mut self) -> bool {
        let first = self.0 & Self::CELEBRATED == 0;
        self.0 |= Self::CELEBRATED;
        first
    }
}
