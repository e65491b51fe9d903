//! The three characters that hold one move, or one tile of the opening.

use crate::board::{Direction, Size, Tile};
use crate::game::moves::NewTile;

/// How many characters an entry has. Each holds seven bits.
pub const LENGTH: usize = 3;

const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// For each class of time, its base and its step in milliseconds.
const TIME_CLASSES: [(u32, u32); 8] = [
    (0, 1),
    (256, 3),
    (1024, 12),
    (4096, 48),
    (16_384, 192),
    (65_536, 768),
    (266_734, 3072),
    (1_053_166, 12_288),
];
/// The last class with the highest count.
const UNKNOWN_TIME: (u32, u32) = (7, 255);

/// The alphabet, as runs of characters in the order of their values.
const RUNS: [(u8, u8); 6] =
    [(b'0', b'9'), (b'a', b'z'), (b'A', b'Z'), (0xc0, 0xff), (0xa4, 0xa4), (0xbe, 0xbe)];

pub struct Entry {
    pub direction: Direction,
    /// `None` if the entry names a tile or a cell that cannot be.
    pub tile: Option<NewTile>,
    pub milliseconds: Option<u32>,
}

impl Entry {
    /// `values` are those of the three characters.
    pub fn decode(values: [u8; LENGTH], size: Size) -> Self {
        let bits = values.iter().fold(0, |bits, &value| bits << 7 | u32::from(value));
        let field = |lowest: u32, width: u32| bits >> lowest & ((1 << width) - 1);
        let (column, row) = (field(4, 3) as usize, field(7, 3) as usize);
        let tile = Tile::from_exponent(field(2, 2) as u8 + 1)
            .filter(|_| row < size.rows() && column < size.columns())
            .and_then(|tile| NewTile::new(row * size.columns() + column, tile));
        let (class, count) = (field(10, 3), field(13, 8));
        let (base, step) = TIME_CLASSES[class as usize];
        let milliseconds = ((class, count) != UNKNOWN_TIME).then_some(base + step * count);
        Self { direction: DIRECTIONS[field(0, 2) as usize], tile, milliseconds }
    }

    pub fn encode(&self, size: Size) -> [char; LENGTH] {
        let direction = DIRECTIONS.iter().take_while(|&&it| it != self.direction).count() as u32;
        let is_four = self.tile.is_some_and(|it| it.tile() == Tile::FOUR);
        let (row, column) = size.place_of(self.tile.map_or(0, NewTile::cell));
        let (class, count) = self.milliseconds.map_or(UNKNOWN_TIME, class_and_count);
        let bits = direction
            | u32::from(is_four) << 2
            | (column as u32) << 4
            | (row as u32) << 7
            | class << 10
            | count << 13;
        [14, 7, 0].map(|shift| character_of((bits >> shift & 0x7f) as u8))
    }
}

/// Rounds down, to the nearest time that an entry can hold.
fn class_and_count(milliseconds: u32) -> (u32, u32) {
    let class = TIME_CLASSES.iter().rposition(|&(base, _)| base <= milliseconds).unwrap_or(0);
    let (base, step) = TIME_CLASSES[class];
    let highest = if class as u32 == UNKNOWN_TIME.0 { 254 } else { 255 };
    (class as u32, ((milliseconds - base) / step).min(highest))
}

/// Whether the character is one of the 128 in which a replay's moves are written.
pub fn is_digit(character: char) -> bool {
    value_of(character).is_some()
}

pub fn value_of(character: char) -> Option<u8> {
    let (code, mut before) = (u8::try_from(character).ok()?, 0);
    for (first, last) in RUNS {
        if (first..=last).contains(&code) {
            return Some(before + (code - first));
        }
        before += last - first + 1;
    }
    None
}

fn character_of(value: u8) -> char {
    let code = RUNS.into_iter().flat_map(|(first, last)| first..=last).nth(value.into());
    code.map_or(char::REPLACEMENT_CHARACTER, char::from)
}
