//! Where new tiles come from. Frozen: a change here changes every game ever shared.

use std::{error::Error, fmt};

use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::hash::fnv1a;

/// PCG's default stream.
const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

/// A text that decides every new tile of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed {
    text: String,
    generator: Pcg32,
}

/// Why a text is not a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SeedError {
    /// It is empty, or only white space.
    Empty,
    /// It is longer than [`Seed::LIMIT`].
    TooLong,
}

/// A seed's generator, at one tile of a game.
pub(super) struct Dealer(Pcg32);

impl Dealer {
    /// The two random numbers that decide the next tile: its cell, and its value.
    pub fn draw(&mut self) -> (u32, u32) {
        (self.0.next_u32(), self.0.next_u32())
    }
}

impl Seed {
    /// The most bytes of UTF-8 in a seed.
    pub const LIMIT: usize = 1000;

    /// The seed for `text`, trimmed. The web component also puts text in Unicode NFC, so do the
    /// same to get its games.
    pub fn new(text: &str) -> Result<Self, SeedError> {
        match text.trim() {
            "" => Err(SeedError::Empty),
            text if text.len() > Self::LIMIT => Err(SeedError::TooLong),
            text => Ok(Self::from_valid(text.to_owned())),
        }
    }

    /// The seed whose text is the digits of `number`.
    pub fn from_number(number: u64) -> Self {
        Self::from_valid(number.to_string())
    }

    /// The seed for a text that the caller knows to be trimmed, not empty and within the limit.
    /// With any other text, the game's record cannot be read back.
    pub fn from_valid(text: String) -> Self {
        Self { generator: Pcg32::new(fnv1a(text.as_bytes()), STREAM), text }
    }

    /// The seed's text.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// A dealer whose next tile is the one with this number. Because it can jump to any tile, a
    /// game stores no generator state, and taking a move back never changes the tile that follows.
    pub(super) fn dealer(&self, tile_number: u64) -> Dealer {
        let mut generator = self.generator.clone();
        generator.advance(2 * tile_number);
        Dealer(generator)
    }
}

impl fmt::Display for SeedError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(out, "the seed is empty"),
            Self::TooLong => write!(out, "the seed is over {} bytes long", Seed::LIMIT),
        }
    }
}

impl Error for SeedError {}
