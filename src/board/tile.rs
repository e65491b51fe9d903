use std::num::NonZeroU8;

/// A tile: a power of two, from 2 up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(NonZeroU8);

impl Tile {
    /// The usual new tile.
    pub const TWO: Self = Self(NonZeroU8::MIN);
    /// The rarer new tile.
    pub const FOUR: Self = Self::TWO.doubled();
    /// 2048, the tile that wins.
    pub const GOAL: Self = Self(NonZeroU8::MIN.saturating_add(10));

    /// A whole board of these merges into 2^53, the last integer that JavaScript holds exactly.
    pub(crate) const LARGEST_GIVEN_EXPONENT: u8 = 47;

    /// The tile with this value, if it is a power of two from 2 to 2^47.
    ///
    /// ```
    /// use game_2048::board::Tile;
    ///
    /// assert_eq!(Tile::from_value(2048), Some(Tile::GOAL));
    /// assert_eq!(Tile::from_value(6), None);
    /// ```
    pub fn from_value(value: u64) -> Option<Self> {
        Self::from_exponent(value.trailing_zeros() as u8).filter(|tile| tile.value() == value)
    }

    /// The tile worth two to this power, for exponents from 1 to 47.
    pub fn from_exponent(exponent: u8) -> Option<Self> {
        NonZeroU8::new(exponent).filter(|_| exponent <= Self::LARGEST_GIVEN_EXPONENT).map(Self)
    }

    /// The number on the tile.
    pub fn value(self) -> u64 {
        1 << self.exponent()
    }

    /// The power of two that gives its value.
    pub fn exponent(self) -> u8 {
        self.0.get()
    }

    /// The exponent of a cell's tile, or 0 for an empty cell.
    pub fn to_byte(cell: Option<Self>) -> u8 {
        cell.map_or(0, Self::exponent)
    }

    /// The reverse of [`to_byte`](Self::to_byte), for bytes that it wrote.
    ///
    /// This checks no upper limit, so use [`from_exponent`](Self::from_exponent) for outside input.
    pub fn from_byte(byte: u8) -> Option<Self> {
        NonZeroU8::new(byte).map(Self)
    }

    /// The tile that two of these merge into.
    pub const fn doubled(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}
